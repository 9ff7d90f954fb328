"""Rules of A Song in the Dark that are each simple alone."""

import pytest

from tests.asid.test_attack import gun
from tests.conftest import events
from tests.fights.table import BEAST, act, begin, column, sheet, turn


def duel(t, *inventory, **fields):
    t.hero("a", *inventory, **fields), t.hero("b")
    begin(t, "a --vs b")


def test_the_weapon_last_used_is_in_hand_until_the_fight_ends(t):
    duel(t, "Spear", gun("Revolver", 6))
    act(t, "set fear_response=fight --who a")
    assert sheet(t, "a")["derived"]["defense"] == 22 + 5 - 10
    assert "Fight response -10" in act(t, "attack --weapon revolver", "99")
    assert sheet(t, "a")["derived"]["defense"] == 22 + 10
    act(t, "fight end")
    assert sheet(t, "a")["derived"]["in_hand"] == "Spear"


DEEDS = [
    "roll lockpicking",
    "gear wield knife",
    "gear reload",
    "heal --first-aid --medic a",
    "shop buy knife",
    "shop sell knife",
    "feat leap",
    "fight study --target b",
]


@pytest.mark.parametrize("state", ["fight", "freeze", "flight", "unconscious"])
def test_the_afraid_and_the_unconscious_do_nothing_else(t, state):
    t.hero("a", gun("Revolver", 0, ammo=6), "Knife", coins=99, first_aid_due=True)
    t.hero("b", species="beast")
    begin(t, "a --vs b", "99,99,99")
    assert [t.run(f"{deed} f --who a").code for deed in DEEDS] == [0] * len(DEEDS)
    act(t, f"set {'status' if state == 'unconscious' else 'fear_response'}={state} --who a")
    before = sheet(t, "a")
    for deed in DEEDS:
        ran = t.run(f"{deed} f --who a --dice '' -i")
        assert ran.code == 4 or "a is unconscious" in ran.out, deed
    assert sheet(t, "a") == before
    for doing in ("damage 1", "award --coins 1", "set STR=12", "gear add rope", "roll con"):
        t.ok(f"{doing} f --who a")


def test_the_unconscious_have_no_fear_modifiers(t):
    assert t.derived(t.hero("a", fear_response="flight", unconscious=True))["defense"] == 22


def test_ammunition_gained_in_a_fight_is_spare(t):
    duel(t, "Hunting Rifle")
    act(t, "gear add 'hunting rifle ammo' --who a")
    assert sheet(t, "a")["inventory"] == [gun("Hunting Rifle", 0, ammo=5)]


def test_each_fear_response_runs_on_its_own_clock(t):
    t.ok(f"fear 20 {t.hero('a')} --dice 29 -i"), t.ok("fear 5 a --dice 99 -i")
    seen = []
    for dice in ("", "99", "1", "", "1"):
        seen.append(t.one(f"fight round a --dice '{dice}' -i").get("fear_response"))
    assert seen == ["flight", "flight", "fight", "fight", None]


@pytest.mark.parametrize(("own", "foes", "target"), [(20, 5, 30), (5, 20, 30), (15, 0, 35)])
def test_a_foe_that_is_a_personal_fear_is_one_check_at_the_higher_factor(t, own, foes, target):
    t.hero("a", personal_fear={"of": "rats", "factor": own}), t.hero("Rat", fear_factor=foes)
    checks = events(t.one("fight start a --vs Rat --personal-fears --dice 1,99,99"), "check")
    assert [one["target"] for one in checks if one["purpose"] == "Fear"] == [target]


def test_of_one_kind_the_most_frightening_that_lives_is_the_horror(t):
    t.hero("Rat 1", fear_factor=5), t.hero("Rat 2", fear_factor=15), t.hero("Rat 3", fear_factor=10)
    t.hero("Rat 4", fear_factor=40, dead=True)
    rats = " ".join(f"--vs 'Rat {number}'" for number in range(1, 5))
    after = t.one(f"fight start {t.hero('a')} {rats} --dice 1,99,99")
    assert events(after, "check")[0]["target"] == 50 - 15


def test_an_ordinary_wound_on_a_laser_wound_heals_in_its_own_days(t):
    t.hero("a", wounds=1, laser_wounds=1, wound_clock=5)
    t.ok("damage 6 a --dice 1 -i"), t.ok("heal a --first-aid --dice 1 -i")
    rests = [(2, ""), (1, "1"), (1, "1")]
    left = [t.one(f"heal a --days {days} --dice '{dice}' -i")["wounds"] for days, dice in rests]
    assert left == [2, 1, 0]


def test_only_the_frozen_of_a_party_hide(t):
    t.hero("a"), t.hero("b", fear_response="freeze")
    assert [one.get("in_cover") for one in t.json("fear hide a b --dice 1")] == [None, True]


