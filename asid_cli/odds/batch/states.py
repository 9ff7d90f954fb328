"""Every state that a fighter has been seen in, each under a number.

A state is a row of small numbers: the model that it started as, and one for each field that any
rule has changed. A field that is as in the model has 0. A row's code is a weighted sum, so a
change adds a constant to it.
"""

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
"""A change of state: places in a row, and what is added to each."""
MODEL = 0
"""Its place in a row."""


class Brood(NamedTuple):
    """States that came up together."""

    parents: Ints
    """For each, a state that it is a change of. Models have none."""
    fields: set[str]
    """Those in which any differs from its parent."""


class _Rows:
    """Rows that grow in number and in length. They are kept by place, as codes read them."""

    def __init__(self) -> None:
        self.size, self._cells = 0, np.zeros((1, 64), np.int32)

    def widen(self) -> None:
        self._copy_into(len(self._cells) + 1, self._cells.shape[1])

    def _copy_into(self, places: int, room: int) -> None:
        old, self._cells = self._cells, np.zeros((places, room), np.int32)
        self._cells[: len(old), : self.size] = old[:, : self.size]

    def extend(self, by_place: NDArray[np.int32]) -> None:
        end = self.size + by_place.shape[1]
        if end > self._cells.shape[1]:
            self._copy_into(len(self._cells), 2 * end)
        self._cells[:, self.size : end], self.size = by_place, end

    def at(self, numbers: Ints) -> NDArray[np.int32]:
        return self._cells.take(numbers, axis=1)

    def place_at(self, place: int, numbers: Ints) -> NDArray[np.int32]:
        values: NDArray[np.int32] = self._cells[place].take(numbers)
        return values


class States(Generic[F]):
    def __init__(self, kind: type[F]) -> None:
        self.kind = kind
        self.models: list[F] = []
        self.size, self.broods = 0, list[Brood]()
        self.places: dict[str, int] = {}
        """In a row, of each field that some change has touched."""
        self._weights = mixers("states", len(kind.FIELDS) + 1)
        self._values: list[dict[str, Numbering[Hashable]]] = []
        """For each model, the values that its fields have had. Its own are number 0."""
        self._rows, self._index = _Rows(), Index()
        self._shifts = Numbering[Shift](())
        self._shift_rows, self._shift_codes = _Rows(), Column(np.int64)

    def add_model(self, fighter: F) -> int:
        """The state of a fighter as they are now."""
        row = np.zeros((len(self.places) + 1, 1), np.int32)
        row[MODEL] = len(self.models)
        self.models.append(fighter.copy())
        self._values.append({})
        self._add(row, row[MODEL] * self._weights[MODEL], Brood(NONE, set()))
        return self.size - 1

    def _add(self, by_place: NDArray[np.int32], codes: Ints, brood: Brood) -> None:
        self.broods.append(brood)
        self._rows.extend(by_place)
        self._index.add(codes)
        self.size += codes.size

    def rows(self, states: Ints) -> list[Row]:
        rows: list[Row] = self._rows.at(states).T.tolist()
        return rows

    def changes(self, row: Row, names: Iterable[str]) -> dict[str, Hashable]:
        """Those of the fields in which a row differs from its model."""
        places, values, length = self.places, self._values[row[MODEL]], len(row)
        return {
            name: values[name].things[row[place]]
            for name in names
            if (place := places.get(name, length)) < length and row[place]
        }

    def codes(self, names: Iterable[str], states: Ints) -> Ints:
        """Of just these fields and the model."""
        codes: Ints = self._rows.place_at(MODEL, states) * self._weights[MODEL]
        for place in filter(None, map(self.places.get, names)):
            codes += self._rows.place_at(place, states) * self._weights[place]
        return codes

    def shift(self, row: Row, changes: Iterable[tuple[str, Hashable]]) -> int:
        """The number of the change that gives a row these values. It is 0 for none."""
        values, moves = self._values[row[MODEL]], []
        for name, value in changes:
            if name not in values:
                values[name] = Numbering(getattr(self.models[row[MODEL]], name))
            number = values[name][value]
            if not (place := self.places.get(name) or (number and self._vary(name))):
                continue
            if move := number - (row[place] if place < len(row) else 0):
                moves.append((place, move))
        return self._shifts[tuple(sorted(moves))] if moves else 0

    def _vary(self, name: str) -> int:
        self.places[name] = len(self.places) + 1
        self._rows.widen()
        self._shift_rows.widen()
        return self.places[name]

    def shifted(self, states: Ints, shifts: Ints) -> Ints:
        self._tabulate_shifts()
        codes = self._index.codes.at(states) + self._shift_codes.at(shifts)
        found = self._index.find(codes)
        if (unseen := where(found < 0)).size:
            new = one_of_each(codes, unseen)
            parents, moves = states.take(new), self._shift_rows.at(shifts.take(new))
            moved = set(np.flatnonzero(moves.any(axis=1)).tolist())
            brood = Brood(parents, {name for name, place in self.places.items() if place in moved})
            self._add(self._rows.at(parents) + moves, codes.take(new), brood)
            found[unseen] = self._index.find(codes.take(unseen))
        return found

    def _tabulate_shifts(self) -> None:
        if new := self._shifts.things[self._shift_codes.size :]:
            by_place = np.zeros((len(self.places) + 1, len(new)), np.int32)
            for number, shift in enumerate(new):
                for place, amount in shift:
                    by_place[place, number] = amount
            self._shift_rows.extend(by_place)
            self._shift_codes.extend(self._weights[: len(by_place)] @ by_place)
