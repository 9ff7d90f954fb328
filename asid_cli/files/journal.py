"""A lasting record of play, beside the files. Once it is started, every save there adds to it."""

import os
import time
from collections.abc import Sequence
from datetime import date, datetime
from pathlib import Path

from asid_cli.core.errors import FileError, UsageError
from asid_cli.core.highlights import Highlight, Kind
from asid_cli.files import access, journal_lines, saves, store
from asid_cli.files.access import Access
from asid_cli.files.journal_lines import JOURNAL, Entry, Mark, Story
from asid_cli.files.save_record import Step

__all__ = ["JOURNAL", "Entry", "Highlight", "Kind", "Story", "note", "read", "start"]

MAX_NOTE = 10_000


def start(paths: Sequence[str | Path]) -> Path:
    """The journal beside the first file, or with none in the current folder. It may be new."""
    files = _files(paths)
    folder = _folders(files)[0]
    with saves.guarded([folder], saving=True):
        if not os.path.lexists(folder / JOURNAL):
            store.write(folder / JOURNAL, b"", _allowed(files))
            store.sync(folder)
        elif not journal_lines.is_kept(folder):
            raise FileError(f"{folder / JOURNAL} is not a plain file; move it out of the way")
    return folder / JOURNAL


def require_note(text: str) -> None:
    if not text.strip():
        raise UsageError("the note is empty", "write some words")
    if len(text) > MAX_NOTE:
        reason = f"a note takes at most {MAX_NOTE:,} characters"
        raise UsageError(reason, "split it, or keep long text in a file")


def note(text: str, paths: Sequence[str | Path]) -> Entry:
    """Add a note to the journal that `start` gives, and to any beside the other files."""
    require_note(text)
    journal, files = start(paths), _files(paths)
    folders = _folders(files)
    with saves.guarded(folders, saving=True):
        key = f"{time.time_ns()}-{os.urandom(4).hex()}"
        entry = Entry(key, journal_lines.now(), None, files, Story(text.splitlines(), []))
        allowed = _allowed(files) if files else None
        for folder in folders:
            added = journal_lines.append(folder, entry, allowed)
            if not added and folder == journal.parent:
                raise FileError(
                    f"can't add to {journal}: it is closed to you, or open to more people than"
                    " these files are; its owner can change that with chmod"
                )
    return entry


def read(paths: Sequence[str | Path], since: date | None = None) -> list[Entry]:
    """The entries of some journals, oldest first, without the saves that stand undone.

    `since` is a day or a datetime, in local time unless it has a zone.
    """
    journals = list(dict.fromkeys(map(_journal_for, paths or [Path.cwd()])))
    with saves.guarded([path.parent for path in journals], saving=False):
        entries = {entry.id: entry for path in journals for entry in _standing(path)}
    found = list(entries.values())
    if len(journals) > 1:  # One journal's own order is right even if the clock was set back.
        found.sort(key=lambda entry: entry.time)
    if isinstance(since, datetime):
        return [entry for entry in found if entry.time >= since.astimezone()]
    return [entry for entry in found if since is None or entry.time.date() >= since]


def _journal_for(name: str | Path) -> Path:
    """The one in a folder or beside a file. A journal under another name is itself."""
    if os.path.isdir(name):
        return Path(os.path.realpath(name)) / JOURNAL
    [path] = _files([name])
    if path.suffix.lower() == ".jsonl":
        with saves.explained("read"), open(path, "rb") as file:
            if journal_lines.decoded(file.readline(), path.parent):
                return path
    return path.parent / JOURNAL


def _standing(path: Path) -> list[Entry]:
    entries: list[Entry] = []
    undone: dict[str, bool] = {}
    if path.name != JOURNAL or journal_lines.is_kept(path.parent):
        with open(path, "rb") as file:
            for line in file:
                item = journal_lines.decoded(line, path.parent)
                if isinstance(item, Mark):
                    undone[item.id] = item.step is Step.UNDO
                elif item:
                    entries.append(item)
    return [entry for entry in entries if not undone.get(entry.id)]


def _files(paths: Sequence[str | Path]) -> list[Path]:
    for path in paths:
        if not os.path.isfile(path):
            raise FileError(f"{path} is not a file; check the name")
    return list(map(saves.true_path, paths))


def _folders(files: Sequence[Path]) -> list[Path]:
    return list(dict.fromkeys(file.parent for file in files)) or [Path.cwd().resolve()]


def _allowed(files: Sequence[Path]) -> Access:
    """With no file to go by, it is for this user alone."""
    return access.strictest(map(access.of, files)) if files else Access(0o600, owner=-1, group=-1)
