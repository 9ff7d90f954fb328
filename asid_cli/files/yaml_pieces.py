"""YAML text as pieces: its documents, and the items of its lists of characters."""

import re
from collections.abc import Iterator
from itertools import islice

from asid_cli.core.data import Data, Keys, Path
from asid_cli.files import rosters, yaml_piping
from asid_cli.files.limits import Unreadable
from asid_cli.files.lines import line_start, with_plain_line_ends
from asid_cli.files.pieces import Frame, Piece, as_comments
from asid_cli.files.yaml_items import BlockItem, FlowItem
from asid_cli.files.yaml_load import Listing, Loaded, Loader
from asid_cli.files.yaml_stretches import parsed_apart
from asid_cli.files.yaml_swaps import swap_lines, swap_pairs

_ALL_IN_BRACES = r"(?:---\s+)?(\{[^#]*\})\s*"
_AFTER_FLOW_ITEM = re.compile(r"[ \t]*,?[ \t]*(#[^\r\n]*)?(\r\n?|\n)?")


class YamlDocument(Piece):
    """A document that is one character."""

    __slots__ = ("margin",)

    def __init__(self, text: str, data: Data, margin: int | None) -> None:
        self.text, self._data, self.margin = text, data, margin

    def update(self, changed: dict[Path, Keys]) -> None:
        old, new = self.data, changed[()]
        if isinstance(old, dict) and (edited := self._swapped(old, new)):
            self.text, self.data = edited, new
            return
        from asid_cli.files.yaml_edit import edit  # Most commands never need it.

        self.text, loaded = edit(self.text, old, new)
        self.data, self.margin = loaded.data, loaded.margin

    def _swapped(self, old: Keys, new: Keys) -> str | None:
        if self.margin is not None:
            return swap_lines(self.text, old, new, self.margin)
        found = re.fullmatch(_ALL_IN_BRACES, self.text)
        if found and (edited := swap_pairs(found[1], old, new)):
            return self.text[: found.start(1)] + edited + self.text[found.end(1) :]
        return None

    def piped(self) -> list[str]:
        return [yaml_piping.opened(with_plain_line_ends(self.text))]


class YamlGroup(Piece):
    """A document with no character, or with several that can't be cut apart."""

    __slots__ = ()

    def entries(self) -> dict[Path, Data]:
        return rosters.entries_of(self.data)

    def update(self, changed: dict[Path, Keys]) -> None:
        from asid_cli.files.yaml_edit import edit

        self.text, loaded = edit(self.text, self.data, rosters.with_entries(self.data, changed))
        self.data = loaded.data

    def piped(self) -> list[str]:
        if not self.entries():
            return [yaml_piping.comments_of(self.text)]
        return yaml_piping.cut_apart(with_plain_line_ends(self.text), self.data)


def yaml_pieces(text: str, duplicates: list[Unreadable]) -> Iterator[Piece]:
    done = length = 0
    for piece in parsed_apart(text, _pieces):
        done, length = done + 1, length + len(piece.text)
        yield piece
    if not done or length < len(text):  # Parsing the whole gives any fault its true line.
        yield from islice(_pieces(text, duplicates), done, None)


def _pieces(text: str, duplicates: list[Unreadable]) -> Iterator[Piece]:
    start, earlier = 0, None
    for loaded in Loader(text, duplicates).documents():
        if earlier:
            end = line_start(text, loaded.start) or loaded.start
            if isinstance(earlier.data, dict) and "attributes" in earlier.data:  # For speed.
                yield YamlDocument(text[start:end], earlier.data, earlier.margin)
            else:
                yield from _document_pieces(text, start, end, earlier)
            start = end
        earlier = loaded
    yield from _document_pieces(text, start, len(text), earlier or Loaded(None))


