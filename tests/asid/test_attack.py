from fractions import Fraction
from itertools import product

import pytest

from tests.conftest import events

# Name | damage, STR, rate of fire, recoil, magazine, value, ammunition, weight, reload | specials
WEAPONS = """
Knife | 1d4 0 1 0 0 25 0 0 0 | 1-Handed
Club | 1d6 6 1 0 0 10 0 2 0 | 1-Handed
Axe | 2d4 8 1 0 0 40 0 3 0 |
Sword | 1d8 8 1 0 0 80 0 4 0 | 1-Handed
Broadsword | 2d6 12 1 0 0 120 0 8 0 | Cleave
Spear | 1d8 6 1 0 0 30 0 6 0 | Reach
Staff | 1d6 6 1 0 0 10 0 6 0 | Reach
Sling | 1d4 6 1 0 1 20 0 0 1 | STR Bonus,Free Ammo
Bow | 1d8 8 1 0 1 60 10 2 1 |
Crossbow | 2d4 6 1 0 1 100 10 3 2 |
Javelin | 2d4 8 1 0 1 5 0 1 1 | STR Bonus,Thrown
Throwing Knife | 1d4 8 1 0 1 20 0 0 1 | STR Bonus,Thrown,1-Handed
Revolver | 2d6 4 1 0 6 200 12 2 2 | 1-Handed
Auto Pistol | 2d6 4 2 -10 12 400 24 2 1 | 1-Handed
SMG | 2d6 8 10 -10 30 800 60 3 1 |
Shotgun (dbl. barrel) | 2d10 8 2 -10 2 325 10 4 2 | Both Barrels
Shotgun (pump) | 2d10 10 1 0 8 400 40 5 3 |
Shotgun (auto) | 2d10 12 2 -10 8 500 40 5 3 |
.22 Rifle | 1d8 6 1 0 1 120 2 3 2 |
Hunting Rifle | 2d8 8 1 0 5 250 15 4 3 |
Auto Rifle | 2d8 10 2 -15 10 500 30 5 1 |
Assault Rifle | 3d6 12 10 -15 30 850 90 5 1 |
LMG | 3d8 14 20 -20 100 2000 400 10 1 | Mounted
Rocket Launcher | 6d10 10 1 0 1 1200 0 10 1 | Single Use,Explosive
Grenade Launcher | 6d10 8 1 0 1 900 200 3 2 | Explosive
Multi-shot Grenade Launcher | 6d10 12 1 0 6 3000 1200 10 4 | Explosive
Anti-materiel Rifle | 6d6 14 1 0 10 4000 500 20 1 | Mounted
Flamethrower | 3d6 14 1 0 5 3000 500 60 1 | Backpack,Flame
Minigun | 4d6 16 20 -20 500 10000 2000 60 1 | Mounted
Zal-illar Plasma Pistol | 4d6 6 1 0 8 4000 500 2 1 | Plasma,1-Handed
Zal-ankar Plasma Rifle | 5d6 10 1 0 15 6000 700 5 1 | Plasma
Mitum-gisema Heavy Plasma | 8d6 14 1 0 6 10000 1000 15 1 | Plasma
Mir Coilgun | 2d6 8 6 0 30 3000 300 3 1 |
Masatum Laser Rifle | 3d6 10 3 0 50 5000 500 20 1 | Laser,Overheats
Gesamaru Gatling Laser | 3d6 16 10 0 200 10000 2000 40 1 | Backpack,Laser
"""
FIGURES = [
    "damage",
    "strength",
    "rate_of_fire",
    "recoil",
    "magazine",
    "value",
    "ammo_value",
    "weight",
    "reload",
]


def gun(name, loaded, **more):
    return {"item": name, "loaded": loaded, **more}


@pytest.fixture
def wall(t):
    """Defense 22, and too tough for any one blow here to wound."""
    return t.hero("wall", CON=200)


def targets(t, line):
    return [one["target"] for one in events(t.one(f"attack {line}"), "attack")]


def dealt(t, line):
    return t.one(f"attack {line}")["result"]["damage"]


