"""Records: classes that declare their fields once, and are read from and written to plain data."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from asid_cli.core.errors import Invalid, Problem, UsageError
from asid_cli.core.names import fold, is_slip, unknown
from asid_cli.core.readers import Reader, list_of, plain_number, shown, text

T = TypeVar("T")
_REQUIRED: Any = object()
_PLAIN = {int, str, bool, float, type(None)}


class Field(NamedTuple):
    read: Reader[Any]
    default: Any
    always: bool


def field(read: Reader[T], default: T | None = _REQUIRED, *, always: bool = False) -> T:
    """Declare a field. Unless `always`, it is left out of a file while it has its default."""
    declared: Any = Field(read, default, always or default is _REQUIRED)
    return declared  # type: ignore[no-any-return]


def optional(read: Reader[T]) -> T | None:
    return field(read, None)


def plain(value: Any) -> Any:
    """A value as a file or JSON holds it."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, dict):
        if _PLAIN.issuperset(map(type, value.values())):
            return dict(value)
        return {key: plain(one) for key, one in value.items()}
    if isinstance(value, (tuple, list)):
        return list(map(plain, value))
    if isinstance(value, Record):
        return value.mention()
    return plain_number(value) if isinstance(value, Fraction) else str(value)


class Record:
    """Defaults stay on the class, so an instance holds, copies and compares only what is set."""

    FIELDS: ClassVar[dict[str, Field]] = {}
    OPEN: ClassVar[bool] = False
    """Whether keys that are not fields are kept, in `extra`, or are errors."""
    ORDERED: ClassVar[bool] = False
    """Whether later fields need earlier ones, and so get this record as their rules."""
    _required: ClassVar[frozenset[str]]
    _readers: ClassVar[dict[str, Reader[Any]]]
    _by_fold: ClassVar[dict[str, str]]

    extra: dict[str, Any] = {}

    def __init_subclass__(cls) -> None:
        own = {name: one for name, one in vars(cls).items() if isinstance(one, Field)}
        cls.FIELDS = {**cls.FIELDS, **own}
        cls._required = frozenset(n for n, one in cls.FIELDS.items() if one.default is _REQUIRED)
        cls._readers = {name: one.read for name, one in cls.FIELDS.items()}
        cls._by_fold = {name.replace("_", ""): name for name in cls.FIELDS}
        for name, one in own.items():
            setattr(cls, name, None if one.default is _REQUIRED else one.default)

    @classmethod
    def read(cls, data: Any, rules: Any) -> Self:
        if not isinstance(data, dict):
            example = next(iter(cls.FIELDS))
            raise Invalid(f"write a mapping, such as {{{example}: ...}}, not {shown(data)}")
        record = cls()
        values, readers = record.__dict__, cls._readers
        problems: list[Problem] = []
        if cls.ORDERED:
            rules = record
        for key, value in data.items():
            try:
                name = key if key in readers else cls._field_for(key, data)
                if name is None:
                    values.setdefault("extra", {})[key] = value
                elif value is not None:
                    values[name] = readers[name](value, rules)
                elif name in cls._required:
                    raise Invalid("give it a value")
            except Invalid as error:
                problems += error.under(key)
            except (AttributeError, TypeError):
                if not (cls.ORDERED and problems):  # Else it leans on a table that was unsound.
                    raise
        if cls._required <= values.keys():  # Then the rest can be checked too, flawed or not.
            record.complete(rules)
            problems += record.problems()
        else:
            present = {cls._by_fold.get(fold(key)) for key in data}
            missing = (name for name in readers if name in cls._required - present)
            problems += (Problem((), f"add the key '{name}'") for name in missing)
        if problems:
            raise Invalid(*problems)
        return record

    @classmethod
    def _field_for(cls, key: str, data: dict[str, Any]) -> str | None:
        name = cls._by_fold.get(fold(key))
        if name is None:
            if not cls.OPEN:
                raise Invalid(unknown("key", key, cls.FIELDS))
            if meant := _meant(key, tuple(cls.FIELDS)):
                raise Invalid(
                    f"did you mean '{meant}'? If it is your own key, rename it 'my {key}'"
                )
        elif sum(fold(other) == fold(key) for other in data) > 1:
            raise Invalid(f"{name} is given twice; keep one")
        return name

    def complete(self, rules: Any) -> None:
        """Fill in what follows from the fields that were read."""

    def problems(self) -> Iterator[Problem]:
        """What is wrong between fields that are each right alone."""
        return iter(())

    def write(self) -> dict[str, Any]:
        data, values = {}, self.__dict__
        for name, (_, default, always) in self._layout(*values):
            value = values.get(name, default)
            if always or value != default:
                data[name] = value if type(value) in _PLAIN else plain(value)
        return data | self.extra if self.extra else data

    @classmethod
    @lru_cache(maxsize=1024)
    def _layout(cls, *given: str) -> list[tuple[str, Field]]:
        """The fields to look at, in order, for a record that has these set."""
        return [(name, one) for name, one in cls.FIELDS.items() if one.always or name in given]

    def mention(self) -> Any:
        """This record as part of another record or of an event."""
        return self.write()

    def but(self, **changes: Any) -> Self:
        """A copy, with some fields changed."""
        copy = object.__new__(type(self))
        copy.__dict__ = self.__dict__ | changes
        return copy


class Value(Record):
    """A record that is replaced and never changed, and equals any other with the same fields."""

    __slots__ = ("_mention",)  # Not in __dict__, so that a changed copy starts without it.

    def mention(self) -> Any:
        try:
            return self._mention
        except AttributeError:
            self._mention: Any = self.write()
            return self._mention

    def _fields(self) -> tuple[Any, ...]:
        return tuple([getattr(self, name) for name in self.FIELDS])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Value) and (self._fields(), self.extra) == (
            other._fields(),
            other.extra,
        )

    def __hash__(self) -> int:
        return hash(self._fields())


class Named(Record):
    """An entry of one of the rules' tables that may go by other names too."""

    aliases: tuple[str, ...] = field(list_of(text), ())


def given(read: Reader[T], value: Any, rules: Any, what: str) -> T:
    """Read a value that was typed on the command line."""
    try:
        return read(value, rules)
    except Invalid as error:
        raise UsageError(f"{what}: {error}") from None


@lru_cache(maxsize=1024)
def _meant(key: str, fields: tuple[str, ...]) -> str | None:
    return next((name for name in fields if is_slip(fold(key), fold(name))), None)