def test_a_masatum_that_burns_out_leaves_its_spare_rounds(t):
    t.hero("a", gun("Masatum", 9, ammo=50, heat=1)), t.hero("b")
    [spares] = t.one("attack a b --shots 2 --dice 99,99,10")["inventory"]
    assert (spares["item"], spares["ammo"]) == ("Masatum Laser Rifle ammo", 50)


def test_a_foe_may_spend_spirit(t):
    t.hero("a"), t.hero("b")
    a, b = t.json("fight start a --vs b --foe-spirit-on tactics --dice 51,51")
    assert ("tactics_bonus" in a, a["spirit"], b["tactics_bonus"], b["spirit"]) == (
        False,
        3,
        True,
        2,
    )
    t.hero("a", STR=18)
    hit = t.json("attack a b --target-spirit --dice 1,69")[1]
    assert (hit["wounds"], hit["spirit"], "unconscious" in hit) == (1, 2, False)


def test_spirit_on_a_later_bullet_and_on_a_feat(t):
    t.hero("a", gun("Auto Pistol", 12)), t.hero("b")
    first, second = events(t.one("attack a b --shots 2 --spirit-shots 2 --dice 99,99"), "attack")
    assert second["target"] - first["target"] == 30
    t.fails(2, "attack a b --spirit-shots 2", "--spirit-shots")
    assert t.one("feat 'lift the gate' a")["spirit"] == 2
    t.fails(4, f"feat leap {t.hero('c', spirit=0)}", "0 Spirit")


@pytest.fixture
def a_kill(t):
    t.hero("a", "Broadsword", STR=15), t.hero("b", wounds=2), t.hero("c")
    begin(t, "a --vs b --vs c")
    t.fails(4, "fight cleave f", "has not just killed")
    assert "fight cleave" in act(t, "attack", "1,6,6")


def test_a_cleave_may_be_chosen_after_the_kill_once_and_takes_no_turn(t, a_kill):
    assert "Cleave -20, Spirit +30 = under 40" in act(t, "fight cleave --spirit", "99")
    assert turn(t) == "c"
    t.fails(4, "fight cleave f --who a --target c", "has not just killed")


def test_the_chance_to_cleave_passes_with_the_round(t, a_kill):
    assert column(t, "actions")["a"] == ["cleave", "attack"]
    act(t, "fight round")
    assert column(t, "actions")["a"] == ["attack"]


def test_beast_lore_in_mid_fight_takes_the_turn_and_helps_ones_own_side(t):
    t.hero("a"), t.hero("b"), t.hero("c"), t.hero("Wolf", **BEAST)
    begin(t, "a b --vs c --vs Wolf", "1,1,99,99,99")
    t.fails(4, "fight study f --target c", "no beast")
    act(t, "fight study --target Wolf", "21")
    assert [sheet(t, name).get("weak_points") for name in "abc"] == [["Wolf"], ["Wolf"], None]
    assert turn(t) == "b"


@pytest.mark.parametrize(("roll", "key"), [(20, "lost_arms"), (21, "lost_legs")])
def test_plasma_takes_an_arm_or_a_leg(t, roll, key):
    assert t.one(f"damage 1 {t.hero('a')} --plasma --dice {roll}")[key] == 1


@pytest.mark.parametrize(("lost", "codes"), [(0, [0, 0, 0]), (1, [4, 0, 0]), (2, [4, 4, 0])])
def test_lost_arms_limit_the_weapons(t, lost, codes):
    t.hero("a", "Spear", "Knife", lost_arms=lost), t.hero("b")
    weapons = ("spear", "knife", "unarmed")
    assert [t.run(f"attack a b --weapon {weapon}").code for weapon in weapons] == codes


def test_old_wounds_need_first_aid_again_only_under_the_switch(t):
    t.hero("a", wounds=1)
    assert not events(t.one("fight end a --dice ''"), "check")
    assert events(t.one("fight end a --house first_aid_for_old_wounds=true --dice 1"), "stable")


def test_an_automatic_blast_catches_two_more_and_the_firer_steps_clear(t):
    t.hero("a", gun("Grenade Launcher", 1), AGI=20, training={"Heavy Weapons": 200})
    report = t.ok("fight auto a --vs '5 bandit' --seed s").err
    shot = report.partition("Round 2")[0]
    assert shot.index("a moves 11 ft away") < shot.index("a fires")
    assert shot.count("in the blast") == 2


def test_a_cleave_that_was_declared_is_not_offered_again(t):
    t.hero("a", "Broadsword", STR=15), t.hero("b", wounds=2), t.hero("c")
    begin(t, "a --vs b --vs c")
    act(t, "attack --cleave c", "1,6,6,99")
    assert column(t, "actions")["a"] == ["attack"]


