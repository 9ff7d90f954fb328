"""A rough model of a whole fight, good enough to rank plans: who fells whom first."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

MOST_HITS = 30
"""That are told apart."""
_MOST_TARGETS = 4
_NEGLIGIBLE = 1e-5
_AS_GOOD_AS_OVER = 1e-3
_CREDIT_FOR_A_KILL = 0.02
"""Beside a win. It ranks plans that all but surely lose, and it helps allies."""
_WORTH_A_TURN_LATER = 0.999
"""It ranks plans that all but surely win."""


class Toll:
    """What one weapon's hits do to one kind of fighter."""

    def __init__(
        self, falls: Sequence[float], handicaps: Sequence[Mapping[float, float]], wear: float = 1
    ) -> None:
        self.wear = max(wear, _NEGLIGIBLE)
        """The vigor that a hit takes. It says what one weapon's hits are worth in another's."""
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


HARMLESS = Toll([], [{0: 1}], 0)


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

    hits: float = 0
    """How many of them hit, on average."""
    chance: float = 1
    """Of each to hit."""
    toll: Toll = HARMLESS

    def survival(self, enemies: float, worn: float) -> float:
        """Against so many of them, for someone who has lost so much vigor."""
        hits = self.hits * enemies
        fall = min(0.99, self.toll.fall(int(worn / self.toll.wear + hits / 2)))
        survival: float = (1 - min(1, hits) * fall) ** max(1, hits)
        return survival


class Turn(NamedTuple):
    assault: Assault | None
    """None for a turn of getting ready."""
    target: Threat
    others: Threat
    """Of each of the other enemies."""


_States: TypeAlias = dict[tuple[int, int], float]
"""Chances, by the targets left and the hits that the first of them has taken."""


def mixed(threats: Iterable[tuple[Threat, float]]) -> Threat:
    """One threat as deadly as these, each with its share. It is in hits of the worst of them."""
    rates = [(one.hits * share / one.toll.mean_hits, one) for one, share in threats]
    rate, worst = max(rates, key=lambda pair: pair[0], default=(0, Threat()))
    if not rate:
        return Threat()
    return worst._replace(hits=sum(rate for rate, _ in rates) * worst.toll.mean_hits)


def chance_to_win(turns: Sequence[Turn], share: float, attacks: int) -> float:
    """For a fighter who takes these turns, against their share of the enemy."""
    targets = min(_MOST_TARGETS, max(1, math.ceil(share - 0.25)))
    crowd = max(1, share) / targets  # The enemies that each of those stands for.
    states: _States = {(targets, 0): 1.0}
    score, worn, dealt = 0.0, 0.0, HARMLESS
    for number, (assault, target, others) in enumerate(turns):
        if assault:
            if assault.toll is not dealt:
                states = _recounted(states, dealt.wear / assault.toll.wear)
                dealt = assault.toll
            for _ in range(attacks):
                states, gained = _attack(states, assault, targets)
                score += gained * _WORTH_A_TURN_LATER**number
        alive, was_worn = sum(states.values()), worn
        if alive < _AS_GOOD_AS_OVER:
            break
        menace = dealt.menace(target.chance)
        past_others = [others.survival(crowd * waiting, worn) for waiting in range(targets)]
        for (left, taken), mass in states.items():
            # Once the first has fallen, the target is one of the others.
            first = target if left == targets else others
            able = crowd * menace[min(taken, len(menace) - 1)]
            states[left, taken] = mass * first.survival(able, was_worn) * past_others[left - 1]
            wear = able * first.hits * first.toll.wear
            worn += (wear + crowd * (left - 1) * others.hits * others.toll.wear) * mass / alive
    return score


def _recounted(states: _States, worth: float) -> _States:
    """In the hits of another weapon, of which each hit so far is worth so many."""
    later: _States = defaultdict(float)
    for (left, hits), mass in states.items():
        whole, part = divmod(min(hits * worth, MOST_HITS), 1)
        later[left, int(whole)] += mass * (1 - part)
        if part:
            later[left, int(whole) + 1] += mass * part
    return later


def _attack(states: _States, turn: Assault, targets: int) -> tuple[_States, float]:
    """The states after an attack, and the score that it gains."""
    later: _States = defaultdict(float)
    gained = 0.0
    for (left, hits), mass in states.items():
        if mass < _NEGLIGIBLE:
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
