"""The ways that a duel can stand, each with its chance."""

from enum import IntEnum, auto

import numpy as np

from asid_cli.odds.batch.arrays import Bools, Floats, Ints, grouped, mixers, where


class Part(IntEnum):
    # The two fighters' blends.
    PARTY = 0
    FOE = auto()
    GAP = auto()
    IS_LIVELY = auto()
    """Whether anyone has done anything this round."""
    # The rest are of the turn in hand.
    MOVED = auto()
    HAS_ACTED = auto()
    CHOICE = auto()


_MIXERS = mixers("courses", len(Part))


class Courses:
    """A part that is the same in every course is kept as one number, and costs nothing to carry."""

    def __init__(self, parts: "list[Ints | int]", chance: Floats) -> None:
        self._parts, self.chance = parts, chance

    def __len__(self) -> int:
        return self.chance.size

    def __getitem__(self, part: Part) -> Ints:
        values = self._parts[part]
        return np.full(len(self), values) if isinstance(values, int) else values

    def __setitem__(self, part: Part, values: Ints | Bools | int) -> None:
        if isinstance(values, int):
            self._parts[part] = int(values)
        elif values.size and values.min() == values.max():
            self._parts[part] = int(values[0])
        else:
            self._parts[part] = values.astype(np.int64, copy=False)

    def __add__(self, other: "Courses") -> "Courses":
        if not (self and other):
            return self or other
        parts = [
            own
            if isinstance(own, int) and isinstance(others, int) and own == others
            else np.concatenate([self[part], other[part]])
            for part, own, others in zip(Part, self._parts, other._parts, strict=True)
        ]
        return Courses(parts, np.concatenate([self.chance, other.chance]))

    def _parts_at(self, places: Ints) -> "list[Ints | int]":
        return [one if isinstance(one, int) else one.take(places) for one in self._parts]

    def at(self, places: Ints, share: Floats | float = 1) -> "Courses":
        return Courses(self._parts_at(places), self.chance.take(places) * share)

    def split(self, mask: Bools) -> "tuple[Courses, Courses]":
        """Those for which it is true, and the rest."""
        chosen = where(mask)
        if chosen.size in (0, len(self)):
            none = self.at(chosen[:0])
            return (self, none) if chosen.size else (none, self)
        return self.at(chosen), self.at(where(~mask))

    def merged(self) -> "Courses":
        """Equal courses as one."""
        codes = np.zeros(len(self), np.int64)
        for values, mixer in zip(self._parts, _MIXERS, strict=True):
            if not isinstance(values, int):
                codes += values * mixer
        order, starts = grouped(codes)
        chance = np.add.reduceat(self.chance.take(order), starts)
        return Courses(self._parts_at(order.take(starts)), chance)

    def pruned(self, allowance: float) -> "Courses":
        """Without the least likely, whose chances add up to no more than that."""
        _, powers = np.frexp(self.chance)
        lowest = powers.min(initial=0)
        below = np.bincount(powers - lowest, self.chance).cumsum()
        return self.at(where(powers >= lowest + np.searchsorted(below, allowance)))
