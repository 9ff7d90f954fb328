"""One command at a time saves in a folder. The system drops a lock when its holder dies."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
    from errno import EDEADLOCK

    from asid_cli.files.store import STORE

    def _open(folder: Path) -> int:
        (folder / STORE).mkdir(exist_ok=True)
        return os.open(folder / STORE / "lock", os.O_CREAT | os.O_RDWR)

    def _lock(handle: int) -> None:
        while True:
            try:
                return msvcrt.locking(handle, msvcrt.LK_LOCK, 1)
            except OSError as error:  # It gives up after ten seconds.
                if error.errno != EDEADLOCK:
                    raise

else:
    import fcntl

    def _open(folder: Path) -> int:
        # The folder itself is locked: a save replaces the files, and this leaves nothing behind.
        return os.open(folder, os.O_RDONLY)

    def _lock(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX)


def identity(folder: Path) -> str:
    """The same for every spelling of a folder's name, and after a rename, but not for a copy."""
    status = folder.stat()
    return f"{status.st_dev}:{status.st_ino}" if status.st_ino else os.path.normcase(folder)


@contextmanager
def locked(folders: Iterable[Path]) -> Iterator[None]:
    distinct = {identity(folder): folder for folder in folders}
    with ExitStack() as stack:
        for key in sorted(distinct):  # One order for all, so that no two wait for each other.
            handle = _open(distinct[key])
            stack.callback(os.close, handle)
            _lock(handle)
        yield
