"""Carries a change in a character over to its data as the user wrote it."""

from collections.abc import Mapping
from difflib import SequenceMatcher
from itertools import takewhile
from typing import Any

from asid_cli.core.character import Character
from asid_cli.core.names import fold
from asid_cli.core.records import plain

REPORT_KEYS = ("result", "derived")
"""What --json adds to a character, and readers drop."""


def patched(
    written: dict[str, Any], character: Character, before: dict[str, Any], changes: dict[str, Any]
) -> dict[str, Any]:
    """`written`, with only the changed fields touched, under the user's own spelling of keys."""
    data = _with_changes(written, character, before, changes)
    if changes.keys().isdisjoint(character.BASIS):
        return data
    # A default, such as full health, may have moved with the change. Then the value is written.
    reread = type(character).read(data, character.rules).state()
    return _with_changes(data, character, reread, character.changes(reread))


def _with_changes(
    written: dict[str, Any], character: Character, before: dict[str, Any], changes: dict[str, Any]
) -> dict[str, Any]:
    fields, data = character.FIELDS, dict(written)
    spelled = {fold(key): key for key in written if key not in fields}
    for name, value in changes.items():
        key = spelled.get(fold(name), name) if spelled else name
        if value == fields[name].default and not fields[name].always:
            data.pop(key, None)
        elif isinstance(own := written.get(key), dict | list):
            old = before[name]
            data[key] = _patch(own, plain(old), plain(value), getattr(old, "typed", {}))
        else:
            data[key] = plain(value)
    return data


def _patch(written: Any, old: Any, new: Any, respelled: Mapping[str, str] = {}) -> Any:
    if old == new:
        return written
    if type(written) is type(old) is type(new) is list:
        return [
            value if index is None else _patch(written[index], old[index], value)
            for index, value in zip(align(old, new), new, strict=True)
        ]
    if type(written) is type(old) is type(new) is dict:
        data, keys = dict(written), {fold(key): key for key in written}
        for name in old | new:
            key = respelled.get(name) or (name if name in written else keys.get(fold(name), name))
            if name not in new:
                data.pop(key, None)
            elif name not in old or old[name] != new[name]:
                data[key] = _patch(written.get(key), old.get(name), new[name])
        return data
    return new


def align(old: list[Any], new: list[Any]) -> list[int | None]:
    """For each item of the new list, where the same thing was in the old one."""
    before, after = list(map(_identity, old)), list(map(_identity, new))
    head = _shared_start(before, after)
    tail = _shared_start(before[head:][::-1], after[head:][::-1])
    places: list[int | None] = [*range(head), *[None] * (len(new) - head - tail)]
    if len(old) > head + tail < len(new):
        middles = before[head : len(old) - tail], after[head : len(new) - tail]
        for was, now, size in SequenceMatcher(None, *middles).get_matching_blocks():
            places[head + now : head + now + size] = range(head + was, head + was + size)
    return [*places, *range(len(old) - tail, len(old))]


def _shared_start(first: list[str], second: list[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, first, second)))


def _identity(item: Any) -> str:
    if isinstance(item, dict):
        item = next((one for key, one in item.items() if fold(key) in ("item", "name")), item)
    return fold(str(item))
