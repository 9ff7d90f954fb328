"""First aid, and rest."""

from collections.abc import Iterator, Sequence
from functools import partial

from asid_cli.core import character as core
from asid_cli.core.actions import Act, Action, Roles, pass_over, require_counts
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.events import Event, Tone
from asid_cli.core.phrases import Option, Phrase, Verb, count
from asid_cli.core.results import UNCHANGED, Outcome, Result, Takes
from asid_cli.core.scene import Scene
from asid_cli.core.working import Change, change
from asid_cli.fight.fighter import Left
from asid_cli.games.asid.checks import Check, check, likeliest, require_spirit
from asid_cli.games.asid.combat.damage import die
from asid_cli.games.asid.formulas import Attribute, Skill
from asid_cli.games.asid.sheet.character import Character

MAX_DAYS = 36_500


class NoMedic(Event):
    kind = "no medic"

    def sentence(self) -> Phrase:
        return f"Nobody can treat {self.name}, which counts as a failure (house)."


class NeedsNoAid(Event):
    kind = "needs no aid"

    def sentence(self) -> Phrase:
        return f"{self.name} needs no first aid."


class Worsens(Event):
    kind = "worsens"
    tone = Tone.GRAVE

    stamina: int

    def sentence(self) -> Phrase:
        return f"  {self.name} gets worse: Stamina {self.stamina} -> 0."


class Stable(Event):
    kind = "stable"
    tone = Tone.GOOD

    stamina: int

    def sentence(self) -> Phrase:
        return f"  {self.name} is stable, at {self.stamina} Stamina."


class Wakes(Event):
    kind = "wakes"
    tone = Tone.GOOD

    def sentence(self) -> Phrase:
        return f"  {self.name} wakes."


class Rested(Event):
    kind = "rested"

    days: int
    restful: bool
    stamina: Change
    wounds: Change

    def sentence(self) -> Phrase:
        how = "" if self.restful else " without sleep or food"
        changes = f"Stamina {change(self.stamina)}, Wounds {change(self.wounds)}"
        return f"{self.name} rests {count(self.days, 'day')}{how}: {changes}."


def treat(
    scene: Scene, medic: Character, patient: str, wounds: int, mod: int, spirit: bool
) -> Check:
    """The medic's part of first aid: one roll."""
    modifiers = [("patient's Wounds", wounds * medic.rules.first_aid_per_wound), ("modifier", mod)]
    return check(scene, medic, Skill.FIRST_AID, modifiers, f"treating {patient}", spirit)


def respond(scene: Scene, patient: Character, success: bool | None, spirit: bool) -> Outcome:
    """The patient's part. A failure, or None for no medic, collapses or kills."""
    if success is None:
        scene.tell(NoMedic(patient))
    if not success:
        if not patient.stamina:
            die(scene, patient, "an untreated collapse" if success is None else "failed first aid")
            return Outcome.DEAD
        scene.tell(Worsens(patient, patient.stamina))
        patient.stamina = 0
        spends = spirit and patient.spirit > 0
        if not check(scene, patient, Attribute.CON, (), "survival", spends).success:
            die(scene, patient, "untreated Wounds" if success is None else "failed first aid")
            return Outcome.DEAD
    patient.first_aid_due = False
    scene.tell(Stable(patient, patient.stamina))
    _wake(scene, patient)
    return Outcome.STABLE if success else Outcome.COLLAPSED


def _wake(scene: Scene, character: Character) -> None:
    needed = min(character.rules.waking_stamina, character.stats.max_stamina)
    if character.unconscious and character.stamina >= needed:
        character.unconscious = False
        scene.tell(Wakes(character))


def _require_not_burning(character: Character) -> None:
    if character.burning:
        raise Refusal(f"{character.name} is on fire", Verb("fight extinguish"), " comes first")


def rest_one_day(scene: Scene, character: Character, spirit: bool, restful: bool) -> None:
    """A restful day brings Stamina back. Any day turns the Wound clock."""
    stats, slow = character.stats, character.rules.slow_healing
    rate = stats.healing_rate
    if restful and character.stamina < stats.max_stamina:
        if character.plasma_burned:
            character.plasma_clock = (character.plasma_clock + 1) % slow
        if not character.plasma_clock:
            character.stamina = min(stats.max_stamina, character.stamina + rate)
    _wake(scene, character)
    if character.wounds:
        character.wound_clock += 1
        slowed = character.plasma_burned or character.laser_wounds == character.wounds
        if character.wound_clock >= (rate * slow if slowed else rate):
            character.wound_clock = 0
            spends = spirit and character.spirit > 0
            if check(scene, character, Attribute.CON, (), "healing a Wound", spends).success:
                _heal_a_wound(character)
    if not character.wounds and character.stamina == stats.max_stamina:
        character.plasma_burned, character.plasma_clock, character.wound_clock = False, 0, 0


