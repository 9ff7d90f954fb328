"""The options that several of this game's commands have."""

from typing import Annotated

from asid_cli.cli.options import (
    Text,
    argument,
    option,
)

Spirit = Annotated[bool, option("--spirit", help="Spend a Spirit Point on the roll.")]
Weapon = Annotated[Text, option("--weapon", metavar="NAME", help="By default, the one in hand.")]
Things = Annotated[str, argument("WHAT", 'A list with commas: "revolver, 2 revolver ammo".')]