def test_the_weapon_tables(t):
    listed = [item for item in t.json("shop list") if item["kind"] == "weapon"]
    rows = [
        f"{item['name']} | {' '.join(str(item.get(key, 0)) for key in FIGURES)} | "
        + ",".join(item["special"])
        for item in listed
    ]
    assert [row.strip() for row in rows] == WEAPONS.strip().splitlines()
    groups = {"Melee Combat": 7, "Archaic Weapons": 5, "Small Arms": 10, "Heavy Weapons": 7}
    skills = [skill for skill, n in (groups | {"Alien Weapons": 6}).items() for _ in range(n)]
    assert [item["skill"] for item in listed] == skills


def test_the_report_shows_its_working(t):
    t.examples()
    assert t.ok("attack mara.yaml hound.yaml --dice 39,3,4,40").err.splitlines()[0] == (
        "Mara fires Auto Pistol at Hound: Small Arms 62, Defense -22 = under 40. Rolled 39: hit."
    )


def test_average_swordsmen_hit_21_times_in_100(t):
    t.hero("a", "Sword"), t.hero("b")
    assert t.odds("attack a b")["miss"] == Fraction(79, 100)
    assert [t.outcome(f"attack a b --dice {faces}") for faces in ("21,2", "22")] == ["hurt", "miss"]
    assert t.run("attack a b --dice 22 -e").code == 1


@pytest.mark.parametrize(("training", "damage"), [(25, 3), (26, 4), (35, 4), (36, 5)])
def test_unarmed_gains_a_point_for_each_full_ten_above_70(t, wall, training, damage):
    assert dealt(t, f"{t.hero('a', training={'Unarmed Combat': training})} wall --dice 1") == damage


@pytest.mark.parametrize(
    ("weapon", "strength", "target", "damage"),
    [
        ("Sword", 8, 38 - 22, 1 + 2),
        ("Sword", 7, 36 - 22 - 15, None),
        (gun("Bow", 1), 7, 36 - 22 - 15, None),
        (gun("Bow", 1), 18, 58 - 22, 1),
        ("Throwing Knife", 8, 38 - 22, 1),
        ("Throwing Knife", 9, 40 - 22, 1 + 3),
        (gun(".22 Rifle", 1), 18, 44 - 22, 1),
        (gun(".22 Rifle", 1), 5, 44 - 22 - 15, 1),
    ],
)
def test_strength_requirements_and_bonuses(t, wall, weapon, strength, target, damage):
    line = f"{t.hero('a', weapon, STR=strength)} wall --dice {'1,1' if damage else '1'}"
    assert (targets(t, line), dealt(t, line)) == ([target], damage or 0)


def test_defense_counts_reach_in_hand_and_the_best_armor_but_not_wounds(t):
    t.hero("b", "Knife", "Spear", "Leather Jacket", "Scrap Armor", wounds=1, unconscious=True)
    assert targets(t, f"{t.hero('a', wounds=1)} b --dice 100") == [54 - 10 - 22 - 6]
    t.ok("set wielding=Spear b -i")
    assert targets(t, "a b --dice 100") == [54 - 10 - 22 - 6 - 5]


def test_a_burst_is_a_roll_and_a_blow_for_each_bullet(t):
    t.hero("a", gun("SMG", 30)), t.hero("b")
    attacker, target = t.json("attack a b --shots 3 --dice 11,2,3,12,11,2,3")
    assert [one["target"] for one in events(attacker, "attack")] == [12, 12, 12]
    assert (target["stamina"], target["wounds"], attacker["inventory"][0]["loaded"]) == (12, 0, 27)


def test_all_bullets_are_spent_but_none_is_rolled_against_the_dead(t):
    t.hero("a", gun("SMG", 30)), t.hero("b", wounds=2)
    attacker = t.one("attack a b --shots 10 --dice 1,3,3")
    assert (attacker["result"]["outcome"], attacker["inventory"][0]["loaded"]) == ("dead", 20)


def test_spirit_helps_one_bullet(t, wall):
    assert targets(t, f"{t.hero('a', gun('SMG', 30))} wall --shots 2 --spirit --dice 99,99") == [
        42,
        12,
    ]


