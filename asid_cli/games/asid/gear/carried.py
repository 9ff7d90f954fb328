"""One entry of an inventory, and the ways in which people write one."""

import re
from collections.abc import Iterator
from functools import lru_cache

from asid_cli.core import phrases
from asid_cli.core.data import Data, Keys, with_value
from asid_cli.core.errors import Invalid, Problem
from asid_cli.core.lists import split_count
from asid_cli.core.names import fold, singular, unknown
from asid_cli.core.readers import AnyRules, flag, text, whole
from asid_cli.core.records import Value, field, is_note, replace
from asid_cli.core.working import so_many
from asid_cli.games.asid.gear.items import Ammo, Armor, Item, Special, Weapon
from asid_cli.games.asid.rules import Rules

MAX_ENTRIES = 1000
_FIGURES = {**Weapon.FIELDS, **Armor.FIELDS}
del _FIGURES["aliases"]
_WITH_ROUNDS = re.compile(r"(?i)(.*?\S)\s*(?:[(\[,]|with)\s*(\d+)\s*([a-z]+)[)\]]?")
_WITH_REMARK = re.compile(r"(.*?\S)\s*\(([^()]+)\)")
_SMALL_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNT_WORDS = {"a": 1, "an": 1, "the": 1} | {word: n for n, word in enumerate(_SMALL_NUMBERS, 1)}


def listed_item(value: Data, rules: Rules) -> Item:
    name = text(value)
    if found := singular(name, rules.items):
        return rules.items.things[found]
    raise Invalid(
        f"{unknown('item', name, rules.items, listing=False)} (for an item of your own, write"
        f" {{item: {name}, weight: 0}}; a weapon also needs its skill and damage)"
    )


def _is_mark(word: str, rules: Rules) -> bool:
    return rules.words.parts.get(fold(word)) == "equipped"


class Carried(Value):
    """An entry of an inventory. For a thrown weapon, `loaded` and `ammo` count the weapons."""

    OPEN = True

    item: Item = field(listed_item)
    count: int = field(whole(1), 1)
    loaded: int = field(whole(), 0)
    ammo: int = field(whole(), 0)
    reloading: int = field(whole(), 0)
    """Actions already spent on a reload."""
    to_recover: int = field(whole(), 0)
    set_up: bool = field(flag, False)
    heat: int = field(whole(), 0)
    """Burst rounds in a row."""
    burst_this_round: bool = field(flag, False)

    @classmethod
    def new(cls, item: Item) -> "Carried":
        """One of an item, as the shop hands it over."""
        if isinstance(item, Weapon) and item.magazine and not item.takes_ammo:
            return cls(item=item, loaded=1)
        return cls(item=item, ammo=item.weapon.ammo_rounds if isinstance(item, Ammo) else 0)

    def faults(self) -> Iterator[Problem]:
        item = self.item
        magazine = item.magazine if isinstance(item, Weapon) else 0
        if self.loaded > magazine:
            yield Problem(("loaded",), f"{item.name} holds {magazine}; put the rest under ammo")
        if self.ammo and not magazine and not isinstance(item, Ammo):
            yield Problem(("ammo",), f"{item.name} takes no ammunition; remove this")
        if self.ammo and item.has(Special.BACKPACK):
            yield Problem(("ammo",), "a Backpack weapon allows no spare ammunition; remove this")
        if self.count > 1 and isinstance(item, Ammo):
            yield Problem(
                ("count",),
                f"magazines, or rounds? Give the rounds: {{item: {item.name}, ammo: {self.count}}}",
            )
        if self.count > MAX_ENTRIES and self.is_gun:
            yield Problem(("count",), f"an inventory holds at most {MAX_ENTRIES:,} guns")

    def is_equipped(self, rules: Rules) -> bool:
        """Whether the user has marked it so, as with `equipped: true`."""
        marks = (self.extra[key] for key in self.extra if _is_mark(key, rules))
        return any(fold(str(mark)) in ("true", "yes") for mark in marks)

    @property
    def is_gun(self) -> bool:
        """Whether it shoots something other than itself."""
        item = self.item
        return isinstance(item, Weapon) and bool(item.magazine) and not item.is_own_ammo

    @property
    def quantity(self) -> int:
        """How many of the item there are; for loose ammunition, in whole magazines."""
        item = self.item
        if isinstance(item, Weapon) and item.is_own_ammo:
            return self.loaded + self.ammo
        return self.ammo // item.weapon.ammo_rounds if isinstance(item, Ammo) else self.count

    def write(self) -> Keys:
        item, data = self.item, super().write()
        rounds: Keys = {"loaded": self.loaded, "ammo": self.ammo}
        is_ranged = isinstance(item, Weapon) and item.magazine
        return {"item": item.name} | item.own | (rounds if is_ranged else {}) | data

    def short_form(self) -> Data:
        data = self.write()
        return data if len(data) > 1 else self.item.name


