"""`asid arcade`."""

from typing import Annotated

from asid_cli.cli.choosing import narrowed
from asid_cli.cli.game_help import game_family
from asid_cli.cli.job import Flags, Job, Reply
from asid_cli.cli.options import CHANGE, QUERY, argument, option
from asid_cli.cli.play import play
from asid_cli.cli.stage import Stage
from asid_cli.games.arcade import sheet
from asid_cli.games.arcade.character import Character
from asid_cli.render.tables import tables

arcade = game_family("arcade", "What only Arcade has.")


@arcade.command("buy", CHANGE)
def buy(
    flags: Flags,
    what: Annotated[str, argument("WHAT", "Stats, such as \"2 HP, MAR\"; or 'random' for all.")],
) -> Job:
    """Spend construction points on stats.

    Examples:
      asid arcade buy "HP, INI" vex.yaml -i
      asid chargen --game arcade --level 3 | asid arcade buy random
    """
    return play(flags, "arcade buy", what)


@arcade.command("power", CHANGE)
def power(
    flags: Flags, what: Annotated[str, argument("WHAT", 'Powers and their costs: "Cleave=2".')]
) -> Job:
    """Buy class powers, in Ajsalium, at a cost of 1 to 3 that you set.

    Examples:
      asid chargen --game arcade --setting ajsalium | asid arcade power "Cleave=2"
    """
    return play(flags, "arcade power", what)


@arcade.command("speciality", CHANGE)
def speciality(
    flags: Flags, what: Annotated[str, argument("WHAT", 'Specialities and points: "Pilot=2".')]
) -> Job:
    """Buy specialities, in Necronomicon or Galaxtar.

    Examples:
      asid arcade speciality "Pilot=1" vex.yaml
    """
    return play(flags, "arcade speciality", what)


@arcade.command("level", CHANGE)
def level(
    flags: Flags,
    to: Annotated[str | None, option("--to", metavar="LEVEL", help="By default, the next.")] = None,
) -> Job:
    """Raise a level, which brings more points to spend.

    Examples:
      asid arcade level vex.yaml -i
    """
    return play(flags, "arcade level")


@arcade.command("audit", QUERY | {"files", "who"})
def audit(flags: Flags) -> Job:
    """List the points spent against the budget. Exit 1 if anyone is over.

    Examples:
      asid arcade audit vex.yaml
    """

    def work(stage: Stage) -> Reply:
        cast = []
        for character in narrowed(stage, flags):
            if not isinstance(character, Character):
                raise stage.game_of(character).refusal("arcade audit")
            cast.append(character)
        return Reply(
            lambda style: tables(map(sheet.audit, cast), style),
            lambda: (one.write() | {"derived": sheet.derived(one)} for one in cast),
            lambda: int(any(one.unspent < 0 for one in cast)),
        )

    return Job(flags, work, changes=False)
