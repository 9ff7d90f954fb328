"""A duel solved exactly: the batch's tables, with every outcome followed and none drawn."""

from typing import Generic, TypeVar

import numpy as np

from asid_cli.core.errors import UsageError
from asid_cli.core.phrases import Option
from asid_cli.fight import line
from asid_cli.fight.fighter import Fighter, Footing
from asid_cli.odds.batch.arrays import NONE, Bools, Ints, where
from asid_cli.odds.batch.blends import Blends
from asid_cli.odds.batch.courses import Courses, Part
from asid_cli.odds.batch.phases import Opening
from asid_cli.odds.batch.playbook import Playbook
from asid_cli.odds.batch.states import States
from asid_cli.odds.batch.tables import Step, Table
from asid_cli.odds.encounter import Encounter

F = TypeVar("F", bound=Fighter)
CUT_OFF = 9e-7
"""The most chance that is left unfollowed."""
_MOST_WORK = 80_000_000
"""In courses carried through a shot or a round."""
_WORK_OF_A_PLAY, _WORK_OF_A_MEMBER = 100, 30
_MOST_PAIRS_OF_VIGOR = 40_000
_SIDES = Part.PARTY, Part.FOE


def solve(encounter: Encounter[F]) -> tuple[dict[str, float], float]:
    """The chances of "party", "foes" and "draw", and the chance that was cut off."""
    duel = _Duel(encounter)
    duel.play()
    return duel.outcomes, max(0.0, 1 - sum(duel.outcomes.values()))


def _too_large() -> UsageError:
    reason = "this duel can go too many ways to work out"
    return UsageError(reason, "sample it with ", Option("runs", 100_000))


def _other(side: Part) -> Part:
    return Part(1 - side)


