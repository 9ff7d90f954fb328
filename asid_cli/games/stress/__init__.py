"""The stress-pool game: its character, and every action that it has."""

from asid_cli.core.phrases import Option, Verb
from asid_cli.games.game import Game
from asid_cli.games.stress import sheet
from asid_cli.games.stress.character import Character, Rules
from asid_cli.games.stress.combat import Attack, EndFight, Terms
from asid_cli.games.stress.creation import Award, Create
from asid_cli.games.stress.injuries import Damage, Heal, TakeInjury
from asid_cli.games.stress.skills import Roll

__all__ = [
    "Attack",
    "Award",
    "Character",
    "Create",
    "Damage",
    "EndFight",
    "Heal",
    "Roll",
    "TakeInjury",
    "Terms",
]

GAME = Game(
    key="stress",
    read_rules=Rules.read,
    character=Character,
    derived=sheet.derived,
    sheet=sheet.sheet,
    summary=sheet.summary,
    combat=Terms().combat(),
    vocabulary=lambda rules: {
        Verb("roll"): rules.skills,
        Option("pool"): rules.pools,
        Option("take"): rules.injuries,
        Verb("stress take"): rules.injuries,
    },
    actions=[Roll, Attack, Damage, Heal, Award, TakeInjury, EndFight],
    lacks={
        "fear": [
            "terror is an attack on the mental pool; try ",
            Verb("damage 3", Option("pool", "mental")),
        ]
    },
)
