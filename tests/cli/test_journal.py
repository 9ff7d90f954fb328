import json
from datetime import datetime, timedelta
from pathlib import Path

from asid_cli import api
from asid_cli.dice.sources import AskedDice
from asid_cli.files.journal import JOURNAL, Entry, Story
from asid_cli.games.asid import Attack, Damage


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
    assert recap["fights"] == ["Rat"]
    assert recap["wounds"] == {"Rat": t.one("show Rat")["wounds"]}
    assert [one["name"] for one in recap["deaths"]] == ["Rat"]
    assert recap["loot"] == {"Ann": {"Torch": 2}}
    assert "- Loot: Ann got 2 x Torch." in t.ok("log --recap").out


def test_a_script_notes_and_logs_beside_its_cast_and_only_if_it_succeeds(t):
    t.write("camp/ann.yaml", t.read(t.hero("Ann")))
    t.write("bad", "note First\ngear drop sword\n")
    t.fails(3, "run bad camp/ann.yaml -i")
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
    api.save(played.cast, story=lambda: api.story_of(played))
    assert "Ann takes 1" in api.log(cast)[1].story.lines[0]
