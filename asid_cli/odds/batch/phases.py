"""A fight's start and end for every run at once, as `fight/phases.py` has them for one."""

from collections.abc import Callable
from itertools import zip_longest
from typing import Generic, TypeVar

import numpy as np

from asid_cli.fight import steps
from asid_cli.fight.fighter import Fighter, Left
from asid_cli.odds.batch.arrays import Bools, Ints, only, where
from asid_cli.odds.batch.field import Field
from asid_cli.odds.batch.playbook import Playbook
from asid_cli.odds.batch.tables import Step, Table, View
from asid_cli.odds.numbering import Numbering

F = TypeVar("F", bound=Fighter)
_BASE = 1 << 40
_RESULTS = (None, False, True)


def _figure(book: Playbook[F], fact: Callable[[F], int | None]) -> View[F, np.int64]:
    """Raised by `_BASE`, so that 0 can stand for None and be the lowest."""
    return book.view(np.int64, lambda one: 0 if (found := fact(one)) is None else found + _BASE)


def _best(field: Field[F], fitness: View[F, np.int64], runs: Ints, among: Bools) -> Ints:
    """In each run, the first of the fittest seats; or -1. `among` has a row for each."""
    scores = fitness.at(field.state.reshape(field.runs, field.width).take(runs, axis=0))
    scores *= among
    columns = scores.argmax(axis=1)
    is_able = scores.take(np.arange(0, scores.size, field.width) + columns) > 0
    seats: Ints = (field.firsts.take(runs) + columns + 1) * is_able - 1
    return seats


class _Led(Generic[F]):
    def __init__(self, book: Playbook[F], step: steps.Led[F], is_foes: bool) -> None:
        self.is_foes, self.fitness = is_foes, _figure(book, step.fitness)
        self.attempt = book.table(lambda scene, leader, _: step.attempt(scene, leader))
        self.benefit = book.table(lambda scene, fighter, _: step.benefit(fighter))

    def play(self, field: Field[F]) -> None:
        side = field.is_foe == self.is_foes
        leaders = _best(field, self.fitness, np.arange(field.runs), side)
        leaders = only(leaders >= 0, leaders)
        won = self.attempt.answer.among(field.play(self.attempt, leaders))
        field.play(self.benefit, field.rows(field.run(leaders.take(won)))[:, side].ravel())


class Opening(Generic[F]):
    def __init__(self, book: Playbook[F]) -> None:
        encounter, combat = book.encounter, book.encounter.combat
        fighters, new = encounter.fighters, set(encounter.newcomers)
        self.book = book
        self.meetings: list[tuple[Table[F], list[int]]] = []
        """Each with whether each fighter goes through it."""
        for side, enemies in ((encounter.party, encounter.foes), (encounter.foes, encounter.party)):
            arrived = [one for one in enemies if one in new]
            for is_new, seen in ((True, enemies), (False, arrived)):
                meeting = {one for one in side if (one in new) == is_new and not one.left}
                seen = [one for one in seen if one.left is not Left.FLED]
                if new and meeting and (step := combat.on_meeting(seen)):
                    who = [int(one in meeting) for one in fighters]
                    self.meetings.append((book.alone(step.play), who))
        openings = combat.opening(encounter.foes), combat.opening(encounter.party)
        self.attempts = [
            _Led(book, step, is_foes)
            for stage in (() if encounter.is_resumed else zip_longest(*openings, fillvalue=()))
            for is_foes, own in zip((False, True), stage, strict=True)
            for step in own
        ]
        self._initiatives = Numbering[tuple[float, ...]]()
        self._initiative = book.view(
            np.int64, lambda one: self._initiatives[tuple(map(float, combat.initiative(one)))]
        )

    def play(self, field: Field[F]) -> None:
        for step, who in self.meetings:
            field.play(step, where(field.per_seat(who) > 0))
        for attempt in self.attempts:
            attempt.play(field)

    def ranks(self, field: Field[F]) -> Ints:
        """By initiative, from 0. A fight that is under way has settled its ties."""
        encounter = self.book.encounter
        if encounter.is_resumed:
            order = sorted(encounter.listed, key=encounter.combat.initiative, reverse=True)
            places = {one: place for place, one in enumerate(order)}
            return field.per_seat([places[one] for one in encounter.fighters])
        numbers, known = self._initiative.at(field.state), self._initiatives.things
        ranks = {one: rank for rank, one in enumerate(sorted(known, reverse=True))}
        return np.array([ranks[one] for one in known]).take(numbers)


