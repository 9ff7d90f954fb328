"""A Song in the Dark."""

from asid_cli.core.data import Data, Keys
from asid_cli.core.errors import Invalid
from asid_cli.core.game import Each, Game, Verb
from asid_cli.core.names import fold
from asid_cli.games.asid import (
    attack,
    checks,
    creation,
    damage,
    fear,
    fight_verbs,
    gear,
    healing,
    sheet,
    shop,
    weapons,
)
from asid_cli.games.asid.character import Character
from asid_cli.games.asid.rules import Rules


def _section(house: Keys, name: str) -> Keys:
    section = next((value for key, value in house.items() if fold(key) == name), None)
    return section if isinstance(section, dict) else {}


def _read_rules(data: Data, house: Keys) -> Rules:
    """The house's own templates are checked now, and the shipped ones only when they are used."""
    rules, problems = Rules.read(data), []
    for name, changes in _section(house, "weapons").items():
        if isinstance(changes, dict) and "magazine" in map(fold, changes):
            rules.resized.add(rules.weapons.name(name))
    for name in map(rules.templates.name, _section(house, "templates")):
        try:
            creation.from_template(rules, name)
        except Invalid as error:
            problems += Invalid(*error.under(name)).under("templates")
    if problems:
        raise Invalid(*problems)
    return rules


GAME = Game(
    key="asid",
    title="A Song in the Dark",
    read_rules=_read_rules,
    character=Character,
    create=Verb(creation.create),
    derived=sheet.derived,
    sheet=sheet.sheet,
    summary=sheet.summary,
    catalogue=shop.catalogue,
    verbs={
        "roll": Verb(checks.roll),
        "fear": Each(fear.fear),
        "fear hide": Each(fear.hide),
        "attack": Verb(attack.attack),
        "damage": Each(damage.damage),
        "heal": Verb(healing.heal),
        "award": Each(creation.award),
        "shop buy": Each(shop.buy),
        "shop sell": Each(shop.sell),
        "gear add": Each(gear.add),
        "gear drop": Each(gear.drop, dead_too=True),
        "gear give": Verb(gear.give),
        "gear wield": Each(weapons.wield),
        "gear reload": Each(weapons.reload),
        "gear setup": Each(weapons.set_up),
        "fight start": Verb(fight_verbs.start),
        "fight round": Verb(fight_verbs.next_round),
        "fight end": Verb(fight_verbs.end),
        "fight auto": Verb(fight_verbs.auto),
        "fight extinguish": Verb(fight_verbs.extinguish),
    },
)
