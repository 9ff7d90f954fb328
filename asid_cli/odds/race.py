"""A rough model of a whole fight, good enough to rank plans: who fells whom first."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

_MOST_TARGETS = 4
_NEGLIGIBLE = 1e-5
_CREDIT_FOR_A_KILL = 0.02
"""Beside a win. It ranks plans that all but surely lose, and it helps allies."""
_WORTH_A_TURN_LATER = 0.999
"""It ranks plans that all but surely win."""


class Toll:
    """What one weapon's hits do to one kind of fighter."""

    def __init__(self, falls: Sequence[float], handicaps: Sequence[Mapping[float, float]]) -> None:
        self.falls = falls or [0.0]
        """For each hit in turn, the chance that it fells someone who was still standing."""
        self.handicaps = handicaps
        """After each number of hits, the share of those still standing who have each handicap."""
        self._menaces: dict[float, list[float]] = {}

    def menace(self, chance: float) -> list[float]:
        """After each number of hits, the share that is left of the victim's chance to hit."""
        if chance not in self._menaces:
            self._menaces[chance] = [
                sum(share * max(0, 1 - lost / chance) for lost, share in handicaps.items())
                for handicaps in self.handicaps
            ]
        return self._menaces[chance]

    def fall(self, hits: int) -> float:
        return self.falls[min(hits, len(self.falls) - 1)]

    @cached_property
    def mean_hits(self) -> float:
        """To fell them. It is infinite if the hits do nothing."""
        standing, total = 1.0, 0.0
        for fall in self.falls:
            total, standing = total + standing, standing * (1 - fall)
        return total + standing / max(self.falls[-1], _NEGLIGIBLE) if any(self.falls) else math.inf


class Assault:
    """One attack action."""

    def __init__(self, chances: tuple[float, ...], toll: Toll, caught: int) -> None:
        self.chances, self.toll, self.caught = chances, toll, caught
        self.hits = sum(chances)
        self.rate = min(1, self.hits / toll.mean_hits) * caught if self.hits else 0
        """Roughly, how many it fells."""
        self._ends: dict[int, tuple[float, dict[int, float]]] = {}

    def after(self, hits: int) -> tuple[float, dict[int, float]]:
        """For a target hit so often before: the chance to fall, and else the hits taken now."""
        if hits not in self._ends:
            fallen, taken, most = 0.0, {hits: 1.0}, len(self.toll.falls)
            for chance in self.chances:
                later: dict[int, float] = defaultdict(float)
                for count, mass in taken.items():
                    falls = mass * chance * self.toll.fall(count)
                    fallen += falls
                    later[count] += mass * (1 - chance)
                    later[min(count + 1, most)] += mass * chance - falls
                taken = later
            self._ends[hits] = fallen, taken
        return self._ends[hits]


class Threat(NamedTuple):
    """One enemy's attacks in a round."""

    turn: Assault | None
    attacks: int
    is_melee: bool
    """Whether they have nothing that reaches further."""


def chance_to_win(
    turns: Sequence[tuple[Assault | None, Threat]], share: float, attacks: int
) -> float:
    """For a fighter who takes these turns, against their share of the enemy."""
    targets = min(_MOST_TARGETS, max(1, round(share)))
    crowd = max(1, share) / targets  # The enemies that each of those stands for.
    states = {(targets, 0): 1.0}  # By the targets left, and the hits that the first has taken.
    score = hits_taken = 0.0
    dealt = Toll([], [{0: 1}])
    for number, (turn, threat) in enumerate(turns):
        for _ in range(attacks if turn else 0):
            assert turn is not None
            states, gained = _attack(states, turn, targets)
            score += gained * _WORTH_A_TURN_LATER**number
            dealt = turn.toll
        alive = sum(states.values())
        if alive < _NEGLIGIBLE:
            break
        if not (threat.turn and threat.turn.hits):
            continue
        menace = dealt.menace(max(threat.turn.chances))
        hits = threat.turn.hits * threat.attacks * crowd
        fall = min(0.99, threat.turn.toll.fall(int(hits_taken + hits / 2)))
        for (left, taken), mass in states.items():
            incoming = hits * (left - 1 + menace[min(taken, len(menace) - 1)])
            states[left, taken] = mass * (1 - min(1, incoming) * fall) ** max(1, incoming)
            hits_taken += incoming * mass / alive
    return score


def _attack(
    states: dict[tuple[int, int], float], turn: Assault, targets: int
) -> tuple[dict[tuple[int, int], float], float]:
    """The states after an attack, and the score that it gains."""
    later: dict[tuple[int, int], float] = defaultdict(float)
    gained = 0.0
    for (left, hits), mass in states.items():
        if mass < _NEGLIGIBLE**2:
            continue
        fallen, taken = turn.after(hits)
        gained += mass * fallen * _CREDIT_FOR_A_KILL * turn.caught / targets
        if left > turn.caught:
            later[left - turn.caught, 0] += mass * fallen
        else:
            gained += mass * fallen
        for count, chance in taken.items():
            later[left, count] += mass * chance
    return later, gained