class _Duel(Generic[F]):
    def __init__(self, encounter: Encounter[F]) -> None:
        self.encounter, self.rules = encounter, encounter.rules
        self.book = Playbook(States(type(encounter.fighters[0])), encounter, ())
        self.numbers = [n for n, one in enumerate(encounter.fighters) if one.is_fighting]
        self.fighters = [encounter.fighters[number] for number in self.numbers]
        self.outcomes = {"party": 0.0, "foes": 0.0, "draw": 0.0}
        self.blends, self.work = Blends(self.book), 0

    def play(self) -> None:
        if self.fighters[0].vigor * self.fighters[1].vigor > _MOST_PAIRS_OF_VIGOR:
            raise _too_large()
        orders, numbers = self._orders(), self.numbers
        if is_mirrored := len(orders) > 1 and self._are_twins():
            orders, numbers = orders[:1], numbers[:1] * 2
        start = Courses([0] * len(Part), np.ones(1))
        for side in _SIDES:
            start[side] = self.blends.of(self.book.starts[numbers[side]])
        start[Part.GAP] = line.gap(*self.fighters)
        start = self._open(start)
        for order in orders:
            courses = start.at(np.arange(len(start)), 1 / len(orders))
            self._fight(courses, order, CUT_OFF / len(orders))
        if is_mirrored:
            mean = (self.outcomes["party"] + self.outcomes["foes"]) / 2
            self.outcomes |= {"party": mean, "foes": mean}

    def _are_twins(self) -> bool:
        """Then either order mirrors the other."""
        terms, (party, foe) = self.encounter.auto.terms, self.fighters
        foe = foe.copy()
        foe.side = party.side
        is_even = len(self.encounter.fighters) == 2 and (not terms or terms == type(terms)())
        likeness = self.book.judge.matchups.likeness
        return is_even and likeness(party) == likeness(foe)

    def _orders(self) -> list[list[Part]]:
        """One, or both if lots must settle a tie."""
        initiative, listed = self.encounter.combat.initiative, self.encounter.listed
        party, foe = self.fighters
        sides = sorted(_SIDES, key=lambda side: listed.index(self.fighters[side]))
        order = sorted(sides, key=lambda side: initiative(self.fighters[side]), reverse=True)
        is_by_lot = initiative(party) == initiative(foe) and not self.encounter.is_resumed
        return [order, order[::-1]] if is_by_lot else [order]

    def _open(self, courses: Courses) -> Courses:
        opening = Opening(self.book)
        for step, who in opening.meetings:
            for side in _SIDES:
                if who[self.numbers[side]]:
                    courses = self._play(step, courses, side)[0]
        for led in opening.attempts:
            side = Part.FOE if led.is_foes else Part.PARTY
            able, unable = courses.split(self.blends.at(led.fitness, courses[side]) > 0)
            able, answers = self._play(led.attempt, able, side)
            won, lost = able.split(answers > 0)
            courses = self._play(led.benefit, won, side)[0] + lost + unable
        return courses

    def _fight(self, courses: Courses, order: list[Part], allowance: float) -> None:
        for side in order if self.encounter.round else ():
            if (footing := self.fighters[side].footing) and not footing.done:
                courses = self._turn(courses, side, footing)
        for _ in range(self.rules.draw_after_rounds):
            before, work = float(courses.chance.sum()), self.work
            if before <= allowance:
                return
            # Prune harder when there are many courses, where it saves the most work.
            share = min(0.04, 0.01 + len(courses) / 1e6)
            courses = courses.pruned(allowance * share)
            allowance -= before - float(courses.chance.sum())
            courses = self._round(courses, order)
            self._foresee(self.work - work, before, float(courses.chance.sum()))
        self.outcomes["draw"] += float(courses.chance.sum())

    def _foresee(self, work: int, before: float, left: float) -> None:
        """Refuse as soon as a round shows what the rest would cost."""
        is_ending = left < 0.999 * before
        rounds_to_come = 10 if is_ending else 50
        self._spend(0, work * rounds_to_come * len(self._orders()))

    def _spend(self, work: int, foreseen: int = 0) -> None:
        self.work += work
        plays = sum(table.shift.size for table in self.book.tables)
        filling = plays * _WORK_OF_A_PLAY + self.blends.size * _WORK_OF_A_MEMBER
        if self.work + foreseen + filling > _MOST_WORK:
            raise _too_large()

    def _round(self, courses: Courses, order: list[Part]) -> Courses:
        courses[Part.IS_LIVELY] = False
        for side in order:
            for step in self.book.upkeep:
                courses = self._go_through(step, courses, side)
        courses = self._undecided(courses)
        for side in order:
            courses = self._turn(courses, side, Footing(place=1))
        courses, idle = courses.split(courses[Part.IS_LIVELY] > 0)
        self.outcomes["draw"] += float(idle.chance.sum())
        self._spend(len(courses))
        return courses

    def _undecided(self, courses: Courses) -> Courses:
        party_is_out, foe_is_out = (
            self.blends.at(self.book.is_out, courses[side]) for side in _SIDES
        )
        # 0 goes on. With 1 the foe is out, with 2 the party, and with 3 both.
        ends = np.bincount(2 * party_is_out + foe_is_out, courses.chance, 4).tolist()
        for outcome, chance in zip(("party", "foes", "draw"), ends[1:], strict=True):
            self.outcomes[outcome] += chance
        return courses.split(party_is_out | foe_is_out)[1]

    def _play(
        self, table: Table[F], courses: Courses, side: Part, arguments: Ints | None = None
    ) -> tuple[Courses, Ints]:
        """Each course once for each outcome, and the answers."""
        places, ends, answers, chances = self.blends.after(table, courses[side], arguments)
        if places.size > len(courses):
            self._spend(0, places.size)
            courses = courses.at(places, chances)
        courses[side] = ends
        return courses, answers

    def _go_through(self, step: Step[F], courses: Courses, side: Part) -> Courses:
        if not step.ever_matters:
            return courses
        return self._play(step.table, courses, side)[0]

    def _turn(self, courses: Courses, side: Part, footing: Footing) -> Courses:
        book = self.book
        courses[Part.MOVED], courses[Part.HAS_ACTED] = footing.moved, footing.attacks > 0
        fleeing, courses = courses.split(self.blends.at(book.flees, courses[side]))
        done = self._flee(fleeing, side)
        for _ in range(self.fighters[side].attacks_per_round - footing.attacks):
            courses = self._act(courses, side)
            if self.fighters[side].attacks_per_round > 1:
                courses, stopped = courses.split(book.choices.is_an_attack.at(courses[Part.CHOICE]))
                courses, done = courses.merged(), done + stopped
        courses += done
        for acted, step in book.after_turn.items():
            if step.ever_matters:
                own, others = courses.split(courses[Part.HAS_ACTED] == acted)
                courses = self._go_through(step, own, side) + others
        courses[Part.MOVED] = courses[Part.HAS_ACTED] = courses[Part.CHOICE] = 0
        return courses.merged()

    def _with_pace_known(self, courses: Courses, side: Part, needed: Bools) -> Courses:
        """A blend may hold several paces, until one is needed."""
        asked, others = courses.split(needed)
        return self._play(self.book.pace.table, asked, side)[0] + others

    def _steps_left(self, courses: Courses, side: Part) -> Ints:
        return (self.blends.at(self.book.pace, courses[side]) - courses[Part.MOVED]).clip(min=0)

    def _move(self, courses: Courses, side: Part, away: Ints) -> Courses:
        """By as many of those feet as are left. Negative feet are toward the other."""
        if not away.any():
            return courses
        feet = np.minimum(np.abs(away), self._steps_left(courses, side))
        courses[Part.GAP] += feet * np.sign(away)
        courses[Part.MOVED] += feet
        if not self.book.setting_off.ever_matters:
            return courses
        moving, still = courses.split(feet > 0)
        return self._go_through(self.book.setting_off, moving, side) + still

    def _flee(self, courses: Courses, side: Part) -> Courses:
        courses = self._play(self.book.pace.table, courses, side)[0]
        courses = self._move(courses, side, self._steps_left(courses, side))
        courses[Part.IS_LIVELY] = True
        gone, courses = courses.split(courses[Part.GAP] >= self.rules.fled_at)
        return courses + self._undecided(self._play(self.book.getting_away, gone, side)[0])

    def _act(self, courses: Courses, side: Part) -> Courses:
        book, choices, reach = self.book, self.book.choices, self.rules.melee_reach
        courses = self._with_pace_known(courses, side, courses[Part.GAP] > reach)
        far = where(courses[Part.GAP] - reach > self._steps_left(courses, side))
        courses[Part.IS_LIVELY] |= self.blends.at(book.will_change, courses[side])
        situations = book.situations(self.blends.samples(courses[_other(side)]), far, NONE)
        courses, chosen = self._play(book.turn, courses, side, situations)
        courses[Part.CHOICE] = chosen
        courses[Part.IS_LIVELY] |= ~choices.is_idle.at(chosen)
        courses[Part.HAS_ACTED] |= ~choices.is_free.at(chosen)
        if choices.steps_back.has_any:
            courses = self._with_pace_known(courses, side, choices.steps_back.at(chosen))
            chosen = courses[Part.CHOICE]
        gap, closes = courses[Part.GAP], choices.closes.at(chosen)
        back = np.maximum(0, self.rules.blast_radius + 1 - gap) * choices.steps_back.at(chosen)
        courses = self._move(courses, side, back - np.maximum(0, gap - reach) * closes)
        courses, fired = self._shoot(courses, side, choices.shot.at(courses[Part.CHOICE])), 0
        while (has_more := choices.later_shots.at(courses[Part.CHOICE]) > fired).any():
            firing, finished = courses.split(has_more)
            firing = firing.merged()
            shots = choices.later.at(choices.first_later.at(firing[Part.CHOICE]) + fired)
            courses, fired = self._shoot(firing, side, shots) + finished, fired + 1
        return courses

    def _shoot(self, courses: Courses, side: Part, shots: Ints) -> Courses:
        if not shots.any():
            return courses
        table, victim = self.book.shots, _other(side)
        hit = table.hit.at(shots)
        aimed = where(hit > 0)
        spreads = table.spread.at(shots.take(aimed))
        places, ends, _, chances = self.blends.after_hits(courses[victim].take(aimed), spreads)
        places = aimed.take(places)
        chances *= hit.take(places)
        is_out = self.blends.at(self.book.is_out, ends)
        felled = float(courses.chance.take(places) @ (chances * is_out))
        self.outcomes["party" if side is Part.PARTY else "foes"] += felled
        standing = where(~is_out)
        struck = courses.at(places.take(standing), chances.take(standing))
        struck[victim] = ends.take(standing)
        courses.chance *= 1 - hit
        self._spend(len(courses))
        return courses + struck
