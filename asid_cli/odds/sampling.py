"""Very many totals of one expression, at the cost of one random number each."""

from bisect import bisect
from collections.abc import Callable, Iterator
from itertools import accumulate, chain

from asid_cli.dice.exact import totals
from asid_cli.dice.limits import MAX_WORK, Budget
from asid_cli.dice.terms import Expression

_BATCH = 20_000


def sampled_totals(
    expression: Expression, count: int, random: Callable[[], float]
) -> Iterator[int]:
    """Draws from the exact odds. Raises TooLarge at once where rolling would be quicker."""
    weights, _ = totals(expression, Budget(min(MAX_WORK, 100 * count)))
    values = sorted(weights)
    running = list(accumulate(weights[value] for value in values))
    edges = [mass / running[-1] for mass in running[:-1]]
    sizes = (min(_BATCH, count - done) for done in range(0, count, _BATCH))
    return chain.from_iterable([values[bisect(edges, random())] for _ in range(n)] for n in sizes)
