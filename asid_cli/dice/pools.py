"""The exact distribution of one pool of dice with its modifiers."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any

from asid_cli.dice.distribution import (
    Distribution,
    add,
    certain,
    combine,
    either,
    is_sparse,
    slot_width,
    sum_of,
    unpack,
)
from asid_cli.dice.limits import Budget
from asid_cli.dice.modifiers import Again, AgainStyle, Clamp, CountSuccesses, Keep, Modifier
from asid_cli.dice.terms import Die

Join = Callable[[Distribution, Distribution], Distribution]
Hand = tuple[int, ...]
"""The values of the dice that count, from low to high."""


class PoolOdds:
    """Picks the cheapest method that the modifiers allow: sums, ranks, or whole hands."""

    def __init__(self, count: int, die: Die, budget: Budget, slack: float) -> None:
        budget.spend(3 * die.sides, die.sides)
        self.count, self.die, self.budget, self.slack = count, die, budget, slack
        self.fresh = Distribution(Counter(die.faces), die.sides)

    def total(self, modifiers: Sequence[Modifier]) -> Distribution:
        before = list(takewhile(lambda modifier: not isinstance(modifier, Keep), modifiers))
        after = modifiers[len(before) :]
        if not after:
            explodes = any(isinstance(m, Again) and not m.rerolls for m in modifiers)
            one = self.one_die(self.fresh, before, int, self.add).reduced()
            return sum_of(self.count, one, self.budget, self.slack if explodes else 0)
        if any(map(_adds_dice, before)) or any(isinstance(m, Again) for m in after):
            return self.by_hands(modifiers)
        one = self.one_die(self.fresh, before, int, self.add).reduced()
        return self.by_hands(modifiers) if is_sparse(one) else self.by_rank(one, after)

    def add(self, first: Distribution, second: Distribution) -> Distribution:
        return add(first, second, self.budget)

    def one_die(
        self,
        values: Distribution,
        modifiers: Sequence[Modifier],
        finish: Callable[[int], Any],
        join: Join,
    ) -> Distribution:
        """What one die comes to, with any dice that it adds. No modifier is a Keep."""
        self.budget.spend(5 * len(values.weights) * values.words + 20)
        if not modifiers or not values.weights:
            return values.map(finish)
        modifier, rest = modifiers[0], modifiers[1:]

        def onward(part: Distribution) -> Distribution:
            return self.one_die(part, rest, finish, join)

        if isinstance(modifier, Clamp | CountSuccesses):
            return onward(values.map(modifier.score))
        assert isinstance(modifier, Again)
        self.budget.spend(10 * self.die.sides)
        hot, cold = values.split(modifier.triggers(self.die))
        hot_face, cold_face = self.fresh.split(modifier.triggers(self.die))
        if modifier.rerolls:
            clear = Distribution(cold_face.weights, cold_face.mass)
            new = self.fresh if modifier.once else clear
            return onward(either([cold, new.scaled(hot.mass, hot.total)], self.budget))
        if modifier.once:
            return either([onward(cold), join(onward(hot), onward(self.fresh))], self.budget)
        depth = self.depth(hot_face)
        if modifier.style is AgainStyle.COMPOUND:
            return onward(self.chain(hot, cold, hot_face, cold_face, depth, self.add))
        if modifier.style is AgainStyle.PENETRATE:
            hot_face, cold_face = (part.map(lambda v: v - 1) for part in (hot_face, cold_face))
        hot, cold, hot_face, cold_face = map(onward, (hot, cold, hot_face, cold_face))
        return self.chain(hot, cold, hot_face, cold_face, depth, join)

    def depth(self, hot_face: Distribution) -> int:
        """How many extra dice to follow before what is left is under the slack."""
        if not hot_face.weights:
            return 1
        share = self.slack / max(self.count, 1)
        return math.ceil(math.log(share) / math.log(hot_face.mass / hot_face.total))

    def chain(
        self,
        hot: Distribution,
        cold: Distribution,
        hot_face: Distribution,
        cold_face: Distribution,
        depth: int,
        join: Join,
    ) -> Distribution:
        """A die that ends cold, or is hot and adds fresh dice until one is cold."""
        self.budget.spend(depth**2 * len(hot_face.weights) ** 2 / 10)
        ends = [cold]
        for _ in range(depth):
            ends.append(join(hot, cold_face))
            hot = join(hot, hot_face)
        return either(ends, self.budget)

    def by_rank(self, die: Distribution, modifiers: Sequence[Modifier]) -> Distribution:
        """Keeps only narrow a window of ranks, and clamps leave the ranks as they are."""
        ranks = range(self.count)
        scores = {value: value for value in die.weights}
        for modifier in modifiers:
            if isinstance(modifier, Keep):
                ranks = ranks[modifier.window(len(ranks))]
            elif not isinstance(modifier, Again):
                scores = {value: modifier.score(score) for value, score in scores.items()}
        if not ranks:
            return certain(0)
        faces = [(scores[value], die.weights[value]) for value in sorted(die.weights)]
        if ranks.stop > self.count - ranks.start:  # Start from the nearer end.
            from_top = range(self.count - ranks.stop, self.count - ranks.start)
            return self.ranked_sum(faces[::-1], die.total, from_top)
        mirrored = [(-score, weight) for score, weight in faces]
        return self.ranked_sum(mirrored, die.total, ranks).map(lambda total: -total)

    def ranked_sum(self, faces: list[tuple[int, int]], sides: int, ranks: range) -> Distribution:
        """Deal the dice out face by face, as a rule from high scores to low.

        `ways[n]` packs into one integer the weight of each sum that n dealt dice can have. Sums
        are counted up from the lowest score so far, which keeps those integers short.
        """
        count, stop = self.count, ranks.stop
        lowest, floor = min(faces)[0], faces[0][0]
        sums, bits = (max(faces)[0] - lowest) * len(ranks) + 1, count * math.log2(sides) + 8
        packed_work = stop * (3 + sums * bits / 4000) + sums * bits * (1 + bits / 300) / 4000
        self.budget.spend(len(faces) * stop * (packed_work / 2 + bits**1.585 / 3e3), sums)
        width = slot_width(sides**count)
        ways, done = [1] + [0] * (stop - 1), 0
        later = sum(weight for _, weight in faces)
        for score, weight in faces:
            drop, floor = max(0, floor - score) * width * 8, min(floor, score)
            above = (score - floor) * width * 8
            later -= weight
            ending = 0
            for dealt in reversed(range(stop)):
                left, first_kept = count - dealt, max(dealt, ranks.start)
                packed = ways[dealt] = ways[dealt] << drop * (first_kept - ranks.start)
                if not packed:
                    continue
                filling = (later + weight) ** left - later**left
                for here in range(1, stop - dealt):
                    choices = math.comb(left, here) * weight**here
                    filling -= choices * later ** (left - here)
                    more = packed * choices
                    shift = above and above * max(0, dealt + here - first_kept)
                    ways[dealt + here] += more << shift if shift else more
                ending += packed * filling << above * (stop - first_kept)
            done += ending << (floor - lowest) * width * 8 * len(ranks)
        return Distribution(unpack(done, width, lowest * len(ranks)), sides**count)

    def by_hands(self, modifiers: Sequence[Modifier]) -> Distribution:
        """Follow every different hand up to the last Keep: slow, but right for any order."""
        hands: Distribution | None = None
        pending: list[Modifier] = []
        for modifier in modifiers:
            if isinstance(modifier, Keep):
                hands, pending = self.keep(hands, pending, modifier), []
            else:
                pending.append(modifier)
        assert hands is not None
        return self.each_die(hands, pending, int, self.add, 0)

    def keep(self, hands: Distribution | None, pending: list[Modifier], keep: Keep) -> Distribution:
        def narrow(hand: Hand) -> Hand:
            return hand[keep.window(len(hand))]

        def merge(left: Hand, right: Hand) -> Hand:
            # A die that is not among the best so far never will be.
            hand = tuple(sorted(left + right))
            return hand if keep.drop else narrow(hand)

        def join(first: Distribution, second: Distribution) -> Distribution:
            longest = sum(max(map(len, part.weights), default=0) for part in (first, second))
            return combine(first, second, merge, self.budget, cost=7 + longest / 8)

        if hands is not None:
            return self.each_die(hands, pending, lambda value: (value,), join, ()).map(narrow)
        one = self.one_die(self.fresh, pending, lambda value: (value,), join).reduced()
        self.budget.spend(self.count * len(one.weights))
        hands = certain(())
        for _ in range(self.count):
            hands = join(hands, one)
        return hands.map(narrow)

    def each_die(
        self,
        hands: Distribution,
        modifiers: list[Modifier],
        finish: Callable[[int], Any],
        join: Join,
        nothing: Any,
    ) -> Distribution:
        """Apply modifiers to each die of each hand."""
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


def _adds_dice(modifier: Modifier) -> bool:
    return isinstance(modifier, Again) and modifier.adds_dice
