"""The commands of Arcade."""

from typing import Annotated

from asid_cli import api
from asid_cli.api.choosing import narrowed
from asid_cli.cli.commands import Commands
from asid_cli.cli.options import (
    CHANGE,
    CREATE,
    LOOK,
    ODDS,
    DamageAmount,
    Points,
    Scores,
    Text,
    Train,
    argument,
    option,
)
from asid_cli.cli.session import Session
from asid_cli.games import arcade
from asid_cli.games.arcade import sheet
from asid_cli.render.tables import tables

COMMANDS = Commands()


@COMMANDS.add("chargen", CREATE)
def chargen(
    setting: Annotated[
        Text, option("--setting", metavar="NAME", help="Ajsalium, Necronomicon or Galaxtar.")
    ] = None,
    level: Annotated[Text, option("--level", metavar="LEVEL", help="From 1/4 to 15.")] = None,
    monster: Annotated[bool, option("--monster", help="Any level is open.")] = False,
    scores: Scores = None,
    power: Annotated[
        Text, option("--power", metavar="LIST", help='Class powers and costs: "Cleave=2".')
    ] = None,
    speciality: Annotated[
        Text, option("--speciality", metavar="LIST", help='Specialities: "Occult=3".')
    ] = None,
    at_random: Annotated[bool, option("--random", help="Spend the points left at random.")] = False,
) -> arcade.Create:
    """Make new characters.

    Examples:
      asid chargen --game arcade --setting galaxtar --level 4 --random
    """
    return arcade.Create(
        setting=setting,
        level=level,
        monster=monster,
        scores=scores,
        power=power,
        speciality=speciality,
        at_random=at_random,
    )


@COMMANDS.add("damage", ODDS)
def damage(amount: DamageAmount) -> arcade.Damage:
    """Deal one blow to each character.

    Examples:
      asid damage 1 vex.yaml
    """
    return arcade.Damage(amount)


@COMMANDS.add("heal", ODDS)
def heal(points: Points = None) -> arcade.Heal:
    """Give hit points back.

    Examples:
      asid heal vex.yaml --points 1
    """
    return arcade.Heal(points)


@COMMANDS.add("award", CHANGE)
def award(train: Train = None) -> arcade.Award:
    """Raise stats out of the level's points.

    Examples:
      asid award vex.yaml --train HP=1
    """
    return arcade.Award(train)


@COMMANDS.add("arcade buy", CHANGE)
def buy(
    what: Annotated[str, argument("WHAT", "Stats, such as \"2 HP, MAR\"; or 'random' for all.")],
) -> arcade.Buy:
    """Spend construction points on stats.

    Examples:
      asid arcade buy "HP, INI" vex.yaml -i
      asid chargen --game arcade --level 3 | asid arcade buy random
    """
    return arcade.Buy(what)


@COMMANDS.add("arcade power", CHANGE)
def power(
    what: Annotated[str, argument("WHAT", 'Powers and their costs: "Cleave=2".')],
) -> arcade.BuyPowers:
    """Buy class powers, in Ajsalium, at a cost of 1 to 3 that you set.

    Examples:
      asid chargen --game arcade --setting ajsalium | asid arcade power "Cleave=2"
    """
    return arcade.BuyPowers(what)


@COMMANDS.add("arcade speciality", CHANGE)
def speciality(
    what: Annotated[str, argument("WHAT", 'Specialities and points: "Pilot=2".')],
) -> arcade.BuySpecialities:
    """Buy specialities, in Necronomicon or Galaxtar.

    Examples:
      asid arcade speciality "Pilot=1" vex.yaml
    """
    return arcade.BuySpecialities(what)


@COMMANDS.add("arcade level", CHANGE)
def level(
    to: Annotated[Text, option("--to", metavar="LEVEL", help="By default, the next.")] = None,
) -> arcade.RaiseLevel:
    """Raise a level, which brings more points to spend.

    Examples:
      asid arcade level vex.yaml -i
    """
    return arcade.RaiseLevel(to)


@COMMANDS.add("arcade audit", LOOK)
def audit(session: Session) -> None:
    """List the points spent against the budget. Exit 1 if anyone is over.

    Examples:
      asid arcade audit vex.yaml
    """
    cast, audited = session.load(query=True), []
    for character in narrowed(cast, session.options.who):
        if not isinstance(character, arcade.Character):
            raise cast.game_of(character).refusal("arcade audit")
        audited.append(character)
    session.answer(
        lambda style: tables(map(sheet.audit, audited), style),
        lambda: (one.write() | {"derived": api.derived(one)} for one in audited),
        cast.rulebook,
    )
    if any(one.unspent < 0 for one in audited):
        session.fail()
