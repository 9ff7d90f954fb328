"""`asid set` and `asid condition`."""

from typing import Annotated

from asid_cli.cli.commands import Commands
from asid_cli.cli.options import CHANGE, argument, number
from asid_cli.cli.session import Session
from asid_cli.core.setting import Set
from asid_cli.fight.conditions import AddCondition, RemoveCondition

COMMANDS = Commands("Add or remove a condition, such as blinded. It is itemised in each roll.")


@COMMANDS.add("set", CHANGE)
def set_keys(
    session: Session,
    what: Annotated[str, argument("WHAT", "KEY=VALUE or KEY+=N, with commas between.")],
) -> None:
    """Set keys of each character. The result is checked as a file is, and 'none' removes a key.

    Examples:
      asid set "stamina=10, STR=12, dead=false" mara.yaml -i
      asid set "coins+=5, bonuses.defense=6, fight_plan.weapon=Knife" mara.yaml
    """
    session.play(session.load(), Set(what))


@COMMANDS.add("condition add", CHANGE)
def add(
    session: Session,
    name: Annotated[str, argument("NAME", "Any name.")],
    mod: Annotated[int, number("--mod", "Add this to all of their rolls.", -10_000, 10_000)] = 0,
    defense: Annotated[int, number("--defense", "Add this to their Defense.", -10_000, 10_000)] = 0,
    rounds: Annotated[
        int | None, number("--rounds", "It ends after this many of their turns.", 1)
    ] = None,
) -> None:
    """Give each character a condition.

    Examples:
      asid condition add blinded mara.yaml --mod -30 --rounds 2 -i
    """
    session.play(session.load(), AddCondition(name, mod=mod, defense=defense, rounds=rounds))


@COMMANDS.add("condition remove", CHANGE)
def remove(session: Session, name: Annotated[str, argument("NAME", "Its name, or all.")]) -> None:
    """Take a condition away.

    Examples:
      asid condition add prone mara.yaml | asid condition remove prone
    """
    session.play(session.load(), RemoveCondition(name))
