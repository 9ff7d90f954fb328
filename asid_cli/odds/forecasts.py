"""What shots do to fighters, found by playing the rules and remembered."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import Generic, TypeAlias, TypeVar

from asid_cli.core.errors import UsageError
from asid_cli.core.scene import Scene
from asid_cli.dice.limits import TooLarge
from asid_cli.fight.combat import Combat
from asid_cli.fight.fighter import Fighter
from asid_cli.fight.policy import Policy
from asid_cli.fight.strikes import Aimed, Blow, Shot, Volley
from asid_cli.odds.exact import Explorer
from asid_cli.odds.numbering import Numbering
from asid_cli.odds.race import HARMLESS, MOST_HITS, Assault, Toll

F = TypeVar("F", bound=Fighter)
Spread: TypeAlias = tuple[tuple[int, float], ...]
"""What a shot does if it hits: blows by number, each with its share."""
_FEW_STANDING = 0.01
_RARE = 0.002
"""Of those still standing. A toll does not follow a state that is rarer."""


class Forecasts(Generic[F]):
    def __init__(self, combat: Combat[F], policy: Policy[F], models: Sequence[F]) -> None:
        """A fighter's kind is their place in `models`."""
        self.combat, self.policy, self.models = combat, policy, models
        self.blows, self.spreads = Numbering[Blow[F]](), Numbering[Spread]()
        self._explorer = Explorer(unlimited=True)
        self._shots: dict[Shot[F], tuple[float, int]] = {}
        self._turns: dict[Hashable, Assault] = {}
        self._tolls: dict[tuple[int, int], Toll] = {}
        self._hurt: list[tuple[F, float]] = [(one, 0) for one in models]
        """Fighters who have been hit and still stand, each with their handicap."""
        self._hurt_numbers: dict[Hashable, int] = {}
        self._landings: dict[tuple[int, int], list[tuple[int, float]]] = {}

    def of_shot(self, shot: Shot[F]) -> tuple[float, int]:
        """Its chance to hit, and the number of its spread."""
        if (found := self._shots.get(shot)) is None:
            found = self._shots[shot] = self._explore(shot)
        return found

    def _explore(self, shot: Shot[F]) -> tuple[float, int]:
        anyone, chances = self.models[0], self._explorer.chances
        if isinstance(shot, Aimed):
            hit, spread = self.of_shot(shot.harm)
            return hit * chances(lambda scene: shot.hits(scene, anyone, anyone))[True], spread
        try:
            blows = chances(lambda scene: shot.roll(scene, anyone, anyone))
        except TooLarge:
            reason = "an automatic fighter needs the odds of each weapon, and one's are too large"
            raise UsageError(reason, "give it fewer or plainer dice") from None
        hit = sum(chance for blow, chance in blows.items() if blow)
        # Rounding lets shots that differ only in their chance to hit share a spread.
        shares = [(self.blows[one], round(own / hit, 12)) for one, own in blows.items() if one]
        return hit, self.spreads[tuple(shares)]

    def of_shots(self, shots: Sequence[Shot[F]]) -> list[tuple[float, int]]:
        found: list[tuple[float, int]] = []
        for number, shot in enumerate(shots):
            is_as_the_last = number and shot is shots[number - 1]
            found.append(found[-1] if is_as_the_last else self.of_shot(shot))
        return found

    def turn(self, volley: Volley[F], kind: int, caught: int) -> Assault:
        """An attack on someone of that kind, and on so many in all."""
        shots = self.of_shots(volley.shots)
        key = kind, caught, *shots
        if key not in self._turns:
            toll = next((self._toll(kind, spread) for hit, spread in shots if hit), HARMLESS)
            self._turns[key] = Assault(tuple(hit for hit, _ in shots), toll, caught)
        return self._turns[key]

    def _toll(self, kind: int, spread: int) -> Toll:
        """Follow a fighter through one hit after another."""
        if (kind, spread) not in self._tolls:
            states, standing = {kind: 1.0}, 1.0
            falls, handicaps = list[float](), [{0.0: 1.0}]
            while standing > _FEW_STANDING and len(falls) < MOST_HITS:
                later = self._after_a_hit(kind, states, self.spreads.things[spread])
                left = sum(later.values())
                falls.append(round(1 - left / sum(states.values()), 9))
                handicaps.append(defaultdict(float))
                for end, mass in later.items():
                    handicaps[-1][self._hurt[end][1]] += mass / left
                rare = min(_RARE * left, max(later.values(), default=0))
                states = {end: mass for end, mass in later.items() if mass >= rare}
                standing *= 1 - falls[-1]
            if standing > _FEW_STANDING:
                falls[-1] = max(falls[-1], self._wear(kind, states, len(falls)))
            first = self._after_a_hit(kind, {kind: 1.0}, self.spreads.things[spread])
            wear = self.models[kind].vigor - self._mean_vigor(first)
            self._tolls[kind, spread] = Toll(falls, handicaps, wear)
        return self._tolls[kind, spread]

    def _wear(self, kind: int, states: dict[int, float], hits: int) -> float:
        """For someone too tough to follow to the end: a hit's share of what is left."""
        left = self._mean_vigor(states)
        lost = round(self.models[kind].vigor - left, 9)
        return min(1, lost / hits / max(1, left))

    def _mean_vigor(self, states: dict[int, float]) -> float:
        vigors = sum(self._hurt[state][0].vigor * mass for state, mass in states.items())
        return vigors / (sum(states.values()) or 1)

    def _after_a_hit(self, kind: int, states: dict[int, float], spread: Spread) -> dict[int, float]:
        later: dict[int, float] = defaultdict(float)
        for state, mass in states.items():
            for blow, share in spread:
                if (ends := self._landings.get((state, blow))) is None:
                    ends = self._landings[state, blow] = self._land(kind, state, blow)
                for end, chance in ends:
                    later[end] += mass * share * chance
        return later

    def _land(self, kind: int, state: int, blow: int) -> list[tuple[int, float]]:
        """The states in which a blow leaves its victim standing."""
        model = self.models[kind]

        def land(scene: Scene) -> int | None:
            victim = self._hurt[state][0].copy()
            self.blows.things[blow].land(scene, victim, "")
            if victim.is_standing and self.policy.lingers(victim):
                self.combat.new_round(scene, victim)
            if not victim.is_standing:
                return None
            key = kind, self.policy.health(victim, model)
            number = self._hurt_numbers.setdefault(key, len(self._hurt))
            if number == len(self._hurt):
                self._hurt.append((victim, self.policy.handicap(victim, model)))
            return number

        ends = self._explorer.chances(land).items()
        return [(end, chance) for end, chance in ends if end is not None]