class Lot(Value):
    """So many of an item. Ammunition is counted in whole magazines, and exactly in `rounds`."""

    count: int = field(whole())
    item: Item = field(listed_item)
    rounds: int = field(whole(), 0)

    def short_form(self) -> Data:
        return [self.count, self.item.name, *([self.rounds] if self.rounds else [])]

    def __str__(self) -> str:
        text = so_many(self.count, self.item.name)
        return f"{text} ({phrases.count(self.rounds, 'round')})" if self.rounds else text


def read_entry(value: Data, rules: Rules) -> tuple[Carried, ...]:
    """What one entry stands for. Equal entries are read once, and shared."""
    known = _entries_read(rules)
    key = repr(value)
    if key not in known:
        known[key] = _read_entry(_as_mapping(value, rules), rules)
    return known[key]


@lru_cache(maxsize=64)
def _entries_read(rules: Rules) -> dict[str, tuple[Carried, ...]]:
    return {}


def is_entry(value: Keys, rules: AnyRules) -> bool:
    """Whether a mapping describes one item, and is not a list of items with their counts."""
    return any(Carried.part_named(key, rules) == "item" for key in value)


def _as_mapping(value: Data, rules: Rules) -> Keys:
    """`3x Torch`, `Revolver (6 rounds)` and `{Torch: 3}` in the one long form."""
    if isinstance(value, dict):
        if len(value) != 1 or is_entry(value, rules):
            return value
        [(name, about)] = value.items()
        if isinstance(about, dict) or about is None:
            return {"item": name, **(about or {})}
        return _as_mapping(f"{name} ({about})", rules)
    typed = text(value)
    if typed in rules.items:
        return {"item": typed}
    match = _WITH_ROUNDS.fullmatch(typed)
    if match and Carried.part_named(match[3], rules) in ("loaded", "ammo"):
        return {"item": match[1], match[3]: match[2]}
    word, _, rest = typed.partition(" ")
    if word.lower() in _COUNT_WORDS and (singular(rest, rules.items) or rules.ammo_called(rest)):
        typed = f"{_COUNT_WORDS[word.lower()]} {rest}"
    count, name = split_count(typed)
    if count is None:
        return _with_remark(name, rules)
    item = rules.items.things.get(singular(name, rules.items) or "")
    counts_guns = typed[0].isdigit() or re.search("[xX\u00d7]", typed[len(name) :])
    if isinstance(item, Weapon) and item.takes_ammo and count != "1" and not counts_guns:
        raise Invalid(
            f"guns, or rounds? Write '{count}x {item.name}', or '{item.name} ({count} rounds)'"
        )
    return {"item": name, "count": count}


def _with_remark(typed: str, rules: Rules) -> Keys:
    """`Sword (equipped)`, `Sword (2d8)`, `Revolver (loaded)` or `Revolver (4/6)`."""
    match = _WITH_REMARK.fullmatch(typed)
    if not (match and (name := singular(match[1], rules.items))):
        return {"item": typed}
    item, remark = rules.items.things[name], match[2].strip().lower()
    if _is_mark(remark, rules):
        return {"item": name, remark: True}
    if isinstance(item, Weapon) and re.fullmatch(r"\d*d\d+[\d\s+-]*", remark):
        return {"item": name, "damage": remark}
    if isinstance(item, Weapon) and item.takes_ammo:
        loaded = {"loaded": item.magazine, "unloaded": 0, "empty": 0}.get(remark)
        left, _, most = remark.partition("/")
        if loaded is not None or most == str(item.magazine):
            return {"item": name, "loaded": left if loaded is None else loaded}
    return {"item": typed}


def _read_entry(data: Keys, rules: Rules) -> tuple[Carried, ...]:
    figures, rest = _split_figures(data, rules)
    keys = {Carried.part_named(key, rules): key for key in reversed(rest)}
    keys |= {Carried.field_named(key): key for key in rest}
    name = rest.get(keys.get("item", ""))
    loose = rules.ammo_called(name) if isinstance(name, str) and name not in rules.items else None
    item = loose or (own_item(text(name), figures, rules) if figures and name else None)
    if item:  # No table has it by that name, so any listed name stands in while the rest is read.
        rest[keys["item"]] = next(iter(rules.items))
    carried = Carried.read(rest, rules)
    carried = replace(carried, item=item or carried.item)
    given = {field for field, key in keys.items() if field and rest[key] is not None}
    is_total = "ammo" not in given and fold(keys.get("loaded", "loaded")) != "loaded"
    carried = _with_rounds(
        carried, given, is_total or carried.item.name in rules.resized, bool(loose)
    )
    if faults := [Problem((keys.get(str(p.path[0]), ""),), p.message) for p in carried.faults()]:
        raise Invalid(*faults)
    if carried.is_gun:  # Each has its own rounds. The spare ones go with the first.
        first = replace(carried, count=1)
        return (first, *[replace(first, ammo=0)] * (carried.count - 1))
    return (carried,)


