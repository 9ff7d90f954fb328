"""The stress-pool game."""

from asid_cli.core.game import Each, Game, Pair, Verb
from asid_cli.games.stress import conflict, creation, sheet
from asid_cli.games.stress.character import Character, Rules

GAME = Game(
    key="stress",
    title="The stress-pool game",
    read_rules=Rules.read,
    character=Character,
    create=Verb(creation.create),
    derived=sheet.derived,
    sheet=sheet.sheet,
    summary=sheet.summary,
    verbs={
        "roll": Each(conflict.roll),
        "attack": Pair(conflict.attack),
        "damage": Each(conflict.damage),
        "heal": Each(conflict.heal),
        "award": Each(creation.award),
        "stress end": Each(conflict.end_fight),
    },
    lacks={"fear": "terror is an attack on the mental pool; try 'asid damage 3 --pool mental'"},
)