@pytest.mark.parametrize(
    ("line", "dice"), [("attack --who a --target c", "99"), ("fear 10 --who a", "45")]
)
def test_another_attack_or_a_fright_loses_the_cleave(t, a_kill, line, dice):
    act(t, line, dice)
    assert "cleave" not in column(t, "actions")["a"]


def test_a_weak_point_known_some_other_way_is_still_a_called_shot(t):
    t.hero("a"), t.hero("b")
    report = t.ok("attack a b --weak-point --dice 1,1").err
    assert "called shot -20" in report
    assert "weak point +5" in report


def test_spirit_for_a_target_or_the_first_bullet(t):
    t.hero("a"), t.hero("b", spirit=0), t.hero("Wolf", species="beast")
    t.fails(4, "attack a b --target-spirit", "0 Spirit")
    assert "Spirit +30" in t.ok("attack a b --spirit-shots 1 --dice 99").err
    t.ok("attack Wolf a --dice 99")


def test_spirit_that_has_run_out_stops_no_check_of_a_patient(t):
    t.hero("a", spirit=0, wounds=1, first_aid_due=True)
    assert t.outcome("heal a --first-aid --patient-spirit --dice 99,1") == "collapsed"
    t.hero("a", spirit=1, wounds=2)
    assert t.one("heal a --days 6 --patient-spirit --dice 59,40")["wounds"] == 1


@pytest.mark.parametrize(
    ("arms", "legs", "roll", "after"), [(2, 0, 1, (2, 1)), (0, 2, 40, (1, 2)), (2, 2, 1, (2, 2))]
)
def test_plasma_takes_a_limb_that_is_still_there(t, arms, legs, roll, after):
    hit = t.one(f"damage 1 {t.hero('a', lost_arms=arms, lost_legs=legs)} --plasma --dice {roll}")
    assert (hit["lost_arms"], hit["lost_legs"]) == after


def test_only_the_blow_that_empties_stamina_is_a_collapse(t):
    t.hero("a", stamina=2)
    told = [events(t.one("damage 1 a -i"), "collapsed") for _ in range(3)]
    assert list(map(len, told)) == [0, 1, 0]


def test_the_stable_wake_at_one_stamina_and_not_before(t):
    for stamina, wakes in ((0, 0), (1, 1)):
        t.hero("a", unconscious=True, first_aid_due=True, stamina=stamina), t.hero("b")
        assert len(events(t.one("heal a b --first-aid --dice 1"), "wakes")) == wakes
    assert not events(t.one("heal b"), "wakes")


def test_the_afraid_give_no_first_aid_in_a_fight_and_do_outside_one(t):
    t.hero("doc", training={"First Aid": 40}, fear_response="freeze", fear_rounds=5)
    t.hero("b", first_aid_due=True), t.hero("c")
    assert "doc, treating b" in t.ok("heal doc b --first-aid --dice 1").err
    begin(t, "doc b --vs c")
    assert "b, treating b" in act(t, "heal --first-aid", "1")


def test_nobody_treats_the_dead(t):
    assert not events(t.one(f"fight end {t.hero('a', dead=True, first_aid_due=True)}"), "no medic")


def test_a_fire_that_nobody_can_put_out_burns_until_it_kills(t):
    t.hero("a", burning=True, unconscious=True, stamina=6)
    after = t.one("fight end a --dice 1,1,1,1,1,1")
    assert after["died_of"] == "a fire that nobody could put out"


def test_the_frozen_put_out_no_fire(t):
    t.hero("a", burning=True), t.hero("b", fear_response="freeze")
    t.fails(4, "fight extinguish a b --by b", "frozen", "--by")


def test_the_end_checks_only_for_what_was_shot_and_takes_down_a_mounted_weapon(t):
    t.hero("a", "Knife", gun("Bow", 0, to_recover=2))
    assert t.one("fight end a --dice 1")["inventory"][1]["ammo"] == 2
    t.hero("a", gun("LMG", 9, set_up=True))
    assert "set_up" not in t.one("fight end a --dice ''")["inventory"][0]


def test_maintenance_helps_no_other_skill_and_only_some_skills_are_opposed(t):
    t.hero("a", training={"Maintenance": 60})
    assert t.one("roll stealth a --dice 1")["result"]["target"] == 44
    t.fails(2, "roll cooking a --against 5", "--mod")


def test_cumulative_recoil_grows_with_each_bullet(t):
    t.hero("a", gun("Assault Rifle", 30), STR=20), t.hero("b")
    after = t.one("attack a b --shots 3 --house cumulative_recoil=true --dice 99,99,99")
    first, second, third = (one["target"] for one in events(after, "attack"))
    recoil = dict(events(after, "attack")[0]["modifiers"])["recoil"]
    assert (second - first, third - first) == (recoil, 2 * recoil) != (0, 0)
