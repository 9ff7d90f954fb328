"""Saves that take turns, change all of their files or none, and can be undone."""

import errno
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING

from asid_cli.core.errors import FileError
from asid_cli.files.changes import Change, content_of
from asid_cli.files.locks import identity, locked
from asid_cli.files.store import STORE, is_unfinished

if TYPE_CHECKING:
    from asid_cli.files.journal_lines import Story

__all__ = ["Change", "content_of", "explained", "guarded", "save", "true_path"]

MAX_COMMAND = 200
_held: ContextVar[frozenset[Path]] = ContextVar("locked folders", default=frozenset())


@contextmanager
def guarded(folders: Iterable[Path], saving: bool) -> Iterator[None]:
    """Mend any interrupted save in these folders and, for a save, hold their locks.

    It may be nested: a lock that the caller holds already is not taken again.
    """
    held = {folder for folder in set(folders) - _held.get() if saving or is_unfinished(folder)}
    if not held:
        with explained("save" if saving else "read"):
            yield
        return
    from asid_cli.files import steps  # A command that only reads need not load it.

    while True:
        with explained("save" if saving else "read"), locked(held):
            tied = {other for folder in held for other in steps.tied_to(folder)}
            if tied <= held:
                steps.recover(held)
                token = _held.set(_held.get() | held)
                try:
                    yield
                finally:
                    _held.reset(token)
                return
        held |= tied


@contextmanager
def explained(verb: str) -> Iterator[None]:
    """Turn what the system refuses into an error with a mend."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        reason = (error.strerror or str(error)).lower()
        mend = "mend that and run it again"
        if error.errno == errno.EMFILE:
            mend = "raise the limit with 'ulimit -n', or name files in fewer folders"
        raise FileError(f"{where}can't {verb}: {reason}; {mend}") from None


def save(
    changes: Sequence[Change], command: str, story: "Callable[[], Story] | None" = None
) -> None:
    """Make the changes, as one step to undo. The caller is inside `guarded`.

    Give every file that the command named. An undo of any of them takes this save back, even of
    one that it left as it was. The story is asked for only if a folder keeps a journal.
    """
    from asid_cli.files import steps
    from asid_cli.files.save_record import Step, without_seed

    spellings: dict[str, Path] = {}
    by_folder: dict[Path, list[Change]] = {}
    for change in changes:
        path = true_path(change.path)
        if change.old == change.new:
            now = content_of(path)  # It may have been edited since the caller read it.
            if not (now and _can_keep_history(path.parent)):
                continue
            change = Change(path, now, now)
        folder = spellings.setdefault(identity(path.parent), path.parent)
        by_folder.setdefault(folder, []).append(change._replace(path=folder / path.name))
    if by_folder:
        steps.take(Step.SAVE, by_folder, without_seed(command)[:MAX_COMMAND], story=story)


def _can_keep_history(folder: Path) -> bool:
    return os.access(folder / STORE if (folder / STORE).exists() else folder, os.W_OK)


def true_path(name: str | Path) -> Path:
    """A file's path past any links, and its name as stored where letter case does not count."""
    path = Path(os.path.realpath(name))
    if os.path.exists(path) and os.path.exists(path.parent / path.name.swapcase()):
        names = os.listdir(path.parent)
        if path.name not in names:
            stored = (one for one in names if one.casefold() == path.name.casefold())
            return path.parent / next(stored, path.name)
    return path
