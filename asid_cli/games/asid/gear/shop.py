"""Buying and selling: at a shop that has everything, or with a trader's own stock and purse."""

from collections.abc import Iterator, Sequence
from functools import partial

from asid_cli.core import character as core
from asid_cli.core.actions import Act, Action, Roles, pass_over
from asid_cli.core.data import Keys
from asid_cli.core.dealing import Dealing
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.phrases import Option, Verb
from asid_cli.core.records import replace
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.games.asid.checks import check
from asid_cli.games.asid.formulas import Skill
from asid_cli.games.asid.gear import events, holding
from asid_cli.games.asid.gear.carried import Carried, Lot
from asid_cli.games.asid.gear.items import Ammo, Item, Weapon
from asid_cli.games.asid.rules import Rules
from asid_cli.games.asid.sheet.character import Character

LEAST_MARKUP = -100


def the_trader(named: Sequence[core.Character]) -> Character | None:
    if len(named) > 1:
        raise UsageError(
            [Option("trader"), f" names {len(named)} characters"],
            "load their file with the cast, and give one name",
        )
    return next((one for one in named if isinstance(one, Character)), None)


def marked_up(price: int, markup: int) -> int:
    """Rounded down to a coin (house)."""
    if markup < LEAST_MARKUP:
        raise UsageError([Option("markup"), f" starts at {LEAST_MARKUP}, which is free"])
    return price * (100 + markup) // 100


def has_price(item: Item, rules: Rules) -> bool:
    """An item of the user's own has none until their file gives one."""
    return item.name in rules.items or item.value > 0 or "value" in item.own


def _list_price(lots: Sequence[Lot], rules: Rules) -> int:
    """Ammunition is priced by the magazine, or by the bundle (house)."""
    for lot in lots:
        item = lot.item
        if not has_price(item, rules):
            raise Refusal(f"{item.name} has no price", "name one with ", Option("price"))
        if isinstance(item, Ammo) and lot.rounds % (size := item.weapon.ammo_rounds):
            raise Refusal(
                f"{item.name} is traded {size} rounds at a time; try {size * (lot.count + 1)}"
            )
    return sum(lot.count * lot.item.value for lot in lots)


def _as_found(wanted: holding.Basket, taken: Sequence[Carried]) -> list[Lot]:
    """One sword may be worth more than another. Rounds are alike, whichever gun they came from."""
    things = [holding.lot_of(one) for one in taken if not isinstance(one.item, Ammo)]
    return things + [lot for lot in wanted if isinstance(lot.item, Ammo)]


def _unloaded(seller: Character, carried: Carried) -> tuple[Carried, Carried | None]:
    """A gun is sold empty (house), and its rounds stay behind if they can be carried loose."""
    gun, rounds = carried.item, carried.loaded + carried.ammo
    if isinstance(gun, Weapon) and gun.ammo and rounds and holding.goes_loose(seller, gun.ammo):
        return replace(carried, loaded=0, ammo=0, reloading=0), Carried(item=gun.ammo, ammo=rounds)
    return carried, None


def _pay(scene: Scene, trader: Character | None, coins: int) -> None:
    if trader:
        trader.coins += coins
        scene.tell(events.Till(trader, (trader.coins - coins, trader.coins)))


class Trade(Dealing, Action[Character]):
    """`price` is for the whole list, in place of what the tables ask."""

    what: str
    trader: str | None = None
    """A character's file, or a name in the cast."""
    price: int | None = None

    @property
    def other_party(self) -> str | None:
        return self.trader

    def customers(self, roles: Roles[Character]) -> tuple[list[Character], Character | None]:
        """Those who trade, and with whom."""
        if self.price is not None and self.price < 0:
            raise UsageError([Option("price"), " is 0 or more"])
        trader = the_trader(roles.vs)
        customers = [one for one in roles.chosen if one is not trader]
        if trader:
            trader.require_free("trade")
        if trader and not customers:
            raise UsageError(f"{trader.name} is the trader", "name a customer too")
        return customers, trader


