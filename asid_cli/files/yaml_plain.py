"""The quick way to read YAML: as asid writes it, and as most people do.

It knows mappings, lists, comments, and words or simple quotes on one line. A cast repeats most of
its lines, and each of those is read once. At anything else, a fault too, it raises `NotPlain`,
and `yaml_builder` does the work.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from sys import intern

from asid_cli.core.character import MAX_CAST
from asid_cli.core.data import Data, Keys
from asid_cli.files import limits, rosters
from asid_cli.files.scalars import NAME_KEYS, unquoted
from asid_cli.files.yaml_loaded import Item, Listing, Loaded

_MARKER = "---\n"
_LONGEST = limits.MAX_CHARACTER_SIZE // 16
_DEEPEST = limits.MAX_DEPTH // 5
_SCALAR = re.compile(r"""[-+.]?\w[\w .'()/+&%-]{0,200}(?<! )|"[^"\\\n]{0,200}\"""")
_COMMENTS = re.compile(r"(?:#.*\n|\n)*")
_BEFORE_KEY = re.compile(r"\n(?=[^\s#-])")
_OUTDENTED = re.compile(r"\n ?[^\s#]")
_LINE_IN_BRACES = re.compile(r" *(\{.*\})(,\n|\n(?=]))")
_BEFORE_ITEM = re.compile(r"\n(?! )")


class NotPlain(Exception):
    pass


def plain_documents(text: str) -> Iterator[Loaded]:
    """Documents that are each a block mapping that is no roster, or a list of mappings."""
    _entry.cache_clear()  # Two readings share no data.
    _pair.cache_clear()
    for at in range(0, len(text), _LONGEST):
        _require(text[at : at + _LONGEST].replace("\n", "").isprintable())
    start = _past_comments(text, 0)
    while start < len(text):
        end = text.find(f"\n{_MARKER}", start) + 1 or len(text)
        first = _past_comments(text, start + len(_MARKER) * text.startswith(_MARKER, start))
        if text.startswith(("- ", "[\n"), first):
            read_list = _list_in_brackets if text[first] == "[" else _list_of_dashes
            members, listing = read_list(text, first, end)
            yield Loaded(members, start, None, {None: listing})
        else:
            data = _character(text[first:end])
            _require(not rosters.lists_in(data))
            yield Loaded(data, start, 0)
        start = end


def _list_of_dashes(text: str, first: int, end: int) -> tuple[list[Data], Listing]:
    _require(text.count("\n-", first, end) < MAX_CAST)
    members, items, at = list[Data](), list[Item](), first
    while at < end:
        following = text.find("\n-", at, end) + 1 or end
        own = text[at + 2 : following]
        _require(text.startswith("- ", at) and not _OUTDENTED.search(own))
        if own.startswith("{"):
            own = own.rstrip()
            members.append(_character_in_braces(own))
            items.append(Item(at + 2, None, at + 2 + len(own), 0, (), ()))
        else:
            _require(own[:1].isalpha())
            members.append(_character(own.replace("\n  ", "\n")))
            items.append(Item(at + 2, 2, None, 0, (), ()))
        at = following
    return members, Listing(first, 0, False, items, end)


def _list_in_brackets(text: str, first: int, end: int) -> tuple[list[Data], Listing]:
    """Each character has one line."""
    _require(text.count("\n", first, end) < MAX_CAST)
    members, items, at = list[Data](), list[Item](), first + 2
    while line := _LINE_IN_BRACES.match(text, at, end):
        members.append(_character_in_braces(line[1]))
        items.append(Item(line.start(1), None, line.end(1), 0, (), ()))
        at = line.end()
    _require(text.startswith("]\n", at) and _past_comments(text, at + 1) == end)
    return members, Listing(first, 0, True, items, at)


def _character(text: str) -> Keys:
    _require(len(text) < _LONGEST)
    return _keys([_entry(one, 1) for one in _BEFORE_KEY.split(text)])


def _character_in_braces(text: str) -> Data:
    _require(len(text) < _LONGEST)
    return _value(text, 1)


def _past_comments(text: str, at: int) -> int:
    found = _COMMENTS.match(text, at)
    return found.end() if found else at


def _require(is_plain: bool) -> None:
    if not is_plain:
        raise NotPlain


def _keys(pairs: list[tuple[str, Data]]) -> Keys:
    data = dict(pairs)
    _require(len(data) == len(pairs))
    return data


@lru_cache(maxsize=1024)
def _entry(text: str, depth: int) -> tuple[str, Data]:
    """One key of a block mapping, with the lines below it."""
    if "\n" in text or "#" in text:
        lines = (line.partition(" #")[0].rstrip() for line in text.split("\n"))
        text = "\n".join([line for line in lines if line and line[0] != "#"])
    first, _, below = text.partition("\n")
    if not first.endswith(":"):
        _require(not below or _is_indented(below, " "))
        return _pair(text, depth)
    return _key(first[:-1]), _block(below, depth + 1) if below else None


def _is_indented(lines: str, margin: str) -> bool:
    return f"\n{lines}".count(f"\n{margin}") == lines.count("\n") + 1


def _block(lines: str, depth: int) -> Data:
    """A mapping, or a list with a dash before each item."""
    margin = " " * (len(lines) - len(lines.lstrip()))
    _require(depth < _DEEPEST and _is_indented(lines, margin))
    items = _BEFORE_ITEM.split(lines[len(margin) :].replace(f"\n{margin}", "\n"))
    if all(item.startswith("- ") for item in items):
        return [_value(item[2:], depth) for item in items]
    _require(bool(margin))
    return _keys([_entry(item, depth) for item in items])


@lru_cache(maxsize=1024)
def _pair(text: str, depth: int) -> tuple[str, Data]:
    """A key, and the value that starts on its line."""
    cut = text.find('": ') + 1 if text.startswith('"') else text.find(": ")
    _require(cut > 0)
    key, value = _key(text[:cut]), _value(text[cut + 1 :], depth)
    _require(key not in NAME_KEYS or isinstance(value, str | list))
    return key, value


def _key(text: str) -> str:
    _require(_SCALAR.fullmatch(text) is not None)
    return intern(text.strip('"'))


def _value(text: str, depth: int) -> Data:
    text = text.strip()
    if _SCALAR.fullmatch(text):
        return text[1:-1] if text[0] == '"' else unquoted(text)
    _require(depth < _DEEPEST and text[:1] + text[-1:] in ("{}", "[]"))
    if text[0] == "{":
        return _keys([_pair(item.strip(), depth + 1) for item in _between_commas(text[1:-1])])
    return [_value(item, depth + 1) for item in _between_commas(text[1:-1])]


def _between_commas(text: str) -> list[str]:
    """Brackets in quotes may mislead it, and then some item is not plain."""
    parts = text.split(",") if text else []
    if not ("{" in text or "[" in text or '"' in text):
        return parts
    items: list[str] = []
    start = unclosed = quotes = 0
    for end, part in enumerate(parts, 1):
        unclosed += _brackets_opened(part)
        quotes += part.count('"')
        if not (unclosed or quotes % 2):
            items.append(",".join(parts[start:end]))
            start = end
    _require(start == len(parts))
    return items


@lru_cache(maxsize=1024)
def _brackets_opened(text: str) -> int:
    return text.count("{") + text.count("[") - text.count("}") - text.count("]")
