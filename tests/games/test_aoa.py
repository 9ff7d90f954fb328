from fractions import Fraction

import pytest

NAMES = "strength dexterity appearance personality perception intelligence wisdom health endurance"
SWORD = {"damage": 11, "kind": "blade"}


def hero(t, name, **fields):
    """Every attribute is 50, defence 10, speed 10 and stamina 50."""
    attributes = {key: fields.pop(key, 50) for key in NAMES.split()}
    return t.put(name, game="aoa", attributes=attributes, **fields)


def lost(t, line):
    return 50 - t.json(line)[1]["hit_points"]


def test_climbing_under_burning_pitch(t):
    hero(t, "a", skills={"Climbing": 70})
    assert [t.outcome(f"roll climbing a --mod -50 --dice {n}") for n in (0, 19, 20)] == [
        "success",
        "success",
        "failure",
    ]
    assert t.odds("roll climbing a")["success"] == Fraction(70, 101)


def test_one_roll_meets_both_defence_and_attack(t):
    hero(t, "a", weapon=SWORD, perception=30, skills={"swords": 5}), hero(t, "b")
    assert [lost(t, f"attack a b --dice {n}") for n in (9, 10, 49, 50)] == [0, 11, 11, 0]
    assert t.odds("attack a b --skill swords")["hurt"] == Fraction(45, 101)
    assert t.odds("attack a b --kind arrow")["hurt"] == Fraction(20, 101)


def test_damage_is_weapon_and_bonuses_less_ac(t):
    hero(t, "a", weapon=SWORD, damage_bonuses={"melee": 3, "ranged": 1, "skill": 2})
    assert lost(t, f"attack a {hero(t, 'b', ac=4)} --dice 20") == 12
    assert lost(t, "attack a b --ranged --damage 1d6 --dice 20,6") == 5
    assert lost(t, f"attack a {hero(t, 'b', ac=40)} --dice 20") == 0


def test_an_item_hits_unnoticed_or_needs_defence_plus_15(t):
    hero(t, "a", damage_bonuses={"item": 4}), hero(t, "b", skills={"Observation": 30})
    assert [
        lost(t, f"attack a b --item shield --dice {faces}") for faces in ("30", "29,25", "29,24")
    ] == [4, 4, 0]


def test_stances_last_until_the_next_action(t):
    hero(t, "a", weapon=SWORD, defence=20, max_mana=5), hero(t, "b")
    for line, defence in [
        ("aoa cast a --mana 5", 10),
        ("aoa defend a", 35),
        ("attack a b --brutal", 0),
        ("attack a b", 20),
    ]:
        t.ok(f"{line} -i")
        assert t.derived("a")["defence"] == defence
    t.fails(4, "aoa cast a --mana 1", "0 mana")


def test_a_brutal_attack(t):
    hero(t, "a", weapon=SWORD), hero(t, "b")
    assert [lost(t, f"attack a b --brutal --dice {n}") for n in (64, 65)] == [21, 0]


@pytest.mark.parametrize(
    ("speed", "stamina", "chance"),
    [(11, 51, 1), (9, 49, 0), (11, 49, Fraction(1, 2)), (10, 51, Fraction(1, 2))],
)
def test_running_away(t, speed, stamina, chance):
    hero(t, "a", speed=speed, max_stamina=stamina), hero(t, "b", weapon=SWORD)
    assert t.odds("aoa run a b").get("escaped", 0) == chance
    if chance < 1:
        assert t.one(f"aoa run a b --dice '{50 if chance else ''}'")["hit_points"] == 50 - 16


@pytest.mark.parametrize(
    ("aim", "kind", "damage", "marks"),
    [
        ("head", "blade", 50, {}),
        ("head", "arrow", 50, {}),
        ("head", "blunt", 18, {"head_blows": 1}),
        ("left-leg", "blade", 4, {"useless_limbs": ["left leg"]}),
        ("right-arm", "blunt", 9, {"bruises": {"right arm": 1}, "weapon_dropped": True}),
        ("left-arm", "blunt", 9, {"bruises": {"left arm": 1}}),
        ("right-arm", "arrow", 4, {}),
    ],
)
def test_aimed_blows(t, aim, kind, damage, marks):
    hero(t, "a", weapon=SWORD), hero(t, "b", ac=2, weapon=SWORD)
    line = f"attack a b --aim {aim} --kind {kind} --dice"
    assert lost(t, f"{line} 30") == 0
    target = t.json(f"{line} 29")[1]
    keys = ("head_blows", "useless_limbs", "bruises", "weapon_dropped")
    assert (50 - target["hit_points"], {key: target[key] for key in keys if key in target}) == (
        damage,
        marks,
    )


@pytest.mark.parametrize(
    ("fields", "options", "target"),
    [
        ({"head_blows": 1}, "", 54),
        ({"head_blows": 2}, "--mod -10", 38.6),
        ({"bruises": {"left arm": 1}}, "--limb left-arm", 54),
        ({"burns": {"left arm": 90}}, "--limb left-arm", 6),
        ({"burns": {"left arm": 90}}, "--limb right-arm", 60),
        ({"stamina": 0}, "--strenuous", 30),
        ({"stamina": 0, "exhausted_minutes": 19}, "", 57),
        ({"stamina": 0, "exhausted_minutes": 20}, "", 54),
    ],
)
def test_impairments_are_proportional(t, fields, options, target):
    hero(t, "a", skills={"lore": 60}, **fields)
    assert t.one(f"roll lore a {options} --dice 0")["result"]["target"] == target


def test_a_useless_arm_or_a_dropped_weapon_cannot_attack_until_cured(t):
    hero(t, "a", weapon=SWORD, useless_limbs=["right arm"], weapon_dropped=True), hero(t, "b")
    for ailment in ("weapon", "limbs"):
        t.fails(4, "attack a b", f"aoa cure {ailment}")
        t.ok(f"aoa cure {ailment} a -i")
    assert lost(t, "attack a b --dice 20") == 11


