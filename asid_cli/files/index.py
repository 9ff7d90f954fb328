"""The saves of one folder, in the order in which they were last made, undone or redone.

It is one file, with a line a save. Lines are searched as text, and parsed only once they are found,
so a long history costs a save or an undo next to nothing.
"""

import json
import os
import re
from bisect import bisect_left
from collections.abc import Collection, Iterator
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from asid_cli.files import access, first_format, store
from asid_cli.files.save_record import LAST_MOMENT, SaveRecord, Step, is_plain_name

KEPT_SAVES = 2000
KEPT_BYTES = 256 * 2**20

# Fixed widths let lines be sorted, and their sizes summed, without parsing them.
_LINE = r"([0-9]{19}) ([0-9]{12}) ([0-9]{19}) (done|undone|ended) (\{.*\})"
_SIZE = slice(20, 32)


class State(StrEnum):
    DONE = "done"
    UNDONE = "undone"
    ENDED = "ended"
    """Undone, and past redoing, since one of its files has been saved anew."""


class Row(NamedTuple):
    moment: int
    """When it was last made, undone or redone."""
    size: int
    id: int
    state: State
    files: dict[str, bool]
    """Each name, and whether the save changed that file."""

    def line(self) -> str:
        numbers = f"{self.moment:019} {self.size:012} {self.id:019}"
        return f"{numbers} {self.state} {json.dumps(self.files)}"


class Index:
    def __init__(self, folder: Path) -> None:
        self.folder, self.path = folder, folder / store.STORE / "index"
        self.damaged, self._bytes = False, 0
        self._lines: list[str] = []
        try:
            self._read()
        except (store.Damaged, ValueError):
            self.damaged, self._lines = True, []

    def _read(self) -> None:
        if (self.folder / store.STORE).is_symlink():
            raise store.Damaged(self.path)
        if os.path.lexists(self.path):
            self._lines = store.read_sealed(self.path).decode("ascii").splitlines()
        elif store.kept(self.folder).is_dir() and os.listdir(store.kept(self.folder)):
            raise store.Damaged(self.path)
        self._bytes = sum([int(line[_SIZE]) for line in self._lines])
        self._take_in_first_format()

    def _take_in_first_format(self) -> None:
        """Add those of its saves that are newer than every line."""
        undone = set()
        latest = self.latest
        for save_id, entry in sorted(first_format.entries(self.folder).items(), reverse=True):
            if save_id > latest and save_id not in undone:
                with suppress(store.Damaged, PermissionError):
                    undone.add(first_format.undone_by(entry))
                    if (record := first_format.read(entry)).step is Step.SAVE:
                        self._add(_row_for(record))
        self._lines.sort()

    @property
    def latest(self) -> int:
        """The moment of the last save, undo or redo."""
        return self._parse(self._lines[-1]).moment if self._lines else 0

    def rows(
        self, names: Collection[str] = (), state: State | None = None, after: int = 0
    ) -> Iterator[Row]:
        """The saves that name any of these files, or with no names all of them, latest first."""
        if self.damaged:
            raise store.Damaged(self.path)
        start, mark = f"{after + 1:019}", f" {state} {{" if state else ""
        lines = [line for line in self._lines if mark in line and line > start]
        found: Iterator[str] = reversed(lines)
        if names and lines:
            quoted = "|".join(re.escape(json.dumps(name)) for name in names)
            found = filter(re.compile(quoted).search, found)
        for row in map(self._parse, found):
            if state in (None, row.state) and (not names or any(n in names for n in row.files)):
                yield row

    def find(self, save_id: int) -> Row | None:
        mark = f" {save_id:019} "
        rows = (self._parse(line) for line in reversed(self._lines) if mark in line)
        return next((row for row in rows if row.id == save_id), None)

    def has(self, record: SaveRecord) -> bool:
        """Whether this very step is entered."""
        row = self.find(record.id)
        return row is not None and row.moment >= record.moment

    def enter(self, record: SaveRecord) -> None:
        """Write a step down, which makes it final."""
        if self.damaged:
            self._start_afresh()
        if record.step is Step.SAVE:
            for row in list(self.rows({file.name for file in record.files}, State.UNDONE)):
                self._change(row, row._replace(state=State.ENDED))
            self._add(_row_for(record))
        elif last := self.find(record.id):
            state = State.UNDONE if record.step is Step.UNDO else State.DONE
            self._change(last, last._replace(moment=record.moment, state=state))
        self._lines.sort()
        forgotten = self._prune()
        writers = access.writers_of(self.folder)
        content = store.sealed("\n".join(self._lines).encode())
        store.replace(self.folder, self.path, content, writers._replace(mode=writers.mode & 0o666))
        for row in forgotten:
            with suppress(OSError):
                store.remove(record_path(self.folder, row.id))

    def _add(self, row: Row) -> None:
        self._lines.append(row.line())
        self._bytes += row.size

    def _change(self, row: Row, changed: Row) -> None:
        self._lines[bisect_left(self._lines, f"{row.moment:019}")] = changed.line()

    def _prune(self) -> list[Row]:
        """Drop the oldest lines past the bounds. The last one always stays."""
        forgotten = []
        while len(self._lines) > (1 if self._bytes > KEPT_BYTES else KEPT_SAVES):
            forgotten.append(self._parse(self._lines.pop(0)))
            self._bytes -= forgotten[-1].size
        return forgotten

    def _start_afresh(self) -> None:
        """Without the index, nothing tells which of the saves still stand."""
        saves = [*store.kept(self.folder).iterdir(), *first_format.entries(self.folder).values()]
        for path in (*saves, self.path):
            store.discard(path)
        self.damaged, self._bytes = False, 0

    def _parse(self, line: str) -> Row:
        with suppress(ValueError, RecursionError):
            if found := re.fullmatch(_LINE, line):
                moment, size, save_id = map(int, found.group(1, 2, 3))
                files = json.loads(found[5])
                if moment < LAST_MOMENT - 1 and all(map(is_plain_name, files)):
                    return Row(moment, size, save_id, State(found[4]), files)
        raise store.Damaged(self.path)


def record_path(folder: Path, save_id: int) -> Path:
    path = store.kept(folder) / str(save_id)
    return path if os.path.lexists(path) else first_format.entries(folder).get(save_id, path)


def _row_for(record: SaveRecord) -> Row:
    size = sum(len(content or b"") for file in record.files for content in {file.old, file.new})
    files = {file.name: file.changed for file in record.files}
    return Row(record.moment, size, record.id, State.DONE, files)
