"""Attacks, blows, Fear, and whole fights."""
