"""The automatic fighter's choices. `python -m tests.bench sweep` tries them over random casts."""

import re

import pytest

from asid_cli import api
from asid_cli.odds.auto import Auto
from tests.simulation import casts

BOW = {"item": "Bow", "loaded": 1, "ammo": 19}


def run(scores, inventory, foes, distance=0, **plan):
    attributes = dict(zip(casts.ATTRIBUTES, map(int, scores.split()), strict=True))
    sheet = {"name": "A", "attributes": attributes, "inventory": inventory, "fight_plan": plan}
    return api.simulate(
        casts.cast_of(sheet), foes, runs=20_000, fight=Auto(distance), seed=1, jobs=1
    )


def test_an_archer_shoots():
    shooting = run("11 11 11 11 11 11 11 11", [BOW], "bandit")
    punching = run("11 11 11 11 11 11 11 11", [BOW], "bandit", weapon="unarmed")
    assert shooting.characters[0].fights_with[0] == "Bow"
    assert punching.characters[0].fights_with == ["Unarmed"]
    assert shooting.win > punching.win + 0.08


def test_one_more_weapon_does_not_hurt():
    scores = "16 11 12 14 14 11 8 4"
    assert (
        run(scores, ["Staff", "Axe"], "2 bandit").win
        > run(scores, ["Staff"], "2 bandit").win - 0.015
    )


def test_a_double_barrel_is_fired_one_at_a_time_at_a_pack():
    scores, gun = "12 11 12 16 15 11 8 5", [{"item": "Double Barrel", "loaded": 2, "ammo": 10}]
    default, one, both = (run(scores, gun, "3 hound", shots=n).win for n in (None, 1, 2))
    assert default > one - 0.015 > both


def test_a_grenade_catches_up_to_two_more():
    launcher = [{"item": "Grenade Launcher", "loaded": 1, "ammo": 0}]
    sheet = {"name": "A", "attributes": dict.fromkeys(casts.ATTRIBUTES, 20), "inventory": launcher}
    sheet |= {"training": {"Heavy Weapons": 200}}
    house = {"draw_after_rounds": 1, "weapons.Grenade Launcher.damage": "100"}
    figures = api.simulate(casts.cast_of(sheet, house=house), "5 villager", runs=500, seed=1)
    assert sum(one.died for one in figures.characters[1:]) == pytest.approx(3)


def test_a_spearman_with_a_bow_shoots_while_the_enemy_is_far():
    figures = run("14 12 12 12 12 12 8 8", ["Spear", BOW], "bandit", distance=200)
    assert figures.characters[0].attacks_with["Bow"] >= 1


def test_a_sure_winner_still_takes_the_quickest_way():
    pools = ("fitness", "endurance", "focus", "willpower", "charisma", "personality")
    plain = {"game": "stress", "attributes": dict.fromkeys(pools, 0)}
    gunman = plain | {"name": "A", "skills": {"Guns": 4, "Hand-to-Hand": 1}}
    worn_down = plain | {"name": "B", "stress": {"physical": 1}}
    figures = api.simulate(casts.cast_of(gunman), casts.cast_of(worn_down), runs=100, seed=1)
    assert figures.characters[0].fights_with == ["Guns"]


def test_two_shells_are_fired_before_the_revolver_takes_over():
    guns = [{"item": "Revolver", "loaded": 6, "ammo": 12}, {"item": "Double Barrel", "loaded": 2}]
    figures = run("11 7 13 13 17 9 8 14", guns, "3 hunter", distance=90)
    assert figures.characters[0].attacks_with["Shotgun (dbl. barrel)"] > 1.5


def test_reach_is_in_hand_from_the_start_and_the_sheet_is_left_as_it_was(t):
    t.hero("a", "Sword", "Spear", AGI=2, PER=2, STR=18, CON=99, fight_plan={"weapon": "Sword"})
    out = t.ok("fight auto a --vs brute --seed 1 -i --house templates.Brute.fear_factor=0").out
    defenses = re.findall(r"Brute attacks a .*Defense (-\d+)", out)
    assert defenses[:2] == ["-9", "-4"]
    assert "wielding" not in t.read("a")
