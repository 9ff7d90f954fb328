"""The model that ranks plans, against hand arithmetic."""

import pytest

from asid_cli.odds.race import Assault, Threat, Toll, chance_to_win

FELLS = Toll([1.0], [{0: 1}, {}])
SCORE_OF_A_WIN = 1.02


def test_a_race_of_single_blows_is_a_geometric_series():
    """Each hits half the time, and we are first: 1/2 + 1/8 + ... = 2/3."""
    even = Assault((0.5,), FELLS, 1)
    turns = [(even, Threat(even, 1, True))] * 40
    assert chance_to_win(turns, 1, 1) == pytest.approx(2 / 3 * SCORE_OF_A_WIN, abs=0.005)


def test_two_enemies_both_strike_until_one_falls():
    """We never miss. After the first kill one blow comes back, which hits 1 time in 4."""
    turns = [(Assault((1.0,), FELLS, 1), Threat(Assault((0.25,), FELLS, 1), 1, True))] * 40
    assert chance_to_win(turns, 2, 1) == pytest.approx(0.01 + 0.75 * 1.01, abs=0.005)


def test_a_turn_of_reloading_gives_the_enemy_a_blow():
    sure, threat = Assault((1.0,), FELLS, 1), Threat(Assault((0.5,), FELLS, 1), 1, True)
    chance = chance_to_win([(None, threat), (sure, threat)], 1, 1)
    assert chance == pytest.approx(0.5 * SCORE_OF_A_WIN, abs=0.005)


def test_a_handicap_takes_more_from_a_poor_fighter():
    toll = Toll([0.0], [{0: 1}, {0: 0.5, 0.1: 0.5}])
    assert toll.menace(0.5) == pytest.approx([1, 0.9])
    assert toll.menace(0.05) == pytest.approx([1, 0.5])
