"""The automatic fighter's choices. `python -m tests.bench sweep` tries them over random casts."""

import re

import pytest

from asid_cli import api
from asid_cli.fight import actions
from asid_cli.games import asid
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


def taken_by(name, sheets, foes, fight=None, seed=1, house=None):
    """One fighter's actions in one narrated fight."""
    cast = casts.cast_of(*sheets, house=house)
    played = api.play(cast, fight or Auto(), vs=casts.cast_of(*foes, house=house), seed=seed)
    return [one for one in played.taken if one.who == name and one.action.verb != "fight next"]


def fighter(name, *inventory, **keys):
    scores = {key: keys.pop(key, 14) for key in casts.ATTRIBUTES}
    return {"name": name, "attributes": scores, "inventory": list(inventory), **keys}


def dummy(name, **keys):
    """Takes any number of blows, and strikes none."""
    keys = {"CON": 900, "AGI": 2, "PER": 2, "training": {"Unarmed Combat": -900}} | keys
    return fighter(name, **keys)


def verbs(taken):
    return [one.action.verb for one in taken]


def test_a_gun_is_emptied_and_reloaded_and_then_the_knife_comes_out():
    gunman = fighter("A", {"item": "Revolver", "loaded": 1, "ammo": 1}, "Knife", STR=3, DEX=16)
    gunman |= {"harness": False, "fight_plan": {"weapon": "Revolver"}}
    taken = taken_by("A", [gunman], [dummy("B")], house={"draw_after_rounds": 5})
    assert verbs(taken) == ["attack", "gear reload", "gear reload", "attack", "attack"]
    assert [taken[n].action.weapon for n in (0, 3)] == ["Revolver", "Revolver"]
    assert taken[4].action.weapon != "Revolver"


def test_nobody_reloads_a_gun_that_they_lack_the_arms_for():
    gunman = fighter("A", {"item": "Hunting Rifle", "ammo": 5}, lost_arms=1, STR=8, DEX=18)
    taken = taken_by("A", [gunman], [dummy("B")], house={"draw_after_rounds": 2})
    assert verbs(taken) == ["attack", "attack"]


def test_a_burst_is_cut_to_what_is_loaded_and_a_mounted_gun_is_set_up_first():
    gunner = fighter("A", {"item": "LMG", "loaded": 7}, fight_plan={"weapon": "LMG", "shots": 5})
    gunner |= {"training": {"Heavy Weapons": 50}}
    taken = taken_by("A", [gunner], [dummy("B")], house={"draw_after_rounds": 3})
    assert verbs(taken) == ["gear setup", "attack", "attack"]
    assert [one.action.shots for one in taken[1:]] == [5, 2]


