"""Undo and redo reach the right save, and no other folder's files."""

import os
import shutil
from pathlib import Path

import pytest

from asid_cli.files import history, index, save_record, saves, store
from asid_cli.files.save_record import Link
from tests.conftest import needs_posix


def coins(t, *names):
    return [t.one(f"show {name}")["coins"] for name in names]


def heroes(t, *names):
    for name in names:
        t.hero(name, coins=0)


def award(t, names, amount):
    t.ok(f"award {names} --coins {amount} -i")


def test_an_emptied_file_never_comes_back_stale(t):
    heroes(t, "k", "j")
    award(t, "k j", 1), award(t, "j", 10)
    t.write("j", "")
    t.fails(3, "undo k", "saved again", "asid undo j")
    t.ok("undo j")
    assert coins(t, "k", "j") == [1, 11]


def test_an_emptied_file_of_the_same_save_comes_back_first(t):
    heroes(t, "k", "j")
    award(t, "k j", 1)
    t.write("j", "")
    assert t.one("undo k")["files"] == ["j"]
    assert coins(t, "k", "j") == [1, 1]


def test_an_emptied_file_comes_back_as_an_undo_left_it(t):
    heroes(t, "k")
    award(t, "k", 1), award(t, "k", 10), t.ok("undo k")
    t.write("k", "")
    t.fails(3, "redo k", "emptied", "asid undo k")
    t.ok("undo k")
    assert coins(t, "k") == [1]
    t.ok("redo k")
    assert coins(t, "k") == [11]


def test_an_emptied_file_keeps_an_edit_that_a_later_save_saw(t):
    heroes(t, "k", "j")
    award(t, "k", 1)
    edited = t.read(t.write("k", t.read("k") + "# mine\n"))
    award(t, "k j --who j", 1)
    t.write("k", "")
    t.ok("undo k")
    assert t.read("k") == edited


def test_a_deleted_file_comes_back_only_when_it_is_named(t):
    heroes(t, "k", "j")
    os.chmod("j", 0o600)
    mode = os.stat("j").st_mode
    award(t, "k j", 1)
    os.remove("j")
    t.fails(3, "undo k", "deleted", "asid undo j")
    t.ok("undo j")
    assert (coins(t, "k", "j"), os.stat("j").st_mode) == ([1, 1], mode)


def test_a_file_whose_making_was_undone_stays_away_until_it_is_redone(t):
    t.ok("chargen -o a"), award(t, "a", 1)
    made = t.snapshot()
    t.ok("undo a"), t.ok("undo a")
    t.fails(3, "undo a", "no save")
    t.ok("redo a"), t.ok("redo a")
    assert t.snapshot() == made


@pytest.mark.parametrize("die", [1, 100])
def test_undo_takes_the_last_save_that_named_the_file(t, die):
    t.examples()
    t.ok("damage 2 mara.yaml -i")
    damaged = t.snapshot()
    t.ok(f"attack mara.yaml hound.yaml --weapon unarmed --dice {die} -i")
    assert t.one("undo mara.yaml")["command"].startswith("attack")
    assert t.snapshot() == damaged


def test_a_file_that_a_save_only_named_may_change_after_it(t):
    heroes(t, "k", "j")
    award(t, "k j --who j", 1), award(t, "k", 10)
    t.ok("undo j")
    assert coins(t, "k", "j") == [10, 0]
    t.write("k", "")
    t.ok("undo k"), t.ok("redo j")
    assert coins(t, "k", "j") == [10, 1]


def test_undo_of_two_files_takes_the_later_save_alone(t):
    heroes(t, "a", "sub/b")
    award(t, "sub/b", 1), award(t, "a", 10), award(t, "sub/b", 100)
    for left in ([10, 1], [0, 1], [0, 0]):
        t.ok("undo a sub/b")
        assert coins(t, "a", "sub/b") == left
    for left in ([0, 1], [10, 1], [10, 101]):
        t.ok("redo a sub/b")
        assert coins(t, "a", "sub/b") == left


