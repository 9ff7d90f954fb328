"""The journal's file: a line of JSON for each save, note, undo and redo. It is only added to."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from asid_cli.core.data import Data, Keys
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


def encoded(item: Entry | Mark, folder: Path) -> str:
    keys: Keys = {"time": item.time.isoformat(), "id": item.id}
    if isinstance(item, Mark):
        return json.dumps({"type": item.step, **keys})
    keys["command"] = item.command
    keys["files"] = [relative(path, folder) for path in item.files]
    keys["lines"] = list(item.story.lines)
    keys["highlights"] = [one._asdict() for one in item.story.highlights]
    return json.dumps({"type": "note" if item.command is None else "save", **keys})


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


def append(folder: Path, line: str, allowed: Access | None) -> bool:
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
        torn = file.read(1) not in (b"", b"\n")
        file.write(f"\n{line}\n".encode() if torn else f"{line}\n".encode())
        file.flush()
        os.fsync(file.fileno())
    return True


def withdraw(folder: Path, line: str) -> None:
    """Take the line of a step that is rolled back off the end, if it got there."""
    path, ending = folder / JOURNAL, line.encode(errors="replace")
    if is_kept(folder) and os.access(path, os.R_OK | os.W_OK):
        with open(path, "r+b") as file:
            start = file.seek(max(path.stat().st_size - len(ending) - 1, 0))
            if (place := file.read().find(ending)) >= 0:
                file.truncate(start + place)
                os.fsync(file.fileno())
