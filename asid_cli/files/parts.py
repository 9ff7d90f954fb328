"""A save in several folders leaves a part in each. This finds the others from one of them.

A part counts only if its own record leads back. So the copy of a folder never reaches the files
that were saved with the original, and a made-up record reaches nothing outside its folder.
"""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from asid_cli.files import first_format, save_record, store
from asid_cli.files.index import record_path
from asid_cli.files.locks import identity
from asid_cli.files.save_record import Link, SaveRecord


class Part(NamedTuple):
    folder: Path
    record: SaveRecord


def link(folder: Path, other: Path, changed: bool) -> Link:
    return Link(relative(other, folder), identity(other), changed)


def relative(path: Path, start: Path = Path()) -> str:
    """The way from a folder to a path."""
    try:
        return Path(os.path.relpath(path, start)).as_posix()
    except ValueError:  # Windows has none from one drive to another.
        return str(path)


def kept(folder: Path, save_id: int) -> Part:
    """A folder's part of a save in its history."""
    path = record_path(folder, save_id)
    if not os.path.lexists(path) or (part := _read(folder, path)).record.id != save_id:
        raise store.Damaged(path)
    return part


def pending(folder: Path) -> Part | None:
    """A folder's part of an unfinished step. Until its record is whole, a step changes no file."""
    try:
        return _read(folder, store.pending(folder))
    except (FileNotFoundError, NotADirectoryError, store.Damaged):
        return None


def _read(folder: Path, path: Path) -> Part:
    # In a sticky folder, such as /tmp, only a file's owner may change it, so use only our records.
    sticky = folder.stat().st_mode & stat.S_ISVTX
    if sticky and path.lstat().st_uid not in (0, os.geteuid()) and os.geteuid() != 0:
        raise PermissionError(errno.EACCES, "It is another user's", str(path))
    return Part(folder, first_format.read(path) if path.is_dir() else save_record.read(path))


def follow(part: Part, way: Link) -> Part | None:
    """The part at the end of a link, if it is still there and leads back."""
    for folder in _places(part.folder, way):
        with suppress(OSError, store.Damaged):
            other = pending(folder)
            if other is None or other.record.id != part.record.id:
                other = kept(folder, part.record.id)
            if any(_leads_to(part.folder, folder, back) for back in other.record.links):
                return other
    return None


def reachable(part: Part) -> list[Part]:
    """This part, and those others that can be found."""
    return [part, *filter(None, (follow(part, way) for way in part.record.links))]


def _places(start: Path, way: Link) -> Iterator[Path]:
    """Where the folder was and then, in case it was renamed, the same folder beside that."""
    place = Path(os.path.realpath(start / way.path))
    if place != start:
        yield place
    with suppress(OSError):
        for beside in place.parent.iterdir():
            with suppress(OSError):
                if beside != start and not beside.is_symlink() and identity(beside) == way.identity:
                    yield beside


def _leads_to(goal: Path, start: Path, way: Link) -> bool:
    place = start / way.path
    return way.identity == identity(goal) or (place.is_dir() and identity(place) == identity(goal))
