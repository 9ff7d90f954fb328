"""Carries a change in a character over to its data as the user wrote it."""

from collections.abc import Mapping
from difflib import SequenceMatcher
from itertools import takewhile

from asid_cli.core.character import Character
from asid_cli.core.data import Data, Keys, value_at
from asid_cli.core.errors import Refusal
from asid_cli.core.names import fold
from asid_cli.core.records import Rules, plain
from asid_cli.core.spelling import Spelling, put, read_as_written
from asid_cli.dice.sources import State


def patched(written: Keys, character: Character, before: State, changes: State) -> Keys:
    """`written`, with only the changed fields touched, under the user's own spelling of keys."""
    data = _with_changes(written, character, before, changes)
    if not character.spelling and changes.keys().isdisjoint(character.BASIS):
        return data
    # A default, such as full health, may have moved with the change. Then the value is written.
    again = read_as_written(type(character), data, _lasting_rules(character))
    reread = (again if again.rules is character.rules else again.under(character.rules)).state()
    return _with_changes(data, character, reread, character.changes(reread))


def _lasting_rules(character: Character) -> Rules:
    """Those that a file's figures are held to, which are not those set for one command."""
    return character.spelling.rules if character.spelling else character.rules


def _with_changes(written: Keys, character: Character, before: State, changes: State) -> Keys:
    fields, data = character.FIELDS, dict(written)
    spelled = {fold(key): key for key in written if key not in fields}
    spelling = (
        Spelling(type(character), written, _lasting_rules(character))
        if character.spelling
        else None
    )
    for name, value in changes.items():
        key = spelled.get(fold(name), name) if spelled else name
        new = None if value == fields[name].default and not fields[name].always else plain(value)
        old = before.get(name, fields[name].default)
        if key in character.extra:
            raise Refusal(f"{character.name}'s file has a note under '{key}'; rename it 'my {key}'")
        if rewritten := character.rewrite(data, name):
            data = rewritten
        elif spelling and any(target[0] == name for target in spelling.places):
            data = _moved(data, spelling, key, plain(old), new)
        elif new is None:
            data.pop(key, None)
        elif isinstance(own := written.get(key), dict | list):
            keys = _Keys(getattr(old, "spelled", {}), character.rules.words.parts)
            data[key] = keys.patch(own, plain(old), new)
        else:
            data[key] = new
    return spelling.kept_true(data, character) if spelling else data


def _moved(data: Keys, spelling: Spelling[Character], key: str, old: Data, new: Data) -> Keys:
    """Change a field that stands, whole or in part, somewhere other than under its own key."""
    name = spelling.kind.field_named(key) or key
    keys = _Keys({}, spelling.rules.words.parts)
    if (name,) in spelling.places:
        for path in spelling.places[name,]:
            data = put(data, path, keys.patch(value_at(data, path), old, new))
        return data
    was, now = (one if isinstance(one, dict) else {} for one in (old, new))
    for part in was | now:
        if was.get(part) != now.get(part):
            for path in spelling.places_of(name, part):
                data = put(data, path, now.get(part))
    return data


class _Keys:
    """Finds the user's own spelling of the keys within a field."""

    def __init__(self, spelled: Mapping[str, str], words: Mapping[str, str]) -> None:
        self.spelled, self.words = spelled, words

    def patch(self, written: Data, old: Data, new: Data) -> Data:
        if old == new:
            return written
        if isinstance(written, list) and isinstance(old, list) and isinstance(new, list):
            return [
                value if index is None else self.patch(written[index], old[index], value)
                for index, value in zip(align(old, new), new, strict=True)
            ]
        if isinstance(written, dict) and isinstance(old, dict) and isinstance(new, dict):
            data = dict(written)
            keys = {fold(self.words.get(fold(key), key)): key for key in written}
            for name in old | new:
                own = name if name in written else keys.get(fold(name), name)
                key = self.spelled.get(name, own)
                if name not in new:
                    data.pop(key, None)
                elif name not in old or old[name] != new[name]:
                    data[key] = self.patch(written.get(key), old.get(name), new[name])
            return data
        return new


def align(old: list[Data], new: list[Data]) -> list[int | None]:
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


def _identity(item: Data) -> str:
    if isinstance(item, dict):
        item = next((one for key, one in item.items() if fold(key) in ("item", "name")), item)
    return fold(str(item))
