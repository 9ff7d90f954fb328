"""A file's text as documents: each one character, or a list of them, in YAML or in JSON."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from asid_cli.core.character import MAX_CAST
from asid_cli.core.errors import Path
from asid_cli.files import limits
from asid_cli.files.limits import Unreadable
from asid_cli.files.yaml_load import Loaded, Loader

if TYPE_CHECKING:
    from asid_cli.files.yaml_outline import Outline

TOO_MANY = f"a cast holds at most {MAX_CAST:,} characters; split it"


class Document:
    """`text` always loads as `data`. A file is the texts of its documents, end to end."""

    __slots__ = ("data", "text")

    def __init__(self, text: str, data: Any) -> None:
        self.text, self.data = text, data

    def update(self, data: Any) -> None:
        raise NotImplementedError


class JsonDocument(Document):
    __slots__ = ()

    def update(self, data: Any) -> None:
        body = self.text.strip()
        indent = re.search(r"\n([ \t]*)", body)
        written = json.dumps(data, ensure_ascii=False, indent=indent[1] if indent else None)
        written = written.replace("\n", "\r\n") if "\r\n" in body else written
        self.text, self.data = self.text.replace(body, written), data


class YamlDocument(Document):
    __slots__ = ("simple",)

    def __init__(self, text: str, loaded: Loaded) -> None:
        self.text, self.data, self.simple = text, loaded.data, loaded.simple

    def update(self, data: Any) -> None:
        from asid_cli.files.yaml_edit import edit  # Commands that only read never need it.

        self.text, (self.data, _, self.simple) = edit(
            self.text, Loaded(self.data, 0, self.simple), data
        )

    def piped(self) -> str:
        """Its characters, each as a document that starts with ---."""
        text = self.text.replace("\r\n", "\n")
        text += "\n" * (not text.endswith("\n"))
        if not self.data:
            return "".join(re.findall(r"(?m)#.*\n", text))
        if isinstance(self.data, list):
            return "".join(_split_list(text, self.data))
        if text.startswith("---"):
            return text
        marker = re.search(r"(?m)^---( +#.*)?\n", text)
        if marker is None:
            return text if re.search(r"(?m)^--- ", text) else f"---\n{text}"
        above = re.sub(r"(?m)^%.*\n", "", text[: marker.start()])
        return marker[0] + above + text[marker.end() :]


def _split_list(text: str, characters: list[Any]) -> Iterator[str]:
    """Each keeps its own lines, and the comments just above them, unless aliases tie them."""
    from asid_cli.files.yaml_edit import rewritten
    from asid_cli.files.yaml_outline import Outline

    outline, start = Outline(text), 0
    tied = re.search(r"(?<![\w'\"])\*\w", text) is not None
    for number, (child, data) in enumerate(zip(outline.root.children, characters, strict=True), 1):
        end = len(text) if number == len(characters) else text.find("\n", child.node.end) + 1
        line_start = text.rfind("\n", 0, child.start) + 1
        margin = text[line_start : child.start]
        if tied or outline.root.style == "flow" or not re.fullmatch(" *- +", margin):
            yield "---\n" + rewritten(outline.comments(start, end), data)
        else:
            above = "".join(f"{comment}\n" for comment in outline.comments(start, line_start))
            own = re.sub(rf"\n {{1,{len(margin)}}}", "\n", text[child.start : end])
            yield f"---\n{above}{own}"
        start = end


def documents(text: str, duplicates: list[Unreadable]) -> Iterator[Document]:
    """A text's documents. Duplicate keys are added to a list; other faults end the reading."""
    if max(text.count("\n---"), text.count("}\n{")) > MAX_CAST:
        raise Unreadable(0, TOO_MANY)
    return _json_documents(text) if _is_json(text) else _yaml_documents(text, duplicates)


def _yaml_documents(text: str, duplicates: list[Unreadable]) -> Iterator[Document]:
    start, earlier = 0, None
    for loaded in Loader(text, duplicates).documents():
        if earlier:
            yield YamlDocument(text[start : loaded.start], earlier)
            start = loaded.start
        earlier = loaded
    yield YamlDocument(text[start:], earlier or Loaded(None, 0, False))


def _is_json(text: str) -> bool:
    """YAML may start like JSON, and then go on with a comment or a --- line."""
    return bool(re.match(r'\s*(\[\s*)?\{\s*"', text)) and "\n---" not in text and "\n#" not in text


def _json_documents(text: str) -> Iterator[Document]:
    """JSON values one after another, on a line each or spread out."""
    decode = json.JSONDecoder(object_pairs_hook=_no_duplicates, parse_constant=str).raw_decode
    start, at = 0, len(text) - len(text.lstrip())
    while at < len(text):
        try:
            data, end = decode(text, at)
            following = _NOT_SPACE.search(text, end)
            own = text[start : (end := following.start() if following else len(text))]
            _require_within_limits(own, data)
        except json.JSONDecodeError as error:
            raise Unreadable(error.lineno, f"not valid JSON: {error.msg}") from None
        except (ValueError, RecursionError) as error:
            message = limits.TOO_DEEP if isinstance(error, RecursionError) else str(error)
            raise Unreadable(text.count("\n", 0, at) + 1, message) from None
        yield JsonDocument(own, data)
        start = at = end


_NOT_SPACE = re.compile(r"\S")


def _no_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        key = next(key for (key, _), kept in zip(pairs, [*data, None], strict=False) if key != kept)
        raise ValueError(f"'{key}' is given twice; keep one")
    return data


def _require_within_limits(text: str, data: Any) -> None:
    characters = data if isinstance(data, list) else [data]
    most = limits.MAX_CHARACTER_SIZE
    if len(text) > most and any(
        len(json.dumps(one, ensure_ascii=False)) > most for one in characters
    ):
        raise ValueError(limits.TOO_LARGE)
    if text.count("{") + text.count("[") <= limits.MAX_DEPTH:
        return
    level = [data]
    for _ in range(limits.MAX_DEPTH + 1):
        nested = [one for one in level if isinstance(one, dict | list)]
        level = [
            item for one in nested for item in (one.values() if isinstance(one, dict) else one)
        ]
    if nested:
        raise ValueError(limits.TOO_DEEP)


class Lines:
    """Finds the line of a value in a document that starts on a given line."""

    def __init__(self, document: Document, first: int) -> None:
        self.document, self.first = document, first

    @cached_property
    def outline(self) -> "Outline":
        from asid_cli.files.yaml_outline import Outline

        return Outline(self.document.text)

    def of(self, path: Path) -> int:
        if isinstance(self.document, JsonDocument):
            text = self.document.text
            return self.first + text.count("\n", 0, len(text) - len(text.lstrip()))
        return self.first + self.outline.line_of(path) - 1
