"""The few kinds of array that a batch is built from."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Generic, TypeAlias, TypeVar

import numpy as np
from numpy.random import PCG64
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.signedinteger]
Floats: TypeAlias = NDArray[np.float64]
Bools: TypeAlias = NDArray[np.bool_]
N = TypeVar("N", np.int64, np.float64, np.bool_)
NONE: Ints = np.zeros(0, np.int64)
_SMALL_INDEX = 4096
"""One with fewer codes can afford to be so empty that a look-up seldom tries twice."""
_SCRAMBLE = np.int64(0x5851F42D4C957F2D)


def where(mask: Bools) -> Ints:
    return mask.nonzero()[0]


def only(mask: Bools, values: Ints) -> Ints:
    """As `values[mask]`, which is several times slower for a mask with no pattern."""
    return values.take(mask.nonzero()[0])


def runs_of(firsts: Ints, counts: Ints) -> tuple[Ints, Ints]:
    """So many numbers from each first: the place that each comes from, and the numbers."""
    places = np.repeat(np.arange(counts.size), counts)
    return places, (firsts - counts.cumsum() + counts).take(places) + np.arange(places.size)


def mixers(purpose: str, count: int) -> Ints:
    """Weights that sum numbers to a 64-bit code. Two sums are all but never equal by chance."""
    return np.frombuffer(hashlib.shake_128(purpose.encode()).digest(8 * count), np.int64) | 1


def scrambled(numbers: Ints) -> Ints:
    """Codes whose sums, unlike those of multiples, tell {1, 3} from {2, 2}."""
    codes = (numbers + 1) * _SCRAMBLE
    codes ^= codes >> 31
    return codes * _SCRAMBLE


class Column(Generic[N]):
    """Grows an item at a time, and is read many items at a time."""

    def __init__(self, kind: type[N]) -> None:
        self._array: NDArray[N] = np.zeros(64, kind)
        self.size = 0
        self.has_any = False
        """Whether any item is not zero."""

    def _make_room(self, size: int) -> None:
        old, self._array = self._array, np.zeros(len(self._array) + size, self._array.dtype)
        self._array[: len(old)] = old  # The rest takes no memory until it is written.

    def append(self, item: float) -> None:
        if self.size == len(self._array):
            self._make_room(self.size)
        self._array[self.size] = item
        self.size += 1
        if item:
            self.has_any = True

    def extend(self, items: NDArray[np.generic]) -> None:
        start, self.size = self.size, self.size + len(items)
        if self.size > len(self._array):
            self._make_room(self.size)
        self._array[start : self.size] = items
        self.has_any = self.has_any or bool(np.count_nonzero(items))

    def at(self, numbers: Ints) -> NDArray[N]:
        return self._array.take(numbers)

    def among(self, numbers: Ints) -> Ints:
        """The places in `numbers` whose item is not zero."""
        return where(self.at(numbers).astype(np.bool_, copy=False)) if self.has_any else NONE


class Index:
    """Numbers well-mixed 64-bit codes in the order that they are added.

    It is a hash table with linear probing. A binary search takes ten times as long.
    """

    def __init__(self) -> None:
        self.codes = Column(np.int64)
        self._clear(1024)

    def _clear(self, size: int) -> None:
        self._mask = size - 1
        self._held = np.zeros(size, np.int64)
        self._numbers = np.full(size, -1, np.int64)

    def find(self, codes: Ints) -> Ints:
        """The number of each code, or -1."""
        slots = codes & self._mask
        numbers = self._numbers.take(slots)
        astray = where(self._held.take(slots) != codes)
        while astray.size:
            astray = only(numbers.take(astray) >= 0, astray)
            slots[astray] = later = (slots.take(astray) + 1) & self._mask
            numbers[astray] = self._numbers.take(later)
            astray = only(self._held.take(later) != codes.take(astray), astray)
        return numbers

    def add(self, codes: Ints) -> None:
        first = self.codes.size
        self.codes.extend(codes)
        room = 32 if self.codes.size < _SMALL_INDEX else 4
        if room * self.codes.size > self._mask:
            first = 0
            self._clear(room << self.codes.size.bit_length())
        numbers = np.arange(self.codes.size - 1, first - 1, -1)  # The earliest is written last.
        slots = self.codes.at(numbers) & self._mask
        while numbers.size:
            free = where(self._numbers.take(slots) < 0)
            self._numbers[slots.take(free)] = numbers.take(free)
            is_placed = self._numbers.take(slots) == numbers
            self._held[slots[is_placed]] = self.codes.at(numbers[is_placed])
            numbers, slots = numbers[~is_placed], (slots[~is_placed] + 1) & self._mask


def grouped(codes: Ints) -> tuple[Ints, Ints]:
    """An order that puts equal codes together, and where each group starts in it.

    Sorting codes that end in their places is three times as fast as `argsort`. Codes that differ
    only in those last bits could split each other's groups, which well-mixed ones all but never do.
    """
    places = (1 << codes.size.bit_length()) - 1
    order = np.sort(codes & ~places | np.arange(codes.size)) & places
    in_order, is_new = codes.take(order), np.ones(codes.size, np.bool_)
    np.not_equal(in_order[1:], in_order[:-1], out=is_new[1:])
    return order, where(is_new)


def one_of_each(codes: Ints, places: Ints) -> Ints:
    """Of these places in `codes`, one for each distinct code."""
    order, starts = grouped(codes.take(places))
    return places.take(order.take(starts))


class Chance:
    """Random numbers from a bit generator's raw stream, which numpy keeps the same."""

    def __init__(self, seed: str) -> None:
        digest = hashlib.sha256(seed.encode(errors="replace")).digest()
        self._raw = PCG64(int.from_bytes(digest)).random_raw

    def shares(self, count: int) -> Floats:
        """From 0 up to 1."""
        halves = self._raw((count + 1) // 2).view(np.uint32)[:count]
        shares: Floats = np.multiply(halves, 2.0**-32, dtype=np.float64)
        return shares


class Spreads:
    """Many spreads of chances. Their outcomes are numbered in one run, a spread after a spread."""

    def __init__(self) -> None:
        # Of each spread: its first outcome, and how many more it has.
        self.first, self.others = Column(np.int64), Column(np.int64)
        self.chance = Column(np.float64)
        # Of each slot: the share that its own outcome keeps, and the two outcomes that it can give.
        self._kept, self._owners = Column(np.float64), Column(np.int64)

    def add(self, spreads: Iterable[Sequence[float]]) -> None:
        firsts, others, owners = list[int](), list[int](), list[int]()
        chances, kept = list[float](), list[float]()
        for spread in spreads:
            first = self.chance.size + len(chances)
            firsts.append(first)
            others.append(len(spread) - 1)
            chances += spread
            for slot, (share, alias) in enumerate(_aliases(spread)):
                kept.append(share)
                owners += first + slot, first + alias
        self.first.extend(np.array(firsts))
        self.others.extend(np.array(others))
        self.chance.extend(np.array(chances))
        self._kept.extend(np.array(kept))
        self._owners.extend(np.array(owners))

    def draw(self, spreads: Ints, chance: Chance) -> Ints:
        """An outcome of each. One that is certain takes no random number."""
        outcomes = self.first.at(spreads)
        if not (unsure := self.others.among(spreads)).size:
            return outcomes
        if unsure.size == spreads.size:
            return self._among(outcomes, spreads, chance)
        outcomes[unsure] = self._among(outcomes.take(unsure), spreads.take(unsure), chance)
        return outcomes

    def _among(self, firsts: Ints, spreads: Ints, chance: Chance) -> Ints:
        point = chance.shares(spreads.size)
        point *= self.others.at(spreads) + 1
        slots = point.astype(np.int64)
        point -= slots
        slots += firsts
        return self._owners.at(2 * slots + (point >= self._kept.at(slots)))

    def every(self, spreads: Ints) -> tuple[Ints, Ints]:
        """Every outcome of each: the place in `spreads` that it comes from, and its number."""
        return runs_of(self.first.at(spreads), self.others.at(spreads) + 1)


def _aliases(chances: Sequence[float]) -> Iterable[tuple[float, int]]:
    """For the alias method: the share of its slot that each outcome keeps, and who has the rest."""
    count = len(chances)
    if count == 1:
        return [(1, 0)]
    kept, alias = [chance * count for chance in chances], list(range(count))
    short = [slot for slot in alias if kept[slot] < 1]
    tall = [slot for slot in alias if kept[slot] >= 1]
    while short and tall:
        slot = short.pop()
        alias[slot] = tall[-1]
        kept[tall[-1]] -= 1 - kept[slot]
        if kept[tall[-1]] < 1:
            short.append(tall.pop())
    return zip(kept, alias, strict=True)
