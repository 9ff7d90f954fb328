"""How an automatic fighter chooses: by the true chances, which come from playing the rules.

Each plan is scored as a race. The fighter must fell their share of the enemy before the enemy fells
them, with the plan's reloads and ammunition, and the guard that its weapon leaves.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, partial
from itertools import islice, repeat
from typing import Generic, NamedTuple, TypeVar

from asid_cli.core.actions import Each
from asid_cli.core.errors import Refusal
from asid_cli.core.scene import Scene
from asid_cli.dice.sources import Dice, RandomDice
from asid_cli.dice.terms import Die
from asid_cli.fight.combat import Combat
from asid_cli.fight.fighter import Fighter
from asid_cli.fight.policy import Deed, Plan, Policy
from asid_cli.fight.strikes import SomeStrike, Strike, Volley
from asid_cli.odds.forecasts import Forecasts
from asid_cli.odds.numbering import Numbering
from asid_cli.odds.race import Assault, Threat, chance_to_win

F = TypeVar("F", bound=Fighter)
_HORIZON = 40
"""The turns that a race looks ahead."""
_CLEARLY_BETTER = 1.6
"""A plan that never pauses, and is this many times as deadly as another, needs no race with it."""
_INCIDENTAL = ("name", "footing", "step")


class Situation(NamedTuple):
    """All that a choice may depend on, beside the fighter's own state."""

    enemy: int
    """The target's kind."""
    guard: Hashable
    in_reach: bool
    """Whether the target can be reached in melee this turn."""
    ally_in_need: bool


class Decision(NamedTuple, Generic[F]):
    deed: Deed[F] | None = None
    is_for_ally: bool = False
    advances: bool = False
    """Whether to close in first, because the best plan is melee and out of reach."""
    is_blast: bool = False
    steps_back: bool = False
    after_kill: SomeStrike[F] | None = None
    is_outmatched: bool = False
    """Whether there is no way to hurt this target."""


class _HighDice(Dice):
    """For looking ahead at a plan, in which nothing goes wrong."""

    def face(self, die: Die, who: str, why: str, edges: Sequence[int] = ()) -> int:
        return die.high


class _Aim(NamedTuple, Generic[F]):
    """One strike against one enemy."""

    volley: Volley[F]
    turn: Assault
    guard_after: Hashable


class _Option(NamedTuple, Generic[F]):
    plan: Plan[F]
    aim: _Aim[F]


class _Schedule(NamedTuple, Generic[F]):
    """A plan turn by turn, until it runs out."""

    strikes: Sequence[SomeStrike[F]]
    turns: Sequence[int | None]
    """Each is a place in `strikes`, or None for a turn of getting ready."""


