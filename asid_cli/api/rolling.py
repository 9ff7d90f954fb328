"""Rolling dice with no character."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from asid_cli.api.dice import Faces, Seed, dice_errors, random_dice, table_dice
from asid_cli.core.data import Keys
from asid_cli.dice.limits import TooLarge
from asid_cli.dice.notation import parse
from asid_cli.dice.report import in_written_order, outcome, roll_line
from asid_cli.dice.rolling import Roll
from asid_cli.dice.sources import RandomDice
from asid_cli.dice.terms import Expression

_BULK = 10_000
"""From this count up, bare totals are drawn from the exact odds and not die by die."""


class Rolled(NamedTuple):
    expression: Expression
    roll: Roll

    @property
    def total(self) -> int:
        return self.roll.total

    @property
    def success(self) -> bool | None:
        """For a check, such as 1d20+5>=15."""
        return self.roll.success

    def record(self) -> Keys:
        expression, roll = self
        record: Keys = {
            "expression": expression.text,
            "total": roll.total,
            "dice": list(roll.faces),
        }
        if roll.success is not None:
            record["outcome"] = outcome(roll.success)
        if expression.notes:
            record["notes"] = list(expression.notes)
        record["pools"] = [
            {"expression": expression.text[pool.place], "dice": list(map(vars, dice))}
            for pool, dice in in_written_order(roll)
        ]
        return record

    def __repr__(self) -> str:
        return roll_line(self.expression, self.roll)


def roll(notation: str, *, seed: Seed = None, dice: Faces = None) -> Rolled:
    """Roll dice such as "4d6kh3"."""
    [rolled] = rolls(notation, 1, seed=seed, dice=dice)
    return rolled


def rolls(notation: str, count: int, *, seed: Seed = None, dice: Faces = None) -> Iterable[Rolled]:
    """Many rolls, made as they are needed. Any error comes before the first of them."""
    with dice_errors():
        expression = parse(notation)
        by_hand = table_dice(dice)
        source = by_hand or _random(expression, seed)
        made = (
            Rolled(expression, source.roll(expression, "", expression.text)) for _ in range(count)
        )
        if not (by_hand or expression.may_fail):
            return made
        finished = list(made)
        source.finish()
        return finished


def totals(notation: str, count: int, *, seed: Seed = None) -> Iterator[int]:
    """Only the totals of many rolls, which is much quicker."""
    with dice_errors():
        expression = parse(notation)
    if count >= _BULK and not expression.may_fail:
        from asid_cli.odds.sampling import sampled_totals

        try:
            return sampled_totals(expression, count, _random(expression, seed).random)
        except TooLarge:
            pass
    return (one.total for one in rolls(notation, count, seed=seed))


def _random(expression: Expression, seed: Seed) -> RandomDice:
    return random_dice(seed, "".join(expression.text.lower().split()))
