"""Skill rolls."""

from typing import NamedTuple

from asid_cli.core import character as core
from asid_cli.core.actions import Each
from asid_cli.core.errors import UsageError
from asid_cli.core.events import TotalRolled
from asid_cli.core.names import fold, unknown
from asid_cli.core.phrases import Option
from asid_cli.core.readers import signed
from asid_cli.core.records import given
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.core.working import Modifiers, total_of
from asid_cli.dice.terms import Die
from asid_cli.games.stress.character import Character


def known_skill(character: Character, typed: str, pool: str | None) -> tuple[str, str]:
    """A skill's spelling and its kind. One that nobody has listed takes its kind from `pool`."""
    rules = character.rules
    skill = rules.skills.spelling(typed) or character.skills.spelling(typed)
    kind = character.pool_of(skill) or (pool and rules.pools.name(pool))
    if not kind:
        ask, option = "say what kind of skill it is with ", Option("pool", "|".join(rules.pools))
        if skill in character.skills:
            raise UsageError(f"{skill} is not a listed skill", ask, option)
        known = unknown("skill", typed, [*rules.skills, *character.skills])
        raise UsageError([f"{known} For a new one, {ask}", option])
    return skill, kind


class SkillRoll(NamedTuple):
    """A skill's die and bonuses, ready to roll."""

    skill: str
    rank: str
    die: Die
    modifiers: Modifiers

    @classmethod
    def of(cls, character: Character, skill: str, kind: str, mod: int) -> "SkillRoll":
        die, mastery, rank = character.die(skill)
        modifiers = (
            (character.rules.pools[kind].offense, character.skill_bonus(kind)),
            ("mastery", mastery),
            ("injuries", character.penalty(kind)),
            ("modifier", mod),
            *character.condition_modifiers(),
        )
        return cls(skill, rank, die, modifiers)

    def total(self, scene: Scene, who: core.Character, needed: int | None = None) -> int:
        face = scene.dice.face(self.die, who.name, f"{self.skill} roll")
        total = face + total_of(self.modifiers)
        success = None if needed is None else total >= needed
        rolled = f"{self.skill} ({self.rank})", f"1{self.die}", [face], self.modifiers, total
        scene.tell(TotalRolled(who, *rolled, needed=needed, success=success))
        return total


class Roll(Each[Character]):
    """The skill's die plus bonuses, against a difficulty if the user names one."""

    verb = "roll"

    what: str
    mod: int = 0
    difficulty: int | str | None = None
    pool: str | None = None

    @property
    def salt(self) -> str:
        return f"roll {fold(self.what)}"

    def play(self, scene: Scene, character: Character) -> Result:
        roll = SkillRoll.of(character, *known_skill(character, self.what, self.pool), self.mod)
        if self.difficulty is None:
            total = roll.total(scene, character)
            return Result(Outcome.ROLLED, facts={"total": total}, tally=total)
        needed = given(signed, self.difficulty, None, Option("difficulty"))
        needed += not character.rules.ties_succeed
        total = roll.total(scene, character, needed)
        return Result.of_check(total >= needed, {"total": total})
