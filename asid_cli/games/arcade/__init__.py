"""The Arcade ruleset."""

from asid_cli.core import health
from asid_cli.core.game import Each, Game, Verb
from asid_cli.games.arcade import construction, sheet
from asid_cli.games.arcade.character import Character, Rules

_NO_RESOLUTION = "its rules give no way to resolve an action; 'asid damage N' applies your ruling"

GAME = Game(
    key="arcade",
    title="Arcade",
    read_rules=Rules.read,
    character=Character,
    create=Verb(construction.create),
    derived=sheet.derived,
    sheet=sheet.sheet,
    summary=sheet.summary,
    verbs={
        "damage": Each(health.damage),
        "heal": Each(health.heal),
        "award": Each(construction.award),
        "arcade buy": Each(construction.buy),
        "arcade power": Each(construction.buy_powers),
        "arcade speciality": Each(construction.buy_specialities),
        "arcade level": Each(construction.raise_level),
    },
    lacks={"roll": _NO_RESOLUTION, "attack": _NO_RESOLUTION},
)
