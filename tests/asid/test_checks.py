from fractions import Fraction

import pytest


def target(t, line):
    return t.one(f"roll {line} --dice 50")["result"]["target"]


def test_a_roll_must_be_strictly_under(t):
    t.hero("a", STR=9)
    assert [t.outcome(f"roll strength a --dice {n}") for n in (39, 40)] == ["success", "failure"]
    assert [t.run(f"roll STR a --dice {n} -e").code for n in (39, 40)] == [0, 1]
    assert t.odds("roll str a") == {"success": Fraction(39, 100), "failure": Fraction(61, 100)}


def test_there_are_no_criticals(t):
    t.hero("a")
    assert t.outcome("roll str a --mod 51 --dice 100") == "success"
    assert t.outcome("roll str a --mod -49 --dice 1") == "failure"


def test_wounds_spirit_and_modifiers_add_up(t):
    t.hero("a", wounds=2, spirit=1)
    after = t.one("roll cooking a --mod -5 --spirit --dice 37 -i")
    assert (after["result"]["target"], after["spirit"]) == (33 - 20 - 5 + 30, 0)
    t.fails(4, "roll cooking a --spirit", "0 Spirit")


def test_stealth_takes_twice_the_best_observers_perception(t):
    t.hero("a"), t.hero("b", PER=14), t.hero("c", PER=9)
    assert target(t, "stealth a --against 9,14") == 44 - 28
    assert target(t, "stealth a --vs b --vs c") == 44 - 28
    assert target(t, "stealth a c --against c") == 44 - 18


def test_diplomacy_takes_the_average_charisma_rounded_down(t):
    assert target(t, f"diplomacy {t.hero('a')} --against 9,14") == 33 - 11


def test_animal_handling_takes_the_taming_difficulty(t):
    t.hero("a"), t.hero("b", species="beast", taming=15)
    assert target(t, "animal-handling a --vs b") == 22 - 15
    t.fails(2, "roll cooking a --vs b", "--mod")


@pytest.mark.parametrize(("training", "expected"), [(47, 44), (48, 54)])
def test_maintenance_of_70_helps_tech_lore(t, training, expected):
    assert target(t, f"TECH_LORE {t.hero('a', training={'Maintenance': training})}") == expected


def test_those_who_are_down_are_passed_over(t):
    t.hero("a", wounds=3), t.hero("b", stamina=0), t.hero("c")
    results = [one["result"]["outcome"] for one in t.json("roll str a b c --dice 1")]
    assert results == ["dead", "collapsed", "success"]
    assert "a is dead" in t.ok("roll str a c").err


def test_an_unknown_skill_gets_the_nearest(t):
    t.fails(2, f"roll stelth {t.hero('a')}", "Stealth")
