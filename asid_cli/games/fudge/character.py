"""The Fudge game's tables, and its characters."""

import re
from collections.abc import Iterator, Mapping

from asid_cli.core.character import Figure
from asid_cli.core.data import Data
from asid_cli.core.errors import Problem
from asid_cli.core.health import Mortal
from asid_cli.core.names import Names, fold
from asid_cli.core.readers import (
    AnyRules,
    Scores,
    dice,
    every_score,
    flag,
    mapping_of,
    signed,
    table_of,
    text,
    whole,
)
from asid_cli.core.records import Named, Value, field, optional
from asid_cli.dice.terms import Expression
from asid_cli.fight.fighter import Fighter, FightRules

_score = whole(0, 1000)
_NO_WEAPON = ("", "none", "unarmed", "fists", "barehands")


def _score_key(value: Data, rules: AnyRules) -> str:
    return str(_score(value))


class Attribute(Named):
    unlimited: bool = field(flag, False)


class Rules(FightRules):
    creation_dice: Expression = field(dice)
    check_dice: Expression = field(dice)
    default_difficulty: int = field(signed)
    highest_score: int = field(whole(1))
    movement: int = field(whole())
    unarmed_damage: Expression = field(dice)
    ties_hit: bool = field(flag)
    fate_luck_drain: int = field(whole())
    fate_hit_points: int = field(whole(1))
    attributes: Names[Attribute] = field(table_of("attribute", Attribute.read))
    modifiers: Scores[int] = field(mapping_of(_score_key, signed))
    ladder: Names[int] = field(table_of("difficulty", signed))

    def complete(self, rules: AnyRules) -> None:
        self._bands = sorted((int(score), modifier) for score, modifier in self.modifiers.items())

    def scores(self) -> Mapping[str, Names[Attribute]]:
        return {"attributes": self.attributes}

    def modifier(self, score: int) -> int:
        for lowest, modifier in reversed(self._bands):
            if score >= lowest:
                return modifier
        return self._bands[0][1]

    def rung(self, total: int) -> str:
        """The word for a result. Past the ladder's ends it is the last rung, plus or minus."""
        name, value = min(self.ladder.items(), key=lambda rung: abs(rung[1] - total))
        return name if value == total else f"{name}{total - value:+}"


class Weapon(Value):
    """The game lists no weapons, so a sheet gives its own (house)."""

    OPEN = True

    name: str = field(text, "weapon")
    damage: Expression = field(dice)
    ranged: bool = field(flag, False)


def _weapon(value: Data, rules: Rules) -> Weapon:
    """A mapping, `1d8`, or `Sword (1d8)`."""
    match = (
        re.fullmatch(r"(.*?)[\s(,:]*(\d*d\d+[\d\s+-]*)\)?", value)
        if isinstance(value, str)
        else None
    )
    return Weapon.read({"name": match[1] or None, "damage": match[2]} if match else value, rules)


def _attributes(value: Data, rules: Rules) -> Scores[int]:
    return every_score(rules.attributes, _score, value)


class Character(Mortal, Fighter):
    COUNTS = {**Mortal.COUNTS, "luck_pool": "max_luck_pool"}

    attributes: Scores[int] = field(_attributes)
    armor: int = field(signed, 0)
    weapon: Weapon | None = optional(_weapon, may_be_note=True)
    luck_pool: int = field(whole(), 0, always=True)
    fate_points: int = field(whole(), 0, always=True)

    rules: Rules

    def complete(self, rules: Rules) -> None:
        self.rules, luck = rules, max(0, rules.modifier(self.attributes["luck"]))
        vars(self).setdefault("hit_points", self.max_hit_points)
        vars(self).setdefault("luck_pool", self.full_luck_pool)
        vars(self).setdefault("fate_points", luck)

    @property
    def weapon_without_dice(self) -> str | None:
        """As in `weapon: Sword`, which is kept as a note, and can't be fought with."""
        named = (str(value) for key, value in self.extra.items() if fold(key) == "weapon")
        return next((name for name in named if fold(name) not in _NO_WEAPON), None)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        most = self.rules.highest_score
        for name, score in self.attributes.items():
            if score > most and not self.rules.attributes[name].unlimited:
                yield Problem(("attributes", name), f"{score} is too high; it stops at {most}")
        if self.luck_pool > self.full_luck_pool:
            yield Problem(
                ("luck_pool",), f"this Luck gives at most {self.full_luck_pool}; lower it"
            )

    def modifier(self, attribute: str) -> int:
        return self.rules.modifier(self.attributes[attribute])

    @property
    def max_hit_points(self) -> int:
        return self.attributes["constitution"] + self.bonus("max_hit_points")

    @property
    def pace(self) -> int:
        return self.rules.movement

    @property
    def full_luck_pool(self) -> int:
        return max(0, self.modifier("luck") + self.bonus("max_luck_pool"))

    @property
    def armor_class(self) -> int:
        return self.modifier("dexterity") + self.armor + self.bonus("armor_class")

    def figure(self, name: str) -> Figure:
        figures = {"armor_class": self.armor_class, "max_luck_pool": self.full_luck_pool}
        return figures.get(name, self.max_hit_points)
