"""Who can read the history, and who can save. Only root can play other users."""

import os
import stat
import tempfile
import traceback
from pathlib import Path

import pytest

from asid_cli.core.errors import FileError
from asid_cli.files import history, journal, saves
from tests.conftest import needs_posix

pytestmark = [
    needs_posix,
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]
ANN, BEN, STRANGER, PLAYERS = 61001, 61002, 61003, 61000


def add(name, text):
    path = Path(name)
    with saves.guarded([path.parent], saving=True):
        saves.save([saves.Change(path, path.read_bytes(), path.read_bytes() + text)], "add")


def done_by(user, action, umask=0o022):
    """Whether the user could do it. A refusal is a FileError, and any other error fails."""
    if not (child := os.fork()):
        try:
            os.setgroups([] if user == STRANGER else [PLAYERS])
            os.setgid(user), os.setuid(user), os.umask(umask)
            action()
            os._exit(0)
        except FileError:
            os._exit(3)
        except BaseException:
            traceback.print_exc()
            os._exit(1)
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert code in (0, 3)
    return code == 0


def put(name, mode, group=PLAYERS):
    Path(name).write_bytes(b".")
    os.chown(name, ANN, group), os.chmod(name, mode)


@pytest.fixture
def shared(monkeypatch):
    if os.geteuid():
        pytest.skip("needs root")
    with tempfile.TemporaryDirectory() as folder:
        os.chown(folder, ANN, PLAYERS), os.chmod(folder, 0o775)
        monkeypatch.chdir(folder)
        yield


def test_history_is_as_private_as_its_files(t):
    os.chmod(".", 0o755), os.chmod(t.hero("a"), 0o600), os.chmod(t.hero("sub/b"), 0o644)
    t.ok("damage 2 a sub/b -i")
    kept = [path for path in Path().rglob("*") if ".asid" in path.parts]
    assert {stat.S_IMODE(path.stat().st_mode) for path in kept} == {0o600, 0o700}


@pytest.mark.parametrize("umask", [0o022, 0o077])
@pytest.mark.parametrize("mode", [0o775, 0o2775, 0o770])
def test_two_users_of_a_folder_both_save_undo_and_redo(shared, mode, umask):
    os.chmod(".", mode), put("a", 0o660)
    for user, action, content in [
        (ANN, lambda: add("a", b"A"), b".A"),
        (BEN, lambda: add("a", b"B"), b".AB"),
        (ANN, lambda: history.undo(["a"]), b".A"),
        (BEN, lambda: history.undo(["a"]), b"."),
        (BEN, lambda: history.redo(["a"]), b".A"),
        (ANN, lambda: history.redo(["a"]), b".AB"),
    ]:
        assert done_by(user, action, umask)
        status = os.stat("a")
        assert (Path("a").read_bytes(), status.st_gid) == (content, PLAYERS)
        assert stat.S_IMODE(status.st_mode) == 0o660
    assert not done_by(STRANGER, lambda: history.history([]))


def test_a_private_file_in_a_shared_folder_has_a_private_history(shared):
    put("secret", 0o600), put("a", 0o660)
    assert done_by(ANN, lambda: add("secret", b"A")) and done_by(BEN, lambda: add("a", b"B"))

    def sees_only_his_own():
        assert [save.files[0].name for save in history.history([])] == ["a"]

    assert done_by(BEN, sees_only_his_own)
    os.remove("secret")
    assert not done_by(BEN, lambda: history.undo(["secret"]))
    assert done_by(ANN, lambda: history.undo(["secret"]))


def test_a_folder_that_is_shared_later_opens_at_its_owners_next_save(shared):
    os.chmod(".", 0o755), put("a", 0o664)
    assert done_by(ANN, lambda: add("a", b"A"))
    os.chmod(".", 0o775)
    assert done_by(ANN, lambda: add("a", b"A")) and done_by(BEN, lambda: add("a", b"B"))


def test_a_save_by_root_leaves_the_owner_able_to_undo(shared):
    os.chmod(".", 0o755), put("a", 0o600)
    add("a", b"R")
    assert done_by(ANN, lambda: history.undo(["a"]))


def test_a_group_that_cannot_be_kept_is_not_traded_for_the_savers(shared):
    put("a", 0o660, group=STRANGER)
    assert done_by(ANN, lambda: add("a", b"A"))
    assert stat.S_IMODE(os.stat("a").st_mode) == 0o600


def test_a_file_in_a_read_only_folder_may_be_named_if_it_does_not_change(shared):
    os.mkdir("books"), put("books/foe", 0o644), put("a", 0o660)
    changes = [saves.Change(Path("a"), b".", b"new"), saves.Change(Path("books/foe"), b".", b".")]
    assert done_by(BEN, lambda: saves.save(changes, "attack"))
    assert (Path("a").read_bytes(), os.listdir("books")) == (b"new", ["foe"])


def test_in_a_sticky_folder_each_user_undoes_only_their_own(shared):
    os.chmod(".", 0o1777), put("a", 0o666), put("b", 0o644), os.chown("b", BEN, BEN)
    assert done_by(ANN, lambda: add("a", b"A")) and done_by(BEN, lambda: add("b", b"B"))
    assert not done_by(BEN, lambda: history.undo(["a"]))
    assert done_by(ANN, lambda: history.undo(["a"])) and done_by(BEN, lambda: history.undo(["b"]))


def test_a_journal_is_as_private_as_the_files_that_it_tells_of(t):
    for name, mode in (("open", 0o644), ("group", 0o640), ("secret", 0o600)):
        os.chmod(t.hero(name), mode)
    path = journal.start(["open", "group"])
    assert stat.S_IMODE(path.stat().st_mode) == 0o640
    for name in ("secret", "open"):
        t.ok(f"damage 1 {name} -i")
        assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_two_users_share_a_journal_that_never_tells_of_private_files(shared):
    put("a", 0o660), put("secret", 0o600)
    assert done_by(BEN, lambda: journal.note("Ben's", ["a"]), umask=0o077)
    assert done_by(ANN, lambda: add("a", b"A")) and done_by(ANN, lambda: add("secret", b"A"))
    assert not done_by(ANN, lambda: journal.note("Ann's", ["secret"]))
    assert not done_by(STRANGER, lambda: journal.read(["a"]))
    assert [(one.command, one.files[0].name) for one in journal.read(["a"])] == [
        (None, "a"),
        ("add", "a"),
    ]
