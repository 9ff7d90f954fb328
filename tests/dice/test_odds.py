from collections import Counter
from fractions import Fraction

import icepool
import pytest
from icepool import d

from asid_cli.dice.exact import outcomes
from asid_cli.dice.notation import parse
from asid_cli.dice.rolling import roll


class _NeedsADie(Exception):
    pass


def brute_force(notation, most_dice):
    """Roll every sequence of faces up to a length. Gives the chances, and the chance left out."""
    expression, chances, left_out = parse(notation), Counter(), Fraction(0)
    waiting = [((), Fraction(1))]
    while waiting:
        faces, chance = waiting.pop()
        supply = iter(faces)

        def face(die, supply=supply):
            if (value := next(supply, None)) is None:
                raise _NeedsADie(die)
            return value

        try:
            made = roll(expression, face)
            chances[made.total if made.success is None else made.success] += chance
        except _NeedsADie as need:
            sides = need.args[0].faces
            if len(faces) == most_dice:
                left_out += chance
            else:
                waiting += [((*faces, v), chance / len(sides)) for v in sides]
    return chances, left_out


def chances(notation):
    weights, total = outcomes(parse(notation))
    return {outcome: Fraction(weight, total) for outcome, weight in weights.items()}


@pytest.mark.parametrize(
    "notation",
    [
        "3d6",
        "4dF",
        "0d6",
        "4d6kh3",
        "4d4kl2",
        "5d3dl1dh1",
        "5d3kh3kl1",
        "3d4dh2",
        "4d4kh2mi3",
        "4d4mi2kl3ma3",
        "4d4kh3cs=2",
        "4d4kl3cs<3",
        "4dFkh2",
        "3d4ro1",
        "3d3ro<3kh2",
        "3d3kh2ro1",
        "3d3kh2ro1kl1",
        "3d3ro1ro2",
        "4d6cs>4",
        "(1d3)d4",
        "2d(1d3+1)",
        "(1d3)d3kh1",
        "1d6*1d6",
        "2d4/1d3",
        "1d6/2+1d6/2",
        "abs(1d6-1d6)",
        "min(1d6,1d8,5)",
        "ceil(2d4/3)",
        "-2d4",
        "d40+d40",
        "d40-d40",
        "1d20+5>=15",
        "(3d4)<7",
        "(2d4)=1d8",
        "1d6+0>1d6/2",
        "(2d4)!=5",
        "round(2d4/4)",
        "2d4!o",
        "2d3!okh2",
        "2d3!o>1cs3",
        "3d{1,1,2,3}",
        "3d{-2,0,0,5}kh2",
        "3d{1,1,2,3}ro1dl1",
        "(1d3)d{0:2,1..2}",
        "2d{1,1000000}",
        "3d{1,5,1000000}kh2",
        "3d{-1000000,5,9}dl1",
        "{2d6,1d12}kh1",
        "{2d4,1d6,3}kl2",
        "{1d4,1d4,1d6,1d3}dl1dh1",
        "{1d4,1d4,1d6,1d3,1d2}dl1",
        "{1d4,1d4,1d6,1d3,1d2}dh1mi2",
        "{1d6/2,1d4-2}kh1",
        "{1d2,1d3,1d4,1d3,1d2}kh2kl1",
        "{1d2,1d3,1d4,1d3,1d2}kl2kh1",
        "{2d4,1d8,1d6}cs>=5cf1",
        "{2d4,1d8,1d6}kh2cs>=5",
        "{3d3kh2,{1d4,1d6}kl1}",
        "4d6cs>=5cf1",
        "4d4kh3cs4cf<=2",
        "5d3dl1cs3cf1",
        "1d20adv",
        "1d20dis+5>=15",
        "1d6ro1adv",
    ],
)
def test_odds_equal_brute_force(notation):
    assert (chances(notation), 0) == brute_force(notation, 99)


@pytest.mark.parametrize(
    "notation",
    [
        "2d4!",
        "2d4!!",
        "2d4!p",
        "1d4!1",
        "2d4rr1",
        "2d4!kh1",
        "2d4!kl2",
        "2d4!dl1",
        "2d4!!kh1",
        "2d4kh1!",
        "2d4!pkh2",
        "2d4!cs>2",
        "1d4!ro1",
        "1d4rr1!",
        "2d4!mi2",
        "1d4mi4!",
        "1d4!ma3",
        "1d4!!!1",
        "2d4rr1kh1",
        "2d{1,1,2,3}!",
        "1d{-3,1,1,2,2}!!=-3",
        "2d{1,2,2,5}rr1",
        "2d4!cs>=3cf1",
        "{1d4!,1d6}kh1",
    ],
)
def test_endless_rolls_lie_within_what_brute_force_leaves_open(notation):
    found, (least, left_out) = chances(notation), brute_force(notation, 10)
    assert left_out < 0.01
    assert 1 - sum(found.values()) < Fraction(1, 10**12)
    for outcome in found.keys() | least.keys():
        assert -1e-12 <= found.get(outcome, 0) - least[outcome] <= left_out


