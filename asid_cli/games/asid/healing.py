"""First aid, and rest."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from asid_cli.core.character import find
from asid_cli.core.errors import Refusal
from asid_cli.core.game import pass_dead
from asid_cli.core.scene import UNCHANGED, Act, Result, Scene
from asid_cli.games.asid.character import Character
from asid_cli.games.asid.checks import check, likeliest, require_spirit
from asid_cli.games.asid.damage import die
from asid_cli.games.asid.fear import calm
from asid_cli.games.asid.formulas import Attribute, Skill
from asid_cli.games.asid.weapons import cool


def best_medic(present: Iterable[Character]) -> Character | None:
    return likeliest(present, Skill.FIRST_AID)


def in_order_of_care(patients: Sequence[Character], medic: Character | None) -> list[Character]:
    """The medic goes last, since a failure would leave the others with nobody."""
    return sorted(patients, key=lambda patient: patient is medic)


def first_aid(
    scene: Scene,
    medic: Character | None,
    patient: Character,
    mod: int = 0,
    spirit: bool = False,
    patient_spirit: bool = False,
) -> Result:
    """One roll makes a patient stable. A failure collapses or kills."""
    if patient.burning:
        raise Refusal(f"{patient.name} is on fire; 'asid fight extinguish' comes first")
    facts, success = {}, False
    if medic is None:
        scene.tell(patient, "no medic")
    else:
        penalty = patient.wounds * patient.rules.first_aid_per_wound
        modifiers = [("patient's Wounds", penalty), ("modifier", mod)]
        made = check(scene, medic, Skill.FIRST_AID, modifiers, f"treating {patient.name}", spirit)
        facts, success = made.facts(), made.success
    if not success:
        if not patient.stamina:
            die(scene, patient, "failed first aid" if medic else "an untreated collapse")
            return Result("dead", True, facts)
        scene.tell(patient, "worsens", stamina=patient.stamina)
        patient.stamina = 0
        spends = patient_spirit and patient.spirit > 0
        if not check(scene, patient, Attribute.CON, (), "survival", spends).success:
            die(scene, patient, "failed first aid" if medic else "untreated Wounds")
            return Result("dead", True, facts)
    patient.first_aid_due = False
    scene.tell(patient, "stable", stamina=patient.stamina)
    _wake(scene, patient)
    return Result("stable" if success else "collapsed", not success, facts)


def _wake(scene: Scene, character: Character) -> None:
    needed = min(character.rules.waking_stamina, character.stats.max_stamina)
    if character.unconscious and character.stamina >= needed:
        character.unconscious = False
        scene.tell(character, "wakes")


def stand_down(character: Character) -> None:
    """Clear what lasts only for a fight."""
    calm(character)
    cool(character, fully=True)
    character.side, character.fight_round, character.tactics_bonus = None, 0, False
    character.horrors_faced = character.weak_points = ()


def rest_one_day(scene: Scene, character: Character, spirit: bool, restful: bool) -> None:
    """A restful day brings Stamina back. Any day turns the Wound clock."""
    rate, slow = character.stats.healing_rate, character.rules.slow_healing
    if restful and character.stamina < character.stats.max_stamina:
        if character.plasma_burned:
            character.plasma_clock = (character.plasma_clock + 1) % slow
        if not character.plasma_clock:
            character.stamina = min(character.stats.max_stamina, character.stamina + rate)
    _wake(scene, character)
    if character.wounds:
        character.wound_clock += 1
        slowed = character.plasma_burned or character.laser_wounds == character.wounds
        if character.wound_clock >= (rate * slow if slowed else rate):
            character.wound_clock = 0
            spends = spirit and character.spirit > 0
            if check(scene, character, Attribute.CON, (), "healing a Wound", spends).success:
                character.wounds -= 1
                character.laser_wounds = min(character.laser_wounds, character.wounds)
    if not character.wounds and character.stamina == character.stats.max_stamina:
        character.plasma_burned, character.plasma_clock, character.wound_clock = False, 0, 0


def rest(
    scene: Scene, character: Character, days: int, restful: bool = True, spirit: bool = False
) -> Result:
    if character.burning:
        raise Refusal(f"{character.name} is on fire; 'asid fight extinguish' comes first")
    if character.first_aid_due:
        raise Refusal(f"{character.name} needs first aid before resting; add --first-aid")
    stamina, wounds = character.stamina, character.wounds
    if days:
        stand_down(character)
    scene.dice.repeat(partial(rest_one_day, scene, character, spirit), character, [restful] * days)
    changes = {"stamina": (stamina, character.stamina), "wounds": (wounds, character.wounds)}
    scene.tell(character, "rested", days=days, restful=restful, **changes)
    amounts = {"stamina": character.stamina, "wounds": character.wounds}
    return Result("rested", tally=character.wounds, amounts=amounts)


def heal(
    chosen: Sequence[Character],
    cast: Sequence[Any],
    *,
    treat: bool = False,
    medic: str | None = None,
    days: int | None = None,
    restless: bool = False,
    mod: int = 0,
    spirit: bool = False,
    patient_spirit: bool = False,
) -> Iterator[Act]:
    """First aid for all who are due it, and then rest for all."""
    treat = treat or medic is not None
    if days is None and not treat:
        days = 1
    due = [one for one in chosen if treat and one.first_aid_due and not one.dead]
    named = None if medic is None else _named_medic(cast, medic)
    for in_party in (True, False):  # In a fight, nobody treats the other side unasked.
        own = [one for one in due if one.in_party == in_party]
        present = (one for one in cast if isinstance(one, Character) and one.in_party == in_party)
        healer = named or (best_medic(present) if own else None)
        if spirit and healer and own:
            require_spirit(healer, len(own))
        aid = partial(
            first_aid, medic=healer, mod=mod, spirit=spirit, patient_spirit=patient_spirit
        )
        for patient in in_order_of_care(own, healer):
            yield Act(patient, partial(aid, patient=patient), helpers=[healer] if healer else ())
    patient_spirit |= spirit and not treat

    def recover(character: Character, treated: bool, scene: Scene) -> Result:
        if character.dead:
            return Result("dead") if treated else pass_dead(scene, character)
        if days is not None:
            return rest(scene, character, days, not restless, patient_spirit)
        scene.tell(character, "needs no aid")
        return UNCHANGED

    patients = set(due)
    for character in chosen:
        if days is not None or character not in patients:
            yield Act(character, partial(recover, character, character in patients))


def _named_medic(cast: Sequence[Any], name: str) -> Character:
    medic = find(cast, name)
    if not isinstance(medic, Character) or not medic.is_standing:
        raise Refusal(f"{medic.name} is in no state to give first aid; choose another --medic")
    return medic
