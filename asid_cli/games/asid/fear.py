"""Fear: the check, the four responses, and how they wear off."""

from asid_cli.core.errors import Refusal
from asid_cli.core.names import fold
from asid_cli.core.readers import whole
from asid_cli.core.records import given
from asid_cli.core.scene import UNCHANGED, Result, Scene
from asid_cli.games.asid.character import FEAR_RESPONSES, MAX_FEAR_FACTOR, Character
from asid_cli.games.asid.checks import check, pass_over, spend_spirit
from asid_cli.games.asid.formulas import Attribute
from asid_cli.games.asid.items import Special, Weapon

_factor = whole(0, MAX_FEAR_FACTOR)


def fear(
    scene: Scene,
    character: Character,
    factor: int | str,
    *,
    horror: str | None = None,
    mod: int = 0,
    spirit: bool = False,
) -> Result:
    """One Fear check against a factor, or against the character's own `personal` fear."""
    if not character.is_standing:
        return pass_over(scene, character)
    if factor == "personal":
        if not character.personal_fear:
            scene.tell(character, "no personal fear")
            return UNCHANGED
        horror, factor = character.personal_fear.of, character.personal_fear.factor
    factor = given(_factor, factor, None, "the Fear Factor")
    if horror:
        if fold(horror) in map(fold, character.horrors_faced):
            scene.tell(character, "already faced", horror=horror)
            return UNCHANGED
        character.horrors_faced += (horror,)
    if spirit:
        spend_spirit(scene, character)
        scene.tell(character, "fear waived")
        return Result("composed", facts={"waived": True})

    modifiers = [(f"Fear of {horror}" if horror else "Fear Factor", -factor), ("modifier", mod)]
    made = check(scene, character, Attribute.WIL, modifiers, "Fear", margins=(factor, -factor - 1))
    if made.success:
        response = "composed" if made.margin > factor else "fight"
    else:
        response = "freeze" if made.margin >= -factor else "flight"
    held = character.fear_response
    if response != "composed":
        rounds = max(1, -(-factor // character.rules.fear_per_round))
        character.fear_response = max(response, held or response, key=FEAR_RESPONSES.index)
        character.fear_rounds = max(rounds, character.fear_rounds)
        if character.fear_response == "flight" and character.in_cover:
            character.in_cover = False
    holds, rounds = character.fear_response, character.fear_rounds
    scene.tell(character, "fear", response=response, margin=made.margin, holds=holds, rounds=rounds)
    return Result(response, not made.success, made.facts())


def hide(scene: Scene, character: Character, *, mod: int = 0, spirit: bool = False) -> Result:
    """A frozen character gets behind cover on a Willpower check, and stays frozen."""
    if not character.is_standing:
        return pass_over(scene, character)
    if character.fear_response != "freeze" or character.in_cover:
        state = "already in cover" if character.in_cover else "not frozen with fear"
        raise Refusal(f"{character.name} is {state}; narrow it with --who, or roll Stealth")
    made = check(scene, character, Attribute.WIL, [("modifier", mod)], "hiding", spirit)
    if made.success:
        character.in_cover = True
        scene.tell(character, "hidden")
    return Result("success" if made.success else "failure", not made.success, made.facts())


def wear_off(scene: Scene, character: Character, spirit: bool) -> None:
    """A new round: count the fear down, or once it has run its rounds try to break it."""
    if character.fear_rounds:
        character.fear_rounds -= 1
    elif (
        character.is_standing
        and check(scene, character, Attribute.WIL, (), "breaking fear", spirit).success
    ):
        calm(character)
        scene.tell(character, "fear broken")


def calm(character: Character) -> None:
    character.fear_response, character.fear_rounds, character.in_cover = None, 0, False


def attack_modifier(character: Character, weapon: Weapon) -> int:
    """What the Fight response does to an attack."""
    rules = character.rules
    if not weapon.magazine:
        return rules.charge_attack
    automatic = weapon.rate_of_fire >= rules.automatic_rate_of_fire
    return 0 if automatic and not weapon.has(Special.BOTH_BARRELS) else rules.wild_fire_attack


def defense_modifier(character: Character, weapon: Weapon) -> int:
    rules = character.rules
    if character.fear_response == "fight":
        return rules.wild_fire_defense if weapon.magazine else rules.charge_defense
    return rules.flight_defense if character.fear_response == "flight" else 0
