"""What can be done to dice once they are rolled: keep some, roll again, clamp and count.

Plain dice never load this module, so that they start sooner.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeAlias

from asid_cli.dice.die import Die, RolledDie
from asid_cli.dice.limits import MAX_TOTAL, DiceError

Span: TypeAlias = tuple[int, int]
"""The values from one number to another, both included."""

ENDLESS = MAX_TOTAL
"""The open end of a span, as in `>=8`. No value can pass it."""


class Keep:
    """Keep, or drop, the highest or lowest dice."""

    def __init__(self, amount: int, *, highest: bool, drop: bool = False) -> None:
        self.amount, self.highest, self.drop = amount, highest, drop

    def window(self, size: int) -> slice:
        """The dice that stay, of a pool sorted from low to high."""
        amount = min(self.amount, size)
        if self.drop:
            return slice(0, size - amount) if self.highest else slice(amount, size)
        return slice(size - amount, size) if self.highest else slice(0, amount)

    def mark(self, dice: list[RolledDie]) -> None:
        dice = sorted(dice, key=lambda rolled: rolled.value)
        window = self.window(len(dice))
        for rolled in dice[: window.start] + dice[window.stop :]:
            rolled.dropped = True


class AgainStyle(Enum):
    REROLL = auto()
    REROLL_ONCE = auto()
    EXPLODE = auto()
    EXPLODE_ONCE = auto()
    PENETRATE = auto()
    COMPOUND = auto()


class Again:
    """Roll again on some faces.

    A span of None stands for the usual face: the lowest for a reroll, else the highest.
    """

    def __init__(self, style: AgainStyle, spans: list[Span | None]) -> None:
        self.style, self.spans = style, spans
        self.rerolls = style in (AgainStyle.REROLL, AgainStyle.REROLL_ONCE)
        self.once = style in (AgainStyle.REROLL_ONCE, AgainStyle.EXPLODE_ONCE)
        self.adds_dice = not self.rerolls and style is not AgainStyle.COMPOUND

    def spans_on(self, die: Die) -> list[Span]:
        usual = die.low if self.rerolls else die.high
        return [span or (usual, usual) for span in self.spans]

    def triggers(self, die: Die) -> Callable[[int], bool]:
        spans = self.spans_on(die)
        return lambda value: any(low <= value <= high for low, high in spans)

    def clear_faces(self, die: Die) -> int:
        """How many faces end the rolling."""
        if die.listed:
            return die.sides - sum(map(self.triggers(die), die.listed))
        clear, reached = die.sides, die.low - 1
        for low, high in sorted(self.spans_on(die)):
            low, high = max(low, reached + 1), min(high, die.high)
            if low <= high:
                clear, reached = clear - (high - low + 1), high
        return clear


class Clamp:
    """Raise each die to at least `low`, and lower each to at most `high`."""

    def __init__(self, low: int = -ENDLESS, high: int = ENDLESS) -> None:
        self.low, self.high = low, high

    def score(self, value: int) -> int:
        return max(self.low, min(self.high, value))

    def mark(self, dice: list[RolledDie]) -> None:
        for rolled in dice:
            score = self.score(rolled.value)
            if score != rolled.value and rolled.clamped_from is None:
                rolled.clamped_from = rolled.value
            rolled.value = score


class CountSuccesses:
    """Each success counts 1, each failure -1, and any other die 0."""

    def __init__(self, successes: Span, failures: Span | None = None) -> None:
        self.successes, self.failures = successes, failures

    def score(self, value: int) -> int:
        if self.failures and self.failures[0] <= value <= self.failures[1]:
            return -1
        return int(self.successes[0] <= value <= self.successes[1])

    def mark(self, dice: list[RolledDie]) -> None:
        for rolled in dice:
            score = self.score(rolled.value)
            rolled.success = score > 0
            if score < 0:
                rolled.failure = True


Marker: TypeAlias = Keep | Clamp | CountSuccesses
"""A modifier that rolls nothing, and so suits whole rolls as well as dice."""
Modifier: TypeAlias = Marker | Again


def modified(
    dice: list[RolledDie], modifiers: list[Modifier], die: Die, throw: Callable[[Die], RolledDie]
) -> list[RolledDie]:
    """Rolled dice after their modifiers, each followed by any dice that it brought."""
    for modifier in modifiers:
        if isinstance(modifier, Again):
            dice = _roll_again(dice, modifier, die, throw)
        else:
            modifier.mark([rolled for rolled in dice if rolled.counts])
    return dice


def _roll_again(
    dice: list[RolledDie], again: Again, die: Die, throw: Callable[[Die], RolledDie]
) -> list[RolledDie]:
    triggers = again.triggers(die)
    result = []
    for first in dice:
        chain = [first]
        while chain[-1].counts and triggers(chain[-1].value):
            chain.append(throw(die))
            if again.once:
                break
        for earlier in chain[:-1]:
            if again.rerolls:
                earlier.rerolled = True
            else:
                earlier.exploded = True
        if again.style is AgainStyle.PENETRATE:
            for extra in chain[1:]:
                extra.value -= 1
        elif again.style is AgainStyle.COMPOUND and len(chain) > 1:
            first.parts = tuple(rolled.value for rolled in chain)
            first.value = sum(first.parts)
            del chain[1:]
        result += chain
    return result


def throws_per_die(modifiers: list[Modifier], die: Die) -> float:
    """How many throws one die leads to on average. Refuses a die that never stops."""
    throws = in_pool = 1.0
    for again in modifiers:
        if isinstance(again, Again):
            clear = again.clear_faces(die)
            if not (clear or again.once):
                raise DiceError(f"this roll can't end: every face of a {die} rolls again")
            extra = in_pool * (die.sides - clear) / (die.sides if again.once else clear)
            throws += extra
            in_pool += 0 if again.rerolls else extra
    return throws
