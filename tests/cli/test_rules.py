"""`asid rules` says which rules are ours, and gives the numbers in force."""

import re

import pytest

from asid_cli import api
from asid_cli.games import TITLES
from tests.conftest import ROOT

UNEXPLAINED = {"beasts"}
"""Only the words that `race:` may hold."""


def settings(game):
    """Each single setting of a game, and whether its file marks it as ours."""
    text = (ROOT / "rules_data" / game / "rules.yaml").read_text()
    for paragraph in text.split("\n\n"):
        for key, rest in re.findall(r"(?m)^(\w+): +([^\s{].*)", paragraph):
            yield key, "# house" in rest or "(all house)" in paragraph


@pytest.mark.parametrize("game", TITLES)
def test_every_setting_is_explained_and_ours_are_marked(game):
    topics = (ROOT / "rules_data" / game / "topics.yaml").read_text()
    told = {key for name in api.topics(game) for key in api.explain(name, game).settings}
    unused = {"draw_after_rounds"} if game == "arcade" else set()
    assert {key for key, _ in settings(game)} - told <= UNEXPLAINED | unused
    as_the_games = " ".join(re.findall(r"(?ms)^  rule:(.*?)^ {0,2}\w", topics))
    assert as_the_games
    assert [key for key, ours in settings(game) if ours and f"{{{key}" in as_the_games] == []


@pytest.mark.parametrize("game", TITLES)
def test_every_game_explains_its_fights_with_the_numbers_in_force(t, game):
    key = "fled_at" if game == "asid" else f"{game}.fled_at"
    found = t.one(f"rules fights --game {game} --house {key}=77")
    assert any("At 77 feet" in line for line in found["house"])
    assert found["changed"] == ["fled_at"]
    assert ("automatic" in api.topics(game)) == (game != "arcade")


@pytest.mark.parametrize(
    ("topic", "words"),
    [
        ("healing", "only after a new Wound"),
        ("fear", "each named horror"),
        ("attack", "the Axe too"),
        ("aoa run", "Any failed escape"),
        ("fudge attack", "against Armor Class"),
        ("stress skills", "Average is a d4"),
        ("stress skills", "the sixth"),
        ("hound", "Bite 1d4"),
        ("riot armor", "defense 10"),
    ],
)
def test_our_readings_are_not_given_as_the_games_own(t, topic, words):
    found = t.one(f"rules {topic}")
    assert words in " ".join(found["house"])
    assert words not in " ".join(found["rule"])


def test_templates_and_tables_are_in_words(t):
    assert not re.search(r"[_{}]|attributes", t.ok("rules templates").out)
    assert t.one("rules knife")["rule"] == [
        "value 25, special 1-Handed, skill Melee Combat, damage 1d4. See 'asid rules weapons'."
    ]
    assert t.one("rules aoa karma")["tables"]["charisma"]["sub-human"] == "lowest 0, factor -4"
