"""Dice as books and other tools write them: read where they have one meaning, else refused."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from asid_cli.dice.limits import DiceError, NotationError
from asid_cli.dice.notation import is_name, parse

SAME = {
    "1d20-2": ["1d20\u22122", "1d20\u20132", "1d20\u20142", "\ufeff1d20-2", "/r 1d20-2"],
    "3d6*10": ["3d6\u00d710", "3d6\u00b710", "3d6\uff0a\uff11\uff10"],
    "1d6/2": ["1d6\u00f72"],
    "2d6+3": ["\uff12\uff44\uff16\uff0b\uff13", "\u0662d\u0666+3", "[[2d6+3]]", "2 d 6+3"],
    "d20>=15": ["d20\u226515", "d20=>15", "d20 DC 15"],
    "3d20": ["3W20", "3w20", "3T20", "3\u043a20", "output 3d20", "roll 3d20", "3d20s"],
    "d20+2d6": ["W20+2W6"],
    "d%": ["d00"],
    "dF": ["\uff44\uff26"],
    "dFkh1": ["dF kh1"],
    "dFadv": ["dFadv", "dF adv"],
    "4d6kh3": ["4d6 kh3", "4d6 kh 3", "4d6 keep highest 3", "4d6, keep the 3 best", "4d6 keep 3"],
    "2d20kh1": ["[highest 1 of 2d20]", "highest 1 of 2d20", "1@2d20", "{1..1}@2d20"],
    "4d6dl1": ["4d6-L", "4d6 - l", "4d6\u2212L", "4d6-lowest", "4d6 drop the lowest"],
    "4d6dh1+2": ["4d6-H+2"],
    "5d6dl2": ["5d6-2L", "5d6-L2"],
    "5d6dl1dh1": ["5d6-L-H"],
    "4d6d1": ["4d6 d1"],
    "2d6ro<3": ["2d6 ro<3", "2d6 ro < 3"],
    "d6!!": ["[explode d6]", "d6 !!"],
    "5d10cs>=8cf1": ["5d10 cs >= 8 cf 1"],
    "1d20adv+5": ["1d20+5 adv", "!r 1d20+5 advantage", "1d20 adv+5"],
    "1d20dis": ["1d20 with disadvantage", "1d20disadv"],
    "{2d6,1d12}kh1": ["(2d6,1d12)kh1", "{2d6,1d12} kh1"],
    "3d{0,1}": ["3dc", "3d[0,1]"],
    "2d6[fire]": ["2d6 # fire", 'output 2d6 named "fire"'],
    "2d6[3W6 \u2212 L]-1": ["2d6[3W6 \u2212 L]\u22121"],
}


@pytest.mark.parametrize(
    ("ours", "theirs"), [(ours, one) for ours, theirs in SAME.items() for one in theirs]
)
def test_a_spelling_with_one_meaning_is_read(ours, theirs):
    assert parse(theirs).text == ours
    assert not is_name(theirs)


@pytest.mark.parametrize("name", ["stealth", "STR", "first aid", "Drive", "Wrestling", "roll call"])
def test_words_are_still_names(name):
    assert is_name(name)


@pytest.mark.parametrize(
    ("notation", "faces", "total"),
    [
        ("3d6x10", "4,5,6", 150),
        ("3d6 x10", "4,5,6", 150),
        ("3d6 x 6", "4,5,6", 90),
        ("(2d6+6)X5", "1,2", 45),
        ("1d6x1.5", "4", 6),
        ("1d4x1d6", "2,5", 10),
        ("1d4x(1+2)", "2", 6),
        ("2d6x>=5", "5,1,2", 8),
        ("2d6x=5", "5,1,2", 8),
        ("2d6x6kh1", "6,1,2", 6),
        ("2d6xd1", "6,1,2", 8),
        ("1d6xo", "6,6", 12),
        ("d(66)", "17", 17),
        ("d6*10+d6", "3,4", 34),
        ("3d6!=10", "6,3,1", 10),
        ("4d6!!cs>=7", "6,1,1,1,1", 1),
        ("1d6!pmi1", "6,1", 7),
        ("round(1d6/2)", "5", 3),
    ],
)
def test_totals(t, notation, faces, total):
    assert t.ok(["roll", notation, "--dice", faces, "-q"]).out == f"{total}\n"


def refusal(notation):
    with pytest.raises(NotationError) as caught:
        parse(notation)
    return caught.value


@pytest.mark.parametrize(
    ("notation", "spellings"),
    [
        ("d6x6", ["d6!6", "d6*6"]),
        ("3d6 x6", ["3d6!6", "3d6*6"]),
        ("d20!=1", ["d20!1", "(d20)!=1"]),
        ("d20 !=1", ["d20!1", "(d20)!=1"]),
        ("dF!=-1", ["dFe=-1", "(dF)!=-1"]),
        ("d66", ["d6*10+d6", "d(66)"]),
        ("2*D88", ["2*(d8*10+d8)", "2*D(88)"]),
        ("1d666", ["1d6*100+1d6*10+1d6", "1d(666)"]),
        ("2d44kh1", ["2d{11..14,21..24,31..34,41..44}kh1", "2d(44)kh1"]),
        ("2d6ro<2", ["2d6ro1", "2d6ro<=2"]),
        ("3d6!>5", ["3d6!6", "3d6!>=5"]),
        ("3d6!>6", ["3d6!>=6"]),
        ("5d10cs>9", ["5d10cs10", "5d10cs>=9"]),
        ("2d6r<2", ["2d6ro1", "2d6ro<=2", "2d6rr1", "2d6rr<=2"]),
        ("4d6r1+2d6r1", ["4d6ro1+2d6ro1", "4d6rr1+2d6rr1"]),
        ("4d6!!>=7", ["(4d6!!)>=7", "4d6!!cs>=7"]),
        ("4d6d8", ["4d6+d8", "(4d6)d8"]),
        ("3d6 2d10", ["3d6+2d10"]),
        ("3d6 d10", ["3d6+d10"]),
        ("4d6 d2", ["4d6+d2", "4d6dl2"]),
        ("6x4d6", ["4d6", "6*4d6"]),
        ("6#4d6", ["4d6"]),
        ("1d6ra6", ["1d6!o6"]),
        ("10d10>5f=1", ["10d10cs>5f=1", "10d10cs>=5f=1"]),
        ("3d6>=10", ["(3d6)>=10"]),
        ("4d6k>3", ["4d6kh1>3", "4d6cs>3"]),
        ("4d6l1", ["4d6kl1", "4d6dl1"]),
        ("5k3", ["5d3", "5d10!!kh3"]),
        ("2d6adv", ["{2d6,2d6}kh1", "3d6kh2", "2d6kh1"]),
        ("2d6 reroll 1s", ["2d6ro1", "2d6rr1"]),
        ("1d8 radiant + 2d6 cold", ["1d8[radiant] + 2d6[cold]"]),
        ("7 (2d6)", ["7*(2d6)", "(2d6)"]),
        ("3d6x1,000", ["3d6x1000"]),
    ],
)
def test_a_refusal_has_a_spelling_for_each_meaning(notation, spellings):
    fault = refusal(notation)
    assert [one.spelling for one in fault.suggestions] == spellings
    assert all(spelling in str(fault) for spelling in spellings)


@pytest.mark.parametrize("notation", ["6x4d6", "6#4d6", "6 x 4d6", "6 4d6"])
def test_a_repeat_points_to_count(t, notation):
    t.fails(2, ["roll", notation], "4d6 --count 6")


@pytest.mark.parametrize(
    "notation",
    [
        *["4d6!!>=7", "1d6rr7", "d6rr1rr7", "1d6ro0", "d6mi1", "d6ma6", "4d6cs>=7", "d6mi2ro1"],
        *["d6ma3!", "2d6kh3", "4d6kh2kl3", "4d6dl0", "d{1,3}ro2", "d(1d4)!5", "5d6cs6cf0"],
    ],
)
def test_a_modifier_that_can_never_apply_is_refused(notation):
    assert "can never apply" in str(refusal(notation))


@pytest.mark.parametrize("notation", ["4d6d8", "4d6dh4", "2d6kh0", "1d20-L", "3d6dl2dh1", "2d6!d8"])
def test_a_modifier_that_drops_every_die_is_refused(notation):
    assert "drops every die" in str(refusal(notation))


def test_a_strict_sign_has_its_faces_named(t):
    assert t.ok("roll '1d6!>4' --dice 4").out == "1d6!>4 (4) [>4 means 5 or 6] = 4\n"
    assert t.one("roll '2d20ro<6' --dice 6,7")["notes"] == ["<6 means 1 to 5"]
    assert parse("d{1..99}ro<50").notes == ["<50 means 1 to 49"]
    assert t.ok("roll '2d6ro<4' --odds").out.startswith("2d6ro<4 [<4 means 1, 2 or 3]\n")


_DICE = st.sampled_from(["d6", "1d20", "2d6", "4d6", "10d10", "4dF", "d66", "3W20", "{d4,d6}", "6"])
_PIECES = st.sampled_from(
    [
        *["r", "r1", "r<2", "ro<2", "ra6", "x", "x6", "x10", "!", "!=1", "!>5", "!!>=7", "!p"],
        *["kh3", "k>3", "d8", "h3", "l1", "-L", "adv", "cs>5", "cf1", "f=1", ">5", ">=8", "<2"],
        *[" ", "+", "*", "#", ",", " fire", "[a]", "(2d6)", " vs 9", "k3", "t5", "=3"],
    ]
)
_HABITS = st.builds(
    lambda dice, rest: dice + "".join(rest), _DICE, st.lists(_PIECES | _DICE, max_size=4)
)


@settings(max_examples=1000, derandomize=True)
@given(_HABITS)
def test_every_suggested_spelling_is_accepted(text):
    try:
        parse(text)
    except NotationError as fault:
        for one in fault.suggestions:
            assert parse(one.spelling).text == one.spelling
            assert not is_name(one.spelling)
    except DiceError as error:
        assert str(error)
