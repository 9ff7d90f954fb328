"""YAML text as pieces: its documents, and the items of its lists of characters."""

import re
from collections.abc import Iterator

from asid_cli.core.data import Data, Keys
from asid_cli.core.errors import Path
from asid_cli.files import rosters
from asid_cli.files.limits import Unreadable
from asid_cli.files.pieces import Frame, Piece, as_comments
from asid_cli.files.yaml_lines import swap_lines
from asid_cli.files.yaml_load import BlockList, Loaded, Loader
from asid_cli.files.yaml_write import block


class YamlDocument(Piece):
    """One character, or several that can't be cut apart, as when aliases tie them."""

    __slots__ = ("margin",)

    def __init__(self, text: str, data: Data, margin: int | None) -> None:
        self.text, self._data, self.margin = text, data, margin

    def entries(self) -> dict[Path, Data]:
        return rosters.entries_of(self.data)

    def update(self, changed: dict[Path, Keys]) -> None:
        old = self.data
        new = rosters.with_entries(old, changed)
        if self.margin is not None and () in changed and isinstance(old, dict):
            edited = swap_lines(self.text, old, changed[()], self.margin)
            if edited is not None:
                self.text, self.data = edited, new
                return
        from asid_cli.files.yaml_edit import edit  # Most commands never need it.

        self.text, loaded = edit(self.text, old, new)
        self.data, self.margin = loaded.data, loaded.margin

    def piped(self) -> list[str]:
        text, entries = _with_plain_line_ends(self.text), self.entries()
        if not entries:
            return ["".join(re.findall(r"(?m)#.*\n", text))]
        if () not in entries:
            return _cut_apart(text, self.data)
        if text.startswith("---"):
            return [text]
        marker = re.search(r"(?m)^---(?=\s)", text)
        if marker is None:
            return [f"---\n{text}"]
        above = re.sub(r"(?m)^%.*\n", "", text[: marker.start()])
        return [_tag_lines(text) + with_comments(text[marker.start() :], above)]


class YamlItem(Piece):
    """One item of a block list, with the comments above it. Alone, it loads as a list of one."""

    __slots__ = ("dash", "margin")

    def __init__(self, text: str, data: Data, margin: int | None, dash: int) -> None:
        self.text, self._data, self.margin, self.dash = text, data, margin, dash

    def entries(self) -> dict[Path, Data]:
        return {(0,): self.data}

    def update(self, changed: dict[Path, Keys]) -> None:
        old, new, dash = self.data, changed[0,], self.dash
        if self.margin is not None and isinstance(old, dict) and next(iter(old)) in new:
            edited = swap_lines(self._without_dash(), old, new, self.margin)
            if edited is not None:
                self.text, self.data = f"{edited[:dash]}-{edited[dash + 1 :]}", new
                return
        from asid_cli.files.yaml_edit import edit

        self.text, loaded = edit(self.text, [old], [new])
        assert isinstance(loaded.data, list)
        self.data, self.margin = loaded.data[0], None
        if listed := loaded.lists.get(None):
            self.margin, self.dash = listed.items[0].margin, _dashes(self.text, listed)[0]

    def piped(self) -> list[str]:
        if self.margin is None:
            return _cut_apart(_with_plain_line_ends(self.text), [self.data])
        text = _dedented("\n" + _with_plain_line_ends(self._without_dash()), self.margin)
        return ["---\n" + text.lstrip("\n")]

    def _without_dash(self) -> str:
        return f"{self.text[: self.dash]} {self.text[self.dash + 1 :]}"


def yaml_pieces(text: str, duplicates: list[Unreadable]) -> Iterator[Piece]:
    start, earlier = 0, None
    for loaded in Loader(text, duplicates).documents():
        if earlier:
            end = text.rfind("\n", 0, loaded.start) + 1 or loaded.start
            if earlier.lists:
                yield from _document_pieces(text, start, end, earlier)
            else:
                yield YamlDocument(text[start:end], earlier.data, earlier.margin)
            start = end
        earlier = loaded
    yield from _document_pieces(text, start, len(text), earlier or Loaded(None))


