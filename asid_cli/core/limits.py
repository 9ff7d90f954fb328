"""The limits of simulations, kept here so that options can state them without loading one."""

MAX_RUNS = 100_000_000
MAX_RUNS_A_CASE = 1_000_000
"""In a search. They give a chance to within a tenth of a point."""
MAX_ROWS = 100
"""Of a search's answer."""
