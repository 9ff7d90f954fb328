"""Arcade: its character, and every action that it has."""

from asid_cli.core.health import Damage, Heal
from asid_cli.core.phrases import Option, Part, Verb
from asid_cli.games.arcade import sheet
from asid_cli.games.arcade.character import Character, Rules
from asid_cli.games.arcade.combat import ArcadeCombat, TakeTurn
from asid_cli.games.arcade.construction import (
    Award,
    Buy,
    BuyPowers,
    BuySpecialities,
    Create,
    RaiseLevel,
)
from asid_cli.games.game import Game

__all__ = [
    "Award",
    "Buy",
    "BuyPowers",
    "BuySpecialities",
    "Character",
    "Create",
    "Damage",
    "Heal",
    "RaiseLevel",
    "TakeTurn",
]

_NO_RESOLUTION: list[Part] = [
    "its rules give no way to resolve an action; ",
    Verb("damage N"),
    " applies your ruling",
]

GAME = Game(
    key="arcade",
    read_rules=Rules.read,
    character=Character,
    derived=sheet.derived,
    sheet=sheet.sheet,
    summary=sheet.summary,
    combat=ArcadeCombat(),
    vocabulary=lambda rules: {Option("setting"): rules.settings},
    actions=[Damage, Heal, Award, Buy, BuyPowers, BuySpecialities, RaiseLevel, TakeTurn],
    lacks=dict.fromkeys(["roll", "attack", "fight auto"], _NO_RESOLUTION),
)
