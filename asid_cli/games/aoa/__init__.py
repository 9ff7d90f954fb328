"""Ashes of Asgard."""

from asid_cli.core import health
from asid_cli.core.game import Each, Game, Pair, Verb
from asid_cli.games.aoa import body, checks, combat, creation, money, sheet, standing
from asid_cli.games.aoa.character import Character
from asid_cli.games.aoa.rules import Rules

GAME = Game(
    key="aoa",
    title="Ashes of Asgard",
    read_rules=Rules.read,
    character=Character,
    create=Verb(creation.create),
    derived=sheet.derived,
    sheet=sheet.sheet,
    summary=sheet.summary,
    catalogue=money.catalogue,
    verbs={
        "roll": Each(checks.roll),
        "attack": Pair(combat.attack),
        "damage": Each(health.damage),
        "heal": Each(body.heal),
        "award": Each(creation.award),
        "shop buy": Each(money.buy),
        "shop sell": Each(money.sell),
        "aoa cast": Each(combat.cast),
        "aoa defend": Each(combat.defend),
        "aoa run": Pair(combat.run_away),
        "aoa exert": Each(body.exert),
        "aoa wait": Each(body.wait),
        "aoa poison": Each(body.poison),
        "aoa burn": Each(body.burn),
        "aoa cure": Each(body.cure),
        "aoa karma": Each(standing.karma),
        "aoa opinion": Each(standing.opinion),
        "aoa exchange": Each(money.exchange),
    },
)
