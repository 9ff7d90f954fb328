"""Each game's commands. A command builds an action of its game from its options."""
