"""Round after round, until every run is decided or drawn."""

from typing import Generic, TypeVar

import numpy as np

from asid_cli.fight.fighter import Fighter
from asid_cli.odds.batch.arrays import NONE, Ints, only, where
from asid_cli.odds.batch.field import Field
from asid_cli.odds.batch.turns import Turns

F = TypeVar("F", bound=Fighter)


class Rounds(Generic[F]):
    def __init__(self, field: Field[F], initiative: Ints) -> None:
        """`initiative` ranks each seat, from 0 for the first. Lots settle ties."""
        self.field, self.book, self.turns = field, field.book, Turns(field)
        fighters = field.book.encounter.fighters
        ranks = (initiative + field.lots).reshape(field.runs, field.width)
        self._order = (ranks.argsort(axis=1, kind="stable") + field.firsts[:, None]).T.copy()
        """A row for each turn of a round, with the seat that has it in each run."""
        allowed = [one.attacks_per_round for one in fighters]
        self._attacks = field.per_seat(allowed) if max(allowed) > 1 else None
        self._idle_turns, self._idle_rounds = np.zeros((2, field.runs), np.int64)
        self.length = np.full(field.runs, field.book.encounter.round)
        """Of each run, in rounds."""

    def play(self) -> None:
        field, encounter = self.field, self.book.encounter
        if encounter.round:
            self._finish_round()
        runs = where(~field.is_over)
        # Nobody can be hurt once everyone has idled long enough to try each enemy.
        patience = max(field.party, field.width - field.party)
        last_round = encounter.round + encounter.rules.draw_after_rounds
        while runs.size:
            order = self._order.take(runs, axis=1)
            self.length[runs] = number = self.length.take(runs) + 1
            self._begin_round(order)
            self._idle_turns[runs] = 0
            turns = field.strength.take(2 * runs) + field.strength.take(2 * runs + 1)
            for seats in order:
                self._take_turns(seats, self._attacks)
            is_idle = self._idle_turns.take(runs) == turns
            self._idle_rounds[runs] = idle = (self._idle_rounds.take(runs) + 1) * is_idle
            field.stop(only((idle >= patience) | (number == last_round), runs))
            runs = only(~field.is_over.take(runs), runs)

    def _finish_round(self) -> None:
        """The rest of the round in which a fight by hand stands."""
        field, fighters = self.field, self.book.encounter.fighters
        footings = [one.footing for one in fighters]
        is_done = field.per_seat([not own or own.done for own in footings])
        made = field.per_seat([own.attacks if own else 0 for own in footings])
        attacks = field.per_seat([one.attacks_per_round for one in fighters]) - made
        for seats in self._order:
            self._take_turns(only(is_done.take(seats) == 0, seats), attacks)

    def _begin_round(self, order: Ints) -> None:
        field, book = self.field, self.book
        if book.delayed_move.column.has_any:
            for seats in order:
                self._make_delayed_moves(only(field.able.take(seats), seats))
        if field.is_apart:
            field.moved[order] = 0
        for step in book.upkeep:
            if step.ever_matters:
                seats = order.ravel()
                seats = seats.take(step.matters.among(field.state.take(seats)))
                states = field.state.take(seats)
                is_gone = book.is_dead.at(states) | book.has_fled.at(states)
                field.play(step.table, only(~is_gone, seats))

    def _make_delayed_moves(self, seats: Ints) -> None:
        field = self.field
        ways = self.book.delayed_move.at(field.state.take(seats))
        closing, backing = only(ways > 0, seats), only(ways < 0, seats)
        nearest = field.nearest_enemy(closing)
        field.move(closing, nearest, field.gap(closing, nearest), away=False)
        field.run_from(backing, field.nearest_enemy(backing))

    def _take_turns(self, seats: Ints, attacks: Ints | None) -> None:
        """`attacks` is how many each seat may make, if not just one."""
        field, book = self.field, self.book
        is_able = field.able.take(seats)
        actors = only(is_able, seats)
        if book.flees.column.has_any:
            flees = book.flees.at(field.state.take(actors))
            if flees.any():
                self.turns.flee(only(flees, actors))
                actors = only(~flees, actors)
        passing = self._act(actors, attacks) if actors.size else NONE
        if any(step.ever_matters for step in book.after_turn.values()):
            seats = only(is_able | ~field.is_over.take(field.run(seats)), seats)
            has_acted = np.isin(seats, actors) & ~np.isin(seats, passing)
            field.go_through(book.after_turn[True], only(has_acted, seats))
            field.go_through(book.after_turn[False], only(~has_acted, seats))

    def _act(self, seats: Ints, attacks: Ints | None) -> Ints:
        """Give those who took no action."""
        field, choices, made_so_far = self.field, self.book.choices, 1
        chosen = self.turns.act(seats)
        idle, passing = (
            seats.take(choices.is_idle.among(chosen)),
            seats.take(choices.is_free.among(chosen)),
        )
        if idle.size:
            idle = only(~self.book.will_change.at(field.state.take(idle)), idle)
            self._idle_turns[field.run(idle)] += 1
        while attacks is not None:
            has_more = choices.is_an_attack.at(chosen) & (attacks.take(seats) > made_so_far)
            if not (seats := only(has_more & field.able.take(seats), seats)).size:
                break
            chosen, made_so_far = self.turns.act(seats), made_so_far + 1
        return passing