def _heal_a_wound(character: Character) -> None:
    character.wounds -= 1
    character.laser_wounds = min(character.laser_wounds, character.wounds)
    if character.laser_clock and character.laser_wounds == character.wounds:
        character.wound_clock, character.laser_clock = character.laser_clock, 0


def rest(scene: Scene, character: Character, days: int, restful: bool, spirit: bool) -> Result:
    _require_not_burning(character)
    if character.first_aid_due:
        reason = f"{character.name} needs first aid before resting"
        raise Refusal(reason, "add ", Option("first_aid"))
    stamina, wounds = character.stamina, character.wounds
    if days:
        character.end_fight()
    scene.dice.repeat(partial(rest_one_day, scene, character, spirit), character, [restful] * days)
    scene.tell(
        Rested(character, days, restful, (stamina, character.stamina), (wounds, character.wounds))
    )
    amounts = {"stamina": character.stamina, "wounds": character.wounds}
    return Result(Outcome.RESTED, tally=character.wounds, amounts=amounts)


class Heal(Action[Character]):
    """First aid for all who are due it, and then rest for all. With nothing set, one day's rest."""

    verb = "heal"
    counts = "Wounds left"

    first_aid: bool = False
    medic: str | None = None
    days: int | None = None
    restless: bool = False
    """Days without sleep or food, which restore no Stamina."""
    mod: int = 0
    spirit: bool = False
    """The medic spends Spirit or, with no first aid, the resting do."""
    patient_spirit: bool = False

    def acts(self, roles: Roles[Character]) -> Iterator[Act]:
        require_counts(days=self.days)
        if (self.days or 0) > MAX_DAYS:
            raise UsageError([Option("days"), f" is at most {MAX_DAYS:,}"], "rest in stages")
        treats = self.first_aid or self.medic is not None
        days = 1 if self.days is None and not treats else self.days
        due = [one for one in roles.chosen if treats and one.first_aid_due and not one.dead]
        named = None if self.medic is None else _named_medic(roles.cast, self.medic)
        for side in _sides(roles.cast) if due else ():
            members = set(side)
            own = [one for one in due if one in members]
            medic = named or (_best_medic(side) if own else None)
            if self.spirit and medic:
                require_spirit(medic, len(own))
            # The medic goes last, since a failure would leave the others with nobody.
            for patient in sorted(own, key=lambda one: one is medic):
                others = [medic] if medic else []
                yield Act(patient, partial(self._treat, medic, patient), others=others, actor=medic)
        patients = set(due)
        for one in roles.chosen:
            if days is not None or one not in patients:
                yield Act(one, partial(self._recover, one, days, treats, one in patients))

    def _treat(self, medic: Character | None, patient: Character, scene: Scene) -> Result:
        _require_not_burning(patient)
        if medic is None:
            return Result(respond(scene, patient, None, self.patient_spirit), failed=True)
        made = treat(scene, medic, patient.name, patient.wounds, self.mod, self.spirit)
        outcome = respond(scene, patient, made.success, self.patient_spirit)
        return Result(outcome, not made.success, made.facts(), takes=Takes.THE_TURN)

    def _recover(
        self, character: Character, days: int | None, treats: bool, was_treated: bool, scene: Scene
    ) -> Result:
        if character.dead:
            return Result(Outcome.DEAD) if was_treated else pass_over(scene, character)
        if days is None:
            scene.tell(NeedsNoAid(character))
            return UNCHANGED
        spirit = self.patient_spirit or (self.spirit and not treats)
        return rest(scene, character, days, not self.restless, spirit)


def _sides(cast: Sequence[core.Character]) -> list[list[Character]]:
    """In a fight, nobody treats the other side unasked."""
    everyone = [one for one in cast if isinstance(one, Character)]
    if not any(one.in_fight for one in everyone):
        return [everyone]
    return [[one for one in everyone if one.in_party == own] for own in (True, False)]


def _has_fled(character: Character) -> bool:
    return character.left is Left.FLED and character.in_fight


def _best_medic(side: Sequence[Character]) -> Character | None:
    """In a fight the afraid and the fled treat nobody. If only they could, it is refused."""
    free = (one for one in side if not (_has_fled(one) or (one.in_fight and one.fear_response)))
    medic = likeliest(free, Skill.FIRST_AID) or likeliest(side, Skill.FIRST_AID)
    return medic and _able_to_treat(medic)


def _able_to_treat(medic: Character) -> Character:
    if _has_fled(medic):
        medic.require_fighting("give first aid")
    medic.require_free("give first aid")
    return medic


def _named_medic(cast: Sequence[core.Character], name: str) -> Character:
    medic = core.find(cast, name)
    if not isinstance(medic, Character) or not medic.is_standing:
        reason = f"{medic.name} is in no state to give first aid"
        raise Refusal(reason, "choose another ", Option("medic"))
    return _able_to_treat(medic)
