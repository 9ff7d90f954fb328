import pytest

from tests.conftest import ATTRIBUTES

# Nine rolls of 2d10: 12, 3, 20, 7, 15, 9, 11, 18, 6.
NINE = "--dice 6,6,1,2,10,10,3,4,7,8,4,5,5,6,9,9,3,3"


def scores(character):
    return [character["attributes"][name] for name in ATTRIBUTES]


def test_derived_stats_and_all_nineteen_skills(t):
    t.hero(
        "a", STR=10, AGI=12, CON=13, DEX=16, PER=15, WIL=9, INT=6, CHA=8, training={"Stealth": 5}
    )
    derived = t.derived("a")
    assert derived.pop("skills") == {
        "Unarmed Combat": 54,
        "Melee Combat": 44,
        "Archaic Weapons": 52,
        "Small Arms": 62,
        "Heavy Weapons": 31,
        "Alien Weapons": 18,
        "First Aid": 18,
        "Maintenance": 22,
        "Tech Lore": 42,
        "Stealth": 59,
        "Cooking": 37,
        "Navigation": 21,
        "Tactics": 14,
        "Tracking": 42,
        "Animal Handling": 17,
        "Diplomacy": 29,
        "Bartering": 28,
        "Beast Lore": 21,
        "Lockpicking": 31,
    }
    assert derived == {
        "status": "ok",
        "max_stamina": 23,
        "max_wounds": 4,
        "wound_threshold": 6.5,
        "healing_rate": 4,
        "carrying_limit": 50,
        "dead_lift": 150,
        "defense": 27,
        "sequence": 13.5,
        "movement": 36,
        "melee_damage": 3,
        "load": 0,
        "in_hand": "Unarmed",
        "conditions": [],
    }


def test_nine_rolls_drop_the_lowest(t):
    made = t.one(f"chargen {NINE}")
    assert scores(made) == [12, 20, 7, 15, 9, 11, 18, 6]
    assert (made["stamina"], made["wounds"], made["spirit"], made["coins"]) == (19, 0, 3, 500)


def test_rolls_go_where_the_user_says(t):
    assert scores(t.one(f"chargen {NINE} --assign dex,per")) == [12, 7, 15, 20, 18, 9, 11, 6]
    assert scores(t.one(f"chargen {NINE} --method roll --set STR=6"))[:2] == [6, 12]
    t.fails(4, f"chargen {NINE} --method roll --set STR=3", "no roll of 3")


def test_in_order_rolls_eight(t):
    made = t.one(f"chargen --method in-order {NINE.removesuffix(',3,3')}")
    assert scores(made) == [12, 3, 20, 7, 15, 9, 11, 18]


def test_point_buy_has_ninety_points_and_scores_of_2_to_20(t):
    rest = "CON=10,DEX=10,PER=10,WIL=10,INT=10"
    assert sum(scores(t.one(f"chargen --set STR=20,AGI=2,{rest},CHA=18"))) == 90
    assert "3 points unspent" in t.ok(f"chargen --set STR=20,AGI=2,{rest},CHA=15").err
    t.fails(4, f"chargen --set STR=20,AGI=2,{rest},CHA=19", "91 of 90")
    t.fails(4, "chargen --set STR=21", "2 to 20")
    t.fails(4, "chargen --set STR=1", "2 to 20")
    assert scores(t.one("chargen --set strength=20")) == [20] + [10] * 7


def test_a_file_may_hold_scores_that_creation_may_not(t):
    assert t.derived(t.hero("a", STR=30, INT=1))["max_stamina"] == 41


def test_a_personal_fear_training_and_coins(t):
    made = t.one("chargen --fear rats --fear-factor 15 --train 'first aid=10' --coins 7")
    assert made["personal_fear"] == {"of": "rats", "factor": 15}
    assert (made["training"], made["coins"]) == ({"First Aid": 10}, 7)


@pytest.mark.parametrize("options", ["", "--name Rat", "--template hound"])
def test_names_are_distinct(t, options):
    assert len({one["name"] for one in t.json(f"chargen --count 120 {options}")}) == 120


def test_templates_are_marked_as_house_content_and_only_humans_have_spirit(t):
    assert "house" in t.ok("chargen --template hound").err
    spirit = {
        name: t.one(f"chargen --template {name}")["spirit"] for name in ("bandit", "aralia-scout")
    }
    assert spirit == {"bandit": 3, "aralia-scout": 0}
    t.fails(4, "chargen --template villager --set STR=21", "2 to 20")
    t.fails(2, "chargen --template hond", "Hound")


def test_awards(t):
    after = t.one(f"award {t.hero('a', coins=5)} --coins 10 --spirit 1 --train stealth=7 -i")
    assert (after["coins"], after["spirit"], t.derived("a")["skills"]["Stealth"]) == (15, 4, 51)
    t.fails(4, "award a --coins -16 -i", "only 15")
    t.fails(4, f"award {t.hero('b', species='beast')} --spirit 1", "not human")
    t.fails(4, "award a --train stealth=1000 -i", "out of range")
    t.fails(2, "award a", "--coins")
