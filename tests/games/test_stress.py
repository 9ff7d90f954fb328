from fractions import Fraction

import pytest


def hero(t, name="Billy", attributes=None, **fields):
    return t.put(name, game="stress", attributes=attributes or {}, **fields)


def severities(character):
    return [injury["severity"] for injury in character["injuries"]]


def test_billy_takes_five_or_a_minor_injury_and_three(t):
    assert t.one(f"damage 5 {hero(t)}")["stress"] == {"physical": 5, "mental": 10, "social": 10}
    after = t.one("damage 5 Billy --take minor --injury 'a long cut'")
    assert after["stress"]["physical"] == 7
    assert after["injuries"] == [
        {"severity": "minor", "pool": "physical", "description": "a long cut"}
    ]


def test_billy_at_zero_takes_six_and_then_four(t):
    assert severities(t.one(f"damage 6 {hero(t, stress={'physical': 0})} -i")) == ["severe"]
    assert severities(t.one("damage 4 Billy -i")) == ["severe", "critical"]
    assert (t.derived("Billy")["status"], t.derived("Billy")["penalties"]["physical"]) == (
        "out",
        -12,
    )


def test_endurance_3_adds_three(t):
    scores = {"endurance": 3, "willpower": 1, "personality": 2}
    assert t.derived(hero(t, attributes=scores))["max_stress"] == {
        "physical": 13,
        "mental": 11,
        "social": 12,
    }


def test_fitness_2_gives_a_bonus_and_one_point_does_not(t):
    hero(t, attributes={"fitness": 2, "focus": 1, "charisma": 1})
    totals = [
        t.one(f"roll {skill} Billy --dice 1")["result"]["total"]
        for skill in ("athletics", "guns", "insight")
    ]
    assert totals == [2, 1, 1]


def test_each_point_is_a_die_and_then_plus_one(t):
    rolls = [t.derived(hero(t, skills={"guns": n}))["skills"]["Guns"] for n in range(8)]
    assert rolls == ["1d2", "1d4", "1d6", "1d8", "1d10", "1d12", "1d12+1", "1d12+2"]


def test_a_tie_succeeds(t):
    assert t.odds(f"roll guns {hero(t, skills={'Guns': 4})} --difficulty 7")["success"] == Fraction(
        4, 10
    )


@pytest.mark.parametrize(
    ("damage", "severity"),
    list(enumerate(["minor"] * 2 + ["moderate"] * 2 + ["severe"] * 2 + ["critical"], 1)),
)
def test_forced_grades(t, damage, severity):
    assert severities(t.one(f"damage {damage} {hero(t, stress={'social': 0})} --pool social")) == [
        severity
    ]


@pytest.mark.parametrize(
    ("severity", "left", "penalty"),
    [("minor", 1, -1), ("moderate", 3, -2), ("serious", 5, -4), ("critical", 9, -8)],
)
def test_chosen_injuries_absorb_and_penalize_their_own_pool(t, severity, left, penalty):
    assert (
        t.one(f"damage 11 {hero(t)} --pool mental --take {severity} -i")["stress"]["mental"] == left
    )
    totals = [
        t.one(f"roll {skill} Billy --dice 2")["result"]["total"] for skill in ("guns", "stealth")
    ]
    assert totals == [2 + penalty, 2]


def test_excess_is_dropped_unless_the_house_says_it_spills(t):
    assert severities(t.one(f"damage 13 {hero(t)}")) == []
    t.write("asid-rules.yaml", "stress: {damage_spills_over: true}")
    assert severities(t.one("damage 13 Billy")) == ["moderate"]


def test_no_choice_at_zero_and_the_total_resets_on_recovery(t):
    t.ok(f"damage 6 {hero(t, stress={'physical': 0})} -i")
    t.fails(4, "damage 1 Billy --take minor", "forced")
    t.ok("heal Billy --points 1 --injury severe -i")
    t.ok("damage 1 Billy -i")
    assert severities(t.one("damage 1 Billy")) == ["minor"]
    assert t.one("heal Billy --refill")["stress"]["physical"] == 10


@pytest.mark.parametrize(
    ("skill", "pool"), [("guns", "physical"), ("arcane-lore", "mental"), ("intimidation", "social")]
)
def test_attacks_in_three_kinds_of_conflict(t, skill, pool):
    hero(t), hero(t, "b")
    assert t.json(f"attack Billy b --skill {skill} --dice 2")[1]["stress"][pool] == 8
    assert t.json(f"attack Billy b --value 5 --pool {pool}")[1]["stress"][pool] == 5


def test_a_critical_injury_ends_one_fight_only(t):
    hero(t, injuries=[{"severity": "critical"}]), hero(t, "b")
    t.fails(4, "attack Billy b --value 1", "out of this fight")
    t.ok("stress end Billy -i")
    assert t.outcome("attack Billy b --value 1") == "hurt"


def test_the_skill_list_is_open(t):
    hero(t, attributes={"focus": 4})
    t.fails(2, "roll hacking Billy", "--pool")
    t.ok("award Billy --train Hacking=2,endurance=1 --pool mental -i")
    after = t.one("roll hacking Billy --dice 6")
    assert (after["result"]["total"], after["stress"]["physical"]) == (8, 11)


def test_budgets_are_the_users(t):
    made = t.one("chargen --game stress --set focus=4 --attribute-points 9 --skill-points 5")
    assert (
        made["attributes"]["focus"],
        sum(made["attributes"].values()),
        sum(made["skills"].values()),
    ) == (4, 9, 5)
    t.fails(4, "chargen --game stress --set focus=4 --attribute-points 3", "1 over")
