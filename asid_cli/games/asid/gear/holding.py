"""Gaining, losing and handing over gear."""

import re
from collections.abc import Iterator

from asid_cli.core.actions import Act, Action, Chooses, Each, Roles
from asid_cli.core.data import Keys
from asid_cli.core.errors import Invalid, Refusal, UsageError
from asid_cli.core.lists import entries, quantity, split_count
from asid_cli.core.names import Names, fold, singular, unknown
from asid_cli.core.phrases import Option, Verb
from asid_cli.core.readers import exact
from asid_cli.core.records import given, plain, replace
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.games.asid.gear import events
from asid_cli.games.asid.gear.carried import MAX_ENTRIES, Carried, Lot, own_item
from asid_cli.games.asid.gear.items import Ammo, Item, Special, Weapon
from asid_cli.games.asid.gear.weapons import filled, put, require_free_back, slot_of
from asid_cli.games.asid.sheet.character import Character

Basket = list[Lot]


def basket(character: Character, what: str, trader: Character | None = None) -> Basket:
    """A typed list of items, as this character would mean it, among the trader's wares if any."""
    items = (trader or character).items
    return [_lot(character, entry, items) for entry in entries(what)]


def _lot(character: Character, entry: str, items: Names[Item]) -> Lot:
    rules = character.rules
    typed, name = (None, entry) if entry in items else split_count(entry)  # As in .22 Rifle.
    count = quantity(typed, entry)
    listed = singular(name, items)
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


def new(lot: Lot) -> list[Carried]:
    """So many of an item as inventory entries. Each gun is its own, with its own rounds."""
    count, item = lot.count, lot.item
    one = Carried.new(item)
    if isinstance(item, Ammo):
        return [replace(one, ammo=lot.rounds)]
    if isinstance(item, Weapon) and item.is_own_ammo:
        return [replace(one, ammo=count - 1)]
    if one.is_gun:
        return [one] * min(count, MAX_ENTRIES + 1)  # One too many is enough for `stow` to refuse.
    return [replace(one, count=count)]


def gain(character: Character, carried: Carried) -> None:
    """Take an entry up for use: on the back if it goes there, and rounds into their weapon."""
    item = carried.item
    if item.has(Special.BACKPACK) or item.has(Special.PACK):
        require_free_back(character, item)
    if isinstance(item, Ammo) and _guns_for(character, item):
        _load(character, item, carried.ammo)
        return
    if isinstance(item, Ammo) and not goes_loose(character, item):
        raise Refusal(f"{item.name} can only be carried in its weapon", "get that first")
    stow(character, carried)
    if isinstance(item, Weapon) and item.ammo and not item.has(Special.BACKPACK):
        _load_loose(character, item.ammo)


def goes_loose(character: Character, ammo: Ammo) -> bool:
    """Not a Backpack weapon's load, nor the rounds of a gun that no table lists."""
    return ammo.name in character.rules.items and not ammo.weapon.has(Special.BACKPACK)


def stow(character: Character, carried: Carried) -> None:
    """Put an entry with its like, as on a trader's shelf."""
    item = carried.item
    slot = None if carried.is_gun or carried.extra else slot_of(character, item)
    held = None if slot is None else character.inventory[slot]
    if slot is None or held is None or held.extra:
        if len(character.inventory) >= MAX_ENTRIES:
            raise Refusal(f"an inventory holds at most {MAX_ENTRIES:,} entries", "ask for fewer")
        character.inventory += (carried,)
    elif isinstance(item, Weapon) and item.is_own_ammo:
        more = replace(held, ammo=held.ammo + carried.quantity)
        waits = character.in_fight and not item.has(Special.SINGLE_USE)
        put(character, slot, more if waits else filled(more, item))
    elif isinstance(item, Ammo):
        put(character, slot, replace(held, ammo=held.ammo + carried.ammo))
    else:
        put(character, slot, replace(held, count=held.count + carried.count))


def _room_for(character: Character, ammo: Ammo) -> int:
    guns = _guns_for(character, ammo)
    return sum(gun.magazine - character.inventory[slot].loaded for slot, gun in guns)


def _load_loose(character: Character, ammo: Ammo) -> None:
    if (slot := slot_of(character, ammo)) is not None:
        rounds = character.inventory[slot].ammo
        put(character, slot, None)
        _load(character, ammo, rounds)


def _load(character: Character, ammo: Ammo, rounds: int) -> None:
    """Fill each such weapon, and leave the rest as spares with the first."""
    guns = _guns_for(character, ammo)
    first_slot, weapon = guns[0]
    if weapon.has(Special.BACKPACK) and rounds > _room_for(character, ammo):
        raise Refusal(f"{weapon.name} is a Backpack weapon: one full load, and no spares")
    # In a fight, loading takes a Reload. A Backpack weapon has nowhere else to put them.
    if not character.in_fight or weapon.has(Special.BACKPACK):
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
            f"{character.name} has {have or 'no'}{unit} {item.name}, and that takes {wanted}",
            Verb("show"),
            " lists what is carried",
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


