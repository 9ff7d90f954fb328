"""Where each value of a YAML document stands in its text."""

import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from ruamel.yaml import events
from ruamel.yaml.error import MarkedYAMLError

from asid_cli.core.data import Path
from asid_cli.core.names import fold
from asid_cli.files.lines import line_start
from asid_cli.files.yaml_events import Event, NextEvent, explain, parsers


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
        self._texts_with_hash: list[tuple[int, int]] = []
        """The range of each text that holds a #, which there starts no comment."""
        self._texts_over_lines: list[tuple[int, int]] = []
        self._line_ends: list[int] = []
        self.root = self._parse()

    def _parse(self) -> Node:
        errors = []
        for next_event in parsers(self.text):
            try:
                while not isinstance(event := next_event(), events.NodeEvent):
                    if isinstance(event, events.StreamEndEvent):
                        return Node("scalar", 0, 0)
                return self._node(event, next_event)
            except MarkedYAMLError as error:
                errors.append(error)
                self._texts_with_hash.clear()
                self._texts_over_lines.clear()
        raise explain(self.text, errors)

    def _node(self, event: Event, next_event: NextEvent) -> Node:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, events.AliasEvent):
            return Node("alias", start, end)
        if isinstance(event, events.ScalarEvent):
            end = start + len(self.text[start:end].rstrip())
            if "#" in event.value:
                body = self.text.find("\n", start) if event.style in ("|", ">") else start
                self._texts_with_hash.append((body, end))
            if "\n" in self.text[start:end]:
                self._texts_over_lines.append((start, end))
            return Node("scalar", start, end, event.style or "", event.anchor)
        is_mapping, children = isinstance(event, events.MappingStartEvent), []
        while not isinstance(inner := next_event(), events.CollectionEndEvent):
            first = self._node(inner, next_event)
            if is_mapping:
                value = self._node(next_event(), next_event)
                children.append(Child(inner.value, first.start, first.end, value))
            else:
                after = children[-1].node.end if children else line_start(self.text, start)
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
            before = bisect_right(self._texts_with_hash, (match.start(), len(self.text)))
            at = self._texts_with_hash[before - 1][1] if before else 0
            if at <= match.start():
                found.append(match[0])
                at = match.end()
        return found

    def room_for_comment(self, position: int) -> int:
        """The start of this line or, if that is within a text, of the nearest free line above."""
        at = line_start(self.text, position)
        for start, end in reversed(self._texts_over_lines):
            if start < at < end:
                at = line_start(self.text, start)
        return at

    def node_at(self, path: Path) -> Node | None:
        """The value at a path, unless the way there leads through an alias or a merge."""
        node = self.root
        for step in path:
            if isinstance(step, int):
                found = node.children[step : step + 1]
            else:
                found = tuple(child for child in node.children if child.key == step)
            if not found:
                return None
            node = found[0].node
        return node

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


class JsonOutline(Outline):
    """JSON is nearly YAML, but a YAML parser refuses some of its texts and layouts."""

    def _parse(self) -> Node:
        tokens = re.finditer(_JSON_TOKEN, self.text)
        return self._json_node(next(tokens), tokens)

    def _json_node(self, first: re.Match[str], tokens: Iterator[re.Match[str]]) -> Node:
        if first[0] not in ("{", "["):
            return Node("scalar", *first.span(), '"' if first[0].startswith('"') else "")
        children = []
        while (token := next(tokens))[0] not in ("}", "]"):
            if first[0] == "{":
                value = self._json_node(next(tokens), tokens)
                children.append(Child(json.loads(token[0]), *token.span(), value))
            else:
                item = self._json_node(token, tokens)
                children.append(Child(None, item.start, item.start, item))
        kind = "mapping" if first[0] == "{" else "list"
        return Node(kind, first.start(), token.end(), "flow", None, tuple(children))

    def comments(self, start: int, end: int) -> list[str]:
        return []


_JSON_TOKEN = r'"(?:[^"\\]++|\\.)*+"|[][{}]|[^][{}\s,:]+'
_DASH = re.compile(r"(?m)^ *-")
_COMMENT = re.compile(r"(?<!\S)#[^\r\n]*")
