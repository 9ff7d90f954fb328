"""YAML text to plain data, straight from the parser's events.

This is several times as fast as ruamel.yaml's loaders, and lets us hold limits while reading.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from sys import intern
from typing import NamedTuple

from ruamel.yaml import events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from asid_cli.core.character import MAX_CAST
from asid_cli.core.data import Data, Keys
from asid_cli.core.names import fold
from asid_cli.files import limits, rosters
from asid_cli.files.limits import Unreadable
from asid_cli.files.scalars import unquoted
from asid_cli.files.yaml_events import Event, NextEvent, explain, parsers

_NAME_KEYS = {"name", "Name", "NAME"}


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


class Loader:
    """Duplicate keys are gathered in `duplicates`. Any other fault ends the reading."""

    def __init__(
        self, text: str, duplicates: list[Unreadable], known: Sequence[Anchor] = ()
    ) -> None:
        self.text, self.duplicates, self.known = text, duplicates, known

    def documents(self) -> Iterator[Loaded]:
        done, errors = 0, []
        for parser in parsers(self.text):
            builder = _Builder(parser, self.known)
            try:
                for loaded in islice(builder.documents(), done, None):
                    self.duplicates += builder.duplicates
                    done += 1
                    yield loaded
                return
            except MarkedYAMLError as error:
                errors.append(error)
            except ReaderError:
                raise self._control_character() from None
        self.duplicates += builder.duplicates
        raise explain(self.text, errors)

    def _control_character(self) -> Unreadable:
        found = re.search(r"[^\t\n\r -~\x85\xa0-\ufffd\U00010000-\U0010ffff]", self.text)
        line = self.text.count("\n", 0, found.start()) + 1 if found else 0
        return Unreadable(line, "remove the control character, or escape it in quotes")


class _Builder:
    """Builds each document's data from one parser's events."""

    def __init__(self, next_event: NextEvent, known: Sequence[Anchor]) -> None:
        self.next, self.known = next_event, {one.name: one for one in known}
        self.expansion = 0
        """How much text the aliases so far stand for."""
        self.text_end = 0
        self.in_roster = False
        self.duplicates: list[Unreadable] = []

    def documents(self) -> Iterator[Loaded]:
        self.next()  # The start of the stream.
        while type(start := self.next()) is events.DocumentStartEvent:
            self.anchors = self.known.copy()
            self.defined: list[Anchor] = []
            self.aliases: list[Anchor] = []
            self.lists: dict[str | None, Listing] = {}
            self.duplicates = []
            root = self.next()
            self.begin_character(root)
            size_limit = self.size_limit
            if type(root) is events.SequenceStartEvent:
                data: Data = self.members(root, None, 1)
            else:
                data = self.value(root, 0)
            end = self.next()
            if self.size_limit != size_limit and isinstance(data, dict):
                # Its lists were allowed the room of many characters, which only a roster may have.
                is_large = end.start_mark.index + self.expansion > size_limit
                if is_large and not rosters.lists_in(data):
                    raise _at(root, limits.TOO_LARGE)
            margin = None if end.explicit else self.margin_of(root)
            in_braces = type(root) is events.MappingStartEvent and root.flow_style
            lists = {} if in_braces or start.tags else self.lists
            yield Loaded(data, start.start_mark.index, margin, lists, self.anchors, self.aliases)

    def begin_character(self, event: Event) -> None:
        self.size_limit = event.start_mark.index + self.expansion + limits.MAX_CHARACTER_SIZE
        self.deepest = 0

    def margin_of(self, event: Event) -> int | None:
        """For the value that began with this event, and has just been read."""
        if type(event) is not events.MappingStartEvent or event.flow_style or event.ctag:
            return None
        if event.anchor or self.text_end > event.start_mark.index:
            return None
        return int(event.start_mark.column)

    def brace_end(self, event: Event) -> int | None:
        """For the value that has just been read. The mapping in `[a: 1]` has no braces."""
        if type(event) is not events.MappingStartEvent or not event.flow_style:
            return None
        end: int = self.last.end_mark.index
        return end if end > self.last.start_mark.index else None

    def value(self, event: Event, depth: int) -> Data:
        kind, expansion = type(event), self.expansion
        if kind is events.AliasEvent:
            return self.alias(event, depth)
        deepest, self.deepest = self.deepest, depth
        data: Data
        if kind is events.ScalarEvent:
            is_text = event.style or (event.ctag and event.tag.endswith(":str"))
            data, last = event.value if is_text else unquoted(event.value), event
            if event.start_mark.line != event.end_mark.line:
                self.text_end = event.end_mark.index
        elif depth >= limits.MAX_DEPTH:
            raise _at(event, limits.TOO_DEEP)
        elif kind is events.MappingStartEvent:
            data, last = self.mapping(depth + 1)
        else:
            data, last = self.sequence(depth + 1)
        if last.start_mark.index + self.expansion > self.size_limit or (
            kind is events.ScalarEvent and len(event.value) > limits.MAX_CHARACTER_SIZE
        ):
            raise _at(event, limits.TOO_LARGE)
        if event.anchor:
            size = last.end_mark.index - event.start_mark.index + self.expansion - expansion
            self.define(Anchor(event.anchor, data, size, self.deepest - depth))
        if deepest > self.deepest:
            self.deepest = deepest
        self.last = last
        return data

    def define(self, anchor: Anchor) -> None:
        self.anchors[anchor.name] = anchor
        self.defined.append(anchor)

    def alias(self, event: Event, depth: int) -> Data:
        if event.anchor not in self.anchors:
            raise _at(event, f"*{event.anchor} has no &{event.anchor} above it in this document")
        self.aliases.append(anchor := self.anchors[event.anchor])
        self.expansion += anchor.size
        self.deepest = max(self.deepest, depth + anchor.height)
        if self.deepest > limits.MAX_DEPTH:
            raise _at(event, limits.TOO_DEEP)
        if event.start_mark.index + self.expansion > self.size_limit:
            raise _at(event, limits.TOO_LARGE)
        if self.expansion > limits.MAX_FILE_BYTES:
            raise _at(event, "aliases expand this file past 128 MiB; split it")
        return anchor.data

    def members(self, start: Event, key: str | None, depth: int) -> list[Data]:
        """A list that may be of characters. Each then has a size limit of its own."""
        data: list[Data] = []
        items, expansion, of_characters = [], self.expansion, key is None
        while type(event := self.next()) is not events.SequenceEndEvent:
            if of_characters and type(event) is events.MappingStartEvent:
                self.begin_character(event)
                if len(data) >= MAX_CAST:
                    raise _at(event, limits.TOO_MANY)
            anchors, aliases = len(self.defined), len(self.aliases)
            data.append(self.value(event, depth))
            if (at := event.start_mark.index) + self.expansion > self.size_limit:
                raise _at(event, limits.TOO_LARGE)
            ties = tuple(self.defined[anchors:]), tuple(self.aliases[aliases:])
            items.append(
                Item(at, self.margin_of(event), self.brace_end(event), self.text_end, *ties)
            )
            of_characters = of_characters or rosters.looks_like_character(data[-1])
        if not (start.ctag or start.anchor):
            mark, end = start.start_mark, event.start_mark.index
            self.lists[key] = Listing(mark.index, mark.column, bool(start.flow_style), items, end)
        if start.anchor:
            size = event.end_mark.index - start.start_mark.index + self.expansion - expansion
            self.define(Anchor(start.anchor, data, size, self.deepest))
        return data

    def sequence(self, depth: int) -> tuple[list[Data], Event]:
        data: list[Data] = []
        while type(event := self.next()) is not events.SequenceEndEvent:
            is_bare = type(event) is events.ScalarEvent and not (
                event.style or event.anchor or event.ctag
            )
            if is_bare and len(data) < 100:  # Past that, `value` watches the size.
                data.append(unquoted(event.value))
            else:
                data.append(self.value(event, depth))
        return data, event

    def mapping(self, depth: int) -> tuple[Keys, Event]:
        data: Keys = {}
        merged: list[Keys] = []
        next_event, scalar = self.next, events.ScalarEvent
        while type(event := next_event()) is scalar:
            key, value = intern(event.value), next_event()  # One copy of a key serves a cast.
            if key in data:
                message = f"'{key}' is given twice; keep one, or put --- between two characters"
                self.duplicates.append(_at(event, message))
            elif len(data) > 100 and event.start_mark.index > self.size_limit:
                raise _at(event, limits.TOO_LARGE)
            if type(value) is scalar and not (value.style or value.anchor or value.ctag):
                # The common case, spelled out for speed.
                if not (text := value.value):
                    _require_space_after_colon(event)
                    data[key] = None
                elif key in _NAME_KEYS and depth <= 3:  # A character may be called Null, or 1e3.
                    data[key] = text if depth < 3 or self.in_roster else unquoted(text)
                else:
                    data[key] = unquoted(text)
            elif key == "<<" and not event.style:
                others = self.value(value, depth)
                for other in others if isinstance(others, list) else [others]:
                    if not isinstance(other, dict):
                        raise _at(event, "<< merges mappings only; point it at one")
                    merged.append(other)
            elif (
                depth == 1 and type(value) is events.SequenceStartEvent and "attributes" not in data
            ):
                self.in_roster = not rosters.has_scores(data)
                data[key] = self.members(value, key, 2)
                self.in_roster = False
            else:
                data[key] = self.value(value, depth)
        if type(event) is not events.MappingEndEvent:
            raise _at(event, "a key must be plain text; put this one in quotes")
        return _merge(data, merged) if merged else data, event


def _require_space_after_colon(key: Event) -> None:
    """YAML takes {STR:12} for one key with no value, which nobody means."""
    if not key.style and re.match(r"[^\W\d][\w ]*:[^\s/]", key.value):
        raise _at(key, f"put a space after the colon in '{key.value[:60]}'")


def _merge(own: Keys, others: list[Keys]) -> Keys:
    """The first to give a key wins, in any letter case. A null takes a merged key away."""
    data, spelled = dict(own), {fold(key): key for key in own}
    for other in others:
        for key, value in other.items():
            if (folded := fold(key)) not in spelled:
                data[key], spelled[folded] = value, key
            elif own.get(spelled[folded], ...) is None:
                data.pop(spelled[folded], None)
    return data


def _at(event: Event, message: str) -> Unreadable:
    return Unreadable(event.start_mark.line + 1, message)


def load_one(text: str, known: Sequence[Anchor] = ()) -> Loaded:
    """`known` holds anchors from above the text, if that is part of a document."""
    loader = Loader(text, [], known)
    found = [document for document in loader.documents() if document.data is not None]
    if loader.duplicates:
        raise loader.duplicates[0]
    if len(found) > 1:
        raise Unreadable(
            text.count("\n", 0, found[1].start) + 1, "remove this ---: one document only"
        )
    return found[0] if found else Loaded(None)
