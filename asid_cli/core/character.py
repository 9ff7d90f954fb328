"""What a character of any game has."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import ClassVar, Protocol, Self, TypeAlias, TypeVar

from asid_cli.core.data import Data, Keys
from asid_cli.core.errors import Invalid, Misshapen, Refusal, UsageError
from asid_cli.core.names import fold, is_slip, unknown
from asid_cli.core.readers import AnyRules, Scores, mapping_of, text, whole
from asid_cli.core.records import Record, Rules, field
from asid_cli.dice.sources import State

FORMAT = 1
MAX_CAST = 200_000
Figure: TypeAlias = int | Fraction | str
"""Something that the rules work out, such as Defense."""
_bonus = whole(-100_000, 100_000)
_from_one = whole(1)


def _format(value: Data, rules: AnyRules) -> int:
    number = _from_one(value)
    if number > FORMAT:
        raise Invalid(f"{number} is newer than this asid, which reads {FORMAT}; upgrade asid")
    return number


def _bonuses(value: Data, rules: Rules) -> Scores[int]:
    """A mapping that names no stat, even by a slip, is a note."""
    stats = rules.bonus_names()

    def stat(key: Data, rules: Rules) -> str:
        name = rules.figure_named(text(key))
        if name not in stats:
            raise Invalid(unknown("derived stat", text(key), stats))
        return name

    known = [*stats, *(name for table in rules.scores().values() for name in table)]
    keys = value if isinstance(value, dict) else ()
    if keys and not any(
        rules.figure_named(key) or any(is_slip(fold(key), fold(name)) for name in known)
        for key in keys
    ):
        raise Misshapen(f"name a derived stat, such as {stats[0]}")
    return mapping_of(stat, _bonus)(value, rules)


class Restating(Protocol):
    @property
    def rules(self) -> Rules: ...

    def kept_true(self, data: Keys, character: "Character") -> Keys: ...


class Character(Record):
    """Every field holds a value that is never changed in place, so a shallow copy is a full one."""

    OPEN = True
    BASIS: ClassVar[tuple[str, ...]] = ("attributes", "bonuses")
    """The fields from which other fields take their defaults."""
    COUNTS: ClassVar[Mapping[str, str | None]] = {}
    """The fields that people write as `12/19` or `40 coins`, each with its maximum's name."""
    GATHERED: ClassVar[tuple[str, ...]] = ()
    """The lists that `gather` can also take from a mapping of several."""
    STATES: ClassVar[Mapping[str, Keys]] = {}
    """What each word under `status` says of the fields."""

    format: int = field(_format, FORMAT, always=True)
    game: str = field(text, "", always=True)
    name: str = field(text)
    step: int = field(whole(), 0)
    bonuses: Scores[int] = field(_bonuses, Scores(), may_be_note=True)

    rules: Rules = Rules()
    spelling: Restating | None = None
    """Set if the file has words of its own for keys, or repeats what the rules work out."""

    @classmethod
    def read(cls, data: Data, rules: AnyRules = None) -> Self:
        """The class says the format. With one key less, a fighter's dict need not double."""
        character = super().read(data, rules)
        vars(character).pop("format", None)
        return character

    @property
    def is_dead(self) -> bool:
        raise NotImplementedError

    @property
    def status(self) -> str:
        raise NotImplementedError

    @property
    def status_key(self) -> str:
        """The field that decides the status."""
        raise NotImplementedError

    def is_in(self, state: str) -> bool:
        return not self.is_dead if state == "alive" else state == self.status

    def on_revival(self) -> None:
        """Forget whatever is true only of the dead."""

    def bonus(self, stat: str) -> int:
        return self.bonuses.get(stat, 0)

    def figure(self, name: str) -> Figure:
        """A figure that a file may repeat, as it is at rest."""
        raise NotImplementedError

    def key_to_make(self, name: str, wanted: Figure) -> str:
        """What a file would have to say for a figure to be so."""
        return f"bonuses: {{{name}: {self.gap(name, wanted) + self.bonus(name)}}}"

    def gap(self, name: str, wanted: Figure) -> int:
        return round(Fraction(wanted) - Fraction(self.figure(name)))

    @classmethod
    def gather(cls, written: Keys, rules: Rules) -> Keys:
        """A file's keys, with what several of them list under one."""
        return written

    def rewrite(self, written: Keys, name: str) -> Keys | None:
        """A file's keys after a change to a field, if that field has its own way of saving."""
        return None

    def write(self) -> Keys:
        data = super().write()
        return data | self.spelling.kept_true(self.extra, self) if self.spelling else data

    def mention(self) -> Data:
        return self.name

    def copy(self) -> Self:
        copy = object.__new__(type(self))
        copy.__dict__ = dict(self.__dict__)  # It has room to grow, where a `copy()` would treble.
        return copy

    def become(self, other: Self) -> None:
        """Take on all of another state of this character."""
        self.__dict__ = other.__dict__.copy()

    def __repr__(self) -> str:
        return f"<{self.name}: {self.status}>"

    def require_legal(self) -> None:
        """Refuse a change that would leave the character as no file may be."""
        for problem in self.problems():
            raise Refusal(f"{self.name}: {problem}")

    def state(self) -> State:
        return self.__dict__.copy()

    def restore(self, state: State) -> None:
        self.__dict__ = state.copy()

    def changes(self, state: State) -> State:
        """The fields that differ from an earlier state, with their values now."""
        kind, fields, now = type(self), self.FIELDS, self.__dict__
        changed = {
            name: value
            for name, value in now.items()
            if value is not state.get(name, ...)
            and name in fields
            and value != (state[name] if name in state else getattr(kind, name))
        }
        for name in state.keys() - now.keys():
            if name in fields and state[name] != getattr(kind, name):
                changed[name] = getattr(kind, name)
        return changed

    def under(self, rules: Rules) -> Self:
        """The same character under other rules. What was full is full, and nothing is over."""
        data = {key: value for key, value in self.write().items() if key in self.FIELDS}
        pools = {name: most for name, most in self.COUNTS.items() if most}
        other = type(self).read({k: v for k, v in data.items() if k not in pools}, rules)
        for name, most in pools.items():
            value, limit = getattr(self, name), int(other.figure(most))
            data[name] = limit if value == self.figure(most) else min(value, limit)
        other = type(self).read(data, rules)
        other.extra, other.spelling = self.extra, self.spelling
        return other


C = TypeVar("C", bound=Character)


def find(cast: Sequence[C], wanted: str) -> C:
    """A character by name, or else by position from 1."""
    matches = [one for one in cast if one.name == wanted]
    matches = matches or [one for one in cast if fold(one.name) == fold(wanted)]
    if len(matches) == 1:
        return matches[0]
    if matches:
        positions = [str(n) for n, one in enumerate(cast, 1) if one in matches[:5]]
        raise UsageError(f"'{wanted}' names several; give a position: {' or '.join(positions)}")
    if wanted.strip().isdecimal() and len(wanted) < 20:
        if 1 <= int(wanted) <= len(cast):
            return cast[int(wanted) - 1]
        raise UsageError(f"no character at position {wanted}; positions run 1 to {len(cast)}")
    raise UsageError(unknown("character", wanted, (one.name for one in cast)))
