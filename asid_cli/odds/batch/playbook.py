"""The tables of one encounter. Each is a real rule, or a real choice of the automatic fighter."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from asid_cli.core.actions import Each
from asid_cli.core.results import Takes
from asid_cli.core.scene import Scene
from asid_cli.fight.fight import after_turn
from asid_cli.fight.fighter import Fighter, Left
from asid_cli.fight.strikes import Shot, SomeStrike
from asid_cli.odds.batch.arrays import Chance, Column, Ints, N, Spreads
from asid_cli.odds.batch.states import MODEL, States
from asid_cli.odds.batch.tables import Rule, Step, Table, View
from asid_cli.odds.encounter import Encounter
from asid_cli.odds.forecasts import Forecasts
from asid_cli.odds.judge import Decision, Judge, Situation
from asid_cli.odds.numbering import Numbering

F = TypeVar("F", bound=Fighter)
KILLER = "\0"
"""Stands for the attack in a cause of death, so that the dead of all attacks share a state."""
_MOST_FOLLOW_UPS = 1 << 20
_OUT_OF_REACH, _ALLY_IN_NEED, _BOTH_FLAGS = 1, 2, 4


class Use(NamedTuple):
    """What a turn adds to a fighter's figures."""

    weapon: str = ""
    cause: str = ""
    rounds: int = 0


class Choice(NamedTuple):
    """A fighter's action, as far as the batch must carry it out. Shots are by number."""

    takes: Takes | None = None
    """None if the fighter does nothing."""
    advances: bool = False
    steps_back: bool = False
    is_outmatched: bool = False
    is_for_ally: bool = False
    is_melee: bool = False
    shots: tuple[int, ...] = ()
    splash: int | None = None
    after_kill: int | None = None
    use: Use = Use()


class Choices:
    """Each part of `Choice` as a column. 0 stands for None."""

    def __init__(self) -> None:
        self._numbers, self.uses = Numbering[Choice](), Numbering(Use())
        self.advances, self.steps_back, self.is_outmatched, self.is_for_ally = _flags(4)
        self.closes, self.is_an_attack, self.is_idle, self.is_free = _flags(4)
        self.shot, self.later_shots, self.first_later = (Column(np.int64) for _ in range(3))
        self.splash, self.after_kill, self.use, self.later = (Column(np.int64) for _ in range(4))
        self.alike = Column(np.int64)
        """For each of `later`, how many in a row are the same shot, from it on."""
        self.number(Choice(Takes.THE_TURN))

    def number(self, choice: Choice) -> int:
        number = self._numbers[choice]
        if number == self.use.size:
            self.advances.append(choice.advances)
            self.steps_back.append(choice.steps_back)
            self.is_outmatched.append(choice.is_outmatched)
            self.is_for_ally.append(choice.is_for_ally)
            self.closes.append(choice.advances or choice.is_melee)
            self.is_an_attack.append(choice.takes is Takes.AN_ATTACK)
            self.is_idle.append(choice.takes is None and not choice.advances)
            self.is_free.append(choice.takes in (None, Takes.NOTHING))
            self.shot.append(choice.shots[0] if choice.shots else 0)
            self.later_shots.append(len(choice.shots[1:]))
            self.first_later.append(self.later.size)
            for shot, run in groupby(choice.shots[1:]):
                for alike in range(len(list(run)), 0, -1):
                    self.later.append(shot)
                    self.alike.append(alike)
            self.splash.append(choice.splash or 0)
            self.after_kill.append(0 if choice.after_kill is None else choice.after_kill + 1)
            self.use.append(self.uses[choice.use])
        return number


def _flags(count: int) -> list[Column[np.bool_]]:
    return [Column(np.bool_) for _ in range(count)]


