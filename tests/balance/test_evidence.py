"""Intervals and verdicts."""

import pytest

from asid_cli import api
from asid_cli.api.simulating import simulation
from asid_cli.balance.evidence import Difference, Estimate


def test_a_difference_has_newcombes_interval():
    """Wilson gives 0.6918 to 0.8770 for 56 of 70, and 0.4905 to 0.7004 for 48 of 80."""
    gap = Estimate.of(56, 70).minus(Estimate.of(48, 80))
    below, above = (0.1082**2 + 0.1004**2) ** 0.5, (0.0770**2 + 0.1095**2) ** 0.5
    assert gap == pytest.approx((0.2, 0.2 - below, 0.2 + above), abs=2e-4)


def test_two_perfect_records_differ_by_noise_of_some_width():
    gap = Estimate.of(100, 100).minus(Estimate.of(100, 100))
    assert gap.low < 0 == gap.value < gap.high


@pytest.mark.parametrize("other", ["Club", "Axe"])
def test_the_interval_of_a_difference_covers_the_exact_one_95_times_in_100(t, other):
    casts = [api.load(t.hero(f"{n}", weapon)) for n, weapon in enumerate(["Club", other])]
    first, second = (api.duel(cast, "villager").outcomes["party"] for cast in casts)
    trials = [simulation(cast, "villager", seed=f"{other} {n}") for n, cast in enumerate(casts)]
    covered = 0
    for _ in range(400):
        baseline, figures = (trial.run(200) for trial in trials)
        covered += Difference.between(figures, baseline).win.allows(second - first)
        for trial in trials:
            trial.forget()
    assert 367 <= covered <= 393  # 380, give or take three standard deviations.