def _document_pieces(text: str, start: int, end: int, loaded: Loaded) -> Iterator[Piece]:
    """A document as one piece or, where its lists allow, a piece for each character."""
    data = loaded.data
    lists: dict[str | None, list[Data]] = {}
    if loaded.lists and isinstance(data, list):
        lists[None] = data
    elif loaded.lists and isinstance(data, dict):
        lists.update(rosters.lists_in(data).items())
    dashes = {key: _dashes(text, loaded.lists[key]) for key in lists if key in loaded.lists}
    if not lists or not all(dashes.get(key) for key in lists):
        yield YamlDocument(text[start:end], data, loaded.margin)
        return
    own = rosters.own_keys(data)
    for key in sorted(lists, key=lambda key: dashes[key][0]):
        members, listed = lists[key], loaded.lists[key]
        first = _line_start(text, dashes[key][0])
        yield _frame(text[start:first], own)
        start = first
        followers = [*dashes[key][1:], min(listed.end, end)]
        members.reverse()  # Each is taken off the list, so that its memory can be used again.
        for item, dash, follower in zip(listed.items, dashes[key], followers, strict=True):
            stop = _end_of_item(text, follower, max(item.start + 1, item.text_end))
            yield YamlItem(text[start:stop], members.pop(), item.margin, dash - start)
            start = stop
    yield _frame(text[start:end], own)


def _frame(text: str, own_keys: Keys) -> Frame:
    return Frame(text, own_keys, as_comments(re.sub(r"(?m)^%.*|^--- +", "", text)))


def _dashes(text: str, listed: BlockList) -> list[int]:
    """Where each item's dash is. Empty unless each starts a line of its own."""
    dash = "\n" + " " * listed.column + "-"
    found: list[int] = []
    after = 0
    for item in listed.items:
        line = text.rfind(dash, after, item.start) + 1
        if not line and (found or not text.startswith(dash[1:])):
            return []
        found.append(line + listed.column)
        after = item.start
    return found


def _end_of_item(text: str, follower: int, floor: int) -> int:
    """The end of an item's last line. Comments below that go with whatever follows."""
    end = follower if follower == len(text) else _line_start(text, follower)
    while (start := _line_start(text, end - 1)) >= floor:
        if text[start:end].lstrip()[:1] not in ("", "#"):
            break
        end = start
    return end


def _line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def _cut_apart(text: str, data: Data) -> list[str]:
    """A document for each character of a list, with its own lines unless it holds an alias."""
    from asid_cli.files.yaml_edit import rewritten
    from asid_cli.files.yaml_outline import Outline

    outline, entries, marker = Outline(text), rosters.entries_of(data), _tag_lines(text) + "---\n"
    documents, start = [as_comments(block(rosters.own_keys(data)))], 0
    for path, character in entries.items():
        node = outline.node_at(path)
        if node is None:  # Its whole list is an alias.
            documents.append(marker + rewritten([], character))
            continue
        end = text.find("\n", node.end) + 1 if node.style == "block" else node.end
        if node.has_alias or "\r" in text:
            document = rewritten(outline.comments(start, end), character)
        else:
            first = node.children[0].start if node.style == "block" else node.start
            document = "".join(f"{comment}\n" for comment in outline.comments(start, first))
            own = text[first:end]
            if node.style == "block":
                document += _dedented(own, first - _line_start(text, first))
            elif comment := re.compile(r"[ ,]*( #.*)").match(text, end):
                document, end = f"{document}{own}{comment[1]}\n", comment.end()
            else:
                document += f"{own}\n"
        documents.append(marker + document)
        start = end
    return [*documents, "".join(f"{comment}\n" for comment in outline.comments(start, len(text)))]


def _dedented(text: str, margin: int) -> str:
    return re.sub(rf"\n {{1,{margin}}}", "\n", text) if margin else text


def _with_plain_line_ends(text: str) -> str:
    text = text.replace("\r\n", "\n")
    return text if text.endswith("\n") else f"{text}\n"


def _tag_lines(text: str) -> str:
    """The %TAG lines, without which a document's tags mean nothing."""
    above_marker = text.partition("\n---")[0] + "\n"
    return "".join(re.findall(r"(?m)^%TAG\s.*\n", above_marker))


def with_comments(document: str, comments: str) -> str:
    """A document with comments put in at its top, below its --- line if that stands alone."""
    marker = re.search(r"(?m)^---( +#.*| *)\n", document) if comments else None
    at = marker.end() if marker else 0
    return document[:at] + comments + document[at:]
