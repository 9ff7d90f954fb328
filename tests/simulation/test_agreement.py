"""The batch, the narrated fight, the exact duel and the independent script, held to one another."""

import copy
import os
import random
from collections import Counter
from statistics import fmean, pvariance
from unittest import mock

import pytest

from asid_cli import api
from asid_cli.fight import actions
from asid_cli.games import asid
from asid_cli.odds import auto
from asid_cli.odds.auto import Auto
from asid_cli.odds.judge import Judge
from tests.conftest import ROOT
from tests.simulation import casts, script

NARRATED = int(os.environ.get("NARRATED_FIGHTS", 250))
EXAMPLES = ROOT / "docs" / "examples"


def assert_near(samples, expected, runs, what):
    """Within 4.5 standard errors. One more odd sample is allowed, for what is very rare."""
    spread = max(pvariance(samples), expected * (1 - expected))
    error = (spread / len(samples) + spread / runs) ** 0.5
    assert abs(fmean(samples) - expected) <= 4.5 * error + 1 / len(samples), what


def narrated(cast, vs, fight):
    """They share one judge, since each would work the same choices out again."""
    first = []

    def judge(combat, policy, fighters, has_opened):
        if not first:
            first.append(Judge(combat, policy, fighters, has_opened))
        kinds = {one.name: kind for one, kind in first[0].kinds.items()}
        shared = copy.copy(first[0])
        shared.kinds = {one: kinds[one.name] for one in fighters}
        return shared

    with mock.patch.object(auto, "Judge", judge):
        return [api.play(cast, fight, vs=vs, seed=seed, events=False) for seed in range(NARRATED)]


def assert_batch_is_as_narrated(cast, vs, fight):
    figures = api.simulate(cast, vs, runs=8000, fight=fight, seed=1, jobs=1)
    fights = narrated(cast, vs, fight)
    for side, wins in figures.wins.items():
        assert_near([one.outcome == side for one in fights], wins / 8000, 8000, side)
    lengths = [one.result.facts["rounds"] for one in fights]
    assert_near(lengths, figures.mean_rounds, 8000, "rounds")
    for fate in figures.characters:
        ends = [one.cast[fate.name] for one in fights]
        if fate.starts != "dead":
            assert_near([one.is_dead for one in ends], fate.died, 8000, f"{fate.name} dies")
        attacks = [
            Counter(
                taken.who for taken in one.taken if taken.action.verb in ("attack", "fight cleave")
            )
            for one in fights
        ]
        made = sum(fate.attacks_with.values())
        assert_near([one[fate.name] for one in attacks], made, 8000, f"{fate.name} attacks")


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_CASTS", 4))))
def test_random_casts_fight_alike_in_a_batch_and_narrated(seed):
    dice = random.Random(seed)
    party = [casts.hero(dice, f"Hero {n}", 2) for n in range(dice.randint(1, 3))]
    ways = ["spread", "spread", "weakest", "strongest", "random"]
    fight = Auto(dice.choice([0, 40, 100]), dice.choice(ways), dice.choice(ways), seed % 2 == 0)
    assert_batch_is_as_narrated(casts.cast_of(*party), casts.foes(dice, 4), fight)


def sheet(name, *inventory, **keys):
    scores = {key: keys.pop(key, 14) for key in casts.ATTRIBUTES}
    return {"name": name, "attributes": scores, "inventory": list(inventory), **keys}


SPECIAL = {
    "fire": (
        [sheet("A", {"item": "Flamethrower", "loaded": 5}, STR=18, DEX=20, PER=20)],
        [sheet(name, "Club", CON=30) for name in "BCD"],
        Auto(spare=True),
    ),
    "blast": (
        [sheet("A", {"item": "Grenade Launcher", "loaded": 1, "ammo": 3}, DEX=20, PER=20)],
        [
            sheet(name, "Club", AGI=agility)
            for name, agility in zip("BCDE", (6, 8, 8, 14), strict=True)
        ],
        Auto(distance=60),
    ),
    "cleave and two attacks": (
        [sheet("A", "Broadsword", STR=20, attacks_per_round=2)],
        [sheet(name, "Knife", CON=6) for name in "BCDE"],
        Auto(terms=asid.Terms(spirit_on="all", foe_spirit_on="attack")),
    ),
    "conditions and flight": (
        [
            sheet("A", "Sword", conditions=[{"name": "dazed", "mod": -60, "rounds": 2}]),
            sheet("B", "Spear", fight_plan={"flees_at_wounds": 1}),
        ],
        [sheet("C", "Axe", conditions=[{"name": "veiled", "defense": 30, "rounds": 3}], CON=20)],
        Auto(distance=30),
    ),
}


@pytest.mark.parametrize("name", SPECIAL)
def test_each_special_rule_is_alike_in_a_batch_and_narrated(name):
    party, foes, fight = SPECIAL[name]
    assert_batch_is_as_narrated(casts.cast_of(*party), casts.cast_of(*foes), fight)


@pytest.mark.parametrize("joining", [None, "stalker"])
def test_a_fight_under_way_goes_on_alike(joining):
    cast = api.load(EXAMPLES / "party.yaml")
    cast = api.play(cast, actions.Start(distance=40), vs="2 bandit, hunter", seed=1).cast
    for action in (actions.Next(), auto.AutoTurn(), auto.AutoTurn(), auto.AutoTurn()):
        cast = api.play(cast, action, seed=1).cast
    cast = api.play(cast, actions.Leave(yields=True), who="Bandit 2").cast
    assert_batch_is_as_narrated(cast, joining, Auto())


