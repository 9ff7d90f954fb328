"""Where each value of a YAML document stands in its text."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Any, NamedTuple

from ruamel.yaml import events

from asid_cli.core.errors import Path
from asid_cli.core.names import fold
from asid_cli.files.yaml_load import parse_events


class Child(NamedTuple):
    """An entry of a mapping or, with no key, an item of a list."""

    key: str | None
    start: int
    mark: int
    """Where the key ends, or where the item's dash is."""
    node: "Node"


class Node(NamedTuple):
    kind: str
    """scalar, alias, mapping or list."""
    start: int
    end: int
    style: str = ""
    """flow or block, or the mark that opens a scalar."""
    anchor: str | None = None
    children: tuple[Child, ...] = ()

    @property
    def has_alias(self) -> bool:
        return self.kind == "alias" or any(child.node.has_alias for child in self.children)


class Outline:
    def __init__(self, text: str) -> None:
        self.text = text
        self._hashes: list[tuple[int, int]] = []
        """The scalars that hold a # which starts no comment."""
        self._line_ends: list[int] = []
        stream = parse_events(text)
        first = next((event for event in stream if isinstance(event, events.NodeEvent)), None)
        self.root = Node("scalar", 0, 0) if first is None else self._node(first, stream)

    def _node(self, event: Any, stream: Iterator[Any]) -> Node:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, events.AliasEvent):
            return Node("alias", start, end)
        if isinstance(event, events.ScalarEvent):
            end = start + len(self.text[start:end].rstrip())
            if "#" in event.value:
                body = self.text.find("\n", start) if event.style in ("|", ">") else start
                self._hashes.append((body, end))
            return Node("scalar", start, end, event.style, event.anchor)
        is_mapping, children = isinstance(event, events.MappingStartEvent), []
        while not isinstance(inner := next(stream), events.CollectionEndEvent):
            first = self._node(inner, stream)
            if is_mapping:
                value = self._node(next(stream), stream)
                children.append(Child(inner.value, first.start, first.end, value))
            else:
                after = children[-1].node.end if children else self.text.rfind("\n", 0, start) + 1
                dash = None if event.flow_style else _DASH.search(self.text, after, first.start + 1)
                children.append(
                    Child(None, first.start, dash.end() - 1 if dash else first.start, first)
                )
        end = inner.end_mark.index if event.flow_style else children[-1].node.end
        style = "flow" if event.flow_style else "block"
        kind = "mapping" if is_mapping else "list"
        return Node(kind, start, end, style, event.anchor, tuple(children))

    def comments(self, start: int, end: int) -> list[str]:
        found, at = [], start
        while match := _COMMENT.search(self.text, at, end):
            before = bisect_right(self._hashes, (match.start(), len(self.text)))
            at = self._hashes[before - 1][1] if before else 0
            if at <= match.start():
                found.append(match[0])
                at = match.end()
        return found

    def line_of(self, path: Path) -> int:
        """The line, from 1, of the value at a path, or of as much of the path as is there."""
        node, position = self.root, self.root.start
        for step in path:
            if isinstance(step, int):
                found = node.children[step : step + 1]
            else:
                found = tuple(c for c in node.children if c.key and fold(c.key) == fold(step))
            if not found:
                break
            node, position = found[-1].node, found[-1].start
        self._line_ends = self._line_ends or [m.start() for m in re.finditer("\n", self.text)]
        return bisect_left(self._line_ends, position) + 1


_DASH = re.compile(r"(?m)^ *-")
_COMMENT = re.compile(r"(?<!\S)#[^\r\n]*")
