"""A roll of an expression, with every die in written order."""

from typing import Any

from asid_cli.dice.rolling import Roll, RolledDie
from asid_cli.dice.terms import FUDGE_DIE, Die, Expression


def roll_line(expression: Expression, roll: Roll) -> str:
    pieces, at = [], 0
    for pool, die, dice in sorted(roll.pools, key=lambda rolled: rolled[0].end):
        shown = ", ".join([_die(rolled, die) for rolled in dice])
        pieces.append(f"{expression.text[at : pool.end]} ({shown})")
        at = pool.end
    text = "".join(pieces) + expression.text[at:]
    if roll.success is None:
        return f"{text} = {roll.total}"
    return f"{text}: total {roll.total}, {outcome(roll.success)}"


def outcome(success: bool) -> str:
    return "success" if success else "failure"


def _die(rolled: RolledDie, die: Die) -> str:
    text = f"{rolled.value:+}" if die == FUDGE_DIE and rolled.value else str(rolled.value)
    if rolled.clamped_from is not None:
        text = f"{rolled.clamped_from}->{text}"
    if rolled.parts:
        text = f"{'!+'.join(map(str, rolled.parts))}={text}"
    elif rolled.exploded:
        text += "!"
    marks = (
        (" rerolled", rolled.rerolled),
        (" dropped", rolled.dropped),
        (" success", rolled.success),
    )
    return text + "".join([mark for mark, holds in marks if holds])


def roll_record(expression: Expression, roll: Roll) -> dict[str, Any]:
    record = {"expression": expression.text, "total": roll.total, "dice": roll.faces}
    if roll.success is not None:
        record["outcome"] = outcome(roll.success)
    record["pools"] = [
        {"expression": expression.text[pool.start : pool.end], "dice": list(map(vars, dice))}
        for pool, _, dice in sorted(roll.pools, key=lambda rolled: rolled[0].end)
    ]
    return record
