"""`balance fit` and `balance best`, with the real rules."""

import pytest

from asid_cli import api
from asid_cli.games.asid import Buy

QUICK = "--runs 600 --jobs 1 --seed 1"


@pytest.fixture(autouse=True)
def examples(t):
    t.examples()


def test_fit_agrees_with_trying_every_mix(t):
    cast = api.load(t.hero("Ann", "Broadsword", STR=16, AGI=15, CON=15))
    mixes = [f"{v} Villager, {b} Bandit" for v in range(6) for b in range(4) if 0 < v + b <= 5]
    wins = {mix: api.simulate(cast, mix, runs=10_000, seed=1, jobs=1).win for mix in mixes}
    assert wins["5 Villager, 0 Bandit"] < 0.7 > wins["0 Villager, 3 Bandit"]
    found = api.fit(cast, "villager, bandit", min_win=0.7, seed=2, jobs=1)
    again = api.simulate(cast, found[0].foes, runs=40_000, seed=3, jobs=1).win
    assert again == pytest.approx(min(win for win in wins.values() if win >= 0.7), abs=0.02)


def test_if_one_foe_is_too_many_fit_says_so_with_the_figure(t):
    ran = t.run(f"balance fit wren.yaml --vs brute --min-win 0.9 --json {QUICK}")
    assert (ran.code, ran.out) == (1, "")
    assert "even one foe is too many for wins at least 90%: 1 Brute (wins " in ran.err


def test_fit_stops_at_its_limit(t):
    t.hero("Ann", "Sword", bonuses={"defense": 200}, attacks_per_round=50)
    out = t.ok("balance fit Ann --vs villager --runs 20 --jobs 1").out
    assert "50 Villager" in out and "may take more" in out


def test_too_many_kinds_are_refused(t):
    kinds = "hound, bandit, medic, hunter, brute, stalker, villager"
    t.fails(2, f"balance fit party.yaml --vs '{kinds}'", "at most 6 kinds")


def test_the_best_purchase_is_that_of_the_exact_duels(t):
    cast = api.load(t.hero("Ann", coins=50), house={"weapons.Javelin.value": 99})
    weapons = ["Knife", "Club", "Axe", "Spear", "Staff", "Sling", "Throwing Knife", "Spear, Sling"]
    lists = [
        *weapons,
        "Leather Jacket",
        "Club, Leather Jacket",
        "Staff, Leather Jacket",
        "Axe, Staff",
    ]

    def exact(listed):
        return api.duel(api.play(cast, Buy(listed)).cast, "villager").outcomes["party"]

    found = api.best(cast, "villager", budget=50, seed=1, jobs=1)
    assert exact(found[0].buy) >= max(map(exact, lists)) - 0.01
    assert found[0].figures.win == pytest.approx(exact(found[0].buy), abs=0.01)


def test_each_purchase_can_be_bought_at_its_cost_and_carried(t):
    t.hero("Ann", "Revolver (0 rounds)", STR=4, DEX=18, PER=18, coins=150)
    rows = t.json(f"balance best Ann --vs bandit --budget 150 {QUICK}")
    assert "Revolver ammo" in rows[0]["buy"]
    for row in rows:
        t.ok(f"shop buy '{row['buy']}' Ann -o after.yaml --force")
        after = t.one("show after.yaml")
        assert after["coins"] == 150 - row["cost"] and after["derived"]["load"] <= 4 * 5


def test_a_budget_that_buys_nothing_says_so(t):
    assert (
        "Nothing that 3 coins" in t.ok(f"balance best wren.yaml --vs hound --budget 3 {QUICK}").out
    )


def test_a_spread_can_be_pasted_into_chargen(t):
    t.hero("Ann", "Club", "Scrap Armor")
    rows = t.json(f"balance best Ann --vs villager --points --house point_buy=24 --top 2 {QUICK}")
    scores = t.one(f"chargen --set {rows[0]['set']} --house point_buy=24")["attributes"]
    assert sum(scores.values()) == 24 and scores["STR"] * 5 >= 2 + 18


def test_the_stress_game_spreads_a_characters_own_points(t):
    t.write("foe.yaml", t.read("billy.yaml"))
    row = t.one(f"balance best billy.yaml --vs foe.yaml --points {QUICK}")
    scores = t.one(f"chargen --game stress --set {row['set']}")["attributes"]
    assert sum(scores.values()) == 9 and scores["charisma"] == scores["personality"] == 0


def test_the_worth_of_a_point_is_the_difference_of_exact_duels(t):
    def exact(**scores):
        return api.duel(api.load(t.hero("Bea", "Club", **scores)), "villager").outcomes["party"]

    found = api.best(api.load(t.hero("Ann", "Club")), "villager", runs=30_000, seed=1, jobs=1)
    gains = {row.set: row.difference.win.value for row in found}
    assert len(gains) == 8 and list(gains.values()) == sorted(gains.values(), reverse=True)
    for name in ("STR", "DEX"):
        assert gains[f"{name}=12"] == pytest.approx(exact(**{name: 12}) - exact(), abs=0.015)


def test_the_goal_orders_the_rows(t):
    rows = t.json(
        f"balance best wren.yaml mara.yaml --who Wren --vs bandit --goal survival {QUICK}"
    )
    deaths = [row["any_death"] for row in rows]
    assert deaths == sorted(deaths)


def test_a_question_that_makes_no_sense_is_refused(t):
    t.write("foe.yaml", t.read("tam.yaml"))
    t.fails(4, "balance best tam.yaml --vs foe.yaml --budget 9", "no price list")
    t.fails(4, "balance best tam.yaml --vs foe.yaml --points", "not bought with points")
    t.fails(2, "balance best party.yaml --vs hound", "--who Bram")
    t.fails(2, "balance best wren.yaml --vs hound --points --budget 9", "keep one")
    t.fails(2, "balance best wren.yaml --points", "--vs")
