"""Every table, price, formula and house default: one folder of YAML a game."""
