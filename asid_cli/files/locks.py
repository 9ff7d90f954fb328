"""One command at a time saves in a folder. The system drops a lock when its holder dies."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager

STORE = ".asid"
"""The folder, beside the characters, that holds a save in progress and the saves to undo."""

if sys.platform == "win32":
    import msvcrt
    from errno import EDEADLOCK

    def _lock(folder: str) -> int:
        os.makedirs(os.path.join(folder, STORE), exist_ok=True)
        handle = os.open(os.path.join(folder, STORE, "lock"), os.O_CREAT | os.O_RDWR)
        while True:
            try:
                msvcrt.locking(handle, msvcrt.LK_LOCK, 1)
                return handle
            except OSError as error:  # It gives up after ten seconds.
                if error.errno != EDEADLOCK:
                    raise

else:
    import fcntl

    def _lock(folder: str) -> int:
        # The folder itself is locked: a save replaces the files, and this leaves nothing behind.
        handle = os.open(folder, os.O_RDONLY)
        fcntl.flock(handle, fcntl.LOCK_EX)
        return handle


@contextmanager
def locked(folders: Iterable[str]) -> Iterator[None]:
    with ExitStack() as stack:
        for folder in sorted(folders):  # One order for all, so that no two wait for each other.
            stack.callback(os.close, _lock(folder))
        yield
