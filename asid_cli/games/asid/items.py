"""Weapons, armor and gear as the tables list them, and as a character carries them."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from asid_cli.core.errors import Invalid, Problem
from asid_cli.core.readers import (
    dice,
    exact,
    flag,
    list_of,
    name_in,
    one_of,
    signed,
    text,
    whole,
)
from asid_cli.core.records import Named, Record, Value, field
from asid_cli.dice.terms import Expression

SPECIALS = (
    *("1-Handed", "Cleave", "Reach", "Mounted", "Backpack", "Flame", "Plasma", "Laser"),
    *("STR Bonus", "Thrown", "Free Ammo", "Both Barrels", "Single Use", "Overheats", "Explosive"),
    *("Light", "Pack"),
)
UNARMED_COMBAT = "Unarmed Combat"
ARCHAIC_WEAPONS = "Archaic Weapons"
MAX_RATE_OF_FIRE = 1000


class Item(Named):
    kind = "gear"
    name = ""

    value: int = field(whole(), 0, always=True)
    weight: Fraction = field(exact, Fraction(0), always=True)
    special: tuple[str, ...] = field(list_of(one_of("special", SPECIALS)), (), always=True)

    def mention(self) -> Any:
        return self.name

    def carried(self) -> "Carried":
        """One of these, as the shop hands it over."""
        carried = Carried().but(item=self)
        carried.complete(None)
        return carried


class Armor(Item):
    kind = "armor"

    defense: int = field(signed)


class Weapon(Item):
    kind = "weapon"

    skill: str = field(name_in(lambda rules: rules.skills))
    damage: Expression | None = field(dice)
    strength: int = field(whole(), 0, always=True)
    rate_of_fire: int = field(whole(1, MAX_RATE_OF_FIRE), 1, always=True)
    recoil: int = field(whole(-1000, 0), 0, always=True)
    magazine: int = field(whole(), 0, always=True)
    reload: int = field(whole(), 1)
    ammo_value: int = field(whole(), 0)
    ammo_rounds: int = field(whole(1), 0)

    is_own_ammo = False
    ammo: "Ammo | None" = None

    def complete(self, rules: Any) -> None:
        self.is_own_ammo = "Thrown" in self.special or "Single Use" in self.special
        self.ammo_rounds = self.ammo_rounds or self.magazine

    def problems(self) -> Iterator[Problem]:
        if self.is_own_ammo and self.magazine != 1:
            yield Problem(("magazine",), "a Thrown or Single Use weapon has a magazine of 1")
        if self.rate_of_fire > max(1, self.magazine):
            yield Problem(("rate_of_fire",), "it is more than the magazine holds; lower it")

    @property
    def takes_ammo(self) -> bool:
        return bool(self.magazine) and not (self.is_own_ammo or "Free Ammo" in self.special)


class Ammo(Item):
    """One magazine, or one bundle, for a weapon."""

    kind = "ammo"
    weapon: Weapon


class NaturalWeapon(Weapon):
    """Teeth or claws (house). A character's file spells it out; no table lists it."""

    def mention(self) -> Any:
        return {"name": self.name, "damage": str(self.damage)}


class _NaturalWeaponForm(Record):
    name: str = field(text)
    damage: Expression = field(dice)


def natural_weapon(value: Any, rules: Any) -> Weapon:
    form = _NaturalWeaponForm.read(value, rules)
    return NaturalWeapon().but(**vars(UNARMED) | vars(form))


class _BareHands(Weapon):
    def __reduce__(self) -> str:
        return "UNARMED"  # Rules know it by identity, in a simulation's workers too.


UNARMED: Weapon = _BareHands().but(
    name="Unarmed", skill=UNARMED_COMBAT, damage=None, special=("1-Handed",)
)
_item_name = name_in(lambda rules: rules.items)


def item(value: Any, rules: Any) -> Item:
    try:
        found: Item = rules.items.things[_item_name(value, rules)]
    except Invalid as error:
        raise Invalid(f"{error} (to add an item, see 'asid rules house')") from None
    return found


class Carried(Value):
    """An entry of an inventory. For a thrown weapon, `loaded` and `ammo` count the weapons."""

    OPEN = True

    item: Item = field(item)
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

    def complete(self, rules: Any) -> None:
        item = self.item
        if isinstance(item, Weapon) and item.magazine and not item.takes_ammo:
            vars(self).setdefault("loaded", 1)
        elif isinstance(item, Ammo):
            vars(self).setdefault("ammo", item.weapon.ammo_rounds)

    def problems(self) -> Iterator[Problem]:
        item = self.item
        magazine = item.magazine if isinstance(item, Weapon) else 0
        if self.loaded > magazine:
            yield Problem(("loaded",), f"{item.name} holds {magazine}; put the rest under ammo")
        if self.ammo and not magazine and item.kind != "ammo":
            yield Problem(("ammo",), f"{item.name} takes no ammunition; remove this")
        if self.ammo and "Backpack" in item.special:
            yield Problem(("ammo",), "a Backpack weapon allows no spare ammunition; remove this")
        if self.count > 1 and (magazine or item.kind == "ammo"):
            mend = "list each on its own" if self.is_gun else "count the spare ones under ammo"
            yield Problem(("count",), f"{item.name} takes no count; {mend}")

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

    def write(self) -> Any:
        item, data = self.item, super().write()
        if isinstance(item, Weapon) and item.magazine:
            return {"item": item.name, "loaded": self.loaded, "ammo": self.ammo} | data
        return data if len(data) > 1 else item.name


def inventory_entry(value: Any, rules: Any) -> Carried:
    """An item's name, or a mapping. Equal entries are read once, and shared."""
    key = repr(value)
    if key not in rules.entries:
        is_name = not isinstance(value, dict)
        rules.entries[key] = item(value, rules).carried() if is_name else Carried.read(value, rules)
    carried: Carried = rules.entries[key]
    return carried
