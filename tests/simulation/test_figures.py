"""What `fight auto --runs` and `--odds` say, against hand arithmetic."""

import json
from fractions import Fraction

import pytest

from asid_cli import api
from asid_cli.api.simulating import fight_on
from asid_cli.odds.auto import Auto
from asid_cli.odds.figures import interval
from tests.simulation import casts

IDLE = {"Tactics": -22, "Unarmed Combat": -54}


def gun(name, loaded, ammo=0):
    return {"item": name, "loaded": loaded, "ammo": ammo}


def by_name(figures):
    return {one["name"]: one for one in figures["characters"]}


def test_one_simulated_round_agrees_with_the_odds_of_the_attack(t):
    t.hero("a", gun("Auto Pistol", 12), PER=20, DEX=20, training=IDLE, fight_plan={"shots": 2})
    t.hero("b", training=IDLE)
    odds = t.odds("attack a b --shots 2")
    down = float(sum(odds.get(word, 0) for word in ("unconscious", "collapsed", "dead")))
    figures = t.one("fight auto a --vs b --runs 40000 --seed s --house draw_after_rounds=1")
    a, b = figures["characters"]
    assert figures["wins"]["party"] / 40000 == pytest.approx(down, abs=0.01)
    assert figures["wins"]["draw"] == 40000 - figures["wins"]["party"]
    assert (a["ammunition"], a["fights_with"], b["fights_with"]) == (2, "Auto Pistol", None)
    assert b["wounded"] == pytest.approx(down + float(odds["wounded"]), abs=0.01)
    assert figures["assumes"]["house_rules"] == "draw_after_rounds=1"


def test_a_duel_of_single_blows_is_a_geometric_series(t):
    """Each falls to any hit. A is first, and hits under 56 - 22; B hits under 44 - 25."""
    keys = {"stamina": 1, "training": {"Tactics": -22}, "fight_plan": {"weapon": "Sword"}}
    t.hero("a", "Sword", STR=14, AGI=14, **keys), t.hero("b", "Sword", **keys)
    a, b = Fraction(33, 100), Fraction(18, 100)
    duel = t.one("fight auto a --vs b --odds")
    assert duel["outcomes"]["party"] == pytest.approx(a / (1 - (1 - a) * (1 - b)), abs=1e-6)
    assert (duel["outcomes"]["draw"], duel["cut_off"] < 1e-6) == (0, True)
    assert "a wins  73.2356%" in t.ok("fight auto a --vs b --odds").out


def test_a_fudge_duel_between_twins_is_even(t):
    t.examples()
    t.write("twin.yaml", t.read("tam.yaml").replace("Tam", "Twin"))
    outcomes = t.one("fight auto tam.yaml --vs twin.yaml --odds")["outcomes"]
    assert outcomes == pytest.approx({"party": 0.5, "foes": 0.5, "draw": 0}, abs=1e-6)


def test_what_is_no_small_duel_is_refused_and_names_runs(t):
    t.examples()
    t.hero("giant", "Club", STR=300, CON=300), t.hero("titan", "Club", STR=300, CON=300)
    t.fails(2, "fight auto giant --vs titan --odds", "too many ways", "--runs")
    t.fails(2, "fight auto party.yaml --vs hound --odds", "one against one", "--runs")
    t.fails(4, "fight auto sigrid.yaml --vs blacksmith.yaml --odds", "no exact duels", "--runs")


def test_the_order_of_files_and_characters_changes_no_figure(t):
    t.examples()
    documents = t.read("party.yaml").split("---\n")
    t.write("turned.yaml", "---\n".join(reversed(documents)))
    first, second = (
        t.one(f"fight auto {name} --vs 'hound, bandit' --runs 2000 --seed s")
        for name in ("party.yaml", "turned.yaml")
    )
    assert by_name(first) == by_name(second)
    assert first["wins"] == second["wins"]


def test_twins_win_equally_often(t):
    t.hero("a", gun("Auto Pistol", 12, 24)), t.hero("b", gun("Auto Pistol", 12, 24))
    wins = t.one("fight auto a --vs b --runs 60000 --seed s")["wins"]
    assert abs(wins["party"] - wins["foes"]) < 4 * 60000**0.5


def test_the_figures_of_a_row_make_sense_together(t):
    t.examples()
    figures = t.one("fight auto party.yaml --vs '2 stalker' --runs 3000 --seed s")
    for one in figures["characters"]:
        assert one["died"] <= one["down"] <= 1 - one["fled"] + 1e-9
        assert sum(one["causes"].values()) == pytest.approx(one["died"])
    deaths = [one["died"] for one in figures["characters"] if one["side"] == "party"]
    assert figures["party_lost"] <= min(deaths) <= max(deaths) <= figures["any_death"]
    assert "Stalker's Claws" in by_name(figures)["Odile"]["causes"]
    assert any(one["fled"] for one in figures["characters"])


