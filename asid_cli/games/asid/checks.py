"""The d100 check, and the skills that have rules of their own."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from asid_cli.core.character import find
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.game import pass_dead
from asid_cli.core.lists import entries
from asid_cli.core.scene import Act, Modifiers, Result, Scene
from asid_cli.dice.terms import Die
from asid_cli.games.asid.character import Character
from asid_cli.games.asid.formulas import Skill, Test, Tested

D100 = Die(1, 100)
_OPPOSED = {"Stealth": "PER", "Diplomacy": "CHA", "Animal Handling": "taming"}


class Check(NamedTuple):
    success: bool
    roll: int
    target: int

    @property
    def margin(self) -> int:
        return self.target - self.roll

    def facts(self) -> dict[str, int]:
        return {"roll": self.roll, "target": self.target, "margin": self.margin}


def require_spirit(character: Character, points: int = 1) -> None:
    if not character.is_human:
        raise Refusal(f"{character.name} is not human and has no Spirit; narrow it with --who")
    if character.spirit < points:
        raise Refusal(
            f"{character.name} has {character.spirit} Spirit and needs {points};"
            " roll without it, or 'asid award --spirit 1'"
        )


def spend_spirit(scene: Scene, character: Character) -> tuple[str, int]:
    """Pay for Spirit, and give its modifier."""
    require_spirit(character)
    character.spirit -= 1
    scene.tell(character, "spirit", left=character.spirit)
    return "Spirit", character.rules.spirit_bonus


def chance_of(character: Character, test: Test) -> int:
    """What an unmodified check would roll under now."""
    return character.stats[test] + character.wounds * character.rules.wound_penalty


def likeliest(present: Iterable[Character], test: Test) -> Character | None:
    """Of those still standing, the one with the best chance now."""
    awake = (one for one in present if one.is_standing)
    return max(awake, key=lambda one: chance_of(one, test), default=None)


def check(
    scene: Scene,
    character: Character,
    test: Test,
    modifiers: Sequence[tuple[str, int]] = (),
    purpose: str = "",
    spirit: bool = False,
    margins: Sequence[int] = (),
) -> Check:
    """Roll strictly under a skill or an attribute, less the Wound penalty.

    `margins` lists any margins that the caller will ask whether the roll beat.
    """
    rules, base = character.rules, character.stats[test]
    wounds = character.wounds * rules.wound_penalty
    if spirit:
        modifiers = [*modifiers, spend_spirit(scene, character)]
    target = base + wounds
    for _, amount in modifiers:
        target += amount
    limit = target + rules.ties_succeed
    cuts = [limit, *[target - margin for margin in margins]] if margins else (limit,)
    roll = scene.dice.face(
        D100, character.name, f"{test} check ({purpose})" if purpose else f"{test} check", cuts
    )
    if scene.listening:
        working = [*modifiers, ("Wounds", wounds)]
        facts = {"base": base, "modifiers": working, "target": target, "roll": roll}
        scene.tell(character, "check", test=test, purpose=purpose, **facts, success=roll < limit)
    return Check(roll < limit, roll, target)


def chance(scene: Scene, character: Character, percent: int, why: str) -> tuple[bool, int]:
    """Whether something with a flat chance happens, and the roll."""
    roll = scene.dice.face(D100, character.name, why, (percent + 1,))
    return roll <= percent, roll


def skill_modifiers(character: Character, test: Test, opposition: Sequence[int] = ()) -> Modifiers:
    """What a skill's own rule adds. The opposition is PER, CHA or a taming difficulty."""
    rules = character.rules
    if test == "Tech Lore" and character.stats[Skill.MAINTENANCE] >= rules.tech_lore_maintenance:
        return [("Maintenance", rules.tech_lore_bonus)]
    if not opposition:
        return []
    if test == "Stealth":
        return [("observer", rules.stealth_per_observer * max(opposition))]
    if test == "Diplomacy":
        return [("their CHA", -(sum(opposition) // len(opposition)))]
    return [("taming", -max(opposition))]


def roll(
    chosen: Sequence[Character],
    cast: Sequence[Any],
    what: str,
    *,
    mod: int = 0,
    spirit: bool = False,
    against: str | None = None,
    vs: Sequence[Character] = (),
) -> Iterator[Act]:
    """A skill or attribute check by each character who is not part of the opposition."""
    test = Tested(chosen[0].rules.checks.name(what))
    typed = entries(against) if against is not None else []
    opposition = [int(entry) for entry in typed if entry.isdecimal() and len(entry) < 10]
    others = [*vs, *(find(cast, entry) for entry in typed if not entry.isdecimal())]
    if opposition or others:
        if test not in _OPPOSED:
            raise UsageError(f"only {', '.join(_OPPOSED)} are rolled against others; use --mod")
        if any(other.game != "asid" for other in others):
            raise Refusal("a check can't be rolled against a character of another game")
        stat = _OPPOSED[test]
        awake = [other for other in others if other.is_standing]
        opposition += [other.attributes.get(stat, other.taming) for other in awake]

    def play(character: Character, scene: Scene) -> Result:
        if not character.is_standing:
            return pass_over(scene, character)
        modifiers = [*skill_modifiers(character, test, opposition), ("modifier", mod)]
        made = check(scene, character, test, modifiers, spirit=spirit)
        return Result("success" if made.success else "failure", not made.success, made.facts())

    opposing = set(others)
    if opposing.issuperset(chosen):
        raise UsageError("nobody is left to roll; add a character who is not opposing")
    return (Act(one, partial(play, one)) for one in chosen if one not in opposing)


def pass_over(scene: Scene, character: Character) -> Result:
    """The dead, the collapsed and the unconscious make no checks."""
    if character.dead:
        return pass_dead(scene, character)
    scene.tell(character, "passed over", status=character.status)
    return Result(character.status)
