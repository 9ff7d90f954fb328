"""The Fudge game: its character, and every action that it has."""

from asid_cli.core.health import Heal
from asid_cli.core.phrases import Verb
from asid_cli.games.fudge import sheet
from asid_cli.games.fudge.character import Character, Rules
from asid_cli.games.fudge.checks import Refill, Roll
from asid_cli.games.fudge.combat import Attack, CheatDeath, Damage, FudgeCombat
from asid_cli.games.fudge.creation import Award, Create
from asid_cli.games.game import Game

__all__ = [
    "Attack",
    "Award",
    "Character",
    "CheatDeath",
    "Create",
    "Damage",
    "Heal",
    "Refill",
    "Roll",
]

GAME = Game(
    key="fudge",
    read_rules=Rules.read,
    character=Character,
    derived=sheet.derived,
    sheet=sheet.sheet,
    summary=sheet.summary,
    combat=FudgeCombat(),
    vocabulary=lambda rules: {Verb("roll"): rules.attributes},
    actions=[Roll, Attack, Damage, Heal, Award, Refill, CheatDeath],
)
