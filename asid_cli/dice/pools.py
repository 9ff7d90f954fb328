"""The exact distribution of one pool of dice with its modifiers."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import TypeAlias, TypeVar

from asid_cli.dice.distribution import Distribution, certain, combine, either
from asid_cli.dice.groups import Hand
from asid_cli.dice.limits import Budget
from asid_cli.dice.modifiers import Again, AgainStyle, Clamp, CountSuccesses, Keep, Modifier
from asid_cli.dice.ranks import kept_sum
from asid_cli.dice.sums import add, is_sparse, sum_of
from asid_cli.dice.terms import Die

T = TypeVar("T")
"""What some dice come to: a sum or, while a Keep is still to come, a Hand."""
Join: TypeAlias = Callable[[Distribution[T], Distribution[T]], Distribution[T]]
Split: TypeAlias = tuple[Distribution[T], Distribution[T]]
"""The part of a die's outcomes that rolls again, and the part that stops."""
_NO_DICE: Hand = ()


class PoolOdds:
    """Picks the cheapest method that the modifiers allow: sums, ranks, or whole hands.

    Explosions are followed until the chance of going further is under `slack`.
    """

    def __init__(self, count: int, die: Die, budget: Budget, slack: float) -> None:
        budget.spend(3 * die.sides, outcomes=die.sides)
        self.count, self.die, self.budget, self.slack = count, die, budget, slack
        self.fresh_die = Distribution(dict(Counter(die.faces)), die.sides)

    def total(self, modifiers: Sequence[Modifier]) -> Distribution[int]:
        before_keep = list(takewhile(lambda modifier: not isinstance(modifier, Keep), modifiers))
        from_keep = modifiers[len(before_keep) :]
        agains = [modifier for modifier in before_keep if isinstance(modifier, Again)]
        if from_keep and (
            any(again.adds_dice for again in agains)
            or any(isinstance(modifier, Again) for modifier in from_keep)
        ):
            return self.by_hands(modifiers)
        one = self.one_die(self.fresh_die, before_keep, int, self.add).reduced()
        if not from_keep:
            explodes = any(not (again.rerolls or again.once) for again in agains)
            return sum_of(self.count, one, self.budget, self.slack if explodes else 0)
        if is_sparse(one):
            return self.by_hands(modifiers)
        return kept_sum(self.count, one, from_keep, self.budget)

    def add(self, first: Distribution[int], second: Distribution[int]) -> Distribution[int]:
        return add(first, second, self.budget)

    def one_die(
        self,
        values: Distribution[int],
        modifiers: Sequence[Modifier],
        finish: Callable[[int], T],
        join: Join[T],
    ) -> Distribution[T]:
        """What one die comes to, with any dice that it adds. No modifier is a Keep.

        `finish` turns a die's last value into a result, and `join` puts two results together.
        """
        self.budget.spend(5 * len(values.weights) * values.weight_cost + 20)
        if not modifiers or not values.weights:
            return values.map(finish)
        modifier = modifiers[0]

        def onward(part: Distribution[int]) -> Distribution[T]:
            return self.one_die(part, modifiers[1:], finish, join)

        if isinstance(modifier, Clamp | CountSuccesses):
            return onward(values.map(modifier.score))
        assert isinstance(modifier, Again)
        self.budget.spend(10 * self.die.sides)
        goes, stops = values.split(modifier.triggers(self.die))
        extra_goes, extra_stops = self.fresh_die.split(modifier.triggers(self.die))
        if modifier.rerolls:
            clear = Distribution(extra_stops.weights, extra_stops.mass)
            new = self.fresh_die if modifier.once else clear
            return onward(either([stops, new.scaled(goes.mass, goes.total)], self.budget))
        if modifier.once:
            return either([onward(stops), join(onward(goes), onward(self.fresh_die))], self.budget)
        depth = self.depth(extra_goes)
        if modifier.style is AgainStyle.COMPOUND:
            return onward(self.chain((goes, stops), (extra_goes, extra_stops), depth, self.add))
        if modifier.style is AgainStyle.PENETRATE:
            extra_goes = extra_goes.map(lambda value: value - 1)
            extra_stops = extra_stops.map(lambda value: value - 1)
        first, extra = (onward(goes), onward(stops)), (onward(extra_goes), onward(extra_stops))
        return self.chain(first, extra, depth, join)

    def depth(self, explodes: Distribution[int]) -> int:
        """How many extra dice to follow before what is left is under the slack."""
        if not explodes.weights:
            return 1
        share = self.slack / max(self.count, 1)
        return math.ceil(math.log(share) / math.log(explodes.mass / explodes.total))

    def chain(self, first: Split[T], extra: Split[T], depth: int, join: Join[T]) -> Distribution[T]:
        """A first die, and then extra dice until one stops."""
        going, stopped = first
        extra_goes, extra_stops = extra
        self.budget.spend(depth**2 * len(extra_goes.weights) ** 2 / 10)
        ends = [stopped]
        for _ in range(depth):
            ends.append(join(going, extra_stops))
            going = join(going, extra_goes)
        return either(ends, self.budget)

    def by_hands(self, modifiers: Sequence[Modifier]) -> Distribution[int]:
        """Follow every different hand up to the last Keep: slow, but right for any order."""
        hands: Distribution[Hand] | None = None
        pending: list[Modifier] = []
        for modifier in modifiers:
            if isinstance(modifier, Keep):
                hands, pending = self.keep(hands, pending, modifier), []
            else:
                pending.append(modifier)
        assert hands is not None
        return self.each_die(hands, pending, int, self.add, nothing=0)

    def keep(
        self, hands: Distribution[Hand] | None, pending: list[Modifier], keep: Keep
    ) -> Distribution[Hand]:
        """Apply the pending modifiers and then a Keep, to hands or, with none yet, to new dice."""

        def narrow(hand: Hand) -> Hand:
            return hand[keep.window(len(hand))]

        def merge(left: Hand, right: Hand) -> Hand:
            # A die that is not among the best so far never will be.
            hand = tuple(sorted(left + right))
            return hand if keep.drop else narrow(hand)

        def join(first: Distribution[Hand], second: Distribution[Hand]) -> Distribution[Hand]:
            longest = sum(max(map(len, part.weights), default=0) for part in (first, second))
            return combine(first, second, merge, self.budget, cost=7 + longest / 8)

        if hands is not None:
            return self.each_die(hands, pending, _hand_of, join, _NO_DICE).map(narrow)
        one = self.one_die(self.fresh_die, pending, _hand_of, join).reduced()
        self.budget.spend(self.count * len(one.weights))
        hands = certain(_NO_DICE)
        for _ in range(self.count):
            hands = join(hands, one)
        return hands.map(narrow)

    def each_die(
        self,
        hands: Distribution[Hand],
        modifiers: list[Modifier],
        finish: Callable[[int], T],
        join: Join[T],
        nothing: T,
    ) -> Distribution[T]:
        """Apply modifiers to each die of each hand. `nothing` is the result of no dice."""
        values = {value for hand in hands.weights for value in hand}
        results = {v: self.one_die(certain(v), modifiers, finish, join).reduced() for v in values}
        parts = []
        for hand, weight in hands.weights.items():
            self.budget.spend(20 * len(hand))
            part = Distribution({nothing: weight}, hands.total)
            for value in hand:
                part = join(part, results[value])
            parts.append(part)
        return either(parts, self.budget)


def _hand_of(value: int) -> Hand:
    return (value,)
