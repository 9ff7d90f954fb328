"""A Song in the Dark: its character, and every action that it has."""

from asid_cli.core.data import Data, Keys
from asid_cli.core.errors import Invalid
from asid_cli.core.names import fold
from asid_cli.core.phrases import Option, Verb
from asid_cli.games.asid.checks import Feat, Roll
from asid_cli.games.asid.combat.attack import Attack, Cleave
from asid_cli.games.asid.combat.damage import Damage, Extinguish, Smother
from asid_cli.games.asid.combat.fear import Fear, Hide
from asid_cli.games.asid.combat.fight import Study, Terms
from asid_cli.games.asid.combat.phases import Use
from asid_cli.games.asid.combat.policy import Draw
from asid_cli.games.asid.gear.catalogue import PriceList
from asid_cli.games.asid.gear.holding import Add, Drop, Give
from asid_cli.games.asid.gear.loot import Loot
from asid_cli.games.asid.gear.readying import Reload, SetUp, Wield
from asid_cli.games.asid.gear.shop import Buy, Sell
from asid_cli.games.asid.healing import Heal
from asid_cli.games.asid.rules import Rules
from asid_cli.games.asid.sheet import display
from asid_cli.games.asid.sheet.character import Character
from asid_cli.games.asid.sheet.creation import Award, Create, Method, from_template, recruit
from asid_cli.games.game import Game, Vocabulary

__all__ = [
    "Add",
    "Attack",
    "Award",
    "Buy",
    "Character",
    "Cleave",
    "Create",
    "Damage",
    "Draw",
    "Drop",
    "Extinguish",
    "Fear",
    "Feat",
    "Give",
    "Heal",
    "Hide",
    "Loot",
    "PriceList",
    "Reload",
    "Roll",
    "Sell",
    "SetUp",
    "Smother",
    "Study",
    "Terms",
    "Wield",
]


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
            from_template(rules, name)
        except Invalid as error:
            problems += Invalid(*error.under(name)).under("templates")
    if problems:
        raise Invalid(*problems)
    return rules


def _vocabulary(rules: Rules) -> Vocabulary:
    weapons = [*rules.weapons, "unarmed"]
    with_items = ("shop buy", "shop sell", "gear add", "gear drop", "gear give")
    return {
        **{Verb(words): rules.items for words in with_items},
        Verb("roll"): rules.checks,
        Verb("fear"): ["personal", "hide"],
        Verb("gear wield"): [*weapons, *rules.gear],
        Option("weapon"): weapons,
        Option("template"): rules.templates,
        Option("method"): Method,
        Option("spirit_on"): Use,
        Option("foe_spirit_on"): Use,
    }


GAME = Game(
    key="asid",
    read_rules=_read_rules,
    character=Character,
    combat=Terms().combat(),
    derived=display.derived,
    sheet=display.sheet,
    summary=display.summary,
    recruit=recruit,
    blurb=display.blurb,
    vocabulary=_vocabulary,
    actions=[
        *(Roll, Feat, Fear, Hide, Attack, Cleave, Study, Damage, Extinguish, Smother, Heal, Award),
        *(Buy, Sell, Add, Drop, Give, Loot, Wield, Draw, Reload, SetUp),
    ],
)
