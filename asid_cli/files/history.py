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

    def files(self) -> Iterator[tuple[Path, Path | None, str | None]]:
        """Each file, where its old content is kept, and the digest of what was saved."""
        for folder in self.folders:
            entry = folder / STORE / self.id
            record = saves.read_record(entry)
            for number, (name, old, new) in enumerate(record.files if record else ()):
                yield folder / name, entry / f"{number}.old" if old else None, new


def history(paths: Sequence[str]) -> list[Save]:
    """The saves of some files, or with none of any in the current folder, newest first."""
    files = {Path(os.path.realpath(path)) for path in paths}
    found: dict[str, Save] = {}
    for folder in {file.parent for file in files} or {Path.cwd().resolve()}:
        records = [saves.read_record(folder / STORE / one) for one in saves.history_ids(folder)]
        undone = {record.undoes for record in records if record}
        for record in records:
            if not record or record.undoes or record.id in undone:
                continue
            if not files or any(folder / name in files for name, _, _ in record.files):
                found[record.id] = Save(record.id, record.command, saves.folders_of(record, folder))
    return sorted(found.values(), reverse=True)


def undo(paths: Sequence[str]) -> tuple[Save, list[Path]]:
    """Take back the last save of these files, with all that was saved together with them."""
    guard = {os.path.realpath(path) for path in paths}
    while True:
        with saves.guarded(guard, saving=True):
            last = next(iter(history(paths)), None)
            if last is None:
                raise FileError(f"no save of {', '.join(paths)} to undo; see 'asid undo --list'")
            needed = {str(folder / STORE) for folder in last.folders if folder.is_dir()}
            if needed <= guard or {*last.folders} <= {Path(path).parent for path in guard}:
                changes = _reversed(last)
                saves.save(changes, f"undo: {last.command}", undoes=last.id)
                return last, [change.path for change in changes]
        guard |= needed


def _reversed(last: Save) -> list[saves.Change]:
    for folder in last.folders:
        if not saves.read_record(folder / STORE / last.id):
            raise FileError(f"can't undo '{last.command}': its history in {folder} is gone")
    changes = []
    for path, kept, saved in last.files():
        now = saves.content_of(path)
        # An emptied file holds no edit to lose.
        if now != b"" and saves.digest(now) != saved:
            name = os.path.relpath(path)
            mend = "was edited by hand after it, and undo would lose that; take the edit out first"
            if history([str(path)])[0].id != last.id:
                mend = f"was saved again after it; 'asid undo {name}' first"
            raise FileError(f"can't undo '{last.command}': {name} {mend}")
        changes.append(saves.Change(path, now, kept.read_bytes() if kept else None))
    return changes
