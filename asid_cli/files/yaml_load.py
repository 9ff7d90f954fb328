"""YAML text to plain data, straight from the C parser's events.

This is several times as fast as ruamel.yaml's loaders, and lets us hold limits while reading.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from ruamel.yaml import events
from ruamel.yaml.cyaml import CParser  # type: ignore[attr-defined]
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from asid_cli.core.character import MAX_CAST
from asid_cli.core.names import fold
from asid_cli.files import limits
from asid_cli.files.limits import Unreadable

_WORDS = {
    spelling: value
    for word, value in {"true": True, "false": False, "null": None, "~": None, "": None}.items()
    for spelling in (word, word.title(), word.upper())
}
_COMMON_SLIPS = {
    r" *\t\s*\S": "this line is indented with a tab; use spaces",
    r"([^:]*:|[\s-]*)\xa0": "this line has a no-break space; retype it as a plain one",
    r"```": "remove the ``` lines, which are Markdown",
    r"[\s-]*\w+:[^\s/]": "put a space after the colon",
    r"(<{7}|={7}|>{7})": "resolve this merge conflict",
}
_NAME_KEYS = {"name", "Name", "NAME"}


class Loaded(NamedTuple):
    data: Any
    start: int
    simple: bool
    """A block mapping at the margin, in which each line that starts with a key really is one."""


@lru_cache(maxsize=4096)
def _scalar(text: str) -> Any:
    """Only a number that would be written the same way again becomes one: 007 stays text."""
    if text in _WORDS:
        return _WORDS[text]
    if re.fullmatch(r"0|-?[1-9][0-9]{0,99}", text):
        return int(text)
    return (
        float(text)
        if re.fullmatch(r"-?(0|[1-9][0-9]{0,15})\.[0-9]+(e[+-][0-9]{1,2})?", text)
        else text
    )


def parse_events(text: str) -> Iterator[Any]:
    return iter(CParser(text).get_event, None)


class Loader:
    """Duplicate keys are gathered in `duplicates`. Any other fault ends the reading."""

    def __init__(self, text: str, duplicates: list[Unreadable]) -> None:
        self.text, self.duplicates = text, duplicates
        self.expansion = 0
        """The text that aliases have added so far."""

    def documents(self) -> Iterator[Loaded]:
        try:
            self.next = CParser(self.text).get_event
            self.next()
            while type(start := self.next()) is events.DocumentStartEvent:
                self.anchors: dict[str, tuple[Any, int, int]] = {}
                root = self.next()
                self.begin_character(root)
                self.simple = (
                    type(root) is events.MappingStartEvent
                    and not root.flow_style
                    and root.start_mark.column == 0
                )
                data = self.value(root, 0)
                self.simple &= not self.next().explicit
                yield Loaded(data, start.start_mark.index, self.simple)
        except MarkedYAMLError as error:
            raise self.explain(error) from None
        except ReaderError as error:
            line = self.text.encode()[: error.position].count(b"\n") + 1
            raise Unreadable(line, "remove the control character, or escape it in quotes") from None

    def begin_character(self, event: Any) -> None:
        self.size_limit = event.start_mark.index + self.expansion + limits.MAX_CHARACTER_SIZE
        self.deepest = 0

    def value(self, event: Any, depth: int) -> Any:
        kind, expansion = type(event), self.expansion
        if kind is events.AliasEvent:
            return self.alias(event, depth)
        deepest, self.deepest = self.deepest, depth
        if kind is events.ScalarEvent:
            is_text = event.style or (event.tag or "").endswith(":str")
            data, last = event.value if is_text else _scalar(event.value), event
            if event.start_mark.line != event.end_mark.line:
                self.simple = False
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
            self.simple = False
            size = last.end_mark.index - event.start_mark.index + self.expansion - expansion
            self.anchors[event.anchor] = (data, size, self.deepest - depth)
        if deepest > self.deepest:
            self.deepest = deepest
        return data

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise _at(event, f"*{event.anchor} has no &{event.anchor} above it in this document")
        data, size, height = self.anchors[event.anchor]
        self.expansion += size
        self.deepest = max(self.deepest, depth + height)
        if self.deepest > limits.MAX_DEPTH:
            raise _at(event, limits.TOO_DEEP)
        if event.start_mark.index + self.expansion > self.size_limit:
            raise _at(event, limits.TOO_LARGE)
        if self.expansion > limits.MAX_FILE_BYTES:
            raise _at(event, "aliases expand this file past 128 MiB; split it")
        return data

    def sequence(self, depth: int) -> tuple[list[Any], Any]:
        data: list[Any] = []
        while type(event := self.next()) is not events.SequenceEndEvent:
            if depth == 1 and type(event) is events.MappingStartEvent:
                self.begin_character(event)
                if len(data) == MAX_CAST:
                    raise _at(event, limits.TOO_MANY)
            data.append(self.value(event, depth))
        return data, event

    def mapping(self, depth: int) -> tuple[dict[str, Any], Any]:
        data: dict[str, Any] = {}
        merged: list[Any] = []
        next_event, scalar = self.next, events.ScalarEvent
        while type(event := next_event()) is scalar:
            key, value = _key(event.value), next_event()
            if key in data:
                message = f"'{key}' is given twice; keep one, or put --- between two characters"
                self.duplicates.append(_at(event, message))
            elif len(data) > 100 and event.start_mark.index > self.size_limit:
                raise _at(event, limits.TOO_LARGE)
            if type(value) is scalar and not (value.style or value.anchor or value.ctag):
                # The common case, spelled out for speed. A character may be called Null.
                text = value.value
                data[key] = text if text and key in _NAME_KEYS and depth < 3 else _scalar(text)
            elif key == "<<" and not event.style:
                others = self.value(value, depth)
                merged += others if isinstance(others, list) else [others]
                if not all(isinstance(other, dict) for other in merged):
                    raise _at(event, "<< merges mappings only; point it at one")
            else:
                data[key] = self.value(value, depth)
        if type(event) is not events.MappingEndEvent:
            raise _at(event, "a key must be plain text; put this one in quotes")
        return _merge(data, merged) if merged else data, event

    def explain(self, error: Any) -> Unreadable:
        line = error.problem_mark.line
        lines = self.text.split("\n", line + 1)[: line + 1]
        for number in range(len(lines), max(0, len(lines) - 3), -1):
            for pattern, mend in _COMMON_SLIPS.items():
                if re.match(pattern, lines[number - 1]):
                    return Unreadable(number, mend)
        message = f"not valid YAML: {error.problem}"
        if error.context and error.context_mark and error.context_mark.line != line:
            message += f" {error.context} from line {error.context_mark.line + 1}"
        return Unreadable(line + 1, f"{message}; check indents, brackets and quotes")


_key = lru_cache(maxsize=4096)(str)
"""One copy of each key serves a whole cast."""


def _merge(own: dict[str, Any], others: list[Any]) -> dict[str, Any]:
    """The first to give a key wins, in any letter case. A null takes a merged key away."""
    data, spelled = dict(own), {fold(key): key for key in own}
    for other in others:
        for key, value in other.items():
            if (folded := fold(key)) not in spelled:
                data[key], spelled[folded] = value, key
            elif own.get(spelled[folded], ...) is None:
                data.pop(spelled[folded], None)
    return data


def _at(event: Any, message: str) -> Unreadable:
    return Unreadable(event.start_mark.line + 1, message)


def load_one(text: str) -> Loaded:
    loader = Loader(text, [])
    found = [document for document in loader.documents() if document.data is not None]
    if loader.duplicates:
        raise loader.duplicates[0]
    if len(found) > 1:
        raise Unreadable(
            text.count("\n", 0, found[1].start) + 1, "remove this ---: one document only"
        )
    return found[0] if found else Loaded(None, 0, False)
