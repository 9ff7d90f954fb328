"""A character of Ashes of Asgard."""

from collections.abc import Iterator
from fractions import Fraction

from asid_cli.core.errors import Problem, Refusal, UsageError
from asid_cli.core.health import Mortal
from asid_cli.core.names import fold, unknown, words
from asid_cli.core.readers import (
    Scores,
    dice,
    exact,
    flag,
    list_of,
    mapping_of,
    name_in,
    one_of,
    signed,
    text,
    whole,
)
from asid_cli.core.records import Value, field, optional
from asid_cli.dice.terms import Expression
from asid_cli.games.aoa.rules import Rules

ARMS = ("right arm", "left arm")
LEGS = ("right leg", "left leg")
LIMBS = words("limb", [*ARMS, *LEGS], {"arm": "right arm", "leg": "right leg"})
PARTS = words("body part", ["head", *LIMBS], {"arm": "right arm", "leg": "right leg"})
KINDS = words("kind of weapon", ["blade", "blunt", "arrow"], {"bladed": "blade"})
AXES = ("good", "law")
BONUSES = ("melee", "ranged", "item", "skill")

_ARMS = words("arm", ARMS, {"right": ARMS[0], "left": ARMS[1]})
_score = whole(0, 100_000)
_limb = name_in(lambda rules: LIMBS)
_country = name_in(lambda rules: rules.countries)


class Weapon(Value):
    OPEN = True

    name: str = field(text, "weapon")
    damage: Expression = field(dice)
    kind: str = field(name_in(lambda rules: KINDS), "blade", always=True)
    skill: str | None = optional(text)
    arm: str = field(name_in(lambda rules: _ARMS), ARMS[0])


class Poison(Value):
    OPEN = True

    name: str = field(text, "poison", always=True)
    damage: int = field(whole(1))
    every: Fraction = field(exact)
    """Minutes between doses."""
    elapsed: Fraction = field(exact, Fraction(0))

    def problems(self) -> Iterator[Problem]:
        if not self.every:
            yield Problem(("every",), "write a number of minutes above 0")


class Character(Mortal):
    BASIS = ("attributes", "max_stamina", "stamina", "max_mana", "mana")

    attributes: Scores[int] = field(
        mapping_of(name_in(lambda rules: rules.attributes), _score, lambda rules: rules.attributes)
    )
    charisma: int = field(whole(0, 100), 0, always=True)
    skills: Scores[int] = field(mapping_of(text, _score), Scores(), always=True)
    karma: Scores[int] = field(mapping_of(one_of("axis", AXES), signed), Scores(), always=True)
    fame: int = field(whole(), 0, always=True)
    npc: bool = field(flag, False)
    speed: int = field(_score, 0, always=True)
    defence: int = field(_score, 0, always=True)
    ac: int = field(_score, 0, always=True)
    max_stamina: int = field(_score, 0, always=True)
    stamina: Fraction = field(exact, Fraction(0), always=True)
    max_mana: int = field(_score, 0, always=True)
    mana: int = field(_score, 0, always=True)
    damage_bonuses: Scores[int] = field(mapping_of(one_of("bonus", BONUSES), signed), Scores())
    weapon: Weapon | None = optional(Weapon.read)
    inventory: tuple[str, ...] = field(list_of(text), ())
    purses: Scores[Scores[int]] = field(
        mapping_of(_country, mapping_of(name_in(lambda rules: rules.coins), whole())), Scores()
    )
    opinions: Scores[int] = field(mapping_of(text, signed), Scores())

    stance: str | None = optional(one_of("stance", ["cast", "defend", "brutal"]))
    weapon_dropped: bool = field(flag, False)
    exhausted_minutes: Fraction = field(exact, Fraction(0))
    poisons: tuple[Poison, ...] = field(list_of(Poison.read), ())
    burns: Scores[int] = field(mapping_of(name_in(lambda rules: PARTS), whole(1, 100)), Scores())
    head_blows: int = field(whole(0, 1000), 0)
    bruises: Scores[int] = field(mapping_of(_limb, whole(0, 1000)), Scores())
    """Blunt blows to each limb."""
    useless_limbs: tuple[str, ...] = field(list_of(_limb), ())

    rules: Rules

    def complete(self, rules: Rules) -> None:
        self.rules, given = rules, vars(self)
        for name, pool in (("max_stamina", "stamina"), ("max_mana", "mana")):
            given.setdefault(name, max(rules.defaults[name], -(-given.get(pool, 0) // 1)))
        for name, default in rules.defaults.items():
            given.setdefault(name, default)
        given.setdefault("hit_points", self.max_hit_points)
        given.setdefault("stamina", Fraction(self.max_stamina))
        given.setdefault("mana", self.max_mana)
        self.karma = self.karma.filled(dict.fromkeys(AXES, 0))

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        for pool, most in (("stamina", self.max_stamina), ("mana", self.max_mana)):
            if getattr(self, pool) > most:
                yield Problem((pool,), f"it is above max_{pool}, {most}; change one of them")
        for part, percent in self.burns.items():
            if percent > self.rules.worst_burn:
                yield Problem(("burns", part), f"the worst is {self.rules.worst_burn}; lower it")

    @property
    def max_hit_points(self) -> int:
        return self.attributes["health"]

    @property
    def worth(self) -> int:
        return (
            sum(self.attributes.values()) + sum(self.skills.values())
        ) // self.rules.worth_divisor

    def skill(self, typed: str) -> str:
        """The sheet's spelling of a skill that the character may use."""
        require_open_skill(self, typed)
        name = self.skills.spelling(typed)
        if name not in self.skills:
            known = unknown("skill or attribute", typed, [*self.skills, *self.attributes])
            raise UsageError(f"{self.name}: {known}")
        return name


def require_open_skill(character: Character, skill: str) -> None:
    if fold(skill) in character.rules.forbidden_skills and not character.npc:
        raise Refusal(f"{skill} is closed to player characters; an alchemist has 'npc: true'")
