"""What rules tell: each event is a type, with its own sentence. These are common to all games."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import ClassVar

from asid_cli.core.character import Character
from asid_cli.core.data import Keys
from asid_cli.core.frozen import Frozen
from asid_cli.core.highlights import Highlight, Kind
from asid_cli.core.phrases import Phrase, spelled
from asid_cli.core.records import with_fields
from asid_cli.core.sheet import Table
from asid_cli.core.working import Change, Modifiers, change, damage_line, thrown, verdict, working
from asid_cli.dice.terms import Expression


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
