"""What attacks, blows and Fear tell."""

from collections.abc import Sequence
from enum import StrEnum, auto

from asid_cli.core.character import Character
from asid_cli.core.data import Keys
from asid_cli.core.events import Event, Rolled, Tone
from asid_cli.core.highlights import Highlight, Kind
from asid_cli.core.phrases import Option, Phrase, Verb
from asid_cli.core.results import Outcome
from asid_cli.core.working import (
    Change,
    Modifiers,
    change,
    damage_line,
    hit_or_miss,
    roll_under,
    thrown,
    working,
)
from asid_cli.dice.terms import Expression
from asid_cli.games.asid.gear.items import UNARMED, Weapon
from asid_cli.games.asid.sheet.character import Response

_RESPONSES = {
    Response.FIGHT: "Fight response, and must attack",
    Response.FREEZE: "Freeze response, and can only hide",
    Response.FLIGHT: "Flight response, and must run",
}


class Motion(StrEnum):
    STRIKES = auto()
    THROWS = auto()
    FIRES = auto()


class AttackRolled(Rolled):
    kind = "attack"

    at: Character
    weapon: Weapon
    shots: int
    motion: Motion
    test: str
    base: int
    modifiers: Modifiers
    target: int
    roll: int
    success: bool

    def sentence(self) -> Phrase:
        if self.motion is Motion.STRIKES:
            how = "unarmed" if self.weapon is UNARMED else f"with {self.weapon.name}"
            deed = f"attacks {self.at.name} {how}"
        else:
            burst = f" ({self.shots} shots)" if self.shots > 1 else ""
            deed = f"{self.motion} {self.weapon.name}{burst} at {self.at.name}"
        rolled = roll_under(self.test, self.base, working(self.modifiers), self.target, self.roll)
        return f"{self.name} {deed}: {rolled}: {hit_or_miss(self.success)}."

    def record(self) -> Keys:
        return super().record() | {"weapon": self.weapon.name}


class DamageRolled(Event):
    kind = "damage"

    dice: Expression | None
    times: int
    faces: Sequence[int]
    modifiers: Modifiers
    total: int

    def sentence(self) -> Phrase:
        return damage_line(thrown(self.dice, self.faces, self.times), self.modifiers, self.total)


class InTheBlast(Event):
    kind = "in the blast"

    def sentence(self) -> Phrase:
        return f"  {self.name} is caught in the blast."


class CouldCleave(Event):
    kind = "could cleave"
    is_advice = True
    tone = Tone.QUIET

    def sentence(self) -> Phrase:
        start = "  Cleave may follow a kill: name the next target beforehand with "
        return [start, Option("cleave"), "."]


class MayCleave(Event):
    kind = "may cleave"
    is_advice = True

    def sentence(self) -> Phrase:
        return [f"  {self.name} may follow through: ", Verb("fight cleave"), "."]


class Struck(Event):
    kind = "blow"
    tone = Tone.BAD

    damage: int
    stamina: Change
    wounds: Change

    def sentence(self) -> Phrase:
        wounds = f", Wounds {change(self.wounds)}" if self.wounds[0] != self.wounds[1] else ""
        return f"  {self.name} takes {self.damage}: Stamina {change(self.stamina)}{wounds}."

    def highlights(self) -> Sequence[Highlight]:
        taken = int(self.wounds[1] - self.wounds[0])
        return [Highlight(Kind.WOUND, self.name, amount=taken)] if taken else []


class Collapsed(Event):
    kind = "collapsed"
    tone = Tone.GRAVE

    def sentence(self) -> Phrase:
        return f"  {self.name} collapses, and will die without first aid."


class FellUnconscious(Event):
    kind = "unconscious"
    tone = Tone.GRAVE

    def sentence(self) -> Phrase:
        return f"  {self.name} falls unconscious."


class PlasmaRolled(Event):
    kind = "plasma"

    roll: int
    chance: int
    lost: bool
    limb: str | None

    def sentence(self) -> Phrase:
        result = f"{self.name} loses {self.limb or 'a limb'}" if self.lost else "no limb is lost"
        return f"  Plasma takes a limb on 1 to {self.chance}. Rolled {self.roll}: {result}."


class CaughtFire(Event):
    kind = "on fire"
    tone = Tone.GRAVE

    def sentence(self) -> Phrase:
        return [
            f"  {self.name} is on fire, and burns each round until ",
            Verb("fight extinguish"),
            ".",
        ]


class FireFought(Event):
    kind = "fire fought"

    out: bool

    def sentence(self) -> Phrase:
        return f"  {self.name} {'no longer burns' if self.out else 'still burns'}."


class Feared(Event):
    kind = "fear"

    response: Outcome
    margin: int
    holds: Response | None
    """The worst response that is running now."""
    rounds: int

    def sentence(self) -> Phrase:
        start = f"  Margin {self.margin}: {self.name}"
        if not self.holds:
            return f"{start} stays composed."
        still = "" if self.holds.value == self.response.value else "still "
        lasts = f"{self.rounds}+ rounds" if self.rounds else "until a WIL check breaks it"
        return f"{start} is {still}in {_RESPONSES[self.holds]} ({lasts})."

    def mood(self) -> Tone | None:
        return Tone.BAD if self.holds else None


class AlreadyFaced(Event):
    kind = "already faced"

    horror: str

    def sentence(self) -> Phrase:
        return f"{self.name} has already faced {self.horror}, and makes no new check."


class NoPersonalFear(Event):
    kind = "no personal fear"

    def sentence(self) -> Phrase:
        return f"{self.name} has no personal fear."


class FearWaived(Event):
    kind = "fear waived"

    def sentence(self) -> Phrase:
        return f"  {self.name} waives the Fear check, and stays composed."


class FearBroken(Event):
    kind = "fear broken"
    tone = Tone.GOOD

    def sentence(self) -> Phrase:
        return f"  {self.name} masters the fear, and may act."


class FearEased(Event):
    kind = "fear eased"

    holds: Response

    def sentence(self) -> Phrase:
        return f"  {self.name} masters that fear, but is still in {_RESPONSES[self.holds]}."


class Hid(Event):
    kind = "hidden"

    def sentence(self) -> Phrase:
        return f"  {self.name} gets behind cover, still frozen."


class TacticsWon(Event):
    kind = "tactics"

    bonus: int

    def sentence(self) -> Phrase:
        return f"  {self.name}'s side attacks at +{self.bonus} for the whole fight."


class WeakPointFound(Event):
    kind = "weak point"

    of: str
    bonus: int

    def sentence(self) -> Phrase:
        return (
            f"  {self.name} finds the weak point of {self.of}:"
            f" +{self.bonus} damage on a called shot."
        )
