"""Gaining, losing and handing over gear."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from asid_cli.core.data import Data, Keys
from asid_cli.core.errors import Invalid, Refusal, UsageError
from asid_cli.core.lists import entries, quantity, split_count
from asid_cli.core.names import fold, singular, unknown
from asid_cli.core.readers import exact, whole
from asid_cli.core.records import Value, field, given, plain, replace
from asid_cli.core.scene import Act, Result, Scene
from asid_cli.games.asid.carried import MAX_ENTRIES, Carried, listed_item, own_item
from asid_cli.games.asid.character import Character
from asid_cli.games.asid.items import Ammo, Item, Special, Weapon
from asid_cli.games.asid.weapons import filled, put, require_free_back, slot_of


class Lot(Value):
    """So many of an item. Ammunition is counted in whole magazines, and exactly in `rounds`."""

    count: int = field(whole())
    item: Item = field(listed_item)
    rounds: int = field(whole(), 0)

    def short_form(self) -> Data:
        return [self.count, self.item.name, *([self.rounds] if self.rounds else [])]


Basket = list[Lot]


def basket(character: Character, what: str) -> Basket:
    """A typed list of items."""
    return [_lot(character, entry) for entry in entries(what)]


def _lot(character: Character, entry: str) -> Lot:
    rules, items = character.rules, character.items
    typed, name = (None, entry) if entry in items else split_count(entry)  # As in .22 Rifle.
    count, listed = quantity(typed, entry), singular(name, items)
    if listed:
        item = items.things[listed]
        rounds = count * item.weapon.ammo_rounds if isinstance(item, Ammo) else 0
        return Lot(count=count, item=item, rounds=rounds)
    for weapon in rules.weapons.values():
        if weapon.has(Special.FREE_AMMO) and fold(name).startswith(fold(weapon.name)):
            raise UsageError(f"{weapon.name} ammo is free and never runs out; leave it off")
    try:
        ammo = rules.ammo_called(name, character.weapons())
    except Invalid as error:
        raise UsageError(f"'{entry}': {error}") from None
    if ammo is None:
        raise UsageError(unknown("item", name, items))
    return Lot(count=count // ammo.weapon.ammo_rounds, item=ammo, rounds=count)


def _ammo_last(wanted: Basket) -> Basket:
    return sorted(wanted, key=lambda lot: isinstance(lot.item, Ammo))


def _fits(carried: Carried, item: Item) -> bool:
    """Whether an entry is that item, with or without figures of its own, or holds those rounds."""
    own = carried.item
    return own.name == item.name or (isinstance(own, Weapon) and own.ammo is item)


def _guns_for(character: Character, ammo: Ammo) -> list[tuple[int, Weapon]]:
    held = enumerate(one.item for one in character.inventory)
    return [(slot, item) for slot, item in held if isinstance(item, Weapon) and item.ammo is ammo]


@contextmanager
def all_or_nothing(*characters: Character) -> Iterator[None]:
    """A list that is refused part way changes nobody."""
    states = [character.state() for character in characters]
    try:
        yield
    except Refusal:
        for character, state in zip(characters, states, strict=True):
            character.restore(state)
        raise


def new(lot: Lot) -> list[Carried]:
    """So many of an item as inventory entries. Each gun is its own, with its own rounds."""
    count, item = lot.count, lot.item
    one = Carried.new(item)
    if isinstance(item, Ammo):
        return [replace(one, ammo=lot.rounds)]
    if isinstance(item, Weapon) and item.is_own_ammo:
        return [replace(one, ammo=count - 1)]
    return [one] * min(count, MAX_ENTRIES + 1) if one.is_gun else [replace(one, count=count)]


def gain(character: Character, carried: Carried) -> None:
    """Put an entry with its like, and rounds into their weapon."""
    item = carried.item
    if item.has(Special.BACKPACK) or item.has(Special.PACK):
        require_free_back(character, item)
    if isinstance(item, Ammo) and _guns_for(character, item):
        _load(character, item, carried.ammo)
        return
    slot = None if carried.is_gun or carried.extra else slot_of(character, item)
    held = None if slot is None else character.inventory[slot]
    if slot is None or held is None or held.extra:
        if len(character.inventory) >= MAX_ENTRIES:
            raise Refusal(f"an inventory holds at most {MAX_ENTRIES:,} entries; ask for fewer")
        character.inventory += (carried,)
        if isinstance(item, Weapon) and item.ammo and not item.has(Special.BACKPACK):
            _load_loose(character, item.ammo)
    elif isinstance(item, Weapon) and item.is_own_ammo:
        put(character, slot, filled(replace(held, ammo=held.ammo + carried.quantity), item))
    elif isinstance(item, Ammo):
        put(character, slot, replace(held, ammo=held.ammo + carried.ammo))
    else:
        put(character, slot, replace(held, count=held.count + carried.count))


def _load_loose(character: Character, ammo: Ammo) -> None:
    if (slot := slot_of(character, ammo)) is not None:
        rounds = character.inventory[slot].ammo
        put(character, slot, None)
        _load(character, ammo, rounds)


def _load(character: Character, ammo: Ammo, rounds: int) -> None:
    """Fill each such weapon, and leave the rest as spares with the first."""
    guns = _guns_for(character, ammo)
    first_slot, weapon = guns[0]
    if weapon.has(Special.BACKPACK):
        tank = character.inventory[first_slot]
        if rounds > weapon.magazine or tank.loaded == weapon.magazine:
            raise Refusal(f"{weapon.name} is a Backpack weapon: one full load, and no spares")
        rounds = min(rounds, weapon.magazine - tank.loaded)
    for slot, gun in guns:
        held = character.inventory[slot]
        taken = min(rounds, gun.magazine - held.loaded)
        put(character, slot, replace(held, loaded=held.loaded + taken, reloading=0))
        rounds -= taken
    first = character.inventory[first_slot]
    put(character, first_slot, replace(first, ammo=first.ammo + rounds))


def lose(character: Character, lot: Lot) -> list[Carried]:
    """Take so many of an item away, and give back what was taken."""
    item = lot.item
    wanted, unit = (lot.rounds, " rounds of") if isinstance(item, Ammo) else (lot.count, "")
    stock = [
        (slot, one.loaded + one.ammo if isinstance(item, Ammo) else one.quantity)
        for slot, one in enumerate(character.inventory)
        if _fits(one, item)
    ]
    have = sum(amount for _, amount in stock)
    if have < wanted:
        raise Refusal(
            f"{character.name} has {have or 'no'}{unit} {item.name}, and that takes {wanted};"
            " 'asid show' lists what is carried"
        )
    shares = {}
    # Plain ones go before one with figures of its own, and then the last listed goes first.
    for slot, amount in sorted(
        stock, key=lambda own: (bool(character.inventory[own[0]].item.own), -own[0])
    ):
        shares[slot] = min(amount, wanted)
        wanted -= shares[slot]
    slots = sorted((slot for slot in shares if shares[slot]), reverse=True)
    return [_split_off(character, slot, shares[slot], item) for slot in slots]


def _split_off(character: Character, slot: int, amount: int, item: Item) -> Carried:
    held = character.inventory[slot]
    item = item if isinstance(item, Ammo) else held.item
    if held.item is item and amount == (held.ammo if isinstance(item, Ammo) else held.quantity):
        out_there = replace(held, loaded=0, ammo=0) if held.to_recover and not held.is_gun else None
        put(character, slot, out_there)
        return replace(held, set_up=False, to_recover=0)
    if isinstance(item, Ammo) or (isinstance(item, Weapon) and item.is_own_ammo):
        spare = min(held.ammo, amount)
        put(
            character,
            slot,
            replace(held, ammo=held.ammo - spare, loaded=held.loaded - amount + spare),
        )
        return replace(Carried.new(item), ammo=amount if isinstance(item, Ammo) else amount - 1)
    put(character, slot, replace(held, count=held.count - amount))
    return replace(held, count=amount)


def gain_all(character: Character, wanted: Basket) -> None:
    with all_or_nothing(character):
        for lot in _ammo_last(wanted):  # So that it finds its weapon.
            item = lot.item
            tank = isinstance(item, Ammo) and item.weapon.has(Special.BACKPACK)
            if isinstance(item, Ammo) and tank and not _guns_for(character, item):
                raise Refusal(f"{item.name} can only be carried in its weapon; get that first")
            for carried in new(lot):
                gain(character, carried)


def lose_all(character: Character, wanted: Basket) -> list[Carried]:
    """Ammunition goes first, while it is still in its weapon."""
    with all_or_nothing(character):
        return [one for lot in _ammo_last(wanted)[::-1] for one in lose(character, lot)]


def tell_load(scene: Scene, character: Character) -> None:
    if scene.listening:
        load, limit = character.load, character.stats.carrying_limit
        scene.tell(character, "load", pounds=load, limit=limit, over=load > limit)


def own_lot(character: Character, what: str, weight: str | None, value: int | None) -> Lot:
    """An item with figures of its own."""
    if len(entries(what)) > 1:
        raise UsageError("figures describe one item; add each such item by itself")
    typed, name = split_count(what) if what.strip()[0].isdigit() else (None, what.strip())
    figures: Keys = {}
    if weight is not None:
        figures["weight"] = plain(given(exact, weight, None, "the weight"))
    if value is not None:
        figures["value"] = value
    try:
        return Lot(count=quantity(typed, what), item=own_item(name, figures, character.rules))
    except Invalid as error:
        raise UsageError(str(error)) from None


def add(
    scene: Scene,
    character: Character,
    what: str,
    *,
    weight: str | None = None,
    value: int | None = None,
) -> Result:
    is_own = weight is not None or value is not None
    wanted = [own_lot(character, what, weight, value)] if is_own else basket(character, what)
    gain_all(character, wanted)
    scene.tell(character, "gains", items=wanted)
    tell_load(scene, character)
    return Result("added")


def drop(scene: Scene, character: Character, what: str) -> Result:
    wanted = basket(character, what)
    rounds = sum(one.loaded + one.ammo for one in lose_all(character, wanted) if one.is_gun)
    scene.tell(character, "drops", items=wanted, rounds=rounds)
    tell_load(scene, character)
    return Result("dropped")


def give(pair: Sequence[Character], cast: Sequence[Any], what: str) -> Iterator[Act]:
    """Hand over gear and coins. The dead may be looted."""
    giver, taker = pair
    listed = [(entry, re.fullmatch(r"(?i)(\d{1,15})\s*coins?", entry)) for entry in entries(what)]
    coins = sum(int(money[1]) for _, money in listed if money)
    things = ", ".join(entry for entry, money in listed if not money)
    wanted = basket(giver, things) if things else []
    if taker.dead:
        raise Refusal(f"{taker.name} is dead and can't take anything; choose another with --to")
    if coins > giver.coins:
        raise Refusal(f"{giver.name} has only {giver.coins} coins; give fewer")

    def play(scene: Scene) -> Result:
        with all_or_nothing(giver, taker):
            for carried in reversed(lose_all(giver, wanted)):
                gain(taker, carried)
        giver.coins -= coins
        taker.coins += coins
        scene.tell(giver, "gives", items=wanted, coins=coins, to=taker)
        tell_load(scene, taker)
        return Result("given")

    yield Act(giver, play, [taker])