class Buy(Trade):
    """Pay for a whole basket. Bartering takes 1% off for each 5 of margin, after any markup."""

    verb = "shop buy"
    counts = "Coins paid"

    barter: bool = False
    mod: int = 0
    spirit: bool = False
    haggler: str | None = None
    """Who barters, if not the buyer."""
    markup: int = 0
    """A percentage to add to the list price."""

    @property
    def haggles(self) -> bool:
        return self.barter or self.haggler is not None

    def check(self, actor: Character) -> None:
        if (self.mod or self.spirit) and not self.haggles:
            raise UsageError(
                [Option("mod"), " and ", Option("spirit"), " apply to the Bartering check"],
                "add ",
                Option("barter"),
            )
        if self.markup and self.price is not None:
            raise UsageError(
                [Option("price"), " and ", Option("markup"), " both set the price"], "keep one"
            )
        actor.require_free("barter" if self.barter else "shop")

    def acts(self, roles: Roles[Character]) -> Iterator[Act]:
        buyers, trader = self.customers(roles)
        haggler = self._haggler(roles.cast, trader)
        for buyer in buyers:
            play = partial(self._buy, buyer, haggler or buyer, trader)
            yield Act(buyer, play, [trader] if trader else [], [haggler or buyer])

    def _haggler(
        self, cast: Sequence[core.Character], trader: Character | None
    ) -> Character | None:
        if self.haggler is None:
            return None
        haggler = core.find(cast, self.haggler)
        if haggler is trader or not isinstance(haggler, Character):
            raise Refusal(f"{haggler.name} can't barter here", "choose another ", Option("haggler"))
        haggler.require_free("barter")
        return haggler

    def _buy(
        self, buyer: Character, haggler: Character, trader: Character | None, scene: Scene
    ) -> Result:
        if buyer.dead:
            return pass_over(scene, buyer)
        self.check(buyer)
        wanted = holding.basket(buyer, self.what, trader)
        if trader:
            bought = self._from_stock(buyer, trader, wanted)
        else:
            bought = wanted
            holding.gain_all(buyer, bought)
        listed = _list_price(bought, buyer.rules) if self.price is None else self.price
        price = marked_up(listed, self.markup)
        if self.markup:
            scene.tell(events.MarksUp(buyer, listed, self.markup, price))
        percent, failed, facts = self._haggle(scene, haggler) if self.haggles else (0, False, {})
        paid = price - price * percent // 100
        if paid > buyer.coins:
            raise Refusal(
                f"that costs {paid} coins and {buyer.name} has {buyer.coins}",
                "buy less, sell something, or ",
                Verb("award", Option("coins", paid - buyer.coins)),
            )
        buyer.coins -= paid
        scene.tell(events.Buys(buyer, wanted, price, percent, paid, buyer.coins))
        for one in buyer.inventory:
            if one.is_gun and not one.loaded and any(lot.item is one.item for lot in bought):
                scene.tell(events.EmptyGun(buyer, one.item))
        holding.tell_load(scene, buyer)
        _pay(scene, trader, paid)
        facts |= {"price": price, "discount": percent, "paid": paid}
        return Result(Outcome.BOUGHT, failed, facts, tally=paid)

    def _from_stock(self, buyer: Character, trader: Character, wanted: holding.Basket) -> list[Lot]:
        taken = holding.lose_all(trader, wanted)
        for carried in reversed(taken):
            sold, rounds = _unloaded(trader, carried)
            holding.gain(buyer, sold)
            if rounds:
                holding.stow(trader, rounds)
        return _as_found(wanted, taken)

    def _haggle(self, scene: Scene, haggler: Character) -> tuple[int, bool, Keys]:
        """The discount, whether the check failed, and its figures."""
        step = haggler.rules.barter_margin_per_percent
        modifiers = [("modifier", self.mod)]
        margins = range(step - 1, 100 * step, step)
        made = check(scene, haggler, Skill.BARTERING, modifiers, "", self.spirit, margins)
        percent = min(100, made.margin // step) if made.success else 0
        return percent, not made.success, made.facts()


class Sell(Trade):
    """Sell for a share of the price (house). Rounds stay with the seller."""

    verb = "shop sell"

    def check(self, actor: Character) -> None:
        actor.require_free("shop")

    def acts(self, roles: Roles[Character]) -> Iterator[Act]:
        sellers, trader = self.customers(roles)
        for seller in sellers:
            yield Act(seller, partial(self._sell, seller, trader), [trader] if trader else [])

    def _sell(self, seller: Character, trader: Character | None, scene: Scene) -> Result:
        if seller.dead:
            return pass_over(scene, seller)
        self.check(seller)
        wanted, rules = holding.basket(seller, self.what), seller.rules
        taken = holding.lose_all(seller, wanted)
        paid = self.price
        if paid is None:
            paid = _list_price(_as_found(wanted, taken), rules) * rules.sell_percent // 100
        if trader and paid > trader.coins:
            raise Refusal(
                f"that fetches {paid} coins and {trader.name} has {trader.coins}",
                "sell less, or settle for ",
                Option("price", trader.coins),
            )
        self._hand_over(scene, seller, trader, taken)
        seller.coins += paid
        scene.tell(events.Sells(seller, wanted, paid, seller.coins))
        holding.tell_load(scene, seller)
        _pay(scene, trader, -paid)
        return Result(Outcome.SOLD, facts={"paid": paid})

    def _hand_over(
        self, scene: Scene, seller: Character, trader: Character | None, taken: Sequence[Carried]
    ) -> None:
        for carried in reversed(taken):
            sold, kept = _unloaded(seller, carried)
            item, rounds = carried.item, carried.loaded + carried.ammo
            if kept:
                holding.gain(seller, kept)
            if isinstance(item, Weapon) and item.ammo and rounds:
                scene.tell(events.Unloads(seller, item, rounds, kept is not None))
            if trader and isinstance(item, Ammo) and item.name not in trader.rules.items:
                holding.gain(trader, sold)  # No file can list these apart from their gun.
            elif trader:
                holding.stow(trader, sold)
