"""Every state that a fighter has been seen in, each under a number.

A state is a row of small numbers: one for each field, and last the model that it started as.
A field that is as in the model has 0. A row's code is a weighted sum, so a change adds a constant.
"""

from array import array
from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from asid_cli.fight.fighter import Fighter
from asid_cli.odds.batch.arrays import NONE, Column, Index, Ints, mixers, one_of_each, where
from asid_cli.odds.numbering import Numbering

F = TypeVar("F", bound=Fighter)
Row: TypeAlias = Sequence[int]
Shift: TypeAlias = tuple[tuple[int, int], ...]
"""A change of state: columns, and what is added to each."""
_AS_IN_THE_MODEL = ("as in the model",)


class Brood(NamedTuple):
    """States that came up together."""

    parents: Ints
    """For each, a state that it is a change of. Models have none."""
    columns: set[int]
    """Those in which any differs from its parent."""


class States(Generic[F]):
    def __init__(self, kind: type[F]) -> None:
        self.kind = kind
        self.columns = {name: column for column, name in enumerate(kind.FIELDS)}
        self.models: list[F] = []
        self.size, self.broods = 0, list[Brood]()
        self.varied: set[int] = set()
        """The columns that some change has touched."""
        self._width = len(self.columns) + 1
        self._weights = mixers("states", self._width)
        self._values = [Numbering[Hashable]() for _ in self.columns]
        for values in self._values:
            values(_AS_IN_THE_MODEL)
        self._rows, self._index = array("i"), Index()
        self._shifts = Numbering[Shift]()
        self._shift_rows, self._shift_codes = array("i"), Column(np.int64)
        self._shifts(())

    def add_model(self, fighter: F) -> int:
        """The state of a fighter as they are now."""
        row = np.zeros((1, self._width), np.int32)
        row[0, -1] = len(self.models)
        self.models.append(fighter.copy())
        self._add(row, row @ self._weights, Brood(NONE, set()))
        return self.size - 1

    def _add(self, rows: NDArray[np.int32], codes: Ints, brood: Brood) -> None:
        self.broods.append(brood)
        self._rows.frombytes(rows.tobytes())
        self._index.add(codes)
        self.size += len(rows)

    def _matrix(self, rows: "array[int]") -> NDArray[np.int32]:
        return np.frombuffer(rows, np.int32).reshape(-1, self._width)

    def row(self, state: int) -> Row:
        return self._rows[state * self._width : (state + 1) * self._width]

    def value(self, row: Row, name: str) -> Hashable:
        column = self.columns[name]
        if row[column]:
            return self._values[column].things[row[column]]
        value: Hashable = getattr(self.models[row[-1]], name)
        return value

    def codes(self, columns: Iterable[int], start: int) -> Ints:
        """For the states from `start` on, the codes of just these columns and the model."""
        used = [*self.varied.intersection(columns), -1]
        codes: Ints = self._matrix(self._rows)[start:, used] @ self._weights[used]
        return codes

    def codes_without(self, columns: Iterable[int], states: Ints) -> Ints:
        codes = self._index.codes.at(states)
        for column in columns:
            codes -= self._matrix(self._rows)[states, column] * self._weights[column]
        return codes

    def shift(self, row: Row, changes: Iterable[tuple[str, Hashable]]) -> int:
        """The number of the change that gives a row these values. It is 0 for none."""
        model, moves = self.models[row[-1]], []
        for name, value in changes:
            column = self.columns[name]
            number = 0 if value == getattr(model, name) else self._values[column](value)
            if number != row[column]:
                moves.append((column, number - row[column]))
                self.varied.add(column)
        return self._shifts(tuple(sorted(moves))) if moves else 0

    def shifted(self, states: Ints, shifts: Ints) -> Ints:
        self._tabulate_shifts()
        codes = self._index.codes.at(states) + self._shift_codes.at(shifts)
        found = self._index.find(codes)
        if (unseen := where(found < 0)).size:
            new = one_of_each(codes, unseen)
            moves = self._matrix(self._shift_rows).take(shifts.take(new), axis=0)
            brood = Brood(states.take(new), set(np.flatnonzero(moves.any(axis=0)).tolist()))
            rows = self._matrix(self._rows).take(brood.parents, axis=0) + moves
            self._add(rows, codes.take(new), brood)
            found[unseen] = self._index.find(codes.take(unseen))
        return found

    def _tabulate_shifts(self) -> None:
        if new := self._shifts.things[self._shift_codes.size :]:
            rows = np.zeros((len(new), self._width), np.int32)
            for number, shift in enumerate(new):
                for column, amount in shift:
                    rows[number, column] = amount
            self._shift_rows.frombytes(rows.tobytes())
            self._shift_codes.extend(rows @ self._weights)
