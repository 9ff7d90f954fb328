from fractions import Fraction

import pytest


def test_guns_come_empty_and_ammunition_loads_them(t):
    t.hero("a", coins=500)
    assert t.one("shop buy revolver a")["inventory"] == [
        {"item": "Revolver", "loaded": 0, "ammo": 0}
    ]
    after = t.one("shop buy '2 REVOLVER AMMO, revolver, 2 knives, bow, bow ammo, 3 javelins' a")
    assert after["coins"] == 500 - 24 - 200 - 50 - 60 - 10 - 15
    assert after["inventory"] == [
        {"item": "Revolver", "loaded": 6, "ammo": 6},
        {"item": "Knife", "count": 2},
        {"item": "Bow", "loaded": 1, "ammo": 9},
        {"item": "Javelin", "loaded": 1, "ammo": 2},
    ]


def test_a_name_may_start_with_a_number(t):
    t.hero("a", coins=500)
    assert [
        t.one(f"shop buy '{n}' a")["coins"] for n in (".22 rifle", "22 rifle", "2 .22 rifle")
    ] == [380, 380, 260]


def test_the_whole_basket_or_nothing(t):
    assert t.one(f"shop buy 'sword, knife' {t.hero('a', coins=105)}")["coins"] == 0
    t.fails(4, f"shop buy 'sword, knife' {t.hero('a', coins=104)} -i", "105", "104")
    t.fails(2, "shop buy 'knife, swrod' a -i", "Sword")
    t.fails(2, "shop buy '0 knife' a", "out of range")
    t.fails(2, "shop buy 'sling ammo' a", "free")


@pytest.mark.parametrize(
    ("roll", "paid"), [(44, 250), (40, 250), (39, 248), (35, 248), (34, 245), (1, 230)]
)
def test_bartering_takes_one_percent_for_each_five_of_margin(t, roll, paid):
    t.hero("a", coins=250)
    assert t.one(f"shop buy hunting-rifle a --barter --dice {roll}")["coins"] == 250 - paid


def test_barter_odds(t):
    odds = t.odds(f"shop buy crossbow {t.hero('a', coins=100)} --barter")
    assert odds == {100: Fraction(61, 100), 92: Fraction(4, 100)} | dict.fromkeys(
        range(93, 100), Fraction(5, 100)
    )


def test_selling_pays_half_rounded_down_and_the_rounds_stay(t):
    t.hero("a", "Knife", {"item": "Revolver", "loaded": 4, "ammo": 3})
    assert t.one("shop sell knife a")["coins"] == 12
    assert t.one("shop sell 'revolver ammo' a")["inventory"][1] == {
        "item": "Revolver",
        "loaded": 1,
        "ammo": 0,
    }
    assert t.one("shop sell revolver a -i")["inventory"][1] == {"item": "Revolver ammo", "ammo": 7}
    assert t.one("gear add revolver a")["inventory"][1:] == [
        {"item": "Revolver", "loaded": 6, "ammo": 1}
    ]
    t.fails(4, "shop sell '2 knife' a", "has 1 Knife")


def test_weight_is_exact_and_going_over_is_allowed_and_reported(t):
    t.hero("a", STR=6)
    assert "over" not in t.ok("gear add '25 rations' a -i").out
    assert t.derived("a")["load"] == 30
    assert "over the Carrying Limit" in t.ok("gear add satchel a -i").out
    assert t.derived("a")["conditions"] == ["overloaded"]


def test_a_backpack_weapon_allows_no_spares_and_no_pack(t):
    t.hero("a")
    assert t.one("gear add 'flamethrower, flamethrower ammo' a -i")["inventory"][0]["loaded"] == 5
    t.fails(4, "gear add 'flamethrower ammo' a", "no spares")
    t.fails(4, "gear add backpack a", "both")
    t.fails(4, f"gear add flamethrower {t.hero('b', 'Backpack')}", "both")


def test_filters(t):
    def names(options):
        return [item["name"] for item in t.json(f"shop list {options}")]

    t.hero("a", STR=7, coins=40)
    assert names("a --kind melee --affordable") == ["Knife", "Club", "Axe", "Spear", "Staff"]
    assert names("a --kind melee --usable") == ["Knife", "Club", "Spear", "Staff"]
    assert names("--kind reach") == ["Spear", "Staff"]
    assert names("--kind archaic --max-price 19") == ["Javelin"]
    t.fails(2, "shop list --affordable", "need a character")


def test_a_gift_keeps_its_rounds_and_its_notes(t):
    heirloom = {"item": "Revolver", "loaded": 2, "ammo": 1, "from": "mother"}
    t.hero("a", heirloom, "Knife", coins=9, wielding="Revolver"), t.hero("b")
    giver, taker = t.json("gear give 'revolver, 4 coins' a b")
    assert (giver["inventory"], giver["coins"], "wielding" in giver) == (["Knife"], 5, False)
    assert (taker["inventory"], taker["coins"]) == ([heirloom], 4)
    t.fails(4, "gear give sword a b -i", "no Sword")


def test_the_dead_can_be_looted(t):
    t.hero("a", "Knife", wounds=3), t.hero("b", "Knife")
    assert t.json("gear give knife a b")[1]["inventory"] == [{"item": "Knife", "count": 2}]


def test_the_first_weapon_is_in_hand_until_another_is_wielded(t):
    t.hero("a", "Rope", "Club", "Sword")
    assert t.derived("a")["in_hand"] == "Club"
    t.ok("gear wield sword a -i")
    assert t.derived("a")["in_hand"] == "Sword"
    t.ok("gear drop sword a -i")
    assert t.derived("a")["in_hand"] == "Club"
