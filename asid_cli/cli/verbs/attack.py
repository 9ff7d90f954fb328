"""`asid attack`."""

from typing import Annotated

from asid_cli.cli.choosing import pair
from asid_cli.cli.job import Flags, Job
from asid_cli.cli.options import (
    ODDS,
    Fate,
    Injury,
    Limb,
    Luck,
    Mod,
    Pool,
    Spirit,
    Take,
    Text,
    WeaponName,
    command,
    number,
    option,
)
from asid_cli.cli.play import play


@command(ODDS)
def attack(
    flags: Flags,
    target: Annotated[Text, option("--target", metavar="NAME", help="Who is attacked.")] = None,
    weapon: WeaponName = None,
    shots: Annotated[
        int | None, number("--shots", "A burst, or 2 for both barrels.", 1, 1000)
    ] = None,
    mod: Mod = None,
    spirit: Spirit = False,
    target_spirit: Annotated[
        bool, option("--target-spirit", help="The target spends Spirit to stay conscious.")
    ] = False,
    called: Annotated[bool, option("--called", help="A called shot.")] = False,
    weak_point: Annotated[
        bool, option("--weak-point", help="A called shot, at a weak point known some other way.")
    ] = False,
    cleave: Annotated[
        Text, option("--cleave", metavar="NAME", help="Who is next, if the target dies.")
    ] = None,
    blast: Annotated[
        Text, option("--blast", metavar="LIST", help="Who else an explosion catches.")
    ] = None,
    damage: Annotated[
        Text, option("--damage", metavar="DICE", help="The weapon's damage.", hidden=True)
    ] = None,
    ranged: Annotated[bool, option("--ranged", help="A ranged attack.", hidden=True)] = False,
    luck: Luck = None,
    luck_damage: Annotated[
        int | None, number("--luck-damage", "Add Luck to the damage.", hidden=True)
    ] = None,
    fate: Fate = False,
    kind: Annotated[
        Text, option("--kind", metavar="KIND", help="blade, blunt or arrow.", hidden=True)
    ] = None,
    skill: Annotated[
        Text, option("--skill", metavar="NAME", help="The skill to attack with.", hidden=True)
    ] = None,
    limb: Limb = None,
    aim: Annotated[
        Text,
        option("--aim", metavar="PART", help="head, or left or right arm or leg.", hidden=True),
    ] = None,
    brutal: Annotated[bool, option("--brutal", help="A brutal attack.", hidden=True)] = False,
    item: Annotated[
        Text, option("--item", metavar="NAME", help="Attack with an item.", hidden=True)
    ] = None,
    value: Annotated[
        int | None, number("--value", "State the attack's value.", hidden=True)
    ] = None,
    pool: Pool = None,
    take: Take = None,
    injury: Injury = None,
) -> Job:
    """Make one attack. Of two characters the first attacks; else use --who and --target.

    For another game's options, see 'asid GAME --help'.

    Examples:
      asid attack mara.yaml hound.yaml --weapon "auto pistol" --shots 2 -i
      asid attack mara.yaml hound.yaml --odds
      asid attack party.yaml hounds.yaml --who Bram --target "hound 2"
    """
    flags.own.pop("target", None)
    return play(flags, "attack", choose=pair(target, "--target"))