def _document_pieces(text: str, start: int, end: int, loaded: Loaded) -> Iterator[Piece]:
    """A document as one piece or, where its lists allow, a piece for each character."""
    data = loaded.data
    lists: dict[str | None, list[Data]] = {}
    if isinstance(data, list):
        lists[None] = data
    elif isinstance(data, dict):
        lists.update(rosters.lists_in(data).items())
    if data is not None and not lists:
        yield YamlDocument(text[start:end], data, loaded.margin)
        return
    listings = {key: loaded.lists[key] for key in lists if key in loaded.lists}
    bounds = {key: _bounds(text, listing, end) for key, listing in listings.items()}
    if not lists or not all(map(bounds.get, lists)) or _is_tied_to_frame(loaded, listings):
        yield YamlGroup(text[start:end], data)
        return
    own, brackets = rosters.own_keys(data), list[int]()
    for key in sorted(lists, key=lambda key: bounds[key][0]):
        members, listing, cuts = lists[key], listings[key], bounds[key]
        brackets += (listing.start, listing.end) if listing.is_flow else ()
        yield Frame(text[start : cuts[0]], own, _in_a_pipe(text, start, cuts[0], brackets), key)
        members.reverse()  # Each is taken off the list, so that its memory can be used again.
        for item, first, last in zip(listing.items, cuts, cuts[1:], strict=False):
            if item.brace_end:
                braces = item.start - first, item.brace_end - first
                yield FlowItem(text[first:last], members.pop(), item, *braces)
            else:
                yield BlockItem(text[first:last], members.pop(), item)
        start = cuts[-1]
    yield Frame(text[start:end], own, _in_a_pipe(text, start, end, brackets))


def _is_tied_to_frame(loaded: Loaded, listings: dict[str | None, Listing]) -> bool:
    """Whether an alias outside the characters, as in `leader: *mara`, leads into one."""
    if not loaded.aliases:
        return False
    items = [item for listing in listings.values() for item in listing.items]
    theirs = {anchor for item in items for anchor in item.defines}
    everywhere = sum(anchor in theirs for anchor in loaded.aliases)
    return everywhere > sum(anchor in theirs for item in items for anchor in item.aliases)


def _bounds(text: str, listing: Listing, end: int) -> list[int]:
    """Where each item's piece starts, and where the last ends. Empty if there is no such cut."""
    items = listing.items
    if listing.is_flow:
        found = (item.brace_end and _AFTER_FLOW_ITEM.match(text, item.brace_end) for item in items)
        ends = [one.end() for one in found if one]
        return [listing.start + 1, *ends] if items and len(ends) == len(items) else []
    if not (marks := _dashes(text, listing)):
        return []
    followers = [*marks[1:], min(listing.end, end)]
    floors = (max(item.start + 1, item.text_end, item.brace_end or 0) for item in items)
    return [
        line_start(text, marks[0]),
        *(_end_of_item(text, one, floor) for one, floor in zip(followers, floors, strict=True)),
    ]


def _dashes(text: str, listing: Listing) -> list[int]:
    """Where each item's dash is. Empty unless each starts a line of its own."""
    dash = "\n" + " " * listing.column + "-"
    found: list[int] = []
    after = 0
    for item in listing.items:
        line = text.rfind(dash, after, item.start) + 1
        if not line and (found or not text.startswith(dash[1:])):
            return []
        found.append(line + listing.column)
        after = item.start
    return found


def _end_of_item(text: str, follower: int, floor: int) -> int:
    """The end of an item's last line. Comments below that go with whatever follows."""
    end = follower if follower == len(text) else line_start(text, follower)
    while (start := line_start(text, end - 1)) >= floor:
        if text[start:end].lstrip()[:1] not in ("", "#"):
            break
        end = start
    return end


def _in_a_pipe(text: str, start: int, end: int, brackets: list[int]) -> str:
    """The text between lists as comments, less the lists' own brackets."""
    told = text[start:end]
    for at in reversed([at - start for at in brackets if start <= at < end]):
        told = told[:at].rstrip(" ") + told[at + 1 :].lstrip(" ")
    return as_comments(re.sub(r"(?m)^%.*|^--- +", "", told))
