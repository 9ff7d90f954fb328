"""The kinds of fighter in one fight, and what each can do to another."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from asid_cli.core.scene import Scene
from asid_cli.dice.sources import Dice, RandomDice
from asid_cli.fight import steps
from asid_cli.fight.combat import Combat
from asid_cli.fight.fighter import Fighter
from asid_cli.fight.policy import Policy
from asid_cli.fight.strikes import SomeStrike, Volley
from asid_cli.odds.exact import Explorer
from asid_cli.odds.forecasts import Forecasts
from asid_cli.odds.race import Assault, Threat, mixed

F = TypeVar("F", bound=Fighter)
_INCIDENTAL = ("name", "footing", "step")
_MOST_KINDS = 4
"""Of the rest of a side, to weigh. The commonest stand for all."""


class Aim(NamedTuple, Generic[F]):
    """One strike against one enemy."""

    volley: Volley[F]
    assault: Assault
    guard_after: Hashable


class Matchups(Generic[F]):
    """Fighters who are alike share a kind, which is their place in `models`."""

    def __init__(
        self, combat: Combat[F], policy: Policy[F], fighters: Sequence[F], has_opened: bool
    ) -> None:
        self.combat, self.policy = combat, policy
        self.models: list[F] = []
        self.kinds: dict[F, int] = {}
        numbers: dict[Hashable, int] = {}
        for fighter in fighters:
            self.kinds[fighter] = numbers.setdefault(self.likeness(fighter), len(numbers))
            if len(numbers) > len(self.models):
                self.models.append(fighter.copy())
        self.forecasts = Forecasts(combat, policy, self.models)
        fighting = sorted((one for one in fighters if one.is_fighting), key=lambda one: one.name)
        sides = {own: [one for one in fighting if one.in_party == own] for own in (True, False)}
        self._sides = {own: Counter(self.kinds[one] for one in sides[own]) for own in sides}
        self._edges = {
            own: [] if has_opened else list(self._edges_of(sides[own], sides[not own]))
            for own in sides
        }
        self._scene = Scene(Dice(), RandomDice(""), listening=False)
        self._threats: dict[Hashable, Threat] = {}
        self._threats_of_the_rest: dict[Hashable, Threat] = {}
        self._shooters: dict[int, bool] = {}

    def likeness(self, fighter: F) -> Hashable:
        """All that makes a fighter what they are in a fight. Notes and names do not."""
        names = (name for name in fighter.FIELDS if name not in _INCIDENTAL)
        return self.policy.guard(fighter), *[getattr(fighter, name) for name in names]

    def _edges_of(
        self, side: Sequence[F], enemies: Sequence[F]
    ) -> Iterator[tuple[steps.Led[F], float]]:
        """What a side may gain first as the fight opens, such as Tactics, and its chance."""

        def attempt(step: steps.Led[F], leader: F, scene: Scene) -> bool:
            return step.attempt(scene, leader.copy())

        for step in next(iter(self.combat.opening(enemies)), ()):
            if leader := steps.best(step, side):
                yield step, Explorer().chances(partial(attempt, step, leader))[True]

    def size_of_side(self, in_party: bool) -> int:
        return max(1, self._sides[in_party].total())

    def aim(self, attacker: F, strike: SomeStrike[F], enemy: int, guard: Hashable) -> Aim[F]:
        attacker = attacker.copy()
        volley = strike.declare(self._scene, attacker, guard)
        caught = 1 + attacker.rules.blast_catches if volley.splash else 1
        return Aim(volley, self.forecasts.turn(volley, enemy, caught), self.policy.guard(attacker))

    def _aims(self, attacker: F, enemy: int, guard: Hashable) -> list[Aim[F]]:
        strikes = {
            plan.strike: None
            for plan in self.policy.plans(attacker, guard)
            if plan.reloads and self.policy.next_step(attacker, plan)
        }
        return [self.aim(attacker, strike, enemy, guard) for strike in strikes]

    def shoots(self, enemy: int, kind: int) -> bool:
        """Whether an enemy has anything that reaches further than melee."""
        if enemy not in self._shooters:
            foe, guard = (
                self.policy.at_ease(self.models[enemy]),
                self.policy.guard(self.models[kind]),
            )
            aims = self._aims(foe, kind, guard)
            self._shooters[enemy] = not all(one.volley.is_melee for one in aims)
        return self._shooters[enemy]

    def threat(self, enemy: int, kind: int, guard: Hashable) -> Threat:
        """Of an enemy to a fighter of this kind, with the chance that their side gains an edge."""
        if (enemy, kind, guard) not in self._threats:
            foe = self.policy.at_ease(self.models[enemy])
            cases = [(foe, 1.0)]
            for step, chance in self._edges[foe.in_party]:
                gained = [(one.copy(), share * chance) for one, share in cases]
                for one, _ in gained:
                    step.benefit(one)
                cases = [*((one, share * (1 - chance)) for one, share in cases), *gained]
            threats = ((self._deadliest(one, kind, guard), share) for one, share in cases)
            self._threats[enemy, kind, guard] = mixed(threats)
        return self._threats[enemy, kind, guard]

    def _deadliest(self, foe: F, kind: int, guard: Hashable) -> Threat:
        assaults = (one.assault for one in self._aims(foe, kind, guard))
        best = max(assaults, key=lambda one: one.rate, default=None)
        if not (best and best.rate):
            return Threat()
        return Threat(best.hits * foe.attacks_per_round, max(best.chances), best.toll)

    def threat_of_the_rest(self, enemy: int, kind: int, guard: Hashable) -> Threat:
        """The mean of the others on that enemy's side."""
        if (enemy, kind, guard) not in self._threats_of_the_rest:
            rest = self._sides[self.models[enemy].in_party] - Counter([enemy])
            rest = Counter(dict(rest.most_common(_MOST_KINDS)))
            threats = ((self.threat(one, kind, guard), rest[one] / rest.total()) for one in rest)
            self._threats_of_the_rest[enemy, kind, guard] = mixed(threats)
        return self._threats_of_the_rest[enemy, kind, guard]
