"""Many runs of one encounter: who is in what state, and stands where.

Each run has a seat for each fighter: the party's and then the foes', each side in the order of its
lots. An array holds the seats of one run after those of another. So a *seat* is an index into the
field's arrays, and a *place* is an index into the seats that a method was given.
"""

from typing import Generic, TypeVar

import numpy as np

from asid_cli.fight import line
from asid_cli.fight.fighter import Fighter
from asid_cli.odds.batch.arrays import NONE, Bools, Chance, Floats, Ints, only, where
from asid_cli.odds.batch.playbook import Playbook
from asid_cli.odds.batch.tables import Step, Table

F = TypeVar("F", bound=Fighter)
_FAR = 1 << 62
_SEAT_BITS = 24


class Field(Generic[F]):
    def __init__(self, book: Playbook[F], starts: Ints, chance: Chance) -> None:
        """`starts` has a row for each run, with the states of the encounter's fighters."""
        self.book, self.chance = book, chance
        fighters, party = book.encounter.fighters, len(book.encounter.party)
        self.runs, self.width = len(starts), len(fighters)
        self.party = party
        self.is_foe = np.arange(self.width) >= party
        places = np.arange(max(party, self.width - party))
        # For each side, its enemies' columns. The last of the smaller side fills the rest.
        self._enemy_columns = np.minimum(
            [places + party, places], [[self.width - 1], [party - 1]]
        ).T.copy()
        lots = chance.shares(starts.size).reshape(starts.shape)
        who = (lots + self.is_foe).argsort(axis=1, kind="stable")
        self.firsts: Ints = np.arange(self.runs) * self.width
        """The first seat of each run."""
        self.listed = (who + self.firsts[:, None]).ravel()
        """Where each seat's fighter is in `starts`."""
        self.who = who.ravel().astype(np.int16)
        self.lots: Floats = lots.take(self.listed)
        self.state: Ints = starts.take(self.listed).astype(np.int32)
        self.position: Ints = self.per_seat([line.position(one) or 0 for one in fighters])
        self.moved = self.per_seat([one.footing.moved if one.footing else 0 for one in fighters])
        self.is_apart = bool(self.position.any())
        """Whether any distance is more than 0."""
        self.able: Bools = ~book.is_out.at(self.state)
        """Fighting, in a run that goes on."""
        # A row for each team, true for those of it who are fighting.
        self._members = np.zeros((2 * self.runs, self.width), np.bool_)
        self._members[0::2, :party] = self.able.reshape(starts.shape)[:, :party]
        self._members[1::2, party:] = self.able.reshape(starts.shape)[:, party:]
        self.strength: Ints = np.einsum("ij->i", self._members, dtype=np.int64)
        """How many of each team are fighting."""
        self.is_over = np.zeros(self.runs, np.bool_)
        self.stop(where(self.strength == 0) // 2)

    def per_seat(self, values: list[int]) -> Ints:
        """A value for each of the encounter's fighters, as one for each seat."""
        return np.array(values, np.int64).take(self.who)

    def rows(self, runs: Ints) -> Ints:
        return self.firsts.take(runs)[:, None] + np.arange(self.width)

    def of_runs(self, values: Bools, runs: Ints) -> Bools:
        return values.reshape(self.runs, self.width).take(runs, axis=0)

    def stop(self, runs: Ints) -> None:
        self.is_over[runs] = True
        self.able.reshape(self.runs, self.width)[runs] = False

    def play(self, table: Table[F], seats: Ints, arguments: Ints | None = None) -> Ints:
        """Play a rule on these seats, and give its outcomes."""
        if not seats.size:
            return NONE
        outcomes = table.draw(self.state.take(seats), arguments, self.chance)
        self.take_outcomes(table, seats, outcomes)
        return outcomes

    def take_outcomes(self, table: Table[F], seats: Ints, outcomes: Ints) -> None:
        if not (changed := table.shift.among(outcomes)).size:
            return
        seats, shifts = seats.take(changed), table.shift.at(outcomes.take(changed))
        self.state[seats] = states = self.book.states.shifted(self.state.take(seats), shifts)
        fallen = seats.take(self.book.is_out.among(states))
        if (fallen := only(self.able.take(fallen), fallen)).size:
            self._take_out(fallen)

    def _take_out(self, seats: Ints) -> None:
        teams = self.team(seats)
        self.able[seats] = False
        self._members[teams, self.column(seats)] = False
        np.subtract.at(self.strength, teams, 1)
        self.stop(only(self.strength.take(teams) == 0, teams) // 2)

    def go_through(self, step: Step[F], seats: Ints) -> None:
        if step.ever_matters:
            seats = seats.take(step.matters.among(self.state.take(seats)))
            self.play(step.table, seats)

    def enemies(self, seats: Ints) -> Bools:
        """For each seat a row of its run, true for the enemies who are fighting."""
        return self._members.take(self.team(seats) ^ 1, axis=0)

    def nth_enemy(self, seats: Ints, numbers: Ints) -> Ints:
        """Counting those who are fighting from 0, and going round."""
        counts = self.strength.take(self.team(seats) ^ 1)
        places = where(self.enemies(seats).ravel()).take(
            counts.cumsum() - counts + numbers % counts
        )
        return self.seat_at(seats, places - np.arange(0, seats.size * self.width, self.width))

    def seat_at(self, seats: Ints, columns: Ints) -> Ints:
        """In each seat's run, the seat of that column."""
        return self.run(seats) * self.width + columns

    # These three are worked out, since looking them up would mostly miss the processor's cache.
    def run(self, seats: Ints) -> Ints:
        return seats // self.width

    def team(self, seats: Ints) -> Ints:
        """Twice the run, and 1 more for a foe. So `team ^ 1` is the other side."""
        runs = self.run(seats)
        return 2 * runs + (seats - runs * self.width >= self.party)

    def column(self, seats: Ints) -> Ints:
        return seats - self.run(seats) * self.width

    def gap(self, seats: Ints, others: Ints) -> Ints:
        return abs(self.position.take(seats) - self.position.take(others))

    def gaps(self, seats: Ints) -> Ints:
        """From each seat to everyone in its run."""
        rows = self.position.reshape(self.runs, self.width).take(self.run(seats), axis=0)
        return abs(rows - self.position.take(seats)[:, None])

    def nearest_enemy(self, seats: Ints) -> Ints:
        """Of equals, the first."""
        enemies = self._enemy_columns.take(self.team(seats) & 1, axis=1)
        enemies += self.run(seats) * self.width
        gaps = abs(self.position.take(enemies) - self.position.take(seats))
        # A gap and then a seat, in one number, since `min` is far quicker than `argmin`.
        marks = gaps << _SEAT_BITS | enemies | ~self.able.take(enemies) * _FAR
        nearest: Ints = marks.min(axis=0) & (1 << _SEAT_BITS) - 1
        return nearest

    def steps_left(self, seats: Ints) -> Ints:
        left: Ints = np.maximum(
            0, self.book.pace.at(self.state.take(seats)) - self.moved.take(seats)
        )
        return left

    def out_of_reach(self, seats: Ints, targets: Ints) -> Ints:
        """The places of those who can't close to melee."""
        if not self.is_apart:
            return NONE
        beyond = self.gap(seats, targets) - self.book.encounter.rules.melee_reach
        far = where(beyond > 0)
        return only(beyond.take(far) > self.steps_left(seats.take(far)), far)

    def move(self, seats: Ints, others: Ints, most: Ints, away: bool) -> None:
        """As `line.move`, for as many of those feet as each has left."""
        if not (going := where(most > 0)).size:
            return
        seats, others = seats.take(going), others.take(going)
        feet = np.minimum(most.take(going), self.steps_left(seats))
        here, there = self.position.take(seats), self.position.take(others)
        is_below = (here < there) | ((here == there) & (self.column(seats) < self.party))
        self.position[seats] = here + np.where(is_below == away, -feet, feet)
        self.moved[seats] += feet
        self.is_apart = True
        self.go_through(self.book.setting_off, only(feet > 0, seats))

    def run_from(self, seats: Ints, others: Ints) -> None:
        self.move(seats, others, np.full_like(seats, _FAR), away=True)


def has_any(rows: Bools) -> Bools:
    """As `any(axis=1)`, which is slow for short rows."""
    found: Bools = rows @ np.ones(rows.shape[1], np.bool_)
    return found
