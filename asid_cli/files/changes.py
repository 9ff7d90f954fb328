"""A change to one file."""

import os
from pathlib import Path
from typing import NamedTuple

from asid_cli.core.errors import FileError
from asid_cli.files.access import Access

_BLOCK = 2**20


class Change(NamedTuple):
    """None stands for no file."""

    path: Path
    old: bytes | None
    new: bytes | None
    access: Access | None = None
    """For a file that is not there, if it should not get that of any new file."""


def content_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def _holds(path: Path, content: bytes | None) -> bool:
    """It reads in blocks, so that a large file is never in memory twice."""
    if content is None or not path.exists():
        return content is None and not path.exists()
    with open(path, "rb") as file:
        blocks = (content[at : at + _BLOCK] for at in range(0, len(content), _BLOCK))
        return all(file.read(len(block)) == block for block in blocks) and not file.read(1)


def require_writable(change: Change) -> None:
    path = change.path
    if not _holds(path, change.old):
        raise FileError(f"{path} has changed since it was read; try again with it as it is now")
    if change.old is not None and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        raise FileError(f"{path} is read-only; make it writable, or save elsewhere with -o")
