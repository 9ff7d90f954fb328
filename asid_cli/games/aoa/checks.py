"""Rolling under a skill or an attribute, and all that impairs one."""

import math
from collections.abc import Sequence
from fractions import Fraction

from asid_cli.core import character as core
from asid_cli.core.actions import Each
from asid_cli.core.errors import Refusal
from asid_cli.core.events import Rolled
from asid_cli.core.names import fold
from asid_cli.core.phrases import Phrase, Verb
from asid_cli.core.records import plain
from asid_cli.core.results import Result
from asid_cli.core.scene import Scene
from asid_cli.core.working import Modifiers, roll_under, total_of, verdict, working
from asid_cli.dice.terms import Die
from asid_cli.games.aoa.character import PARTS, Character

Impairments = tuple[tuple[str, int], ...]
"""Named losses, each a percentage of what is left."""


def losses(impairments: Sequence[tuple[str, int]]) -> str:
    return "".join([f", {label} -{percent}%" for label, percent in impairments])


class Checked(Rolled):
    kind = "check"

    test: str
    base: int
    cuts: Impairments
    modifiers: Modifiers
    target: Fraction
    roll: int
    success: bool

    def sentence(self) -> Phrase:
        terms = losses(self.cuts) + working(self.modifiers)
        rolled = roll_under(self.test, self.base, terms, self.target, self.roll)
        return f"{self.name}: {rolled}: {verdict(self.success)}."


def require_limbs(character: Character, *parts: str | None) -> None:
    for part in parts:
        if part in character.useless_limbs:
            raise Refusal(
                f"{character.name}'s {part} is useless", Verb("aoa cure limbs"), " mends it"
            )


def daze(character: Character) -> Impairments:
    """Each blunt blow to the head takes from every attribute and skill."""
    return (("head blow", character.rules.blunt_percent),) * character.head_blows


def impairments(
    character: Character, is_skill: bool, part: str | None = None, strenuous: bool = False
) -> Impairments:
    rules, found = character.rules, [*daze(character)]
    require_limbs(character, part)
    if part:
        found += [(f"bruised {part}", rules.blunt_percent)] * character.bruises.get(part, 0)
        found.append((f"burned {part}", character.burns.get(part, 0)))
    if strenuous and not character.stamina:
        found.append(("exhausted", rules.exhausted_percent))
    if is_skill and not character.stamina:
        spells = character.exhausted_minutes // rules.fatigue_minutes
        found.append(("fatigue", min(100, spells * rules.fatigue_percent)))
    return tuple(one for one in found if one[1])


def impaired(score: int, by: Impairments) -> Fraction:
    return Fraction(score * math.prod(100 - percent for _, percent in by), 100 ** len(by))


def roll_between(
    scene: Scene,
    die: Die,
    who: core.Character,
    why: str,
    floor: Fraction | int,
    ceiling: Fraction | int,
) -> tuple[bool, int]:
    """One roll, which succeeds from the floor up to just under the ceiling."""
    roll = scene.dice.face(die, who.name, why, (math.ceil(floor), math.ceil(ceiling)))
    return floor <= roll < ceiling, roll


def check(
    scene: Scene, character: Character, test: str, by: Impairments, modifiers: Modifiers
) -> Result:
    scores = character.attributes if test in character.attributes else character.skills
    base = character.charisma if test == "charisma" else scores[test]
    modifiers = [*modifiers, *character.condition_modifiers()]
    target = impaired(base, by) + total_of(modifiers)
    success, roll = roll_between(scene, character.rules.die, character, f"{test} check", 0, target)
    scene.tell(Checked(character, test, base, by, modifiers, target, roll, success))
    return Result.of_check(success, {"roll": roll, "target": plain(target)})


class Roll(Each[Character]):
    verb = "roll"

    what: str
    mod: int = 0
    limb: str | None = None
    strenuous: bool = False

    @property
    def salt(self) -> str:
        return f"roll {fold(self.what)}"

    def play(self, scene: Scene, character: Character) -> Result:
        rules, what = character.rules, self.what
        attribute = "charisma" if fold(what) == "charisma" else rules.attributes.spelling(what)
        test = attribute or character.skill(what)
        strenuous = self.strenuous or fold(test) in rules.strenuous_skills
        by = impairments(character, not attribute, self.limb and PARTS.name(self.limb), strenuous)
        return check(scene, character, test, by, [("modifier", self.mod)])
