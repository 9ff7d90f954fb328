"""What time does to a body: stamina, exhaustion, poison, burns, and their cures."""

from collections.abc import Sequence
from enum import StrEnum, auto
from fractions import Fraction
from typing import TypeAlias

from asid_cli.core import health
from asid_cli.core.actions import Each, require_counts
from asid_cli.core.data import Keys
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.events import Changed, Event
from asid_cli.core.lists import entries
from asid_cli.core.names import words
from asid_cli.core.phrases import Option, Phrase
from asid_cli.core.readers import Scores, exact
from asid_cli.core.records import given, replace
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Amount, Scene
from asid_cli.core.working import Change, change, figure
from asid_cli.games.aoa.character import LEGS, PARTS, Character, Poison
from asid_cli.games.aoa.checks import daze, impaired, require_limbs

Time: TypeAlias = int | float | str
"""Such as 2, 0.5 or "1/3"."""


class Ailment(StrEnum):
    POISON = auto()
    BURNS = auto()
    DAZE = auto()
    LIMBS = auto()
    WEAPON = auto()
    ALL = auto()


_AILMENTS = words("ailment", Ailment, {"burn": "burns", "limb": "limbs", "head": "daze"})
_ACTIVITIES = words("activity", ["run", "fight"], {"running": "run", "fighting": "fight"})


class Exerts(Event):
    kind = "exerts"

    activity: str
    minutes: Fraction
    rate: Fraction
    stops: bool
    beyond: Fraction
    stamina: Change

    def sentence(self) -> Phrase:
        work = f"{self.activity} for {figure(self.minutes)} min at {figure(self.rate)} a minute"
        text = f"{self.name}, {work}: stamina {change(self.stamina)}."
        if self.stops:
            text += " Exhausted, and must stop."
        if self.beyond:
            text += f" Went on for {figure(self.beyond)} min without stamina."
        return text


class Waits(Event):
    kind = "waits"

    minutes: Fraction

    def sentence(self) -> Phrase:
        return f"{figure(self.minutes)} min pass for {self.name}."


class Poisoned(Event):
    kind = "poisoned"

    poison: Poison

    def sentence(self) -> Phrase:
        dose = f"{self.poison.damage} damage every {figure(self.poison.every)} min"
        return f"{self.name} is poisoned by {self.poison.name}: {dose}."

    def record(self) -> Keys:
        return {"event": self.kind} | self.poison.write()


class PoisonWorks(Event):
    kind = "poison works"

    poison: Poison
    doses: int

    def sentence(self) -> Phrase:
        return f"  {self.poison.name}: {self.doses} x {self.poison.damage} damage."

    def record(self) -> Keys:
        return {
            "event": self.kind,
            "name": self.poison.name,
            "doses": self.doses,
            "each": self.poison.damage,
        }


class Burned(Event):
    kind = "burned"

    part: str
    percent: int

    def sentence(self) -> Phrase:
        return f"{self.name}'s {self.part} is burned, and {self.percent}% impaired."


class Cured(Event):
    kind = "cured"

    of: Sequence[Ailment]
    part: str | None

    def sentence(self) -> Phrase:
        part = f" ({self.part})" if self.part else ""
        return f"{self.name} is cured: {', '.join(self.of)}{part}."


def _duration(minutes: Time | None, seconds: Time | None) -> Fraction:
    """In minutes."""
    if minutes is None and seconds is None:
        raise UsageError(["say how long, with ", Option("minutes"), " or ", Option("seconds")])
    whole_minutes = given(exact, minutes or 0, None, Option("minutes"))
    return whole_minutes + given(exact, seconds or 0, None, Option("seconds")) / 60


def _time_passes(scene: Scene, character: Character, minutes: Fraction) -> None:
    """A stance ends, and poison works."""
    later = []
    for poison in character.poisons:
        doses, elapsed = divmod(poison.elapsed + minutes, poison.every)
        later.append(replace(poison, elapsed=elapsed))
        if doses and not character.is_dead:
            scene.tell(PoisonWorks(character, poison, doses))
            health.hurt(scene, character, doses * poison.damage)
    character.poisons = tuple(later)
    if minutes:
        character.stance = None


