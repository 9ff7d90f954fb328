"""What rules tell: each event is a type, with its own sentence. These are common to all games."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from fractions import Fraction
from math import floor, log10
from typing import ClassVar, TypeAlias

from asid_cli.core.character import Character
from asid_cli.core.data import Keys
from asid_cli.core.frozen import Frozen
from asid_cli.core.highlights import Highlight, Kind
from asid_cli.core.phrases import Phrase, spelled
from asid_cli.core.records import with_fields
from asid_cli.core.sheet import Table
from asid_cli.dice.terms import Expression

Modifiers: TypeAlias = Sequence[tuple[str, int]]
"""Named bonuses and penalties, so that a report can show its working."""
Working: TypeAlias = tuple[tuple[str, int], ...]
"""Modifiers that can be hashed, as all parts of a shot must be."""
Change: TypeAlias = tuple[int | Fraction, int | Fraction]
"""A number before and after."""


class Tone(StrEnum):
    GOOD = auto()
    BAD = auto()
    GRAVE = auto()
    HEADING = auto()
    QUIET = auto()


class Event(Frozen):
    """A sentence that starts with two spaces goes under the one before it."""

    kind: ClassVar[str]
    """Its name in JSON, where its fields are its keys."""
    tone: ClassVar[Tone | None] = None
    is_advice: ClassVar[bool] = False
    """Whether it only says what to do next, which a journal does not keep."""

    who: Character | None

    @property
    def name(self) -> str:
        return self.who.name if self.who else ""

    def sentence(self) -> Phrase:
        raise NotImplementedError

    def mood(self) -> Tone | None:
        return self.tone

    def highlights(self) -> Sequence[Highlight]:
        """What a recap should count of it."""
        return ()

    def record(self) -> Keys:
        return with_fields({"event": self.kind}, self, self.FIELDS[1:])

    def __str__(self) -> str:
        return spelled(self.sentence())


class Rolled(Event):
    """A roll that succeeds or fails. Subclasses end with the field `success`."""

    def mood(self) -> Tone | None:
        return Tone.GOOD if vars(self).get("success") else None


def figure(number: int | Fraction) -> str:
    """A number to read: 47.07, and not 33893/720. A small one keeps two digits, as 0.025 does."""
    if number.denominator == 1:
        return str(number)
    places = max(2, 1 - floor(log10(abs(float(number)))))
    return f"{float(number):.{places}f}".rstrip("0").rstrip(".")


def change(values: Change) -> str:
    before, after = values
    return figure(after) if before == after else f"{figure(before)} -> {figure(after)}"


def total_of(modifiers: Modifiers) -> int:
    return sum([amount for _, amount in modifiers])


def against_target(defenses: Modifiers) -> Working:
    """What adds to a target's defense, as it takes from the attacker's roll."""
    return tuple([(f"target {label}", -amount) for label, amount in defenses])


def working(modifiers: Modifiers) -> str:
    return "".join([f", {label} {amount:+}" for label, amount in modifiers if amount])


def thrown(dice: Expression | str | None, faces: Sequence[int], times: int = 1) -> str:
    """Dice with their faces: 2d6 (3, 4)."""
    if not faces:
        return str(dice or 0)
    rolled = f"{dice} ({', '.join(map(str, faces))})"
    return f"{times} x {rolled}" if times > 1 else rolled


def roll_under(test: str, base: int, working_out: str, target: int | Fraction, roll: int) -> str:
    """The sum behind a target to roll under, and the roll."""
    sum_shown = f" {base}{working_out} =" if working_out else ","
    return f"{test}{sum_shown} under {figure(target)}. Rolled {roll}"


def verdict(success: bool) -> str:
    return "success" if success else "failure"


def hit_or_miss(success: bool) -> str:
    return "hit" if success else "miss"


def damage_line(dice: str, modifiers: Modifiers, total: int) -> str:
    terms = dice + working(modifiers)
    return f"  Damage {terms}." if terms == str(total) else f"  Damage {terms} = {total}."


def so_many(count: int, name: str) -> str:
    return f"{count} x {name}" if count > 1 else name


class Shown(Event):
    """A table among the sentences."""

    kind = "table"

    table: Table

    def sentence(self) -> Phrase:
        return repr(self.table)


class AmountRolled(Event):
    kind = "amount"

    what: str
    dice: Expression
    faces: Sequence[int]
    total: int

    def sentence(self) -> Phrase:
        return f"{self.name}, {self.what}: {thrown(self.dice, self.faces)} = {self.total}."


class Attacks(Event):
    kind = "attacks"

    at: Character
    against: str

    def sentence(self) -> Phrase:
        return f"{self.name} attacks {self.at.name} ({self.against})."


class DamageRolled(Event):
    kind = "damage"

    dice: Expression | None
    faces: Sequence[int]
    modifiers: Modifiers
    total: int

    def sentence(self) -> Phrase:
        return damage_line(thrown(self.dice, self.faces), self.modifiers, self.total)


class TotalRolled(Rolled):
    """A check in which dice and modifiers are added up."""

    kind = "total check"

    test: str
    dice: Expression | str
    faces: Sequence[int]
    modifiers: Modifiers
    total: int
    rank: str | None = None
    needed: int | None = None
    success: bool | None = None

    def sentence(self) -> Phrase:
        terms = thrown(self.dice, self.faces) + working(self.modifiers)
        text = f"{self.name} rolls {self.test}: {terms} = {self.total}"
        if self.rank:
            text += f" ({self.rank})"
        if self.success is None:
            return f"{text}."
        return f"{text}, needing {self.needed}: {verdict(self.success)}."

    def record(self) -> Keys:
        return {key: value for key, value in super().record().items() if value is not None}


class Awarded(Event):
    kind = "awarded"

    gains: Sequence[tuple[str, int, int]]
    """What changed, by how much, and what it is now."""

    def sentence(self) -> Phrase:
        gains = ", ".join(f"{what} {gain:+} (now {now})" for what, gain, now in self.gains)
        return f"{self.name}: {gains or 'no change'}."

    def highlights(self) -> Sequence[Highlight]:
        gains = (gain for what, gain, _ in self.gains if what == "coins")
        return [Highlight(Kind.COINS, self.name, amount=gain) for gain in gains]


class Changed(Event):
    kind = "changed"

    what: str
    values: Change

    def sentence(self) -> Phrase:
        return f"{self.name}: {self.what} {change(self.values)}."


class Created(Event):
    kind = "created"

    attributes: Mapping[str, int]

    def sentence(self) -> str:
        scores = ", ".join(f"{name} {score}" for name, score in self.attributes.items())
        return f"{self.name}: {scores}."


class Died(Event):
    kind = "dead"
    tone = Tone.GRAVE

    cause: str | None

    def sentence(self) -> Phrase:
        killer = f", killed by {self.cause}" if self.cause else ""
        return f"  {self.name} is dead{killer}."

    def highlights(self) -> Sequence[Highlight]:
        return [Highlight(Kind.DEATH, self.name, self.cause or "")]


class PassedOver(Event):
    kind = "passed over"
    tone = Tone.QUIET

    status: str

    def sentence(self) -> Phrase:
        return f"{self.name} is {self.status}, and is passed over."
