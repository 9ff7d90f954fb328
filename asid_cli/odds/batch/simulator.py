"""Plays a party through its encounters many times over, and counts what comes of it."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from asid_cli.core.namer import stem_of
from asid_cli.fight.fighter import Fighter
from asid_cli.odds.batch.arrays import Bools, Chance, Ints, only, where
from asid_cli.odds.batch.field import Field, has_any
from asid_cli.odds.batch.phases import Closing, Opening
from asid_cli.odds.batch.playbook import KILLER, Playbook
from asid_cli.odds.batch.rounds import Rounds
from asid_cli.odds.batch.states import States
from asid_cli.odds.batch.turns import Turns
from asid_cli.odds.encounter import Encounter
from asid_cli.odds.numbering import Numbering
from asid_cli.odds.tally import Count, Tally

F = TypeVar("F", bound=Fighter)


class _Fates(NamedTuple):
    """Each has a row for each run, and a column for each fighter."""

    state: Ints
    is_down: Bools
    has_fled: Bools


class _Stage(Generic[F]):
    """One encounter, with its tables."""

    def __init__(self, book: Playbook[F], numbers: Sequence[int]) -> None:
        """`numbers` are those of its fighters in the tally."""
        self.book, self.numbers = book, numbers
        self.opening, self.closing = Opening(book), Closing(book)
        self.enlisting = book.table(lambda scene, one, _: book.encounter.enlist(one))
        self.wounds = book.view(np.int64, lambda one: one.wounds_taken)
        self._causes, cause_of_death = Numbering[str](), book.encounter.combat.cause_of_death
        self._cause = book.view(np.int64, lambda one: self._causes[cause_of_death(one) or KILLER])

    def play(self, starts: Ints, chance: Chance, tally: Tally) -> tuple[_Fates, Ints, Bools, Bools]:
        """The fates, and for each run its length, and whether the party and the foes are left."""
        book, field = self.book, Field(self.book, starts, chance)
        was_alive = ~book.is_dead.at(field.state)
        self.opening.play(field)
        rounds = Rounds(field, self.opening.ranks(field))
        rounds.play()
        party, foes = field.strength[0::2] > 0, field.strength[1::2] > 0
        has_fallen, has_fled = ~book.is_standing.at(field.state), book.has_fled.at(field.state)
        self.closing.play(field)
        is_dead = book.is_dead.at(field.state)
        self._count_deaths(rounds.turns, where(is_dead & was_alive), tally)
        self._count_attacks(rounds.turns, tally)
        seats = np.empty(starts.shape, np.int64)
        seats.put(field.listed, np.arange(starts.size))
        is_down = (has_fallen | is_dead) & was_alive
        fates = _Fates(field.state.take(seats), is_down.take(seats), has_fled.take(seats))
        return fates, rounds.length, party, foes

    def _count_deaths(self, turns: Turns[F], seats: Ints, tally: Tally) -> None:
        field, uses = turns.field, self.book.choices.uses.things
        causes = self._cause.at(field.state.take(seats))
        sizes = len(self._causes.things), len(uses), field.width, field.width
        parts = causes, *np.divmod(turns.killer.take(seats), field.width), field.who.take(seats)
        kinds, counts = np.unique(np.ravel_multi_index(parts, sizes), return_counts=True)
        found = (one.tolist() for one in (*np.unravel_index(kinds, sizes), counts))
        for cause, use, killer, victim, count in zip(*found, strict=True):
            attacker = stem_of(self.book.encounter.fighters[killer].name)
            text = self._causes.things[cause].replace(KILLER, f"{attacker}'s {uses[use].cause}")
            tally.causes[self.numbers[victim], text] += count
            tally.counts[self.numbers[victim], Count.DIED] += count

    def _count_attacks(self, turns: Turns[F], tally: Tally) -> None:
        tally.rolls_to_hit += turns.later_rolls
        for blame in turns.uses.nonzero()[0].tolist():
            number, fighter = divmod(blame, turns.field.width)
            use, count = self.book.choices.uses.things[number], int(turns.uses[blame])
            if use.weapon:
                tally.rolls_to_hit += count
                tally.attacks[self.numbers[fighter], use.weapon] += count
                tally.counts[self.numbers[fighter], Count.AMMUNITION] += count * use.rounds


class Simulator(Generic[F]):
    """Its tables grow as it plays. They change how fast it is, and never what it counts."""

    def __init__(self, encounters: Sequence[Encounter[F]]) -> None:
        self.party = party = len(encounters[0].party)
        self.states = States(type(encounters[0].fighters[0]))
        self.stages: list[_Stage[F]] = []
        carried, counted = list[int](), party
        for encounter in encounters:
            book, foes = Playbook(self.states, encounter, carried), len(encounter.foes)
            self.stages.append(_Stage(book, [*range(party), *range(counted, counted + foes)]))
            carried, counted = book.starts[:party], counted + foes

    @property
    def size(self) -> int:
        """The states and entries that it holds."""
        return self.states.size + sum(len(one) for own in self.stages for one in own.book.tables)

    def run(self, runs: int, seed: str) -> Tally:
        """A run goes on to the next encounter only if the party has won."""
        chance, tally, party, first = Chance(seed), Tally(runs), self.party, self.stages[0]
        start = np.tile(first.book.starts[:party], (runs, 1))
        ours = _Fates(start.copy(), *np.zeros((2, runs, party), np.bool_))
        going, lengths = np.arange(runs), np.zeros(runs, np.int64)
        for stage in self.stages:
            starts = np.tile(stage.book.starts, (going.size, 1))
            if stage is not first:
                starts[:, :party] = self._enlisted(stage, ours.state[going], chance)
            fates, length, we_stand, they_stand = stage.play(starts, chance, tally)
            ours.state[going] = fates.state[:, :party]
            ours.is_down[going] |= fates.is_down[:, :party]
            ours.has_fled[going] |= fates.has_fled[:, :party]
            theirs = _Fates(fates.state[:, party:], *(one[:, party:] for one in fates[1:]))
            self._count(starts[:, party:], theirs, stage.numbers[party:], tally)
            lengths[going] += length
            tally.wins["foes"] += int(np.count_nonzero(they_stand & ~we_stand))
            tally.wins["draw"] += int(np.count_nonzero(they_stand == we_stand))
            going = only(we_stand & ~they_stand, going)
        tally.wins["party"] = going.size
        tally.lengths.update(
            {n: runs for n, runs in enumerate(np.bincount(lengths).tolist()) if runs}
        )
        self._count(start, ours, range(party), tally)
        is_dead = first.book.is_dead.at(ours.state)
        tally.deadly_runs = int(has_any(is_dead & ~first.book.is_dead.at(start[:1])).sum())
        tally.lost_runs = runs - int(has_any(~is_dead).sum())
        return tally

    def _enlisted(self, stage: _Stage[F], states: Ints, chance: Chance) -> Ints:
        shifts = stage.enlisting.shift.at(stage.enlisting.draw(states.ravel(), None, chance))
        return self.states.shifted(states.ravel(), shifts).reshape(states.shape)

    def _count(self, start: Ints, fates: _Fates, numbers: Sequence[int], tally: Tally) -> None:
        wounds = self.stages[0].wounds
        happened = {
            Count.DOWN: fates.is_down,
            Count.FLED: fates.has_fled & ~fates.is_down,
            Count.WOUNDED: wounds.at(fates.state) > wounds.at(start[:1]),
        }
        for what, runs in happened.items():
            for number, count in zip(
                numbers, np.einsum("ij->j", runs, dtype=np.int64).tolist(), strict=True
            ):
                tally.counts[number, what] += count