class Exert(Each[Character]):
    """Stamina costs a rate times the time. A runner stops at 0 unless pushed on."""

    verb = "aoa exert"

    what: str
    """Run, fight, or a skill."""
    minutes: Time | None = None
    seconds: Time | None = None
    skill: str | None = None
    push: bool = False
    health_lost: int = 0

    def play(self, scene: Scene, character: Character) -> Result:
        require_counts(health_lost=self.health_lost)
        time = _duration(self.minutes, self.seconds)
        had = character.stamina
        activity, rate = self._rate(character)
        beyond = max(Fraction(0), time - had / rate) if rate else Fraction(0)
        stops = bool(beyond) and activity == "run" and not self.push
        if stops:
            time, beyond = time - beyond, Fraction(0)
        character.stamina = max(Fraction(0), had - rate * time)
        character.exhausted_minutes = beyond + (0 if had else character.exhausted_minutes)
        scene.tell(Exerts(character, activity, time, rate, stops, beyond, (had, character.stamina)))
        if beyond and self.health_lost:
            health.hurt(scene, character, self.health_lost)
        _time_passes(scene, character, time)
        if character.is_dead:
            return Result(Outcome.DEAD)
        return Result(Outcome.EXERTED if character.stamina else Outcome.EXHAUSTED)

    def _rate(self, character: Character) -> tuple[str, Fraction]:
        """The activity, and the stamina that a minute of it costs."""
        rules, activity = character.rules, _ACTIVITIES.spelling(self.what)
        if activity == "run":
            require_limbs(character, *LEGS)
            cost, divisor = 60 * rules.running_cost, Fraction(character.speed)
            lacking = "speed"
        elif activity == "fight":
            skill = self.skill or (character.weapon.skill if character.weapon else None)
            score = character.attributes["strength"]
            score += character.skills[character.skill(skill)] if skill else 0
            cost, divisor = rules.fighting_cost, impaired(score, daze(character))
            lacking = "strength or weapon skill"
        else:
            activity = lacking = character.skill(self.what)
            cost, divisor = rules.other_cost, impaired(character.skills[activity], daze(character))
        if not divisor:
            raise Refusal(f"{character.name} has no {lacking}, and can't keep that up at all")
        return activity, cost / divisor


class Wait(Each[Character]):
    verb = "aoa wait"

    minutes: Time | None = None
    seconds: Time | None = None

    def play(self, scene: Scene, character: Character) -> Result:
        time = _duration(self.minutes, self.seconds)
        if not character.stamina:
            character.exhausted_minutes += time
        scene.tell(Waits(character, time))
        _time_passes(scene, character, time)
        return Result(Outcome.DEAD if character.is_dead else Outcome.WAITED)


class Poisoning(Each[Character]):
    verb = "aoa poison"

    dose: int
    every: Time = 1
    name: str = "poison"

    def play(self, scene: Scene, character: Character) -> Result:
        data: Keys = {"name": self.name, "damage": self.dose, "every": self.every}
        poison = given(Poison.read, data, character.rules, "the poison")
        character.poisons += (poison,)
        scene.tell(Poisoned(character, poison))
        return Result(Outcome.POISONED)


class Burn(Each[Character]):
    """A burn does no damage; it impairs the part. Of two burns the worse holds (house)."""

    verb = "aoa burn"

    part: str
    percent: int

    def play(self, scene: Scene, character: Character) -> Result:
        part, worst = PARTS.name(self.part), character.rules.worst_burn
        if not 1 <= self.percent <= worst:
            raise Refusal(f"a burn impairs by 1% to {worst}%, not {self.percent}%")
        percent = max(self.percent, character.burns.get(part, 0))
        character.burns = character.burns.having(part, percent)
        scene.tell(Burned(character, part, percent))
        return Result(Outcome.BURNED)


class Cure(Each[Character]):
    """An antidote, a salve, a spell, or only time."""

    verb = "aoa cure"

    what: str
    limb: str | None = None

    def play(self, scene: Scene, character: Character) -> Result:
        named = [_AILMENTS[entry] for entry in entries(self.what)]
        ailments = set(Ailment if Ailment.ALL in named else named)
        part = self.limb and PARTS.name(self.limb)
        if Ailment.POISON in ailments:
            character.poisons = ()
        if Ailment.BURNS in ailments:
            character.burns = character.burns.having(part, None) if part else Scores()
        if Ailment.DAZE in ailments:
            character.head_blows = 0
        if Ailment.LIMBS in ailments:
            character.bruises = character.bruises.having(part, None) if part else Scores()
            character.useless_limbs = tuple(
                one for one in character.useless_limbs if part and one != part
            )
        if Ailment.WEAPON in ailments:
            character.weapon_dropped = False
        scene.tell(Cured(character, named, part))
        return Result(Outcome.CURED)


class Heal(Each[Character]):
    """The user says what comes back (house). Any stamina ends exhaustion."""

    verb = "heal"

    points: Amount | None = None
    stamina: int = 0
    mana: int = 0

    def play(self, scene: Scene, character: Character) -> Result:
        require_counts(stamina=self.stamina, mana=self.mana)
        if self.stamina:
            had = character.stamina
            character.exhausted_minutes = Fraction(0)
            character.stamina = min(Fraction(character.max_stamina), had + self.stamina)
            scene.tell(Changed(character, "stamina", (had, character.stamina)))
        if self.mana:
            before = character.mana
            character.mana = min(character.max_mana, before + self.mana)
            scene.tell(Changed(character, "mana", (before, character.mana)))
        if self.points is None and (self.stamina or self.mana):
            return Result(Outcome.HEALED, tally=character.hit_points)
        return health.heal(scene, character, self.points)
