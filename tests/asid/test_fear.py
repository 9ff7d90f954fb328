from fractions import Fraction

import pytest

from tests.conftest import events

PISTOL = {"item": "Auto Pistol", "loaded": 12}


@pytest.mark.parametrize(
    ("factor", "roll", "response"),
    [
        *[(10, 29, "composed"), (10, 30, "fight"), (10, 39, "fight")],
        *[(10, 40, "freeze"), (10, 50, "freeze"), (10, 51, "flight")],
        *[(0, 49, "composed"), (0, 50, "freeze"), (0, 51, "flight")],
    ],
)
def test_the_four_responses(t, factor, roll, response):
    assert t.outcome(f"fear {factor} {t.hero('a')} --dice {roll}") == response


def test_odds_and_the_wound_penalty(t):
    counts = {"composed": 19, "fight": 10, "freeze": 11, "flight": 60}
    expected = {response: Fraction(count, 100) for response, count in counts.items()}
    assert t.odds(f"fear 10 {t.hero('a', wounds=1)}") == expected


def test_a_negative_factor_is_refused(t):
    t.fails(2, f"fear -5 {t.hero('a')}", "Fear Factor")


@pytest.mark.parametrize(("factor", "rounds"), [(0, 1), (5, 1), (6, 2), (10, 2), (11, 3)])
def test_fear_lasts_its_rounds_and_then_willpower_breaks_it(t, factor, rounds):
    t.ok(f"fear {factor} {t.hero('a')} --dice 100 -i")
    for _ in range(rounds):
        assert t.one("fight round a --dice '' -i")["fear_response"] == "flight"
    assert t.one("fight round a --dice 50 -i")["fear_response"] == "flight"
    assert "fear_response" not in t.one("fight round a --dice 49 -i")


def test_spirit_waives_the_check(t):
    after = t.one(f"fear 90 {t.hero('a')} --spirit --dice ''")
    assert (after["result"]["outcome"], after["spirit"]) == ("composed", 2)


def test_one_check_for_each_horror_and_the_worse_response_holds(t):
    t.ok(f"fear 10 {t.hero('a')} --horror ghoul --dice 45 -i")
    assert t.outcome("fear 10 a --horror Ghoul --dice ''") == "unchanged"
    assert t.one("fear 10 a --horror rats --dice 35")["fear_response"] == "freeze"
    assert t.one("fear 10 a --horror rats --dice 1")["fear_response"] == "freeze"
    assert t.one("fear 10 a --horror rats --dice 99")["fear_response"] == "flight"


def test_a_personal_fear_has_its_own_factor(t):
    t.hero("a", personal_fear={"of": "rats", "factor": 20})
    assert t.one("fear personal a --dice 1")["result"]["target"] == 30


def test_hiding_is_a_plain_willpower_check_and_leaves_one_frozen(t):
    t.hero("a", fear_response="freeze")
    assert "in_cover" not in t.one("fear hide a --dice 50")
    hidden = t.one("fear hide a --dice 49")
    assert (hidden["in_cover"], hidden["fear_response"]) == (True, "freeze")
    t.fails(4, f"fear hide {t.hero('b')}", "not frozen")


@pytest.mark.parametrize("response", ["freeze", "flight"])
def test_the_frozen_and_the_fleeing_cannot_attack(t, response):
    t.fails(4, f"attack {t.hero('a', fear_response=response)} {t.hero('b')}", "fight round")


@pytest.mark.parametrize(
    ("inventory", "to_hit", "defense"),
    [
        ([], 10, -10),
        (["Sword"], 10, -10),
        ([{"item": "Revolver", "loaded": 6}], -10, 10),
        ([{"item": "Bow", "loaded": 1}], -10, 10),
        ([{"item": "Shotgun (dbl. barrel)", "loaded": 2}], -10, 10),
        ([PISTOL], 0, 10),
    ],
)
def test_the_fight_response_depends_on_the_weapon(t, inventory, to_hit, defense):
    t.hero("a", *inventory, fear_response="fight")
    [attack] = events(t.one(f"attack a {t.hero('b')} --dice 100"), "attack")
    assert attack["target"] == attack["base"] - 22 + to_hit
    assert t.derived("a")["defense"] == 22 + defense


@pytest.mark.parametrize(("response", "defense"), [("flight", 32), ("freeze", 22)])
def test_flight_helps_defense(t, response, defense):
    assert t.derived(t.hero("a", fear_response=response))["defense"] == defense


def test_a_response_whose_rounds_have_run_lasts_until_it_is_broken(t):
    t.hero("a", fear_response="flight")
    assert "(until a WIL check breaks it)" in t.ok("fear 10 a --dice 35").err
