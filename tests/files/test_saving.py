import errno
import itertools
import os
import shutil
from pathlib import Path

import pytest

from asid_cli.files import history, index, saves
from tests.conftest import needs_posix

GIFT = "gear give knife one/a two/b -i"
STEPS = ("replace", "fsync", "mkdir", "chmod", "unlink", "rmdir", "open")


def owners(t):
    """Who has the knife, as the next command sees it. It opens the second file first."""
    return [name for name in ("two/b", "one/a") if t.one(f"show {name}")["inventory"]]


def prepare(t):
    for folder in ("one", "two"):
        shutil.rmtree(folder, ignore_errors=True)
    t.hero("one/a", "Knife"), t.hero("two/b")


def break_step(patch, number, fail):
    """Make the given call to the file system, counting all kinds, call `fail` first."""
    calls = itertools.count()

    def broken(real):
        def call(*arguments, **options):
            if next(calls) == number:
                fail()
            return real(*arguments, **options)

        return call

    for name in STEPS:
        patch.setattr(os, name, broken(getattr(os, name)))
    return calls


def exit_when_killed(t, step, line):
    """The exit code is 9, unless the command ends before that step."""
    if not (child := os.fork()):
        break_step(t.monkeypatch, step, lambda: os._exit(9))
        os._exit(t.run(line).code)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def test_a_full_disk_at_any_step_changes_all_or_nothing(t):
    def full():
        raise OSError(errno.ENOSPC, "No space left on device")

    codes = set()
    for step in itertools.count():
        prepare(t)
        with t.monkeypatch.context() as patch:
            calls = break_step(patch, step, full)
            ran = t.run(GIFT)
        codes.add(ran.code)
        if ran.code:
            assert ("no space" in ran.err, ran.out, "Knife" in t.read("one/a")) == (True, "", True)
        assert owners(t) == ["one/a" if ran.code else "two/b"]
        if next(calls) <= step:
            break
    assert codes == {0, 3}


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("undoing", [False, True])
@needs_posix
def test_a_kill_at_any_step_changes_all_or_nothing(t, undoing):
    seen = set()
    for step in itertools.count():
        prepare(t)
        if undoing:
            t.ok(GIFT)
        code = exit_when_killed(t, step, "undo one/a" if undoing else GIFT)
        [owner] = owners(t)
        seen.add((code, owner))
        assert t.run("undo two/b").code == (0 if owner == "two/b" else 3)
        assert owners(t) == ["one/a"]
        if code != 9:
            break
    assert seen == {(9, "one/a"), (9, "two/b"), (0, "one/a" if undoing else "two/b")}


@needs_posix
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("renamed", ["one", "two"])
@pytest.mark.parametrize("opened", [0, 1])
def test_a_kill_and_then_a_rename_or_a_copy_changes_all_or_nothing(t, renamed, opened):
    files = [name.replace(renamed, "renamed") for name in ("one/a", "two/b")]
    seen = set()
    for step in itertools.count():
        prepare(t)
        if exit_when_killed(t, step, GIFT) != 9:
            break
        shutil.copytree(renamed, "copy")
        left = {name: t.read(name) for name in ("one/a", "two/b")}
        t.ok("undo --list copy/a")
        assert {name: t.read(name) for name in left} == left
        os.rename(renamed, "renamed")
        t.ok(f"show {files[opened]}")
        [owner] = [name for name in files if t.one(f"show {name}")["inventory"]]
        seen.add(owner)
        shutil.rmtree("renamed"), shutil.rmtree("copy")
    assert seen == set(files)


def test_a_save_needs_no_way_from_one_folder_to_the_other(t):
    def across_drives(path, start=None):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    prepare(t)
    with t.monkeypatch.context() as patch:
        patch.setattr(os.path, "relpath", across_drives)
        t.ok(GIFT)
        assert t.one("undo two/b")["files"] == [os.path.realpath(p) for p in ("two/b", "one/a")]
    assert owners(t) == ["one/a"]


@needs_posix
def test_a_folder_under_two_names_is_locked_once(t):
    prepare(t)
    os.symlink("one", "ONE")
    with saves.guarded([Path("one"), Path("ONE")], saving=True):
        saves.save([saves.Change(Path(name), None, b".") for name in ("one/c", "ONE/d")], "two")
    assert [path.name for path in history.undo(["ONE/c"]).paths] == ["c", "d"]


