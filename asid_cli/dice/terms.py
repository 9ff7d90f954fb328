"""The parts of a dice expression, and the arithmetic that rolls and odds share."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeAlias

from asid_cli.dice.die import FUDGE_DIE as FUDGE_DIE
from asid_cli.dice.die import Die as Die
from asid_cli.dice.limits import MAX_DICE, MAX_NUMBER, MAX_TOTAL, DiceError

if TYPE_CHECKING:
    from fractions import Fraction

    from asid_cli.dice.modifiers import Marker, Modifier

Number: TypeAlias = "int | Fraction"
_MOST_BARE_DICE = 99


def numbered_die(sides: Number) -> Die:
    if not 1 <= sides <= MAX_NUMBER:
        raise DiceError(f"a die has 1 to {MAX_NUMBER:,} sides, not {sides}")
    return Die(1, math.floor(sides))


class Constant:
    def __init__(self, value: Number) -> None:
        self.value = value


class Pool:
    """Dice of one kind with their modifiers. A rolled size, as in 2d(1d8), is a term for `die`."""

    def __init__(
        self, count: Term, die: Die | Term, modifiers: list[Modifier], place: slice
    ) -> None:
        self.count, self.die, self.modifiers = count, die, modifiers
        self.place = place
        """Where it stands in the expression's text."""

    def expected_dice(self, count: int, die: Die) -> float:
        """How many dice the pool rolls on average. Refuses one that can't be rolled."""
        if count < 0:
            raise DiceError(f"can't roll {count} dice; for none instead, write max(0, ...)")
        rolled = float(count)
        if self.modifiers:
            from asid_cli.dice.modifiers import throws_per_die

            rolled *= throws_per_die(self.modifiers, die)
        refuse_too_many(rolled)
        return rolled


class Group:
    """Whole rolls, each rounded down, that are kept or counted as the dice of a pool are."""

    def __init__(self, rolls: list[Term], modifiers: list[Marker], place: slice) -> None:
        self.rolls, self.modifiers, self.place = rolls, modifiers, place


class Unary:
    """A sign or a function, applied to one term."""

    def __init__(self, apply: Callable[[Number], Number], term: Term) -> None:
        self.apply, self.term = apply, term


class Binary:
    """An operator or a function, applied to two terms."""

    def __init__(self, apply: Callable[[Number, Number], Number], left: Term, right: Term) -> None:
        self.apply, self.left, self.right = apply, left, right


Term: TypeAlias = Constant | Pool | Group | Unary | Binary


def refuse_too_many(dice: float) -> None:
    if dice > MAX_DICE:
        raise DiceError(f"too many dice: the limit is {MAX_DICE:,} a roll, rerolls included")


def require_in_range(total: Number) -> Number:
    if not -MAX_TOTAL <= total <= MAX_TOTAL:
        raise DiceError(f"a total is past the limit of {MAX_TOTAL:.0e}")
    return total


def divide(dividend: Number, divisor: Number) -> Number:
    from fractions import Fraction  # Slow to load, and most rolls never divide.

    if not divisor:
        raise DiceError("this roll can divide by zero; guard the divisor with max(1, ...)")
    quotient = Fraction(dividend, divisor)
    return quotient.numerator if quotient.denominator == 1 else quotient


def negate(value: Number) -> Number:
    return -value


def magnitude(value: Number) -> Number:
    return max(value, -value)


def round_half_up(value: Number) -> int:
    return (2 * value + 1) // 2


class Check:
    """The comparison of a total with a target, as in 1d20+5>=15."""

    def __init__(self, passes: Callable[[Number, Number], bool], target: Term) -> None:
        self.passes, self.target = passes, target


class Expression:
    """A whole roll. Two with the same text are equal."""

    def __init__(
        self,
        text: str,
        term: Term,
        check: Check | None = None,
        *,
        may_fail: bool = False,
        notes: Sequence[str] = (),
    ) -> None:
        self.text, self.term, self.check = text, term, check
        self.may_fail = may_fail
        """Whether some part of it was too large to check before rolling."""
        self.notes = notes
        """The faces that each strict < or > stands for, since some tools include the number."""
        self.bare_dice: list[Die] | None = None
        """The dice, where the whole of it is a few plain ones, as a weapon's damage is."""
        match term:
            case Pool(count=Constant(value=int(count)), die=Die(listed=()) as die, modifiers=[]):
                self.bare_dice = [die] * count if count <= _MOST_BARE_DICE else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expression) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Expression({self.text!r})"
