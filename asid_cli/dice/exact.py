"""The exact distribution of a whole expression."""

import math
import operator
from bisect import bisect_left, bisect_right
from itertools import accumulate

from asid_cli.dice.distribution import Distribution, add, certain, combine, either
from asid_cli.dice.groups import group_total
from asid_cli.dice.limits import Budget
from asid_cli.dice.pools import PoolOdds
from asid_cli.dice.terms import (
    Constant,
    Die,
    Expression,
    Group,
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


def totals(expression: Expression, budget: Budget | None = None) -> Distribution:
    """The distribution of the total, whether or not the expression is a check."""
    result = _followed(expression.term, budget or Budget())
    return result if result.is_whole else result.map(math.floor)


def outcomes(expression: Expression) -> Distribution:
    """The distribution of the total or, for a check, of whether it succeeds."""
    budget = Budget()
    left = totals(expression, budget)
    if not expression.check:
        return left
    right = _followed(expression.check.target, budget)
    values = sorted(left.weights)
    below = [0, *accumulate(left.weights[value] for value in values)]
    weights = {True: 0, False: 0}
    for target, weight in right.weights.items():
        under, up_to = below[bisect_left(values, target)], below[bisect_right(values, target)]
        for side, mass in ((-1, under), (0, up_to - under), (1, below[-1] - up_to)):
            weights[expression.check.passes(side, 0)] += mass * weight
    possible = {success: weight for success, weight in weights.items() if weight}
    return Distribution(possible, left.total * right.total)


def _followed(term: Term, budget: Budget) -> Distribution:
    """Follow explosions far enough that the two sides of a check together meet the cut-off."""
    slack = _FIRST_SLACK
    while True:
        result = term_distribution(term, budget, slack)
        if (result.total - result.mass) * 2 * CUT_OFF < result.total:
            return result
        slack /= 100


def term_distribution(term: Term, budget: Budget, slack: float = _FIRST_SLACK) -> Distribution:
    if isinstance(term, Constant):
        return certain(term.value)
    if isinstance(term, Pool):
        return _pool_distribution(term, budget, slack)
    if isinstance(term, Group):
        rolls = [term_distribution(one, budget, slack).map(math.floor) for one in term.rolls]
        return group_total(rolls, term.modifiers, budget)
    if isinstance(term, Unary):
        values = term_distribution(term.term, budget, slack)
        budget.spend(3 * len(values.weights))
        return values.map(term.apply)
    left, right = (term_distribution(side, budget, slack) for side in (term.left, term.right))
    if term.apply is operator.add:
        return add(left, right, budget)
    stays_whole = left.is_whole and right.is_whole and term.apply is not divide
    result = combine(left, right, term.apply, budget, cost=1 if stays_whole else 25)
    require_in_range(max(map(abs, result.weights)))
    return result


def _pool_distribution(pool: Pool, budget: Budget, slack: float) -> Distribution:
    counts = term_distribution(pool.count, budget, slack).map(math.floor)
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
