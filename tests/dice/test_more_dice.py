"""Listed faces, groups, failures and advantage. Their odds are in test_odds."""

import pytest


@pytest.mark.parametrize(
    ("notation", "faces", "line"),
    [
        ("2d{1,1,2,3}", "1,3", "2d{1,1,2,3} (1, 3) = 4"),
        ("2d{-2, 0:2, 4..6}!", "-2,6,5", "2d{-2, 0:2, 4..6}! (-2, 6!, 5) = 9"),
        ("{2d6,1d12}kh1", "3,4,9", "{2d6 (3, 4),1d12 (9)}kh1 (7 dropped, 9) = 9"),
        ("{1d6/2,5}kl1*2", "3", "{1d6 (3)/2,5}kl1 (1, 5 dropped)*2 = 2"),
        ("{d6,d8}cs>=5", "5,4", "{d6 (5),d8 (4)}cs>=5 (5 success, 4) = 1"),
        ("4d10cs>=8cf1", "8,1,1,7", "4d10cs>=8cf1 (8 success, 1 failure, 1 failure, 7) = -1"),
        ("2d10cf1cs>=8", "9,2", "2d10cf1cs>=8 (9 success, 2) = 1"),
        ("1d20adv+5", "3,18", "1d20adv (3 dropped, 18)+5 = 23"),
        ("1d20dis", "3,18", "1d20dis (3, 18 dropped) = 3"),
        ("d20adv>=15", "3,15", "d20adv (3 dropped, 15)>=15: total 15, success"),
    ],
)
def test_a_roll_by_hand(t, notation, faces, line):
    assert t.ok(["roll", notation, f"--dice={faces}"]).out == f"{line}\n"


def test_a_typed_face_must_be_on_the_list(t):
    t.fails(2, ["roll", "d{1,1,3}", "--dice", "2"], "d{1,1,3}", "1 or 3")


def test_a_face_listed_twice_comes_up_twice_as_often(t):
    totals = t.ok(["roll", "d{1,1,5}", "-q", "--count", "3000", "--seed", "s"]).out.split()
    assert set(totals) == {"1", "5"}
    assert abs(totals.count("1") - 2000) < 130  # Five standard deviations.


def test_json_marks_failures_and_the_rolls_of_a_group(t):
    pools = t.one("roll '{d6,3}cs>=3cf1' --dice 1")["pools"]
    assert pools[1] == {
        "expression": "{d6,3}cs>=3cf1",
        "dice": [{"value": 1, "success": False, "failure": True}, {"value": 3, "success": True}],
    }


@pytest.mark.parametrize(
    ("notation", "words"),
    [
        ("d{}", "a whole number for a face"),
        ("d{3..1}", "gives no face"),
        ("d{1..1001}", "1,000 faces"),
        ("d{2,2}!", "can't end"),
        ("{4d6+3d8}kh4", "commas"),
        ("{d6,d8}!", "inside the braces"),
        ("{d6,d8}>=5", "a sum, or a count?"),
        ("5d10cs>=2cf<=3", "2 or 3 would both"),
        ("5d10cf1", "5d10cs1"),
        ("1d20advdis", "one adv or dis"),
    ],
)
def test_refusals(t, notation, words):
    t.fails(2, ["roll", notation], words)
