"""A command-line toolkit for tabletop role-playing games."""

__version__ = "0.2.0"