@pytest.mark.parametrize(
    ("effort", "left"),
    [
        ("run --seconds 30", 35),
        ("fight --minutes 4 --skill swords", "149/3"),
        ("climbing --minutes 10", 49.75),
    ],
)
def test_the_three_stamina_formulas(t, effort, left):
    hero(t, "a", skills={"swords": 10, "climbing": 40})
    t.ok(f"aoa exert {effort} a -i")
    assert t.one("show a")["stamina"] == left


def test_a_runner_stops_at_zero_unless_pushed(t):
    assert "exhausted_minutes" not in t.one(f"aoa exert run {hero(t, 'a')} --seconds 700")
    pushed = t.one("aoa exert run a --seconds 700 --push --health-lost 3 -i")
    assert (pushed["stamina"], pushed["exhausted_minutes"], pushed["hit_points"]) == (0, 10, 47)
    assert "exhausted_minutes" not in t.one("heal a --stamina 1")


def test_poison_works_at_its_intervals_until_cured_or_fatal(t):
    t.ok(f"aoa poison 4 {hero(t, 'a')} --every 10 -i")
    assert [t.one(f"aoa wait a --minutes {n} -i")["hit_points"] for n in (9, 1, 25, 5)] == [
        50,
        46,
        38,
        34,
    ]
    assert t.outcome("aoa wait a --minutes 90") == "dead"
    t.ok("aoa cure poison a -i")
    assert t.one("aoa wait a --minutes 90")["hit_points"] == 34


def test_burns_run_from_1_to_90_and_a_salve_ends_them(t):
    t.fails(4, f"aoa burn arm 91 {hero(t, 'a', weapon=SWORD)}", "90%")
    t.ok("aoa burn right-arm 50 a -i")
    assert t.odds(f"attack a {hero(t, 'b')}")["hurt"] == Fraction(15, 101)
    assert "burns" not in t.one("aoa cure burns a")


def test_charisma_factors(t):
    edges = (5, 6, 10, 11, 15, 16, 25, 26, 35, 36, 45, 46, 90, 91, 100)
    factors = [t.derived(hero(t, "a", charisma=n))["charisma_factor"] for n in edges]
    assert factors == [-4, -3, -3, -2, -2, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]


@pytest.mark.parametrize(
    ("charisma", "points", "moved"),
    [(12, -25, -50), (95, -25, -5), (12, 25, 12), (95, 25, 125), (40, -25, -8)],
)
def test_karma_sums(t, charisma, points, moved):
    assert t.one(f"aoa karma {hero(t, 'a', charisma=charisma)} --good {points}")["karma"] == {
        "good": moved,
        "law": 0,
    }


def test_the_blacksmith_is_worth_34_and_his_death_pushes_toward_good_and_chaos(t):
    t.examples()
    assert t.derived("blacksmith.yaml")["worth"] == 34
    killer = t.one(f"attack {hero(t, 'a', charisma=30)} blacksmith.yaml --damage 35 --dice 20")
    assert (killer["karma"], killer["fame"]) == ({"good": 68, "law": -17}, 34)


def test_eight_coins_of_ten_each(t):
    coins = {coin["name"]: coin["value"] for coin in t.json("shop list --game aoa")}
    assert sorted(coins.values()) == [10**n for n in range(8)]
    assert (coins["copper mark"], coins["silver crown"]) == (1000, 10**6)


def test_paying_makes_change_from_one_countrys_purse(t):
    hero(t, "a", purses={"Kargan": {"gold penny": 2, "copper penny": 1}})
    after = t.one("shop buy rope a --price '3 silver pennies, 4 copper pennies' -i")
    assert after["purses"] == {"Kargan": {"gold penny": 1, "silver penny": 6, "copper penny": 7}}
    t.fails(4, "shop buy rope a --price 1 --country Archapeligan", "holds 0")
    t.ok("shop sell rope a --price '1 silver penny' -i")
    t.ok("aoa exchange '1 gold penny' a --to Archapeligan -i")
    assert t.derived("a")["pennies"] == {"Kargan": 77, "Archapeligan": 150}


def test_opinions_awards_and_alchemy(t):
    assert t.one(f"aoa opinion archapeligan -20 {hero(t, 'a')}")["opinions"] == {
        "Archapeligan": -20
    }
    after = t.one("award a --money '2 gold marks' --fame 3 --train lore=5,health=5")
    assert (after["purses"], after["fame"], after["hit_points"]) == (
        {"Kargan": {"gold mark": 2}},
        3,
        55,
    )
    for line in (
        "award a --train alchemy=1",
        "roll alchemy a",
        "chargen --game aoa --train alchemy=9",
    ):
        t.fails(4, line, "closed to player characters")
    assert (
        t.outcome(f"roll alchemy {hero(t, 'b', npc=True, skills={'alchemy': 9})} --dice 8")
        == "success"
    )


def test_useless_and_burned_limbs_tell_on_running_and_on_items(t):
    hero(
        t,
        "a",
        useless_limbs=["left leg", "left arm", "right arm"],
        weapon=SWORD,
        speed=20,
        max_stamina=60,
    )
    hero(t, "b", burns={"right arm": 50})
    for line in ("aoa run a b", "aoa exert run a --seconds 1", "attack a b --item shield"):
        t.fails(4, line, "useless")
    assert t.one("aoa run b a")["hit_points"] == 50 - 5
    noticed, missing = Fraction(50, 101), Fraction(101 - 76 // 2, 101)
    assert t.odds("attack b a --item shield")["miss"] == noticed * missing