class Shots(Generic[F]):
    """Each shot's chance to hit, and its spread of blows. Number 0 is no shot at all."""

    def __init__(self, forecasts: Forecasts[F]) -> None:
        self._forecasts, self._numbers = forecasts, Numbering[tuple[float, int]]()
        self.hit, self.spread, self.blow = Column(np.float64), Column(np.int64), Column(np.int64)
        self.spreads, self._spreads = Spreads(), Numbering[int]()
        self._number(0, 0)

    def numbers(self, shots: Sequence[Shot[F]]) -> tuple[int, ...]:
        return tuple([self._number(*one) for one in self._forecasts.of_shots(shots)])

    def misses(self, shots: Ints, most: Ints, chance: Chance) -> Ints:
        """How often each shot, fired again and again, misses before it hits."""
        with np.errstate(divide="ignore", invalid="ignore"):
            misses = np.log(chance.shares(shots.size)) / np.log1p(-self.hit.at(shots).clip(max=1))
        counted: Ints = np.fmin(misses, most).astype(np.int64)
        return counted

    def _number(self, hit: float, spread: int) -> int:
        number = self._numbers[(hit, spread) if hit else (0, 0)]
        if number == self.hit.size:
            self.hit.append(hit)
            self.spread.append(own := self._spreads[spread] if hit else 0)
            if hit and own == self.spreads.first.size:
                blows = self._forecasts.spreads.things[spread]
                self.spreads.add([[share for _, share in blows]])
                for blow, _ in blows:
                    self.blow.append(blow)
        return number


