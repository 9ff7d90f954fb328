"""Ranks a fighter's plans against one enemy, by the true chances that playing the rules gives.

Each plan is scored as a race. The fighter must fell their share of the enemy before the enemy fells
them, with the plan's reloads and ammunition, and the guard that its weapon leaves.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import islice, repeat
from typing import Generic, NamedTuple, TypeVar

from asid_cli.core.actions import Each
from asid_cli.core.scene import Scene
from asid_cli.fight.fighter import Fighter
from asid_cli.fight.policy import Deed, Plan
from asid_cli.fight.strikes import SomeStrike
from asid_cli.odds.exact import Explorer
from asid_cli.odds.matchups import Aim, Matchups
from asid_cli.odds.numbering import Numbering
from asid_cli.odds.race import Assault, Turn, chance_to_win

F = TypeVar("F", bound=Fighter)
CLEARLY_BETTER = 1.6
"""How many times as deadly one plan must be as another, for no race to be needed."""
_HORIZON = 40
"""The turns that a race looks ahead."""


class _Schedule(NamedTuple, Generic[F]):
    """A plan turn by turn, until it runs out."""

    strikes: Sequence[SomeStrike[F]]
    turns: Sequence[int | None]
    """Each is a place in `strikes`, or None for a turn of getting ready."""
    attacks: int


class Option(NamedTuple, Generic[F]):
    plan: Plan[F]
    aim: Aim[F]
    rate: float
    """Roughly, how many one attack fells."""
    weapon: str


class Planner(Generic[F]):
    def __init__(self, matchups: Matchups[F]) -> None:
        self.matchups, self.policy = matchups, matchups.policy
        self._explorer = Explorer(unlimited=True)
        self._rankings: dict[Hashable, list[Option[F]]] = {}
        self._schedules: dict[tuple[int, Plan[F]], _Schedule[F]] = {}
        self._races: dict[Hashable, float] = {}

    def ranking(self, fighter: F, kind: int, enemy: int, guard: Hashable) -> list[Option[F]]:
        """Plans that can hurt the target. The first that can go on is the one to follow."""
        policy = self.policy
        key = kind, policy.outlook(fighter, guard), enemy, guard
        if key not in self._rankings:
            me = policy.with_outlook(policy.at_ease(self.matchups.models[kind]), fighter)
            self._rankings[key] = self._rank(me, kind, enemy, guard)
        return self._rankings[key]

    def kills(self, kind: int, option: Option[F]) -> float:
        """Roughly, how many a plan fells before it runs out."""
        return option.rate * self._schedule(kind, option.plan).attacks

    def _rank(self, me: F, kind: int, enemy: int, guard: Hashable) -> list[Option[F]]:
        """First the weapons to empty and not reload, and then one lasting plan for each weapon."""
        aim = cache(partial(self.matchups.aim, me, enemy=enemy, guard=guard))
        aims = ((plan, aim(plan.strike)) for plan in self.policy.plans(me, guard))
        options = [Option(plan, one, one.assault.rate, one.volley.weapon) for plan, one in aims]
        options = sorted((one for one in options if one.rate), key=lambda one: -one.rate)
        steady = next((one for one in options if self._is_steady(kind, one.plan)), None)
        contenders = [one for one in options if not (steady and _is_outclassed(one, steady))]
        if steady and steady.plan.is_pinned:  # It never runs out, so the rest need no race.
            contenders = [one for one in contenders if one.plan.is_pinned]
        usual = sorted(_lasting(options), key=lambda one: -self._lasting_rate(kind, one))
        openers: list[Option[F]] = []

        def score(option: Option[F]) -> float:
            plans = [*openers, option, *_without(usual, [*openers, option])]
            return self._race(me, kind, enemy, [one.plan for one in plans], aim)

        while len(contenders) > 1:
            contenders.sort(key=score, reverse=True)
            if contenders[0].plan.reloads:
                break
            openers.append(contenders[0])
            contenders = _without(contenders, openers)
        lasting = _lasting([*contenders, *_without(usual, openers), *usual])
        return sorted([*openers, *lasting], key=lambda one: not one.plan.is_pinned)

    def _race(
        self,
        me: F,
        kind: int,
        enemy: int,
        plans: Sequence[Plan[F]],
        aim: Callable[[SomeStrike[F]], Aim[F]],
    ) -> float:
        """The chance to win by following one plan after another."""
        matchups = self.matchups

        def turn(assault: Assault | None, guard: Hashable) -> Turn:
            threat = matchups.threat(enemy, kind, guard)
            return Turn(assault, threat, matchups.threat_of_the_rest(enemy, kind, guard))

        turns: list[Turn] = []
        for plan in plans:
            if len(turns) == _HORIZON:
                break
            schedule = self._schedule(kind, plan)
            own: dict[int | None, Turn] = {
                place: turn(one.assault, one.guard_after)
                for place, one in enumerate(map(aim, schedule.strikes))
            }
            own[None] = turn(None, aim(plan.strike).guard_after)
            turns += map(own.__getitem__, schedule.turns[: _HORIZON - len(turns)])
        key = kind, *turns
        if key not in self._races:
            share = matchups.size_of_side(not me.in_party) / matchups.size_of_side(me.in_party)
            self._races[key] = chance_to_win(turns, share, me.attacks_per_round)
        return self._races[key]

    def _is_steady(self, kind: int, plan: Plan[F]) -> bool:
        return self._schedule(kind, plan).attacks == _HORIZON

    def _lasting_rate(self, kind: int, option: Option[F]) -> float:
        """With the turns of getting ready counted in."""
        return self.kills(kind, option) / (len(self._schedule(kind, option.plan).turns) or 1)

    def _schedule(self, kind: int, plan: Plan[F]) -> _Schedule[F]:
        if (found := self._schedules.get((kind, plan))) is None:
            strikes = Numbering[SomeStrike[F]]()
            followed = islice(self._follow(kind, plan), _HORIZON)
            turns = [strikes[one] if one else None for one in followed]
            found = _Schedule(strikes.things, turns, len(turns) - turns.count(None))
            self._schedules[kind, plan] = found
        return found

    def _follow(self, kind: int, plan: Plan[F]) -> Iterator[SomeStrike[F] | None]:
        """By its likeliest course, until a mishap has more likely than not ended it."""
        fighter, luck = self.policy.at_ease(self.matchups.models[kind]), 1.0
        while luck > 0.5 and (deed := self.policy.next_step(fighter, plan)):
            ends = self._explorer.chances(partial(self._after, fighter, deed))
            before, fighter = fighter.state(), max(ends, key=ends.__getitem__)
            luck *= ends[fighter]
            strike = None if isinstance(deed, Each) else deed
            yield from [strike] if fighter.changes(before) else repeat(strike)

    def _after(self, fighter: F, deed: Deed[F], scene: Scene) -> F:
        fighter = fighter.copy()
        if isinstance(deed, Each):
            deed.play(scene, fighter)
        else:
            deed.finish(scene, fighter, deed.declare(scene, fighter, self.policy.guard(fighter)))
        self.matchups.combat.new_round(scene, fighter)
        return fighter


def _is_outclassed(option: Option[F], steady: Option[F]) -> bool:
    """A slower plan may still be better for its guard, or for the chance of a lucky hit."""
    own, other = option.aim, steady.aim
    return (
        option.rate * CLEARLY_BETTER < steady.rate
        and own.assault.toll.mean_hits * CLEARLY_BETTER >= other.assault.toll.mean_hits
        and own.guard_after == other.guard_after
        and not option.plan.is_pinned
    )


def _lasting(ranked: Iterable[Option[F]]) -> list[Option[F]]:
    """For each weapon, the first plan that reloads it."""
    best: dict[str, Option[F]] = {}
    for option in ranked:
        if option.plan.reloads:
            best.setdefault(option.weapon, option)
    return list(best.values())


def _without(options: Iterable[Option[F]], used: Iterable[Option[F]]) -> list[Option[F]]:
    weapons = {one.weapon for one in used}
    return [one for one in options if one.weapon not in weapons]