def test_a_new_save_ends_the_redo_of_its_own_files_only(t):
    heroes(t, "a", "b")
    award(t, "a", 1), award(t, "b", 10), t.ok("undo a"), t.ok("undo b")
    award(t, "a", 100), t.ok("undo a"), t.ok("redo a")
    assert [save["files"] for save in t.json("redo --list")] == [["b"]]
    t.fails(3, "redo a", "no save of a to redo")
    t.ok("redo b")
    assert coins(t, "a", "b") == [100, 10]


def test_redo_keeps_the_order_of_saves_and_any_edit(t):
    heroes(t, "a", "b")
    award(t, "a", 1), award(t, "a b", 10), t.ok("undo a"), t.ok("undo a")
    t.fails(3, "redo b", "'asid redo a' first")
    t.write("a", t.read("a") + "# mine\n")
    t.fails(3, "redo a", "changed since")


def test_redo_is_asked_for_as_undo_is(t):
    t.fails(2, "redo", "name a file")
    t.fails(3, "redo .", "is a folder")
    t.fails(3, "redo nowhere/a", "does not exist")
    t.fails(2, f"run {t.write('script', 'redo')} {t.hero('a')}", "can't be in a script")


@pytest.mark.parametrize("order", ["a/mara hound", "hound a/mara"])
def test_a_copy_never_reaches_the_files_of_the_original(t, order):
    heroes(t, "a/mara", "hound")
    award(t, order, 1)
    shutil.copytree("a", "b")
    t.fails(3, "undo b/mara", "copy")
    assert t.one("undo --list b/mara")["files"] == ["b/mara"]
    t.ok("undo hound")
    assert coins(t, "a/mara", "hound", "b/mara") == [0, 0, 1]
    shutil.copytree("a", "c")
    t.fails(3, "redo c/mara", "copy")


def test_a_copy_of_all_the_folders_has_a_history_of_its_own(t):
    heroes(t, "game/hound", "game/a/mara")
    award(t, "game/a/mara game/hound", 1)
    shutil.copytree("game", "copy")
    t.ok("undo copy/a/mara")
    assert coins(t, "game/hound", "game/a/mara", "copy/hound", "copy/a/mara") == [1, 1, 0, 0]


@needs_posix
def test_a_link_in_a_copy_does_not_lead_to_the_original(t):
    os.mkdir("game"), heroes(t, "game/one/a", "game/two/b")
    award(t, "game/one/a game/two/b", 1)
    shutil.copytree("game/one", "copy/one")
    os.symlink("../game/two", "copy/two")
    t.fails(3, "undo copy/one/a", "copy")


@pytest.mark.parametrize("named", ["uno/a", "two/b"])
def test_a_renamed_folder_keeps_its_ties(t, named):
    heroes(t, "one/a", "two/b")
    award(t, "one/a two/b", 1)
    os.rename("one", "uno")
    heroes(t, "one/a")
    t.ok(f"undo {named}")
    assert coins(t, "uno/a", "two/b") == [0, 0]
    t.ok(f"redo {named}")
    assert coins(t, "uno/a", "two/b", "one/a") == [1, 1, 0]


def test_half_a_save_is_never_undone(t):
    heroes(t, "one/a", "two/b")
    award(t, "one/a two/b", 1)
    os.renames("one", "far/one")
    t.fails(3, "undo two/b", "has moved")
    t.fails(3, "undo far/one/a", "has moved")


@needs_posix
def test_history_stays_with_the_name_and_follows_a_link(t):
    heroes(t, "sub/a", "b")
    award(t, "sub/a", 1), award(t, "b", 10)
    shutil.copy("sub/a", "sub/copy")
    t.fails(3, "undo sub/copy", "no save")
    shutil.copy("sub/a", "b")
    t.fails(3, "undo b", "by hand")
    os.symlink("sub/a", "link")
    t.ok("undo link")
    assert (coins(t, "sub/a"), os.path.islink("link")) == ([0], True)


@needs_posix
def test_a_file_that_has_become_a_link_is_left_alone(t):
    heroes(t, "a", "b")
    award(t, "a b", 1)
    os.renames("b", "far/b"), os.symlink("far/b", "b")
    t.fails(3, "undo a", "no longer a plain file")


