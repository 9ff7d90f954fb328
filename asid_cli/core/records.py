"""Records: classes that declare their fields once, and are read from and written to plain data."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self, TypeVar, dataclass_transform

from asid_cli.core.data import Data, Keys
from asid_cli.core.errors import Invalid, Misshapen, Problem, UsageError
from asid_cli.core.frozen import Frozen
from asid_cli.core.frozen import replace as replace
from asid_cli.core.names import Spellings, fold, is_slip, unknown
from asid_cli.core.phrases import Part
from asid_cli.core.readers import NUMBER_FIRST, AnyRules, Reader, list_of, plain_number, shown, text
from asid_cli.core.words import Words

T = TypeVar("T")
R = TypeVar("R")
_REQUIRED: Any = object()
_PLAIN = {int, str, bool, float, type(None)}


class Field(NamedTuple):
    read: Reader[Any, Any]
    default: Any
    always: bool
    may_be_note: bool


def field(
    read: Reader[R, T], default: T = _REQUIRED, *, always: bool = False, may_be_note: bool = False
) -> T:
    """Declare a field. Unless `always`, it is left out of a file while it has its default.

    Files may already use the name of a newer field for a note of their own. With `may_be_note`, a
    value that has not the field's shape stays theirs.
    """
    # `Record` puts the default in its place, so to mypy it has the default's type.
    declared: T = Field(read, default, always or default is _REQUIRED, may_be_note)  # type: ignore[assignment]
    return declared


def optional(read: Reader[R, T], *, may_be_note: bool = False) -> T | None:
    return field(read, None, may_be_note=may_be_note)


def is_note(value: Data, error: Invalid) -> bool:
    """Whether a value that could not be read is the user's prose, and no try at the real thing."""
    return isinstance(error, Misshapen) and not NUMBER_FIRST.match(str(value))


def plain(value: Any) -> Data:
    """A value as a file or JSON holds it."""
    data: Data = value
    if type(value) in _PLAIN:
        return data
    if isinstance(value, (tuple, list)):
        items = []
        for one in value:  # A comprehension would cost a call for each of many short lists.
            items.append(one if type(one) in _PLAIN else plain(one))
        return items
    if isinstance(value, str):  # A member of an enum.
        return str(value)
    if isinstance(value, dict):
        if _PLAIN.issuperset(map(type, value.values())):
            return dict(value)
        return {key: plain(one) for key, one in value.items()}
    if isinstance(value, Record):
        return value.mention()
    return plain_number(value) if type(value) is Fraction else str(value)


def with_fields(data: Keys, holder: Frozen, names: Iterable[str]) -> Keys:
    """Add some fields to `data`, as plain values."""
    for name in names:
        value = getattr(holder, name)
        data[name] = value if type(value) in _PLAIN else plain(value)
    return data


