"""Buying, selling and the price list."""

from collections.abc import Sequence
from typing import Any

from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.names import fold, unknown
from asid_cli.core.records import plain
from asid_cli.core.scene import Result, Scene
from asid_cli.core.sheet import Catalogue, Table
from asid_cli.games.asid import gear
from asid_cli.games.asid.carried import Carried
from asid_cli.games.asid.character import Character
from asid_cli.games.asid.checks import check
from asid_cli.games.asid.formulas import Attribute, Skill
from asid_cli.games.asid.items import Ammo, Armor, Item, Special, Weapon
from asid_cli.games.asid.rules import Rules


def _for_sale(character: Character, what: str) -> gear.Basket:
    """Ammunition changes hands by the magazine, or by the bundle (house)."""
    wanted = gear.basket(character, what)
    for lot in wanted:
        if isinstance(lot.item, Ammo) and lot.rounds % (size := lot.item.weapon.ammo_rounds):
            raise Refusal(
                f"{lot.item.name} is traded {size} rounds at a time; try {size * (lot.count + 1)}"
            )
    return wanted


def buy(
    scene: Scene,
    character: Character,
    what: str,
    *,
    barter: bool = False,
    mod: int = 0,
    spirit: bool = False,
) -> Result:
    """Pay for a whole basket. Bartering takes 1% off for each 5 of margin."""
    if (mod or spirit) and not barter:
        raise UsageError("--mod and --spirit apply to the Bartering check; add --barter")
    wanted = _for_sale(character, what)
    price = sum(lot.count * lot.item.value for lot in wanted)
    percent, failed, facts = 0, False, {}
    with gear.all_or_nothing(character):
        gear.gain_all(character, wanted)
        if barter:
            if not character.is_standing:
                character.require_action("barter")
            step = character.rules.barter_margin_per_percent
            margins = range(step - 1, 100 * step, step)
            made = check(
                scene, character, Skill.BARTERING, [("modifier", mod)], "", spirit, margins
            )
            percent = min(100, made.margin // step) if made.success else 0
            failed, facts = not made.success, made.facts()
        paid = price - price * percent // 100
        if paid > character.coins:
            raise Refusal(
                f"that costs {paid} coins and {character.name} has {character.coins}; buy less,"
                f" sell something, or 'asid award --coins {paid - character.coins}'"
            )
    character.coins -= paid
    deal = {"price": price, "discount": percent, "paid": paid}
    scene.tell(character, "buys", items=wanted, **deal, coins=character.coins)
    for one in character.inventory:
        if one.is_gun and not one.loaded and any(lot.item is one.item for lot in wanted):
            scene.tell(character, "empty gun", weapon=one.item)
    gear.tell_load(scene, character)
    return Result("bought", failed, facts | deal, tally=paid)


def sell(scene: Scene, character: Character, what: str) -> Result:
    """Sell for a share of the price (house). Rounds stay with the seller."""
    wanted = _for_sale(character, what)
    worth = sum(lot.count * lot.item.value for lot in wanted if isinstance(lot.item, Ammo))
    for sold in gear.lose_all(character, wanted):
        worth += 0 if isinstance(sold.item, Ammo) else sold.quantity * sold.item.value
        weapon, rounds = sold.item, sold.loaded + sold.ammo
        if isinstance(weapon, Weapon) and weapon.ammo and rounds:
            kept = not weapon.has(Special.BACKPACK)
            if kept:
                gear.gain(character, Carried(item=weapon.ammo, ammo=rounds))
            scene.tell(character, "unloads", weapon=weapon, rounds=rounds, kept=kept)
    paid = worth * character.rules.sell_percent // 100
    character.coins += paid
    scene.tell(character, "sells", items=wanted, paid=paid, coins=character.coins)
    gear.tell_load(scene, character)
    return Result("sold", facts={"paid": paid})


def catalogue(
    rules: Rules,
    shoppers: Sequence[Character],
    *,
    kind: str | None = None,
    affordable: bool = False,
    usable: bool = False,
    max_price: int | None = None,
) -> Catalogue:
    """What is for sale, narrowed to what any one of the shoppers can afford or use."""
    items = [item for item in rules.items.values() if item.kind != "ammo"]
    if kind is not None:
        labels = {item: (_shelf(item), item.kind + "s", item.name, *item.special) for item in items}
        items = [item for item in items if any(fold(kind) in fold(one) for one in labels[item])]
        if not items:
            raise UsageError(
                unknown("kind", kind, (one for many in labels.values() for one in many))
            )
    if max_price is not None:
        items = [item for item in items if item.value <= max_price]
    if affordable or usable:
        means = {(one.coins, one.stats.score(Attribute.STR), _room(one)) for one in shoppers}
        items = [
            item
            for item in items
            if any(
                (not affordable or item.value <= coins)
                and (
                    not usable or (getattr(item, "strength", 0) <= strength and item.weight <= room)
                )
                for coins, strength, room in means
            )
        ]
    shelves: dict[str, list[dict[str, Any]]] = {}
    for item in items:
        shelves.setdefault(_shelf(item), []).append(_row(item))
    tables = [
        Table(shelf, list(rows[0]), [list(row.values()) for row in rows])
        for shelf, rows in shelves.items()
    ]
    legend = "Coins: the item / its ammunition. STR +: more STR adds damage. Reload 1 if unmarked."
    return Catalogue(tables, [_record(item) for item in items], legend)


def _room(character: Character) -> Any:
    return character.stats.carrying_limit - character.load


def _shelf(item: Item) -> str:
    return item.skill if isinstance(item, Weapon) else f"{item.kind.title()} (house)"


def _row(item: Item) -> dict[str, Any]:
    row: dict[str, Any] = {"Item": item.name}
    value, special = str(item.value), list(item.special)
    if isinstance(item, Weapon):
        plus = "+" if "STR Bonus" in special else ""
        row |= {"Damage": item.damage, "STR": f"{item.strength}{plus}" if item.strength else "-"}
        if item.skill not in ("Melee Combat", "Archaic Weapons"):
            recoil = f" at {item.recoil}" if item.recoil else ""
            row |= {"RoF": f"{item.rate_of_fire}{recoil}", "Mag": item.magazine}
        value += f"/{item.ammo_value}" if item.takes_ammo else ""
        special = [name for name in special if name != "STR Bonus"]
        special += [f"Reload {item.reload}"] * (item.magazine > 0 and item.reload != 1)
    elif isinstance(item, Armor):
        row["Defense"] = f"{item.defense:+}"
    return row | {"Coins": value, "lb": plain(item.weight), "Special": ", ".join(special)}


def _record(item: Item) -> dict[str, Any]:
    record = {"name": item.name, "kind": item.kind, "damage": None} | item.write()
    record.pop("aliases", None)
    record.pop("shoots", None)
    if isinstance(item, Weapon) and item.magazine:
        record["reload"] = item.reload
    return record
