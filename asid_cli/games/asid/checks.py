"""The d100 check, Spirit, and the skills that have rules of their own."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from asid_cli.core import character as core
from asid_cli.core.actions import Act, Action, Each, Roles, is_allowed, pass_over
from asid_cli.core.data import Keys
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.events import Event, Rolled, Tone
from asid_cli.core.lists import entries
from asid_cli.core.names import fold
from asid_cli.core.phrases import Option, Phrase, Verb
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.core.working import Modifiers, Working, roll_under, total_of, verdict, working
from asid_cli.dice.terms import Die
from asid_cli.games.asid.formulas import Attribute, Skill, Test, Tested
from asid_cli.games.asid.sheet.character import Character

D100 = Die(1, 100)
_OPPOSED: tuple[Test, ...] = (Skill.STEALTH, Skill.DIPLOMACY, Skill.ANIMAL_HANDLING)


class Checked(Rolled):
    kind = "check"

    test: str
    purpose: str
    base: int
    modifiers: Modifiers
    target: int
    roll: int
    success: bool

    def sentence(self) -> Phrase:
        rolled = roll_under(self.test, self.base, working(self.modifiers), self.target, self.roll)
        if self.purpose == "Fear":  # The response that follows is the verdict.
            return f"{self.name} checks Fear: {rolled}."
        if aim := {"Wound": "stay conscious", "survival": "survive"}.get(self.purpose):
            return f"  {self.name} checks to {aim}: {rolled}: {verdict(self.success)}."
        who = f"{self.name}, {self.purpose}" if self.purpose else self.name
        return f"{who}: {rolled}: {verdict(self.success)}."

    def mood(self) -> Tone | None:
        return None if self.purpose == "Fear" else super().mood()


class SpiritSpent(Event):
    kind = "spirit"

    left: int

    def sentence(self) -> Phrase:
        return f"{self.name} spends a Spirit Point; {self.left} left."


class FeatDone(Event):
    kind = "feat"

    what: str

    def sentence(self) -> Phrase:
        return f"  {self.name}'s feat: {self.what}."


class Check(NamedTuple):
    success: bool
    roll: int
    target: int

    @property
    def margin(self) -> int:
        return self.target - self.roll

    def facts(self) -> Keys:
        return {"roll": self.roll, "target": self.target, "margin": self.margin}

    def result(self) -> Result:
        return Result.of_check(self.success, self.facts())


def require_spirit(character: Character, points: int = 1) -> None:
    if points and not character.is_human:
        reason = f"{character.name} is not human and has no Spirit"
        raise Refusal(reason, "narrow it with ", Option("who"))
    if character.spirit < points:
        raise Refusal(
            f"{character.name} has {character.spirit} Spirit and needs {points}",
            "roll without it, or ",
            Verb("award", Option("spirit", 1)),
        )


def spend_spirit(scene: Scene, character: Character) -> tuple[str, int]:
    """Pay for Spirit, and give its modifier."""
    require_spirit(character)
    character.spirit -= 1
    scene.tell(SpiritSpent(character, character.spirit))
    return "Spirit", character.rules.spirit_bonus


def chance_of(character: Character, test: Test) -> int | None:
    """What an unmodified check would roll under now. None for someone who is down."""
    if not character.is_standing:
        return None
    conditions = sum(one.mod for one in character.conditions)
    return character.stats[test] + character.wound_penalty + conditions


def likeliest(present: Iterable[Character], test: Test) -> Character | None:
    awake = (one for one in present if one.is_standing)
    return max(awake, key=lambda one: chance_of(one, test) or 0, default=None)


def roll_d100(
    scene: Scene, who: core.Character, why: str, limit: int, edges: Sequence[int] = ()
) -> int:
    """The caller asks only whether the roll is under the limit, or under one of the edges."""
    return scene.dice.face(D100, who.name, why, (limit, *edges))


def check(
    scene: Scene,
    character: Character,
    test: Test,
    modifiers: Modifiers = (),
    purpose: str = "",
    spirit: bool = False,
    margins: Sequence[int] = (),
) -> Check:
    """Roll strictly under a skill or an attribute, less the Wound penalty.

    `margins` lists any margins that the caller will ask whether the roll beat.
    """
    base, modifiers = character.stats[test], [*modifiers]
    if spirit:
        modifiers.append(spend_spirit(scene, character))
    if character.conditions:
        modifiers += character.condition_modifiers()
    modifiers.append(("Wounds", character.wound_penalty))
    target = base + total_of(modifiers)
    limit = character.rules.limit_of(target)
    why = f"{test} check ({purpose})" if purpose else f"{test} check"
    roll = roll_d100(scene, character, why, limit, [target - margin for margin in margins])
    if scene.listening:
        told = _shared(tuple(modifiers))
        scene.tell(Checked(character, test, purpose, base, told, target, roll, roll < limit))
    return Check(roll < limit, roll, target)


@lru_cache(maxsize=256)
def _shared(modifiers: Working) -> Working:
    """The first copy that was seen, so that the checks of a large cast hold one between them."""
    return modifiers


def skill_modifiers(character: Character, test: Test, opposition: Sequence[int]) -> Modifiers:
    """What a skill's own rule adds. The opposition is PER, CHA or a taming difficulty."""
    rules = character.rules
    if (
        test == Skill.TECH_LORE
        and character.stats[Skill.MAINTENANCE] >= rules.tech_lore_maintenance
    ):
        return [("Maintenance", rules.tech_lore_bonus)]
    if not opposition:
        return []
    if test == Skill.STEALTH:
        return [("observer", rules.stealth_per_observer * max(opposition))]
    if test == Skill.DIPLOMACY:
        return [("their CHA", -(sum(opposition) // len(opposition)))]
    return [("taming", -max(opposition))]


def _opposing_score(test: Test, other: Character) -> int:
    if test == Skill.ANIMAL_HANDLING:
        return other.taming
    return other.stats.score(Attribute.PER if test == Skill.STEALTH else Attribute.CHA)


class Roll(Action[Character]):
    """A skill or attribute check by each character who is not part of the opposition."""

    verb = "roll"
    takes_vs = True

    what: str
    mod: int = 0
    spirit: bool = False
    against: str | None = None
    """Names in the cast, or numbers, with commas between."""

    @property
    def salt(self) -> str:
        return f"roll {fold(self.what)}"

    def check(self, actor: Character) -> None:
        """A check of an attribute is the game master's doing, and always allowed."""
        if self.what not in actor.rules.attributes:
            actor.require_free(f"use {actor.rules.checks.name(self.what)}")

    def acts(self, roles: Roles[Character]) -> Iterator[Act]:
        test = Tested(roles.chosen[0].rules.checks.name(self.what))
        typed = entries(self.against) if self.against is not None else []
        opposition = [int(entry) for entry in typed if entry.isdecimal() and len(entry) < 10]
        named = (core.find(roles.cast, entry) for entry in typed if not entry.isdecimal())
        others = dict.fromkeys([*roles.vs, *named])
        if (opposition or others) and test not in _OPPOSED:
            reason = f"only {', '.join(_OPPOSED)} are rolled against others"
            raise UsageError(reason, "use ", Option("mod"))
        for other in others:
            if not isinstance(other, Character):
                raise Refusal("a check can't be rolled against a character of another game")
            if other.is_standing:
                opposition.append(_opposing_score(test, other))
        rollers = [one for one in roles.chosen if one not in others]
        if not rollers:
            raise UsageError("nobody is left to roll", "add a character who is not opposing")
        require_someone(self, rollers)
        return (Act(one, partial(self._roll, one, test, opposition)) for one in rollers)

    def _roll(self, one: Character, test: Test, opposition: Sequence[int], scene: Scene) -> Result:
        if not one.is_standing:
            return pass_over(scene, one)
        if not is_allowed(self, one):
            return one.sit_out(scene)
        modifiers = [*skill_modifiers(one, test, opposition), ("modifier", self.mod)]
        return check(scene, one, test, modifiers, spirit=self.spirit).result()


def require_someone(action: Action[Character], chosen: Sequence[Character]) -> None:
    """Those who may not are passed over, unless that is everyone who is standing."""
    standing = [one for one in chosen if one.is_standing]
    if standing and not any(is_allowed(action, one) for one in standing):
        action.check(standing[0])


class Feat(Each[Character]):
    """Spend a Spirit Point on something exceptional that the game master allows."""

    verb = "feat"

    what: str

    def check(self, actor: Character) -> None:
        actor.require_free("try a feat")
        require_spirit(actor)

    def play(self, scene: Scene, character: Character) -> Result:
        spend_spirit(scene, character)
        scene.tell(FeatDone(character, self.what))
        return Result(Outcome.SUCCESS)