def test_a_file_named_in_another_case_has_the_same_history(t):
    t.hero("Mara")
    t.monkeypatch.setattr(os.path, "exists", lambda path: Path(path).name.lower() == "mara")
    assert saves.true_path("MARA").name == "Mara"


@needs_posix
def test_a_low_limit_on_open_files_is_a_file_error(t):
    names = [t.hero(f"folder{number}/a") for number in range(20)]
    before = t.snapshot()
    ran = t.shell(f"ulimit -n 16; asid damage 1 {' '.join(names)} -i")
    assert (ran.code, "ulimit -n" in ran.err, t.snapshot()) == (3, True, before)


def test_a_read_only_file_stops_the_whole_save(t):
    prepare(t)
    os.chmod("two/b", 0o444)
    t.fails(3, GIFT, "read-only")


def test_twenty_awards_at_once_add_twenty_coins(t):
    t.hero("a", coins=0)
    assert t.shell("for n in $(seq 20); do asid award a --coins 1 -i -q & done; wait").err == ""
    assert t.one("show a")["coins"] == 20


def test_a_pipe_may_save_into_the_folder_that_it_reads(t):
    ran = t.shell(f"asid damage 1 {t.hero('a')} | asid damage 1 | asid damage 1 -o a")
    assert (ran.code, t.one("show a")["stamina"]) == (0, 19)


def test_undo_takes_back_saves_together_and_can_be_repeated(t):
    prepare(t)
    start = t.snapshot()
    t.ok("damage 1 one/a -i")
    middle = t.snapshot()
    t.ok(GIFT)
    assert [len(save["files"]) for save in t.json("undo --list one/a")] == [2, 1]
    t.ok("undo two/b")
    assert t.snapshot() == middle
    t.ok("undo one/a")
    assert t.snapshot() == start
    t.fails(3, "undo one/a", "no save")


def test_undo_never_overwrites_a_later_change(t):
    prepare(t)
    t.ok(GIFT)
    t.ok("damage 1 two/b -i")
    t.fails(3, "undo one/a", "saved again", "asid undo two/b")
    t.write("two/b", t.read("two/b") + "# mine\n")
    t.fails(3, "undo two/b", "by hand")


def test_undo_removes_a_file_that_a_save_made(t):
    t.ok("chargen -o a")
    t.ok("undo a")
    assert t.snapshot() == {}


def test_undo_brings_back_a_file_emptied_by_a_redirect_as_last_saved(t):
    t.ok(f"damage 1 {t.hero('a')} -i")
    saved = t.read("a")
    assert "-i" in t.shell("asid damage 1 a > a").err
    t.ok("undo a")
    assert t.read("a") == saved
    t.ok("undo a")
    assert t.one("show a")["stamina"] == 22


def test_history_is_bounded_and_out_of_git_status(t):
    t.monkeypatch.setattr(index, "KEPT_SAVES", 3)
    t.hero("a")
    for _ in range(5):
        t.ok("award a --coins 1 -i")
    assert len(t.json("undo --list")) == 3
    t.monkeypatch.setattr(index, "KEPT_BYTES", 1)
    t.ok("award a --coins 1 -i")
    assert len(t.json("undo --list")) == 1
    if shutil.which("git"):
        assert t.shell("git init -q . && git status --porcelain").out == "?? a\n"


@needs_posix
def test_the_same_file_twice_is_refused(t):
    os.symlink(t.hero("a"), "link")
    for line in ("show a a", "attack a ./a -i", "heal a link -i", "show - -"):
        t.fails(2, line, "twice")


def test_output_does_not_replace_other_characters_without_force(t):
    t.hero("a"), t.hero("b"), t.write("diary", "Dear diary")
    t.fails(3, "heal a -o b", "(b)", "--force")
    t.fails(3, "heal a -o diary", "--force")
    t.fails(3, "chargen --name b --set STR=2 -o b", "(b)")
    t.fails(3, f"heal a -o {t.write('two', 2 * ('---' + chr(10) + t.read('a')))}", "(a, ...)")
    t.ok("heal a b -o b")
    t.ok("heal a -o b --force")
    assert [one["name"] for one in t.json("show b")] == ["a"]


def test_in_place_needs_every_character_to_have_a_file(t):
    t.fails(2, f"attack - {t.hero('b')} -i", "-o FILE", stdin=t.read(t.hero("a")))
