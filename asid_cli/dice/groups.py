"""The exact distribution of a group of whole rolls, such as {2d6,1d12}kh1."""

from collections.abc import Sequence
from typing import TypeAlias

from asid_cli.dice.distribution import Distribution, certain, combine
from asid_cli.dice.limits import Budget
from asid_cli.dice.modifiers import Modifier
from asid_cli.dice.ranks import kept_ranks, score_of
from asid_cli.dice.sums import add

Hand: TypeAlias = tuple[int, ...]
"""The values of some dice or rolls, from low to high."""


def group_total(
    rolls: Sequence[Distribution[int]], modifiers: Sequence[Modifier], budget: Budget
) -> Distribution[int]:
    """Take in the rolls one by one, and remember the kept or the dropped, whichever are fewer."""
    ranks = kept_ranks(len(rolls), modifiers)
    dropped = len(rolls) - len(ranks)
    if not dropped:
        total = certain(0)
        for roll in rolls:
            total = add(total, roll.map(lambda value: score_of(value, modifiers)), budget)
        return total
    if len(rolls) - ranks.start <= dropped:
        kept = _extremes(rolls, slice(ranks.start - len(rolls), None), budget)
        kept = kept.map(lambda hand: hand[: len(ranks)])
    elif ranks.stop <= dropped:
        kept = _extremes(rolls, slice(ranks.stop), budget).map(lambda hand: hand[ranks.start :])
    else:
        return _without_extremes(rolls, ranks, modifiers, budget)
    return kept.map(lambda hand: sum(score_of(value, modifiers) for value in hand))


def _extremes(rolls: Sequence[Distribution[int]], end: slice, budget: Budget) -> Distribution[Hand]:
    """The rolls at one end, once all are sorted."""

    def take_in(hand: Hand, value: int) -> Hand:
        return tuple(sorted((*hand, value))[end])

    hands: Distribution[Hand] = certain(())
    for roll in rolls:
        hands = combine(hands, roll, take_in, budget, cost=5 + len(rolls) / 8)
    return hands


def _without_extremes(
    rolls: Sequence[Distribution[int]], ranks: range, modifiers: Sequence[Modifier], budget: Budget
) -> Distribution[int]:
    """A roll is sure to be kept, and joins the sum, once enough lie on both sides of it."""

    def take_in(state: tuple[int, Hand], value: int) -> tuple[int, Hand]:
        total, undecided = state[0], sorted((*state[1], value))
        if len(undecided) > len(rolls) - len(ranks):
            total += score_of(undecided.pop(ranks.start), modifiers)
        return total, tuple(undecided)

    states: Distribution[tuple[int, Hand]] = certain((0, ()))
    for roll in rolls:
        states = combine(
            states, roll, take_in, budget, cost=9 + 3 * len(modifiers) + len(rolls) / 8
        )
    return states.map(lambda state: state[0])
