"""`--chart` and `--beside`."""

import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

QUICK = "--runs 300 --jobs 1 --seed 1"


def words_in(name):
    texts = ElementTree.parse(name).iter("{http://www.w3.org/2000/svg}text")
    return " ".join("".join(one.itertext()) for one in texts)


def test_beside_gives_each_chance_and_each_at_least(t):
    rows = [line.split() for line in t.ok("roll 2d6 --odds --beside 1d12").out.splitlines()]
    assert rows[0] == ["Total", "2d6", "At", "least", "1d12", "At", "least"]
    assert ["1", "0%", "100%", "8.33%", "100%"] in rows
    assert ["7", "16.67%", "58.33%", "8.33%", "50.00%"] in rows


def test_beside_gives_a_line_an_expression(t):
    records = t.json("roll 2d6 --odds --beside 1d12 --beside 2d6")
    assert [(one["expression"], one["mean"]) for one in records] == [
        ("2d6", 7),
        ("1d12", 6.5),
        ("2d6", 7),
    ]
    t.fails(2, "roll 2d6 --beside 1d12", "add --odds")


@pytest.mark.parametrize(
    ("line", "labels"),
    [
        ("roll 2d6 --odds --beside 1d12", ["Total", "Chance", "2d6", "1d12"]),
        ("attack mara.yaml hound.yaml --odds", ["Outcome", "Chance", "miss"]),
        ("fight auto wren.yaml --vs villager --odds", ["Outcome", "The party wins"]),
        (f"fight auto mara.yaml --vs hound {QUICK}", ["95% intervals", "Mara", "Rounds"]),
        (f"balance compare wren.yaml --vary hound=1..3 {QUICK}", ["hound", "95% intervals"]),
        (f"balance compare wren.yaml --vary hound=1,2 {QUICK}", ["hound=2", "the first case"]),
        (
            f"balance fit wren.yaml --vs villager --min-win 0.3 {QUICK}",
            ["Villager (too many)", "bound"],
        ),
        (f"balance best wren.yaml --vs hound {QUICK}", ["STR=10", "as now"]),
        (f"balance check encounters.yaml {QUICK}", ["The kennel", "bound"]),
    ],
)
def test_each_kind_of_chart_is_labelled(t, line, labels):
    t.examples()
    assert t.ok(f"{line} --chart a.svg").out == t.ok(line).out
    assert all(label in words_in("a.svg") for label in labels), words_in("a.svg")


def test_a_name_stays_text(t):
    t.ok(["chargen", "--name", "$x^$ <b>&", "-o", "a"])
    t.ok("roll stealth a --odds --chart a.svg")
    assert "$x^$ <b>&" in words_in("a.svg")


def test_the_ending_picks_the_format_and_the_bytes_repeat(t):
    for name in ("a.PNG", "b.png", "a.svg", "b.svg"):
        t.ok(f"roll 2d6 --odds --chart {name}")
    assert Path("a.PNG").read_bytes().startswith(b"\x89PNG")
    assert Path("a.PNG").read_bytes() == Path("b.png").read_bytes()
    assert t.read("a.svg") == t.read("b.svg")


def test_a_chart_that_cannot_be_drawn_is_refused(t):
    t.fails(2, "roll 2d6 --odds --chart a.pdf", ".svg or .png")
    t.fails(3, "roll 2d6 --odds --chart nowhere/a.svg", "no such folder")
    t.fails(2, "roll 2d6 --chart a.svg", "add --odds")


def test_without_matplotlib_only_a_chart_is_missed(t, monkeypatch):
    t.examples()
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    t.fails(2, "balance check encounters.yaml --chart a.svg", "pip install '.[charts]'")
    t.ok(f"balance check encounters.yaml {QUICK}")
