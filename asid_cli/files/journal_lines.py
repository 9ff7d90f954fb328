"""The journal's file: a line of JSON for each save, note, undo and redo. It is only added to."""

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from asid_cli.core.data import Data
from asid_cli.core.highlights import Highlight, Kind
from asid_cli.files import access
from asid_cli.files.access import Access
from asid_cli.files.parts import relative
from asid_cli.files.save_record import Step

JOURNAL = "asid-journal.jsonl"


class Story(NamedTuple):
    """What happened in a save."""

    lines: Sequence[str] = ()
    highlights: Sequence[Highlight] = ()


class Entry(NamedTuple):
    """A save or a note. A note has no command, and its text is the story's lines."""

    id: str
    time: datetime
    command: str | None
    files: Sequence[Path]
    story: Story

    @property
    def told(self) -> list[str]:
        """A line with the time and the command or the note, and then the rest of the story."""
        lines = [*self.story.lines]
        title = self.command or f"Note: {lines.pop(0) if lines else ''}"
        return [f"{self.time:%H:%M} {title}", *lines]

    def __repr__(self) -> str:
        return f"{self.time:%Y-%m-%d} " + "\n    ".join(self.told)


class Mark(NamedTuple):
    """An undo or a redo of the entry with this id."""

    id: str
    time: datetime
    step: Step


def now() -> datetime:
    return datetime.now().astimezone()


def opening(item: Entry | Mark) -> str:
    """The start of an item's line, which no other line shares."""
    is_note = isinstance(item, Entry) and item.command is None
    kind = item.step if isinstance(item, Mark) else "note" if is_note else "save"
    return json.dumps({"type": kind, "time": item.time.isoformat(), "id": item.id})[:-1]


def _encoded(item: Entry | Mark, folder: Path) -> Iterator[str]:
    """A line in small parts, since the story of a large cast runs to many megabytes."""
    yield opening(item)
    if isinstance(item, Entry):
        files = [relative(path, folder) for path in item.files]
        yield f', "command": {json.dumps(item.command)}, "files": {json.dumps(files)}'
        yield from _array("lines", item.story.lines)
        yield from _array("highlights", (one._asdict() for one in item.story.highlights))
    yield "}\n"


def _array(key: str, values: Iterable[Data]) -> Iterator[str]:
    yield f', "{key}": ['
    for place, value in enumerate(values):
        yield f", {json.dumps(value)}" if place else json.dumps(value)
    yield "]"


def decoded(line: bytes, folder: Path) -> Entry | Mark | None:
    """None for a line that is torn, or of a kind that this release does not know."""
    with suppress(ValueError, OverflowError, RecursionError):
        match json.loads(line):
            case {"type": "undo" | "redo" as step, "id": str(key), "time": str(time)}:
                return Mark(key, datetime.fromisoformat(time).astimezone(), Step(step))
            case {
                "type": "save" | "note",
                "id": str(key),
                "time": str(time),
                "command": str() | None as command,
                "files": list(files),
                "lines": list(lines),
                "highlights": list(highlights),
            }:
                when = datetime.fromisoformat(time).astimezone()
                paths = [Path(os.path.normpath(folder / str(name))) for name in files]
                known = list(filter(None, map(_highlight, highlights)))
                return Entry(key, when, command, paths, Story(list(map(str, lines)), known))
    return None


def _highlight(data: Data) -> Highlight | None:
    match data:
        case {"kind": str(kind), "who": str(who), "text": str(text), "amount": int(amount)}:
            return Highlight(Kind(kind), who, text, amount) if kind in list(Kind) else None
    return None


def is_kept(folder: Path) -> bool:
    """A link does not count: one that came with a folder could lead to any file."""
    path = folder / JOURNAL
    return path.is_file() and not path.is_symlink()


def append(folder: Path, item: Entry | Mark, allowed: Access | None) -> bool:
    """Add a line that tells of files with this access, first closing the journal to all others.

    False if this user may not do both.
    """
    path = folder / JOURNAL
    if not (is_kept(folder) and os.access(path, os.R_OK | os.W_OK)):
        return False
    if allowed and not access.narrow(path, allowed):
        return False
    with open(path, "a+b") as file:
        file.seek(max(path.stat().st_size - 1, 0))
        if file.read(1) not in (b"", b"\n"):  # The last line is torn.
            file.write(b"\n")
        file.writelines(map(str.encode, _encoded(item, folder)))
        file.flush()
        os.fsync(file.fileno())
    return True


def withdraw(folder: Path, opening: str) -> None:
    """Take the line of a step that is rolled back off the end, if it got there."""
    path = folder / JOURNAL
    if is_kept(folder) and os.access(path, os.R_OK | os.W_OK):
        with open(path, "r+b") as file:
            content = file.read()
            last_line = content.rfind(b"\n", 0, -1) + 1
            if content.startswith(opening.encode(errors="replace"), last_line):
                file.truncate(last_line)
                os.fsync(file.fileno())
