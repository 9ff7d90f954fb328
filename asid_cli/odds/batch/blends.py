"""A duellist as a blend: a spread of chances over states that differ only in vigor or pace.

Until someone falls, their vigor changes nothing that either fighter does. So a duel need not follow
each pair of vigors, only the hits that each has taken. That cuts its courses ten times or more.
A rule that does tell a blend's states apart splits the blend, so nothing is lost.
"""

from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from asid_cli.fight.fighter import Fighter
from asid_cli.odds.batch.arrays import (
    NONE,
    Column,
    Floats,
    Index,
    Ints,
    N,
    grouped,
    mixers,
    one_of_each,
    runs_of,
    scrambled,
    where,
)
from asid_cli.odds.batch.playbook import Playbook
from asid_cli.odds.batch.tables import Table, View

F = TypeVar("F", bound=Fighter)
_PLACE, _ANSWER, _BLEND, _VIEWS = mixers("blends", 4)
_FINEST_SHARE = 2.0**-44
"""Blends that differ by less are one. Sums in another order differ by far less."""


class Ends(NamedTuple):
    """What can come of some states or blends."""

    places: Ints
    """Of the one that each end comes from."""
    ends: Ints
    answers: Ints
    chances: Floats


class Blends(Generic[F]):
    def __init__(self, book: Playbook[F]) -> None:
        self.book, self._index = book, Index()
        self._first, self._count, self._sample = (Column(np.int64) for _ in range(3))
        self._member, self._share = Column(np.int64), Column(np.float64)
        self._forgetting = book.alone(lambda scene, one: book.encounter.policy.forget(one))
        for view in (book.vigor, book.pace):  # So that they know the fields which they use.
            view.at(NONE)
        self._someone_out: int | None = None
        self._rules: dict[Table[F], _Rule[F]] = {}
        self._hits = _Rule(self, self._hit)

    @property
    def size(self) -> int:
        return self._member.size

    def of(self, state: int) -> int:
        states = np.array([state])
        return int(self.blended(Ends(0 * states, states, 0 * states, np.ones(1))).ends[0])

    def samples(self, blends: Ints) -> Ints:
        """A state of each blend. All its states are alike in the views of `_looks`."""
        return self._sample.at(blends)

    def at(self, view: View[F, N], blends: Ints) -> NDArray[N]:
        return view.at(self.samples(blends))

    def after(self, table: Table[F], blends: Ints, arguments: Ints | None) -> Ends:
        if table not in self._rules:
            self._rules[table] = _Rule(self, partial(self._played, table))
        return self._rules[table].ends(blends, arguments)

    def after_hits(self, blends: Ints, spreads: Ints) -> Ends:
        return self._hits.ends(blends, spreads)

    def _played(self, table: Table[F], states: Ints, arguments: Ints) -> Ends:
        places, outcomes = table.spreads.every(table.entries(states, arguments))
        ends = self.book.states.shifted(states.take(places), table.shift.at(outcomes))
        return Ends(places, ends, table.answer.at(outcomes), table.spreads.chance.at(outcomes))

    def _hit(self, states: Ints, spreads: Ints) -> Ends:
        shots = self.book.shots
        hit, blows = shots.spreads.every(spreads)
        blow, ends, answers, chances = self._played(
            self.book.landing, states.take(hit), shots.blow.at(blows)
        )
        return Ends(hit.take(blow), ends, answers, chances * shots.spreads.chance.at(blows[blow]))

    def members(self, blends: Ints) -> tuple[Ints, Ints, Floats]:
        """The place of the blend that each is in, its state, and its share."""
        places, members = runs_of(self._first.at(blends), self._count.at(blends))
        return places, self._member.at(members), self._share.at(members)

    def blended(self, found: Ends) -> Ends:
        """Ends that are states, as ends that are blends, in the order of their places."""
        states = self._all_out_as_one(found.ends)
        states = self._played(self._forgetting, states, 0 * states).ends
        origins = found.places * _PLACE + found.answers * _ANSWER
        order, starts = grouped(origins + scrambled(states))
        chances, kept = np.add.reduceat(found.chances.take(order), starts), order.take(starts)
        states = states.take(kept)
        order, starts = grouped(origins.take(kept) + self._looks(states))
        states, chances, kept = states.take(order), chances.take(order), kept[order[starts]]
        totals, counts = np.add.reduceat(chances, starts), np.diff(starts, append=states.size)
        blends = self._numbers(starts, counts, states, chances / totals.repeat(counts))
        order = found.places.take(kept).argsort()
        kept = kept.take(order)
        return Ends(found.places[kept], blends[order], found.answers[kept], totals[order])

    def _all_out_as_one(self, states: Ints) -> Ints:
        """How someone came to be out makes no difference to who has won."""
        if (out := self.book.is_out.among(states)).size:
            self._someone_out = self._someone_out or int(states[out[0]])
            states[out] = self._someone_out
        return states

    def _looks(self, states: Ints) -> Ints:
        """A code for all that the states of one blend have in common."""
        book = self.book
        hidden = book.vigor.table.lens.used | (book.pace.table.lens.used & book.landing.lens.used)
        looks = book.states.codes(book.states.places.keys() - hidden, states)
        flags = book.is_out.at(states) + 2 * book.flees.at(states) + 4 * book.will_change.at(states)
        looks += (8 * book.guard.at(states) + flags) * _VIEWS
        return looks

    def _numbers(self, starts: Ints, counts: Ints, states: Ints, shares: Floats) -> Ints:
        grains = np.rint(shares / _FINEST_SHARE).astype(np.int64)
        codes = np.add.reduceat(scrambled(scrambled(states) + grains), starts)
        if (unseen := where(self._index.find(codes) < 0)).size:
            new = one_of_each(codes, unseen)
            starts, counts = starts.take(new), counts.take(new)
            _, members = runs_of(starts, counts)
            self._index.add(codes.take(new))
            self._first.extend(self._member.size + counts.cumsum() - counts)
            self._count.extend(counts)
            self._sample.extend(states.take(starts))
            self._member.extend(states.take(members))
            self._share.extend(shares.take(members))
        return self._index.find(codes)