@pytest.mark.parametrize("example", ["tam", "sigrid", "billy"])
def test_the_other_games_fight_alike(example):
    model = api.load(EXAMPLES / f"{example}.yaml")[0].write()
    party, foes = ([model | {"name": name} for name in side] for side in ("AB", "CDE"))
    party[0]["attacks_per_round"] = 2
    assert_batch_is_as_narrated(casts.cast_of(*party), casts.cast_of(*foes), Auto(distance=30))


@pytest.mark.parametrize("seed", range(3))
def test_the_batch_agrees_with_a_script_written_from_the_rules(seed):
    dice, runs = random.Random(seed), 30_000
    party = casts.swordsmen(dice, "Hero", dice.randint(2, 4))
    foes = casts.swordsmen(dice, "Foe", dice.randint(2, 4))
    wins, deadly, rounds = script.fights(party, foes, runs, seed)
    figures = api.simulate(
        casts.cast_of(*party), casts.cast_of(*foes), runs=runs, seed=seed, jobs=1
    )
    assert figures.win == pytest.approx(wins / runs, abs=0.016)
    assert figures.any_death == pytest.approx(deadly / runs, abs=0.016)
    assert figures.mean_rounds == pytest.approx(rounds / runs, rel=0.025)


@pytest.mark.parametrize("seed", range(3))
def test_the_exact_duel_agrees_with_the_script(seed):
    dice, runs = random.Random(seed), 100_000
    party, foes = casts.swordsmen(dice, "Hero", 1), casts.swordsmen(dice, "Foe", 1)
    duel = api.duel(casts.cast_of(*party), casts.cast_of(*foes))
    wins = script.fights(party, foes, runs, seed)[0]
    assert duel.outcomes["party"] == pytest.approx(wins / runs, abs=0.006)


def assert_duel_is_as_the_batch(cast, foe, distance, seed=1):
    fight, runs = Auto(distance), 60_000
    duel = api.duel(cast, foe, fight=fight)
    figures = api.simulate(cast, foe, runs=runs, fight=fight, seed=seed, jobs=1)
    assert duel.cut_off < 1e-6
    assert sum(duel.outcomes.values()) + duel.cut_off == pytest.approx(1, abs=1e-9)
    for side, chance in duel.outcomes.items():
        error = (chance * (1 - chance) / runs) ** 0.5
        assert figures.wins[side] / runs == pytest.approx(chance, abs=4 * error + 2 / runs)


@pytest.mark.parametrize("seed", range(6))
def test_the_exact_duel_agrees_with_the_batch(seed):
    dice = random.Random(seed)
    hero = casts.hero(dice, "Hero", 2) | {"attacks_per_round": 1 + (seed == 0)}
    foe = dice.choice(["hound", "bandit", "stalker", "villager"])
    assert_duel_is_as_the_batch(casts.cast_of(hero), foe, dice.choice([0, 70]), seed)


def duellist(name, weapon, **keys):
    attributes = dict.fromkeys(casts.ATTRIBUTES, 14)
    training = {"Alien Weapons": 40, "Heavy Weapons": 30}
    return {"name": name, "attributes": attributes, "training": training} | keys | weapon


PLASMA = {"inventory": [{"item": "Zal-illar", "loaded": 4}]}
FLAME = {"inventory": [{"item": "Flamethrower", "loaded": 5}]}


@pytest.mark.parametrize("weapon", [PLASMA, FLAME], ids=["lost legs", "fire"])
def test_a_duel_follows_what_slows_or_burns_a_foe_on_the_way(weapon):
    assert_duel_is_as_the_batch(casts.cast_of(duellist("A", weapon)), "brute", 90)


def test_a_duel_follows_a_flight_that_hit_points_decide():
    tam = api.load(EXAMPLES / "tam.yaml")[0].write() | {
        "weapon": {"name": "Knife", "damage": "1d4"}
    }
    shy = tam | {"name": "Shy", "fight_plan": {"flees_at_wounds": 5}}
    assert_duel_is_as_the_batch(casts.cast_of(shy), casts.cast_of(tam), 30)


def test_twins_get_the_chances_that_both_orders_would_give():
    """A coin more makes them unlike, so that each order is followed."""
    one = casts.cast_of(duellist("Twin 1", PLASMA))
    twins = api.duel(one, casts.cast_of(duellist("Twin 2", PLASMA)))
    unlike = api.duel(one, casts.cast_of(duellist("Twin 2", PLASMA, coins=1)))
    assert twins.outcomes == pytest.approx(unlike.outcomes, abs=1e-6)


def test_twins_are_not_even_if_one_side_spends_spirit():
    one, other = (casts.cast_of(duellist(f"Twin {n}", FLAME)) for n in (1, 2))
    duel = api.duel(one, other, fight=Auto(terms=asid.Terms(spirit_on="attack")))
    assert duel.outcomes["party"] > duel.outcomes["foes"] + 0.05


@pytest.mark.parametrize("template", ["aralia scout", "aralia soldier"])
def test_the_largest_duels_of_templates_are_not_refused(template):
    duel = api.duel(api.create(asid.Create(template=template), name="A").cast, template)
    assert duel.outcomes["party"] == pytest.approx(0.5, abs=1e-6)
    assert duel.cut_off < 1e-6
