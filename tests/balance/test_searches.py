"""The searches against exhaustive ones, on made-up games whose true chances are known."""

import random
from itertools import product
from math import exp

import numpy
import pytest

from asid_cli import api
from asid_cli.api.cases import case_of
from asid_cli.balance.building import best_spread
from asid_cli.balance.contest import Goal
from asid_cli.balance.evidence import Bounds
from asid_cli.balance.fitting import fit
from asid_cli.balance.lab import Lab
from asid_cli.odds.auto import Auto
from asid_cli.odds.figures import Figures


class Coin:
    """Fights that are won with a known chance. Someone dies in each that is lost."""

    def __init__(self, chance, seed):
        self.chance, self.runs, self.wins = chance, 0, 0
        self.random = numpy.random.default_rng(list(seed.encode()))

    def run(self, runs):
        self.runs += runs
        self.wins += int(self.random.binomial(runs, self.chance))
        losses = self.runs - self.wins
        wins = {"party": self.wins, "foes": losses, "draw": 0}
        return Figures(self.runs, wins, losses, losses, 0, {1: self.runs}, [], None)


def lab_of(chance, seed):
    return Lab(lambda dice, case: Coin(chance(case), f"{dice} {case.listed_foes}"), str(seed), 1)


def logistic(x):
    return 1 / (1 + exp(-x))


@pytest.mark.parametrize("seed", range(12))
def test_fit_finds_the_hardest_mix(t, seed):
    lots, kinds = random.Random(seed), ["Hound", "Bandit", "Stalker"][: 1 + seed % 3]
    threats, power = [lots.uniform(0.3, 2) for _ in kinds], lots.uniform(0.7, 1.4)

    def death(numbers):
        return logistic(sum(n**power * k for n, k in zip(numbers, threats, strict=True)) - 5)

    base = case_of(api.load(t.hero("Ann")), ", ".join(kinds), (), Auto())
    lab = lab_of(lambda case: 1 - death([kind.number for kind in case.kinds]), seed)
    found = fit(lab, base, Bounds(max_death=0.25), 20_000, 10)
    risks = {
        base.with_numbers(n).listed_foes: death(n)
        for n in product(range(41), repeat=len(kinds))
        if death(n) < 0.26
    }
    assert risks[found[0].foes] == pytest.approx(
        max(r for r in risks.values() if r <= 0.25), abs=0.01
    )
    deaths = [row.figures.any_death for row in found]
    assert deaths == sorted(deaths, reverse=True) and deaths[0] <= 0.25


@pytest.mark.parametrize("seed", range(8))
def test_best_finds_the_best_spread(t, seed):
    """Four attributes count, with falling returns, a step, and two that help each other."""
    lots = random.Random(seed)
    weights = [lots.uniform(0.3, 1) for _ in range(4)]

    def win(strength, agility, constitution, dexterity):
        parts = strength**0.5, agility / 4, (constitution + 3) // 4, (dexterity * agility) ** 0.3
        return logistic(sum(k * part for k, part in zip(weights, parts, strict=True)) / 2 - 3.5)

    def chance(case):
        return win(*list(case.party[0].attributes.values())[:4])

    base = case_of(api.load(t.hero("Ann"), house={"point_buy": 50}), "hound", (), Auto())
    found = best_spread(lab_of(chance, seed), base, base.party[0], Goal.WIN, 50_000, 5)
    scores = [int(one.partition("=")[2]) for one in found[0].set.split(",")]
    every = (one for one in product(range(2, 21), repeat=4) if sum(one) <= 50 - 4 * 2)
    assert sum(scores) == 50
    assert win(*scores[:4]) >= max(win(*one) for one in every) - 0.01


def test_best_finds_a_way_to_fight_that_the_even_spread_hides(t):
    """A marksman is better at first, and a brawler far better once both scores are high."""

    def chance(case):
        own = case.party[0].attributes
        marksman = (own["DEX"] + own["PER"] + own["WIL"] + own["CON"]) / 20 - 3.5
        brawler = (own["STR"] + own["AGI"] - 33) / 2 - 1
        return logistic(max(marksman, brawler) + (own["STR"] + own["AGI"]) / 100)

    base = case_of(api.load(t.hero("Ann")), "hound", (), Auto())
    found = best_spread(lab_of(chance, 1), base, base.party[0], Goal.WIN, 32_000, 1)
    assert found[0].set.startswith("STR=20,AGI=20,")


def test_a_finalist_is_not_overstated(t):
    """Every spread wins half of its fights, so whichever led the heats was only lucky."""
    base = case_of(api.load(t.hero("Ann")), "hound", (), Auto())
    searches = (
        best_spread(lab_of(lambda case: 0.5, seed), base, base.party[0], Goal.WIN, 400, 1)
        for seed in range(25)
    )
    mean = sum(found[0].figures.win for found in searches) / 25
    assert mean == pytest.approx(0.5, abs=0.015)  # Three standard errors.
