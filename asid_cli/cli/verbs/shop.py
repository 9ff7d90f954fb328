"""`asid shop`."""

from collections.abc import Iterator
from typing import Annotated

from asid_cli.cli.choosing import narrowed, one_game
from asid_cli.cli.job import Flags, Job, Reply
from asid_cli.cli.options import (
    CHANGE,
    ODDS,
    QUERY,
    Country,
    Family,
    Mod,
    Spirit,
    argument,
    number,
    option,
)
from asid_cli.cli.play import options_for, play
from asid_cli.cli.stage import Stage
from asid_cli.core.errors import UsageError
from asid_cli.files.rulebook import MAIN_GAME
from asid_cli.render.tables import tables
from asid_cli.render.text import Style

shop = Family("List, buy and sell weapons and gear.")
Basket = Annotated[str, argument("WHAT", 'A list with commas: "revolver, 2 revolver ammo".')]
Price = Annotated[
    str | None, option("--price", metavar="COINS", help='Such as "3 silver pennies".', hidden=True)
]


@shop.command("list", QUERY | {"files", "who"})
def list_items(
    flags: Flags,
    kind: Annotated[
        str | None,
        option("--kind", metavar="TEXT", help="A skill, a special, part of a name, armor or gear."),
    ] = None,
    affordable: Annotated[
        bool, option("--affordable", help="Only what a character can pay for.")
    ] = False,
    usable: Annotated[
        bool, option("--usable", help="Only what a character has the STR to use and to carry.")
    ] = False,
    max_price: Annotated[int | None, number("--max-price", "Only up to this price.")] = None,
    game: Annotated[str | None, option("--game", metavar="GAME", help="Whose shop.")] = None,
) -> Job:
    """Print the price list.

    It reads standard input only if FILE is -. A FILE with no filter means both filters.

    Examples:
      asid shop list --kind "small arms"
      asid shop list mara.yaml --affordable --usable
    """
    flags.own.pop("game", None)

    def work(stage: Stage) -> Reply:
        shoppers = one_game(stage, narrowed(stage, flags)) if stage.characters else []
        if (affordable or usable) and not shoppers:
            raise UsageError("--affordable and --usable need a character; name a file, or -")
        chosen, rules = stage.rulebook[game or (shoppers[0].game if shoppers else MAIN_GAME)]
        if chosen.catalogue is None:
            raise chosen.refusal("shop")
        taken = chosen.catalogue.__kwdefaults__ or {}
        options = options_for(chosen, taken, flags, "shop list")
        if flags.files and not (affordable or usable):
            options |= dict.fromkeys({"affordable", "usable"} & taken.keys(), True)
        found = chosen.catalogue(rules, shoppers, **options)

        def lines(style: Style) -> Iterator[str]:
            yield from tables(found.tables, style)
            if not style.markup:
                yield style.line(found.legend, "quiet") if found.tables else "Nothing fits."

        return Reply(lines, lambda: found.records)

    return Job(flags, work, reads=bool(flags.files), changes=False)


@shop.command("buy", ODDS)
def buy(
    flags: Flags,
    what: Basket,
    barter: Annotated[bool, option("--barter", help="Haggle, with a Bartering check.")] = False,
    mod: Mod = None,
    spirit: Spirit = False,
    price: Price = None,
    country: Country = None,
) -> Job:
    """Each character buys the list. Guns come empty; buying their ammo loads them.

    Examples:
      asid chargen | asid shop buy "revolver, 2 revolver ammo, knife"
      asid shop buy spear mara.yaml --barter --odds
    """
    return play(flags, "shop buy", what, tally="Coins paid")


@shop.command("sell", CHANGE)
def sell(flags: Flags, what: Basket, price: Price = None, country: Country = None) -> Job:
    """Each character sells the list, for half its price (house).

    Examples:
      asid shop sell knife mara.yaml -i
    """
    return play(flags, "shop sell", what)
