"""The price list."""

from collections import Counter
from collections.abc import Mapping, Sequence

from asid_cli.core import character as core
from asid_cli.core.data import Keys
from asid_cli.core.dealing import Stocktaking
from asid_cli.core.errors import UsageError
from asid_cli.core.frozen import replace
from asid_cli.core.names import fold, unknown
from asid_cli.core.phrases import Option
from asid_cli.core.readers import plain_number
from asid_cli.core.sheet import Catalogue, Cell, Table
from asid_cli.games.asid.formulas import Attribute, Skill
from asid_cli.games.asid.gear.items import Ammo, Armor, Item, Special, Weapon
from asid_cli.games.asid.gear.shop import has_price, marked_up, the_trader
from asid_cli.games.asid.rules import Rules
from asid_cli.games.asid.sheet.character import Character
from asid_cli.games.game import Browse

Row = dict[str, Cell]
_LEGEND = "Coins: the item / its ammunition. STR +: more STR adds damage. Reload 1 if unmarked."


class PriceList(Stocktaking, Browse[Rules]):
    """What is for sale. Given shoppers and neither filter, what one of them can afford and use."""

    game = "asid"

    kind: str | None = None
    affordable: bool = False
    usable: bool = False
    max_price: int | None = None
    trader: str | None = None
    """A character's file, or a name in the cast. Only filters that are given narrow their stock."""
    markup: int = 0

    @property
    def other_party(self) -> str | None:
        return self.trader

    def catalogue(self, rules: Rules, shoppers: Sequence[core.Character]) -> Catalogue:
        items = [item for item in rules.items.values() if not isinstance(item, Ammo)]
        neither = bool(shoppers) and not (self.affordable or self.usable)
        question = replace(self, affordable=True, usable=True) if neither else self
        items = question._narrowed(_of_kind(items, self.kind), shoppers)
        records = [_record(item, self.markup) for item in items]
        return Catalogue(_shelves({one: _row(one, self.markup) for one in items}), records, _LEGEND)

    def stock(
        self, traders: Sequence[core.Character], shoppers: Sequence[core.Character]
    ) -> Catalogue:
        trader = the_trader(traders)
        if trader is None:
            raise UsageError([Option("trader"), " names nobody of this game"])
        wares = _wares(trader)
        rows, records = dict[Item, Row](), list[Keys]()
        for item in self._narrowed(_of_kind(list(wares), self.kind), shoppers):
            row, record = _row(item, self.markup), _record(item, self.markup)
            if not has_price(item, trader.rules):
                row["Coins"], record["value"] = "?", None
            rows[item] = row | {"Stock": wares[item]}
            records.append(record | {"stock": wares[item]})
        return Catalogue(_shelves(rows), records, f"{trader.name} has {trader.coins} coins.")

    def _narrowed(self, items: list[Item], shoppers: Sequence[core.Character]) -> list[Item]:
        prices = {item: marked_up(item.value, self.markup) for item in items}
        if self.max_price is not None:
            items = [item for item in items if prices[item] <= self.max_price]
        if not (self.affordable or self.usable):
            return items
        if not shoppers:
            raise UsageError(
                [Option("affordable"), " and ", Option("usable"), " need a character"],
                "name a file, or -",
            )
        means = {
            (one.coins, one.stats.score(Attribute.STR), one.stats.carrying_limit - one.load)
            for one in shoppers
            if isinstance(one, Character)
        }
        return [
            item
            for item in items
            if any(
                (not self.affordable or prices[item] <= coins)
                and (not self.usable or (_strength_for(item) <= strength and item.weight <= room))
                for coins, strength, room in means
            )
        ]


def _wares(trader: Character) -> Counter[Item]:
    """How many of each item there are. Ammunition is counted in rounds, wherever they lie."""
    wares = Counter[Item]()
    for one in trader.inventory:
        wares[one.item] += one.ammo if isinstance(one.item, Ammo) else one.quantity
        if isinstance(one.item, Weapon) and one.item.ammo:
            wares[one.item.ammo] += one.loaded + one.ammo
    return +wares


def _shelves(rows: Mapping[Item, Row]) -> list[Table]:
    shelves: dict[str, list[Row]] = {}
    for item, row in rows.items():
        shelves.setdefault(_shelf(item), []).append(row)
    return [
        Table(shelf, list(own[0]), [list(row.values()) for row in own])
        for shelf, own in shelves.items()
    ]


def _strength_for(item: Item) -> int:
    return item.strength if isinstance(item, Weapon) else 0


def _of_kind(items: list[Item], kind: str | None) -> list[Item]:
    if kind is None:
        return items
    labels = {item: (_shelf(item), item.kind + "s", item.name, *item.special) for item in items}
    items = [item for item in items if any(fold(kind) in fold(one) for one in labels[item])]
    if not items:
        known = (one for shelf, _, *others in labels.values() for one in (shelf, *others))
        raise UsageError(unknown("kind", kind, known))
    return items


def _shelf(item: Item) -> str:
    if isinstance(item, Ammo):
        return "Ammunition"
    return item.skill if isinstance(item, Weapon) else f"{item.kind.title()} (house)"


def _row(item: Item, markup: int) -> Row:
    row: Row = {"Item": item.name}
    value = str(marked_up(item.value, markup))
    if isinstance(item, Ammo):
        return row | {"Coins": value, "For rounds": item.weapon.ammo_rounds}
    notes = [str(one) for one in item.special if one != Special.STR_BONUS]
    if isinstance(item, Weapon):
        plus = "+" if item.has(Special.STR_BONUS) else ""
        row |= {
            "Damage": str(item.damage),
            "STR": f"{item.strength}{plus}" if item.strength else "-",
        }
        if item.skill not in (Skill.MELEE_COMBAT, Skill.ARCHAIC_WEAPONS):
            recoil = f" at {item.recoil}" if item.recoil else ""
            row |= {"RoF": f"{item.rate_of_fire}{recoil}", "Mag": item.magazine}
        if item.takes_ammo:
            value += f"/{marked_up(item.ammo_value, markup)}"
        if item.magazine and item.reload != 1:
            notes.append(f"Reload {item.reload}")
    elif isinstance(item, Armor):
        row["Defense"] = f"{item.defense:+}"
    return row | {"Coins": value, "lb": plain_number(item.weight), "Special": ", ".join(notes)}


def _record(item: Item, markup: int) -> Keys:
    record: Keys = {"name": item.name, "kind": item.kind, "damage": None}
    record |= {k: v for k, v in item.write().items() if k not in ("aliases", "shoots")}
    if isinstance(item, Weapon) and item.magazine:
        record["reload"] = item.reload
    if isinstance(item, Weapon) and item.ammo_value:
        record["ammo_value"] = marked_up(item.ammo_value, markup)
    return record | {"value": marked_up(item.value, markup)}
