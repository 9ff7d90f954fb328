"""Readers turn plain data, as people write it, into checked values.

Each takes the value and the rules in force, and raises Invalid with everything that is wrong.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any, TypeVar

from asid_cli.core.errors import Invalid, Problem, UsageError
from asid_cli.core.names import Names, fold, words
from asid_cli.dice.limits import DiceError
from asid_cli.dice.notation import parse
from asid_cli.dice.terms import Expression

T = TypeVar("T")
Reader = Callable[[Any, Any], T]
LARGEST = 10**15
_YES_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Scores(dict[str, T]):
    """A mapping that is replaced and never changed, so copies of a character can share it."""

    typed: Mapping[str, str] = {}
    """The keys that a file spells another way, so that a save can find them."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def but(self, key: str, value: T | None) -> "Scores[T]":
        """A copy with one key set, or for None removed."""
        if value is None:
            return Scores({name: own for name, own in self.items() if name != key})
        return Scores({**self, key: value})

    def filled(self, defaults: Mapping[str, T]) -> "Scores[T]":
        """A copy with a value for every key of `defaults`, in their order."""
        result = Scores({**defaults, **self})
        if self.typed:
            result.typed = self.typed
        return result

    def spelling(self, name: str) -> str:
        """The key that a name stands for, or else the name itself."""
        return next((key for key in self if fold(key) == fold(name)), name)


def shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    return "nothing" if value is None else f"'{str(value)[:60]}'"


def whole(low: int = 0, high: int = LARGEST) -> Reader[int]:
    def read(value: Any, rules: Any) -> int:
        if type(value) is not int:
            if not re.fullmatch(r"\s*[+-]?\d{1,30}(\.0)?\s*", str(value)):
                raise Invalid(f"write a whole number, not {shown(value)}")
            value = int(str(value).partition(".")[0])
        if low <= value <= high:
            return value  # type: ignore[no-any-return]
        raise Invalid(f"{value} is out of range; write {low:,} to {high:,}")

    return read


signed = whole(-LARGEST)


def exact(value: Any, rules: Any) -> Fraction:
    """A number of 0 or more, such as 2, 0.5 or 1/3, with nothing rounded."""
    if not re.fullmatch(r"\s*(\d{0,15}\.?\d{1,15}|\d{1,500}/0*[1-9]\d{0,500})\s*", str(value)):
        raise Invalid(f"write a number of 0 or more, such as 2, 0.5 or 1/3, not {shown(value)}")
    return Fraction(str(value))


def plain_number(value: Fraction) -> int | float | str:
    """The inverse of `exact`: a decimal where a short one is exact, and else a fraction."""
    if value.denominator == 1:
        return value.numerator
    return float(value) if 1000 % value.denominator == 0 and abs(value) < 10**9 else str(value)


def text(value: Any, rules: Any) -> str:
    if type(value) is str and value.isascii() and (result := value.strip()):
        return result
    if isinstance(value, dict | list) or value is None or not (result := str(value).strip()):
        raise Invalid(f"write some text, not {shown(value)}")
    if not result.isascii() and re.search("[\ud800-\udfff]", result):
        raise Invalid("write valid UTF-8 text")
    return result


def flag(value: Any, rules: Any) -> bool:
    answer = _YES_NO.get(str(value).strip().lower())
    if answer is None:
        raise Invalid(f"write true or false, not {shown(value)}")
    return answer


def dice(value: Any, rules: Any) -> Expression:
    try:
        expression = parse(text(value, rules))
    except DiceError as error:
        raise Invalid(f"can't roll {shown(value)}: {error}") from None
    if expression.check:
        raise Invalid(f"write dice with no comparison, not {shown(value)}")
    return expression


def name_in(names: Callable[[Any], Names[Any]]) -> Reader[str]:
    """The proper spelling of a name from one of the rules' tables."""

    def read(value: Any, rules: Any) -> str:
        table = names(rules)
        if type(value) is str and value in table.things:
            return value
        try:
            return table.name(text(value, rules))
        except UsageError as error:
            raise Invalid(str(error)) from None

    return read


def one_of(kind: str, choices: Iterable[str]) -> Reader[str]:
    names = words(kind, choices)
    return name_in(lambda rules: names)


def list_of(entry: Reader[T]) -> Reader[tuple[T, ...]]:
    def read(value: Any, rules: Any) -> tuple[T, ...]:
        if type(value) is not list:
            raise Invalid(f"write a list, such as [a, b], not {shown(value)}")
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


def mapping_of(
    key: Reader[str], entry: Reader[T], every: Callable[[Any], Names[Any]] | None = None
) -> Reader[Scores[T]]:
    """A mapping. With `every` it must hold each of those names, and comes back in their order."""

    def read(value: Any, rules: Any) -> Scores[T]:
        if not isinstance(value, dict):
            raise Invalid(f"write a mapping, such as {{name: value}}, not {shown(value)}")
        required = every(rules).things if every else {}
        if len(value) == len(required) and list(value) == list(required):
            try:  # A clean mapping needs none of the care below.
                return Scores({name: entry(one, rules) for name, one in value.items()})
            except Invalid:
                pass
        result: Scores[T] = Scores(required)
        problems: list[Problem] = []
        respelled, seen = {}, set()
        for typed, one in value.items():
            try:
                name = typed if typed in required else key(typed, rules)
                if (folded := fold(name)) in seen:
                    raise Invalid(f"{name} is given twice; keep one")
                seen.add(folded)
                if name != typed:
                    respelled[name] = typed
                result[name] = entry(one, rules)
            except Invalid as error:
                problems += error.under(typed)
        if len(value) < len(required):
            missing = ", ".join(name for name in required if fold(name) not in seen)
            problems.append(Problem((), f"add {missing}"))
        if problems:
            raise Invalid(*problems)
        if respelled:
            result.typed = respelled
        return result

    return read


def table_of(kind: str, entry: Reader[T]) -> Reader[Names[T]]:
    """One of the rules' tables. An entry with `aliases` answers to those too."""
    entries = mapping_of(text, entry)

    def read(value: Any, rules: Any) -> Names[T]:
        return named(kind, entries(value, rules))

    return read


def named(kind: str, things: Mapping[str, T]) -> Names[T]:
    aliases = {a: name for name, thing in things.items() for a in getattr(thing, "aliases", ())}
    return Names(kind, things, aliases)


def anything(value: Any, rules: Any) -> Any:
    return value