def test_bursts_need_the_rate_the_rounds_and_the_strength(t, wall):
    t.fails(4, f"attack {t.hero('a', gun('SMG', 30))} wall --shots 11", "Rate of Fire of 10")
    t.fails(4, f"attack {t.hero('a', gun('Revolver', 6))} wall --shots 2", "of 1; drop --shots")
    t.fails(4, f"attack {t.hero('a', gun('SMG', 2))} wall --shots 3", "only 2")
    t.fails(4, f"attack {t.hero('a', gun('SMG', 30), STR=7)} wall --shots 2", "STR 8")


def test_both_barrels_are_one_roll_and_one_blow(t, wall):
    t.hero("a", gun("double barrel", 2))
    attacker, target = t.json("attack a wall --shots 2 --dice 11,1,2,3,4")
    assert [one["damage"] for one in events(target, "blow")] == [10]
    assert (events(attacker, "attack")[0]["target"], attacker["inventory"][0]["loaded"]) == (12, 0)


def test_burst_odds_equal_a_count_by_hand(t):
    """Two pistol shots, under 12 each, at someone with one Wound left and 5 Stamina."""
    t.hero("a", gun("Auto Pistol", 2)), t.hero("b", wounds=2, stamina=5)
    hit = Fraction(11, 100)
    shots = [(0, 1 - hit), *((a + b, hit / 36) for a, b in product(range(1, 7), repeat=2))]
    expected, damage = dict.fromkeys(["miss", "hurt", "collapsed", "dead"], 0), 0
    for (first, p), (second, q) in product(shots, shots):
        total = first + (second if first < 6 else 0)
        word = "collapsed" if total >= 5 else "hurt" if total else "miss"
        expected["dead" if max(first, second) >= 6 else word] += p * q
        damage += total * p * q
    assert t.odds("attack a b --shots 2") == expected
    means = t.one("attack a b --shots 2 --odds")["expected"]
    assert means == pytest.approx({"damage": float(damage), "wounds": float(expected["dead"])})


def test_minigun_odds(t):
    t.hero("a", gun("Minigun", 500, set_up=True), STR=16, training={"Heavy Weapons": 40})
    odds = t.odds(f"attack a {t.hero('b')} --shots 20")
    assert (odds["miss"], sum(odds.values())) == (Fraction(81, 100) ** 20, 1)


def test_reloading_takes_its_actions_and_keeps_progress(t, wall):
    t.hero("a", gun("Hunting Rifle", 0, ammo=7))
    for _ in range(2):
        assert t.outcome("gear reload a -i") == "reloading"
        t.fails(4, "attack a wall", "empty", "gear reload")
    assert t.one("gear reload a -i")["inventory"] == [gun("Hunting Rifle", 5, ammo=2)]
    t.fails(4, f"gear reload {t.hero('b', 'Revolver')}", "Revolver ammo")


@pytest.mark.parametrize(
    ("training", "harness", "free"), [(16, True, True), (15, True, False), (16, False, False)]
)
def test_skill_60_and_a_harness_make_reload_1_free(t, wall, training, harness, free):
    t.hero(
        "a",
        gun("Bow", 0, ammo=2),
        training={"Archaic Weapons": training},
        harness=harness,
        wounds=1,
    )
    assert t.run("attack a wall --dice 99").code == (0 if free else 4)


def test_a_sling_never_runs_out(t, wall):
    t.hero("a", "Sling")
    for _ in range(3):
        t.ok("attack a wall --dice 99 -i")
        assert t.outcome("gear reload a -i") == "reloaded"


def test_cleave_follows_only_a_death(t):
    (
        t.hero("a", "Broadsword", STR=18),
        t.hero("b", wounds=2),
        t.hero("c", CON=40),
        t.hero("d", CON=40, stamina=1),
    )
    assert targets(t, "a b c --who a --target b --cleave c --dice 1,1,1,15,1,1") == [36, 16]
    assert targets(t, "a d c --who a --target d --cleave c --dice 1,1,1") == [36]
    t.fails(4, "attack a b c --who a --target b --cleave c --weapon unarmed", "Cleave")


