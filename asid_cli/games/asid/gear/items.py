"""Weapons, armor and gear as the tables list them."""

from collections.abc import Iterator
from enum import StrEnum
from fractions import Fraction
from typing import Protocol

from asid_cli.core.data import Data, Keys
from asid_cli.core.errors import Problem
from asid_cli.core.names import Names
from asid_cli.core.readers import (
    AnyRules,
    HasWords,
    dice,
    exact,
    list_of,
    name_in,
    one_of,
    signed,
    text,
    whole,
)
from asid_cli.core.records import Named, Record, field, optional
from asid_cli.dice.terms import Expression
from asid_cli.games.asid.formulas import Formula, Skill, Test, Tested

MAX_RATE_OF_FIRE = 1000


class Special(StrEnum):
    ONE_HANDED = "1-Handed"
    CLEAVE = "Cleave"
    REACH = "Reach"
    MOUNTED = "Mounted"
    BACKPACK = "Backpack"
    FLAME = "Flame"
    PLASMA = "Plasma"
    LASER = "Laser"
    STR_BONUS = "STR Bonus"
    THROWN = "Thrown"
    FREE_AMMO = "Free Ammo"
    BOTH_BARRELS = "Both Barrels"
    SINGLE_USE = "Single Use"
    OVERHEATS = "Overheats"
    EXPLOSIVE = "Explosive"
    LIGHT = "Light"
    PACK = "Pack"


class HasSkills(HasWords, Protocol):
    skills: Names[Formula]


def _skill(value: Data, rules: HasSkills) -> Test:
    return Tested(name_in(rules.skills, value))


class Item(Named):
    kind = "gear"
    name: str = ""
    own: Keys = {}
    """The figures that a character's file gives it, where no table lists it just so."""

    value: int = field(whole(), 0, always=True)
    weight: Fraction = field(exact, Fraction(0), always=True)
    special: tuple[Special, ...] = field(list_of(one_of("special", Special)), (), always=True)

    def has(self, special: Special) -> bool:
        return special in self.special

    def mention(self) -> Data:
        return self.name


class Armor(Item):
    kind = "armor"

    defense: int = field(signed)


class Weapon(Item):
    kind = "weapon"

    skill: Test = field(_skill)
    damage: Expression | None = field(dice)
    strength: int = field(whole(), 0, always=True)
    rate_of_fire: int = field(whole(1, MAX_RATE_OF_FIRE), 1, always=True)
    recoil: int = field(whole(-1000, 0), 0, always=True)
    magazine: int = field(whole(), 0, always=True)
    reload: int = field(whole(), 1)
    ammo_value: int = field(whole(), 0)
    ammo_rounds: int = field(whole(1), 0)
    shoots: str | None = optional(text)
    """What one round is called."""

    is_own_ammo = False
    ammo: "Ammo | None" = None

    def complete(self, rules: AnyRules) -> None:
        self.is_own_ammo = self.has(Special.THROWN) or self.has(Special.SINGLE_USE)
        self.ammo_rounds = self.ammo_rounds or self.magazine

    def problems(self) -> Iterator[Problem]:
        if self.is_own_ammo and self.magazine != 1:
            yield Problem(("magazine",), "a Thrown or Single Use weapon has a magazine of 1")
        if self.rate_of_fire > max(1, self.magazine):
            yield Problem(("rate_of_fire",), "it is more than the magazine holds; lower it")

    @property
    def takes_ammo(self) -> bool:
        return bool(self.magazine) and not (self.is_own_ammo or self.has(Special.FREE_AMMO))

    def make_ammo(self) -> "Ammo":
        name, *aliases = (f"{name} ammo" for name in (self.name, *self.aliases))
        return Ammo(name=name, aliases=tuple(aliases), value=self.ammo_value, weapon=self)


class NaturalWeapon(Weapon):
    """Teeth or claws (house). A character's file spells it out; no table lists it."""

    def mention(self) -> Data:
        return {"name": self.name, "damage": str(self.damage)}


class _BareHands(Weapon):
    def __reduce__(self) -> str:
        return "UNARMED"  # Rules know it by identity, in a simulation's workers too.


UNARMED: Weapon = _BareHands(
    name="Unarmed", skill=Skill.UNARMED_COMBAT, damage=None, special=(Special.ONE_HANDED,)
)


class Ammo(Item):
    """One magazine, or one bundle, for a weapon."""

    kind = "ammo"
    weapon: Weapon = UNARMED


class _NaturalWeaponForm(Record):
    name: str = field(text)
    damage: Expression = field(dice)


def natural_weapon(value: Data, rules: AnyRules) -> Weapon:
    form = _NaturalWeaponForm.read(value, rules)
    return NaturalWeapon(
        name=form.name, damage=form.damage, skill=UNARMED.skill, special=UNARMED.special
    )
