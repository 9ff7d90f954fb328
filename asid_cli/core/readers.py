"""Readers turn plain data, as people write it, into checked values.

Each takes the value and the rules in force, and raises Invalid with everything that is wrong.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from fractions import Fraction
from typing import Protocol, TypeAlias, TypeVar

from asid_cli.core.data import Data
from asid_cli.core.errors import Invalid, Misshapen, Problem, UsageError
from asid_cli.core.names import Names, fold, words
from asid_cli.core.words import Words
from asid_cli.dice.limits import DiceError
from asid_cli.dice.notation import parse
from asid_cli.dice.terms import Expression

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
R = TypeVar("R")
E = TypeVar("E", bound=StrEnum)
LARGEST = 10**15
NUMBER_FIRST = re.compile(r"\s*[+-]?\.?\d")
_YES_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class HasWords(Protocol):
    words: Words


AnyRules: TypeAlias = HasWords | None
"""What a reader takes if it works the same in every game."""
Reader: TypeAlias = Callable[[Data, R], T]


class PlainReader(Protocol[T_co]):
    """A reader that needs no rules."""

    def __call__(self, value: Data, rules: AnyRules = None, /) -> T_co: ...


class Scores(dict[str, T]):
    """A mapping that is replaced and never changed, so copies of a character can share it."""

    spelled: Mapping[str, str] = {}
    """The keys that a file spells another way, so that a save can find them."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def having(self, key: str, value: T | None) -> "Scores[T]":
        """A copy with one key set, or for None removed."""
        if value is None:
            return Scores({name: own for name, own in self.items() if name != key})
        return Scores({**self, key: value})

    def filled(self, defaults: Mapping[str, T]) -> "Scores[T]":
        """A copy with a value for every key of `defaults`, in their order."""
        result = Scores({**defaults, **self})
        if self.spelled:
            result.spelled = self.spelled
        return result

    def spelling(self, name: str) -> str:
        """The key that a name stands for, or else the name itself."""
        return next((key for key in self if fold(key) == fold(name)), name)


def shown(value: Data) -> str:
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    return "nothing" if value is None else f"'{str(value)[:60]}'"


def whole(low: int = 0, high: int = LARGEST) -> PlainReader[int]:
    def read(value: Data, rules: AnyRules = None) -> int:
        if type(value) is not int:
            if not re.fullmatch(r"\s*[+-]?\d{1,30}(\.0)?\s*", str(value)):
                raise Misshapen(f"write a whole number, not {shown(value)}")
            value = int(str(value).partition(".")[0])
        if low <= value <= high:
            return value
        raise Invalid(f"{value} is out of range; write {low:,} to {high:,}")

    return read


signed = whole(-LARGEST)


def exact(value: Data, rules: AnyRules = None) -> Fraction:
    """A number of 0 or more, such as 2, 0.5 or 1/3, with nothing rounded."""
    if not re.fullmatch(r"\s*(\d{0,15}\.?\d{1,15}|\d{1,500}/0*[1-9]\d{0,500})\s*", str(value)):
        raise Misshapen(f"write a number of 0 or more, such as 2, 0.5 or 1/3, not {shown(value)}")
    return Fraction(str(value))


def plain_number(value: Fraction) -> int | float | str:
    """The inverse of `exact`: a decimal where a short one is exact, and else a fraction."""
    if value.denominator == 1:
        return value.numerator
    return float(value) if 1000 % value.denominator == 0 and abs(value) < 10**9 else str(value)


def text(value: Data, rules: AnyRules = None) -> str:
    if type(value) is str and value.isascii() and (result := value.strip()):
        return result
    if isinstance(value, dict | list) or value is None or not (result := str(value).strip()):
        raise Misshapen(f"write some text, not {shown(value)}")
    if not result.isascii() and re.search("[\ud800-\udfff]", result):
        raise Invalid("write valid UTF-8 text")
    return result


def folded(value: Data, rules: AnyRules = None) -> str:
    """Text that is only ever compared."""
    return fold(text(value))


