"""What a rule does to a fighter in each state, found by playing it and kept for look-up."""

from collections.abc import Callable
from itertools import repeat
from typing import Generic, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from asid_cli.core.scene import Scene
from asid_cli.fight.fighter import Fighter
from asid_cli.odds.batch.arrays import (
    Bools,
    Chance,
    Column,
    Index,
    Ints,
    N,
    Spreads,
    mixers,
    one_of_each,
    where,
)
from asid_cli.odds.batch.lens import Lens
from asid_cli.odds.batch.states import Row, States
from asid_cli.odds.exact import Explorer

F = TypeVar("F", bound=Fighter)
Rule: TypeAlias = Callable[[Scene, F, int], int | None]
"""Plays on one fighter, with a numbered argument, and may answer with a number."""
Fact: TypeAlias = Callable[[Ints], Ints | Bools]
"""Of some entries of a table."""
_ARGUMENT, _STANDING = mixers("keys", 2)


class Table(Generic[F]):
    """An entry serves every state that is alike in the fields which the rule uses.

    It is filled when first needed, with a spread of outcomes. Each outcome has a shift, which is
    the change to the fighter's state, and an answer, which is what the rule returned.
    """

    def __init__(
        self, states: States[F], rule: Rule[F], is_standing: "View[F, np.bool_] | None" = None
    ) -> None:
        self.states, self.rule, self._is_standing = states, rule, is_standing
        self.lens = Lens(states)
        self.spreads = Spreads()
        self.shift, self.answer = Column(np.int64), Column(np.int64)
        self._explorer = Explorer(unlimited=True)
        self._index, self._codes = Index(), Column(np.int64)
        self._state_of_entry, self._argument_of_entry = Column(np.int64), Column(np.int64)

    def __len__(self) -> int:
        return self._state_of_entry.size

    def uses_any(self, fields: set[str]) -> bool:
        standing = self._is_standing if self.lens.uses_standing else None
        return not fields.isdisjoint(self.lens.used) or bool(
            standing and standing.table.uses_any(fields)
        )

    def _codes_of(self, states: Ints) -> Ints:
        codes = self.states.codes(self.lens.used, states)
        if self._is_standing and self.lens.uses_standing:
            codes ^= self._is_standing.at(states) * _STANDING
        return codes

    def _keys(self, states: Ints, arguments: Ints | None) -> Ints:
        if arguments is None:
            return self._codes_of(states)
        # The rules that take an argument are the busy ones, and worth a code kept for each state.
        if (known := self._codes.size) < self.states.size:
            self._codes.extend(self._codes_of(np.arange(known, self.states.size)))
        keys = self._codes.at(states)
        keys += arguments * _ARGUMENT
        return keys

    def entries(self, states: Ints, arguments: Ints | None = None) -> Ints:
        keys = self._keys(states, arguments)
        found = self._index.find(keys)
        if (missing := where(found < 0)).size:
            new = one_of_each(keys, missing)
            if self._fill(states.take(new), None if arguments is None else arguments.take(new)):
                return self.entries(states, arguments)
            found[missing] = self._index.find(keys.take(missing))
        return found

    def _fill(self, states: Ints, arguments: Ints | None) -> bool:
        """Whether the keys changed, so that a look-up must start again.

        They do if the rule uses a field that it had not before, since they then depend on it too.
        """
        lens = self.lens
        used, used_standing = set(lens.used), lens.uses_standing
        given = np.zeros_like(states) if arguments is None else arguments
        standing = self._is_standing.at(states).tolist() if self._is_standing else repeat(None)
        entries = list(map(self._explore, self.states.rows(states), given.tolist(), standing))
        self.spreads.add([list(outcomes.values()) for outcomes in entries])
        answers, shifts = np.array([one for outcomes in entries for one in outcomes]).T
        self.answer.extend(answers)
        self.shift.extend(shifts)
        self._state_of_entry.extend(states)
        self._argument_of_entry.extend(given)
        keys_changed = lens.uses_standing != used_standing or any(
            name in self.states.places for name in lens.used - used
        )
        if keys_changed:
            every = np.arange(len(self))
            states = self._state_of_entry.at(every)
            arguments = None if arguments is None else self._argument_of_entry.at(every)
            self._index, self._codes = Index(), Column(np.int64)
        self._index.add(self._keys(states, arguments))
        return keys_changed

    def _explore(
        self, row: Row, argument: int, is_standing: bool | None
    ) -> dict[tuple[int, int], float]:
        """The chance of each answer and shift."""
        lens, rule = self.lens, self.rule
        lens.focus(row, is_standing)
        return self._explorer.chances(
            lambda scene: (rule(scene, lens.fighter(), argument) or 0, lens.shift())
        )

    def draw(self, states: Ints, arguments: Ints | None, chance: Chance) -> Ints:
        return self.spreads.draw(self.entries(states, arguments), chance)


class View(Generic[F, N]):
    """A fact about each state, ready for all of them at once."""

    def __init__(self, kind: type[N], table: Table[F], fact: Fact | None = None) -> None:
        """By default the fact is the answer of a rule that rolls no die."""
        self.table, self._fact = table, fact or table.answer.at
        self._column: Column[N] = Column(kind)
        self._broods_seen = 0

    @property
    def column(self) -> Column[N]:
        column, states = self._column, self.table.states
        while column.size < states.size:
            parents, changed = states.broods[self._broods_seen]
            if parents.size and not self.table.uses_any(changed):
                column.extend(column.at(parents))
                self._broods_seen += 1
            else:
                column.extend(self._fact(self.table.entries(np.arange(column.size, states.size))))
                self._broods_seen = len(states.broods)
        return column

    def at(self, states: Ints) -> NDArray[N]:
        return self.column.at(states)

    def among(self, states: Ints) -> Ints:
        return self.column.among(states)


class Step(Generic[F]):
    """A rule that everyone goes through, and that most often does nothing."""

    def __init__(self, table: Table[F]) -> None:
        self.table = table

        def matters(entries: Ints) -> Bools:
            is_random = table.spreads.others.at(entries) > 0
            changes: Bools = table.shift.at(table.spreads.first.at(entries)) != 0
            return changes | is_random

        self.matters = View(np.bool_, table, matters)

    @property
    def ever_matters(self) -> bool:
        """Whether it does anything in any state so far."""
        return self.matters.column.has_any
