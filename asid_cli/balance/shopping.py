"""`best` with a budget.

Each weapon is tried with the armor and ammunition that the rest of the money buys. Then the leading
weapons are tried in pairs, since a gun that runs dry or reloads slowly needs a second weapon.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from asid_cli.balance.cases import Case
from asid_cli.balance.changes import after, packs_for, plenty
from asid_cli.balance.contest import Best, Choice, Contest, Goal
from asid_cli.balance.evidence import Difference
from asid_cli.balance.lab import Lab
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.phrases import Option, count
from asid_cli.fight.fighter import Fighter
from asid_cli.games import asid
from asid_cli.games.asid.gear.items import Armor, Item, Weapon
from asid_cli.odds.figures import Fate

MAX_WEAPONS = 100
_WAVE = 6
"""Candidates tried before the score to beat is raised."""
_LEADERS = 2
_PARTNERS = 4
"""So many of the best weapons are each paired with so many others."""
_HARDLY_USED = 0.02
"""Attacks in a fight."""
_RESERVE = 5
"""Hardly any fight takes this many times the rounds of an average one."""


class Supply(NamedTuple):
    """A weapon to buy, or only its ammunition."""

    weapon: Weapon
    is_owned: bool
    packs: int = 0
    """Magazines or bundles, or more of a weapon that is thrown."""

    def lots(self) -> Iterator[tuple[int, Item]]:
        weapon, bought = self.weapon, 0 if self.is_owned else 1
        if weapon.is_own_ammo:
            yield self.packs, weapon
            return
        yield bought, weapon
        if weapon.ammo:
            yield self.packs, weapon.ammo

    @property
    def pack_size(self) -> int:
        weapon = self.weapon
        return weapon.ammo_rounds if weapon.ammo or weapon.is_own_ammo else 0


class Basket(NamedTuple):
    supplies: tuple[Supply, ...] = ()
    armor: Armor | None = None

    def lots(self) -> dict[Item, int]:
        lots: dict[Item, int] = {}
        for number, item in (lot for supply in self.supplies for lot in supply.lots()):
            lots[item] = lots.get(item, 0) + number
        lots |= {self.armor: 1} if self.armor else {}
        return {item: number for item, number in lots.items() if number}

    @property
    def cost(self) -> int:
        return sum(number * item.value for item, number in self.lots().items())

    def __str__(self) -> str:
        lots = self.lots().items()
        return ", ".join(item.name if n == 1 else f"{n} {item.name}" for item, n in lots)


class _Shop:
    def __init__(self, buyer: asid.Character, budget: int, fights: int) -> None:
        self.buyer, self.budget, self.fights = buyer, budget, fights
        better = (one for one in buyer.rules.armor.values() if one.defense > buyer.armor)
        self.armors = sorted(better, key=lambda one: (-one.defense, one.value))

    def bought(self, basket: Basket) -> asid.Character:
        return after(asid.Add(str(basket)), self.buyer)

    def allows(self, basket: Basket) -> bool:
        """Whether it can be paid for and carried."""
        if not basket.lots() or basket.cost > self.budget:
            return False
        try:
            return self.buyer.is_overloaded or not self.bought(basket).is_overloaded
        except Refusal:
            return False

    def supplies(self) -> list[Supply]:
        """A second copy of a gun saves a reload."""
        owned = self.buyer.weapons()
        refills = [Supply(one, True) for one in owned if one.ammo]
        new = [Supply(one, False) for one in self.buyer.rules.weapons.values()]
        useful = [one for one in new if one.weapon not in owned or one.pack_size]
        return [one for one in (*refills, *useful) if self.stocked((one,), None)]

    def baskets(self, supplies: Sequence[Supply]) -> Iterator[Basket]:
        """With the best armor first, and then with worse if that buys more ammunition."""
        most = -1
        for armor in (*self.armors, None):
            basket = self.stocked(supplies, armor)
            if basket and (packs := sum(one.packs for one in basket.supplies)) > most:
                most = packs
                yield basket

    def stocked(self, supplies: Sequence[Supply], armor: Armor | None) -> Basket | None:
        """With as much ammunition as is useful and allowed, that of the first weapon first."""
        stock = [one._replace(packs=1 if one.pack_size else 0) for one in supplies]
        if not self.allows(Basket(tuple(stock), armor)):
            return None
        for place, supply in enumerate(supplies):
            rounds = plenty(supply.weapon) * self.fights
            low, high = 1, packs_for(supply.weapon, rounds) if supply.pack_size else 0
            while low < high:
                middle = (low + high + 1) // 2
                stock[place] = supply._replace(packs=middle)
                if self.allows(Basket(tuple(stock), armor)):
                    low = middle
                else:
                    high = middle - 1
            stock[place] = supply._replace(packs=min(low, high))
        return Basket(tuple(stock), armor)


def best_purchase(
    lab: Lab, base: Case, who: Fighter, budget: int, goal: Goal, runs: int, top: int
) -> Best:
    if not isinstance(who, asid.Character):
        raise Refusal(
            f"{base.game.title} has no price list of weapons and armor",
            "set some side by side with balance compare and ",
            Option("vary", "NAME.weapon=..."),
        )
    shop = _Shop(who, budget, 1 + len(base.then))
    supplies = shop.supplies()
    if len(supplies) > MAX_WEAPONS:
        raise UsageError(f"that buys more than {MAX_WEAPONS} different weapons", "lower the budget")
    contest = Contest(lab, base, who, goal, runs, shop.bought)

    def fate(basket: Basket) -> Fate:
        return contest.heats[basket].characters[base.party.index(who)]

    def try_out(choices: Sequence[Sequence[Supply]]) -> list[Basket]:
        """All that have been tried, best first, without those that hold a useless weapon."""
        baskets = [basket for choice in choices for basket in shop.baskets(choice)]
        for start in range(0, len(baskets), _WAVE):
            to_beat = max((contest.score(one).value for one in contest.heats), default=0)
            contest.try_out(baskets[start : start + _WAVE], to_beat)
        return contest.ranked(one for one in contest.heats if _is_used(one, fate(one)))

    dearest_first = sorted(supplies, key=lambda one: -one.weapon.value)
    singles = try_out([[], *([one] for one in dearest_first)])
    ranked = try_out(_pairs(shop, singles))
    trimmed = (_trimmed(one, fate(one)) for one in ranked)
    distinct = {frozenset(basket.lots().items()): basket for basket in trimmed}
    as_is, final = contest.final(list(distinct.values())[:top])
    rows = [
        Choice(figures, Difference.between(figures, as_is), buy=str(basket), cost=basket.cost)
        for basket, figures in final.items()
    ]
    remarks = []
    if not rows:
        remarks.append(f"Nothing that {count(budget, 'coin')} will buy is of use in this fight.")
    elif (short := next(iter(final)).cost - who.coins) > 0:
        remarks.append(f"{who.name} has {count(who.coins, 'coin')}, {short:,} short of the first.")
    question = f"The best use of {count(budget, 'coin')}"
    return Best(rows, lab.seed, who.name, question, goal, as_is, len(contest.heats), remarks)


def _is_used(basket: Basket, fate: Fate) -> bool:
    return all(fate.attacks_with.get(one.weapon.name, 0) > _HARDLY_USED for one in basket.supplies)


def _pairs(shop: _Shop, singles: Sequence[Basket]) -> list[Sequence[Supply]]:
    """Each leader with the best other weapons that it leaves money for, and with a melee one."""
    ranked = list(dict.fromkeys(one._replace(packs=0) for b in singles for one in b.supplies))
    pairs: dict[frozenset[Supply], Sequence[Supply]] = {}
    for leader in ranked[:_LEADERS]:
        others = [one for one in ranked if one != leader or (one.weapon.ammo and not one.is_owned)]
        others = [one for one in others if shop.stocked((leader, one), None)]
        melee = [one for one in others if not one.weapon.magazine]
        for pair in product([leader], [*others[:_PARTNERS], *melee[:1]]):
            pairs.setdefault(frozenset(pair), pair)
    return list(pairs.values())


def _trimmed(basket: Basket, fate: Fate) -> Basket:
    """Without ammunition that would stay in the pack. Runs that end in flight use little."""
    rounds = _RESERVE * fate.ammunition / max(0.01, 1 - fate.fled)
    supplies = (
        one._replace(packs=min(one.packs, ceil(rounds / one.pack_size))) if one.pack_size else one
        for one in basket.supplies
    )
    return basket._replace(supplies=tuple(supplies))
