"""Scores that are given, and what a sheet makes of a file's own words."""

import pytest


def test_given_scores_have_no_budget_and_must_all_be_there(t):
    scores = {"STR": 18, "AGI": 17, "CON": 15, "DEX": 14, "PER": 13, "WIL": 12, "INT": 11, "CHA": 9}
    typed = ",".join(f"{name}={score}" for name, score in scores.items())
    assert t.one(f"chargen --method given --set {typed}")["attributes"] == scores
    t.fails(4, f"chargen --set {typed}", "109 of 90")
    t.fails(4, f"chargen --method given --set {typed.replace('18', '21')}", "STR 21")
    t.fails(2, f"chargen --method given --set {typed[:-6]}", "add CHA to --set")


@pytest.mark.parametrize(
    ("notes", "shown"),
    [
        ("Hates\nfire.\n\nSleeps by day.\n", ["Note: Hates fire.", "Note: Sleeps by day."]),
        (["Hates fire.", {"lair": "mill"}], ["Note: Hates fire.", "Note: lair: mill"]),
        ({"Tactics": ["flanks", "flees"]}, ["Tactics: flanks, flees"]),
    ],
)
def test_notes_show_on_a_sheet(t, notes, shown):
    lines = t.ok(f"show {t.hero('Ghoul', notes=notes)}").out.splitlines()
    assert lines[-len(shown) :] == shown


def test_a_templates_notes_reach_its_monsters_as_text(t):
    t.write("asid-rules.yaml", "templates: {Hound: {notes: Hates <fire>.}}")
    assert "Hates <fire>." in t.ok("rules hound").out
    t.ok("chargen --template hound -o hound.yaml")
    assert "<dd>Hates &lt;fire&gt;.</dd>" in t.ok("show hound.yaml --html").out


@pytest.mark.parametrize("species", ["Human", "human.", " HUMAN"])
def test_a_human_has_spirit_however_the_word_is_typed(t, species):
    assert t.one(f"show {t.hero('Ann', species=species)}")["spirit"] == 3
