"""The ways that a duel can stand, each with its chance."""

from enum import IntEnum, auto

import numpy as np

from asid_cli.odds.batch.arrays import Bools, Floats, Ints, grouped, mixers, where


class Part(IntEnum):
    # The two fighters' states.
    PARTY = 0
    FOE = auto()
    GAP = auto()
    IS_LIVELY = auto()
    """Whether anyone has done anything this round."""
    # The rest are of the turn in hand, and 0 between turns.
    MOVED = auto()
    HAS_ACTED = auto()
    CHOICE = auto()


_MIXERS = mixers("courses", len(Part))


class Courses:
    def __init__(self, parts: Ints, chance: Floats) -> None:
        """`parts` has a row for each `Part`, and a column for each course."""
        self.parts, self.chance = parts, chance

    def __len__(self) -> int:
        return self.chance.size

    def __getitem__(self, part: Part) -> Ints:
        row: Ints = self.parts[part]
        return row

    def __setitem__(self, part: Part, values: Ints | Bools | int) -> None:
        self.parts[part] = values

    def __add__(self, other: "Courses") -> "Courses":
        if not (self and other):
            return self or other
        parts = np.concatenate([self.parts, other.parts], axis=1)
        return Courses(parts, np.concatenate([self.chance, other.chance]))

    def at(self, places: Ints, share: Floats | float = 1) -> "Courses":
        return Courses(self.parts.take(places, axis=1), self.chance.take(places) * share)

    def split(self, mask: Bools) -> "tuple[Courses, Courses]":
        """Those for which it is true, and the rest."""
        chosen = where(mask)
        if chosen.size in (0, len(self)):
            none = self.at(chosen[:0])
            return (self, none) if chosen.size else (none, self)
        return self.at(chosen), self.at(where(~mask))

    def codes(self, without: Part | None = None) -> Ints:
        codes = np.zeros(len(self), np.int64)
        for part in Part:
            if part is not without and self[part].any():
                codes += self[part] * _MIXERS[part]
        return codes

    def merged(self) -> "Courses":
        """Equal courses as one."""
        order, starts = grouped(self.codes())
        chance = np.add.reduceat(self.chance.take(order), starts)
        return Courses(self.parts.take(order.take(starts), axis=1), chance)

    def pruned(self, allowance: float) -> "Courses":
        """Without the least likely, whose chances add up to no more than that."""
        _, powers = np.frexp(self.chance)
        lowest = powers.min(initial=0)
        below = np.bincount(powers - lowest, self.chance).cumsum()
        return self.at(where(powers >= lowest + np.searchsorted(below, allowance)))
