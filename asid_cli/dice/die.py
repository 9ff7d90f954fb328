"""One die, before and after it is thrown."""

from collections.abc import Sequence
from typing import NamedTuple


class Die(NamedTuple):
    """A die with one face for each number from `low` to `high`, or with the faces `listed`."""

    low: int
    high: int
    listed: tuple[int, ...] = ()

    @property
    def faces(self) -> Sequence[int]:
        return self.listed or range(self.low, self.high + 1)

    @property
    def sides(self) -> int:
        return len(self.listed) or self.high - self.low + 1

    def __str__(self) -> str:
        if self.listed:
            return f"d{{{','.join(map(str, self.listed))}}}"
        if self == FUDGE_DIE:
            return "dF"
        return f"d{self.high}" if self.low == 1 else f"die of {self.low} to {self.high}"


FUDGE_DIE = Die(-1, 1)


class RolledDie:
    """One die on the table, or one roll of a group. `parts` are the faces of a compounded die.

    Only what happened to a die is set on it, so `vars` of it is its record in JSON.
    """

    dropped = rerolled = exploded = failure = False
    success: bool | None = None
    clamped_from: int | None = None
    parts: tuple[int, ...] = ()

    def __init__(self, value: int) -> None:
        self.value = value

    @property
    def counts(self) -> bool:
        return not (self.dropped or self.rerolled)
