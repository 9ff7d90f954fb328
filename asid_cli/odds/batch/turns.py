"""One fighter's turn in each run, as `auto.py` takes it in a single fight."""

from collections.abc import Iterator
from typing import Generic, TypeVar

import numpy as np

from asid_cli.fight.fighter import Fighter, Targets
from asid_cli.odds.batch.arrays import NONE, Ints, only, where
from asid_cli.odds.batch.field import Field, has_any

F = TypeVar("F", bound=Fighter)
_LAST = 1 << 62


class Turns(Generic[F]):
    def __init__(self, field: Field[F]) -> None:
        self.field, self.book, self.choices = field, field.book, field.book.choices
        encounter = field.book.encounter
        self.rules = encounter.rules
        ways = [encounter.auto.targets_of(one) for one in encounter.fighters]
        self._has_way = {
            way: np.array([own is way for own in ways]).take(field.who)
            for way in Targets
            if way in ways and way is not Targets.SPREAD
        }
        self.target = self._held_targets().astype(np.int32)
        """Whom each seat goes for. Its own seat stands for nobody yet."""
        self.killer = np.zeros_like(field.state)
        """For each seat, the blame for the last hit on it: by whom, and with what `Use`."""
        self.uses: Ints = np.zeros(0, np.int64)
        """How often each blame has come up."""
        self.later_rolls = 0
        """To hit, after the first of a burst."""

    def _held_targets(self) -> Ints:
        field, fighters = self.field, self.book.encounter.fighters
        seats = np.arange(field.state.size)
        if not self.book.encounter.is_resumed:
            return seats
        numbers = {(one.name, one.in_party): number for number, one in enumerate(fighters)}
        held = [
            numbers.get(((one.footing and one.footing.target) or "", not one.in_party), number)
            for number, one in enumerate(fighters)
        ]
        seat_of = np.empty_like(seats)
        seat_of[field.listed] = seats
        return seat_of.take(field.seat_at(seats, field.per_seat(held)))

    def flee(self, seats: Ints) -> None:
        field = self.field
        pursuers = field.nearest_enemy(seats)
        field.run_from(seats, pursuers)
        seats = only(field.gap(seats, pursuers) >= self.rules.fled_at, seats)
        is_away = field.gap(seats, field.nearest_enemy(seats)) >= self.rules.fled_at
        field.play(self.book.getting_away, only(is_away, seats))

    def act(self, seats: Ints) -> Ints:
        """Take one action for each seat, and give the choices."""
        field, choices, turn = self.field, self.choices, self.book.turn
        helping, allies = self._allies_in_need(seats)
        targets = self._targets(seats)
        outcomes = self._decide(seats, targets, helping)
        chosen = turn.answer.at(outcomes)
        if (advancing := choices.advances.among(chosen)).size:
            self._turn_to_the_nearest(seats, targets, helping, advancing, outcomes)
            chosen = turn.answer.at(outcomes)
        field.take_outcomes(turn, seats, outcomes)
        self._step(seats, targets, chosen)
        if (outmatched := choices.is_outmatched.among(chosen)).size:
            self._try_the_next_enemy(seats.take(outmatched), targets.take(outmatched))
        if helping.size:
            aiding = choices.is_for_ally.among(chosen.take(helping))
            targets[helping.take(aiding)] = allies.take(aiding)
        self._strike(seats, targets, chosen)
        if choices.after_kill.has_any:
            self._follow_kills(seats, targets, chosen)
        return chosen

    def _allies_in_need(self, seats: Ints) -> tuple[Ints, Ints]:
        """The places of those who have one, and the first such ally of each."""
        field, needs_help = self.field, self.book.needs_help
        if not needs_help.column.has_any:
            return NONE, NONE
        rows = field.rows(field.run(seats))
        is_ally = field.is_foe == (field.column(seats) >= field.party)[:, None]
        in_need = needs_help.at(field.state.take(rows)) & is_ally & (rows != seats[:, None])
        helping = where(has_any(in_need))
        return helping, field.seat_at(seats.take(helping), in_need[helping].argmax(axis=1))

    def _targets(self, seats: Ints) -> Ints:
        field, targets = self.field, self.target.take(seats).astype(np.int64)
        if (idle := where(~field.able.take(targets) | (targets == seats))).size:
            choosers = seats.take(idle)
            ranks = field.column(choosers) - field.party * (field.team(choosers) & 1)
            self.target[choosers] = targets[idle] = field.nth_enemy(choosers, ranks)
        for way, has_way in self._has_way.items():
            choosing = where(has_way.take(seats))
            targets[choosing] = self._pick(way, seats.take(choosing))
        return targets

    def _pick(self, way: Targets, seats: Ints) -> Ints:
        field = self.field
        if way is Targets.RANDOM:
            lots = (field.chance.shares(seats.size) * 2**32).astype(np.int64)
            return field.nth_enemy(seats, lots)
        vigor = self.book.vigor.at(field.state.take(field.rows(field.run(seats))))
        ranks = np.where(field.enemies(seats), vigor if way is Targets.WEAKEST else -vigor, _LAST)
        return field.seat_at(seats, ranks.argmin(axis=1))

    def _decide(self, seats: Ints, targets: Ints, helping: Ints) -> Ints:
        field, book = self.field, self.book
        far = field.out_of_reach(seats, targets)
        situations = book.situations(field.state.take(targets), far, helping)
        return book.turn.draw(field.state.take(seats), situations, field.chance)

    def _turn_to_the_nearest(
        self, seats: Ints, targets: Ints, helping: Ints, advancing: Ints, outcomes: Ints
    ) -> None:
        """Those who must close in think again if another enemy is nearer."""
        field, movers = self.field, seats.take(advancing)
        nearest = field.nearest_enemy(movers)
        is_nearer = field.gap(movers, nearest) < field.gap(movers, targets.take(advancing))
        turning, movers, nearest = (only(is_nearer, one) for one in (advancing, movers, nearest))
        if not turning.size:
            return
        self.target[movers] = targets[turning] = nearest
        outcomes[turning] = self._decide(
            movers, nearest, where(np.isin(turning, helping)) if helping.size else NONE
        )

    def _step(self, seats: Ints, targets: Ints, chosen: Ints) -> None:
        field, choices = self.field, self.choices
        if (backing := choices.steps_back.among(chosen)).size:
            firers, aimed_at = seats.take(backing), targets.take(backing)
            feet = self.rules.blast_radius + 1 - field.gap(firers, aimed_at)
            field.move(firers, aimed_at, feet, away=True)
        if field.is_apart:
            closing = choices.closes.among(chosen)
            seats, targets = seats.take(closing), targets.take(closing)
            feet = field.gap(seats, targets) - self.rules.melee_reach
            field.move(seats, targets, feet, away=False)

    def _try_the_next_enemy(self, seats: Ints, targets: Ints) -> None:
        field, enemies = self.field, self.field.enemies(seats)
        passed = (enemies & (np.arange(field.width) <= field.column(targets)[:, None])).sum(1)
        self.target[seats] = field.nth_enemy(seats, passed)

    def _strike(self, seats: Ints, targets: Ints, chosen: Ints) -> None:
        field, choices = self.field, self.choices
        blames = choices.use.at(chosen)  # A blame is `use * width + fighter`.
        blames *= field.width
        blames += field.who.take(seats)
        counts = np.bincount(blames, minlength=self.uses.size)
        counts[: self.uses.size] += self.uses
        self.uses = counts
        hits = self._shoot(choices.shot.at(chosen), targets, blames)
        struck = [hits, *self._fire_on(targets, chosen, blames)]
        if choices.splash.has_any:
            hits = np.concatenate(struck)
            blasts = np.unique(hits.take(choices.splash.among(chosen.take(hits))))
            self._blast(*(one.take(blasts) for one in (seats, targets, chosen, blames)))

    def _fire_on(self, targets: Ints, chosen: Ints, blames: Ints) -> Iterator[Ints]:
        """The rest of each burst, a hit at a time. It gives the places of those that hit."""
        field, choices = self.field, self.choices
        firing = choices.later_shots.among(chosen)
        at = choices.first_later.at(chosen.take(firing))
        ends = at + choices.later_shots.at(chosen.take(firing))
        while firing.size:
            is_dead = self.book.is_dead.at(field.state.take(targets.take(firing)))
            going_on = where((at < ends) & ~is_dead)
            firing, at, ends = (one.take(going_on) for one in (firing, at, ends))
            shots, alike = choices.later.at(at), choices.alike.at(at)
            misses = self.book.shots.misses(shots, alike, field.chance)
            hits, fired = where(misses < alike), np.minimum(misses + 1, alike)
            at += fired
            self.later_rolls += int(fired.sum())
            places = firing.take(hits)
            self._land(shots.take(hits), targets.take(places), blames.take(places))
            yield places

    def _shoot(self, shots: Ints, targets: Ints, blames: Ints) -> Ints:
        """Give the places of those that hit."""
        hits = where(self.field.chance.shares(shots.size) < self.book.shots.hit.at(shots))
        self._land(shots.take(hits), targets.take(hits), blames.take(hits))
        return hits

    def _land(self, shots: Ints, victims: Ints, blames: Ints) -> None:
        if shots.size:
            field, table = self.field, self.book.shots
            blows = table.spreads.draw(table.spread.at(shots), field.chance)
            self.killer[victims] = blames
            field.play(self.book.landing, victims, table.blow.at(blows))

    def _blast(self, seats: Ints, targets: Ints, chosen: Ints, blames: Ints) -> None:
        field = self.field
        near = field.enemies(seats) & (field.gaps(targets) <= self.rules.blast_radius)
        near[np.arange(seats.size), field.column(targets)] = False
        for _ in range(self.rules.blast_catches):
            if not (catching := where(has_any(near))).size:
                break
            columns = near[catching].argmax(axis=1)
            near[catching, columns] = False
            caught = field.seat_at(seats.take(catching), columns)
            self._shoot(
                self.choices.splash.at(chosen.take(catching)), caught, blames.take(catching)
            )

    def _follow_kills(self, seats: Ints, targets: Ints, chosen: Ints) -> None:
        field, book = self.field, self.book
        kills = book.is_dead.among(field.state.take(targets))
        kills = kills.take(self.choices.after_kill.among(chosen.take(kills)))
        if not kills.size:
            return
        seats, chosen = seats.take(kills), chosen.take(kills)
        beside = field.enemies(seats) & (field.gaps(seats) <= self.rules.melee_reach)
        going_on = where(has_any(beside))
        seats, chosen = seats.take(going_on), chosen.take(going_on)
        seconds = field.seat_at(seats, beside[going_on].argmax(axis=1))
        arguments = book.follow_ups(chosen, field.state.take(seconds))
        outcomes = field.play(book.follow_up, seats, arguments)
        self._strike(seats, seconds, book.follow_up.answer.at(outcomes))
