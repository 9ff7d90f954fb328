from fractions import Fraction

import pytest

NAMES = ("strength", "dexterity", "constitution", "intelligence", "melee", "ballistics", "luck")


def hero(t, name, **fields):
    return t.put(
        name, game="fudge", attributes={key: fields.pop(key, 10) for key in NAMES}, **fields
    )


def test_creation_rolls_3d6_in_order(t):
    faces = ",".join(f"{n},{n},{n}" for n in (1, 2, 3, 4, 5, 6, 3))
    made = t.ok(f"chargen --game fudge --dice {faces}").out
    modifiers = t.one("show", stdin=made)["derived"]["modifiers"]
    assert list(modifiers.items()) == list(zip(NAMES, (-3, -1, 0, 0, 1, 3, 0), strict=True))


def test_every_modifier(t):
    found = [t.derived(hero(t, "a", melee=score))["modifiers"]["melee"] for score in range(3, 21)]
    assert found == [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 3]


def test_plus_minus_and_two_blanks_stay_fair_and_succeed(t):
    result = t.one(f"roll strength {hero(t, 'a')} --dice +,-,0,0")["result"]
    assert (result["outcome"], result["rung"], result["total"]) == ("success", "Fair", 0)
    assert t.outcome("roll strength a --dice 0,-,0,0") == "failure"
    assert t.odds("roll strength a")["success"] == Fraction(50, 81)


@pytest.mark.parametrize(
    ("difficulty", "outcome"), [("great", "success"), ("Superb", "failure"), ("2", "success")]
)
def test_the_ladder(t, difficulty, outcome):
    assert (
        t.outcome(f"roll str {hero(t, 'a', strength=13)} --difficulty {difficulty} --dice +,0,0,0")
        == outcome
    )


def test_luck_16_is_one_roll_at_plus_two_or_two_at_plus_one(t):
    line = f"roll melee {hero(t, 'a', luck=16)} --dice 0,0,0,0 -i --luck"
    assert t.one(f"{line} 2")["result"]["total"] == 2
    t.fails(4, f"{line} 1", "fudge refill")
    t.ok("fudge refill a -i")
    assert [t.one(f"{line} 1")["luck_pool"] for _ in range(2)] == [1, 0]


def test_ties_hit_and_strength_adds_to_melee_only(t):
    hero(t, "a", strength=16, melee=13, ballistics=16), hero(t, "b", dexterity=13, armor=1)
    assert t.outcome("attack a b --damage 1d8 --dice 0,0,0,0") == "miss"
    assert t.json("attack a b --damage 1d8 --dice +,0,0,0,3")[1]["hit_points"] == 5
    assert t.json("attack a b --damage 1d8 --ranged --dice 0,0,0,0,3")[1]["hit_points"] == 7
    assert t.odds("attack a b --damage 1d8")["dead"] == Fraction(31, 81) / 8
    t.fails(2, "attack a b", "--damage")


def test_hit_points_and_healing(t):
    assert [t.outcome(f"damage {n} {hero(t, 'a')}") for n in (9, 10)] == ["hurt", "dead"]
    t.ok("damage 5 a -i")
    assert [t.one(f"heal a --points {n}")["hit_points"] for n in (2, 9)] == [7, 10]
    assert t.one("show a")["attributes"]["constitution"] == 10


def test_fate_drains_luck_and_has_its_own_count(t):
    hero(t, "a", luck=16)
    saved = t.one("damage 99 a --fate -i")
    assert [saved[key] for key in ("hit_points", "fate_points", "luck_pool")] == [1, 1, 1]
    t.ok("damage 99 a -i")
    assert t.one("fudge fate a -i")["attributes"]["luck"] == 14
    assert t.outcome("damage 99 a --fate -i") == "dead"
    t.fails(4, "fudge fate a", "no Fate Points")


def test_only_three_attributes_pass_18(t):
    hero(t, "a", **dict.fromkeys(NAMES, 18))
    after = t.one("award a --train con=2,melee=1,ballistics=1")
    assert (after["attributes"]["constitution"], after["hit_points"]) == (20, 20)
    t.fails(4, "award a --train luck=1", "stops at 18")


def test_raising_luck_brings_fate_at_once_and_luck_at_the_next_refill(t):
    t.ok(f"award {hero(t, 'a', luck=12)} --train luck=1 -i")
    assert [t.one("show a")[key] for key in ("fate_points", "luck_pool")] == [1, 0]
