"""Traders and loot. With 11 everywhere, Bartering is 44 and the Carrying Limit 55 lb."""

import json
import random
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from asid_cli import api
from asid_cli.games.asid import Buy, Give, Loot, PriceList, Sell
from asid_cli.games.asid.gear.items import Ammo, Weapon

LOCKET = {"item": "Locket", "weight": 0}
MUSKET = {"item": "Musket", "skill": "Small Arms", "damage": "2d8", "magazine": 1, "value": 90}


def holdings(t, line):
    return {one["name"]: (one["coins"], one["inventory"]) for one in t.json(line)}


def test_a_trader_is_saved_with_the_cast_and_one_undo_takes_both_back(t):
    t.hero("Ann", coins=50)
    t.write("town/mill.yaml", "# Surly.\n" + t.read(t.hero("Miller", "3x Lantern", coins=5)))
    before = t.snapshot()
    t.ok("shop buy '2 lanterns' Ann --trader town/mill.yaml")
    assert t.snapshot() == before
    t.ok("shop buy '2 lanterns' Ann --trader town/mill.yaml -i")
    assert holdings(t, "show Ann town/mill.yaml") == {
        "Ann": (10, [{"item": "Lantern", "count": 2}]),
        "Miller": (45, ["Lantern"]),
    }
    assert t.read("town/mill.yaml").startswith("# Surly.\n")
    t.ok("undo Ann")
    assert t.snapshot() == before


def test_stock_and_purse_run_out_and_then_nothing_changes(t):
    t.hero("Ann", "Sword", coins=500), t.hero("Bo", coins=500)
    t.write("mill.yaml", t.read(t.hero("Miller", "Lantern", coins=39)))
    t.fails(4, "shop buy 'lantern, rope' Ann --trader mill.yaml -i", "Miller has no Rope")
    t.fails(4, "shop buy lantern Ann Bo --trader mill.yaml -i", "Miller has no Lantern")
    t.fails(4, "shop sell sword Ann --trader mill.yaml -i", "40 coins", "--price 39")
    assert holdings(t, "shop sell sword Ann --trader mill.yaml --price 39") == {
        "Ann": (539, []),
        "Miller": (0, ["Lantern", "Sword"]),
    }


def test_a_trader_in_the_cast_is_named_and_is_no_customer(t):
    t.hero("Ann", coins=20), Path(t.hero("Miller", "2x Lantern")).rename("mill.yaml")
    expected = {"Ann": (0, ["Lantern"]), "Miller": (20, ["Lantern"])}
    for trader in ("miller", "2", "mill.yaml"):
        assert holdings(t, f"shop buy lantern Ann mill.yaml --trader {trader}") == expected
    t.fails(2, "shop buy lantern mill.yaml --trader miller", "is the trader")
    t.write("twin", t.read("mill.yaml"))
    t.fails(2, "shop buy lantern Ann twin --trader mill.yaml", "give the name")


def test_a_trader_is_one_character_of_this_game_who_is_on_their_feet(t):
    t.examples()
    t.fails(2, "shop buy rope mara.yaml --trader party.yaml", "names 4 characters")
    t.fails(3, "shop buy rope mara.yaml --trader nowhere.yaml", "nowhere.yaml")
    t.fails(4, "shop buy rope mara.yaml --trader tam.yaml", "no rules join two games")
    t.write("late.yaml", t.read("mill.yaml") + "dead: true\n")
    t.fails(4, "shop buy rope mara.yaml --trader late.yaml", "dead")


def test_in_a_script_the_trader_keeps_their_stock_and_stays_out_of_the_party(t):
    t.hero("Ann", coins=40), t.write("mill.yaml", t.read(t.hero("Miller", "2x Lantern")))
    buy = "shop buy lantern --trader mill.yaml\n"
    t.fails(4, f"run {t.write('greedy', buy * 3)} Ann -i", "line 3", "no Lantern")
    t.write("day", f"{buy}award --coins 1\n{buy}fight start --vs hound\n")
    t.ok("run day Ann -i")
    ann, miller = t.json("show Ann mill.yaml")
    assert (ann["coins"], miller["coins"], miller["inventory"]) == (1, 40, [])
    assert (ann["side"], miller.get("side")) == ("party", None)


@pytest.mark.parametrize(
    ("options", "paid"),
    [
        ("--markup 20", 300),
        ("--markup 1%", 252),
        ("--markup -10", 225),
        ("--price 7", 7),
        ("--price '1 coin'", 1),
        ("--price 0", 0),
        ("--markup 20 --barter --dice 34", 294),
        ("--price 100 --barter --dice 34", 98),
        ("--haggler Odile --dice 30", 225),
        ("--haggler Odile --dice 80", 250),
        ("--haggler Odile --spirit --dice 80", 235),
    ],
)
def test_markup_price_and_haggler(t, options, paid):
    t.hero("Ann", coins=300), t.hero("Odile", CHA=20, INT=20)
    ann, odile = t.json(f"shop buy 'hunting rifle' Ann Odile --who Ann {options}")
    assert (ann["coins"], odile["coins"]) == (300 - paid, 0)
    assert (ann["spirit"], odile["spirit"]) == (3, 2 if "--spirit" in options else 3)


