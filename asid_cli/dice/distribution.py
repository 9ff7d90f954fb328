"""Exact distributions with whole-number weights, and the ways to put them together."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from asid_cli.dice.limits import Budget

T = TypeVar("T")
U = TypeVar("U")
V = TypeVar("V")


class Distribution(NamedTuple, Generic[T]):
    """An outcome's chance is its weight over `total`. The weights may add up to less."""

    weights: dict[T, int]
    total: int

    @property
    def mass(self) -> int:
        return sum(self.weights.values())

    @property
    def weight_cost(self) -> float:
        """What arithmetic on one weight costs, against arithmetic on a small number."""
        return 1 + self.total.bit_length() / 400

    def map(self, change: Callable[[T], U]) -> Distribution[U]:
        weights: dict[U, int] = defaultdict(int)
        for outcome, weight in self.weights.items():
            weights[change(outcome)] += weight
        return Distribution(weights, self.total)

    def split(self, test: Callable[[T], bool]) -> tuple[Distribution[T], Distribution[T]]:
        """The part that passes a test, and the part that fails it."""
        passed = {outcome: weight for outcome, weight in self.weights.items() if test(outcome)}
        failed = {key: weight for key, weight in self.weights.items() if key not in passed}
        return Distribution(passed, self.total), Distribution(failed, self.total)

    def scaled(self, weight: int, total: int) -> Distribution[T]:
        """With every chance multiplied by `weight` over `total`."""
        weights = {outcome: own * weight for outcome, own in self.weights.items() if weight}
        return Distribution(weights, self.total * total)

    def reduced(self) -> Distribution[T]:
        """The same chances in lowest terms."""
        common = math.gcd(self.total, *self.weights.values())
        weights = {outcome: weight // common for outcome, weight in self.weights.items()}
        return Distribution(weights, self.total // common)


def certain(outcome: T) -> Distribution[T]:
    return Distribution({outcome: 1}, 1)


def either(parts: Iterable[Distribution[T]], budget: Budget) -> Distribution[T]:
    """Put together parts that exclude each other."""
    parts = list(parts)
    total = math.lcm(*{part.total for part in parts})
    budget.spend(sum(len(part.weights) for part in parts) * (1 + total.bit_length() / 200))
    weights: dict[T, int] = defaultdict(int)
    for part in parts:
        scale = total // part.total
        for outcome, weight in part.weights.items():
            weights[outcome] += weight * scale
    return Distribution(weights, total)


def combine(
    first: Distribution[T],
    second: Distribution[U],
    join: Callable[[T, U], V],
    budget: Budget,
    cost: float = 2,
) -> Distribution[V]:
    """The distribution of a function of two independent outcomes. One `join` takes `cost`."""
    pairs = len(first.weights) * len(second.weights)
    budget.spend(pairs * (cost + first.weight_cost * second.weight_cost))
    weights: dict[V, int] = defaultdict(int)
    others = list(second.weights.items())
    for left, left_weight in first.weights.items():
        for right, right_weight in others:
            weights[join(left, right)] += left_weight * right_weight
        budget.spend(0, outcomes=len(weights))
    return Distribution(weights, first.total * second.total)