@pytest.mark.parametrize(
    ("notation", "peer"),
    [
        ("30d20", lambda: 30 @ d(20)),
        ("20d12kh8", lambda: d(12).pool(20).highest(8).sum()),
        ("20d12kl15", lambda: d(12).pool(20).lowest(15).sum()),
        ("11d8dl3dh3", lambda: d(8).pool(11).middle(5).sum()),
        ("40d6dl1", lambda: d(6).pool(40).highest(39).sum()),
        ("40d6dh3", lambda: d(6).pool(40).lowest(37).sum()),
        ("30d8kh28", lambda: d(8).pool(30).highest(28).sum()),
        ("40d4dl2dh2", lambda: d(4).pool(40).middle(36).sum()),
        ("25d10ro<3", lambda: 25 @ d(10).reroll([1, 2], depth=1)),
        ("25d10rr5", lambda: 25 @ d(10).reroll([5], depth="inf")),
        ("40d10cs>=8", lambda: 40 @ (d(10) >= 8)),
        ("10d12+12d10", lambda: 10 @ d(12) + 12 @ d(10)),
        ("5d8*4d6", lambda: (5 @ d(8)) * (4 @ d(6))),
        ("30dF", lambda: 30 @ icepool.Die([-1, 0, 1])),
    ],
)
def test_larger_odds_equal_icepool(notation, peer):
    die = peer()
    assert chances(notation) == dict(zip(die.outcomes(), die.probabilities(), strict=True))


@pytest.mark.parametrize("method", ["dealing", "trimming"])
@pytest.mark.parametrize("scoring", ["", "mi2ma3", "cs2", "cs>=3cf=-1"])
@pytest.mark.parametrize("keep", ["dl1", "dh2", "kh1", "kl2", "dl1dh1", "dl2dh1", "kh4"])
def test_both_methods_for_kept_dice_equal_brute_force(monkeypatch, method, keep, scoring):
    monkeypatch.setattr(f"asid_cli.dice.ranks._work_of_{method}", lambda *_: 0)
    notation = f"4d{{-1,2,2,3,5}}{keep}{scoring}"
    assert (chances(notation), 0) == brute_force(notation, 99)


def test_one_die_is_dropped_from_a_large_pool():
    found = chances("300d6dl1")
    assert sum(found.values()) == 1
    assert found[299] == Fraction(1, 6**300)
    assert found[299 * 6] == Fraction(1 + 300 * 5, 6**300)  # All sixes, or all but one.
    mean_lowest = sum(Fraction(faces, 6) ** 300 for faces in range(1, 7))
    assert sum(total * chance for total, chance in found.items()) == 1050 - mean_lowest


def test_explosions_match_icepool_and_report_their_cut_off(t):
    die, record = 8 @ d(6).explode(depth=20), t.one("roll 8d6! --odds")
    assert 0 < record["cut_off"] < 1e-12
    assert record["mean"] == pytest.approx(8 * 4.2)
    for row in record["outcomes"]:
        assert row["probability"] == pytest.approx(
            float(die.probability(row["outcome"])), abs=1e-12
        )


def test_json_is_exact(t):
    record = t.one("roll 4d6kh3 --odds")
    assert {"outcome": 13, "probability": 172 / 1296, "exact": "43/324"} in record["outcomes"]
    assert (record["mean"], record["cut_off"]) == (15869 / 1296, 0)


def test_the_table_shows_chance_at_least_at_most_and_a_bar(t):
    lines = t.ok("roll 2d6 --odds").out.splitlines()
    assert lines[8].split() == ["7", "16.67%", "58.33%", "58.33%", "#" * 30]
    assert lines[-1] == "Mean 7.00, standard deviation 2.42."


def test_long_tables_are_grouped_unless_asked_for(t):
    assert len(t.ok("roll 20d20 --odds").out.splitlines()) <= 24
    assert len(t.ok("roll 20d20 --odds --table tsv").out.splitlines()) == 1 + 381
    assert len(t.one("roll 20d20 --odds")["outcomes"]) == 381


@pytest.mark.parametrize("notation", ["100000d100", "1000d100kh500", "d1000000000", "d1000!>1"])
def test_what_is_too_large_is_refused_with_a_way_to_sample(t, notation):
    t.fails(2, ["roll", notation, "--odds"], "too large", "--count")


@pytest.mark.parametrize("count", [5_000, 50_000])
def test_samples_agree_with_the_odds_die_by_die_and_in_bulk(t, count):
    seen = Counter(map(int, t.ok(f"roll 3d6ro1kh2 -q --count {count} --seed s").out.split()))
    expected, _ = brute_force("3d6ro1kh2", 99)
    assert sum(seen.values()) == count
    assert seen.keys() <= expected.keys()
    for total, chance in expected.items():
        assert abs(seen[total] - count * chance) < 5 * (count * chance) ** 0.5 + 1


def test_grouped_rows_add_up_to_their_ranges(t):
    exact = chances("6d10")
    rows = [line.split() for line in t.ok("roll 6d10 --odds").out.splitlines()[3:-1]]
    assert (rows[0][0], rows[-1][2]) == ("6", "60")
    for low, _, high, chance, *_ in rows:
        assert chance == f"{float(sum(exact[n] for n in range(int(low), int(high) + 1))):.2%}"