def test_the_odds_of_a_hagglers_price_with_a_trader(t):
    t.hero("Ann", coins=20), t.hero("Odile", CHA=20, INT=20)
    t.write("mill.yaml", t.read(t.hero("Miller", "Lantern")))
    # A coin off takes 5%, and so a margin of 25 under 80.
    odds = t.odds("shop buy lantern Ann Odile --who Ann --haggler Odile --trader mill.yaml")
    assert odds == {
        20: Fraction(45, 100),
        19: Fraction(1, 4),
        18: Fraction(1, 4),
        17: Fraction(1, 20),
    }


def test_what_makes_no_deal(t):
    t.hero("Ann", coins=300), t.hero("Bo", stamina=0)
    t.fails(2, "shop buy rope Ann --price 3 --markup 5", "keep one")
    t.fails(2, "shop buy rope Ann --price -1", "--price")
    t.fails(2, "shop buy rope Ann --markup -101", "-100")
    t.fails(2, "shop buy rope Ann --haggler Zed", "Zed")
    t.fails(4, "shop buy rope Ann Bo --who Ann --haggler Bo", "Bo is collapsed")


def test_an_item_of_ones_own_goes_for_its_own_value_or_needs_a_price(t):
    fine = {"item": "Sword", "damage": "1d8+1", "value": 200}
    t.hero("Ann", LOCKET, coins=200), t.write("mill.yaml", t.read(t.hero("Miller", fine)))
    t.fails(4, "shop sell locket Ann", "--price")
    assert t.one("shop sell locket Ann --price 80")["coins"] == 280
    assert holdings(t, "shop buy sword Ann --trader mill.yaml")["Ann"] == (0, [LOCKET, fine])


def test_a_gun_changes_hands_empty_and_its_rounds_stay_behind(t):
    t.hero("Ann", coins=212)
    t.write("mill.yaml", t.read(t.hero("Miller", {"item": "Revolver", "loaded": 6, "ammo": 2})))
    assert holdings(t, "shop buy revolver Ann --trader mill.yaml") == {
        "Ann": (12, [{"item": "Revolver", "loaded": 0, "ammo": 0}]),
        "Miller": (200, [{"item": "Revolver ammo", "ammo": 8}]),
    }
    assert holdings(t, "shop buy 'revolver, revolver ammo' Ann --trader mill.yaml") == {
        "Ann": (0, [{"item": "Revolver", "loaded": 6, "ammo": 0}]),
        "Miller": (212, [{"item": "Revolver ammo", "ammo": 2}]),
    }


def test_a_shelf_holds_what_no_back_could(t):
    t.hero("Ann", "Flamethrower")
    t.write("mill.yaml", t.read(t.hero("Miller", "Backpack", coins=1500)))
    coins, stock = holdings(t, "shop sell flamethrower Ann --trader mill.yaml")["Miller"]
    assert (coins, len(stock)) == (0, 2)


def test_a_traders_list_has_their_stock_at_their_prices(t):
    stock = ("2x Lantern", LOCKET, {"item": "Revolver", "loaded": 6})
    t.hero("Ann", coins=23), t.write("mill.yaml", t.read(t.hero("Miller", *stock)))

    def rows(options):
        found = t.json(f"shop list --trader mill.yaml --markup 20 {options}")
        return [(one["name"], one["value"], one["stock"]) for one in found]

    assert rows("Ann") == [
        ("Lantern", 24, 2),
        ("Locket", None, 1),
        ("Revolver", 240, 1),
        ("Revolver ammo", 14, 6),
    ]
    assert [name for name, *_ in rows("Ann --affordable")] == ["Locket", "Revolver ammo"]
    assert len(api.price_list(PriceList(trader="mill.yaml")).records) == 4


def test_loot_splits_coins_and_gives_each_thing_to_whoever_has_most_room(t):
    t.hero("Ann", STR=11), t.hero("Bo", STR=10), t.hero("Cy", stamina=0), t.hero("Di", dead=True)
    t.hero("Foe", "Broadsword", "Rope", "Knife", coins=11, side="foes", dead=True)
    # Room: 55 and 50, then 47 and 50, then 47 and 46.
    assert holdings(t, "gear loot Ann Bo Cy Di Foe --from foes") == {
        "Ann": (4, ["Broadsword", "Knife"]),
        "Bo": (4, ["Rope"]),
        "Cy": (3, []),
        "Di": (0, []),
        "Foe": (0, []),
    }
    after = holdings(t, "gear loot Ann Bo Foe --to Bo")
    assert (after["Ann"], after["Bo"]) == ((6, []), (5, ["Broadsword", "Rope", "Knife"]))
    assert holdings(t, "gear loot Ann Bo Foe --who Bo")["Bo"][0] == 11