def test_only_a_one_handed_weapon_leaves_a_hand_free(t, wall):
    t.hero("a", "Axe", "Sword", "Lantern")
    t.fails(4, "gear wield lantern a", "both hands")
    t.ok("gear wield sword a -i")
    assert t.one("gear wield lantern a -i")["off_hand"] == "Lantern"
    assert "off_hand" in t.one("attack a wall --dice 99")
    assert "off_hand" not in t.one("attack a wall --weapon axe --dice 99")


def test_a_mounted_weapon_fires_only_when_set_up(t, wall):
    t.fails(4, f"attack {t.hero('a', gun('LMG', 9))} wall", "gear setup")
    t.ok("gear setup a -i")
    assert t.outcome("attack a wall --dice 99") == "miss"


def test_a_rocket_tube_fires_once(t, wall):
    t.hero("a", gun("Rocket Launcher", 1, ammo=1))
    t.fails(4, "gear reload a", "can't be reloaded")
    assert t.one("attack a wall --dice 99 -i")["inventory"] == [gun("Rocket Launcher", 1, ammo=0)]
    assert t.one("attack a wall --dice 99 -i")["inventory"] == []


def test_a_blast_catches_those_named(t, wall):
    t.hero("a", gun("Grenade Launcher", 1)), t.hero("b", CON=200)
    cast = t.json(
        f"attack a wall b --who a --target wall --blast b --mod 50 --dice 1{',1' * 6}{',2' * 6}"
    )
    assert [one["stamina"] for one in cast[1:]] == [205, 199]


def test_flame_plasma_and_laser_leave_their_marks(t):
    (
        t.hero("a", gun("Flamethrower", 5), gun("plasma pistol", 8), gun("masatum", 9), STR=14),
        t.hero("b"),
    )
    line = "attack a b --mod 50 --weapon"
    assert t.json(f"{line} flamethrower --dice 1,1,1,1")[1]["burning"]
    assert t.json(f"{line} zal-illar --dice 1,1,1,1,1,99")[1]["plasma_burned"]
    assert t.json(f"{line} masatum --dice 1,2,2,2,1")[1]["laser_wounds"] == 1


def test_the_masatum_risks_ten_more_for_each_burst_round(t, wall):
    t.hero("a", gun("Masatum", 50))
    burst = "attack a wall --shots 2 --dice 99,99"
    t.ok(f"{burst} -i")
    assert t.one(f"{burst},10")["inventory"] == []
    t.ok(f"{burst},11 -i")
    t.ok("fight round a -i")
    assert t.one(f"{burst},20")["inventory"] == []
    assert t.one(f"{burst},21")["inventory"][0]["heat"] == 3
    assert "heat" not in t.one("attack a wall --dice 99")["inventory"][0]
    t.ok("fight round a -i")
    assert t.one(burst)["inventory"][0]["heat"] == 1


def test_a_called_shot_pays_only_against_a_known_weak_point(t, wall):
    t.hero("a"), t.hero("b", weak_points=["wall"])
    assert targets(t, "a wall --called --dice 99") == [54 - 22 - 20]
    lines = ("a wall --called", "b wall", "b wall --called", "a wall --weak-point")
    assert [dealt(t, f"{line} --dice 1") for line in lines] == [3, 3, 8, 8]


def test_who_may_attack_whom(t):
    t.hero("a"), t.hero("b"), t.hero("c", wounds=3), t.hero("d", stamina=0)
    t.fails(4, "attack c a", "dead")
    t.fails(4, "attack d a", "collapsed")
    t.fails(4, "attack a c", "already dead")
    t.fails(4, "attack a b --weapon sword", "no Sword")
    t.fails(2, "attack a b --weapon swrod", "Sword")
    t.fails(2, "attack a", "two characters")
    t.fails(2, "attack a b d", "--who", "--target")
    t.fails(2, "attack a b --dice 1,1", "left over")
    t.fails(2, "attack a b --dice 101", "d100", "a's attack")
    assert t.one("attack a b --who b --dice 1")["stamina"] == 19


def test_two_guns_of_a_kind_share_their_spares(t):
    t.hero("a", gun("Revolver", 6, ammo=8), gun("Revolver", 1))
    after = t.one("gear reload a --fully")["inventory"]
    assert after == [gun("Revolver", 6, ammo=3), gun("Revolver", 6, ammo=0)]
