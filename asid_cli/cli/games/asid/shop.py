"""`asid shop`."""

import re
from typing import Annotated

from asid_cli.cli.commands import Commands
from asid_cli.cli.games.asid.options import Spirit, Things
from asid_cli.cli.options import (
    CHANGE,
    LOOK,
    MAX_AMOUNT,
    ODDS,
    Mod,
    Shared,
    Text,
    number,
    option,
)
from asid_cli.core.phrases import Option
from asid_cli.core.readers import whole
from asid_cli.core.records import given
from asid_cli.games import asid
from asid_cli.games.asid.gear.shop import LEAST_MARKUP

COMMANDS = Commands()
MAX_MARKUP = 100_000


def _percent(typed: str) -> int:
    return given(whole(LEAST_MARKUP, MAX_MARKUP), str(typed).removesuffix("%"), None, "--markup")


Trader = Annotated[
    Text,
    option(
        "--trader", metavar="FILE", help="A character with stock and a purse: a file or a name."
    ),
]
_markup = option("--markup", metavar="PERCENT", help="Add this to list prices; minus takes it off.")
_markup.parser = _percent
Markup = Annotated[int, _markup]
Price = Annotated[
    Text, option("--price", metavar="N", help="The coins for the whole list, as agreed.")
]


def _coins(price: str | None) -> int | None:
    """Read only once the game is known, since another game's price names its coins."""
    if price is None:
        return None
    return given(whole(0, MAX_AMOUNT), re.sub(r"(?i)\s*coins?$", "", price), None, Option("price"))


@COMMANDS.add("shop list", LOOK | Shared.GAME)
def shop_list(
    kind: Annotated[
        Text,
        option("--kind", metavar="TEXT", help="A skill, a special, part of a name, armor or gear."),
    ] = None,
    affordable: Annotated[
        bool, option("--affordable", help="Only what a character can pay for.")
    ] = False,
    usable: Annotated[
        bool, option("--usable", help="Only what a character has the STR to use and to carry.")
    ] = False,
    max_price: Annotated[int | None, number("--max-price", "Only up to this price.")] = None,
    trader: Trader = None,
    markup: Markup = 0,
) -> asid.PriceList:
    """Print the price list, or a trader's stock.

    It reads standard input only if FILE is -. Without a trader, a FILE with no filter means both
    filters.

    Examples:
      asid shop list --kind "small arms"
      asid shop list mara.yaml --affordable --usable
      asid shop list --trader mill.yaml --markup 20
    """
    return asid.PriceList(
        kind=kind,
        affordable=affordable,
        usable=usable,
        max_price=max_price,
        trader=trader,
        markup=markup,
    )


@COMMANDS.add("shop buy", ODDS)
def shop_buy(
    what: Things,
    barter: Annotated[bool, option("--barter", help="Haggle, with a Bartering check.")] = False,
    haggler: Annotated[
        Text, option("--haggler", metavar="NAME", help="Who makes that check, if not the buyer.")
    ] = None,
    mod: Mod = 0,
    spirit: Spirit = False,
    trader: Trader = None,
    markup: Markup = 0,
    price: Price = None,
) -> asid.Buy:
    """Each character buys the list. Guns come empty; buying their ammo loads them.

    Examples:
      asid chargen | asid shop buy "revolver, 2 revolver ammo, knife"
      asid shop buy spear mara.yaml --barter --odds
      asid shop buy lantern party.yaml --who Bram --trader mill.yaml --haggler Odile --markup 20 -i
    """
    return asid.Buy(
        what,
        barter=barter,
        haggler=haggler,
        mod=mod,
        spirit=spirit,
        trader=trader,
        markup=markup,
        price=_coins(price),
    )


@COMMANDS.add("shop sell", CHANGE)
def shop_sell(what: Things, trader: Trader = None, price: Price = None) -> asid.Sell:
    """Each character sells the list, for half its price (house).

    Examples:
      asid shop sell knife mara.yaml -i
      asid shop sell knife mara.yaml --trader mill.yaml --price 20 -i
    """
    return asid.Sell(what, trader=trader, price=_coins(price))
