"""The lines that a user has typed at the prompt, kept in a folder's store for them alone."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from asid_cli.files.store import STORE

MAX_LINES = 500


def read(folder: Path) -> list[str]:
    """Oldest first."""
    with (
        suppress(OSError),
        open(_path(folder), encoding="utf-8", errors="replace", opener=_own) as file,
    ):
        return [line.rstrip("\n") for line in file][-MAX_LINES:]
    return []


def write(folder: Path, lines: Sequence[str]) -> None:
    """They are a convenience, so a folder with no store, or a full disk, is no error."""
    with (
        suppress(OSError),
        open(_path(folder), "a", encoding="utf-8", errors="replace", opener=_own) as file,
    ):
        file.truncate(0)
        file.writelines(f"{line}\n" for line in lines[-MAX_LINES:])


def _path(folder: Path) -> Path:
    return folder / STORE / f"typed-{_user()}"


def _user() -> int:
    return os.getuid() if hasattr(os, "getuid") else 0


def _own(path: str, flags: int) -> int:
    """Others may write in a shared store, so the name could be a link, or their file."""
    if os.path.lexists(path) and (os.path.islink(path) or os.stat(path).st_uid != _user()):
        raise PermissionError(path)
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0), 0o600)
