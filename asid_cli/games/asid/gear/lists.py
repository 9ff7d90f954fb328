"""An inventory as a file spreads it: over `inventory`, `equipment`, `weapon` and their like."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from asid_cli.core.data import Data, Keys, Path, value_at, with_value
from asid_cli.core.errors import Invalid, Problem
from asid_cli.core.names import fold, singular
from asid_cli.games.asid.gear.carried import Carried, is_entry, read_entry, respelled
from asid_cli.games.asid.gear.items import Weapon
from asid_cli.games.asid.rules import Rules

_NOTHING = {"", "none", "no", "false", "0", "nothing", "n/a", "unarmed", "fists", "barehands"}
_MOST_SHARED = 4096
_KINDS = ("held", "perhaps", "gear", "main")


class _Line(NamedTuple):
    entry: Data
    carried: tuple[Carried, ...]
    repeats: bool = False
    """Whether it only names something that a later list holds."""


def _entries(value: Data, rules: Rules) -> list[Data]:
    """A list, one item, names with commas between, or a mapping of names to counts."""
    if isinstance(value, list):
        return value
    if isinstance(value, dict):
        return [value] if is_entry(value, rules) else [{key: one} for key, one in value.items()]
    parts = re.split(r"[,;\n](?![^(]*\))", str(value)) if value is not None else []
    parts = [one for part in parts for one in _split_at_and(part, rules)]
    return [part.strip() for part in parts if fold(part) not in _NOTHING]


def _split_at_and(typed: str, rules: Rules) -> list[str]:
    """`Sword and Torch` is two things, unless a table has one by that name."""
    parts = [part for part in re.split(r"(?:^|\s)(?:and|&)\s", typed) if part.strip()]
    is_one = len(parts) > 1 and _is_thing(typed, rules)
    return parts if not is_one and all(_is_thing(part, rules) for part in parts) else [typed]


def _in_form_of(written: Data, entries: list[Data], rules: Rules) -> Data:
    """The entries in the form that the file had, where they fit it."""
    if isinstance(written, list) or written is None:
        return entries
    if isinstance(written, dict) and not is_entry(written, rules):
        pairs = [one if isinstance(one, dict) else {str(one): 1} for one in entries]
        merged = {key: value for pair in pairs for key, value in pair.items()}
        fits = len(merged) == len(entries) and not is_entry(merged, rules)
        return merged if fits else entries
    if all(isinstance(one, str) and "," not in one for one in entries):
        return ", ".join(map(str, entries)) or "none"
    return entries[0] if len(entries) == 1 else entries


def _lines(value: Data, rules: Rules) -> list[_Line]:
    lines, problems = [], []
    for position, entry in enumerate(_entries(value, rules)):
        try:
            lines.append(_Line(entry, () if entry is None else read_entry(entry, rules)))
        except Invalid as error:
            problems += error.under(position) if isinstance(value, list) else error.problems
    if problems:
        raise Invalid(*problems)
    return lines


def read_inventory(value: Data, rules: Rules) -> tuple[Carried, ...]:
    """Equal inventories are read once, and shared."""
    known, key = _inventories_read(rules), repr(value)
    if key not in known:
        if len(known) >= _MOST_SHARED:
            known.clear()
        known[key] = tuple([one for line in _lines(value, rules) for one in line.carried])
    return known[key]


@lru_cache(maxsize=64)
def _inventories_read(rules: Rules) -> dict[str, tuple[Carried, ...]]:
    return {}


def _paths(written: Keys, rules: Rules) -> Iterator[tuple[Path, str]]:
    """The keys that list things, each with its kind: one of `_KINDS`."""
    for key, value in written.items():
        kind = _kind(key, rules)
        if kind and isinstance(value, dict) and (kind == "group" or _holds_lists(value, rules)):
            for inner, own in value.items():
                inner_kind = _kind(inner, rules) or ("group" if kind == "group" else "perhaps")
                if _lists_things(inner_kind, own, rules):
                    yield (key, inner), inner_kind
        elif kind and _lists_things(kind, value, rules):
            yield (key,), kind


def _kind(key: str, rules: Rules) -> str | None:
    return "main" if fold(key) == "inventory" else rules.words.list_kind(key)


def _holds_lists(value: Keys, rules: Rules) -> bool:
    """As `{weapon: Sword, other: [Rope]}` does, and neither `{item: Sword}` nor `{Torch: 3}`."""
    are_lists = [
        key not in rules.items and (isinstance(one, list) or bool(_kind(key, rules)))
        for key, one in value.items()
    ]
    if is_entry(value, rules):
        return len(value) > 1 and all(are_lists) and "item" not in map(fold, value)
    return any(are_lists)


def _lists_things(kind: str, value: Data, rules: Rules) -> bool:
    """`tools: [Rope]` lists what is carried, and `tools: his wits` is a note."""
    if kind == "perhaps":
        return any(_is_thing(entry, rules) for entry in _entries(value, rules))
    return not (value is None or kind == "group" or (kind == "gear" and _is_prose(value, rules)))


def _is_thing(entry: Data, rules: Rules) -> bool:
    try:
        return entry is not None and bool(read_entry(entry, rules))
    except Invalid:
        return False


def _is_prose(value: Data, rules: Rules) -> bool:
    """A sentence that names nothing from the tables, such as `lost in the spring flood`."""
    if not isinstance(value, str) or "," in value or len(value.split()) < 4:
        return False
    return not any(singular(word, rules.items) for word in re.findall(r"\w+", value))


def _lists(written: Keys, rules: Rules) -> dict[Path, list[_Line]]:
    """Each list's lines. What is in hand comes first, and the main list last."""
    lists, problems = {}, []
    for path, kind in sorted(_paths(written, rules), key=lambda pair: _KINDS.index(pair[1])):
        value = value_at(written, path)
        try:
            if kind == "held" and re.fullmatch(r"\+?[1-9]\d*", str(value)):
                raise Invalid(f"name the item; for Defense alone, 'bonuses: {{defense: {value}}}'")
            lists[path] = _lines(value, rules)
        except Invalid as error:
            problems += [Problem(path + one.path, one.message) for one in error.problems]
    if problems:
        raise Invalid(*problems)
    later: list[_Line] = []
    for lines in reversed(lists.values()):
        lines[:] = [line._replace(repeats=_is_among(line, later)) for line in lines]
        later += lines
    return lists


