"""A roll of an expression, with every die in written order."""

from asid_cli.dice.die import RolledDie
from asid_cli.dice.rolling import Roll
from asid_cli.dice.terms import FUDGE_DIE, Expression, Group, Pool


def roll_line(expression: Expression, roll: Roll) -> str:
    pieces, at = [], 0
    for pool, dice in in_written_order(roll):
        signed = isinstance(pool, Pool) and pool.die == FUDGE_DIE
        shown = ", ".join([_die(rolled, signed) for rolled in dice])
        pieces.append(f"{expression.text[at : pool.place.stop]} ({shown})")
        at = pool.place.stop
    text = "".join(pieces) + expression.text[at:] + _notes(expression)
    if roll.success is None:
        return f"{text} = {roll.total}"
    return f"{text}: total {roll.total}, {outcome(roll.success)}"


def title(expression: Expression) -> str:
    """An expression as the heading of its odds."""
    return expression.text + _notes(expression)


def _notes(expression: Expression) -> str:
    return f" [{'; '.join(expression.notes)}]" if expression.notes else ""


def in_written_order(roll: Roll) -> list[tuple[Pool | Group, list[RolledDie]]]:
    return sorted(roll.pools, key=lambda rolled: rolled[0].place.stop)


def outcome(success: int) -> str:
    """The word for how a check went, from a roll's bool or a key of its exact odds."""
    return "success" if success else "failure"


def _die(rolled: RolledDie, signed: bool) -> str:
    text = f"{rolled.value:+}" if signed and rolled.value else str(rolled.value)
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
        (" failure", rolled.failure),
    )
    return text + "".join([mark for mark, holds in marks if holds])
