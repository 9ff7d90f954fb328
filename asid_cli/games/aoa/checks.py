"""Rolling under a skill or an attribute, and all that impairs one."""

import math
from fractions import Fraction

from asid_cli.core.errors import Refusal
from asid_cli.core.names import fold
from asid_cli.core.scene import Modifiers, Result, Scene
from asid_cli.games.aoa.character import PARTS, Character

Impairments = list[tuple[str, int]]
"""Named cuts, each a percentage of what is left."""


def require_limbs(character: Character, *parts: str | None) -> None:
    for part in parts:
        if part in character.useless_limbs:
            raise Refusal(f"{character.name}'s {part} is useless; 'asid aoa cure limbs' mends it")


def impairments(
    character: Character, is_skill: bool, part: str | None = None, strenuous: bool = False
) -> Impairments:
    rules = character.rules
    require_limbs(character, part)
    cuts = [("head blow", rules.blunt_percent)] * character.head_blows
    if part:
        cuts += [(f"bruised {part}", rules.blunt_percent)] * character.bruises.get(part, 0)
        cuts += [(f"burned {part}", character.burns.get(part, 0))]
    if not character.stamina:
        spells = character.exhausted_minutes // rules.fatigue_minutes
        cuts += [("exhausted", rules.exhausted_percent * strenuous)]
        cuts += [("fatigue", min(100, spells * rules.fatigue_percent) * is_skill)]
    return [cut for cut in cuts if cut[1]]


def impaired(score: int, cuts: Impairments) -> Fraction:
    return Fraction(score * math.prod(100 - percent for _, percent in cuts), 100 ** len(cuts))


def roll_between(
    scene: Scene, character: Character, why: str, floor: Fraction | int, ceiling: Fraction | int
) -> tuple[bool, int]:
    """One roll, which succeeds from the floor up to just under the ceiling."""
    cuts = (math.ceil(floor), math.ceil(ceiling))
    roll = scene.dice.face(character.rules.die, character.name, why, cuts)
    return floor <= roll < ceiling, roll


def check(
    scene: Scene, character: Character, test: str, cuts: Impairments, modifiers: Modifiers
) -> tuple[bool, int, Fraction]:
    scores = character.attributes if test in character.attributes else character.skills
    base = character.charisma if test == "charisma" else scores[test]
    target = impaired(base, cuts) + sum(amount for _, amount in modifiers)
    success, roll = roll_between(scene, character, f"{test} check", 0, target)
    facts = {"base": base, "cuts": cuts, "modifiers": modifiers, "target": target, "roll": roll}
    scene.tell(character, "check", test=test, **facts, success=success)
    return success, roll, target


def roll(
    scene: Scene,
    character: Character,
    what: str,
    *,
    mod: int = 0,
    limb: str | None = None,
    strenuous: bool = False,
) -> Result:
    rules = character.rules
    attribute = "charisma" if fold(what) == "charisma" else rules.attributes.spelling(what)
    test = attribute or character.skill(what)
    strenuous |= fold(test) in rules.strenuous_skills
    cuts = impairments(character, not attribute, limb and PARTS.name(limb), strenuous)
    success, face, target = check(scene, character, test, cuts, [("modifier", mod)])
    return Result(
        "success" if success else "failure", not success, {"roll": face, "target": target}
    )
