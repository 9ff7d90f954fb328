"""Exact distributions with whole-number weights, and the ways to put them together."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from asid_cli.dice.limits import Budget


class Distribution(NamedTuple):
    """An outcome's chance is its weight over `total`. The weights may add up to less."""

    weights: dict[Any, int]
    total: int

    @property
    def mass(self) -> int:
        return sum(self.weights.values())

    @property
    def is_whole(self) -> bool:
        return set(map(type, self.weights)) <= {int}

    @property
    def words(self) -> float:
        """What work on one weight costs, against work on a small number."""
        return 1 + self.total.bit_length() / 400

    def map(self, change: Callable[[Any], Any]) -> "Distribution":
        weights: dict[Any, int] = defaultdict(int)
        for outcome, weight in self.weights.items():
            weights[change(outcome)] += weight
        return Distribution(weights, self.total)

    def split(self, test: Callable[[Any], bool]) -> tuple["Distribution", "Distribution"]:
        """The part that passes a test, and the part that fails it."""
        passed = {outcome: weight for outcome, weight in self.weights.items() if test(outcome)}
        failed = {key: weight for key, weight in self.weights.items() if key not in passed}
        return Distribution(passed, self.total), Distribution(failed, self.total)

    def scaled(self, weight: int, total: int) -> "Distribution":
        weights = {outcome: own * weight for outcome, own in self.weights.items() if weight}
        return Distribution(weights, self.total * total)

    def reduced(self) -> "Distribution":
        common = math.gcd(self.total, *self.weights.values())
        weights = {outcome: weight // common for outcome, weight in self.weights.items()}
        return Distribution(weights, self.total // common)


def certain(outcome: Any) -> Distribution:
    return Distribution({outcome: 1}, 1)


def either(parts: Iterable[Distribution], budget: Budget) -> Distribution:
    """Put together parts that exclude each other."""
    parts = list(parts)
    total = math.lcm(*{part.total for part in parts})
    budget.spend(sum(len(part.weights) for part in parts) * (1 + total.bit_length() / 200))
    weights: dict[Any, int] = defaultdict(int)
    for part in parts:
        scale = total // part.total
        for outcome, weight in part.weights.items():
            weights[outcome] += weight * scale
    return Distribution(weights, total)


def combine(
    first: Distribution,
    second: Distribution,
    join: Callable[[Any, Any], Any],
    budget: Budget,
    cost: float = 2,
) -> Distribution:
    """The distribution of a function of two independent outcomes."""
    budget.spend(len(first.weights) * len(second.weights) * (cost + first.words * second.words))
    weights: dict[Any, int] = defaultdict(int)
    others = list(second.weights.items())
    for left, left_weight in first.weights.items():
        for right, right_weight in others:
            weights[join(left, right)] += left_weight * right_weight
        budget.spend(0, len(weights))
    return Distribution(weights, first.total * second.total)


def add(first: Distribution, second: Distribution, budget: Budget) -> Distribution:
    """The distribution of a sum. Long runs of whole numbers take one big multiplication."""
    if not (_is_long_run(first) and _is_long_run(second)):
        return combine(first, second, lambda left, right: left + right, budget)
    total = first.total * second.total
    width = slot_width(total)
    short, long = sorted(len(part.weights) * width for part in (first, second))
    budget.spend(long * short**0.585 / 130, (short + long) // width)  # Karatsuba's growth.
    lowest = min(first.weights) + min(second.weights)
    return Distribution(unpack(_pack(first, width) * _pack(second, width), width, lowest), total)


def sum_of(count: int, die: Distribution, budget: Budget, slack: float = 0) -> Distribution:
    """The sum of many like dice, leaving out a top end whose chance is under `slack`.

    With P the die's polynomial and Q = (1 - x)P, which has a term only where the weights step,
    F = P^count satisfies F'(1 - x)Q = count F((1 - x)Q' + Q). That gives each weight of F from a
    few earlier ones.
    """
    if count == 0:
        return certain(0)
    if count == 1 or not die.weights:
        return die
    if is_sparse(die):
        half = sum_of(count // 2, die, budget)
        whole = add(half, half, budget)
        return add(whole, die, budget) if count % 2 else whole
    lowest = min(die.weights)
    length = (max(die.weights) - lowest) * count + 1
    budget.spend(0, length)
    steps: dict[int, int] = defaultdict(int)
    for value, weight in die.weights.items():
        steps[value - lowest] += weight
        steps[value - lowest + 1] -= weight
    # Weight k is the sum of (fixed - k * moving) * weight[k - back], over k * steps[0].
    terms = []
    for back in sorted({power + shift for power in steps if steps[power] for shift in (0, 1)}):
        here, before = steps.get(back, 0), steps.get(back - 1, 0)
        fixed = count * (back * here - (back - 2) * before) + back * (here - before)
        if back:
            terms.append((back, fixed, here - before))
    bits = count * math.log2(die.total)
    each = (len(terms) + 2) * (1.5 + bits / 700 * die.words) + bits / 30
    budget.spend(each * (length if not slack else _mean_offset(die) * count) + bits**1.585 / 3e4)
    total, wanted = die.total**count, die.mass**count
    if slack:
        wanted -= total // math.ceil(1 / slack)
    found = [steps[0] ** count]
    mass = found[0]
    while mass < wanted:
        k = len(found)
        weighted = [(a - k * b) * found[k - back] for back, a, b in terms if back <= k]
        found.append(sum(weighted) // (k * steps[0]))
        mass += found[-1]
    return Distribution({lowest * count + k: w for k, w in enumerate(found) if w}, total)


def slot_width(total: int) -> int:
    """Bytes enough for any weight, when weights are packed side by side in one integer."""
    return total.bit_length() // 8 + 1


def unpack(packed: int, width: int, lowest: int) -> dict[int, int]:
    data = packed.to_bytes(packed.bit_length() // 8 + 1, "little")
    slots = (int.from_bytes(data[at : at + width], "little") for at in range(0, len(data), width))
    return {lowest + offset: weight for offset, weight in enumerate(slots) if weight}


def _pack(distribution: Distribution, width: int) -> int:
    weights = distribution.weights
    values = range(min(weights), max(weights) + 1)
    data = b"".join([weights.get(value, 0).to_bytes(width, "little") for value in values])
    return int.from_bytes(data, "little")


def is_sparse(die: Distribution) -> bool:
    """Whether most numbers between its ends never come up, as on d{1,1000}."""
    spread: int = max(die.weights) - min(die.weights)
    return spread > 100 * len(die.weights)


def _is_long_run(distribution: Distribution) -> bool:
    weights = distribution.weights
    return (
        len(weights) > 30
        and distribution.is_whole
        and max(weights) - min(weights) < 2 * len(weights)
    )


def _mean_offset(die: Distribution) -> float:
    """How far past its lowest value a die reaches in practice: twice its mean."""
    lowest: int = min(die.weights)
    reach: int = sum((value - lowest) * weight for value, weight in die.weights.items())
    return 2 * reach / die.total
