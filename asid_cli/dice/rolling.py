"""Rolls an Expression, one die at a time, and keeps what happened to each."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from asid_cli.dice.die import RolledDie
from asid_cli.dice.limits import MAX_DICE
from asid_cli.dice.terms import (
    Constant,
    Die,
    Expression,
    Group,
    Number,
    Pool,
    Term,
    Unary,
    numbered_die,
    refuse_too_many,
    require_in_range,
)


class Roll(NamedTuple):
    total: int
    faces: Sequence[int] = ()
    """Every face, in the order rolled."""
    pools: Sequence[tuple[Pool | Group, list[RolledDie]]] = ()
    success: bool | None = None


Handful = Callable[[int, Die], list[int]]
"""Throws a pool with no modifiers all at once. It may give the total in place of the faces."""


def roll(
    expression: Expression, face: Callable[[Die], int], handful: Handful | None = None
) -> Roll:
    roller = _Roller(face, handful)
    total, success = math.floor(roller.value(expression.term)), None
    if expression.check:
        success = expression.check.passes(total, roller.value(expression.check.target))
    return Roll(total, roller.faces, roller.pools, success)


class _Roller:
    def __init__(self, face: Callable[[Die], int], handful: Handful | None) -> None:
        self.face, self.handful = face, handful
        self.faces: list[int] = []
        self.pools: list[tuple[Pool | Group, list[RolledDie]]] = []

    def value(self, term: Term) -> Number:
        if isinstance(term, Constant):
            return term.value
        if isinstance(term, Pool):
            return self.pool(term)
        if isinstance(term, Group):
            return self.group(term)
        if isinstance(term, Unary):
            return term.apply(self.value(term.term))
        return require_in_range(term.apply(self.value(term.left), self.value(term.right)))

    def pool(self, pool: Pool) -> int:
        count = math.floor(self.value(pool.count))
        die = pool.die if isinstance(pool.die, Die) else numbered_die(self.value(pool.die))
        if die is not pool.die or not isinstance(pool.count, Constant):
            pool.expected_dice(count, die)  # The parser may not have foreseen this count or size.
        if self.handful and not pool.modifiers:
            self.faces += (faces := self.handful(count, die))
            dice = [RolledDie(face) for face in faces]
        else:
            dice = [self.throw(die) for _ in range(count)]
        if pool.modifiers:
            from asid_cli.dice.modifiers import modified

            dice = modified(dice, pool.modifiers, die, self.throw)
        self.pools.append((pool, dice))
        return _total(dice)

    def group(self, group: Group) -> Number:
        rolls = [RolledDie(math.floor(self.value(term))) for term in group.rolls]
        for modifier in group.modifiers:
            modifier.mark([roll for roll in rolls if roll.counts])
        self.pools.append((group, rolls))
        return require_in_range(_total(rolls))

    def throw(self, die: Die) -> RolledDie:
        # Twice the limit, so that bad luck alone never stops a roll that was let in.
        if len(self.faces) > 2 * MAX_DICE:
            refuse_too_many(len(self.faces))
        value = self.face(die)
        self.faces.append(value)
        return RolledDie(value)


def _total(dice: list[RolledDie]) -> int:
    """The sum of the dice that count or, after a cs, their successes less their failures."""
    return sum(
        [
            die.value if die.success is None else die.success - die.failure
            for die in dice
            if die.counts
        ]
    )