def test_an_empty_gun_is_named(t):
    t.hero("a", "Revolver")
    out = t.ok("fight auto a --vs bandit --runs 100").out
    assert "a: Revolver is empty, with no spare rounds." in out
    assert "Unarmed" in out


def test_the_seed_that_is_stated_gives_the_figures_again(t):
    t.hero("a", "Sword")
    first = t.one("fight auto a --vs hound --runs 500 --distance 40")
    assumes = first["assumes"]
    assert (assumes["distance"], assumes["targeting"]["foes"]) == (40, "spread")
    assert (
        t.one(f"fight auto a --vs hound --runs 500 --distance 40 --seed {assumes['seed']}") == first
    )


def test_a_house_rule_changes_the_simulation(t):
    t.hero("a", gun("Revolver", 6, 60), PER=20, DEX=20)
    line = "fight auto a --vs bandit --runs 3000 --seed s"
    deadly = t.one(f"{line} --house weapons.Revolver.damage=100")
    assert by_name(deadly)["Bandit"]["causes"].keys() == {"a's Revolver"}
    assert deadly["wins"]["party"] > t.one(line)["wins"]["party"] + 100


@pytest.mark.parametrize("precision", [0.05, 0.005])
def test_precision_runs_until_the_interval_is_close_and_not_much_longer(t, precision):
    t.hero("a", "Sword"), t.hero("b", "Sword")
    figures = t.one(f"fight auto a --vs b --precision {precision} --seed s")
    low, high = figures["intervals"]["party"]
    assert (high - low) / 2 <= precision
    assert figures["runs"] <= max(1000, 1.1 * (0.98 / precision) ** 2)


def test_then_goes_on_with_what_is_left(t):
    """Two bullets that each always kill, and no way to win without one."""
    training = {"Small Arms": 200, **IDLE}
    t.hero("a", gun("Revolver", 2), AGI=20, training=training, bonuses={"defense": 200})
    line = "fight auto a --vs villager --house weapons.Revolver.damage=100 --then villager"
    two = t.one(f"{line} --runs 50")
    assert (two["wins"]["party"], two["mean_rounds"], by_name(two)["a"]["ammunition"]) == (50, 2, 2)
    assert [one["died"] for one in two["characters"]] == [0, 1, 1]
    assert t.one(f"{line} --then villager --runs 50")["wins"]["draw"] == 50
    assert [one.get("dead", False) for one in t.json(line)] == [False, True, True]


def test_wounds_carry_into_the_next_fight_as_they_do_when_narrated():
    scores = dict.fromkeys(casts.ATTRIBUTES, 15)
    cast = casts.cast_of({"name": "A", "attributes": scores, "inventory": ["Sword"]})
    figures = api.simulate(cast, "bandit", then=["bandit"], runs=20_000, seed=1)
    plays = (api.play(cast, Auto(), vs="bandit", seed=n) for n in range(150))
    deaths = sum(fight_on(one, "bandit", seed=1).cast["A"].is_dead for one in plays)
    assert deaths / 150 == pytest.approx(figures.any_death, abs=0.13)
    assert figures.any_death > api.simulate(cast, "bandit", runs=20_000, seed=1).any_death + 0.02


def test_bounds_for_ci(t):
    t.hero("a", "Sword", STR=60, AGI=60), t.hero("b", stamina=1)
    ran = t.run("fight auto a --vs b --runs 30 --min-win 1 --max-death 0")
    assert (ran.code, ran.err) == (0, "")
    for limit in ("--min-win 0.7", "--max-death 0.1"):
        ran = t.run(f"fight auto b --vs a --runs 30 {limit}")
        assert (ran.code, limit in ran.err, "95% interval" in ran.out) == (1, True, True)


def test_a_bound_inside_the_interval_is_too_close_to_call_and_the_estimate_decides(t):
    t.hero("a", "Sword"), t.hero("b", "Sword")
    line = "fight auto a --vs b --runs 400 --seed s --json"
    win = json.loads(t.ok(line).out)["wins"]["party"] / 400
    for bound, code in ((win - 0.01, 0), (win + 0.01, 1)):
        ran = t.run(f"{line} --min-win {bound}")
        assert (ran.code, "too close to call" in ran.err) == (code, True)


def test_wilson_interval():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 100) == pytest.approx((0, 0.0370), abs=1e-4)


def test_limits(t):
    t.examples()
    t.fails(2, "fight auto mara.yaml --vs hound --runs 100000001", "whole number from")
    t.fails(2, "fight auto mara.yaml --vs '1000 hound' --runs 1", "at most 1,000")
    t.fails(2, "fight auto mara.yaml --vs hound --precision 0", "0.005")
    t.write("foe.yaml", t.read("vex.yaml").replace("Vex", "Foe"))
    t.fails(4, "fight auto vex.yaml --vs foe.yaml --runs 5", "no way to resolve")
