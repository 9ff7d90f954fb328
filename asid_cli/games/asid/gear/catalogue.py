"""The price list."""

from collections.abc import Sequence

from asid_cli.core import character as core
from asid_cli.core.data import Keys
from asid_cli.core.errors import UsageError
from asid_cli.core.names import fold, unknown
from asid_cli.core.phrases import Option
from asid_cli.core.readers import plain_number
from asid_cli.core.sheet import Catalogue, Cell, Table
from asid_cli.games.asid.formulas import Attribute, Skill
from asid_cli.games.asid.gear.items import Ammo, Armor, Item, Special, Weapon
from asid_cli.games.asid.rules import Rules
from asid_cli.games.asid.sheet.character import Character
from asid_cli.games.game import Browse

_LEGEND = "Coins: the item / its ammunition. STR +: more STR adds damage. Reload 1 if unmarked."


class PriceList(Browse[Rules]):
    """What is for sale. Given shoppers and neither filter, what one of them can afford and use."""

    game = "asid"

    kind: str | None = None
    affordable: bool = False
    usable: bool = False
    max_price: int | None = None

    def catalogue(self, rules: Rules, shoppers: Sequence[core.Character]) -> Catalogue:
        if (self.affordable or self.usable) and not shoppers:
            raise UsageError(
                [Option("affordable"), " and ", Option("usable"), " need a character"],
                "name a file, or -",
            )
        items = _of_kind(rules, self.kind)
        if self.max_price is not None:
            items = [item for item in items if item.value <= self.max_price]
        if shoppers:
            items = self._within_means(
                items, [one for one in shoppers if isinstance(one, Character)]
            )
        shelves: dict[str, list[dict[str, Cell]]] = {}
        for item in items:
            shelves.setdefault(_shelf(item), []).append(_row(item))
        tables = [
            Table(shelf, list(rows[0]), [list(row.values()) for row in rows])
            for shelf, rows in shelves.items()
        ]
        return Catalogue(tables, [_record(item) for item in items], _LEGEND)

    def _within_means(self, items: list[Item], shoppers: Sequence[Character]) -> list[Item]:
        any_price, any_weight = (
            self.usable and not self.affordable,
            self.affordable and not self.usable,
        )
        means = {
            (one.coins, one.stats.score(Attribute.STR), one.stats.carrying_limit - one.load)
            for one in shoppers
        }
        return [
            item
            for item in items
            if any(
                (any_price or item.value <= coins)
                and (any_weight or (_strength_for(item) <= strength and item.weight <= room))
                for coins, strength, room in means
            )
        ]


def _strength_for(item: Item) -> int:
    return item.strength if isinstance(item, Weapon) else 0


def _of_kind(rules: Rules, kind: str | None) -> list[Item]:
    items = [item for item in rules.items.values() if not isinstance(item, Ammo)]
    if kind is None:
        return items
    labels = {item: (_shelf(item), item.kind + "s", item.name, *item.special) for item in items}
    items = [item for item in items if any(fold(kind) in fold(one) for one in labels[item])]
    if not items:
        raise UsageError(unknown("kind", kind, (one for many in labels.values() for one in many)))
    return items


def _shelf(item: Item) -> str:
    return item.skill if isinstance(item, Weapon) else f"{item.kind.title()} (house)"


def _row(item: Item) -> dict[str, Cell]:
    row: dict[str, Cell] = {"Item": item.name}
    value, notes = str(item.value), [str(one) for one in item.special if one != Special.STR_BONUS]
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
            value += f"/{item.ammo_value}"
        if item.magazine and item.reload != 1:
            notes.append(f"Reload {item.reload}")
    elif isinstance(item, Armor):
        row["Defense"] = f"{item.defense:+}"
    return row | {"Coins": value, "lb": plain_number(item.weight), "Special": ", ".join(notes)}


def _record(item: Item) -> Keys:
    record: Keys = {"name": item.name, "kind": item.kind, "damage": None}
    record |= {k: v for k, v in item.write().items() if k not in ("aliases", "shoots")}
    if isinstance(item, Weapon) and item.magazine:
        record["reload"] = item.reload
    return record
