import json
import os
import shutil
import stat
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from asid_cli import api
from asid_cli.dice.sources import AskedDice
from asid_cli.files.journal import JOURNAL, Entry, Story
from asid_cli.games.asid import Attack, Damage
from tests.conftest import needs_posix


def test_nothing_is_kept_until_a_note_starts_the_journal(t):
    t.hero("Ann")
    t.ok("damage 1 Ann -i")
    assert not Path(JOURNAL).exists()
    assert t.json("log Ann") == []
    t.ok("note 'At the mill.' Ann")
    t.ok("damage 2 Ann -i")
    note, save = t.json("log Ann")
    assert (note["type"], note["lines"]) == ("note", ["At the mill."])
    assert "damage 2 Ann -i" in save["command"]
    assert "Ann takes 2" in save["lines"][0]


def test_a_quiet_save_still_has_its_story_and_an_undone_one_is_left_out(t):
    t.hero("Ann")
    t.ok("note Begun Ann")
    assert t.ok("award Ann --coins 7 -q -i").out == ""
    t.ok("award Ann --coins 100 -i")
    t.ok("undo Ann")
    t.ok("award Ann --coins 50")
    assert t.one("log Ann --recap")["coins"] == {"Ann": 7}


def test_a_recap_counts_fights_wounds_deaths_and_loot(t):
    t.hero("Ann")
    t.hero("Rat", STR=1, CON=1, WIL=1)
    t.ok("note Begun Ann")
    for line in ("fight start Ann --vs Rat", "fight round Ann Rat", "fight round Ann Rat"):
        t.ok(f"{line} -i")
    t.ok("damage 999 Rat -i")
    t.ok("gear add '2 torch' Ann -i")
    recap = t.one("log --recap")
    assert recap["fights"] == [{"foes": ["Rat"]}]
    assert recap["wounds"] == {"Rat": t.one("show Rat")["wounds"]}
    assert [one["name"] for one in recap["deaths"]] == ["Rat"]
    assert recap["loot"] == {"Ann": {"Torch": 2}}
    assert "- Loot: Ann got 2 x Torch." in t.ok("log --recap").out


def test_a_script_notes_and_logs_beside_its_cast_and_only_if_it_succeeds(t):
    t.write("camp/ann.yaml", t.read(t.hero("Ann")))
    t.write("bad", "note First\ngear drop sword\n")
    t.fails(4, "run bad camp/ann.yaml -i")
    t.write("good", "note First\naward --coins 3\naward --coins 4 -q\n")
    t.ok("run good camp/ann.yaml -i -q")
    assert t.one("log camp/ann.yaml --recap")["coins"] == {"Ann": 7}
    assert "Note: First" in t.ok(f"run {t.write('look', 'log')} camp/ann.yaml -i").out
    assert not Path(JOURNAL).exists()


def test_a_note_stays_text(t):
    t.ok(["note", "<b>*x*\x1b[2J\n# two"])
    assert "\x1b" not in t.ok("log").out
    page = t.ok("log --table markdown").out
    assert page.startswith("## ") and r"&lt;b&gt;\*x\*" in page and r"\# two" in page


def test_since(t):
    t.ok("note New")
    old = json.loads(t.read(JOURNAL)) | {"id": "0", "time": "2001-02-03T20:00", "lines": ["Old"]}
    t.write(JOURNAL, f"{json.dumps(old)}\n{t.read(JOURNAL)}")
    assert len(t.json("log --since 2001-02-03")) == 2
    assert [one["lines"] for one in t.json("log --since '2001-02-03 20:01'")] == [["New"]]
    assert len(t.json("log --since yesterday")) == 1
    t.fails(2, "log --since 3/2", "2031-05-17")


def test_an_evening_runs_past_midnight_and_ends_with_a_break():
    start = datetime(2031, 5, 17, 22)
    notes = [Entry("", start + timedelta(hours=n), None, [], Story([str(n)])) for n in (0, 3, 9)]
    assert [one.notes for one in api.recap(notes)] == [["0", "3"], ["9"]]


def test_the_story_holds_what_a_narrator_told_before_a_question(t):
    cast = api.load(t.hero("Ann", "Knife"), t.hero("Bo"))
    played = api.play(cast, Attack(), dice=AskedDice(lambda _: "1"), narrator=lambda told: None)
    assert api.story_of(played).lines[0].startswith("Ann attacks Bo")


def test_the_library_saves_a_story(t):
    cast = api.load(t.hero("Ann"))
    api.note("Begun", cast)
    played = api.play(cast, Damage(1))
    api.save(played)
    assert "Ann takes 1" in api.log(cast)[1].story.lines[0]


def evening(t, *lines):
    """The recap after these saves, among the example files."""
    t.examples()
    t.ok("note Begun")
    for line in lines:
        t.ok(f"{line} -i")
    return t.one("log --recap")


def test_a_fight_counts_once_however_it_is_run_with_all_who_joined_it(t):
    both = "mara.yaml mara.foes.yaml"
    recap = evening(
        t,
        "fight start mara.yaml --vs bandit",
        f"fight join {both} --vs '2 villager'",
        f"fight auto {both}",
        "fight auto party.yaml --vs hound",
    )
    assert [one["foes"] for one in recap["fights"]] == [
        ["Bandit", "Villager 1", "Villager 2"],
        ["Hound"],
    ]
    assert "- Fight 1, against Bandit, 2 x Villager.\n" in t.ok("log --recap").out


