"""Ashes of Asgard: its character, and every action that it has."""

from asid_cli.core.health import Damage
from asid_cli.core.phrases import Verb
from asid_cli.games.aoa import sheet
from asid_cli.games.aoa.attacks import Attack
from asid_cli.games.aoa.body import Burn, Cure, Exert, Heal, Poisoning, Wait
from asid_cli.games.aoa.character import Character
from asid_cli.games.aoa.checks import Roll
from asid_cli.games.aoa.combat import Advance, AoaCombat, Cast, Defend, Retreat, RunAway
from asid_cli.games.aoa.creation import Award, Create
from asid_cli.games.aoa.money import Buy, Exchange, PriceList, Sell
from asid_cli.games.aoa.rules import Rules
from asid_cli.games.aoa.standing import Karma, Opinion
from asid_cli.games.game import Game

__all__ = [
    "Advance",
    "Attack",
    "Award",
    "Burn",
    "Buy",
    "Cast",
    "Character",
    "Create",
    "Cure",
    "Damage",
    "Defend",
    "Exchange",
    "Exert",
    "Heal",
    "Karma",
    "Opinion",
    "Poisoning",
    "PriceList",
    "Retreat",
    "Roll",
    "RunAway",
    "Sell",
    "Wait",
]

GAME = Game(
    key="aoa",
    read_rules=Rules.read,
    character=Character,
    derived=sheet.derived,
    sheet=sheet.sheet,
    summary=sheet.summary,
    combat=AoaCombat(),
    vocabulary=lambda rules: {Verb("roll"): rules.attributes},
    actions=[
        *(Roll, Attack, Damage, Heal, Award, Buy, Sell, Cast, Defend, RunAway, Advance, Retreat),
        *(Exert, Wait, Poisoning, Burn, Cure, Karma, Opinion, Exchange),
    ],
)
