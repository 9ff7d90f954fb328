"""How a skill or a derived stat follows from attributes, and those that rules name."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NewType, Protocol, TypeAlias

from asid_cli.core.data import Data
from asid_cli.core.names import Names
from asid_cli.core.readers import HasWords, list_of, name_in, one_of, signed, whole
from asid_cli.core.records import Named, field


class Attribute(StrEnum):
    STR = "STR"
    AGI = "AGI"
    CON = "CON"
    PER = "PER"
    WIL = "WIL"
    CHA = "CHA"


class Skill(StrEnum):
    UNARMED_COMBAT = "Unarmed Combat"
    MELEE_COMBAT = "Melee Combat"
    ARCHAIC_WEAPONS = "Archaic Weapons"
    FIRST_AID = "First Aid"
    MAINTENANCE = "Maintenance"
    TECH_LORE = "Tech Lore"
    STEALTH = "Stealth"
    TACTICS = "Tactics"
    ANIMAL_HANDLING = "Animal Handling"
    DIPLOMACY = "Diplomacy"
    BARTERING = "Bartering"
    BEAST_LORE = "Beast Lore"


Tested = NewType("Tested", str)
"""Any skill or attribute of the tables in force, in its proper spelling."""
Test: TypeAlias = Attribute | Skill | Tested


class Rounding(StrEnum):
    DOWN = "down"
    UP = "up"
    NEVER = "never"


class HasAttributes(HasWords, Protocol):
    attributes: Names[Named]


def attribute_name(value: Data, rules: HasAttributes) -> str:
    return name_in(rules.attributes, value)


class Formula(Named):
    of: tuple[str, ...] = field(list_of(attribute_name), ())
    times: int = field(whole(1, 1000), 1)
    over: int = field(whole(1, 1000), 1)
    plus: int = field(signed, 0)
    round: Rounding = field(one_of("rounding", Rounding), Rounding.DOWN)

    def value(self, attributes: Mapping[str, int]) -> int:
        total = 0
        for name in self.of:
            total += attributes[name]
        return self.scale(total)

    def scale(self, total: int) -> int:
        if self.round is Rounding.UP:
            return -(-total * self.times // self.over) + self.plus
        return total * self.times // self.over + self.plus

    def ratio(self, attributes: Mapping[str, int]) -> tuple[int, int]:
        """The value as a fraction, which is whole unless the formula is never rounded."""
        if self.round is not Rounding.NEVER:
            return self.value(attributes), 1
        total = sum(map(attributes.__getitem__, self.of))
        return total * self.times + self.plus * self.over, self.over

    def __str__(self) -> str:
        terms = " + ".join(self.of) or "score"
        if len(self.of) > 1 and (self.times, self.over) != (1, 1):
            terms = f"({terms})"
        if self.times != 1:
            terms += f" x {self.times}"
        if self.over != 1:
            terms += f" / {self.over}"
        if self.plus:
            terms += f" {'+' if self.plus > 0 else '-'} {abs(self.plus)}"
        if self.over != 1 and self.round is not Rounding.NEVER:
            terms += f", rounded {self.round}"
        return terms