@dataclass_transform(kw_only_default=True, eq_default=False)
class Record:
    """Defaults stay on the class, so an instance holds, copies and compares only what is set."""

    FIELDS: ClassVar[dict[str, Field]] = {}
    OPEN: ClassVar[bool] = False
    """Whether keys that are not fields are kept, in `extra`, or are errors."""
    ORDERED: ClassVar[bool] = False
    """Whether later fields need earlier ones, and so get this record as their rules."""
    _required: ClassVar[frozenset[str]]
    _by_fold: ClassVar[dict[str, str]]

    extra: Keys = {}

    def __init_subclass__(cls) -> None:
        own = {name: one for name, one in vars(cls).items() if isinstance(one, Field)}
        bases = (base for base in reversed(cls.__mro__[1:]) if issubclass(base, Record))
        fields = {name: one for base in bases for name, one in base.FIELDS.items()} | own
        cls.FIELDS = dict(sorted(fields.items(), key=lambda item: item[1].may_be_note))
        cls._required = frozenset(n for n, one in cls.FIELDS.items() if one.default is _REQUIRED)
        cls._by_fold = {name.replace("_", ""): name for name in cls.FIELDS}
        for name, one in own.items():
            setattr(cls, name, None if one.default is _REQUIRED else one.default)

    if not TYPE_CHECKING:  # mypy derives the signature from each subclass's fields.

        def __init__(self, **values):
            self.__dict__.update(values)

    @classmethod
    def read(cls, data: Data, rules: Any = None) -> Self:
        if not isinstance(data, dict):
            example = next(iter(cls.FIELDS))
            raise Misshapen(f"write a mapping, such as {{{example}: ...}}, not {shown(data)}")
        record = object.__new__(cls)
        values, fields = record.__dict__, cls.FIELDS
        problems: list[Problem] = []
        extra: Keys = {}
        unsound = set()
        if cls.ORDERED:
            rules = record
        for key, value in data.items():
            name = None
            try:
                name = key if key in fields else cls._field_for(key, data, rules)
                if name is None:
                    extra[key] = value
                elif value is not None:
                    values[name] = fields[name].read(value, rules)
                elif name in cls._required:
                    raise Invalid("give it a value")
            except Invalid as error:
                is_ours = name and not fields[name].may_be_note and cls.field_named(key)
                if cls.OPEN and name and not is_ours and is_note(value, error):
                    extra[key] = value
                else:
                    problems += error.under(key)
                    unsound.add(name)
            except (AttributeError, TypeError):
                # A reader may fail on an earlier field that was unsound, which is reported already.
                if not (cls.ORDERED and problems):
                    raise
                unsound.add(name)
        if extra:
            record.extra = extra
        if cls._required <= values.keys():  # Enough to look for problems between the fields.
            record.complete(rules)
            problems += record.problems()
        else:
            missing = cls._required - values.keys() - unsound
            problems += (Problem((), f"add the key '{name}'") for name in fields if name in missing)
        if problems:
            raise Invalid(*problems)
        return record

    @classmethod
    def field_named(cls, key: str) -> str | None:
        return cls._by_fold.get(fold(key))

    @classmethod
    def part_named(cls, key: str, rules: AnyRules) -> str | None:
        """The field that a key stands for, under its own name or another word."""
        name = cls.field_named(key) or (rules and rules.words.parts.get(fold(key)))
        return name if name and name in cls.FIELDS else None

    @classmethod
    def _field_for(cls, key: str, data: Keys, rules: AnyRules) -> str | None:
        name = cls.part_named(key, rules)
        if name is None:
            if not cls.OPEN:
                raise Invalid(unknown("key", key, cls.FIELDS))
            if meant := cls._slip_for(key):
                raise Invalid(
                    f"did you mean '{meant}'? If it is your own key, rename it 'my {key}'"
                )
            return None
        for other, value in data.items():
            if other == key or cls.part_named(other, rules) != name:
                continue
            if fold(other) == fold(key):
                raise Invalid(f"{name} is given twice; keep one")
            if fold(str(value)) != fold(str(data[key])) and not cls.field_named(key):
                if name in cls._required:  # As in {item: Sword, name: Biter}.
                    return None
                raise Invalid(
                    f"{shown(data[key])} disagrees with {other}, {shown(value)}; keep one"
                )
        return name

    @classmethod
    @lru_cache(maxsize=1024)
    def _slip_for(cls, key: str) -> str | None:
        names = (name for name, one in cls.FIELDS.items() if not one.may_be_note)
        return next((name for name in names if is_slip(fold(key), fold(name))), None)

    def complete(self, rules: Any) -> None:
        """Fill in what follows from the fields that were read."""

    def problems(self) -> Iterator[Problem]:
        """What is wrong between fields that are each right alone."""
        return iter(())

    def write(self) -> Keys:
        data, values = {}, self.__dict__
        for name, default, always in self._layout(*values):
            value = values.get(name, default)
            if always or value != default:
                data[name] = value if type(value) in _PLAIN else plain(value)
        return data | self.extra if self.extra else data

    @classmethod
    @lru_cache(maxsize=1024)
    def _layout(cls, *given: str) -> list[tuple[str, Data, bool]]:
        """The fields to look at, in order, for a record that has these set."""
        fields = cls.FIELDS.items()
        return [(n, one.default, one.always) for n, one in fields if one.always or n in given]

    def mention(self) -> Data:
        """This record as part of another record or of an event."""
        return self.write()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.mention()!r})"


class Value(Record):
    """A record that is replaced and never changed, and equals any other with the same fields."""

    __slots__ = ("_key", "_mention")  # Not in __dict__, so that a changed copy starts without them.

    IS_SHARED: ClassVar[bool] = True
    """Whether many characters hold the same one, so that its written form is worth keeping."""

    def mention(self) -> Data:
        if not self.IS_SHARED:
            return self.short_form()
        if not hasattr(self, "_mention"):
            self._mention = self.short_form()
        return self._mention

    def short_form(self) -> Data:
        return self.write()

    def _fields(self) -> tuple[Data, ...]:
        if not hasattr(self, "_key"):
            self._key = tuple([getattr(self, name) for name in self.FIELDS])
        return self._key

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Value):
            return False
        return self._fields() == other._fields() and self.extra == other.extra

    def __hash__(self) -> int:
        return hash(self._fields())


class Named(Record):
    """An entry of one of the rules' tables that may go by other names too."""

    aliases: tuple[str, ...] = field(list_of(text), ())


def _words(value: Data, rules: AnyRules) -> Words:
    return Words(value)


class Rules(Record):
    """What the rules of every game have."""

    ORDERED = True

    words: Words = field(_words, Words({}))

    def scores(self) -> Mapping[str, Spellings]:
        """The keys of a character whose entries people also write outside them."""
        return {}

    def figure_named(self, key: str) -> str | None:
        """The figure that the rules work out, and that a key stands for."""
        return self.words.figures.get(fold(key))

    def bonus_names(self) -> list[str]:
        """The figures that `bonuses` can add to."""
        return list(dict.fromkeys(self.words.figures.values()))

    def word_applies(self, field: str, value: Data) -> bool:
        """Whether another word for a key, with this value, means that key."""
        return True


def given(read: Reader[R, T], value: Data, rules: R, what: Part) -> T:
    """Read a value that an action was given."""
    try:
        return read(value, rules)
    except Invalid as error:
        raise UsageError([what, f": {error}"]) from None
