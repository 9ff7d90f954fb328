import json

import pytest

ROLLS = [
    ("2d6+3", "4,5", 12),
    ("D20", "17", 17),
    ("d%", "100", 100),
    ("d%", "00", 100),
    ("4dF", "+,-,0,1", 1),
    ("0d6+2", "", 2),
    ("(1d4)d6", "2,3,4", 7),
    ("1d(2d4)", "3,4,7", 7),
    (" 1d6 + 2 * 3 ", "1", 7),
    ("(1d6+2)*3", "1", 9),
    ("-1d6", "4", -4),
    ("-d6e", "6,1", -7),
    ("1d20+-5", "12", 7),
    ("10-2-3-1", "", 4),
    ("24/2/3*5", "", 20),
    ("1d6/2+1d6/2", "3,3", 3),
    ("-1d6/2", "3", -2),
    ("1d6*1.5", "3", 4),
    ("ceil(1d6/2)", "3", 2),
    ("floor(1d6/2)*2", "3", 2),
    ("abs(1d4-5)", "1", 4),
    ("min(1d6, 1d6, 4)", "5,6", 4),
    ("MAX(1d6,3)", "2", 3),
    ("2d6[fire] + 1d4 [cold, d8]", "1,2,3", 6),
    *[(f"4d6{keep}", "6,1,5,3", 14) for keep in ("kh3", "k3", "KH3", "dl1", "d1", "pl1", "dl")],
    *[(f"4d6{keep}", "6,1,5,3", 9) for keep in ("kl3", "dh1", "ph1")],
    ("2d20kh", "3,18", 18),
    ("2d6kh2", "3,4", 7),
    ("5d6dl1dh1", "1,2,3,4,6", 9),
    *[(f"2d6{explode}", "6,2,6,1", 15) for explode in ("!", "e", "x", "!!", "e6", "!>=6")],
    ("1d6!p", "6,6,3", 13),
    ("1d6!>4", "4", 4),
    ("2d6!kh1", "6,2,3", 6),
    ("2d6!!kh1", "6,2,3", 9),
    ("2d6kh1!", "6,6,3", 9),
    ("1d6ro1", "1,1", 1),
    ("1d6ro<3", "3", 3),
    ("1d6rr<3", "1,2,1,4", 4),
    ("1d6rr1rr2", "2,1,5", 5),
    ("3d6mi3", "1,3,5", 11),
    ("3d6ma3", "1,3,5", 7),
    ("4d10cs>=8", "8,7,10,1", 2),
    ("4d10cs>8", "8,7,10,1", 1),
    ("2d10!cs>=8", "10,7,9", 2),
    ("1d6mi2ro2", "1,1", 1),
]


@pytest.mark.parametrize(("notation", "faces", "total"), ROLLS)
def test_a_roll_by_hand(t, notation, faces, total):
    assert t.ok(["roll", notation, "--dice", faces, "-q"]).out == f"{total}\n"


def test_the_report_marks_each_die_in_written_order(t):
    shown = t.ok("roll '3d6ro1kh2 + 1d4! + 1d6!! + 2d6mi2cs>4' --dice 1,5,2,3,4,1,6,2,1,5").out
    assert shown == (
        "3d6ro1kh2 (1 rerolled, 3, 5, 2 dropped) + 1d4! (4!, 1) + 1d6!! (6!+2=8)"
        " + 2d6mi2cs>4 (1->2, 5 success) [>4 means 5 or 6] = 22\n"
    )


def test_json_lists_the_faces_as_rolled(t):
    record = t.one("roll 4d6kh3 --dice 6,1,5,3")
    assert (record["expression"], record["total"], record["dice"]) == ("4d6kh3", 14, [6, 1, 5, 3])


def test_terms_need_no_quotes(t):
    assert t.ok("roll 1d6 + 3 --dice 2 -q").out == "5\n"


@pytest.mark.parametrize(
    ("notation", "faces", "code"),
    [
        ("1d20+5>=15", "10", 0),
        ("1d20+5>=15", "9", 1),
        ("1d20+5>15", "10", 1),
        ("(3d6)<=10", "3,3,4", 0),
        ("d100<40", "40", 1),
        ("2d20kh1>=15", "3,15", 0),
        ("1d6+0>1d6", "4,3", 0),
    ],
)
def test_a_comparison_is_a_check(t, notation, faces, code):
    ran = t.run(["roll", notation, "--dice", faces, "-e"])
    assert (ran.code, ["success", "failure"][code] in ran.out) == (code, True)


@pytest.mark.parametrize(
    ("notation", "words"),
    [
        ("4d6r1", ["4d6ro1", "4d6rr1"]),
        ("5d10>=8", ["(5d10)>=8", "5d10cs>=8"]),
        ("2d6 fire", ["  2d6 fire\n      ^"]),
        ("2d6+", ["expected a number"]),
        ("(2d6", ["expected )"]),
        ("2d0", ["sides"]),
        ("d1!", ["can't end"]),
        ("d6rr<4rr>3", ["can't end"]),
        ("d6!<3!>2", ["can't end"]),
        ("d(1d2)!", ["can't end"]),
        ("(1d4-2)d6", ["-1 dice"]),
        ("6/(1d2-1)", ["zero"]),
        ("1000001d6", ["1,000,000"]),
        ("600000d6+600000d6", ["1,000,000"]),
        ("100000d100!>1", ["1,000,000"]),
        ("d1000000001", ["1,000,000,000"]),
        ("(" * 51 + "1" + ")" * 51, ["50 deep"]),
        ("1+" * 500 + "1", ["1,000 characters"]),
    ],
)
def test_refusals_name_the_cause(t, notation, words):
    t.fails(2, ["roll", notation], *words)


def test_big_rolls_within_the_limits_work(t):
    assert t.ok("roll 100000d1 -q").out == "100000\n"
    assert t.ok(["roll", "1+" * 499 + "1", "-q"]).out == "500\n"
    assert t.ok(["roll", "(" * 50 + "d1" + ")" * 50, "-q"]).out == "1\n"


@pytest.mark.parametrize(
    ("faces", "words"),
    [("7,1", ["face 1", "d6", "1 to 6"]), ("3", ["add face 2", "d6"]), ("3,4,5", ["remove '5'"])],
)
def test_typed_faces_must_fit(t, faces, words):
    t.fails(2, f"roll 2d6 --dice {faces}", *words)


def test_dice_ask_repeats_until_the_face_fits(t):
    ran = t.ok("roll 2d6 --dice ask -q", stdin="9\n3 4\n")
    assert (ran.out, ran.err.count("Roll 2d6: "), ran.err.count("1 to 6")) == ("7\n", 2, 1)


def test_a_seed_gives_the_same_totals_in_every_form(t):
    quiet = t.ok("roll 4d6kh3 --count 20 --seed x -q").out.split()
    records = t.ok("roll '4D6KH3' --count 20 --seed x --json").out.splitlines()
    assert quiet == [str(json.loads(one)["total"]) for one in records]
    assert len(set(quiet)) > 3