class Playbook(Generic[F]):
    def __init__(self, states: States[F], encounter: Encounter[F], carried: Sequence[int]) -> None:
        """`carried` are the party's first states, if they come from an earlier encounter."""
        self.states, self.encounter, self.tables = states, encounter, list[Table[F]]()
        combat, policy = encounter.combat, encounter.policy
        self.judge = judge = Judge(combat, policy, encounter.fighters, encounter.is_resumed)
        self.forecasts = judge.matchups.forecasts
        self.starts = self._starts(carried)
        self._kinds = {
            row[MODEL]: judge.kinds[one]
            for row, one in zip(states.rows(np.array(self.starts)), encounter.fighters, strict=True)
        }
        self.choices, self.shots = Choices(), Shots(self.forecasts)
        self._guards = Numbering[tuple[int, Hashable]]()
        self._follow_ups = Numbering[SomeStrike[F]]()

        standing = Table(states, lambda scene, fighter, _: fighter.is_standing)
        self.is_standing = View(np.bool_, standing)
        self.turn = self.table(self._take_turn)
        self.follow_up = self.table(self._follow_up)
        self.landing = self.table(self._land)
        self.getting_away = self.table(_get_away)
        self.setting_off = self.step(lambda scene, fighter: fighter.set_off())
        self.upkeep = [self.step(part) for part in combat.upkeep()]
        self.after_turn = {
            acted: self.step(partial(self._end_turn, acted)) for acted in (True, False)
        }
        self._guarding = self.table(self._guard)
        self.guard = View(np.int64, self._guarding)
        self.is_out = self.view(np.bool_, lambda one: not one.is_fighting)
        self.is_dead = self.view(np.bool_, lambda one: one.is_dead)
        self.has_fled = self.view(np.bool_, lambda one: one.left is Left.FLED)
        self.has_yielded = self.view(np.bool_, lambda one: one.left is Left.YIELDED)
        self.needs_help = self.view(np.bool_, lambda one: not one.left and policy.needs_help(one))
        self.will_change = self.view(np.bool_, policy.will_change)
        self.flees = self.view(np.bool_, judge.wants_to_flee)
        self.pace = self.view(np.int64, lambda one: one.pace)
        self.vigor = self.view(np.int64, lambda one: one.vigor)
        self.delayed_move = self.view(
            np.int64, lambda one: {None: 0, False: 1, True: -1}[combat.delayed_move(one)]
        )
        """1 for toward the enemy, and -1 for away."""

    def _starts(self, carried: Sequence[int]) -> list[int]:
        """Fighters who are alike start in one state, and so share every entry."""
        fighters, kinds = self.encounter.fighters[len(carried) :], self.judge.kinds
        alike = {kinds[one]: one for one in fighters}
        starts = {kind: self.states.add_model(one) for kind, one in alike.items()}
        return [*carried, *(starts[kinds[one]] for one in fighters)]

    def table(self, rule: Rule[F]) -> Table[F]:
        self.tables.append(Table(self.states, rule, self.is_standing))
        return self.tables[-1]

    def alone(self, play: Callable[[Scene, F], None]) -> Table[F]:
        return self.table(lambda scene, fighter, _: play(scene, fighter))

    def step(self, play: Callable[[Scene, F], None]) -> Step[F]:
        return Step(self.alone(play))

    def view(self, kind: type[N], fact: Callable[[F], int]) -> View[F, N]:
        table = self.table(lambda scene, fighter, _: fact(fighter))
        return View(kind, table)

    def _guard(self, scene: Scene, fighter: F, _: int) -> int:
        return self._guards[self._guarding.lens.model, self.encounter.policy.guard(fighter)]

    def _end_turn(self, acted: bool, scene: Scene, fighter: F) -> None:
        after_turn(scene, self.encounter.combat, fighter, acted)

    def _land(self, scene: Scene, victim: F, blow: int) -> None:
        self.forecasts.blows.things[blow].land(scene, victim, KILLER)

    def situations(self, targets: Ints, out_of_reach: Ints, helping: Ints) -> Ints:
        """The arguments of `turn`: each target's guard and two flags, packed into one number.

        `targets` are states, and the other two are indexes into them.
        """
        situations = self.guard.at(targets) * _BOTH_FLAGS
        situations[out_of_reach] += _OUT_OF_REACH
        situations[helping] += _ALLY_IN_NEED
        return situations

    def _take_turn(self, scene: Scene, fighter: F, situation: int) -> int:
        model, guard = self._guards.things[situation // _BOTH_FLAGS]
        in_reach, ally_in_need = not situation & _OUT_OF_REACH, bool(situation & _ALLY_IN_NEED)
        seen = Situation(self._kinds[model], guard, in_reach, ally_in_need)
        decision = self.judge.decide(fighter, self._kinds[self.turn.lens.model], seen)
        return self.choices.number(self._carry_out(scene, fighter, decision, guard))

    def follow_ups(self, choices: Ints, targets: Ints) -> Ints:
        """The arguments of `follow_up`."""
        return self.guard.at(targets) * _MOST_FOLLOW_UPS + self.choices.after_kill.at(choices) - 1

    def _follow_up(self, scene: Scene, fighter: F, argument: int) -> int:
        guard, strike = divmod(argument, _MOST_FOLLOW_UPS)
        decision = Decision(self._follow_ups.things[strike])
        choice = self._carry_out(scene, fighter, decision, self._guards.things[guard][1])
        return self.choices.number(choice)

    def _carry_out(
        self, scene: Scene, fighter: F, decision: Decision[F], guard: Hashable
    ) -> Choice:
        """All that an action does to the one who takes it."""
        deed = decision.deed
        choice = Choice(None, decision.advances, decision.steps_back, decision.is_outmatched)
        if deed is None:
            return choice
        if isinstance(deed, Each):
            return choice._replace(takes=deed.play(scene, fighter).takes)
        volley = deed.declare(scene, fighter, guard)
        deed.finish(scene, fighter, volley)
        return choice._replace(
            takes=deed.takes,
            is_for_ally=decision.is_for_ally,
            is_melee=volley.is_melee,
            shots=self.shots.numbers(volley.shots),
            splash=self.shots.numbers([volley.splash])[0] if volley.splash else None,
            after_kill=self._follow_ups[decision.after_kill] if decision.after_kill else None,
            use=Use(volley.weapon, volley.cause or volley.weapon, volley.rounds),
        )


def _get_away(scene: Scene, fighter: Fighter, _: int) -> None:
    fighter.left = Left.FLED