@needs_posix
def test_a_linked_store_is_not_used(t):
    heroes(t, "one/a")
    award(t, "one/a", 1)
    os.mkdir("two"), shutil.copy("one/a", "two/a"), os.symlink("../one/.asid", "two/.asid")
    t.fails(3, "undo two/a", ".asid")
    t.fails(3, "award two/a --coins 1 -i", "plain folder")


def rewrite(folder, change):
    [path] = store.kept(Path(folder)).iterdir()
    path.write_bytes(b"".join(save_record.encoded(change(save_record.read(path)))))
    return path


@pytest.mark.parametrize("name", ["../b", "..", "", ".asid", "a\0"])
def test_a_record_names_nothing_outside_its_folder(t, name):
    heroes(t, "one/a")
    award(t, "one/a", 1), shutil.copy("one/a", "b")
    path = rewrite("one", lambda old: old._replace(files=[old.files[0]._replace(name=name)]))
    t.fails(3, "undo one/a", "damaged")
    shutil.copy(path, store.pending(Path("one")))
    assert coins(t, "one/a", "b") == [1, 1]


def test_a_made_up_link_reaches_nothing(t):
    heroes(t, "mine/a")
    award(t, "mine/a", 1)
    shutil.copytree("mine", "theirs")
    rewrite("theirs", lambda old: old._replace(links=[Link("../mine", "", changed=True)]))
    t.fails(3, "undo theirs/a", "another folder")


@pytest.mark.parametrize("which", ["index", "saves/*"])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda content: b"",
        lambda content: content[:-9],
        lambda content: content.replace(b"0", b"7"),
        lambda content: store.sealed(b'{"id": [[]]}\n'),
        lambda content: store.sealed(b"[" * 100_000),
        None,
    ],
)
def test_a_damaged_history_restores_nothing_and_stops_no_save(t, which, spoil):
    heroes(t, "a")
    award(t, "a", 1), award(t, "a", 10)
    path = max(Path(".asid").glob(which))
    path.write_bytes(spoil(path.read_bytes())) if spoil else path.unlink()
    saved = t.read("a")
    for content in ("", saved):
        t.write("a", content)
        t.fails(3, "undo a", "damaged")
    award(t, "a", 100), t.ok("undo a")
    assert t.read("a") == saved


@pytest.mark.parametrize(
    "seed", ["--seed secret", "--seed=secret", "--seed 'a secret'", '--seed="it\'s secret"']
)
def test_no_seed_is_kept(t, seed):
    t.ok(f"damage 2 {t.hero('a')} {seed} -i")
    with saves.guarded([Path()], saving=True):
        saves.save([saves.Change(Path("b"), None, b"text")], f"mine {seed} -i")
    assert [save.command for save in history.history([])] == ["mine -i", "damage 2 a -i"]
    assert not [p for p in Path(".asid").rglob("*") if p.is_file() and b"secret" in p.read_bytes()]


def test_pruning_frees_the_disk(t):
    t.monkeypatch.setattr(index, "KEPT_SAVES", 3)
    heroes(t, "a")
    for _ in range(5):
        award(t, "a", 1)
    for _ in range(3):
        t.ok("undo a")
    t.fails(3, "undo a", "no save")
    assert (coins(t, "a"), len(os.listdir(".asid/saves"))) == ([2], 3)


def test_a_long_history_is_neither_listed_nor_read(t):
    t.monkeypatch.setattr(os, "fsync", lambda handle: None)
    heroes(t, "a")
    award(t, "a", 1)
    for number in range(50):
        old = saves.content_of(Path("b"))
        saves.save([saves.Change(Path("b"), old, b"%d" % number)], "a save")
    opened, read, listdir = [], save_record.read, os.listdir
    t.monkeypatch.setattr(save_record, "read", lambda path: opened.append(path) or read(path))
    t.monkeypatch.setattr(os, "listdir", lambda path: opened.append(path) or listdir(path))
    t.ok("undo a"), t.ok("redo a"), award(t, "a", 1)
    assert len({path for path in opened if "saves" in Path(path).parts[-2:]}) == 1
