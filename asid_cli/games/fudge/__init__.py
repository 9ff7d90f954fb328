"""The Fudge game."""

from asid_cli.core import health
from asid_cli.core.game import Each, Game, Pair, Verb
from asid_cli.games.fudge import play, sheet
from asid_cli.games.fudge.character import Character, Rules

GAME = Game(
    key="fudge",
    title="The Fudge game",
    read_rules=Rules.read,
    character=Character,
    create=Verb(play.create),
    derived=sheet.derived,
    sheet=sheet.sheet,
    summary=sheet.summary,
    verbs={
        "roll": Each(play.roll),
        "attack": Pair(play.attack),
        "damage": Each(play.damage),
        "heal": Each(health.heal),
        "award": Each(play.award),
        "fudge refill": Each(play.refill),
        "fudge fate": Each(play.cheat_death, dead_too=True),
    },
)
