"""The model that ranks plans, against hand arithmetic."""

import pytest

from asid_cli.odds.race import Assault, Threat, Toll, Turn, chance_to_win, mixed

FELLS = Toll([1.0], [{0: 1}, {}])
SURE = Assault((1.0,), FELLS, 1)
SCORE_OF_A_WIN = 1.02


def threat(chance):
    return Threat(chance, chance, FELLS)


def test_a_race_of_single_blows_is_a_geometric_series():
    """Each hits half the time, and we are first: 1/2 + 1/8 + ... = 2/3."""
    turns = [Turn(Assault((0.5,), FELLS, 1), threat(0.5), Threat())] * 40
    assert chance_to_win(turns, 1, 1) == pytest.approx(2 / 3 * SCORE_OF_A_WIN, abs=0.005)


def test_the_other_enemy_strikes_back_once_the_target_has_fallen():
    """We never miss. After the first kill one blow comes back, which hits 1 time in 4."""
    turns = [Turn(SURE, threat(0.9), threat(0.25))] * 40
    assert chance_to_win(turns, 2, 1) == pytest.approx(0.01 + 0.75 * 1.01, abs=0.005)


def test_a_turn_of_reloading_gives_the_enemy_a_blow():
    turns = [Turn(assault, threat(0.5), Threat()) for assault in (None, SURE)]
    assert chance_to_win(turns, 1, 1) == pytest.approx(0.5 * SCORE_OF_A_WIN, abs=0.005)


def test_light_hits_count_for_less_when_a_heavier_weapon_takes_over():
    """The second heavy hit fells. A hit of half the weight stands for the first, half the time."""
    light, heavy = Toll([0, 0, 0, 1], [{0: 1}], wear=2), Toll([0, 1], [{0: 1}], wear=4)
    turns = [Turn(Assault((1.0,), toll, 1), Threat(), Threat()) for toll in (light, heavy)]
    assert chance_to_win(turns, 1, 1) == pytest.approx(0.5 * SCORE_OF_A_WIN, abs=0.005)


def test_threats_mix_by_how_soon_they_fell():
    """A hit that takes two to fell counts for half: 0.4 / 2 + 0.6 / 2 / 2 = 0.35."""
    takes_two = Threat(0.6, 0.6, Toll([0, 1], [{0: 1}]))
    assert mixed([(threat(0.4), 0.5), (takes_two, 0.5)]).hits == pytest.approx(0.35)


def test_a_handicap_takes_more_from_a_poor_fighter():
    toll = Toll([0.0], [{0: 1}, {0: 0.5, 0.1: 0.5}])
    assert toll.menace(0.5) == pytest.approx([1, 0.9])
    assert toll.menace(0.05) == pytest.approx([1, 0.5])
