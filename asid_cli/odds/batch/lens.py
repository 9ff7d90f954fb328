"""Finds out which of a fighter's fields a rule uses, so that its table can ignore the rest.

The rule gets a fighter who holds only the fields that it is known to use. Reading any other falls
through to the class, which notes the name and gives the true value.
"""

import inspect
from collections.abc import Hashable
from itertools import compress, repeat
from operator import is_not
from typing import Generic, TypeVar

from asid_cli.dice.sources import State
from asid_cli.fight.fighter import Fighter
from asid_cli.odds.batch.states import MODEL, Row, States

F = TypeVar("F", bound=Fighter)


class _Unheld(Generic[F]):
    def __init__(self, lens: "Lens[F]", name: str) -> None:
        self.lens, self.name = lens, name

    def __get__(self, fighter: F | None, kind: type[F]) -> Hashable:
        return self.lens.read(self.name)


class Lens(Generic[F]):
    def __init__(self, states: States[F]) -> None:
        self.states = states
        self.used: set[str] = set()
        """The fields that have been read or written."""
        self.uses_standing = False
        self._row: Row = ()
        self._is_standing: bool | None = None
        self._start: State = {}
        self._bare: dict[int, State] = {}
        self._true_standing = inspect.getattr_static(states.kind, "is_standing").fget
        kind: type[F] = type(states.kind.__name__, (states.kind,), {})
        unheld = {name: _Unheld(self, name) for name in kind.FIELDS}
        for name, getter in {**unheld, "is_standing": property(self._standing)}.items():
            setattr(kind, name, getter)
        self._fighter = kind.__new__(kind)

    def focus(self, row: Row, is_standing: bool | None) -> None:
        self._row, self._is_standing = row, is_standing
        if row[MODEL] not in self._bare:
            model = self.states.models[row[MODEL]]
            fixed = {key: value for key, value in vars(model).items() if key not in model.FIELDS}
            self._bare[row[MODEL]] = fixed | {name: getattr(model, name) for name in self.used}
        self._start = self._bare[row[MODEL]] | self.states.changes(row, self.used)

    @property
    def model(self) -> int:
        return self._row[MODEL]

    def fighter(self) -> F:
        """In the state that is in focus, whatever was done to the last."""
        self._fighter.__dict__ = self._start.copy()
        return self._fighter

    def read(self, name: str) -> Hashable:
        self._use(name)
        as_it_started = getattr(self.states.models[self.model], name)
        return self.states.changes(self._row, [name]).get(name, as_it_started)

    def _standing(self, fighter: F) -> bool:
        """Many rules ask only this of a fighter's health, and so need not be told apart by it."""
        if self._is_standing is None or fighter.__dict__ != self._start:
            return bool(self._true_standing(fighter))
        self.uses_standing = True
        return self._is_standing

    def _use(self, name: str) -> None:
        if name not in self.used:
            self.used.add(name)
            self._bare.clear()

    def shift(self) -> int:
        """What has been done to the fighter."""
        now, changes = vars(self._fighter), []
        is_new = map(is_not, now.values(), map(self._start.get, now, repeat(...)))
        for name, value in compress(now.items(), is_new):
            if name in self._fighter.FIELDS:
                changes.append((name, value))
                self._use(name)
        return self.states.shift(self._row, changes) if changes else 0
