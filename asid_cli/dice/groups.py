"""The exact distribution of a group of whole rolls, such as {2d6,1d12}kh1."""

from collections.abc import Sequence

from asid_cli.dice.distribution import Distribution, add, certain, combine
from asid_cli.dice.limits import Budget
from asid_cli.dice.modifiers import Again, Keep, Modifier

Hand = tuple[int, ...]


def group_total(
    rolls: Sequence[Distribution], modifiers: Sequence[Modifier], budget: Budget
) -> Distribution:
    ranks = range(len(rolls))
    for modifier in modifiers:
        if isinstance(modifier, Keep):
            ranks = ranks[modifier.window(len(ranks))]

    def score(value: int) -> int:
        for modifier in modifiers:
            if not isinstance(modifier, Keep | Again):
                value = modifier.score(value)
        return value

    below, above = ranks.start, len(rolls) - ranks.stop
    if not below and not above:
        total = certain(0)
        for roll in rolls:
            total = add(total, roll.map(score), budget)
        return total

    def deal(state: tuple[int, Hand], value: int) -> tuple[int, Hand]:
        hand = sorted((*state[1], value))
        return 0, tuple(hand)

    hands = certain((0, ()))
    for roll in rolls:
        hands = combine(hands, roll, deal, budget, cost=8)
    return hands.map(lambda state: sum(map(score, state[1][ranks.start : ranks.stop])))
