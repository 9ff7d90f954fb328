import errno
import itertools
import os
import shutil
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from asid_cli.core.errors import FileError, UsageError
from asid_cli.files import index, journal, journal_lines, saves
from asid_cli.files.journal import JOURNAL, Highlight, Kind, Story
from tests.conftest import needs_posix
from tests.files.test_saving import GIFT, break_step, exit_when_killed, owners, prepare


def told(*paths, since=None):
    return [entry.command or entry.story.lines[0] for entry in journal.read(paths, since)]


def save(name, command, story):
    path = Path(name)
    with saves.guarded([path.parent], saving=True):
        saves.save([saves.Change(path, path.read_bytes(), command.encode())], command, story=story)


def test_with_no_journal_a_save_starts_none_and_needs_no_story(t):
    save(t.hero("a"), "first", lambda: pytest.fail("the story was asked for"))
    assert (told("a"), os.path.exists(JOURNAL)) == ([], False)


def test_a_save_adds_its_story_and_not_its_seed(t):
    story = Story(["Zoë is hit.", "Two\nlines"], [Highlight(Kind.WOUND, "Zoë", "bite", 2)])
    assert journal.start([t.hero("sub/a")]) == Path("sub", JOURNAL).resolve()
    before = datetime.now(UTC)
    save("sub/a", "attack --seed secret -i", lambda: story)
    journal.start(["sub/a"])
    os.rename("sub", "moved")
    [entry] = journal.read(["moved/a"])
    assert entry[2:] == ("attack -i", [Path("moved/a").resolve()], story)
    assert before <= entry.time <= datetime.now(UTC)
    assert "secret" not in t.read(f"moved/{JOURNAL}")


def test_a_note_starts_a_journal_and_is_no_step_to_undo(t):
    journal.note("They spared the miller.", [t.hero("a")])
    t.fails(3, "undo a", "no save")
    t.ok("damage 1 a -i")
    journal.note("Dawn.", [])
    t.ok("undo a")
    assert told("a") == ["They spared the miller.", "Dawn."]


def test_a_note_needs_words_and_real_files(t):
    with pytest.raises(UsageError, match="empty"):
        journal.note(" ", [t.hero("a")])
    with pytest.raises(FileError, match="not a file"):
        journal.note("Dawn.", ["b"])
    assert not os.path.exists(JOURNAL)


def test_what_is_undone_is_left_out_until_it_is_redone(t):
    journal.start([t.hero("a")])
    first, second = "damage 1 a -i", "damage 2 a -i"
    t.ok(first), t.ok(second)
    for line, left in [
        ("undo a", [first]),
        ("undo a", []),
        ("redo a", [first]),
        ("redo a", [first, second]),
        ("undo a", [first]),
    ]:
        t.ok(line)
        assert told("a") == left


def test_it_outlasts_the_history(t):
    t.monkeypatch.setattr(index, "KEPT_SAVES", 1)
    journal.start([t.hero("a")])
    t.ok("damage 1 a -i"), t.ok("damage 2 a -i"), t.ok("undo a")
    shutil.rmtree(".asid")
    t.ok("damage 3 a -i")
    assert told("a") == ["damage 1 a -i", "damage 3 a -i"]


def test_a_save_in_two_folders_is_in_both_journals_and_is_read_once(t):
    prepare(t)
    journal.note("Two", ["two/b"]), journal.note("One", ["one/a"])
    t.ok(GIFT)
    assert (told("two/b"), told("one/a", "two/b")) == (["Two", GIFT], ["Two", "One", GIFT])
    t.ok("undo one/a")
    assert told("two/b") == ["Two"]


def test_since_takes_a_day_or_a_moment(t):
    for day, hour in ((1, 23), (2, 0), (2, 12)):
        moment = datetime(2026, 3, day, hour).astimezone()
        t.monkeypatch.setattr(journal_lines, "now", lambda moment=moment: moment)
        journal.note(f"{day} {hour}", [])
    assert told(since=date(2026, 3, 2)) == ["2 0", "2 12"]
    assert told(since=datetime(2026, 3, 2, 12)) == ["2 12"]


@pytest.mark.parametrize(
    "rubbish",
    [b'{"type": "save", "ti', b"\xff\0", b"[1]\r\n", b'{"type": "undo", "id": "1", "time": "x"}\n'],
)
def test_a_torn_or_foreign_line_costs_no_other(t, rubbish):
    journal.note("Before", [t.hero("a")])
    Path(JOURNAL).write_bytes(Path(JOURNAL).read_bytes() + rubbish)
    assert told("a") == ["Before"]
    t.ok("damage 1 a -i")
    assert told("a") == ["Before", "damage 1 a -i"]


@needs_posix
def test_a_link_is_never_written_through(t):
    os.symlink(t.write("profile", "mine\n"), JOURNAL)
    t.ok(f"damage 1 {t.hero('a')} -i")
    with pytest.raises(FileError, match="not a plain file"):
        journal.note("Dawn.", ["a"])
    assert t.read("profile") == "mine\n"


@needs_posix
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("line", [GIFT, "undo one/a"])
@pytest.mark.parametrize("killed", [False, True])
def test_it_agrees_with_the_files_after_a_kill_or_a_full_disk(t, line, killed):
    def full():
        raise OSError(errno.ENOSPC, "No space left on device")

    seen = set()
    for step in itertools.count():
        prepare(t)
        journal.note("Dusk", ["one/a"]), journal.note("Dusk", ["two/b"])
        if line != GIFT:
            t.ok(GIFT)
        if killed:
            finished = exit_when_killed(t, step, line) != 9
        else:
            with t.monkeypatch.context() as patch:
                calls = break_step(patch, step, full)
                t.run(line)
            finished = next(calls) <= step
        journals = [told("two/b"), told("one/a")]
        [owner] = owners(t)
        assert journals == [["Dusk", GIFT] if owner == "two/b" else ["Dusk"]] * 2
        seen.add(owner)
        if finished:
            break
    assert len(seen) == 2


def test_a_long_story_is_cut_and_its_recap_is_whole(t, monkeypatch):
    monkeypatch.setattr("asid_cli.api.story.MAX_LINES", 2)
    t.ok("chargen --count 5 -o a")
    journal.start(["a"])
    t.ok("award --coins 1 a -i")
    [entry] = journal.read(["a"])
    assert entry.story.lines[2:] == ["The journal leaves out 3 more lines."]
    assert len(entry.story.highlights) == 5