def test_coins_are_what_was_gained_less_spent_and_loot_is_what_was_not_bought(t):
    t.hero("Ann", coins=100), t.hero("Bo")
    t.hero("Foe", "Rope", "Knife", coins=9, side="foes", dead=True)
    recap = evening(
        t,
        "shop buy lantern Ann --trader mill.yaml",
        "gear give knife Foe Bo",
        "gear loot Ann Bo Foe --to Ann",
        "shop sell knife Bo",
        "gear give 'rope, 1 coin' Ann Bo",
    )
    assert recap["coins"] == {"Ann": -20 + 5 - 1, "Bo": 4 + 12 + 1}
    assert recap["loot"] == {"Bo": {"Knife": 1}, "Ann": {"Rope": 1}}


def test_a_death_that_is_taken_back_is_no_death(t):
    recap = evening(
        t,
        "damage 15 tam.yaml --fate",
        "damage 99 mara.yaml",
        "set 'dead=false, wounds=0, stamina=1' mara.yaml",
        "set dead=true hound.yaml",
    )
    assert recap["deaths"] == [{"name": "Hound", "killed_by": None}]


@pytest.mark.parametrize(
    ("file", "blow", "key", "count"),
    [
        ("tam.yaml", "damage 99", "damage", {"Tam": 12}),
        ("sigrid.yaml", "damage 7", "damage", {"Sigrid": 7}),
        ("vex.yaml", "damage 2", "damage", {"Vex": 2}),
        ("billy.yaml", "damage 5 --take minor", "wounds", {"Billy": 1}),
    ],
)
def test_the_other_games_fights_and_harm(t, file, blow, key, count):
    t.examples()
    t.write("foe.yaml", t.read(file).replace("name: ", "name: Evil ", 1))
    recap = evening(t, f"fight start {file} --vs foe.yaml", f"{blow} {file}")
    [name] = count
    assert (recap["fights"], recap[key]) == ([{"foes": [f"Evil {name}"]}], count)
    assert bool(recap["deaths"]) == (name == "Tam")
    assert "`" not in t.ok("log").out


def test_money_is_counted_in_each_countrys_pennies(t):
    recap = evening(
        t,
        "shop buy rope sigrid.yaml --price '3 silver pennies'",
        "award sigrid.yaml --money '1 gold penny' --country archapeligan",
    )
    assert recap["coins"] == {
        "Sigrid (Kargan copper pennies)": -30,
        "Sigrid (Archapeligan copper pennies)": 100,
    }


def test_the_story_gives_no_advice(t):
    evening(t, "fight start mara.yaml --vs hound.yaml", "fight round mara.yaml hound.yaml")
    t.ok("fight leave mara.yaml hound.yaml --who hound -i")
    assert t.json("log")[-1]["lines"][1:] == ["The foes are beaten."]


def test_a_redone_save_is_back_and_the_journal_outlives_the_history(t):
    evening(t, "award mara.yaml --coins 7")
    t.ok("undo mara.yaml"), t.ok("redo mara.yaml")
    shutil.rmtree(".asid")
    t.ok("award mara.yaml --coins 1 -i"), t.ok("award mara.yaml --coins 2 -i")
    t.ok("undo mara.yaml")
    assert t.one("log --recap")["coins"] == {"Mara": 8}


def test_a_save_across_folders_is_told_once_and_a_folder_may_be_named(t):
    for name in ("a/ann.yaml", "b/bo.yaml"):
        t.write(name, t.read(t.hero(name[2:-5])))
    t.ok("note Begun a/ann.yaml b/bo.yaml")
    t.ok("award a/ann.yaml b/bo.yaml --coins 1 -i")
    assert [len(t.json(f"log {where}")) for where in ("a", "a b", "a b/bo.yaml", "")] == [
        2,
        2,
        2,
        0,
    ]


def test_what_is_no_note(t):
    t.hero("Ann")
    t.fails(3, "note They spared him", "quotes")
    t.fails(2, "note ' ' Ann", "empty")
    t.fails(2, "note party.yaml", "comes first")
    t.write("long", f"note Short\nnote {'x' * 10_001}")
    t.fails(2, "run long Ann", "line 2", "10,000")
    t.ok(f"note {'x' * 10_000}")


@needs_posix
def test_the_journal_is_as_private_as_the_files_and_holds_no_seed(t):
    def mode():
        return stat.S_IMODE(os.stat(JOURNAL).st_mode)

    os.chmod(t.hero("Ann"), 0o644), os.chmod(t.hero("Spy"), 0o600)
    t.ok("note Begun Ann")
    t.ok("damage 1 Ann -i --seed secret")
    assert mode() == 0o644
    t.ok("damage 1 Spy -i --seed=secret")
    assert mode() == 0o600
    t.ok("damage 1 Ann -i")
    assert mode() == 0o600
    assert "secret" not in t.read(JOURNAL)


def test_a_journal_that_was_renamed_is_read_by_its_name(t):
    t.ok("note Spring")
    os.rename(JOURNAL, "spring.jsonl")
    t.ok("note Summer")
    t.ok(f"award {t.hero('Ann')} --coins 1 -o ann.jsonl")
    assert [one["lines"] for one in t.json("log spring.jsonl")] == [["Spring"]]
    assert t.one("log ann.jsonl")["lines"] == ["Summer"]


def test_a_fight_at_the_prompt_counts_once(t):
    t.ok(f"play {t.hero('Ann')}", stdin="fight 2 villager\nfight auto\n")
    assert t.one("log --recap")["fights"] == [{"foes": ["Villager 1", "Villager 2"]}]
