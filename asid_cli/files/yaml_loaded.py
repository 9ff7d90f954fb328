"""A YAML document's data, with what an edit must know of its text."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from asid_cli.core.data import Data


class Anchor:
    """What an alias stands for, with the size of its text and how deep it nests."""

    def __init__(self, name: str, data: Data, size: int, height: int) -> None:
        self.name, self.data, self.size, self.height = name, data, size, height
        self.edits = 0
        """How often a save has changed it."""
        self.is_gone = False


class Item(NamedTuple):
    """Where one item of a list stands in the text."""

    start: int
    margin: int | None
    """As in `Loaded`."""
    brace_end: int | None
    """Where it ends, if it is a mapping in braces."""
    text_end: int
    """Where the last text of several lines so far ends. A # before this may start no comment."""
    defines: tuple[Anchor, ...]
    aliases: tuple[Anchor, ...]


class Listing(NamedTuple):
    """A list whose items may be characters."""

    start: int
    column: int
    is_flow: bool
    items: list[Item]
    end: int
    """Where its ] is or, in a list of dashes, where whatever follows it starts."""


class Loaded(NamedTuple):
    data: Data
    start: int = 0
    margin: int | None = None
    """The column of its keys, if it is a block mapping that can be edited line by line: it has no
    anchor on it, and no text of several lines that could pass for a key."""
    lists: Mapping[str | None, Listing] = {}
    """Lists whose items can each be loaded alone, under their keys or, for the whole, None."""
    anchors: Mapping[str, Anchor] = {}
    aliases: Sequence[Anchor] = ()
    """Where each alias leads."""
