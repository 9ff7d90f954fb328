"""Fast exact sums of whole-number outcomes.

A distribution is a polynomial, with a term `weight * x**outcome` for each outcome, and the
distribution of a sum is the product of the polynomials. Laid side by side in one integer
("packed"), the weights get that product from a single multiplication.

The odd constants in the estimates of work are fitted to timings.
"""

import math
import operator
from collections import defaultdict

from asid_cli.dice.distribution import Distribution, certain, combine
from asid_cli.dice.limits import Budget

KARATSUBA = 1.585
"""Python multiplies two long integers in time that grows as this power of their length."""


def add(first: Distribution[int], second: Distribution[int], budget: Budget) -> Distribution[int]:
    """The sum of two independent outcomes."""
    if not (_is_worth_packing(first) and _is_worth_packing(second)):
        return combine(first, second, operator.add, budget)
    total = first.total * second.total
    width = slot_width(total)
    short, long = sorted(len(part.weights) * width for part in (first, second))
    budget.spend(long * short ** (KARATSUBA - 1) / 130, outcomes=(short + long) // width)
    lowest = min(first.weights) + min(second.weights)
    return Distribution(unpack(_pack(first, width) * _pack(second, width), width, lowest), total)


def sum_of(
    count: int, die: Distribution[int], budget: Budget, slack: float = 0
) -> Distribution[int]:
    """The sum of many like dice, leaving out a top end whose chance is under `slack`."""
    if count == 0:
        return certain(0)
    if count == 1 or not die.weights:
        return die
    if is_sparse(die):
        half = sum_of(count // 2, die, budget)
        even = add(half, half, budget)
        return add(even, die, budget) if count % 2 else even
    lowest = min(die.weights)
    length = (max(die.weights) - lowest) * count + 1
    terms = _recurrence(count, die)
    bits = count * math.log2(die.total)
    work_each = (len(terms) + 2) * (1.5 + bits / 700 * die.weight_cost) + bits / 30
    likely_length = 2 * _mean_above_lowest(die) * count if slack else length
    budget.spend(work_each * likely_length + bits**KARATSUBA / 3e4, outcomes=length)
    total, wanted = die.total**count, die.mass**count
    if slack:
        wanted -= total // math.ceil(1 / slack)
    first = die.weights[lowest]
    found = [first**count]
    mass = found[0]
    while mass < wanted:
        k = len(found)
        parts = [(fixed - k * step) * found[k - back] for back, fixed, step in terms if back <= k]
        found.append(sum(parts) // (k * first))
        mass += found[-1]
    weights = {lowest * count + k: weight for k, weight in enumerate(found) if weight}
    return Distribution(weights, total)


def _recurrence(count: int, die: Distribution[int]) -> list[tuple[int, int, int]]:
    """How each weight of a sum follows from a few earlier ones, as (back, fixed, step).

    Weight k is the sum of (fixed - k * step) * weight[k - back], over k times the die's first
    weight. With P the die's polynomial and Q = (1 - x)P, that comes from comparing coefficients
    in F'(1 - x)Q = count F((1 - x)Q' + Q), which F = P^count satisfies. Q has a term only where
    the weights change, so a plain die needs three terms however many sides it has.
    """
    lowest = min(die.weights)
    changes: dict[int, int] = defaultdict(int)
    for value, weight in die.weights.items():
        changes[value - lowest] += weight
        changes[value - lowest + 1] -= weight
    reaches = {power + shift for power, change in changes.items() if change for shift in (0, 1)}
    terms = []
    for back in sorted(reaches - {0}):
        here, before = changes[back], changes[back - 1]
        fixed = count * (back * here - (back - 2) * before) + back * (here - before)
        terms.append((back, fixed, here - before))
    return terms


def slot_width(total: int) -> int:
    """Bytes enough for any one packed weight."""
    return total.bit_length() // 8 + 1


def unpack(packed: int, width: int, lowest: int) -> dict[int, int]:
    data = packed.to_bytes(packed.bit_length() // 8 + 1, "little")
    slots = (int.from_bytes(data[at : at + width], "little") for at in range(0, len(data), width))
    return {lowest + offset: weight for offset, weight in enumerate(slots) if weight}


def _pack(distribution: Distribution[int], width: int) -> int:
    weights = distribution.weights
    values = range(min(weights), max(weights) + 1)
    data = b"".join([weights.get(value, 0).to_bytes(width, "little") for value in values])
    return int.from_bytes(data, "little")


def is_sparse(die: Distribution[int]) -> bool:
    """Whether nearly all numbers between its ends never come up, as on d{1,1000}."""
    return max(die.weights) - min(die.weights) > 100 * len(die.weights)


def _is_worth_packing(distribution: Distribution[int]) -> bool:
    weights = distribution.weights
    return len(weights) > 30 and max(weights) - min(weights) < 2 * len(weights)


def _mean_above_lowest(die: Distribution[int]) -> float:
    lowest = min(die.weights)
    return sum((value - lowest) * weight for value, weight in die.weights.items()) / die.total
