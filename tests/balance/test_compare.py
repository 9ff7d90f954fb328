"""`balance compare`."""

import csv
import io

import pytest

from asid_cli import api
from asid_cli.api.cases import case_of
from asid_cli.balance.axes import read_axes
from asid_cli.balance.comparing import grid
from asid_cli.odds.auto import Auto

COMPARE = "balance compare --runs 300 --jobs 1 --seed 1"


@pytest.fixture(autouse=True)
def examples(t):
    t.examples()


def cases(file, vs, *vary):
    return [case for _, case in grid(case_of(api.load(file), vs, (), Auto()), read_axes(vary))]


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("x=2..5", [2, 3, 4, 5]),
        ("x = -10 .. -8, 0", [-10, -9, -8, 0]),
        ("x=60..0:25", [60, 35, 10]),
        ("x=2d6, .22 Rifle,d{1,2},true", ["2d6", ".22 Rifle", "d{1,2}", True]),
        ("x=[Reach, Cleave],[]", [["Reach", "Cleave"], []]),
    ],
)
def test_values(typed, values):
    assert read_axes(typed)[0].values == values


def test_a_row_is_a_case_with_the_keys_of_a_simulation(t):
    rows = t.json(f"{COMPARE} wren.yaml --vs '3 hound' --vary hound=1,2 --vary distance=0,60")
    assert [tuple(row["case"].values()) for row in rows] == [(1, 0), (1, 60), (2, 0), (2, 60)]
    assert [len(row["characters"]) for row in rows] == [2, 2, 3, 3]
    assert [row["assumes"]["distance"] for row in rows] == [0, 60, 0, 60]
    assert rows[0].keys() > t.one("fight auto wren.yaml --vs hound --runs 10").keys()
    assert rows[0]["difference"] == {"win": 0, "low": 0, "high": 0}
    gap = (rows[2]["wins"]["party"] - rows[0]["wins"]["party"]) / 300
    assert rows[2]["difference"]["win"] == pytest.approx(gap)
    assert rows[2]["difference"]["low"] < gap < rows[2]["difference"]["high"] < 0


def test_a_case_is_simulated_as_its_exact_duel_says(t):
    found = api.compare(
        api.load(t.hero("Ann", "Club")), "villager", vary={"Ann.CON": [5, 17]}, seed=1
    )
    for row, score in zip(found, (5, 17), strict=True):
        exact = api.duel(api.load(t.hero("Bea", "Club", CON=score)), "villager").outcomes["party"]
        assert row.figures.win == pytest.approx(exact, abs=0.015)


def test_noise_is_called_noise(t):
    assert "only noise" in t.ok(f"{COMPARE} wren.yaml --vs hound --vary Wren.coins=1,2").out
    assert "noise" not in t.ok(f"{COMPARE} wren.yaml --vary hound=1,3").out


def test_a_seed_gives_the_same_on_any_number_of_cores(t):
    line = "balance compare wren.yaml --vary hound=1..3 --runs 200 --seed 7 --jobs"
    assert t.json(f"{line} 1") == t.json(f"{line} 2")


def test_a_spreadsheet_gets_a_row_a_case_of_plain_numbers(t):
    text = t.ok(f"{COMPARE} wren.yaml --vary hound=1..3 --table csv").out
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [row["case.hound"] for row in rows] == ["1", "2", "3"]
    assert float(rows[2]["difference.win"]) < 0 < float(rows[0]["win_low"]) < float(rows[0]["win"])


def test_a_full_pool_is_full_at_its_new_size(t):
    assert [case.party[0].stamina for case in cases("wren.yaml", "hound", "wren.con=5,20")] == [
        14,
        29,
    ]
    hurt = t.hero("Ann", stamina=7)
    assert [case.party[0].stamina for case in cases(hurt, "hound", "Ann.CON=5,20")] == [7, 7]
    [billy] = cases("billy.yaml", t.write("b.yaml", t.read("billy.yaml")), "party.endurance=3")
    assert billy.party[0].stress["physical"] == billy.foes()[0].stress["physical"] + 3


def test_a_weapon_is_given_loaded_and_pinned():
    knife, rifle = cases("wren.yaml", "hound", "Wren.weapon=knife,.22 rifle")
    assert [one.party[0].fight_plan.weapon for one in (knife, rifle)] == ["Knife", ".22 Rifle"]
    assert (rifle.party[0].inventory[1].loaded, rifle.party[0].inventory[1].ammo) == (1, 29)


