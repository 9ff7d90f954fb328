"""Order, turns, the line, joining and leaving. Nothing here knows any game."""
