"""What there is to show, as data that can become text, Markdown, HTML or JSON."""

from collections.abc import Mapping, Sequence
from math import ceil
from operator import mul
from typing import TYPE_CHECKING, NamedTuple, TypeGuard

from asid_cli.core.data import Keys

if TYPE_CHECKING:
    from fractions import Fraction

Cell = str | int | float
Outcome = int | str
"""A total, or a word such as "miss"."""


class Table(NamedTuple):
    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    def __repr__(self) -> str:
        """Plain columns for a REPL. `render` makes the tables that the command line prints."""
        rows = [list(map(str, row)) for row in (self.headers, *self.rows)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        return "\n".join([self.title, *lines] if self.title else lines)


def across(title: str, values: Mapping[str, Cell]) -> Table:
    """A table of one row."""
    return Table(title, list(values), [list(values.values())])


def in_columns(title: str, kind: str, values: Mapping[str, Cell], columns: int = 3) -> Table:
    """A long list of names and values, set in columns."""
    pairs = list(values.items())
    height = ceil(len(pairs) / columns)
    rows: list[list[Cell]] = [
        [cell for pair in pairs[row::height] for cell in pair] for row in range(height)
    ]
    width = len(rows[0]) if rows else 0
    return Table(
        title, [kind, ""] * (width // 2), [row + [""] * (width - len(row)) for row in rows]
    )


class Track(NamedTuple):
    """A row of boxes to tick on paper."""

    label: str
    boxes: int
    ticked: int


class Sheet(NamedTuple):
    name: str
    subtitle: str
    tables: Sequence[Table]
    notes: Sequence[tuple[str, str]]
    tracks: Sequence[Track]

    def __repr__(self) -> str:
        tables = [repr(one._replace(title="")) for one in self.tables if one.rows]
        notes = "\n".join(f"{label}: {text}" for label, text in self.notes if text)
        return "\n\n".join(filter(None, [self.name, *tables, notes]))


class Catalogue(NamedTuple):
    tables: Sequence[Table]
    records: Sequence[Keys]
    legend: str = ""

    def __repr__(self) -> str:
        return "\n\n".join(map(repr, self.tables)) or "Nothing fits."


def _are_numbers(weights: Mapping[Outcome, int]) -> TypeGuard[Mapping[int, int]]:
    return set(map(type, weights)) == {int}


class Odds(NamedTuple):
    """Each outcome's chance is its weight over `total`. What is missing was cut off."""

    weights: Mapping[Outcome, int]
    total: int
    expected: Mapping[str, "Fraction"] = {}

    @property
    def numeric(self) -> bool:
        return _are_numbers(self.weights)

    @property
    def numbers(self) -> Mapping[int, int]:
        """The weights of the outcomes that are numbers."""
        if _are_numbers(self.weights):  # A large roll has too many to copy.
            return self.weights
        return {n: weight for n, weight in self.weights.items() if isinstance(n, int)}

    @property
    def cut_off(self) -> float:
        return (self.total - sum(self.weights.values())) / self.total

    def mean_and_spread(self) -> tuple[float, float]:
        """The mean and the standard deviation, where outcomes are numbers."""
        numbers = self.numbers
        mass = sum(numbers.values())
        moments = list(map(mul, numbers, numbers.values()))
        first, second = sum(moments), sum(map(mul, numbers, moments))
        return first / mass, ((second * mass - first * first) / (mass * mass)) ** 0.5