def test_those_who_fled_or_still_fight_keep_what_they_have(t):
    t.hero("Ann")
    t.ok("fight start Ann --vs '3 bandit' -o fight.yaml")
    t.fails(4, "gear loot fight.yaml -i", "still fighting")
    t.ok("fight leave fight.yaml --who 'bandit 1' -i")
    t.ok("fight leave fight.yaml --who 'bandit 2' --yield -i")
    assert [one["coins"] for one in t.json("gear loot fight.yaml -i")] == [30, 30, 0, 30]
    t.ok("fight end fight.yaml -i")
    assert [one["coins"] for one in t.json("gear loot fight.yaml -i")] == [60, 30, 0, 0]
    assert t.outcome("gear loot fight.yaml") == "unchanged"


def test_a_file_can_be_looted_and_what_nobody_can_take_stays(t):
    t.hero("Ann", "Backpack")
    t.write("cache.yaml", t.read(t.hero("Cache", "Flamethrower", "Rope", coins=3)))
    assert "Flamethrower stays with Cache" in t.ok("gear loot Ann --from cache.yaml -i").out
    assert holdings(t, "show Ann cache.yaml") == {
        "Ann": (3, ["Backpack", "Rope"]),
        "Cache": (0, [{"item": "Flamethrower", "loaded": 0, "ammo": 0}]),
    }


def test_loot_needs_someone_to_pick_it_up(t):
    t.hero("Ann", stamina=0), t.hero("Foe", "Rope", side="foes", dead=True)
    t.fails(4, "gear loot Ann Foe", "Ann is collapsed")
    t.fails(4, "gear loot Foe", "party's file")
    t.fails(2, "gear loot Ann Foe --to Foe", "--to")


def test_a_plan_forgets_a_weapon_of_ones_own_that_is_gone(t):
    t.hero("Ann"), t.hero("Foe", MUSKET, fight_plan={"weapon": "Musket"}, side="foes", dead=True)
    t.ok("gear loot Ann Foe -i")
    assert t.ok("validate Ann Foe")


WARES = {
    "knife": lambda n: {"item": "Knife", "count": n},
    "sword": lambda n: {"item": "Sword", "damage": f"1d8+{n}", "value": 90},
    "javelin": lambda n: {"item": "Javelin", "count": n},
    "revolver": lambda n: {"item": "Revolver", "loaded": n, "ammo": 2 * n},
    "revolver ammo": lambda n: {"item": "Revolver ammo", "ammo": 5 * n},
    "flamethrower": lambda n: {"item": "Flamethrower", "loaded": n},
    "flamethrower ammo": lambda n: {"item": "Flamethrower ammo", "ammo": 5},
    "backpack": lambda n: "Backpack",
    "sling": lambda n: "Sling",
    "rocket launcher": lambda n: {"item": "Rocket Launcher", "count": n},
    "locket": lambda n: LOCKET | {"from": f"aunt {n}"},
    "musket": lambda n: MUSKET | {"loaded": 1, "ammo": n},
    "musket ammo": lambda n: "Rope",
}


def all_there_is(cast):
    """Coins, rounds and items, with an item's own figures and notes as part of what it is."""
    found = Counter(coins=sum(one.coins for one in cast))
    for entry in (entry for one in cast for entry in one.inventory):
        item = entry.item
        if isinstance(item, Ammo):
            found[item.name] += entry.ammo
            continue
        found[item.name, json.dumps(item.own | entry.extra, sort_keys=True)] += entry.quantity
        if isinstance(item, Weapon) and item.ammo:
            found[item.ammo.name] += entry.loaded + entry.ammo
    return +found


def random_deal(rng, names):
    one, other, third = rng.sample(names, 3)
    what = ", ".join(
        f"{rng.choice('1112')} {w}" for w in rng.sample([*WARES], rng.choice([1, 1, 2]))
    )
    price = rng.choice([None, None, rng.randrange(50)])
    markup = rng.randrange(-30, 60) if price is None else 0
    haggler = rng.choice([None, third])
    return rng.choice(
        3 * [(Buy(what, trader=other, price=price, markup=markup, haggler=haggler), {"who": one})]
        + 3 * [(Sell(what, trader=other, price=price), {"who": one})]
        + [(Give(f"{what}, {rng.randrange(9)} coins"), {"who": one, "target": other})]
        + [(Loot(one, to=rng.choice([None, other])), {})]
    )


def test_no_coin_or_item_is_made_or_lost_by_a_trade_or_a_split(t):
    rng, names, done = random.Random(1), ["A", "B", "C", "D"], Counter()
    for _ in range(25):
        for name in names:
            things = [WARES[one](rng.randint(1, 4)) for one in rng.choices([*WARES], k=7)]
            t.hero(name, *things, coins=rng.randrange(4000), STR=rng.randint(5, 20))
        cast = api.load(*names)
        there_was = all_there_is(cast)
        for _ in range(25):
            action, roles = random_deal(rng, names)
            try:
                cast = api.play(cast, action, seed=rng.random(), **roles).cast
                done[type(action)] += 1
            except (api.Refusal, api.UsageError):
                pass
            assert all_there_is(cast) == there_was, action
            assert min(one.coins for one in cast) >= 0
        api.save(cast)
        assert all_there_is(api.load(*names)) == there_was
    assert min(done[kind] for kind in (Buy, Sell, Give, Loot)) >= 10, done
