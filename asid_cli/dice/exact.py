"""The exact distribution of a whole expression."""

import math
import operator
from bisect import bisect_left, bisect_right
from itertools import accumulate
from typing import TypeGuard

from asid_cli.dice.distribution import Distribution, certain, combine, either
from asid_cli.dice.groups import group_total
from asid_cli.dice.limits import Budget
from asid_cli.dice.pools import PoolOdds
from asid_cli.dice.sums import add
from asid_cli.dice.terms import (
    Binary,
    Constant,
    Die,
    Expression,
    Group,
    Number,
    Pool,
    Term,
    Unary,
    divide,
    numbered_die,
    require_in_range,
)

CUT_OFF = 10**12
"""Explosions are followed until less than one part in this many is left."""
_FIRST_SLACK = 0.1 / CUT_OFF
_COST_OF_A_FRACTION = 18


def totals(expression: Expression, budget: Budget | None = None) -> Distribution[int]:
    """The distribution of the total, whether or not the expression is a check."""
    return _rounded_down(_within_cut_off(expression.term, budget or Budget()))


def outcomes(expression: Expression) -> Distribution[int]:
    """The distribution of the total or, for a check, of True and False."""
    budget = Budget()
    rolled = totals(expression, budget)
    if not expression.check:
        return rolled
    targets = _within_cut_off(expression.check.target, budget)
    values = sorted(rolled.weights)
    running = [0, *accumulate(rolled.weights[value] for value in values)]
    weights: dict[int, int] = {True: 0, False: 0}
    for target, weight in targets.weights.items():
        under, up_to = running[bisect_left(values, target)], running[bisect_right(values, target)]
        # All totals on one side of a target fare alike, so -1, 0 and 1 against 0 stand for them.
        for side, mass in ((-1, under), (0, up_to - under), (1, running[-1] - up_to)):
            weights[expression.check.passes(side, 0)] += mass * weight
    possible = {success: weight for success, weight in weights.items() if weight}
    return Distribution(possible, rolled.total * targets.total)


def _within_cut_off(term: Term, budget: Budget) -> Distribution[Number]:
    """Follow explosions far enough that the two sides of a check together meet the cut-off."""
    slack = _FIRST_SLACK
    while True:
        result = term_distribution(term, budget, slack)
        if (result.total - result.mass) * 2 * CUT_OFF < result.total:
            return result
        slack /= 100


def term_distribution(
    term: Term, budget: Budget, slack: float = _FIRST_SLACK
) -> Distribution[Number]:
    """Each exploding pool in the term may leave out a chance of about `slack`."""
    match term:
        case Constant():
            return certain(term.value)
        case Pool():
            return _as_numbers(_pool_distribution(term, budget, slack))
        case Group():
            rolls = [_rounded_down(term_distribution(one, budget, slack)) for one in term.rolls]
            return _as_numbers(group_total(rolls, term.modifiers, budget))
        case Unary():
            values = term_distribution(term.term, budget, slack)
            budget.spend(len(values.weights) * (3 if _is_whole(values) else _COST_OF_A_FRACTION))
            return values.map(term.apply)
        case Binary():
            result = _binary_distribution(term, budget, slack)
            require_in_range(max(result.weights))
            require_in_range(min(result.weights))
            return result


def _binary_distribution(term: Binary, budget: Budget, slack: float) -> Distribution[Number]:
    left, right = (term_distribution(side, budget, slack) for side in (term.left, term.right))
    if term.apply is operator.add and _is_whole(left) and _is_whole(right):
        return _as_numbers(add(left, right, budget))
    stays_whole = term.apply is not divide and _is_whole(left) and _is_whole(right)
    return combine(left, right, term.apply, budget, 1 if stays_whole else _COST_OF_A_FRACTION)


def _pool_distribution(pool: Pool, budget: Budget, slack: float) -> Distribution[int]:
    counts = _rounded_down(term_distribution(pool.count, budget, slack))
    if isinstance(pool.die, Die):
        dice = certain(pool.die)
    else:
        dice = term_distribution(pool.die, budget, slack).map(numbered_die)
    budget.spend(100 * len(counts.weights) * len(dice.weights))
    parts = []
    # The largest go first, so that a hopeless job is refused before the small ones are done.
    for count in sorted(counts.weights, reverse=True):
        for die in sorted(dice.weights, reverse=True):
            pool.expected_dice(count, die)
            part = PoolOdds(count, die, budget, slack).total(pool.modifiers)
            weight = counts.weights[count] * dice.weights[die]
            parts.append(part.scaled(weight, counts.total * dice.total))
    return parts[0] if len(parts) == 1 else either(parts, budget)


def _is_whole(values: Distribution[Number]) -> TypeGuard[Distribution[int]]:
    return set(map(type, values.weights)) <= {int}


def _rounded_down(values: Distribution[Number]) -> Distribution[int]:
    return values if _is_whole(values) else values.map(math.floor)


def _as_numbers(values: Distribution[int]) -> Distribution[Number]:
    """The same distribution, as one that may take fractions."""
    return Distribution(dict(values.weights.items()), values.total)
