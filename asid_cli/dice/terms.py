"""The parts of a dice expression, and the arithmetic that rolls and odds share."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from asid_cli.dice.limits import MAX_DICE, MAX_NUMBER, MAX_TOTAL, DiceError

if TYPE_CHECKING:
    from fractions import Fraction

Number: TypeAlias = "int | Fraction"
Span: TypeAlias = tuple[int, int]
"""The values from one number to another, both included."""


class Die(NamedTuple):
    low: int
    high: int

    @property
    def sides(self) -> int:
        return self.high - self.low + 1

    def __str__(self) -> str:
        if self == FUDGE_DIE:
            return "dF"
        return f"d{self.high}" if self.low == 1 else f"die of {self.low} to {self.high}"


FUDGE_DIE = Die(-1, 1)


class Keep:
    """Keep, or drop, the highest or lowest dice."""

    def __init__(self, amount: int, highest: bool, drop: bool) -> None:
        self.amount, self.highest, self.drop = amount, highest, drop

    def window(self, size: int) -> slice:
        """The dice that stay, of a pool sorted from low to high."""
        amount = min(self.amount, size)
        if self.drop:
            return slice(0, size - amount) if self.highest else slice(amount, size)
        return slice(size - amount, size) if self.highest else slice(0, amount)


class Again:
    """Roll again on some faces. A span of None stands for the die's natural choice."""

    REROLLS = ("once", "until clear")

    def __init__(self, style: str, spans: list[Span | None]) -> None:
        self.style, self.spans = style, spans
        self.rerolls = style in self.REROLLS

    def triggers(self, die: Die) -> Callable[[int], bool]:
        spans = self._spans(die)
        return lambda value: any(low <= value <= high for low, high in spans)

    def clear_faces(self, die: Die) -> int:
        """How many faces end the rolling."""
        clear, reached = die.sides, die.low - 1
        for low, high in sorted(self._spans(die)):
            low, high = max(low, reached + 1), min(high, die.high)
            if low <= high:
                clear, reached = clear - (high - low + 1), high
        return clear

    def _spans(self, die: Die) -> list[Span]:
        natural = die.low if self.rerolls else die.high
        return [span or (natural, natural) for span in self.spans]


class Clamp:
    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high

    def score(self, value: int) -> int:
        return max(self.low, min(self.high, value))


class CountSuccesses:
    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high

    def score(self, value: int) -> int:
        return int(self.low <= value <= self.high)


Modifier: TypeAlias = Keep | Again | Clamp | CountSuccesses


class Constant:
    def __init__(self, value: Number) -> None:
        self.value = value


class Pool:
    """Dice of one kind with their modifiers. Fudge dice have no `sides`."""

    def __init__(
        self, count: Term, sides: Term | None, modifiers: list[Modifier], start: int, end: int
    ) -> None:
        self.count, self.sides, self.modifiers = count, sides, modifiers
        self.start, self.end = start, end

    def die(self, sides: Number | None) -> Die:
        if sides is None:
            return FUDGE_DIE
        if not 1 <= sides <= MAX_NUMBER:
            raise DiceError(f"a die has 1 to {MAX_NUMBER:,} sides, not {sides}")
        return Die(1, math.floor(sides))

    def expected_dice(self, count: int, die: Die) -> float:
        """How many dice the pool rolls on average. Refuses one that can't be rolled."""
        if count < 0:
            raise DiceError(f"can't roll {count} dice; for none instead, write max(0, ...)")
        rolled = in_pool = float(count)
        for modifier in self.modifiers:
            if isinstance(modifier, Again) and modifier.style != "once":
                clear = modifier.clear_faces(die)
                if not clear:
                    raise DiceError(f"this roll can't end: every face of a {die} rolls again")
                extra = in_pool * (die.sides / clear - 1)
                rolled += extra
                in_pool += 0 if modifier.rerolls else extra
        refuse_too_many(rolled)
        return rolled


def refuse_too_many(dice: float) -> None:
    if dice > MAX_DICE:
        raise DiceError(f"too many dice: the limit is {MAX_DICE:,} a roll, rerolls included")


class Operation:
    """An operator or a function, applied to one term or two."""

    def __init__(self, name: str, *terms: Term) -> None:
        self.name, self.terms = name, terms

    def apply(self, *values: Number) -> Number:
        return require_in_range(OPERATIONS[self.name](*values))


def require_in_range(total: Number) -> Number:
    if not -MAX_TOTAL <= total <= MAX_TOTAL:
        raise DiceError(f"a total is past the limit of {MAX_TOTAL:.0e}")
    return total


Term: TypeAlias = Constant | Pool | Operation


def divide(dividend: Number, divisor: Number) -> Number:
    from fractions import Fraction  # Slow to load, and most rolls never divide.

    if not divisor:
        raise DiceError("this roll can divide by zero; guard the divisor with max(1, ...)")
    quotient = Fraction(dividend, divisor)
    return quotient.numerator if quotient.denominator == 1 else quotient


COMPARISONS: dict[str, Callable[..., Any]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "==": operator.eq,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": divide,
    "negate": operator.neg,
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "min": min,
    "max": max,
}


class Expression:
    """A whole roll. With a comparison it is a check of the total against another."""

    def __init__(self, text: str, term: Term, check: tuple[str, Term] | None = None) -> None:
        self.text, self.term, self.check = text, term, check
        self.may_fail = False
        """Whether some part of it was too large to check before rolling."""
        self.bare_dice: list[Die] | None = None
        """The dice, where the whole of it is a few with no modifiers, as a weapon's damage is."""
        match term:
            case Pool(count=Constant(value=int(count)), sides=Constant(value=sides), modifiers=[]):
                self.bare_dice = [term.die(sides)] * count if count < 100 else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expression) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        return self.text
