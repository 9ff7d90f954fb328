"""JSON text as pieces: objects one after another, an array of them, or a roster."""

import json
import re
from collections.abc import Generator, Iterator, Sequence
from itertools import pairwise

from asid_cli.core.character import MAX_CAST
from asid_cli.core.data import Data, Keys, Path
from asid_cli.files import limits, rosters
from asid_cli.files.limits import Unreadable
from asid_cli.files.pieces import Frame, Piece, as_comments
from asid_cli.files.yaml_write import block

_SPACE = re.compile(r"\s*")
_dumps = json.JSONEncoder(ensure_ascii=False).encode


class JsonPiece(Piece):
    """One object, with any comma and space after it."""

    __slots__ = ()
    is_json = True

    def update(self, changed: dict[Path, Keys]) -> None:
        new, written = changed[()], _dumps(self.data)
        if self.text.startswith(written):
            self.text = _dumps(new) + self.text[len(written) :]
        else:  # The user has a layout of their own.
            from asid_cli.files.yaml_edit import edit_json

            self.text = edit_json(self.text, self.data, new)
        self.data = new

    def pack(self) -> None:
        self.forget()  # JSON is as quick to read as packed data.

    def _read_again(self) -> Data:
        data: Data = _decode(self.text)[0]
        return data


def is_json(text: str) -> bool:
    """YAML may start like JSON, and then go on with a bare word, a comment or a --- line."""
    if not re.match(r'\s*(\[\s*)?\{\s*"', text) or "\n---" in text:
        return False
    try:
        end = _Skimmer(text).skim(_after_space(text, 0))
    except (ValueError, RecursionError) as error:
        return not isinstance(error, json.JSONDecodeError)
    return not text.startswith("#", _after_space(text, end))


class _Skimmer:
    """Finds where the items of arrays start. It keeps no data, and stops at the limit of a cast."""

    def __init__(self, text: str) -> None:
        self.text, self.decode = text, json.JSONDecoder().raw_decode
        self.arrays: dict[str | None, list[int]] = {}
        """For the value itself (None) or each key of it: where each item starts, then the ]."""

    def skim(self, at: int) -> int:
        """Go over the value that starts here, and say where it ends."""
        if not self.text.startswith("{", at):
            return self._value(None, at)
        at = _after_space(self.text, at + 1)
        while self.text.startswith('"', at):
            key, at = self.decode(self.text, at)
            at = self._value(key, self._past(":", at))
            at = self._next(at, "}")
        return self._closed("}", at)

    def _value(self, key: str | None, at: int) -> int:
        if not self.text.startswith("[", at):
            return self.decode(self.text, at)[1]
        starts = self.arrays[key] = []
        at = _after_space(self.text, at + 1)
        while not self.text.startswith("]", at):
            if len(starts) >= MAX_CAST and self.text.startswith("{", at):
                raise Unreadable(0, limits.TOO_MANY)
            starts.append(at)
            at = self._next(self.decode(self.text, at)[1], "]")
        starts.append(at)
        return at + 1

    def _next(self, at: int, closing: str) -> int:
        """From the end of an item to the start of the next, or to the closing bracket."""
        at = _after_space(self.text, at)
        if self.text.startswith(closing, at):
            return at
        at = self._past(",", at)
        if self.text.startswith(closing, at):
            raise json.JSONDecodeError("a comma before a closing bracket", self.text, at)
        return at

    def _past(self, mark: str, at: int) -> int:
        return _after_space(self.text, self._closed(mark, _after_space(self.text, at)))

    def _closed(self, mark: str, at: int) -> int:
        if not self.text.startswith(mark, at):
            raise json.JSONDecodeError(f"Expecting '{mark}'", self.text, at)
        return at + 1


def json_pieces(text: str) -> Iterator[Piece]:
    at = _after_space(text, 0)
    yield Frame(text[:at], {}, "")
    try:
        while at < len(text):
            if text[at] == "[":
                at = yield from _list_pieces(text, at, [None], {})
                continue
            data, end = _decode(text, at)
            if isinstance(data, dict) and (keys := [*rosters.lists_in(data)]):
                data = rosters.own_keys(data)  # The characters are read again, one at a time.
                at = yield from _list_pieces(text, at, keys, data)
            else:
                end = _after_space(text, end)
                yield _piece(text[at:end], data)
                at = end
    except (ValueError, RecursionError) as error:
        raise _unreadable(error, text, at) from None


def _list_pieces(
    text: str, at: int, keys: Sequence[str | None], own_keys: Keys
) -> Generator[Piece, None, int]:
    """An array, or a roster with arrays under these keys. It returns where that ends."""
    skimmer = _Skimmer(text)
    end = _after_space(text, skimmer.skim(at))
    for key in keys:
        starts = skimmer.arrays[key]
        yield Frame(text[at : starts[0]], own_keys, as_comments(block(own_keys)), key)
        for at, following in pairwise(starts):
            try:
                piece = _piece(text[at:following], _decode(text, at)[0])
            except (ValueError, RecursionError) as error:
                raise _unreadable(error, text, at) from None
            yield piece
        at, own_keys = starts[-1], {}
    yield Frame(text[at:end], {}, "")
    return end


def _unreadable(error: Exception, text: str, at: int) -> Unreadable:
    """A fault in the value that starts at a position."""
    if isinstance(error, json.JSONDecodeError):
        return Unreadable(error.lineno, f"not valid JSON: {error.msg}")
    message = limits.TOO_DEEP if isinstance(error, RecursionError) else str(error)
    return Unreadable(text.count("\n", 0, at) + 1, message)


def _after_space(text: str, at: int) -> int:
    space = _SPACE.match(text, at)
    return space.end() if space else at


def _no_duplicates(pairs: list[tuple[str, Data]]) -> Keys:
    data = dict(pairs)
    if len(data) < len(pairs):
        key = next(key for (key, _), kept in zip(pairs, [*data, None], strict=False) if key != kept)
        raise ValueError(f"'{key}' is given twice; keep one")
    return data


_decode = json.JSONDecoder(object_pairs_hook=_no_duplicates, parse_constant=str).raw_decode


def _piece(text: str, data: Data) -> JsonPiece:
    """One character's piece, if it is within the limits."""
    most = limits.MAX_CHARACTER_SIZE
    if len(text) > most and len(_dumps(data)) > most:
        raise ValueError(limits.TOO_LARGE)
    if text.count("{") + text.count("[") > limits.MAX_DEPTH and _too_deep(data, limits.MAX_DEPTH):
        raise ValueError(limits.TOO_DEEP)
    return JsonPiece(text, data)


def _too_deep(data: Data, levels: int) -> bool:
    if not isinstance(data, dict | list):
        return False
    inside = data.values() if isinstance(data, dict) else data
    return not levels or any(_too_deep(one, levels - 1) for one in inside)