class _Rule(Generic[F]):
    """What a rule does to each blend, worked out once from what it does to each state."""

    def __init__(self, blends: Blends[F], play: Callable[[Ints, Ints], Ends]) -> None:
        self._blends, self._play, self._index = blends, play, Index()
        self._first, self._count, self._end, self._answer = (Column(np.int64) for _ in range(4))
        self._chance = Column(np.float64)

    def ends(self, blends: Ints, arguments: Ints | None) -> Ends:
        if arguments is None:
            arguments = np.zeros_like(blends)
        codes = (blends + 1) * _BLEND + arguments * _ANSWER
        entries = self._index.find(codes)
        if (missing := where(entries < 0)).size:
            new = one_of_each(codes, missing)
            self._fill(blends.take(new), arguments.take(new))
            self._index.add(codes.take(new))
            entries[missing] = self._index.find(codes.take(missing))
        places, ends = runs_of(self._first.at(entries), self._count.at(entries))
        return Ends(places, self._end.at(ends), self._answer.at(ends), self._chance.at(ends))

    def _fill(self, blends: Ints, arguments: Ints) -> None:
        places, states, shares = self._blends.members(blends)
        members, ends, answers, chances = self._play(states, arguments.take(places))
        found = Ends(places.take(members), ends, answers, chances * shares.take(members))
        found = self._blends.blended(found)
        counts = np.bincount(found.places, minlength=blends.size)
        self._first.extend(self._end.size + counts.cumsum() - counts)
        self._count.extend(counts)
        self._end.extend(found.ends)
        self._answer.extend(found.answers)
        self._chance.extend(found.chances)