def _is_among(line: _Line, others: list[_Line]) -> bool:
    """`weapon: Sword` beside `inventory: [Sword]` is one sword."""
    if len(line.carried) != 1:
        return False
    [one] = line.carried
    is_bare = one == Carried.new(one.item) and not one.item.own
    held = (other for own in others for other in own.carried)
    return any(other == one or (is_bare and other.item.name == one.item.name) for other in held)


def gathered(written: Keys, rules: Rules) -> Keys:
    """A file's keys with all that it lists under `inventory`."""
    lists = _lists(written, rules)
    if [fold(str(step)) for path in lists for step in path] in ([], ["inventory"]):
        return written
    lines = [line for own in lists.values() for line in own]
    data = written
    for path in lists:
        data = with_value(data, path, None)
    carried = [one for line in lines if not line.repeats for one in line.carried]
    data["inventory"] = [one.mention() for one in carried]
    named = (one.item for line in lines for one in line.carried if isinstance(one.item, Weapon))
    first = next((one.item for one in carried if isinstance(one.item, Weapon)), None)
    in_hand = next(named, None)
    if in_hand and first and in_hand.name != first.name and "wielding" not in map(fold, data):
        data["wielding"] = in_hand.name
    return data


def rewritten(written: Keys, inventory: Sequence[Carried], rules: Rules) -> Keys:
    """A file's keys with each line brought up to date, and new things in the main list."""
    lists = _lists(written, rules)
    old = [
        one for own in lists.values() for line in own if not line.repeats for one in line.carried
    ]
    fates, added = _match(old, inventory)
    names = {one.item.name for one in inventory}
    remaining = iter(fates)
    updated: dict[Path, list[_Line]] = {}
    for path, lines in lists.items():
        updated[path] = []
        for line in lines:
            if line.repeats:
                updated[path] += [line] if line.carried[0].item.name in names else []
                continue
            now = tuple(filter(None, [next(remaining) for _ in line.carried]))
            if now == line.carried:
                updated[path].append(line)
            else:
                updated[path] += [_Line(respelled(line.entry, one, rules), (one,)) for one in now]
    kinds = dict(_paths(written, rules))
    main = next(reversed(updated), None)
    if main is None or (added and kinds[main] in ("held", "perhaps")):
        main = _place_for_new_things(written, rules)
    updated.setdefault(main, []).extend(_Line(one.mention(), (one,)) for one in added)
    later: list[_Line] = []
    for path, lines in reversed(updated.items()):
        for line in list(lines) if path != main else ():
            if _is_among(line, [*later, *updated[main]]) != line.repeats:
                lines.remove(line)  # Beside its like in a later list, it would change meaning.
                updated[main][:0] = [] if line.repeats else [line]
        later += lines
    for path, lines in updated.items():
        if lines != lists.get(path):
            entries = [line.entry for line in lines]
            written = with_value(
                written, path, _in_form_of(value_at(written, path), entries, rules)
            )
    return written


def _place_for_new_things(written: Keys, rules: Rules) -> Path:
    key = next((key for key in written if fold(key) == "inventory"), "inventory")
    value = written.get(key)
    return (key, "gear") if isinstance(value, dict) and _holds_lists(value, rules) else (key,)


def _match(
    old: Sequence[Carried], new: Sequence[Carried]
) -> tuple[list[Carried | None], list[Carried]]:
    """What became of each old entry, and the entries that are new."""
    fates: list[Carried | None] = [None] * len(old)
    unmatched = list(new)
    for is_same in (Carried.__eq__, lambda one, other: one.item is other.item):
        for position, one in enumerate(old):
            if fates[position] is None:
                place = next((n for n, own in enumerate(unmatched) if is_same(one, own)), None)
                fates[position] = None if place is None else unmatched.pop(place)
    return fates, unmatched