def lose_entry(character: Character, slot: int) -> Carried | None:
    """Take all that an entry holds. Thrown weapons that are still out there stay its owner's."""
    held = character.inventory[slot]
    amount = held.ammo if isinstance(held.item, Ammo) else held.quantity
    return _split_off(character, slot, amount, held.item) if amount else None


def gain_all(character: Character, wanted: Basket) -> None:
    for lot in _ammo_last(wanted):  # So that it finds its weapon.
        item = lot.item
        if isinstance(item, Ammo) and item.weapon.has(Special.BACKPACK) and lot.count == 1:
            room = _room_for(character, item)  # A new load tops up a tank that is partly full.
            lot = replace(lot, rounds=min(lot.rounds, room) or lot.rounds)
        for carried in new(lot):
            gain(character, carried)


def lose_all(character: Character, wanted: Basket) -> list[Carried]:
    """Ammunition goes first, while it is still in its weapon."""
    return [one for lot in _ammo_last(wanted)[::-1] for one in lose(character, lot)]


def lot_of(carried: Carried) -> Lot:
    rounds = carried.ammo if isinstance(carried.item, Ammo) else 0
    return Lot(count=carried.quantity, item=carried.item, rounds=rounds)


def tell_load(scene: Scene, character: Character) -> None:
    if scene.listening:
        load, limit = character.load, character.stats.carrying_limit
        scene.tell(events.Load(character, load, limit, load > limit))


def own_lot(character: Character, what: str, weight: str | float | None, value: int | None) -> Lot:
    """An item with figures of its own."""
    if len(entries(what)) > 1:
        raise UsageError("figures describe one item; add each such item by itself")
    typed, name = split_count(what) if what.strip()[0].isdigit() else (None, what.strip())
    figures: Keys = {}
    if weight is not None:
        figures["weight"] = plain(given(exact, weight, None, Option("weight")))
    if value is not None:
        figures["value"] = value
    try:
        return Lot(count=quantity(typed, what), item=own_item(name, figures, character.rules))
    except Invalid as error:
        raise UsageError(str(error)) from None


class Add(Each[Character]):
    """Gain a list of things for nothing. A `weight` or a `value` makes one an item of your own."""

    verb = "gear add"

    what: str
    weight: str | float | None = None
    value: int | None = None

    def play(self, scene: Scene, character: Character) -> Result:
        if self.weight is None and self.value is None:
            wanted = basket(character, self.what)
        else:
            wanted = [own_lot(character, self.what, self.weight, self.value)]
        gain_all(character, wanted)
        scene.tell(events.Gains(character, wanted))
        tell_load(scene, character)
        return Result(Outcome.ADDED)


class Drop(Each[Character]):
    verb = "gear drop"
    for_the_dead = True

    what: str

    def play(self, scene: Scene, character: Character) -> Result:
        wanted = basket(character, self.what)
        rounds = sum(one.loaded + one.ammo for one in lose_all(character, wanted) if one.is_gun)
        scene.tell(events.Drops(character, wanted, rounds))
        tell_load(scene, character)
        return Result(Outcome.DROPPED)


class Give(Action[Character]):
    """Hand over gear and coins. Things may be taken from the dead and the fallen."""

    verb = "gear give"
    chooses = Chooses.FRIENDS

    what: str

    def check(self, actor: Character) -> None:
        if actor.is_standing:
            actor.require_free("hand things over")

    def acts(self, roles: Roles[Character]) -> Iterator[Act]:
        giver, taker = roles.chosen
        self.check(giver)
        listed = [
            (one, re.fullmatch(r"(?i)(\d{1,15})\s*coins?", one)) for one in entries(self.what)
        ]
        coins = sum(int(money[1]) for _, money in listed if money)
        things = ", ".join(entry for entry, money in listed if not money)
        wanted = basket(giver, things) if things else []
        if taker.dead:
            reason = f"{taker.name} is dead and can't take anything"
            raise Refusal(reason, "choose another with ", Option("target"))
        if coins > giver.coins:
            raise Refusal(f"{giver.name} has only {giver.coins} coins", "give fewer")

        def play(scene: Scene) -> Result:
            for carried in reversed(lose_all(giver, wanted)):
                gain(taker, carried)
            giver.coins -= coins
            taker.coins += coins
            told = events.Gives if giver.is_standing and giver.in_party else events.Yields
            scene.tell(told(giver, wanted, coins, taker))
            tell_load(scene, taker)
            return Result(Outcome.GIVEN)

        yield Act(giver, play, [taker])
