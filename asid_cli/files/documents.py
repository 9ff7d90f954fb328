"""A file's text as documents: each one character, or a list of them, in YAML or in JSON."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ruamel.yaml.error import YAMLError

from asid_cli.core.character import MAX_CAST
from asid_cli.core.errors import Path
from asid_cli.files import limits
from asid_cli.files.limits import Unreadable
from asid_cli.files.yaml_load import Loaded, Loader

if TYPE_CHECKING:
    from asid_cli.files.yaml_outline import Outline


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
        if body != _dumps(self.data):  # The user has a layout of their own.
            from asid_cli.files.yaml_edit import edit_json

            if edited := edit_json(self.text, self.data, data):
                self.text, self.data = edited, data
                return
        self.text, self.data = self.text.replace(body, _dumps(data)), data


_dumps = json.JSONEncoder(ensure_ascii=False).encode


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
    for number, (child, data) in enumerate(zip(outline.root.children, characters, strict=True), 1):
        node = child.node
        end = len(text) if number == len(characters) else text.find("\n", node.end) + 1
        if outline.root.style == "flow" or node.has_alias:
            yield "---\n" + rewritten(outline.comments(start, end), data)
        else:
            first = node.children[0].start if node.style == "block" else node.start
            margin = first - text.rfind("\n", 0, first) - 1
            above = "".join(f"{comment}\n" for comment in outline.comments(start, first))
            yield f"---\n{above}" + re.sub(rf"\n {{1,{margin}}}", "\n", text[first:end])
        start = end


def documents(text: str, duplicates: list[Unreadable]) -> Iterator[Document]:
    """A text's documents. Duplicate keys are added to a list; other faults end the reading."""
    if max(text.count("\n---"), text.count("}\n{")) > MAX_CAST:
        raise Unreadable(0, limits.TOO_MANY)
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
    """YAML may start like JSON, and then go on with a bare word, a comment or a --- line."""
    if not re.match(r'\s*(\[\s*)?\{\s*"', text) or "\n---" in text:
        return False
    try:
        _, end = json.JSONDecoder().raw_decode(text, len(text) - len(text.lstrip()))
    except (ValueError, RecursionError) as error:
        return not isinstance(error, json.JSONDecodeError)
    return not re.compile(r"\s*#").match(text, end)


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
        try:
            return self.first + self.outline.line_of(path) - 1
        except YAMLError:  # JSON with an escape that YAML lacks.
            return self.first