def test_armor_takes_the_place_of_what_was_worn():
    found = cases("party.yaml", "hound", "Bram.armor=none,leather jacket")
    assert [case.party[0].armor for case in found] == [0, 3]


def test_a_key_of_a_kind_changes_each_of_them_in_any_order_of_axes():
    [case] = cases(
        "wren.yaml", "bandit", "hound.STR=15", "hounds=2", "rules.derived.max_stamina.plus=1"
    )
    assert [(foe.name, foe.stamina) for foe in case.foes()] == [
        ("Bandit", 13 + 12 + 1),
        ("Hound 1", 15 + 10 + 1),
        ("Hound 2", 15 + 10 + 1),
    ]


def test_a_rule_reaches_gear_and_templates():
    axes = "rules.weapons.Knife.damage=3d6", "rules.templates.Hound.attributes.CON=20"
    [case] = cases("wren.yaml", "hound", *axes)
    assert (str(case.party[0].in_hand().damage), case.foes()[0].stamina) == ("3d6", 9 + 20)


@pytest.mark.parametrize(
    ("file", "axis"),
    [
        ("tam", "rules.ties_hit=true,false"),
        ("sigrid", "party.ac=0,9"),
        ("billy", "Billy.weapon=Guns,Hand-to-Hand"),
    ],
)
def test_other_games_copy_foes_from_a_file(t, file, axis):
    t.write("orc.yaml", t.read(f"{file}.yaml").replace(f"name: {file.title()}", "name: Orc"))
    rows = t.json(f"{COMPARE} {file}.yaml --vs orc.yaml --vary {axis} --vary orc=1,2")
    assert [one["name"] for one in rows[1]["characters"]][1:] == ["Orc 1", "Orc 2"]
    assert rows[1]["difference"]["high"] < 0


@pytest.mark.parametrize(
    ("vary", "words"),
    [
        ("", "add --vary"),
        ("--vary hound", "AXIS=VALUES"),
        ("--vary hound=", "give it some values"),
        ("--vary hound=2-5", "2..5"),
        ("--vary hound=2...5", "no range"),
        ("--vary hound=1,2,distance=0,60", "another axis"),
        ("--vary hound=0..2", "needs some foes"),
        ("--vary hound=1,101", "0 to 100"),
        ("--vary huond=1,2", "did you mean Hound"),
        ("--vary distanse=1,2", "did you mean distance"),
        ("--vary wound_penalty=1,2", "did you mean rules.wound_penalty"),
        ("--vary STR=1,2", "Wren.STR"),
        ("--vary Wern.STR=1,2", "did you mean Wren"),
        ("--vary Wren.STR=9,0", "Wren.STR=0"),
        ("--vary Wren.weapon=Rope", "no weapon"),
        ("--vary rules.wound_penality=1,2", "wound_penalty"),
        ("--vary rules.fudge.ties_hit=true,false", "the cast plays asid"),
        ("--vary hound=1,2 --vary Hound=3", "varied twice"),
        ("--vary distance=0..999999999999", "at most 500 cases"),
        ("--vary distance=1..100 --vary hound=1..6", "that is 600"),
    ],
)
def test_a_bad_axis_is_refused(t, vary, words):
    t.fails(2, f"{COMPARE} wren.yaml --vs hound {vary}", words)


def test_a_cast_that_cannot_be_simulated_is_refused(t):
    started = t.ok("fight start wren.yaml --vs hound").out
    t.fails(4, f"{COMPARE} --vary hound=1,2", "is in a fight", stdin=started)
    t.write("foe.yaml", t.read("vex.yaml"))
    t.fails(4, f"{COMPARE} vex.yaml --vs foe.yaml --vary vex=1,2", "no automatic fights")


def test_progress_counts_the_cases_and_ends_with_them():
    seen = []

    def watch(doing, things, total):
        try:
            for done, thing in enumerate(things):
                seen.append(f"{done}/{total}")
                yield thing
        finally:
            seen.append("cleared")

    found = api.compare(api.load("wren.yaml"), vary={"hound": [1, 2]}, runs=10, jobs=1, watch=watch)
    assert seen == ["0/2", "1/2", "2/2", "cleared"]
    assert [line.split()[0] for line in repr(found).splitlines()[-2:]] == ["hound=1", "hound=2"]
