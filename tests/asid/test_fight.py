import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.asid.test_attack import WEAPONS, gun
from tests.conftest import ATTRIBUTES, events

BEAST = {"species": "beast", "fear_factor": 10}


def order(report):
    return re.findall(r"(?m)^\d +[\d.]+  (\w+)", report)


def test_the_start_is_fear_then_tactics_then_beast_lore(t):
    t.hero("a", INT=20), t.hero("b", INT=15)
    t.write("pack", "".join(f"---\n{t.read(t.hero(f'Wolf {n}', **BEAST))}" for n in (1, 2)))
    # a flees, so b leads: Tactics 26, and Beast Lore 26. Two wolves are one horror.
    a, b, wolf, _ = t.json("fight start a b --vs pack --dice 99,1,25,22,25")
    assert [one["side"] for one in (a, b, wolf)] == ["party", "party", "foes"]
    assert [one["target"] for one in events(b, "check")] == [40, 26, 26]
    assert (a["fear_response"], a["tactics_bonus"], a["weak_points"]) == ("flight", True, ["Wolf"])
    assert "tactics_bonus" not in wolf


def test_tactics_helps_attacks_and_nothing_else(t):
    t.hero("a", tactics_bonus=True), t.hero("b")
    assert events(t.one("attack a b --dice 99"), "attack")[0]["target"] == 54 - 22 + 20
    assert t.one("roll con a --dice 99")["result"]["target"] == 50


def test_a_personal_fear_is_checked_when_a_foe_matches_or_on_request(t):
    (
        t.hero("a", personal_fear={"of": "big rats", "factor": 20}),
        t.hero("Rat", fear_factor=5),
        t.hero("b"),
    )
    assert events(t.one("fight start a --vs Rat --dice 1,99,99"), "check")[0]["target"] == 30
    assert not events(t.one("fight start a --vs b --dice 99,99"), "fear")
    assert events(t.one("fight start a --vs b --personal-fears --dice 1,99,99"), "fear")


def test_order_is_sequence_then_agility_then_as_given(t):
    t.hero("a"), t.hero("b", AGI=12, PER=10), t.hero("c", PER=12), t.hero("d")
    assert order(t.ok("fight start a b c --vs d").err) == ["c", "b", "a", "d"]


def test_a_round_says_what_each_may_do(t):
    (
        t.hero("a", gun("Revolver", 0, ammo=1)),
        t.hero("b", "Minigun"),
        t.hero("c", fear_response="freeze", fear_rounds=2),
    )
    rows = [line.split() for line in t.ok("fight round a b c").err.splitlines()[3:6]]
    assert [" ".join(row[5:]) for row in rows] == [
        "Revolver 0+1 33 attack, reload",
        "Minigun 0+0 0 overloaded attack, set up",
        "Unarmed 0 frozen (1 more) hide",
    ]


def test_fire_burns_each_round_until_put_out(t):
    t.hero("a", burning=True), t.hero("b")
    after = t.one("fight round a --dice 2,2,2,1 -i")
    assert (after["stamina"], after["wounds"]) == (16, 1)
    t.fails(4, "heal a --first-aid", "extinguish")
    assert t.one("fight extinguish a --dice 40")["burning"]
    assert "burning" not in t.one("fight extinguish a --dice 39")
    assert "burning" not in t.one("fight extinguish a b --by b --dice 49")


@pytest.mark.parametrize(("roll", "arrows", "javelins"), [(43, 3, 2), (44, 1, 1)])
def test_one_check_recovers_ammunition_or_loses_half(t, roll, arrows, javelins):
    t.hero("a", gun("Bow", 0, to_recover=3), gun("Javelin", 0, to_recover=2))
    inventory = t.one(f"fight end a --dice {roll}")["inventory"]
    assert inventory == [gun("Bow", 0, ammo=arrows), gun("Javelin", 0, ammo=javelins)]


def test_the_end_treats_within_each_side_and_says_who_died(t):
    t.hero("a", side="party", burning=True, fear_response="fight", tactics_bonus=True)
    t.hero("b", side="foes", stamina=0, first_aid_due=True)
    ran = t.ok("fight end a b --dice 50,1,1,1,49 -i")
    assert "Dead: b, killed by an untreated collapse" in ran.out
    left = t.one("show a")
    assert (
        left["stamina"],
        left.keys() & {"side", "burning", "fear_response", "tactics_bonus"},
    ) == (19, set())


def test_a_fight_by_hand_ends_as_fight_auto_does(t):
    t.hero("b", "Sword")
    steps = [
        ("fight start a --vs b", "5,90"),
        *[("fight round a b", ""), ("attack a b", "41,2,2"), ("attack b a", "20,3,10")],
        *[("fight round a b", ""), ("gear reload a", ""), ("attack b a", "21")],
        *[("fight round a b", ""), ("gear reload a", ""), ("attack b a", "80")],
        *[("fight round a b", ""), ("attack a b", "31,4,4,70"), ("fight end a b", "2,90")],
    ]
    faces = ",".join(faces for _, faces in steps if faces)
    t.hero("a", gun("Revolver", 1, ammo=6), AGI=12, training={"Unarmed Combat": -40})
    auto = t.ok(f"fight auto a --vs b --dice {faces}")
    for line, own in steps:
        t.ok(f"{line} --dice '{own}' -i")
    assert t.json("show a b") == t.json("show", stdin=auto.out)
    assert "The party wins after 4 rounds" in auto.err
    assert t.derived("b")["status"] == "dead"


