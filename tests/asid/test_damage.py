from fractions import Fraction

import pytest

from tests.conftest import events


def state(character):
    return character["result"]["outcome"], character["stamina"], character["wounds"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("5 a --dice ''", ("hurt", 17, 0)),
        ("6 a --dice 39", ("wounded", 16, 1)),
        ("6 a --dice 40", ("unconscious", 16, 1)),
        ("10 a --dice 1", ("wounded", 12, 1)),
        ("11 a --dice 39,29", ("wounded", 11, 2)),
        ("11 a --dice 39,30", ("unconscious", 11, 2)),
        ("11 a --dice 40", ("unconscious", 11, 2)),
        ("16 a --dice 1,1", ("wounded", 6, 2)),
        ("17 a --dice ''", ("dead", 5, 3)),
        ("99 a --dice ''", ("dead", 0, 3)),
        ("2d6 a --dice 2,3", ("hurt", 17, 0)),
        ("6 a --spirit --dice 69", ("wounded", 16, 1)),
    ],
)
def test_a_threshold_of_five_and_a_half(t, line, expected):
    t.hero("a")
    assert state(t.one(f"damage {line}")) == expected


def test_all_the_damage_counts_for_wounds_and_the_collapsed_make_no_check(t):
    assert state(t.one(f"damage 11 {t.hero('a', stamina=2)} --dice ''")) == ("collapsed", 0, 2)
    assert state(t.one(f"damage 6 {t.hero('b', unconscious=True)} --dice ''")) == (
        "unconscious",
        16,
        1,
    )


def test_odds_of_a_blow(t):
    awake = Fraction(39, 100) * Fraction(29, 100)
    assert t.odds(f"damage 11 {t.hero('a')}") == {"wounded": awake, "unconscious": 1 - awake}


@pytest.mark.parametrize(
    ("blow", "faces", "expected"),
    [
        # The medic has First Aid 45; the patient has CON 50 and takes one Wound.
        ("6 --dice 1", "39", ("stable", 16, 1)),
        ("6 --dice 1", "40,39", ("collapsed", 0, 1)),
        ("6 --dice 1", "40,40", ("dead", 0, 1)),
    ],
)
def test_first_aid(t, blow, faces, expected):
    t.hero("a"), t.hero("medic", INT=15)
    t.ok(f"damage {blow} a -i")
    assert state(t.one(f"heal a medic --first-aid --dice {faces}")) == expected


def test_first_aid_odds(t):
    t.hero("a", wounds=1, first_aid_due=True), t.hero("medic", INT=15)
    saved, tough = Fraction(39, 100), Fraction(39, 100)
    assert t.odds("heal a medic --first-aid") == {
        "stable": saved,
        "collapsed": (1 - saved) * tough,
        "dead": (1 - saved) * (1 - tough),
    }


def test_failure_kills_the_collapsed_and_no_medic_is_a_failure(t):
    t.hero("a", stamina=1), t.hero("medic")
    t.ok("damage 1 a -i")
    assert state(t.one("heal a medic --first-aid --dice 32")) == ("stable", 0, 0)
    assert t.outcome("heal a medic --first-aid --dice 33") == "dead"
    assert t.outcome("heal a --first-aid --dice ''") == "dead"


def test_the_medics_own_wounds_count_and_the_medic_goes_last(t):
    t.hero("medic", INT=20, wounds=1, first_aid_due=True), t.hero("a", wounds=2, first_aid_due=True)
    checks = events(t.one("heal medic a --first-aid --dice 1,1"), "check")
    assert [(one["purpose"], one["target"]) for one in checks] == [
        ("treating a", 60 - 10 - 10),
        ("treating medic", 60 - 10 - 5),
    ]
    assert t.json("heal medic a --medic a --dice 1,1")[0]["result"]["target"] == 33 - 20 - 5


def test_the_stable_wake_with_any_stamina(t):
    t.hero("a", unconscious=True, wounds=1, first_aid_due=True), t.hero("medic")
    t.ok("heal a medic --first-aid --dice 1 -i")
    t.hero("b", unconscious=True, stamina=0)
    assert [t.derived(name)["status"] for name in "ab"] == ["ok", "collapsed"]
    t.ok("heal b -i")
    assert t.derived("b")["status"] == "ok"


def test_rest_waits_for_first_aid_but_typed_wounds_count_as_treated(t):
    t.hero("a", wounds=1, stamina=10)
    assert state(t.one("heal a --dice ''")) == ("rested", 13, 1)
    t.ok("damage 6 a --dice 1 -i")
    t.fails(4, "heal a --days 3 -i", "--first-aid")


def test_a_wound_may_heal_every_third_day(t):
    t.hero("a", wounds=2, stamina=1)
    assert state(t.one("heal a --days 2 --dice ''")) == ("rested", 7, 2)
    assert state(t.one("heal a --days 3 --dice 30")) == ("rested", 10, 2)
    assert state(t.one("heal a --days 9 --dice 29,40,39")) == ("rested", 22, 0)
    assert state(t.one("heal a --days 3 --no-food --dice 29")) == ("rested", 1, 1)


def test_seven_rests_of_a_day_equal_one_of_a_week(t):
    week = t.ok(f"heal {t.hero('a', wounds=2, stamina=1)} --days 7 --dice 29,99").out
    for faces in ("''", "''", 29, "''", "''", 99, "''"):
        t.ok(f"heal a --dice {faces} -i")
    assert t.json("show a") == t.json("show", stdin=week)


def test_odds_of_thirty_days_of_rest(t):
    still_wounded = Fraction(61, 100) ** 10
    assert t.odds(f"heal {t.hero('a', wounds=1)} --days 30") == {
        0: 1 - still_wounded,
        1: still_wounded,
    }


def test_plasma_halves_all_healing_until_whole(t):
    t.ok(f"damage 6 {t.hero('a')} --plasma --dice 1,41 -i")
    t.ok("heal a --first-aid --dice 1 -i")
    assert [t.one(f"heal a --days {n} --dice ''")["stamina"] for n in (1, 2, 3, 5)] == [
        16,
        19,
        19,
        22,
    ]
    whole = t.one("heal a --days 6 --dice 1")
    assert (whole["wounds"], "plasma_burned" in whole) == (0, False)


def test_laser_wounds_heal_last_and_half_as_fast(t):
    t.ok(f"damage 6 {t.hero('a', wounds=1)} --laser --dice 1 -i")
    t.ok("heal a --first-aid --dice 1 -i")
    assert state(t.one("heal a --days 8 --dice 1")) == ("rested", 22, 1)
    assert t.one("heal a --days 9 --dice 1,1")["wounds"] == 0


def test_plasma_and_laser_are_never_fourfold(t):
    t.hero("a", wounds=1, laser_wounds=1, plasma_burned=True)
    assert t.one("heal a --days 6 --dice 1")["wounds"] == 0


@pytest.mark.parametrize(("roll", "limbs"), [(40, 1), (41, 0)])
def test_plasma_takes_a_limb_on_1_to_40(t, roll, limbs):
    assert t.one(f"damage 2 {t.hero('a')} --plasma --dice {roll}").get("lost_limbs", 0) == limbs


def test_plasma_liquefies_whom_it_kills(t):
    assert "liquefied" in t.one(f"damage 17 {t.hero('a')} --plasma --dice ''")["died_of"]
