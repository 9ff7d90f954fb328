"""Buying and selling."""

from asid_cli.core.actions import Each
from asid_cli.core.data import Keys
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.phrases import Option, Verb
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.games.asid.checks import check
from asid_cli.games.asid.formulas import Skill
from asid_cli.games.asid.gear import events, holding
from asid_cli.games.asid.gear.carried import Carried
from asid_cli.games.asid.gear.items import Ammo, Special, Weapon
from asid_cli.games.asid.sheet.character import Character


def _for_sale(character: Character, what: str) -> holding.Basket:
    """Ammunition changes hands by the magazine, or by the bundle (house)."""
    wanted = holding.basket(character, what)
    for lot in wanted:
        if isinstance(lot.item, Ammo) and lot.rounds % (size := lot.item.weapon.ammo_rounds):
            raise Refusal(
                f"{lot.item.name} is traded {size} rounds at a time; try {size * (lot.count + 1)}"
            )
    return wanted


class Buy(Each[Character]):
    """Pay for a whole basket. Bartering takes 1% off for each 5 of margin."""

    verb = "shop buy"
    counts = "Coins paid"

    what: str
    barter: bool = False
    mod: int = 0
    spirit: bool = False

    def check(self, actor: Character) -> None:
        if (self.mod or self.spirit) and not self.barter:
            raise UsageError(
                [Option("mod"), " and ", Option("spirit"), " apply to the Bartering check"],
                "add ",
                Option("barter"),
            )
        actor.require_free("barter" if self.barter else "shop")

    def play(self, scene: Scene, character: Character) -> Result:
        wanted = _for_sale(character, self.what)
        price = sum(lot.count * lot.item.value for lot in wanted)
        holding.gain_all(character, wanted)
        percent, failed, facts = 0, False, Keys()
        if self.barter:
            step, modifiers = character.rules.barter_margin_per_percent, [("modifier", self.mod)]
            margins = range(step - 1, 100 * step, step)
            made = check(scene, character, Skill.BARTERING, modifiers, "", self.spirit, margins)
            percent = min(100, made.margin // step) if made.success else 0
            failed, facts = not made.success, made.facts()
        paid = price - price * percent // 100
        if paid > character.coins:
            raise Refusal(
                f"that costs {paid} coins and {character.name} has {character.coins}",
                "buy less, sell something, or ",
                Verb("award", Option("coins", paid - character.coins)),
            )
        character.coins -= paid
        scene.tell(events.Buys(character, wanted, price, percent, paid, character.coins))
        for one in character.inventory:
            if one.is_gun and not one.loaded and any(lot.item is one.item for lot in wanted):
                scene.tell(events.EmptyGun(character, one.item))
        holding.tell_load(scene, character)
        facts |= {"price": price, "discount": percent, "paid": paid}
        return Result(Outcome.BOUGHT, failed, facts, tally=paid)


class Sell(Each[Character]):
    """Sell for a share of the price (house). Rounds stay with the seller."""

    verb = "shop sell"

    what: str

    def check(self, actor: Character) -> None:
        actor.require_free("shop")

    def play(self, scene: Scene, character: Character) -> Result:
        wanted = _for_sale(character, self.what)
        worth = sum(lot.count * lot.item.value for lot in wanted if isinstance(lot.item, Ammo))
        for sold in holding.lose_all(character, wanted):
            worth += 0 if isinstance(sold.item, Ammo) else sold.quantity * sold.item.value
            weapon, rounds = sold.item, sold.loaded + sold.ammo
            if isinstance(weapon, Weapon) and weapon.ammo and rounds:
                kept = not weapon.has(Special.BACKPACK)
                if kept:
                    holding.gain(character, Carried(item=weapon.ammo, ammo=rounds))
                scene.tell(events.Unloads(character, weapon, rounds, kept))
        paid = worth * character.rules.sell_percent // 100
        character.coins += paid
        scene.tell(events.Sells(character, wanted, paid, character.coins))
        holding.tell_load(scene, character)
        return Result(Outcome.SOLD, facts={"paid": paid})
