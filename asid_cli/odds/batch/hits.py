"""What a shot does to every course of a duel. Most of a duel's time goes here."""

from typing import Generic, TypeVar

import numpy as np

from asid_cli.fight.fighter import Fighter
from asid_cli.odds.batch.arrays import (
    Column,
    Index,
    Ints,
    grouped,
    mixers,
    one_of_each,
    runs_of,
    where,
)
from asid_cli.odds.batch.courses import Courses, Part
from asid_cli.odds.batch.playbook import Playbook

F = TypeVar("F", bound=Fighter)
_STATE, _SPREAD = mixers("hits", 2)
_CELLS_AT_ONCE = 1 << 17


class Hits(Generic[F]):
    """For each state and spread of blows: the chance to fall, and the states left standing."""

    def __init__(self, book: Playbook[F]) -> None:
        self.book, self._index = book, Index()
        self._falls, self._chance = Column(np.float64), Column(np.float64)
        self._first, self._count, self._end = (Column(np.int64) for _ in range(3))

    def _entries(self, states: Ints, spreads: Ints) -> Ints:
        codes = (states + 1) * _STATE + spreads * _SPREAD
        found = self._index.find(codes)
        if (missing := where(found < 0)).size:
            new = one_of_each(codes, missing)
            self._fill(states.take(new), spreads.take(new))
            self._index.add(codes.take(new))
            found[missing] = self._index.find(codes.take(missing))
        return found

    def _fill(self, states: Ints, spreads: Ints) -> None:
        book, shots, landing = self.book, self.book.shots, self.book.landing
        hit, blows = shots.spreads.every(spreads)
        blow, outcomes = landing.spreads.every(landing.entries(states[hit], shots.blow.at(blows)))
        chance = shots.spreads.chance.at(blows[blow]) * landing.spreads.chance.at(outcomes)
        ends = book.states.shifted(states[hit[blow]], landing.shift.at(outcomes))
        is_out, size = book.is_out.at(ends), book.states.size
        self._falls.extend(np.bincount(hit[blow], chance * is_out, states.size))
        pairs, pair_of = np.unique((hit[blow] * size + ends)[~is_out], return_inverse=True)
        counts = np.bincount(pairs // size, minlength=states.size)
        self._first.extend(self._end.size + counts.cumsum() - counts)
        self._count.extend(counts)
        self._end.extend(pairs % size)
        self._chance.extend(np.bincount(pair_of, chance[~is_out], pairs.size))

    def after(self, courses: Courses, shots: Ints, victim: Part) -> tuple[Courses, float]:
        """The courses in which the victim still stands, merged, and the chance of the rest.

        Courses that differ only in the victim share a row of a grid, with a column for each state.
        Adding up in its cells merges them with no sorting.
        """
        order, starts = grouped(courses.codes(without=victim))
        states, shots = courses[victim].take(order), shots.take(order)
        chance, rows = courses.chance.take(order), np.zeros(len(courses), np.int64)
        rows[starts[1:]] = 1
        rows, struck = rows.cumsum(), chance * self.book.shots.hit.at(shots)
        entries = self._entries(states, self.book.shots.spread.at(shots))
        firsts, counts = self._first.at(entries), self._count.at(entries) * (struck > 0)
        columns, column_of = self._columns(states, entries)
        ends = column_of.take(self._end.at(np.arange(self._end.size)))
        height, bounds = max(1, _CELLS_AT_ONCE // columns.size), np.append(starts, len(courses))
        cells, chances = [], []
        for top in range(0, starts.size, height):
            own = slice(bounds[top], bounds[min(top + height, starts.size)])
            corner = (rows[own] - top) * columns.size
            places, picks = runs_of(firsts[own], counts[own])
            weights = struck[own].take(places) * self._chance.at(picks)
            grid = np.zeros(height * columns.size)
            np.add.at(grid, corner.take(places) + ends.take(picks), weights)
            np.add.at(grid, corner + column_of.take(states[own]), chance[own] - struck[own])
            filled = where(grid > 0)
            cells.append(filled + top * columns.size)
            chances.append(grid.take(filled))
        rows, places = np.divmod(np.concatenate(cells), columns.size)
        left = Courses(
            courses.parts.take(order.take(starts).take(rows), 1), np.concatenate(chances)
        )
        left[victim] = columns.take(places)
        return left, float(struck @ self._falls.at(entries))

    def _columns(self, states: Ints, entries: Ints) -> tuple[Ints, Ints]:
        """The states that the victim can be in after the shot, and the column of each."""
        used = where(np.bincount(entries) > 0)
        is_possible = np.zeros(self.book.states.size, np.bool_)
        is_possible[states] = True
        is_possible[self._end.at(runs_of(self._first.at(used), self._count.at(used))[1])] = True
        return where(is_possible), is_possible.cumsum() - 1
