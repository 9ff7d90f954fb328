"""Gaining, losing and handing over gear."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.lists import counted, entries
from asid_cli.core.scene import Act, Result, Scene
from asid_cli.games.asid.character import Character
from asid_cli.games.asid.items import Ammo, Carried, Item, Weapon
from asid_cli.games.asid.rules import Rules
from asid_cli.games.asid.weapons import filled, put, require_free_back, slot_of

MAX_ENTRIES = 1000
Basket = list[tuple[int, Item]]


def basket(rules: Rules, what: str) -> Basket:
    """A typed list of items."""
    free = {f"{w.name} ammo": w for w in rules.weapons.values() if "Free Ammo" in w.special}
    try:
        return [(count, rules.items[name]) for count, name in counted(what, rules.items)]
    except UsageError:
        for name in free:
            if name.casefold() in what.casefold():
                raise UsageError(f"{name} is free and never runs out; leave it off") from None
        raise


def _ammo_last(wanted: Basket) -> Basket:
    return sorted(wanted, key=lambda entry: entry[1].kind == "ammo")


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


def new(count: int, item: Item) -> list[Carried]:
    """So many of an item as inventory entries. Each gun is its own, with its own rounds."""
    one = item.carried()
    if isinstance(item, Ammo):
        return [one.but(ammo=count * item.weapon.ammo_rounds)]
    if isinstance(item, Weapon) and item.is_own_ammo:
        return [one.but(ammo=count - 1)]
    return [one] * min(count, MAX_ENTRIES + 1) if one.is_gun else [one.but(count=count)]


def gain(character: Character, carried: Carried) -> None:
    """Put an entry with its like, and rounds into their weapon."""
    item = carried.item
    if "Backpack" in item.special or "Pack" in item.special:
        require_free_back(character, item)
    if isinstance(item, Ammo) and slot_of(character, item.weapon) is not None:
        _load(character, item.weapon, carried.ammo)
        return
    slot = None if carried.is_gun or carried.extra else slot_of(character, item)
    held = None if slot is None else character.inventory[slot]
    if slot is None or held is None or held.extra:
        if len(character.inventory) >= MAX_ENTRIES:
            raise Refusal(f"an inventory holds at most {MAX_ENTRIES:,} entries; ask for fewer")
        character.inventory += (carried,)
        if isinstance(item, Weapon) and item.ammo and "Backpack" not in item.special:
            _load_loose(character, item, item.ammo)
    elif isinstance(item, Weapon) and item.is_own_ammo:
        put(character, slot, filled(held.but(ammo=held.ammo + carried.quantity), item))
    elif isinstance(item, Ammo):
        put(character, slot, held.but(ammo=held.ammo + carried.ammo))
    else:
        put(character, slot, held.but(count=held.count + carried.count))


def _load_loose(character: Character, weapon: Weapon, ammo: Ammo) -> None:
    if (slot := slot_of(character, ammo)) is not None:
        rounds = character.inventory[slot].ammo
        put(character, slot, None)
        _load(character, weapon, rounds)


def _load(character: Character, weapon: Weapon, rounds: int) -> None:
    """Fill each such weapon, and leave the rest as spares with the first."""
    slots = [slot for slot, one in enumerate(character.inventory) if one.item is weapon]
    if "Backpack" in weapon.special:
        tank = character.inventory[slots[0]]
        if rounds > weapon.magazine or tank.loaded == weapon.magazine:
            raise Refusal(f"{weapon.name} is a Backpack weapon: one full load, and no spares")
        rounds = min(rounds, weapon.magazine - tank.loaded)
    for slot in slots:
        held = character.inventory[slot]
        taken = min(rounds, weapon.magazine - held.loaded)
        put(character, slot, held.but(loaded=held.loaded + taken, reloading=0))
        rounds -= taken
    first = character.inventory[slots[0]]
    put(character, slots[0], first.but(ammo=first.ammo + rounds))


def lose(character: Character, count: int, item: Item) -> list[Carried]:
    """Take so many of an item away, and give back what was taken."""
    if isinstance(item, Ammo):
        holders: tuple[Item, ...] = (item, item.weapon)
        wanted, unit = count * item.weapon.ammo_rounds, " rounds of"
    else:
        holders, wanted, unit = (item,), count, ""
    stock = [
        (slot, one.loaded + one.ammo if isinstance(item, Ammo) else one.quantity)
        for slot, one in enumerate(character.inventory)
        if one.item in holders
    ]
    have = sum(amount for _, amount in stock)
    if have < wanted:
        raise Refusal(
            f"{character.name} has {have or 'no'}{unit} {item.name}, and that takes {wanted};"
            " 'asid show' lists what is carried"
        )
    taken = []
    for slot, amount in reversed(stock):
        if amount := min(amount, wanted):
            taken.append(_split_off(character, slot, amount, item))
            wanted -= amount
    return taken


def _split_off(character: Character, slot: int, amount: int, item: Item) -> Carried:
    held = character.inventory[slot]
    if held.item is item and amount == (held.ammo if isinstance(item, Ammo) else held.quantity):
        out_there = held.but(loaded=0, ammo=0) if held.to_recover and not held.is_gun else None
        put(character, slot, out_there)
        return held.but(set_up=False, to_recover=0)
    if isinstance(item, Ammo) or (isinstance(item, Weapon) and item.is_own_ammo):
        spare = min(held.ammo, amount)
        put(character, slot, held.but(ammo=held.ammo - spare, loaded=held.loaded - amount + spare))
        return item.carried().but(ammo=amount if isinstance(item, Ammo) else amount - 1)
    put(character, slot, held.but(count=held.count - amount))
    return held.but(count=amount)


def gain_all(character: Character, wanted: Basket) -> None:
    with all_or_nothing(character):
        for count, item in _ammo_last(wanted):  # So that it finds its weapon.
            tank = isinstance(item, Ammo) and "Backpack" in item.weapon.special
            if isinstance(item, Ammo) and tank and slot_of(character, item.weapon) is None:
                raise Refusal(f"{item.name} can only be carried in its weapon; get that first")
            for carried in new(count, item):
                gain(character, carried)


def lose_all(character: Character, wanted: Basket) -> list[Carried]:
    """Ammunition goes first, while it is still in its weapon."""
    with all_or_nothing(character):
        return [
            one for count, item in _ammo_last(wanted)[::-1] for one in lose(character, count, item)
        ]


def tell_load(scene: Scene, character: Character) -> None:
    if scene.listening:
        load, limit = character.load, character.stats["carrying_limit"]
        scene.tell(character, "load", pounds=load, limit=limit, over=load > limit)


def add(scene: Scene, character: Character, what: str) -> Result:
    wanted = basket(character.rules, what)
    gain_all(character, wanted)
    scene.tell(character, "gains", items=wanted)
    tell_load(scene, character)
    return Result("added")


def drop(scene: Scene, character: Character, what: str) -> Result:
    wanted = basket(character.rules, what)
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
    wanted = basket(giver.rules, things) if things else []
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
