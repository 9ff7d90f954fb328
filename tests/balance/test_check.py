"""`balance check`, and its file."""

import json
import re

import pytest
from markdown_it import MarkdownIt

CHECK = "balance check --jobs 1 --seed 1"


@pytest.fixture(autouse=True)
def twins(t):
    """Each wins half of their fights, but for the rare draw."""
    t.write("game/ann.yaml", t.read(t.hero("Ann", "Club")))
    t.write("game/twin.yaml", t.read(t.hero("Bea", "Club")))


def rows_of(t, text, options=""):
    ran = t.run(f"{CHECK} {t.write('game/e.yaml', text)} --json {options}")
    return ran, [json.loads(line) for line in ran.out.splitlines()]


def test_each_is_run_until_its_verdict_is_clear(t):
    ran, rows = rows_of(
        t,
        """
party: ann.yaml
vs: twin.yaml
encounters:
  - {name: Easy, min_win: 30%}
  - {name: Hard, min_win: 0.7, max_death: 1}
  - {name: Near, min_win: 0.488}
  - {name: Even, min_win: 0.5}
""",
    )
    assert [row["passed"] for row in rows[:3]] == [True, False, True]
    assert [row["too_close"] for row in rows] == [False, False, False, True]
    assert rows[0]["runs"] == rows[1]["runs"] < rows[2]["runs"] < rows[3]["runs"] == 256_000
    assert ran.code == 1 and "Hard" in ran.err and "Easy" not in ran.err


def test_an_encounter_has_its_own_terms(t):
    t.write("game/house.yaml", "wound_penalty: 0\n")
    text = """
party: [ann.yaml]
distance: 30
encounters:
  - {vs: 2 hound, then: [twin.yaml]}
  - {vs: [hound, twin.yaml], distance: 0, rules: house.yaml, house: {spirit_bonus: 1},
     foe targets: weakest}
"""
    ran, (first, second) = rows_of(t, text, "--runs 50")
    assert (ran.code, first["name"], second["name"]) == (
        0,
        "2 Hound, then twin.yaml",
        "1 Hound, 1 Bea",
    )
    assert (first["assumes"]["distance"], second["assumes"]["distance"]) == (30, 0)
    assert "house.yaml, spirit_bonus=1" in second["assumes"]["house_rules"]
    assert second["assumes"]["targeting"]["foes"] == "weakest"


def test_markdown_is_one_table_in_which_names_stay_text(t):
    t.write("e.yaml", "party: Ann\nencounters: [{name: 'a|b <i>*c*', vs: hound}, {vs: bandit}]")
    out = t.ok(f"{CHECK} e.yaml --runs 50 --table markdown").out
    html = MarkdownIt().enable("table").render(out)
    assert (html.count("<table>"), html.count("<tr>")) == (1, 3)
    assert "a|b &lt;i&gt;*c*" in html


def test_every_problem_is_told_at_once_with_its_line(t):
    t.write("game/bad.yaml", "name: Cy\nattributes: 7\n")
    ran, _ = rows_of(
        t,
        """party: ann.yaml
max_death: 20
encounters:
  - {vs: huond, min_wn: 0.5}
  - vs: hound
    distance: far
    then: gone.yaml
  - {name: Nobody}
  - {vs: hound, party: bad.yaml}
  - {vs: 2 hound, 1 stalker}
  - just words
  - {vs: hound, house: {wound_penalty: lots}}
""",
    )
    expected = [
        ("e.yaml:2", "0.9 or 90%"),
        ("e.yaml:4", "did you mean min_win"),
        ("e.yaml:4", "did you mean Hound"),
        ("e.yaml:6", "whole number"),
        ("e.yaml:7", "gone.yaml"),
        ("e.yaml:8", "needs some foes"),
        ("e.yaml:10", "quotes"),
        ("e.yaml:11", "write an encounter like"),
        ("e.yaml:12", "wound_penalty"),
        ("bad.yaml:2", "attributes"),
    ]
    assert (ran.code, ran.out, len(ran.err.splitlines())) == (3, "", len(expected)), ran.err
    for line, (place, words) in zip(ran.err.splitlines(), expected, strict=True):
        assert re.search(f"{place}: .*{words}", line), ran.err


def test_a_missing_party_is_told_once(t):
    ran, _ = rows_of(t, "party: gone.yaml\nencounters: [{vs: hound}, {vs: bandit}]")
    assert ran.code == 3 and re.fullmatch(r"asid: game.e.yaml:1: party: .*gone.yaml.*\n", ran.err)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "list them under 'encounters'"),
        ("encounters: []", "list them under 'encounters'"),
        ("encounters: [{vs: hound}]", "name the party's file"),
        ("party: Ann\nencounters: [{vs: hound, min_win: }]", "min_win: give it a value"),
        ("encounters: [{vs: hound", "e.yaml:"),
        ("encounters:\n" + "- {vs: hound}\n" * 501, "at most 500"),
    ],
    ids=range(6),
)
def test_a_file_that_checks_nothing_is_an_error(t, text, words):
    t.fails(3, f"{CHECK} {t.write('e.yaml', text)}", words)
