"""How an automatic fighter chooses: by the true chances, which come from playing the rules.

Each plan is scored as a race. The fighter must fell their share of the enemy before the enemy fells
them, with the plan's reloads and ammunition, and the guard that its weapon leaves.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, islice, repeat
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from asid_cli.core.actions import Each
from asid_cli.core.errors import Refusal
from asid_cli.core.scene import Scene
from asid_cli.dice.sources import Dice, RandomDice
from asid_cli.dice.terms import Die
from asid_cli.fight.combat import Combat
from asid_cli.fight.fighter import Fighter
from asid_cli.fight.policy import Deed, Plan, Policy
from asid_cli.fight.strikes import Blow, Shot, SomeStrike, Strike, Volley
from asid_cli.odds.exact import Explorer
from asid_cli.odds.race import Threat, Toll, Turn, chance_to_win

F = TypeVar("F", bound=Fighter)
Blows: TypeAlias = tuple[tuple[Blow[F], float], ...]
"""What a shot does if it hits, each with its share."""
_HORIZON = 40
"""The turns that a race looks ahead."""
_MOST_HITS = 30
_CLEARLY_BETTER = 1.6
"""A plan that never runs out, and is this many times as deadly as another, needs no race with it."""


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
    turn: Turn
    guard_after: Hashable


class Judge(Generic[F]):
    """Made for one fight as it stands. Fighters who are alike share a kind, and all that is learnt."""

    def __init__(self, combat: Combat[F], policy: Policy[F], fighters: Sequence[F]) -> None:
        self.combat, self.policy = combat, policy
        self.explorer = Explorer(unlimited=True)
        self._scene = Scene(_HighDice(), RandomDice(""), listening=False)
        self.models: list[F] = []
        self.kinds: dict[F, int] = {}
        numbers: dict[Hashable, int] = {}
        for fighter in fighters:
            key = policy.guard(fighter), _state_of(fighter)
            self.kinds[fighter] = numbers.setdefault(key, len(numbers))
            if len(numbers) > len(self.models):
                self.models.append(fighter.copy())
        fighting = [one.in_party for one in fighters if one.is_fighting]
        self._counts = {side: max(1, fighting.count(side)) for side in (True, False)}
        self._rankings: dict[Hashable, list[tuple[Plan[F], Volley[F]]]] = {}
        self._schedules: dict[tuple[int, Plan[F]], list[SomeStrike[F] | None]] = {}
        self._shots: dict[Shot[F], tuple[float, Blows[F]]] = {}
        self._tolls: dict[tuple[int, Blows[F]], Toll] = {}
        self._landings: dict[tuple[Hashable, Blow[F]], list[tuple[Hashable, float]]] = {}
        self._victims: dict[Hashable, F] = {}
        self._threats: dict[Hashable, Threat] = {}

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
        advances = False
        for plan, volley in self._ranking(fighter, kind, situation):
            if (deed := policy.next_step(fighter, plan)) is None:
                continue
            if volley.is_melee and not situation.in_reach:
                advances = self._may_move(fighter, away=False)
                if plan.is_pinned:
                    break
                continue  # A weapon that reaches is still worth using on the way.
            is_blast = volley.splash is not None and isinstance(deed, Strike)
            steps_back = is_blast and not advances and self._may_move(fighter, away=True)
            if plan.holds_ground:
                advances = steps_back = False
            return Decision(deed, False, advances, is_blast, steps_back, volley.after_kill)
        return Decision(advances=advances, is_outmatched=not advances)

    def _ranking(
        self, fighter: F, kind: int, situation: Situation
    ) -> list[tuple[Plan[F], Volley[F]]]:
        """The best plan for each weapon that can hurt the target, best first."""
        key = kind, self.policy.outlook(fighter), situation.enemy, situation.guard
        if key not in self._rankings:
            me = self.policy.with_outlook(self.policy.at_ease(self.models[kind]), fighter)
            self._rankings[key] = self._rank(me, kind, situation.enemy, situation.guard)
        return self._rankings[key]

    def _rank(
        self, me: F, kind: int, enemy: int, guard: Hashable
    ) -> list[tuple[Plan[F], Volley[F]]]:
        aims: dict[SomeStrike[F], _Aim[F]] = {}

        def aim(strike: SomeStrike[F]) -> _Aim[F]:
            if strike not in aims:
                aims[strike] = self._aim(me, strike, enemy, guard)
            return aims[strike]

        plans = [plan for plan in self.policy.plans(me, guard) if aim(plan.strike).turn.rate]
        scores = {plan: (0.0, aim(plan.strike).turn.rate) for plan in plans}
        endless = [plan for plan in plans if len(self._schedule(kind, plan)) == _HORIZON]
        steady = [plan for plan in endless if all(self._schedule(kind, plan))]
        bar = max((scores[plan][1] for plan in steady), default=0) / _CLEARLY_BETTER
        contenders = [plan for plan in plans if scores[plan][1] >= bar or plan.is_pinned]
        if len(contenders) > 1:
            last_resort: list[SomeStrike[F] | None] = []
            for plan in sorted(contenders, key=lambda plan: plan not in endless):
                if plan not in endless and endless and not last_resort:
                    last_resort = self._schedule(kind, max(endless, key=scores.__getitem__))
                strikes = islice(chain(self._schedule(kind, plan), last_resort), _HORIZON)
                turns = [
                    (aim(one).turn if one else None, aim(one or plan.strike).guard_after)
                    for one in strikes
                ]
                scores[plan] = self._race(me, kind, enemy, turns), scores[plan][1]
        best: dict[str, tuple[Plan[F], Volley[F]]] = {}
        for plan in sorted(plans, key=lambda plan: (plan.is_pinned, scores[plan]), reverse=True):
            volley = aim(plan.strike).volley
            best.setdefault(volley.weapon, (plan, volley))
        return list(best.values())

    def _race(
        self, me: F, kind: int, enemy: int, turns: Sequence[tuple[Turn | None, Hashable]]
    ) -> float:
        share = self._counts[not me.in_party] / self._counts[me.in_party]
        threats = [(turn, self._threat(enemy, kind, guard)) for turn, guard in turns]
        return chance_to_win(threats, share, me.attacks_per_round)

    def _threat(self, enemy: int, kind: int, guard: Hashable) -> Threat:
        """The enemy's deadliest attack on a fighter of this kind."""
        if (enemy, kind, guard) not in self._threats:
            foe = self.models[enemy]
            usable = [plan for plan in self.policy.plans(foe, guard) if self._schedule(enemy, plan)]
            turns = [self._aim(foe, plan.strike, kind, guard).turn for plan in usable]
            turn = max(turns, key=lambda turn: turn.rate, default=None)
            self._threats[enemy, kind, guard] = Threat(turn, foe.attacks_per_round)
        return self._threats[enemy, kind, guard]

    def _aim(self, attacker: F, strike: SomeStrike[F], enemy: int, guard: Hashable) -> _Aim[F]:
        attacker = attacker.copy()
        volley = strike.declare(self._scene, attacker, guard)
        shots = [self.chances_of(shot) for shot in volley.shots]
        blows = next((own for chance, own in shots if chance), ())
        caught = 1 + attacker.rules.blast_catches if volley.splash else 1
        turn = Turn(tuple(chance for chance, _ in shots), self._toll(enemy, blows), caught)
        return _Aim(volley, turn, self.policy.guard(attacker))

    def chances_of(self, shot: Shot[F]) -> tuple[float, Blows[F]]:
        """Its chance to hit, and what it does then."""
        if shot not in self._shots:
            anyone = self.models[0]
            chances = self.explorer.chances(lambda scene: shot.roll(scene, anyone, anyone))
            hit = sum(chance for blow, chance in chances.items() if blow)
            # Rounding lets shots that differ only in their chance to hit share one toll.
            blows = tuple(
                (blow, round(chance / hit, 9)) for blow, chance in chances.items() if blow
            )
            self._shots[shot] = hit, blows
        return self._shots[shot]

    def _toll(self, kind: int, blows: Blows[F]) -> Toll:
        """Follow a fighter through one hit after another."""
        if (kind, blows) not in self._tolls:
            model = self.models[kind]
            self._victims[start := (kind, _state_of(model))] = model
            states: dict[Hashable, float] = {start: 1.0}
            falls, vigor, standing = list[float](), [1.0], 1.0
            while blows and standing > 0.005 and len(falls) < _MOST_HITS:
                later: dict[Hashable, float] = defaultdict(float)
                for state, mass in states.items():
                    for blow, share in blows:
                        for end, chance in self._landing(kind, state, blow):
                            later[end] += mass * share * chance
                states, left = later, sum(later.values())
                falls.append(1 - left / standing)
                weighed = (
                    self.policy.menace(self._victims[end], model) * mass
                    for end, mass in later.items()
                )
                vigor.append(sum(weighed) / left if left else 0)
                standing = left
            self._tolls[kind, blows] = Toll(falls, vigor)
        return self._tolls[kind, blows]

    def _landing(self, kind: int, state: Hashable, blow: Blow[F]) -> list[tuple[Hashable, float]]:
        """The states in which a blow leaves its victim standing."""
        if (state, blow) not in self._landings:

            def land(scene: Scene) -> Hashable:
                victim = self._victims[state].copy()
                blow.land(scene, victim, "")
                if not victim.is_standing:
                    return None
                end = kind, frozenset(victim.changes(vars(self.models[kind])).items())
                self._victims.setdefault(end, victim)
                return end

            ends = self.explorer.chances(land).items()
            self._landings[state, blow] = [(end, chance) for end, chance in ends if end]
        return self._landings[state, blow]

    def _schedule(self, kind: int, plan: Plan[F]) -> list[SomeStrike[F] | None]:
        """A plan's strikes turn by turn, with None for a turn of getting ready, until it runs out."""
        if (kind, plan) not in self._schedules:
            self._schedules[kind, plan] = list(islice(self._follow(kind, plan), _HORIZON))
        return self._schedules[kind, plan]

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


def _state_of(fighter: Fighter) -> Hashable:
    """All that makes a fighter what they are in a fight. Notes and names do not."""
    return tuple([getattr(fighter, name) for name in fighter.FIELDS if name not in _INCIDENTAL])


_INCIDENTAL = ("name", "footing", "step")
