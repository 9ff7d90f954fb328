"""`asid gear`."""

from typing import Annotated

from asid_cli.cli.commands import Commands
from asid_cli.cli.games.asid.options import Things, Weapon
from asid_cli.cli.options import (
    CHANGE,
    Shared,
    Text,
    argument,
    number,
    option,
)
from asid_cli.games import asid

COMMANDS = Commands()


@COMMANDS.add("gear add", CHANGE)
def gear_add(
    what: Things,
    weight: Annotated[
        Text, option("--weight", metavar="POUNDS", help="For an item of your own.")
    ] = None,
    value: Annotated[int | None, number("--value", "Its price in coins.")] = None,
) -> asid.Add:
    """Each character gains the list, for nothing.

    Examples:
      asid gear add "lantern, 3 javelins, 20 arrows" mara.yaml -i
      asid gear add "silver locket" mara.yaml --weight 0 --value 80 -i
    """
    return asid.Add(what, weight=weight, value=value)


@COMMANDS.add("gear drop", CHANGE)
def gear_drop(what: Things) -> asid.Drop:
    """Each character loses the list.

    Examples:
      asid gear drop knife mara.yaml -i
    """
    return asid.Drop(what)


@COMMANDS.add("gear give", CHANGE | Shared.RECEIVER)
def gear_give(
    what: Annotated[str, argument("WHAT", 'A list with commas: "knife, 20 coins".')],
) -> asid.Give:
    """Hand things over. Of two characters the first gives; else use --who and --to.

    Examples:
      asid gear give "knife, 20 coins" mara.yaml party.yaml --who Mara --to Bram -i
    """
    return asid.Give(what)


@COMMANDS.add("gear loot", CHANGE)
def gear_loot(
    source: Annotated[
        str, option("--from", metavar="WHOM", help="A name, a side or a file; foes by default.")
    ] = "foes",
    to: Annotated[Text, option("--to", metavar="NAME", help="Who gets the things.")] = None,
) -> asid.Loot:
    """Take all that the beaten carry.

    The living of the party, or those after --who, split the coins evenly. Without --to, each thing
    goes to whoever has the most room. Those who fled or still fight keep what they have.

    Examples:
      asid fight start party.yaml --vs "2 bandit" | asid fight leave --who foes --yield |
        asid gear loot --from foes
    """
    return asid.Loot(source, to=to)


@COMMANDS.add("gear wield", CHANGE)
def gear_wield(
    what: Annotated[str, argument("WHAT", "A weapon, 'unarmed', or a light.")],
) -> asid.Wield:
    """Take a weapon in hand, or other gear in the off hand.

    Examples:
      asid gear wield knife mara.yaml -i
    """
    return asid.Wield(what)


@COMMANDS.add("gear reload", CHANGE)
def gear_reload(
    weapon: Weapon = None,
    fully: Annotated[bool, option("--fully", help="Spend all the actions that it takes.")] = False,
) -> asid.Reload:
    """Spend one action on a reload. Progress is kept.

    Examples:
      asid attack mara.yaml hound.yaml | asid gear reload --who Mara
    """
    return asid.Reload(weapon=weapon, fully=fully)


@COMMANDS.add("gear setup", CHANGE)
def gear_setup(weapon: Weapon = None) -> asid.SetUp:
    """Spend an action to set up a Mounted weapon.

    Examples:
      asid gear add "lmg, lmg ammo" mara.yaml | asid gear setup --weapon lmg
    """
    return asid.SetUp(weapon=weapon)
