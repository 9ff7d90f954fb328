"""The stress-pool game's tables, and its characters."""

from collections.abc import Iterator, Mapping
from enum import StrEnum, auto

from asid_cli.core.character import Figure
from asid_cli.core.data import Data
from asid_cli.core.errors import Problem, Refusal
from asid_cli.core.names import Names, Spellings, words
from asid_cli.core.phrases import Verb
from asid_cli.core.readers import (
    AnyRules,
    Scores,
    flag,
    list_of,
    mapping_of,
    name_in,
    one_of,
    signed,
    table_of,
    text,
    whole,
)
from asid_cli.core.records import Named, Record, Value, field, optional, replace
from asid_cli.dice.terms import Die
from asid_cli.fight.fighter import Fighter, FightRules

PHYSICAL = "physical"
_points = whole(0, 1000)


def _pool_name(value: Data, rules: "Rules") -> str:
    return name_in(rules.pools, value)


def _severity(value: Data, rules: "Rules") -> str:
    return name_in(rules.injuries, value)


def _attribute_name(value: Data, rules: "Rules") -> str:
    return name_in(rules.attributes, value)


class Range(StrEnum):
    MELEE = auto()
    RANGED = auto()


class Pool(Record):
    offense: str = field(text)
    defense: str = field(text)


class Severity(Named):
    absorbs: int = field(whole())
    penalty: int = field(signed)
    forced_from: int = field(whole(1))
    takes_out: bool = field(flag, False)


class Skill(Named):
    pool: str = field(_pool_name)
    attack: Range | None = optional(one_of("range", Range))
    harms: str | None = optional(_pool_name)


class Rules(FightRules):
    pool_size: int = field(whole(1))
    damage_spills_over: bool = field(flag)
    ties_succeed: bool = field(flag)
    movement: int = field(whole())
    points_per_bonus: int = field(whole(1))
    skill_dice: tuple[int, ...] = field(list_of(whole(1, 1000)))
    skill_ranks: tuple[str, ...] = field(list_of(text))
    pools: Names[Pool] = field(table_of("pool", Pool.read))
    injuries: Names[Severity] = field(table_of("severity", Severity.read))
    skills: Names[Skill] = field(table_of("skill", Skill.read))

    def complete(self, rules: AnyRules) -> None:
        names = (name for pool in self.pools.values() for name in (pool.offense, pool.defense))
        self.attributes = words("attribute", names)

    def scores(self) -> Mapping[str, Spellings]:
        return {"attributes": self.attributes, "stress": self.pools, "skills": self.skills}

    def figure_named(self, key: str) -> str | None:
        return self.pools.spelling(key) or super().figure_named(key)

    def problems(self) -> Iterator[Problem]:
        if not 0 < len(self.skill_dice) == len(self.skill_ranks):
            yield Problem(("skill_dice",), "give one die for each of skill_ranks")


def skill_name(value: Data, rules: Rules) -> str:
    """The list of skills is open."""
    name = text(value, rules)
    return rules.skills.spelling(name) or name


class Injury(Value):
    OPEN = True

    severity: str = field(_severity)
    pool: str = field(_pool_name, "physical", always=True)
    description: str | None = optional(text)
    earlier_fight: bool = field(flag, False)


class Hit(Value):
    """A hit that an injury could still soak."""

    pool: str = field(_pool_name)
    damage: int = field(whole())
    stress: int = field(whole())
    """What the pool held before it."""


class Character(Fighter):
    attributes: Scores[int] = field(mapping_of(_attribute_name, _points))
    skills: Scores[int] = field(mapping_of(skill_name, _points), Scores(), always=True)
    skill_pools: Scores[str] = field(mapping_of(skill_name, _pool_name), Scores())
    """The kind of each skill that the rules do not list."""
    stress: Scores[int] = field(mapping_of(_pool_name, whole()), Scores(), always=True)
    injuries: tuple[Injury, ...] = field(list_of(Injury.read), (), always=True)
    damage_at_zero: Scores[int] = field(mapping_of(_pool_name, whole()), Scores())
    conflict_pool: str | None = optional(_pool_name, may_be_note=True)
    """The kind of the fight under way, if it is not physical."""
    last_hit: Hit | None = optional(Hit.read, may_be_note=True)

    rules: Rules

    def complete(self, rules: Rules) -> None:
        self.rules = rules
        self.attributes = self.attributes.filled(dict.fromkeys(rules.attributes, 0))
        self.stress = self.stress.filled({pool: self.full(pool) for pool in rules.pools})

    def problems(self) -> Iterator[Problem]:
        for pool, left in self.stress.items():
            if left > self.full(pool):
                yield Problem(("stress", pool), f"it holds at most {self.full(pool)}; lower it")

    @property
    def is_dead(self) -> bool:
        return False

    def keeps_out(self, injury: Injury) -> bool:
        return self.rules.injuries[injury.severity].takes_out and not injury.earlier_fight

    @property
    def out_of_fight(self) -> bool:
        return any(map(self.keeps_out, self.injuries))

    @property
    def status(self) -> str:
        return "out" if self.out_of_fight else "ok"

    @property
    def status_key(self) -> str:
        return "injuries"

    @property
    def is_standing(self) -> bool:
        return not self.out_of_fight

    @property
    def pace(self) -> int:
        return self.rules.movement

    @property
    def conflict(self) -> str:
        return self.conflict_pool or PHYSICAL

    @property
    def vigor(self) -> int:
        return self.stress[self.conflict]

    @property
    def wounds_taken(self) -> int:
        return len(self.injuries)

    def require_standing(self, doing: str) -> None:
        if self.out_of_fight:
            raise Refusal(f"{self.name} is out of this fight", Verb("stress end"), " ends it")

    def stand_down(self) -> None:
        """A critical injury keeps someone out for one fight only."""
        super().stand_down()
        self.conflict_pool = self.last_hit = None
        self.injuries = tuple(
            replace(one, earlier_fight=True) if self.keeps_out(one) else one
            for one in self.injuries
        )

    def figure(self, name: str) -> Figure:
        return self.full(name)

    def full(self, pool: str) -> int:
        return (
            self.rules.pool_size
            + self.attributes[self.rules.pools.things[pool].defense]
            + self.bonuses.get(pool, 0)
        )

    def skill_bonus(self, pool: str) -> int:
        return self.attributes[self.rules.pools[pool].offense] // self.rules.points_per_bonus

    def penalty(self, pool: str) -> int:
        table = self.rules.injuries
        return sum(
            table[injury.severity].penalty for injury in self.injuries if injury.pool == pool
        )

    def pool_of(self, skill: str) -> str | None:
        own = self.skill_pools.get(self.skill_pools.spelling(skill))
        return own or (self.rules.skills[skill].pool if skill in self.rules.skills else None)

    def die(self, skill: str) -> tuple[Die, int, str]:
        """A skill's die, the bonus from points past the last die, and the name of its rank."""
        points = self.skills.get(self.skills.spelling(skill), 0)
        rank = min(points, len(self.rules.skill_dice) - 1)
        return Die(1, self.rules.skill_dice[rank]), points - rank, self.rules.skill_ranks[rank]
