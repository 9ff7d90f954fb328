"""Foes by name, joining, leaving, and the end of a fight."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from asid_cli import api
from asid_cli.fight.actions import Start
from tests.conftest import events
from tests.fights.table import BEAST, act, begin, column, sheet, turn

HURT = "set 'wounds=1, stamina=0, first_aid_due=true'"


def names(t, files):
    return [one["name"] for one in t.json(f"show {files}")]


@pytest.mark.parametrize(
    ("listed", "foes"),
    [
        ("3 hound, stalker", ["Hound 1", "Hound 2", "Hound 3", "Stalker"]),
        ("2 Hounds", ["Hound 1", "Hound 2"]),
        ("hound x2,", ["Hound 1", "Hound 2"]),
        ("hound, bandit, HOUND", ["Hound 1", "Bandit", "Hound 2"]),
        ("0 hound, bandit", ["Bandit"]),
    ],
)
def test_foes_by_name(t, listed, foes):
    t.ok(f"fight start {t.hero('a')} --vs '{listed}' -o f")
    assert names(t, "f --who foes") == foes


@pytest.mark.parametrize(
    ("listed", "code", "hint"),
    [
        ("2 huond", 2, "Hound"),
        ("hounds.yaml", 3, "can't read"),
        ("10001 hound", 2, "10,000"),
        (",", 2, "empty"),
        ("0 hound", 2, "needs foes"),
    ],
)
def test_a_list_of_foes_that_will_not_do(t, listed, code, hint):
    t.fails(code, f"fight start {t.hero('a')} --vs '{listed}' -i", hint)


_WORDS = [
    "hound",
    "Bandits",
    "stalker",
    "x",
    "*",
    "(",
    ")",
    ",",
    " ",
    " ",
    "-",
    "+",
    ":",
    ".",
    "\0",
]
_NUMBERS = ["0", "2", "11", "\u0663", "\u00b2", "9" * 5000, "1e3"]


@given(st.lists(st.sampled_from(_WORDS + _NUMBERS) | st.text(max_size=2), max_size=6))
def test_any_list_of_foes_gives_foes_or_one_error(t, pieces):
    try:
        played = api.play(api.load(t.hero("Hound")), Start(), vs="".join(pieces), events=False)
    except api.AsidError as error:
        assert str(error)
    else:
        assert len({one.name for one in played.cast}) == len(played.cast) > 1


def test_foes_by_name_serve_a_check_too(t):
    assert t.one(f"roll stealth {t.hero('a')} --vs hound --dice 1")["result"]["target"] == 44 - 20


def test_under_i_they_go_beside_the_first_file_and_the_next_fight_replaces_them(t):
    t.write("party.yaml", t.read(t.hero("a")))
    t.ok("fight start party.yaml --vs hound -i")
    t.ok("fight join party.yaml party.foes.yaml --vs hound -i")
    assert names(t, "party.foes.yaml") == ["Hound", "Hound 2"]
    t.ok("fight end party.yaml party.foes.yaml -i"), t.ok("fight start party.yaml --vs bandit -i")
    assert names(t, "party.foes.yaml") == ["Bandit"]
    t.ok("undo party.yaml")
    assert names(t, "party.foes.yaml") == ["Hound", "Hound 2"]


def test_under_i_newcomers_go_to_the_file_of_the_other_foes(t):
    t.ok(f"fight start {t.hero('a')} --vs bandit -o f")
    t.ok("fight join f --vs '2 bandit' -i")
    assert names(t, "f") == ["a", "Bandit", "Bandit 2", "Bandit 3"]
    assert not Path("f.foes.yaml").exists()


def test_two_of_one_name_are_numbered_apart(t):
    t.write("more", t.read(t.hero("Wolf 1")))
    t.ok(f"fight start {t.hero('a')} --vs 'Wolf 1' --vs more -i")
    assert names(t, "'Wolf 1' more") == ["Wolf 1", "Wolf 2"]


def test_a_rosters_list_of_foes_are_the_foes(t):
    def entry(name):
        return "  - " + t.read(t.hero(name)).replace("\n", "\n    ").rstrip() + "\n"

    t.write("roster", f"party:\n{entry('a')}foes:\n{entry('b')}")
    piped = t.ok("damage 1 roster").out
    for line, stdin in (("roster", ""), ("-", piped)):
        assert [one["side"] for one in t.json(f"fight start {line}", stdin)] == ["party", "foes"]
    assert [one["side"] for one in t.json("fight start roster --vs bandit")][1:] == ["foes"] * 2


@pytest.mark.parametrize("verb", ["round", "next", "auto"])
def test_a_newcomer_must_join_first(t, verb):
    t.hero("a"), t.hero("b"), t.hero("c")
    begin(t, "a --vs b")
    t.fails(4, f"fight {verb} f c", "c is not in this fight", "fight join")
    t.fails(4, "fight leave f c --who c", "c is not in this fight")
    t.fails(4, "fight join f", "in the fight already")


def test_a_newcomer_checks_fear_causes_it_and_shares_tactics(t):
    t.hero("a"), t.hero("b"), t.hero("c"), t.hero("Wolf 1", **BEAST), t.hero("Wolf 2", **BEAST)
    begin(t, "a --vs b", "1,99")
    t.ok("fight join f --vs 'Wolf 1' --dice 35 -o f --force")
    assert (sheet(t, "a")["fear_response"], "tactics_bonus" in sheet(t, "Wolf 1")) == (
        "fight",
        False,
    )
    act(t, "fight join --vs 'Wolf 2'", "")
    c = t.json("fight join f c --dice 99")[-1]
    assert (c["side"], c["fear_response"], c["tactics_bonus"]) == ("party", "flight", True)


def test_a_horror_that_has_fled_frightens_no_newcomer(t):
    t.hero("a"), t.hero("b"), t.hero("c"), t.hero("Wolf", **BEAST)
    begin(t, "a --vs b --vs Wolf", "1,99,99,99")
    act(t, "fight leave --who Wolf")
    assert not events(t.json("fight join f c --dice ''")[-1], "fear")


@pytest.mark.parametrize(("perception", "turns"), [(20, "bc n"), (12, "bnc a"), (11, "bcn a")])
def test_a_newcomer_acts_when_their_place_next_comes(t, perception, turns):
    t.hero("a", PER=15), t.hero("b", PER=12), t.hero("c"), t.hero("n", PER=perception)
    begin(t, "a c --vs b")
    act(t, "fight next")
    t.ok("fight join f --vs n -o f --force")
    seen = ""
    while column(t, "round")["a"] == 1:
        seen += turn(t)
        act(t, "fight next")
    assert f"{seen} {turn(t)}" == turns


def test_newcomers_appear_at_their_sides_rear_or_at_a_distance(t):
    t.hero("a"), t.hero("b"), t.hero("c"), t.hero("d"), t.hero("e")
    begin(t, "a --vs b --vs c --distance 60")
    act(t, "fight move 20 --who b")
    assert t.json("fight join f --vs d")[-1]["footing"]["position"] == 60
    assert t.json("fight join f --vs d --distance 100")[-1]["footing"]["position"] == 100
    assert t.json("fight join f e --distance 100")[-1]["footing"]["position"] == 40 - 100


def test_leaving_and_coming_back(t):
    t.hero("a"), t.hero("b"), t.hero("c")
    begin(t, "a --vs b --vs c")
    assert "beaten" not in act(t, "fight leave --who b")
    assert "The foes are beaten" in act(t, "fight leave --who foes --yield")
    assert column(t, "left") == {"a": None, "b": "fled", "c": "yielded"}
    assert column(t, "actions") == {"a": ["attack"], "b": [], "c": []}
    t.fails(4, "fight leave f --who c --yield", "already")
    act(t, "fight join --who b")
    assert (column(t, "left")["b"], column(t, "side")["b"]) == (None, "foes")


@pytest.fixture
def wounded_foe(t):
    t.hero("a", training={"First Aid": 40}), t.hero("b")
    begin(t, "a --vs b")


def test_a_fallen_foe_dies_unless_spared(t, wounded_foe):
    act(t, f"{HURT} --who b")
    assert t.json("fight end f --dice ''")[1]["dead"]
    assert "a, treating b: First Aid 73" in act(t, "fight end --spare", "67")
    assert sheet(t, "b")["derived"]["status"] == "collapsed"


@pytest.mark.parametrize("fallen", [False, True])
def test_a_prisoner_is_treated_by_the_best_medic_of_either_side(t, wounded_foe, fallen):
    act(t, f"{HURT} --who b" if fallen else "set 'wounds=1, first_aid_due=true' --who b")
    act(t, "fight leave --who b --yield")
    assert "a, treating b" in act(t, "fight end", "67")


def test_a_foe_who_fled_is_left_as_they_are(t, wounded_foe):
    act(t, "set 'wounds=1, first_aid_due=true' --who b"), act(t, "fight leave --who b")
    act(t, "fight end --spare", "")
    assert [sheet(t, "b")[key] for key in ("stamina", "first_aid_due", "left")] == [
        22,
        True,
        "fled",
    ]


def test_the_party_who_fled_treat_nobody_until_they_come_back_at_the_end(t):
    t.hero("a", training={"First Aid": 40}), t.hero("b"), t.hero("c")
    begin(t, "a b --vs c")
    act(t, f"{HURT} --who b"), act(t, "fight leave --who a")
    for option in ("--first-aid", "--medic a"):
        t.fails(4, f"heal f {option}", "a has fled")
    assert "a, treating b" in act(t, "fight end", "1")
    assert "left" not in sheet(t, "a")


def test_the_medic_is_chosen_anew_for_each_patient(t):
    down = {"wounds": 1, "unconscious": True, "first_aid_due": True}
    t.hero("doc", training={"First Aid": 40}, **down), t.hero("b", **down), t.hero("c")
    report = t.ok("fight end doc b c --dice 1,1").err
    assert report.index("c, treating doc") < report.index("doc, treating b")


def test_after_the_end_the_foes_are_still_the_foes_but_in_no_fight(t, wounded_foe):
    act(t, "fight end"), act(t, "fight round"), act(t, "heal")
    assert names(t, "f --who foes") == ["b"]
    t.fails(4, "fight next f", "no fight is under way")
    sides = [one["side"] for one in t.json("fight start f --vs bandit")]
    assert sides == ["party", "foes", "foes"]
    act(t, f"{HURT} --who b")
    assert "a, treating b" in act(t, "heal --first-aid", "1")


def test_a_beaten_foe_stays_out_of_the_next_fight_unless_named_as_its_party(t):
    t.hero("a"), t.hero("b", side="foes", left="yielded"), t.hero("c")
    assert "footing" not in t.json("fight start a b --vs c")[1]
    assert t.one("fight start b --vs a")["side"] == "party"


def test_a_beaten_foe_named_again_fights_again_and_one_that_is_not_does_not(t):
    t.hero("a"), t.hero("b", side="foes", left="fled"), t.hero("c", side="foes", left="fled")
    assert ["footing" in one for one in t.json("fight start a b --vs c")] == [True, False, True]
    t.fails(2, "fight start b c", "a fight needs")
    t.ok("attack b a")


def test_a_lone_foe_is_numbered_only_if_its_name_is_taken(t):
    t.hero("a"), t.hero("Bandit 1")
    assert t.json("fight start a 'Bandit 1' --vs bandit")[-1]["name"] == "Bandit 2"


def test_nobody_joins_where_there_is_no_fight(t):
    t.fails(4, f"fight join {t.hero('a')} --vs bandit", "no fight is under way")


def test_the_fallen_can_be_brought_in_as_foes(t, wounded_foe):
    t.hero("c", unconscious=True)
    assert t.json("fight join f --vs c")[-1]["side"] == "foes"


def test_a_fight_that_the_first_release_started_keeps_its_fighters(t):
    t.hero("a", side="party"), t.hero("b", side="foes"), t.hero("c")
    assert [one["footing"]["place"] for one in t.json("fight join a b c")] == [1, 2, 3]
    t.hero("a", side="party", fight_round=2), t.hero("b", side="foes", fight_round=2)
    t.fails(4, "fight start a --vs b", "already in a fight")
    t.fails(4, "fight round a b c", "fight join")


def test_those_who_have_fled_are_left_out_of_a_new_round(t, wounded_foe):
    act(t, "set 'burning=true, fear_response=flight' --who b"), act(t, "fight leave --who b")
    act(t, "fight round", "")
    assert column(t, "actions")["b"] == []


def test_one_side_alone_has_not_won(t):
    t.hero("a"), t.hero("b")
    t.ok("fight start a --vs b -i")
    assert api.status(api.load("a")).fight.beaten() == []
