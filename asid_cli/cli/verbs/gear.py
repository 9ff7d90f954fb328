"""`asid gear`."""

from typing import Annotated

from asid_cli.cli.choosing import pair
from asid_cli.cli.job import Flags, Job
from asid_cli.cli.options import CHANGE, Family, WeaponName, argument, number, option
from asid_cli.cli.play import play

gear = Family("Change what characters carry and hold.")
Things = Annotated[str, argument("WHAT", 'A list with commas: "rope, 2 bow ammo".')]


@gear.command("add", CHANGE)
def add(
    flags: Flags,
    what: Things,
    weight: Annotated[
        str | None, option("--weight", metavar="POUNDS", help="For an item of your own.")
    ] = None,
    value: Annotated[int | None, number("--value", "Its price in coins.")] = None,
) -> Job:
    """Each character gains the list, for nothing.

    Examples:
      asid gear add "lantern, 3 javelins, 20 arrows" mara.yaml -i
      asid gear add "silver locket" mara.yaml --weight 0 --value 80 -i
    """
    return play(flags, "gear add", what)


@gear.command("drop", CHANGE)
def drop(flags: Flags, what: Things) -> Job:
    """Each character loses the list.

    Examples:
      asid gear drop knife mara.yaml -i
    """
    return play(flags, "gear drop", what)


@gear.command("give", CHANGE)
def give(
    flags: Flags,
    what: Annotated[str, argument("WHAT", 'A list with commas: "knife, 20 coins".')],
    to: Annotated[str | None, option("--to", metavar="NAME", help="Who receives it.")] = None,
) -> Job:
    """Hand things over. Of two characters the first gives; else use --who and --to.

    Examples:
      asid gear give "knife, 20 coins" mara.yaml party.yaml --who Mara --to Bram -i
    """
    flags.own.pop("to", None)
    return play(flags, "gear give", what, choose=pair(to, "--to"))


@gear.command("wield", CHANGE)
def wield(
    flags: Flags, what: Annotated[str, argument("WHAT", "A weapon, 'unarmed', or a light.")]
) -> Job:
    """Take a weapon in hand, or other gear in the off hand.

    Examples:
      asid gear wield knife mara.yaml -i
    """
    return play(flags, "gear wield", what)


@gear.command("reload", CHANGE)
def reload(
    flags: Flags,
    weapon: WeaponName = None,
    fully: Annotated[bool, option("--fully", help="Spend all the actions that it takes.")] = False,
) -> Job:
    """Spend one action on a reload. Progress is kept.

    Examples:
      asid attack mara.yaml hound.yaml | asid gear reload --who Mara
    """
    return play(flags, "gear reload")


@gear.command("setup", CHANGE)
def setup(flags: Flags, weapon: WeaponName = None) -> Job:
    """Spend an action to set up a Mounted weapon.

    Examples:
      asid gear add "lmg, lmg ammo" mara.yaml | asid gear setup --weapon lmg
    """
    return play(flags, "gear setup")