class _Aid(Generic[F]):
    def __init__(self, book: Playbook[F], step: steps.Aid[F]) -> None:
        self.tries = step.tries
        self.need, self.fitness = _figure(book, step.need), _figure(book, step.fitness)
        self.is_needed = book.view(np.bool_, lambda one: step.need(one) is not None)
        self.attempt = book.table(lambda scene, helper, need: step.attempt(scene, helper, need, ""))
        self.result = book.table(lambda scene, one, how: step.result(scene, one, _RESULTS[how]))
        self.give_up = book.table(lambda scene, patient, _: step.give_up(scene, patient))

    def play(self, field: Field[F], patients: Bools, helpers: Bools) -> None:
        """Both have a row for each run."""
        if not (self.is_needed.column.has_any and patients.any()):
            return
        waiting = patients & self.is_needed.at(field.state).reshape(patients.shape)
        counts = np.einsum("ij->i", waiting, dtype=np.int64)
        runs, helper = where(counts > 0), np.full(field.runs, -1)
        helper[runs] = _best(field, self.fitness, runs, helpers.take(runs, axis=0))
        seats_waiting = waiting.ravel()
        while runs.size:
            last = only((helper.take(runs) >= 0) & (counts.take(runs) > 1), helper.take(runs))
            last = only(seats_waiting.take(last), last)
            seats_waiting[last] = False
            seats = field.firsts.take(runs) + field.of_runs(seats_waiting, runs).argmax(axis=1)
            seats_waiting[last], seats_waiting[seats] = True, False
            self._treat(field, seats, helper, helpers)
            counts[runs] -= 1
            runs = only(counts.take(runs) > 0, runs)

    def _treat(self, field: Field[F], seats: Ints, helper: Ints, helpers: Bools) -> None:
        for _ in range(self.tries):
            if not seats.size:
                return
            runs, states = field.run(seats), field.state.take(seats)
            helped, results = where(helper.take(runs) >= 0), np.zeros_like(seats)
            needs = self.need.at(states.take(helped)) - _BASE
            outcomes = field.play(self.attempt, helper.take(runs.take(helped)), needs)
            results[helped] = 1 + self.attempt.answer.at(outcomes)
            field.play(self.result, seats, results)
            now = field.state.take(seats)
            runs = only(self.fitness.at(now) != self.fitness.at(states), runs)
            helper[runs] = _best(field, self.fitness, runs, helpers.take(runs, axis=0))
            seats = seats.take(self.is_needed.among(now))
        field.play(self.give_up, seats)


class Closing(Generic[F]):
    def __init__(self, book: Playbook[F]) -> None:
        self.book = book
        self.steps = [
            book.step(step.play) if isinstance(step, steps.Alone) else _Aid(book, step)
            for step in book.encounter.combat.closing()
        ]

    def play(self, field: Field[F]) -> None:
        book, is_foe = self.book, field.is_foe
        states = field.state.reshape(field.runs, field.width)
        present = ~(book.has_fled.at(states) & is_foe)
        pitied = book.has_yielded.at(states) | (is_foe & book.encounter.auto.spare)
        for step in self.steps:
            if isinstance(step, Step):
                if step.ever_matters:
                    field.go_through(step, where(present.ravel()))
                continue
            for side in (present & ~is_foe, present & is_foe):
                step.play(field, side & ~pitied, side)
                step.play(field, side & pitied, present)
