"""The exact sum of the dice that stay when a pool is sorted and its ends are dropped.

There are two methods. Dealing is quick where few dice are kept, and trimming where few are dropped.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from asid_cli.dice.distribution import Distribution, certain
from asid_cli.dice.limits import Budget
from asid_cli.dice.modifiers import Clamp, CountSuccesses, Keep, Modifier
from asid_cli.dice.sums import KARATSUBA, slot_width, sum_of, unpack


class Face(NamedTuple):
    score: int
    """What it adds to the sum, which a clamp or a count makes differ from its value."""
    weight: int


def kept_ranks(count: int, modifiers: Sequence[Modifier]) -> range:
    """Which dice stay, numbered from 0 for the lowest. A clamp leaves their order as it is."""
    ranks = range(count)
    for modifier in modifiers:
        if isinstance(modifier, Keep):
            ranks = ranks[modifier.window(len(ranks))]
    return ranks


def score_of(value: int, modifiers: Sequence[Modifier]) -> int:
    for modifier in modifiers:
        if isinstance(modifier, Clamp | CountSuccesses):
            value = modifier.score(value)
    return value


def kept_sum(
    count: int, die: Distribution[int], modifiers: Sequence[Modifier], budget: Budget
) -> Distribution[int]:
    """The total of like dice after modifiers, of which none rolls again."""
    ranks = kept_ranks(count, modifiers)
    if not ranks:
        return certain(0)
    faces = [Face(score_of(value, modifiers), die.weights[value]) for value in sorted(die.weights)]
    total_bits = count * math.log2(die.total) + 8
    spread = max(faces).score - min(faces).score
    dealing = _work_of_dealing(count, faces, ranks, spread, total_bits)
    trimming = _work_of_trimming(count, faces, ranks, spread, total_bits)
    budget.spend(0, outcomes=spread * len(ranks) + 1)
    if trimming < dealing:
        budget.require(trimming)
        return Distribution(_trim(count, faces, ranks, budget), die.total**count)
    budget.spend(dealing)
    total = die.total**count
    if ranks.stop > count - ranks.start:  # Deal from the end that is nearer to the kept dice.
        from_top = range(count - ranks.stop, count - ranks.start)
        return Distribution(_deal(count, faces[::-1], from_top, slot_width(total)), total)
    mirrored = [Face(-score, weight) for score, weight in faces]
    sums = Distribution(_deal(count, mirrored, ranks, slot_width(total)), total)
    return sums.map(lambda mirrored_sum: -mirrored_sum)


def _work_of_dealing(
    count: int, faces: list[Face], ranks: range, spread: int, bits: float
) -> float:
    depth = min(ranks.stop, count - ranks.start)
    packed_bits = (spread * len(ranks) + 1) * bits
    work_each = depth * (3 + packed_bits / 4000) + packed_bits * (1 + bits / 300) / 4000
    return len(faces) * depth * (work_each / 2 + math.pow(bits, KARATSUBA) / 3e3)


def _deal(count: int, faces: list[Face], ranks: range, width: int) -> dict[int, int]:
    """Deal the dice out face by face, until the `ranks` (counted in dealing order) are filled.

    `ways[n]` packs the weight of each sum that the kept ones among n dealt dice can have. Sums
    are counted up from `floor`, the lowest score so far, which keeps those integers short when
    scores run from high to low.
    """
    slot = width * 8
    lowest, floor = min(faces).score, faces[0].score
    ways, finished = [1] + [0] * (ranks.stop - 1), 0
    later_weight = sum(face.weight for face in faces)
    for score, weight in faces:
        fall, floor = max(0, floor - score) * slot, min(floor, score)
        rise = (score - floor) * slot
        later_weight -= weight
        finishing = 0
        for dealt in reversed(range(ranks.stop)):
            undealt, first_kept = count - dealt, max(dealt, ranks.start)
            packed = ways[dealt] = ways[dealt] << fall * (first_kept - ranks.start)
            if not packed:
                continue
            # The ways for some dice to show this face, less those in which too few do.
            enough = (later_weight + weight) ** undealt - later_weight**undealt
            for showing in range(1, ranks.stop - dealt):
                choices = math.comb(undealt, showing) * weight**showing
                enough -= choices * later_weight ** (undealt - showing)
                shift = rise * max(0, dealt + showing - first_kept)
                ways[dealt + showing] += packed * choices << shift if shift else packed * choices
            finishing += packed * enough << rise * (ranks.stop - first_kept)
        finished += finishing << (floor - lowest) * slot * len(ranks)
    return unpack(finished, width, lowest * len(ranks))


def _work_of_trimming(
    count: int, faces: list[Face], ranks: range, spread: int, bits: float
) -> float:
    low_cuts, high_cuts = len(faces) * ranks.start, len(faces) * (count - ranks.stop)
    # A cut leaves half of the faces on average. Half of all pairs of cuts cross, and leave none.
    sums, share = (
        (low_cuts * high_cuts / 2, 3) if low_cuts and high_cuts else (low_cuts + high_cuts, 2)
    )
    changes = sum(b != (a.score + 1, a.weight) for a, b in pairwise(faces))
    terms = 3 + 2 * min(changes, spread) / share
    work_each = (terms + 4) * (1.5 + bits / 700) + bits / 30
    return max(sums, 1) * (100 + 3 * len(faces) + spread * count / share * work_each)


class _Cut(NamedTuple):
    """At one end of the die, `faces` are cut off, and `dice` of the dropped dice show those."""

    faces: int
    dice: int
    ways: int
    corrections: list[tuple[int, int]]
    """What the other dropped dice take from the sum, each amount with a sign for its weight."""


def _trim(count: int, faces: list[Face], ranks: range, budget: Budget) -> dict[int, int]:
    """Build the kept sum from plain sums of dice that have some faces cut off.

    To drop the lowest of n d6: the rolls whose lowest die is 3 are those of n dice with faces 3
    to 6, less those of n dice with faces 4 to 6. Each of the two is a plain sum, and 3 comes off
    both. To drop k dice, up to k - 1 may also lie below the cut, and the rest show its face.
    """
    weights: dict[int, int] = defaultdict(int)
    for low, high in product(_cuts(faces, ranks.start), _cuts(faces[::-1], count - ranks.stop)):
        scores: dict[int, int] = defaultdict(int)
        for score, weight in faces[low.faces : len(faces) - high.faces]:
            scores[score] += weight
        if not scores:
            continue
        inside = count - low.dice - high.dice
        sums = sum_of(inside, Distribution(scores, sum(scores.values())), budget)
        places = math.comb(count, low.dice) * math.comb(count - low.dice, high.dice)
        for (off_low, low_sign), (off_high, high_sign) in product(
            low.corrections, high.corrections
        ):
            budget.spend(len(sums.weights) * sums.weight_cost)
            ways = places * low.ways * high.ways * low_sign * high_sign
            for total, weight in sums.weights.items():
                weights[total - off_low - off_high] += weight * ways
    return {total: weight for total, weight in weights.items() if weight}


def _cuts(faces: list[Face], dropped: int) -> Iterator[_Cut]:
    """The cuts at the end of the die where `faces` begins."""
    yield _Cut(0, 0, 1, [(dropped * faces[0].score, 1)])
    cut_weight = 0
    for cut, (outside, inside) in enumerate(pairwise(faces), 1):
        cut_weight += outside.weight
        if outside.score == inside.score:
            continue  # The two corrections would cancel.
        for dice in range(dropped):
            rest = dropped - dice
            corrections = [(rest * inside.score, 1), (rest * outside.score, -1)]
            yield _Cut(cut, dice, cut_weight**dice, corrections)
