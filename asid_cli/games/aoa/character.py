"""A character of Ashes of Asgard."""

from collections.abc import Iterator
from enum import StrEnum, auto
from fractions import Fraction

from asid_cli.core.character import Figure
from asid_cli.core.data import Data
from asid_cli.core.errors import Invalid, Problem, Refusal, UsageError
from asid_cli.core.health import Mortal
from asid_cli.core.names import fold, unknown, words
from asid_cli.core.readers import (
    Scores,
    dice,
    entry_of,
    every_score,
    exact,
    flag,
    list_of,
    mapping_of,
    name_in,
    one_of,
    plain_number,
    signed,
    text,
    whole,
)
from asid_cli.core.records import Value, field, optional
from asid_cli.dice.terms import Expression
from asid_cli.fight.fighter import Fighter
from asid_cli.games.aoa.rules import Rules

ARMS = ("right arm", "left arm")
LEGS = ("right leg", "left leg")
LIMBS = words("limb", [*ARMS, *LEGS], {"arm": "right arm", "leg": "right leg"})
PARTS = words("body part", ["head", *LIMBS], {"arm": "right arm", "leg": "right leg"})


class Kind(StrEnum):
    BLADE = auto()
    BLUNT = auto()
    ARROW = auto()


class Stance(StrEnum):
    CAST = auto()
    DEFEND = auto()
    BRUTAL = auto()
    ADVANCE = auto()
    RETREAT = auto()


KINDS = words("kind of weapon", Kind, {"bladed": "blade"})
HEAD = "head"
AXES = ("good", "law")
BONUSES = ("melee", "ranged", "item", "skill")

ALIGNMENTS = {"law": ("chaotic", "neutral", "lawful"), "good": ("evil", "neutral", "good")}
_ARMS = words("arm", ARMS, {"right": ARMS[0], "left": ARMS[1]})
_score = whole(0, 100_000)
_limb = entry_of(LIMBS)


def _country(value: Data, rules: "Rules") -> str:
    return name_in(rules.countries, value)


def _coin(value: Data, rules: "Rules") -> str:
    return name_in(rules.coins, value)


class Weapon(Value):
    OPEN = True

    name: str = field(text, "weapon")
    damage: Expression = field(dice)
    kind: Kind = field(entry_of(KINDS), Kind.BLADE, always=True)
    skill: str | None = optional(text)
    arm: str = field(entry_of(_ARMS), ARMS[0])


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


def _attributes(value: Data, rules: Rules) -> Scores[int]:
    return every_score(rules.attributes, _score, value)


def _stamina(value: Data, rules: Rules) -> Fraction:
    """A save may write a fraction, but never one like 20/50, which means 20 out of 50."""
    stamina = exact(value)
    left, slash, most = str(value).strip().partition("/")
    if slash and stamina <= 1 and plain_number(stamina) != value:
        raise Invalid(f"write 'stamina: {left}' and 'max_stamina: {most}', or a decimal")
    return stamina


class Character(Mortal, Fighter):
    BASIS = (*Mortal.BASIS, "max_stamina", "stamina", "max_mana", "mana")
    COUNTS = {**Mortal.COUNTS, "mana": None}

    attributes: Scores[int] = field(_attributes)
    charisma: int = field(whole(0, 100), 0, always=True)
    skills: Scores[int] = field(mapping_of(text, _score), Scores(), always=True)
    karma: Scores[int] = field(
        mapping_of(entry_of(words("axis", AXES)), signed), Scores(), always=True
    )
    fame: int = field(whole(), 0, always=True)
    npc: bool = field(flag, False)
    speed: int = field(_score, 0, always=True)
    defence: int = field(_score, 0, always=True)
    ac: int = field(_score, 0, always=True)
    max_stamina: int = field(_score, 0, always=True)
    stamina: Fraction = field(_stamina, Fraction(0), always=True)
    max_mana: int = field(_score, 0, always=True)
    mana: int = field(_score, 0, always=True)
    damage_bonuses: Scores[int] = field(
        mapping_of(entry_of(words("bonus", BONUSES)), signed), Scores()
    )
    weapon: Weapon | None = optional(Weapon.read)
    inventory: tuple[str, ...] = field(list_of(text), ())
    purses: Scores[Scores[int]] = field(mapping_of(_country, mapping_of(_coin, whole())), Scores())
    opinions: Scores[int] = field(mapping_of(text, signed), Scores())

    stance: Stance | None = optional(one_of("stance", Stance))
    weapon_dropped: bool = field(flag, False)
    exhausted_minutes: Fraction = field(exact, Fraction(0))
    poisons: tuple[Poison, ...] = field(list_of(Poison.read), ())
    burns: Scores[int] = field(mapping_of(entry_of(PARTS), whole(1, 100)), Scores())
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
        return self.attributes["health"] + self.bonus("max_hit_points")

    @property
    def pace(self) -> int:
        lame = not set(LEGS).isdisjoint(self.useless_limbs)
        return 0 if lame else self.speed * self.rules.feet_per_speed

    def stand_down(self) -> None:
        super().stand_down()
        self.stance = None

    @property
    def alignment(self) -> str:
        karma = self.karma
        sides = (
            names[(karma[axis] > 0) - (karma[axis] < 0) + 1] for axis, names in ALIGNMENTS.items()
        )
        return " ".join(dict.fromkeys(sides))

    def figure(self, name: str) -> Figure:
        figures: dict[str, Figure] = {"worth": self.worth, "alignment": self.alignment}
        return figures.get(name, self.max_hit_points)

    def key_to_make(self, name: str, wanted: Figure) -> str:
        if name != "alignment":
            return super().key_to_make(name, wanted)
        said = str(wanted).casefold()
        signs = {
            axis: (high in said) - (low in said) for axis, (low, _, high) in ALIGNMENTS.items()
        }
        return f"karma: {{good: {10 * signs['good']}, law: {10 * signs['law']}}}"

    @property
    def worth(self) -> int:
        return (
            sum(self.attributes.values()) + sum(self.skills.values())
        ) // self.rules.worth_divisor + self.bonus("worth")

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
        raise Refusal(f"{skill} is closed to player characters", "an alchemist has 'npc: true'")