def flag(value: Data, rules: AnyRules = None) -> bool:
    answer = _YES_NO.get(str(value).strip().lower())
    if answer is None:
        raise Misshapen(f"write true or false, not {shown(value)}")
    return answer


def dice(value: Data, rules: AnyRules = None) -> Expression:
    try:
        expression = parse(text(value))
    except DiceError as error:
        kind = Invalid if re.search(r"\d", str(value)) else Misshapen
        raise kind(f"can't roll {shown(value)}: {error}") from None
    if expression.check:
        raise Invalid(f"write dice with no comparison, not {shown(value)}")
    return expression


def name_in(table: Names[T], value: Data) -> str:
    """The proper spelling of a name from one of the rules' tables."""
    if type(value) is str and value in table.things:
        return value
    try:
        return table.name(text(value))
    except UsageError as error:
        raise Invalid(str(error)) from None


def entry_of(table: Names[T]) -> PlainReader[T]:
    """Reads a name as the thing that it stands for."""

    def read(value: Data, rules: AnyRules = None) -> T:
        return table.things[name_in(table, value)]

    return read


def one_of(kind: str, choices: Iterable[E]) -> PlainReader[E]:
    return entry_of(words(kind, choices))


def list_of(entry: Reader[R, T]) -> Reader[R, tuple[T, ...]]:
    def read(value: Data, rules: R) -> tuple[T, ...]:
        if not isinstance(value, list):
            raise Misshapen(f"write a list, such as [a, b], not {shown(value)}")
        entries, problems = [], []
        for position, one in enumerate(value):
            try:
                entries.append(entry(one, rules))
            except Invalid as error:
                problems += error.under(position)
        if problems:
            raise Invalid(*problems)
        return tuple(entries)

    return read


def mapping_of(key: Reader[R, str], entry: Reader[R, T]) -> Reader[R, Scores[T]]:
    empty: Scores[T] = Scores()  # One serves a whole cast.

    def read(value: Data, rules: R) -> Scores[T]:
        if not isinstance(value, dict):
            raise Misshapen(f"write a mapping, such as {{name: value}}, not {shown(value)}")
        result: Scores[T] = Scores()
        problems: list[Problem] = []
        spelled, seen = {}, set()
        for typed, one in value.items():
            try:
                name = key(typed, rules)
                if fold(name) in seen:
                    raise Invalid(f"{name} is given twice; keep one")
                seen.add(fold(name))
                if name != typed:
                    spelled[name] = typed
                result[name] = entry(one, rules)
            except Invalid as error:
                problems += error.under(typed)
        if problems:
            raise Invalid(*problems)
        if spelled:
            result.spelled = spelled
        return result or empty

    return read


def every_score(table: Names[T], score: PlainReader[int], value: Data) -> Scores[int]:
    """A score for each name of a table, in the table's order."""
    if isinstance(value, dict) and list(value) == list(table.things):
        try:  # A clean mapping needs none of the care below.
            return Scores({name: score(value[name]) for name in table.things})
        except Invalid:
            pass
    problems: list[Problem] = []
    try:
        scores = mapping_of(lambda key, _: name_in(table, key), score)(value, None)
    except Misshapen:
        raise
    except Invalid as error:
        problems = error.problems
    if isinstance(value, dict) and len(value) < len(table.things):
        missing = [name for name in table if name not in map(table.spelling, value)]
        problems.append(Problem((), f"add {', '.join(missing)}"))
    if problems:
        raise Invalid(*problems)
    return scores.filled(dict.fromkeys(table, 0))


def table_of(kind: str, entry: Reader[R, T]) -> Reader[R, Names[T]]:
    """One of the rules' tables. An entry with `aliases` answers to those too."""
    entries = mapping_of(lambda key, _: text(key), entry)
    return lambda value, rules: named(kind, entries(value, rules))


def named(kind: str, things: Mapping[str, T]) -> Names[T]:
    aliases = {a: name for name, thing in things.items() for a in getattr(thing, "aliases", ())}
    return Names(kind, things, aliases)


def as_is(value: Data, rules: AnyRules = None) -> Data:
    return value
