"""A change to one file."""

import os
from pathlib import Path
from typing import NamedTuple

from asid_cli.core.errors import FileError
from asid_cli.files.access import Access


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


def require_writable(change: Change) -> None:
    path = change.path
    if content_of(path) != change.old:
        raise FileError(f"{path} was edited while this command ran; run it again")
    if change.old is not None and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        raise FileError(f"{path} is read-only; make it writable, or save elsewhere with -o")
