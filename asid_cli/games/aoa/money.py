"""Coins, each country's purse, paying and making change."""

from collections import Counter
from collections.abc import Mapping, Sequence

from asid_cli.core import character as core
from asid_cli.core.actions import Each
from asid_cli.core.data import Keys
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.events import Event
from asid_cli.core.highlights import Highlight, Kind
from asid_cli.core.lists import counted, entries
from asid_cli.core.names import fold
from asid_cli.core.phrases import Option, Phrase, Verb
from asid_cli.core.readers import Scores, plain_number
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.core.sheet import Catalogue, Table
from asid_cli.games.aoa.character import Character
from asid_cli.games.aoa.rules import Rules
from asid_cli.games.game import Browse

Coins = Mapping[str, int]


def _named(coins: Coins) -> str:
    listed = (f"{n} {name if n == 1 else _plural(name)}" for name, n in coins.items())
    return ", ".join(listed) or "nothing"


def _plural(coin: str) -> str:
    return coin.replace("penny", "pennie") + "s"


class IsPaid(Event):
    kind = "is paid"

    goods: Sequence[str]
    country: str
    coins: Coins

    def sentence(self) -> Phrase:
        return f"{self.name} gets {self.deal()}."

    def deal(self) -> str:
        goods = f" for {', '.join(self.goods)}" if self.goods else ""
        return f"{_named(self.coins)} ({self.country}){goods}"

    def gain(self, rules: Rules) -> int:
        return worth(rules, self.coins)

    def highlights(self) -> Sequence[Highlight]:
        assert isinstance(self.who, Character)
        currency = f"{self.country} copper pennies"
        return [Highlight(Kind.COINS, self.name, currency, self.gain(self.who.rules))]


class Pays(IsPaid):
    kind = "pays"

    change: Coins

    def sentence(self) -> Phrase:
        change = f"; change: {_named(self.change)}" if self.change else ""
        return f"{self.name} pays {self.deal()}{change}."

    def gain(self, rules: Rules) -> int:
        return worth(rules, self.change) - worth(rules, self.coins)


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
            f" {worth(rules, purse):,}",
            "sell something, or ",
            Verb("aoa exchange"),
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


def _price(rules: Rules, price: str | int | None) -> Coins:
    if price is None:
        example = Option("price", '"3 silver pennies"')
        raise UsageError("prices differ in every city", "give one, as in ", example)
    return read_coins(rules, str(price))


class Buy(Each[Character]):
    verb = "shop buy"

    what: str
    price: str | int | None = None
    country: str | None = None

    def play(self, scene: Scene, character: Character) -> Result:
        rules, goods = character.rules, entries(self.what)
        country, cost = rules.country(self.country), worth(rules, _price(rules, self.price))
        handed, change = pay(character, country, cost)
        character.inventory += tuple(goods)
        scene.tell(Pays(character, goods, country, handed, change))
        return Result(Outcome.BOUGHT, facts={"paid": cost}, tally=cost)


class Sell(Each[Character]):
    verb = "shop sell"

    what: str
    price: str | int | None = None
    country: str | None = None

    def play(self, scene: Scene, character: Character) -> Result:
        rules, goods, kept = character.rules, entries(self.what), list(character.inventory)
        country, coins = rules.country(self.country), _price(rules, self.price)
        for name in goods:
            own = next((one for one in kept if fold(one) == fold(name)), None)
            if own is None:
                raise Refusal(
                    f"{character.name} has no {name}", Verb("show"), " lists what is carried"
                )
            kept.remove(own)
        character.inventory = tuple(kept)
        put_in(character, country, coins)
        scene.tell(IsPaid(character, goods, country, coins))
        return Result(Outcome.SOLD, facts={"paid": worth(rules, coins)})


class Exchange(Each[Character]):
    """Change money into another country's, rounded down, or else into the fewest coins."""

    verb = "aoa exchange"

    what: str
    country: str | None = None
    to: str | None = None

    def play(self, scene: Scene, character: Character) -> Result:
        rules = character.rules
        source, pennies = rules.country(self.country), worth(rules, read_coins(rules, self.what))
        destination = source if self.to is None else rules.country(self.to)
        rate = rules.countries[source].rate / rules.countries[destination].rate
        received = fewest(rules, pennies * rate // 1)
        handed, change = pay(character, source, pennies)
        put_in(character, destination, received)
        scene.tell(Pays(character, [], source, handed, change))
        scene.tell(IsPaid(character, [], destination, received))
        return Result(Outcome.EXCHANGED)


class PriceList(Browse[Rules]):
    """The game lists no goods, so the shop shows its coins and rates."""

    game = "aoa"

    def catalogue(self, rules: Rules, shoppers: Sequence[core.Character]) -> Catalogue:
        rates = [(name, plain_number(country.rate)) for name, country in rules.countries.items()]
        tables = [
            Table("Coins", ["Coin", "Copper pennies"], list(rules.coins.items())),
            Table("Rates (house)", ["Country", "Worth"], rates),
        ]
        records: list[Keys] = [
            {"name": name, "value": value, "damage": None} for name, value in rules.coins.items()
        ]
        return Catalogue(tables, records)
