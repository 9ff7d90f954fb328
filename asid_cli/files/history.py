"""The saves that can be taken back."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from asid_cli.core.errors import FileError
from asid_cli.files import saves
from asid_cli.files.locks import STORE


class Save(NamedTuple):
    id: str
    command: str
    folders: list[Path]

    @property
    def time(self) -> float:
        return int(self.id.partition("-")[0]) / 1e9

    def files(self) -> Iterator["SavedFile"]:
        for folder in self.folders:
            entry = folder / STORE / self.id
            record = saves.read_record(entry)
            for number, (name, old, new) in enumerate(record.files if record else ()):
                before = entry / f"{number}.old" if old else None
                yield SavedFile(folder / name, before, entry / f"{number}.saved", new)


class SavedFile(NamedTuple):
    path: Path
    before: Path | None
    """A copy from before the save, if the file was there."""
    after: Path
    digest: str | None


class Undone(NamedTuple):
    save: Save
    paths: list[Path]
    refilled: bool
    """Whether emptied files were only put back as the save left them."""


def folders_holding(paths: Sequence[str]) -> set[Path]:
    return {Path(os.path.realpath(path)).parent for path in paths} or {Path.cwd().resolve()}


def history(paths: Sequence[str]) -> list[Save]:
    """The saves of some files, or with none of any in the current folder, newest first."""
    files = {Path(os.path.realpath(path)) for path in paths}
    found: dict[str, Save] = {}
    for folder in folders_holding(paths):
        records = [saves.read_record(folder / STORE / one) for one in saves.history_ids(folder)]
        undone = {record.undoes for record in records if record}
        for record in records:
            if not record or record.undoes or record.id in undone:
                continue
            if not files or any(folder / name in files for name, _, _ in record.files):
                found[record.id] = Save(record.id, record.command, saves.folders_of(record, folder))
    return sorted(found.values(), reverse=True)


def undo(paths: Sequence[str]) -> Undone:
    """Take back the last save of these files, with all that was saved together with them."""
    folders = folders_holding(paths)
    while True:
        with saves.guarded(folders, saving=True):
            last = next(iter(history(paths)), None)
            if last is None:
                raise FileError(f"no save of {', '.join(paths)} to undo; see 'asid undo --list'")
            needed = {folder for folder in last.folders if folder.is_dir()}
            if needed <= folders:
                return _refill(last) or _take_back(last)
        folders |= needed


def _refill(last: Save) -> Undone | None:
    """A slip with > empties a file. Undoing that slip leaves the save before it standing."""
    emptied = [one for one in last.files() if saves.content_of(one.path) == b""]
    if not emptied:
        return None
    changes = [saves.Change(one.path, b"", one.after.read_bytes()) for one in emptied]
    saves.save(changes, "undo", undoes="the emptying")
    return Undone(last, [one.path for one in emptied], refilled=True)


def _take_back(last: Save) -> Undone:
    for folder in last.folders:
        if not saves.read_record(folder / STORE / last.id):
            raise FileError(f"can't undo '{last.command}': its history in {folder} is gone")
    changes = []
    for path, before, _, digest in last.files():
        now = saves.content_of(path)
        if saves.digest(now) != digest:
            name = os.path.relpath(path)
            mend = "was edited by hand after it, and undo would lose that; take the edit out first"
            if history([str(path)])[0].id != last.id:
                mend = f"was saved again after it; 'asid undo {name}' first"
            raise FileError(f"can't undo '{last.command}': {name} {mend}")
        changes.append(saves.Change(path, now, before.read_bytes() if before else None))
    saves.save(changes, "undo", undoes=last.id)
    return Undone(last, [change.path for change in changes], refilled=False)
