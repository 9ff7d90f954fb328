"""The commands of A Song in the Dark."""

from asid_cli.cli.commands import Commands
from asid_cli.cli.games.asid import combat, gear, sheet, shop

COMMANDS = Commands()
COMMANDS.update(sheet.COMMANDS | combat.COMMANDS | shop.COMMANDS | gear.COMMANDS)
COMMANDS.terms_builders = combat.COMMANDS.terms_builders
