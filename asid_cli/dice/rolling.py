"""Rolls an Expression, one die at a time, and keeps what happened to each."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from asid_cli.dice.limits import MAX_DICE
from asid_cli.dice.terms import (
    COMPARISONS,
    Again,
    Clamp,
    Constant,
    Die,
    Expression,
    Keep,
    Modifier,
    Number,
    Pool,
    Term,
    refuse_too_many,
)


class RolledDie:
    """One die on the table. `parts` are the faces that made a compounded value."""

    dropped = rerolled = exploded = False
    success: bool | None = None
    clamped_from: int | None = None
    parts: tuple[int, ...] = ()

    def __init__(self, value: int) -> None:
        self.value = value

    @property
    def counts(self) -> bool:
        return not (self.dropped or self.rerolled)


class Roll(NamedTuple):
    total: int
    faces: Sequence[int] = ()
    """Every face, in the order rolled."""
    pools: Sequence[tuple[Pool, Die, list[RolledDie]]] = ()
    success: bool | None = None


def roll(expression: Expression, face: Callable[[Die], int]) -> Roll:
    roller = _Roller(face)
    total, success = math.floor(roller.value(expression.term)), None
    if expression.check:
        comparison, other = expression.check
        success = COMPARISONS[comparison](total, roller.value(other))
    return Roll(total, roller.faces, roller.pools, success)


class _Roller:
    def __init__(self, face: Callable[[Die], int]) -> None:
        self.face = face
        self.faces: list[int] = []
        self.pools: list[tuple[Pool, Die, list[RolledDie]]] = []

    def value(self, term: Term) -> Number:
        if isinstance(term, Constant):
            return term.value
        if isinstance(term, Pool):
            return self.pool(term)
        return term.apply(*map(self.value, term.terms))

    def pool(self, pool: Pool) -> int:
        count = math.floor(self.value(pool.count))
        die = pool.die(None if pool.sides is None else self.value(pool.sides))
        if not (isinstance(pool.count, Constant) and isinstance(pool.sides, Constant)):
            pool.expected_dice(count, die)
        dice = [self.throw(die) for _ in range(count)]
        for modifier in pool.modifiers:
            dice = self.modify(dice, modifier, die)
        self.pools.append((pool, die, dice))
        return sum([d.value if d.success is None else d.success for d in dice if d.counts])

    def throw(self, die: Die) -> RolledDie:
        # Twice the limit, so that bad luck alone never stops a roll that was let in.
        if len(self.faces) > 2 * MAX_DICE:
            refuse_too_many(len(self.faces))
        value = self.face(die)
        self.faces.append(value)
        return RolledDie(value)

    def modify(self, dice: list[RolledDie], modifier: Modifier, die: Die) -> list[RolledDie]:
        if isinstance(modifier, Again):
            return self.roll_again(dice, modifier, die)
        live = [rolled for rolled in dice if rolled.counts]
        if isinstance(modifier, Keep):
            live.sort(key=lambda rolled: rolled.value)
            window = modifier.window(len(live))
            for rolled in live[: window.start] + live[window.stop :]:
                rolled.dropped = True
            return dice
        for rolled in live:
            score = modifier.score(rolled.value)
            if not isinstance(modifier, Clamp):
                rolled.success = bool(score)
            elif score != rolled.value:
                if rolled.clamped_from is None:
                    rolled.clamped_from = rolled.value
                rolled.value = score
        return dice

    def roll_again(self, dice: list[RolledDie], again: Again, die: Die) -> list[RolledDie]:
        triggers = again.triggers(die)
        result = []
        for first in dice:
            chain = [first]
            while chain[-1].counts and triggers(chain[-1].value):
                chain.append(self.throw(die))
                if again.style == "once":
                    break
            for earlier in chain[:-1]:
                if again.rerolls:
                    earlier.rerolled = True
                else:
                    earlier.exploded = True
            if again.style == "penetrate":
                for extra in chain[1:]:
                    extra.value -= 1
            elif again.style == "compound" and len(chain) > 1:
                first.parts = tuple(rolled.value for rolled in chain)
                first.value = sum(first.parts)
                del chain[1:]
            result += chain
        return result