def _with_rounds(carried: Carried, given: set[str], spills: bool, counts_rounds: bool) -> Carried:
    """Put the numbers of an entry where the rules keep them, and fill in those left out."""
    item, fresh = carried.item, Carried.new(carried.item)
    if isinstance(item, Ammo):
        if counts_rounds and given.isdisjoint(("count", "loaded", "ammo")):
            raise Invalid(f"say how many, as in '10 {item.weapon.shoots or 'round'}s'")
        if not given.isdisjoint(("loaded", "ammo")):
            return replace(carried, loaded=0, ammo=carried.loaded + carried.ammo)
        return (
            replace(carried, count=1, ammo=carried.count)
            if counts_rounds
            else replace(carried, ammo=fresh.ammo)
        )
    if not isinstance(item, Weapon) or not item.magazine:
        return carried
    loaded = carried.loaded if "loaded" in given else fresh.loaded
    if item.is_own_ammo and carried.count > 1:
        if "ammo" in given and loaded + carried.ammo != carried.count:
            raise Invalid(f"count says {carried.count}, loaded and ammo disagree; keep one")
        return replace(carried, count=1, loaded=loaded, ammo=carried.count - loaded)
    over = max(0, loaded - item.magazine) if spills else 0
    return replace(carried, loaded=loaded - over, ammo=carried.ammo + over)


def _split_figures(data: Keys, rules: Rules) -> tuple[Keys, Keys]:
    """The item's own figures, and the other keys. Prose under a figure's name is a note."""
    figures: Keys = {}
    rest: Keys = {}
    for key, value in data.items():
        name = Weapon.part_named(key, rules) or Armor.part_named(key, rules)
        try:
            if name in _FIGURES and value is not None:
                value = _without_unit(value) if name in ("weight", "value") else value
                _FIGURES[name].read(
                    [value] if name == "special" and _is_special(value) else value, rules
                )
                if figures.setdefault(name, value) != value:
                    raise Invalid(f"{name} is given twice; keep one")
                continue
        except Invalid as error:
            if not is_note(value, error):
                raise Invalid(*error.under(key)) from None
        rest[key] = data[key]
    if isinstance(figures.get("special"), str):
        figures["special"] = [figures["special"]]
    return figures, rest


def _is_special(value: Data) -> bool:
    return isinstance(value, str) and fold(value) in map(fold, Special)


def _without_unit(value: Data) -> Data:
    match = re.fullmatch(r"(?i)([\d.]+)\s*(lbs?\.?|pounds?|coins?)", str(value))
    return match[1] if match else value


def _new_item(name: str, figures: Keys, rules: Rules) -> Item:
    """A listed item with some figures changed, or an item that no table lists."""
    listed = rules.items.things.get(singular(name, rules.items) or "")
    if isinstance(listed, Ammo):
        raise Invalid(f"ammunition has no figures of its own; give them to {listed.weapon.name}")
    kind: type[Item] = type(listed) if listed else Item
    if not figures.keys() <= kind.FIELDS.keys():
        kind = Armor if figures.keys() <= Armor.FIELDS.keys() and kind is Item else Weapon
    item = kind.read((listed.write() if listed else {}) | figures, rules)
    item.name, item.own = listed.name if listed else name, figures
    if isinstance(item, Weapon) and item.takes_ammo:
        item.ammo = (listed.ammo if isinstance(listed, Weapon) else None) or item.make_ammo()
    return item


def own_item(name: str, figures: Keys, rules: Rules) -> Item:
    """Rules know items by identity, so the same figures always give the same item."""
    key = repr((name, sorted(figures.items())))
    if key not in rules.own_items:
        rules.own_items[key] = _new_item(name, figures, rules)
    return rules.own_items[key]


def respelled(entry: Data, now: Carried, rules: Rules) -> Data:
    """An entry that has changed, as close to the way that it was written as can be."""
    for candidate in _respellings(entry, now, rules):
        try:
            if read_entry(candidate, rules) == (now,):
                return candidate
        except Invalid:
            continue
    return now.mention()


def _respellings(entry: Data, now: Carried, rules: Rules) -> Iterator[Data]:
    total = now.loaded + now.ammo or now.count
    if isinstance(entry, str):
        if total == 1 and re.fullmatch(r"\d+ (?!x )\D+s", entry):  # Not "1 torches".
            yield now.mention()
        yield re.sub(r"(?<![.\d])\d+", str(total), entry, count=1)
    elif isinstance(entry, dict) and not is_entry(entry, rules):
        [name] = entry
        yield {name: total}
        yield {name: with_value(now.write(), ("item",), None)}
    elif isinstance(entry, dict):
        old, new = read_entry(entry, rules)[0].write(), now.write()
        keys = {Carried.part_named(key, rules): key for key in entry}
        if "ammo" not in keys and (sum_key := keys.get("loaded") or keys.get("count")):
            yield entry | {sum_key: total}
        changed = [name for name in old | new if old.get(name) != new.get(name)]
        for names in (changed, [*changed, "ammo"]):
            patched = entry | {keys.get(name, name): new.get(name) for name in names}
            yield {k: v for k, v in patched.items() if v is not None or entry.get(k, 0) is None}