def test_fighters_set_up_switch_weapons_and_put_out_fires(t):
    skilled = {"Heavy Weapons": 60, "Tactics": -22}
    t.hero("a", "Sword", gun("LMG", 2), STR=16, CON=99, burning=True, training=skilled)
    t.hero("b", CON=200, training={"Unarmed Combat": -54})
    deeds = [
        one.get("weapon", "fire")
        for one in t.one("fight auto a --vs b --seed s")["result"]["events"]
        if one["event"] in ("fire fought", "set up", "attack")
    ]
    assert list(dict.fromkeys(deeds)) == ["fire", "LMG", "Sword"]


def test_targeting_and_spirit_options(t):
    t.hero("a", AGI=20), t.hero("b"), t.hero("c", stamina=9)

    def first(options):
        return events(t.one(f"fight auto a --vs b --vs c --seed s {options}"), "attack")[0]

    assert [first(f"--party-targets {how}")["at"] for how in ("strongest", "weakest")] == ["b", "c"]
    assert ["Spirit", 30] in first("--spirit-on attack")["modifiers"]
    assert ["Spirit", 30] not in first("")["modifiers"]


def test_a_fight_that_nobody_can_win_is_a_draw(t):
    t.hero("a", PER=200), t.hero("b", PER=200)
    result = t.one("fight auto a --vs b")["result"]
    assert (result["outcome"], result["rounds"]) == ("draw", 1)


_MAGAZINES = {
    row.split(" | ")[0]: int(row.split(" | ")[1].split()[4]) for row in WEAPONS.strip().splitlines()
}
_FIGHTER = st.fixed_dictionaries(
    {
        "attributes": st.fixed_dictionaries(dict.fromkeys(ATTRIBUTES, st.integers(2, 20))),
        "inventory": st.lists(st.sampled_from(list(_MAGAZINES)), max_size=3),
        "fear_factor": st.sampled_from([0, 10]),
    }
)


@settings(max_examples=60)
@given(*[st.lists(_FIGHTER, min_size=1, max_size=3)] * 2, st.sampled_from(["tactics", "all"]))
def test_any_fight_stays_in_range_and_the_dead_never_act(t, party, foes, spirit):
    for side, group in (("party", party), ("foes", foes)):
        lines = []
        for number, one in enumerate(group):
            gear = [gun(name, _MAGAZINES[name]) for name in one["inventory"]]
            skills = {"Heavy Weapons": 40, "Alien Weapons": 40}
            lines.append(one | {"name": f"{side}{number}", "inventory": gear, "training": skills})
        t.write(side, "\n".join(map(json.dumps, lines)))
    ran = t.ok(f"fight auto party --vs foes --seed s --spirit-on {spirit}")
    for after, before in zip(t.json("show", stdin=ran.out), party + foes, strict=True):
        assert 0 <= after["stamina"] <= after["derived"]["max_stamina"]
        assert 0 <= after["wounds"] <= after["derived"]["max_wounds"]
        rounds = sum(
            e.get("loaded", 0) + e.get("ammo", 0) for e in after["inventory"] if isinstance(e, dict)
        )
        assert rounds <= sum(_MAGAZINES[name] for name in before["inventory"])
        _, _, later = ran.err.partition(f"  {after['name']} is dead")
        assert not re.search(
            rf"(?m)^ *{after['name']}\b(?! is dead)|(at|attacks) {after['name']}", later
        )


def attacks(t, line):
    return events(t.one(f"fight auto {line} --seed s"), "attack")


def test_fighters_never_make_an_attack_that_cannot_hit(t):
    t.hero("a", gun("Assault Rifle", 30), STR=12, CON=99, wounds=1, training={"Tactics": -22})
    t.hero("tank", PER=200, training={"Unarmed Combat": -54}), t.hero("rat")
    made = attacks(t, "a --vs tank --vs rat")
    assert (made[0]["at"], made[0]["shots"]) == ("rat", 1)
    assert min(one["target"] for one in made) > 1


def test_a_fight_leaves_the_users_choice_of_weapon(t):
    t.hero("a", "Knife", gun("Revolver", 6), PER=20, DEX=20), t.hero("b")
    assert attacks(t, "a --vs b")[0]["weapon"] == "Revolver"
    assert "wielding" not in t.one("fight auto a --vs b")


def test_a_helpless_ally_is_saved_from_fire(t):
    t.hero("a", AGI=30), t.hero("b", CON=99, unconscious=True, burning=True), t.hero("c")
    report = t.ok("fight auto a b --vs c --seed s").err
    assert report.index("b no longer burns") < report.index("a attacks")


def test_spirit_may_go_on_any_roll_of_a_fight(t):
    def target(line):
        return events(t.one(line), "check")[0]["target"]

    t.hero("a"), t.hero("b")
    assert target("fight start a --vs b --spirit-on tactics --dice 99,99") == 22 + 30
    t.hero("a", fear_response="freeze")
    assert target("fight round a --spirit-on fear --dice 99") == 50 + 30
    t.hero("a", wounds=1, first_aid_due=True)
    assert target("fight end a --spirit-on all --dice 1") == 33 - 10 - 5 + 30
    t.hero("a", gun("Bow", 0, to_recover=1))
    assert target("fight end a --spirit-on ammunition --dice 1") == 44 + 30


def test_a_rest_ends_all_that_lasts_for_a_fight_and_no_enemy_gives_first_aid(t):
    t.hero("a", gun("Masatum", 9, heat=2, burst_this_round=True), tactics_bonus=True, side="party")
    rested = t.one("heal a")
    assert ("heat" in rested["inventory"][0], "tactics_bonus" in rested) == (False, False)
    t.hero("b", side="foes", stamina=0, first_aid_due=True)
    assert t.json("heal a b --first-aid --dice ''")[1]["dead"]
    assert "dead" not in t.json("heal a b --medic a --dice 1")[1]
