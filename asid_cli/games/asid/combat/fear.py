"""Fear: the check, the four responses, and how they wear off."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from asid_cli.core.actions import Act, Each, Roles, is_allowed, pass_over
from asid_cli.core.errors import Refusal
from asid_cli.core.names import fold
from asid_cli.core.phrases import Option
from asid_cli.core.readers import Scores, whole
from asid_cli.core.records import given
from asid_cli.core.results import UNCHANGED, Outcome, Result, Takes
from asid_cli.core.scene import Scene
from asid_cli.games.asid.checks import check, require_someone, spend_spirit
from asid_cli.games.asid.combat import events
from asid_cli.games.asid.formulas import Attribute
from asid_cli.games.asid.gear.items import Special, Weapon
from asid_cli.games.asid.sheet.character import MAX_FEAR_FACTOR, Character, Response

_factor = whole(0, MAX_FEAR_FACTOR)


class Fear(Each[Character]):
    """One Fear check against a factor, or against each character's own `personal` fear."""

    verb = "fear"

    factor: int | Literal["personal"]
    horror: str | None = None
    """Its name, so that each checks only once."""
    mod: int = 0
    spirit: bool = False
    """Spend a Spirit Point to waive the check."""

    @property
    def salt(self) -> str:
        return self.title

    def play(self, scene: Scene, character: Character) -> Result:
        if not character.is_standing:
            return pass_over(scene, character)
        if self.factor != "personal":
            horror, factor = self.horror, given(_factor, self.factor, None, "the Fear Factor")
        elif character.personal_fear:
            horror, factor = character.personal_fear.of, character.personal_fear.factor
        else:
            scene.tell(events.NoPersonalFear(character))
            return UNCHANGED
        if horror:
            if fold(horror) in map(fold, character.horrors_faced):
                scene.tell(events.AlreadyFaced(character, horror))
                return UNCHANGED
            character.horrors_faced += (horror,)
        if self.spirit:
            spend_spirit(scene, character)
            scene.tell(events.FearWaived(character))
            return Result(Outcome.COMPOSED, facts={"waived": True})
        return _face(scene, character, factor, horror, self.mod)


def _face(scene: Scene, character: Character, factor: int, horror: str | None, mod: int) -> Result:
    modifiers = [(f"Fear of {horror}" if horror else "Fear Factor", -factor), ("modifier", mod)]
    made = check(scene, character, Attribute.WIL, modifiers, "Fear", margins=(factor, -factor - 1))
    if made.success:
        outcome = Outcome.COMPOSED if made.margin > factor else Outcome.FIGHT
    else:
        outcome = Outcome.FREEZE if made.margin >= -factor else Outcome.FLIGHT
    if outcome is not Outcome.COMPOSED:
        clocks, response = _clocks(character), Response(outcome)
        rounds = max(1, -(-factor // character.rules.fear_per_round))
        _set_clocks(character, clocks | {response: max(rounds, clocks.get(response, 0))})
    if scene.listening:
        holds, left = character.fear_response, character.fear_rounds
        scene.tell(events.Feared(character, outcome, made.margin, holds, left))
    return Result(outcome, not made.success, made.facts())


def _clocks(character: Character) -> dict[Response, int]:
    """The rounds left of each response that is running."""
    if character.fear_response is None:
        return {}
    milder = {Response(name): rounds for name, rounds in character.milder_fears.items()}
    return milder | {character.fear_response: character.fear_rounds}


def _set_clocks(character: Character, clocks: dict[Response, int]) -> None:
    """The worst response holds (house)."""
    *milder, worst = (response for response in Response if response in clocks)
    character.fear_response, character.fear_rounds = worst, clocks[worst]
    if milder or character.milder_fears:
        character.milder_fears = Scores({response.value: clocks[response] for response in milder})
    if character.in_cover and worst is not Response.FREEZE:
        character.in_cover = False


def wear_off(scene: Scene, character: Character, spirit: bool) -> None:
    """A new round: each clock counts down. Once the worst has run, a check ends all that have."""
    clocks = _clocks(character)
    running = {response: rounds - 1 for response, rounds in clocks.items() if rounds}
    breaks = (
        not character.fear_rounds
        and character.is_standing
        and check(scene, character, Attribute.WIL, (), "breaking fear", spirit).success
    )
    if not breaks:
        _set_clocks(character, clocks | running)
    elif running:
        _set_clocks(character, running)
        scene.tell(events.FearEased(character, character.fear_response or Response.FIGHT))
    else:
        character.calm()
        scene.tell(events.FearBroken(character))


class Hide(Each[Character]):
    """A frozen character gets behind cover on a Willpower check, and stays frozen."""

    verb = "fear hide"

    mod: int = 0
    spirit: bool = False

    def check(self, actor: Character) -> None:
        actor.require_fighting("hide")
        if actor.fear_response is not Response.FREEZE or actor.in_cover:
            state = "already in cover" if actor.in_cover else "not frozen with fear"
            raise Refusal(
                f"{actor.name} is {state}", "narrow it with ", Option("who"), ", or roll Stealth"
            )

    def acts(self, roles: Roles[Character]) -> Iterator[Act]:
        require_someone(self, roles.chosen)
        return (Act(one, partial(self.play, character=one)) for one in roles.chosen)

    def play(self, scene: Scene, character: Character) -> Result:
        if not character.is_standing:
            return pass_over(scene, character)
        if not is_allowed(self, character):
            return character.sit_out(scene)
        made = check(
            scene, character, Attribute.WIL, [("modifier", self.mod)], "hiding", self.spirit
        )
        if made.success:
            character.in_cover = True
            scene.tell(events.Hid(character))
        return made.result()._replace(takes=Takes.THE_TURN)


def attack_modifier(character: Character, weapon: Weapon) -> int:
    """What the Fight response does to an attack."""
    rules = character.rules
    if character.fear_response is not Response.FIGHT:
        return 0
    if not weapon.magazine:
        return rules.charge_attack
    automatic = weapon.rate_of_fire >= rules.automatic_rate_of_fire
    return 0 if automatic and not weapon.has(Special.BOTH_BARRELS) else rules.wild_fire_attack


def defense_modifier(character: Character, weapon: Weapon) -> int:
    rules = character.rules
    if character.fear_response is Response.FIGHT:
        return rules.wild_fire_defense if weapon.magazine else rules.charge_defense
    return rules.flight_defense if character.is_fleeing else 0
