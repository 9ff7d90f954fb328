"""Round after round, until every run is decided or drawn."""

from typing import Generic, TypeVar

import numpy as np

from asid_cli.fight.fighter import Fighter
from asid_cli.odds.batch.arrays import Ints, only, where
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
        self._attacks = field.spread_out(allowed) if max(allowed) > 1 else None
        self._is_lively = np.zeros(field.runs, np.bool_)
        self._has_acted = np.zeros(field.state.size, np.bool_)
        self.length = np.full(field.runs, field.book.encounter.round)
        """Of each run, in rounds."""

    def play(self) -> None:
        field, encounter = self.field, self.book.encounter
        if encounter.round:
            self._finish_round()
        patience = max(field.party, field.width - field.party)
        idle_rounds = np.zeros(field.runs, np.int64)
        runs, order = np.arange(field.runs), self._order
        for number in range(1, encounter.rules.draw_after_rounds + 1):
            going = where(~field.is_over.take(runs))
            runs, order = runs.take(going), order.take(going, axis=1)
            if not runs.size:
                return
            self.length[runs] = encounter.round + number
            self._begin_round(order)
            self._is_lively[runs] = False
            for seats in order:
                self._take_turns(seats, self._attacks)
            idle = (idle_rounds.take(runs) + 1) * ~self._is_lively.take(runs)
            idle_rounds[runs] = idle
            field.stop(only(idle >= patience, runs))
        field.stop(runs)

    def _finish_round(self) -> None:
        """The rest of the round in which a fight by hand stands."""
        field, fighters = self.field, self.book.encounter.fighters
        footings = [one.footing for one in fighters]
        is_done = field.spread_out([not own or own.done for own in footings])
        made = field.spread_out([own.attacks if own else 0 for own in footings])
        attacks = field.spread_out([one.attacks_per_round for one in fighters]) - made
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
            if step.matters.column.has_any:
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
        ends_matter = any(step.matters.column.has_any for step in book.after_turn.values())
        if ends_matter:
            seats = only(~field.is_over.take(seats // field.width), seats)
        actors = only(field.able.take(seats), seats)
        self._has_acted[seats] = False
        if book.flees.column.has_any:
            flees = book.flees.at(field.state.take(actors))
            fleeing, actors = only(flees, actors), only(~flees, actors)
            self._is_lively[fleeing // field.width] = True
            self.turns.flee(fleeing)
        self._act(actors, attacks)
        for acted, step in book.after_turn.items():
            if step.matters.column.has_any:
                own = only(self._has_acted.take(seats) == acted, seats)
                field.go_through(step, own)

    def _act(self, seats: Ints, attacks: Ints | None) -> None:
        field, moves, made_so_far = self.field, self.book.moves, 0
        while seats.size:
            states = field.state.take(seats)
            made, made_so_far = self.turns.act(seats), made_so_far + 1
            lively = acting = seats
            if moves.is_free.has_any:
                is_lively = ~moves.is_idle.at(made) | self.book.will_change.at(states)
                lively, acting = only(is_lively, seats), only(~moves.is_free.at(made), seats)
            self._is_lively[lively // field.width] = True
            self._has_acted[acting] = True
            if attacks is None:
                return
            has_more = moves.is_an_attack.at(made) & (attacks.take(seats) > made_so_far)
            seats = only(has_more & field.able.take(seats), seats)
