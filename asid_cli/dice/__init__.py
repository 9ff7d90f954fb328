"""Dice notation, exact distributions, and the sources of dice. Knows no game."""