class Judge(Generic[F]):
    """Made for one fight as it stands. Fighters who are alike share a kind."""

    def __init__(self, combat: Combat[F], policy: Policy[F], fighters: Sequence[F]) -> None:
        self.combat, self.policy = combat, policy
        self._scene = Scene(_HighDice(), RandomDice(""), listening=False)
        self.models: list[F] = []
        self.kinds: dict[F, int] = {}
        numbers: dict[Hashable, int] = {}
        for fighter in fighters:
            self.kinds[fighter] = numbers.setdefault(self.likeness(fighter), len(numbers))
            if len(numbers) > len(self.models):
                self.models.append(fighter.copy())
        fighting = [one.in_party for one in fighters if one.is_fighting]
        self._counts = {side: max(1, fighting.count(side)) for side in (True, False)}
        self.forecasts = Forecasts(combat, policy, self.models)
        self._rankings: dict[Hashable, list[_Option[F]]] = {}
        self._schedules: dict[tuple[int, Plan[F]], _Schedule[F]] = {}
        self._threats: dict[Hashable, Threat] = {}
        self._races: dict[Hashable, float] = {}

    def likeness(self, fighter: F) -> Hashable:
        """All that makes a fighter what they are in a fight. Notes and names do not."""
        names = (name for name in fighter.FIELDS if name not in _INCIDENTAL)
        return self.policy.guard(fighter), *[getattr(fighter, name) for name in names]

    def wants_to_flee(self, fighter: F) -> bool:
        limit = fighter.fight_plan.flees_at_wounds
        if fighter.is_fleeing or limit is None:
            return fighter.is_fleeing
        return fighter.wounds_taken >= limit and self._may_move(fighter, away=True)

    def _may_move(self, fighter: F, away: bool) -> bool:
        try:
            self.combat.check_move(fighter, away)
        except Refusal:
            return False
        return fighter.pace > 0

    def decide(self, fighter: F, kind: int, situation: Situation) -> Decision[F]:
        policy = self.policy
        if deed := policy.urgent(fighter, situation.ally_in_need):
            return Decision(deed, is_for_ally=isinstance(deed, Strike))
        if policy.is_helpless(fighter):
            return Decision()
        closing: _Option[F] | None = None  # The best plan, if it is melee and out of reach.
        for option in self._ranking(fighter, kind, situation):
            plan, volley = option.plan, option.aim.volley
            if (deed := policy.next_step(fighter, plan)) is None:
                continue
            if volley.is_melee and not situation.in_reach:
                if closing is None and self._may_move(fighter, away=False):
                    closing = option
                if plan.is_pinned:
                    break
                continue  # A weapon that reaches is still worth using on the way.
            is_blast = volley.splash is not None and isinstance(deed, Strike)
            advances = steps_back = False
            if not plan.holds_ground:
                advances = bool(closing and not self._waits(kind, situation.enemy, option, closing))
                steps_back = is_blast and not advances and self._may_move(fighter, away=True)
            return Decision(deed, False, advances, is_blast, steps_back, volley.after_kill)
        return Decision(advances=bool(closing), is_outmatched=not closing)

    def _waits(self, kind: int, enemy: int, shooting: _Option[F], closing: _Option[F]) -> bool:
        """Whether to shoot from where one stands, and let the enemy come."""
        if not self._threat(enemy, kind, shooting.aim.guard_after).is_melee:
            return False
        return _rate(shooting) * _CLEARLY_BETTER >= _rate(closing)

    def _ranking(self, fighter: F, kind: int, situation: Situation) -> list[_Option[F]]:
        """The best plan for each weapon that can hurt the target, best first."""
        key = kind, self.policy.outlook(fighter), situation.enemy, situation.guard
        if key not in self._rankings:
            me = self.policy.with_outlook(self.policy.at_ease(self.models[kind]), fighter)
            self._rankings[key] = self._rank(me, kind, situation.enemy, situation.guard)
        return self._rankings[key]

    def _rank(self, me: F, kind: int, enemy: int, guard: Hashable) -> list[_Option[F]]:
        aim = cache(partial(self._aim, me, enemy=enemy, guard=guard))
        options = [_Option(plan, aim(plan.strike)) for plan in self.policy.plans(me, guard)]
        options = sorted((one for one in options if _rate(one)), key=_rate, reverse=True)
        steady = (one for one in options if self._is_steady(kind, one.plan))
        bar = next(map(_rate, steady), 0) / _CLEARLY_BETTER
        contenders = [one for one in options if _rate(one) >= bar or one.plan.is_pinned]
        if len(contenders) > 1:
            usual = _best_of_each_weapon(options)

            def score(first: _Option[F]) -> float:
                later = (one.plan for one in usual if _weapon(one) != _weapon(first))
                return self._race(me, kind, enemy, [first.plan, *later], aim)

            contenders.sort(key=score, reverse=True)
        ranked = sorted([*contenders, *options], key=lambda one: not one.plan.is_pinned)
        return _best_of_each_weapon(ranked)

    def _race(
        self,
        me: F,
        kind: int,
        enemy: int,
        plans: Sequence[Plan[F]],
        aim: Callable[[SomeStrike[F]], _Aim[F]],
    ) -> float:
        """The chance to win by following one plan after another."""
        turns: list[tuple[Assault | None, Threat]] = []
        for plan in plans:
            if len(turns) == _HORIZON:
                break
            schedule, waiting = self._schedule(kind, plan), aim(plan.strike).guard_after
            own: dict[int | None, tuple[Assault | None, Threat]] = {
                place: (one.turn, self._threat(enemy, kind, one.guard_after))
                for place, one in enumerate(map(aim, schedule.strikes))
            }
            own[None] = None, self._threat(enemy, kind, waiting)
            turns += map(own.__getitem__, schedule.turns[: _HORIZON - len(turns)])
        key = kind, *turns
        if key not in self._races:
            share = self._counts[not me.in_party] / self._counts[me.in_party]
            self._races[key] = chance_to_win(turns, share, me.attacks_per_round)
        return self._races[key]

    def _threat(self, enemy: int, kind: int, guard: Hashable) -> Threat:
        """The enemy's deadliest attack on a fighter of this kind."""
        if (enemy, kind, guard) not in self._threats:
            foe = self.policy.at_ease(self.models[enemy])
            plans = (one for one in self.policy.plans(foe, guard) if one.reloads)
            usable = (one for one in plans if self.policy.next_step(foe, one))
            aims = [self._aim(foe, plan.strike, kind, guard) for plan in usable]
            best = max(aims, key=lambda aim: aim.turn.rate, default=None)
            is_melee = all(aim.volley.is_melee for aim in aims)
            threat = Threat(best.turn if best else None, foe.attacks_per_round, is_melee)
            self._threats[enemy, kind, guard] = threat
        return self._threats[enemy, kind, guard]

    def _aim(self, attacker: F, strike: SomeStrike[F], enemy: int, guard: Hashable) -> _Aim[F]:
        attacker = attacker.copy()
        volley = strike.declare(self._scene, attacker, guard)
        caught = 1 + attacker.rules.blast_catches if volley.splash else 1
        turn = self.forecasts.turn(volley, enemy, caught)
        return _Aim(volley, turn, self.policy.guard(attacker))

    def _is_steady(self, kind: int, plan: Plan[F]) -> bool:
        schedule = self._schedule(kind, plan)
        return len(schedule.turns) == _HORIZON and None not in schedule.turns

    def _schedule(self, kind: int, plan: Plan[F]) -> _Schedule[F]:
        if (found := self._schedules.get((kind, plan))) is None:
            strikes = Numbering[SomeStrike[F]]()
            followed = islice(self._follow(kind, plan), _HORIZON)
            turns = [strikes(one) if one else None for one in followed]
            found = self._schedules[kind, plan] = _Schedule(strikes.things, turns)
        return found

    def _follow(self, kind: int, plan: Plan[F]) -> Iterator[SomeStrike[F] | None]:
        fighter = self.policy.at_ease(self.models[kind])
        guard = self.policy.guard(fighter)
        while deed := self.policy.next_step(fighter, plan):
            before = fighter.state()
            if isinstance(deed, Each):
                deed.play(self._scene, fighter)
            else:
                deed.finish(self._scene, fighter, deed.declare(self._scene, fighter, guard))
            self.combat.new_round(self._scene, fighter)
            strike = None if isinstance(deed, Each) else deed
            yield from [strike] if fighter.changes(before) else repeat(strike)


def _rate(option: _Option[F]) -> float:
    return option.aim.turn.rate


def _weapon(option: _Option[F]) -> str:
    return option.aim.volley.weapon


def _best_of_each_weapon(ranked: Sequence[_Option[F]]) -> list[_Option[F]]:
    best: dict[str, _Option[F]] = {}
    for option in ranked:
        best.setdefault(_weapon(option), option)
    return list(best.values())
