"""Coins, each country's purse, paying and making change."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.lists import counted, entries
from asid_cli.core.names import fold
from asid_cli.core.readers import Scores
from asid_cli.core.records import plain
from asid_cli.core.scene import Result, Scene
from asid_cli.core.sheet import Catalogue, Table
from asid_cli.games.aoa.character import Character
from asid_cli.games.aoa.rules import Rules

Coins = Mapping[str, int]


def read_coins(rules: Rules, typed: str) -> Coins:
    """A list such as "2 gold marks, 5 silver pennies". A bare number is copper pennies."""
    if typed.strip().isdecimal() and len(typed) < 16:
        return fewest(rules, int(typed))
    coins: Counter[str] = Counter()
    for count, name in counted(typed, rules.coins):
        coins[name] += count
    return coins


def worth(rules: Rules, coins: Coins) -> int:
    return sum(count * rules.coins.things[name] for name, count in coins.items())


def fewest(rules: Rules, pennies: int) -> Coins:
    coins = {}
    for name, value in rules.coins.items():
        coins[name], pennies = divmod(pennies, value)
    return {name: count for name, count in coins.items() if count}


def put_in(character: Character, country: str, coins: Coins, sign: int = 1) -> None:
    purse: Coins = character.purses.get(country, {})
    counts = {
        name: purse.get(name, 0) + sign * coins.get(name, 0) for name in character.rules.coins
    }
    kept = Scores({name: count for name, count in counts.items() if count})
    character.purses = character.purses.having(country, kept or None)


def pay(character: Character, country: str, price: int) -> tuple[Coins, Coins]:
    """Hand over coins from the largest down, break one if need be, and take the change."""
    rules = character.rules
    purse: Coins = character.purses.get(country, {})
    if worth(rules, purse) < price:
        raise Refusal(
            f"that costs {price:,} copper pennies, and {character.name}'s {country} purse holds"
            f" {worth(rules, purse):,}; sell something, or 'asid aoa exchange'"
        )
    handed, owed = {}, price
    for name, value in rules.coins.items():
        handed[name] = min(purse.get(name, 0), owed // value)
        owed -= handed[name] * value
    if owed:
        broken = [name for name in rules.coins if purse.get(name, 0) > handed[name]][-1]
        handed[broken] += 1
        for name, value in rules.coins.items():  # The large coin may make small ones needless.
            handed[name] -= min(handed[name], (worth(rules, handed) - price) // value)
    change = fewest(rules, worth(rules, handed) - price)
    put_in(character, country, handed, -1)
    put_in(character, country, change)
    return {name: count for name, count in handed.items() if count}, change


def _price(rules: Rules, price: str | None) -> Coins:
    if price is None:
        raise UsageError('prices differ in every city; give one, as in --price "3 silver pennies"')
    return read_coins(rules, price)


def buy(
    scene: Scene,
    character: Character,
    what: str,
    *,
    price: str | None = None,
    country: str | None = None,
) -> Result:
    rules, goods = character.rules, entries(what)
    country, cost = rules.country(country), worth(rules, _price(rules, price))
    handed, change = pay(character, country, cost)
    character.inventory += tuple(goods)
    scene.tell(character, "pays", goods=goods, country=country, coins=handed, change=change)
    return Result("bought", facts={"paid": cost}, tally=cost)


def sell(
    scene: Scene,
    character: Character,
    what: str,
    *,
    price: str | None = None,
    country: str | None = None,
) -> Result:
    rules, goods, kept = character.rules, entries(what), list(character.inventory)
    country, coins = rules.country(country), _price(rules, price)
    for name in goods:
        own = next((one for one in kept if fold(one) == fold(name)), None)
        if own is None:
            raise Refusal(f"{character.name} has no {name}; 'asid show' lists what is carried")
        kept.remove(own)
    character.inventory = tuple(kept)
    put_in(character, country, coins)
    scene.tell(character, "is paid", goods=goods, country=country, coins=coins)
    return Result("sold", facts={"paid": worth(rules, coins)})


def exchange(
    scene: Scene,
    character: Character,
    what: str,
    *,
    country: str | None = None,
    to: str | None = None,
) -> Result:
    """Change money into another country's, rounded down, or else into the fewest coins."""
    rules = character.rules
    source, pennies = rules.country(country), worth(rules, read_coins(rules, what))
    destination = source if to is None else rules.country(to)
    received = fewest(
        rules, pennies * rules.countries[source].rate // rules.countries[destination].rate
    )
    handed, change = pay(character, source, pennies)
    put_in(character, destination, received)
    scene.tell(character, "pays", goods=[], country=source, coins=handed, change=change)
    scene.tell(character, "is paid", goods=[], country=destination, coins=received)
    return Result("exchanged")


def catalogue(rules: Rules, shoppers: Sequence[Any]) -> Catalogue:
    """The game lists no goods, so the shop shows its coins and rates."""
    coins = [[name, value] for name, value in rules.coins.items()]
    rates = [[name, plain(country.rate)] for name, country in rules.countries.items()]
    tables = [
        Table("Coins", ["Coin", "Copper pennies"], coins),
        Table("Rates (house)", ["Country", "Worth"], rates),
    ]
    records = [{"name": name, "value": value, "damage": None} for name, value in coins]
    return Catalogue(tables, records)
