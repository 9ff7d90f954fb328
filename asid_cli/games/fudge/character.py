"""The Fudge game's tables, and its characters."""

from collections.abc import Iterator

from asid_cli.core.errors import Problem
from asid_cli.core.health import Mortal
from asid_cli.core.names import Names
from asid_cli.core.readers import Scores, dice, flag, mapping_of, name_in, signed, table_of, whole
from asid_cli.core.records import Named, Record, field
from asid_cli.dice.terms import Expression

_score = whole(0, 1000)


class Attribute(Named):
    unlimited: bool = field(flag, False)


class Rules(Record):
    creation_dice: Expression = field(dice)
    check_dice: Expression = field(dice)
    default_difficulty: int = field(signed)
    highest_score: int = field(whole(1))
    ties_hit: bool = field(flag)
    fate_luck_drain: int = field(whole())
    fate_hit_points: int = field(whole(1))
    attributes: Names[Attribute] = field(table_of("attribute", Attribute.read))
    modifiers: Scores[int] = field(mapping_of(lambda key, rules: str(_score(key, rules)), signed))
    ladder: Names[int] = field(table_of("difficulty", signed))

    def complete(self, rules: None) -> None:
        self._bands = sorted((int(score), modifier) for score, modifier in self.modifiers.items())

    def modifier(self, score: int) -> int:
        for lowest, modifier in reversed(self._bands):
            if score >= lowest:
                return modifier
        return self._bands[0][1]

    def rung(self, total: int) -> str:
        """The word for a result. Past the ladder's ends it is the last rung, plus or minus."""
        name, value = min(self.ladder.items(), key=lambda rung: abs(rung[1] - total))
        return name if value == total else f"{name}{total - value:+}"


class Character(Mortal):
    attributes: Scores[int] = field(
        mapping_of(name_in(lambda rules: rules.attributes), _score, lambda rules: rules.attributes)
    )
    armor: int = field(signed, 0)
    luck_pool: int = field(whole(), 0, always=True)
    fate_points: int = field(whole(), 0, always=True)

    rules: Rules

    def complete(self, rules: Rules) -> None:
        self.rules, luck = rules, max(0, rules.modifier(self.attributes["luck"]))
        vars(self).setdefault("hit_points", self.max_hit_points)
        vars(self).setdefault("luck_pool", luck)
        vars(self).setdefault("fate_points", luck)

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
        return self.attributes["constitution"]

    @property
    def full_luck_pool(self) -> int:
        return max(0, self.modifier("luck"))

    @property
    def armor_class(self) -> int:
        return self.modifier("dexterity") + self.armor