@pytest.mark.parametrize(("stamina", "bursts"), [(900, [3, 3, 1, 3]), (120, [3, 3, 3])])
def test_a_masatum_rests_after_two_bursts_unless_the_end_is_near(stamina, bursts):
    """Nine hits deal about 95. With no rest the gun is likely lost after five bursts."""
    gunner = fighter("A", {"item": "Masatum", "loaded": 50}, training={"Alien Weapons": 80})
    target = dummy("B", CON=stamina // 2, STR=stamina // 2)
    taken = taken_by("A", [gunner], [target], house={"draw_after_rounds": len(bursts)})
    assert [one.action.shots for one in taken] == bursts


def test_reach_is_not_trusted_against_a_foe_who_may_win_tactics():
    """Behind a Staff she can't be hit, but for the +20 of Tactics. The rifle ends it sooner."""
    rifle = {"item": "Assault Rifle", "loaded": 30}
    figures = run("12 17 8 8 17 11 15 15", ["Staff", rifle], "villager", 30)
    assert figures.characters[0].fights_with[0] == "Assault Rifle"


def test_a_long_shot_that_kills_is_taken_over_punches_that_never_could():
    """With Tactics the rifle hits 2 times in 100, and the Bandit takes 13 punches."""
    rifle = {"item": "Zal-ankar", "loaded": 15}
    assert run("8 12 12 14 14 13 17 12", [rifle], "bandit").win > 0.012


def test_someone_who_has_thrown_each_loaded_weapon_goes_on_to_ready_one():
    javelins, sling = {"item": "Javelin", "loaded": 1, "ammo": 6}, {"item": "Sling", "loaded": 1}
    alone = run("16 8 14 7 16 12 11 17", [javelins], "bandit", 90)
    assert run("16 8 14 7 16 12 11 17", [javelins, sling], "bandit", 90).win > alone.win - 0.012


def test_a_swordsman_does_not_stop_to_set_up_a_gun_against_an_archer():
    gun = {"item": "LMG", "loaded": 1}
    swordsman = fighter("A", "Broadsword", gun, training={"Melee Combat": 60, "Heavy Weapons": 30})
    archer = fighter("B", BOW, DEX=2, STR=8)
    taken = taken_by("A", [swordsman], [archer], fight=Auto(200), house={"draw_after_rounds": 1})
    assert verbs(taken) == ["fight move"]


@pytest.mark.parametrize(("spares", "moves"), [(1, True), (30, False)])
def test_a_thrower_with_few_javelins_walks_toward_an_archer_while_throwing(spares, moves):
    thrower = fighter("A", {"item": "Javelin", "loaded": 1, "ammo": spares}, STR=9, DEX=18, AGI=9)
    archer = fighter("B", BOW, DEX=4, STR=12, CON=18, AGI=8)
    taken = taken_by("A", [thrower], [archer], fight=Auto(200), house={"draw_after_rounds": 1})
    assert verbs(taken) == ["fight move"] * moves + ["attack"]


def test_fire_is_put_out_on_oneself_and_on_a_helpless_ally_before_any_attack():
    house = {"draw_after_rounds": 2, "fire_damage": "0"}
    burning = fighter("A", "Sword", AGI=30, burning=True)
    assert verbs(taken_by("A", [burning], [dummy("B")], house=house)) == [
        "fight extinguish",
        "attack",
    ]
    party = [fighter("A", "Sword", AGI=30), fighter("C", burning=True, unconscious=True)]
    first, second = taken_by("A", party, [dummy("B")], house=house)
    assert (first.action.verb, first.target, second.target) == ("fight extinguish", "C", "B")


@pytest.mark.parametrize(("way", "target"), [("weakest", "B"), ("strongest", "D")])
def test_ganging_up_goes_by_stamina(way, target):
    foes = [dummy(name, stamina=n) for name, n in zip("BCD", (500, 600, 700), strict=True)]
    fight, house = Auto(party_targets=way), {"draw_after_rounds": 1}
    assert taken_by("A", [fighter("A", "Sword")], foes, fight, house=house)[0].target == target


def test_one_who_cannot_hurt_a_foe_tries_the_next():
    foes = [dummy("B", bonuses={"defense": 500}), dummy("C")]
    for seed in range(4):
        taken = taken_by("A", [fighter("A", "Sword")], foes, None, seed, {"draw_after_rounds": 2})
        assert {one.target for one in taken} == {"C"}


def test_a_plan_flees_at_so_many_wounds():
    house = {"draw_after_rounds": 1}
    for wounds, verb in ((0, "attack"), (1, "fight flee")):
        coward = fighter("A", "Sword", wounds=wounds, fight_plan={"flees_at_wounds": 1})
        assert verbs(taken_by("A", [coward], [dummy("B")], house=house)) == [verb]


def test_the_firer_steps_just_out_of_the_blast():
    firer = fighter("A", {"item": "Grenade Launcher", "loaded": 1}, DEX=20, PER=20)
    firer |= {"fight_plan": {"weapon": "Grenade Launcher"}}
    house, foes = {"draw_after_rounds": 1}, [dummy("B"), dummy("C")]
    step, shot = taken_by("A", [firer], foes, Auto(distance=4), house=house)
    assert (step.action.feet, step.action.away, len(shot.action.blast)) == (7, True, 1)


def test_against_the_very_tough_the_heavier_blow_is_chosen():
    house = {"draw_after_rounds": 1}
    (blow,) = taken_by("A", [fighter("A", "Knife", "Broadsword")], [dummy("B")], house=house)
    assert blow.action.weapon == "Broadsword"


def test_blows_that_do_nothing_make_a_draw_at_once():
    sides = [casts.cast_of(fighter(name, STR=2, AGI=20, PER=2)) for name in "AB"]
    figures = api.simulate(*sides, runs=10, seed=1)
    assert (figures.wins["draw"], figures.mean_rounds) == (10, 1)


def test_damage_whose_odds_are_too_large_is_named(t):
    t.hero("a", "Sword")
    t.fails(
        2,
        "fight auto a --vs villager --seed 1 --house weapons.Sword.damage=1000d1000",
        "plainer dice",
    )


def test_a_swordsman_with_javelins_lets_a_clubman_come_and_closes_on_an_archer():
    hero, house = (
        fighter("A", "Sword", {"item": "Javelin", "loaded": 1, "ammo": 3}, AGI=18),
        {"draw_after_rounds": 1},
    )
    for weapon, first in (("Club", "attack"), (BOW, "fight move")):
        taken = taken_by("A", [hero], [fighter("B", weapon)], Auto(distance=200), house=house)
        assert verbs(taken)[:2] == ["gear wield", first]


def test_a_gun_with_spare_rounds_or_a_load_is_not_called_empty():
    for gun in ({"item": "Revolver", "ammo": 6}, {"item": "LMG", "loaded": 6}):
        assert run("14 14 14 14 14 14 14 14", [gun], "villager").characters[0].remarks == []


def test_nobody_spends_a_turn_on_a_burning_ally_who_has_yielded():
    party = casts.cast_of(fighter("A", "Sword", AGI=30), fighter("C"), dummy("B", side="foes"))
    cast = api.play(party, actions.Start(), seed=1).cast
    cast = api.play(cast, actions.Leave(yields=True), who="C").cast
    cast["C"].burning = cast["C"].unconscious = True
    assert "fight extinguish" not in verbs(api.play(cast, Auto(), seed=1).taken)


def test_each_wound_is_a_handicap_of_ten_points():
    unhurt, hurt = casts.cast_of(fighter("A"), fighter("B", wounds=2))
    assert asid.Terms().combat().policy().handicap(hurt, unhurt) == pytest.approx(0.2)


def test_an_automatic_turn_is_refused_to_one_who_has_had_theirs(t):
    t.hero("a", "Sword", AGI=20)
    t.ok("fight start a --vs villager -o f"), t.ok("fight next f -i"), t.ok("fight next f -i")
    t.fails(4, "fight turn f --who a", "has no turn to take")
