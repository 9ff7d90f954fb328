"""Who may read and write what asid leaves on disk."""

import os
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class Access(NamedTuple):
    """An owner or a group of -1 is that of any new file."""

    mode: int
    owner: int
    group: int


def of(path: Path) -> Access:
    status = path.stat()
    return Access(stat.S_IMODE(status.st_mode), status.st_uid, status.st_gid)


def strictest(accesses: Iterable[Access]) -> Access:
    """For a file that tells of several others: open only to those who may open them all."""
    first, *others = accesses
    mode = first.mode
    for other in others:
        mode &= other.mode if other.group == first.group else _without_group(other.mode)
    return first._replace(mode=mode & 0o666 | 0o600)


def writers_of(folder: Path) -> Access:
    """For a folder within this one: open only to those who may save here."""
    outer = of(folder)
    mode = stat.S_IRWXU | outer.mode & stat.S_ISGID
    if outer.mode & stat.S_IWGRP:
        mode |= stat.S_IRWXG
    if outer.mode & stat.S_IWOTH:
        mode |= stat.S_IRWXO
    return outer._replace(mode=mode)


def grant(target: Path | int, access: Access) -> None:
    """Give a file this access, or as near as this user may without letting anyone else in."""
    if sys.platform == "win32":  # There a file takes its access from its folder.
        return
    mode = access.mode
    with suppress(OSError):  # Only root may give a file away.
        os.chown(target, access.owner, -1)
    try:
        os.chown(target, -1, access.group)
    except OSError:
        mode = _without_group(mode)
    with suppress(PermissionError):  # It is another user's, or on a disk that has no modes.
        os.chmod(target, mode)


def narrow(path: Path, allowed: Access) -> bool:
    """Close a file to those whom `allowed` does not let read. False if this user can't."""
    own = of(path)
    readers = strictest([own, allowed]).mode
    mode = own.mode
    if mode & stat.S_IRGRP and not readers & stat.S_IRGRP:
        mode &= ~stat.S_IRWXG
    if mode & stat.S_IROTH and not readers & stat.S_IROTH:
        mode &= ~stat.S_IRWXO
    try:
        if mode != own.mode:
            path.chmod(mode)
    except PermissionError:
        return False
    return True


def _without_group(mode: int) -> int:
    """The group keeps only what everyone else may do too."""
    return mode & (~stat.S_IRWXG | (mode & stat.S_IRWXO) << 3)
