"""What one folder keeps of a save: a line of JSON, and then the contents of its files."""

import io
import json
import re
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from asid_cli.core.data import Data
from asid_cli.files import store
from asid_cli.files.access import Access

LAST_MOMENT = 2**63
"""Moments are nanoseconds since 1970. A save's first moment is its id."""

# One word, as a shell would read it.
_WORD = r"""(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|\S)+"""


class Step(StrEnum):
    SAVE = "save"
    UNDO = "undo"
    REDO = "redo"


class SavedFile(NamedTuple):
    """None stands for no file."""

    name: str
    old: bytes | None
    new: bytes | None
    access: Access

    @property
    def changed(self) -> bool:
        return self.old != self.new


class Link(NamedTuple):
    """The way to another folder of the same save."""

    path: str
    identity: str
    changed: bool


class SaveRecord(NamedTuple):
    id: int
    step: Step
    moment: int
    command: str
    links: list[Link]
    files: list[SavedFile]
    journal_line: str = ""
    """How the step's line in the journal starts, so that a roll-back can find it."""


def without_seed(command: str) -> str:
    """Whoever knows the seed knows every roll to come."""
    kept = []
    words = iter(re.findall(_WORD, command))
    for word in words:
        if word.strip("'\"") == "--seed":
            next(words, None)
        elif not word.lstrip("'\"").startswith("--seed="):
            kept.append(word)
    return " ".join(kept)


def encoded(record: SaveRecord) -> list[bytes]:
    """In parts, so that a large file is not copied."""
    contents: list[bytes] = []
    files = []
    for file in record.files:
        versions = (file.old, file.new) if file.changed else (file.old,)
        contents += [content for content in versions if content]
        sizes = [None if content is None else len(content) for content in versions]
        files.append([file.name, file.access, sizes])
    head = json.dumps({**record._asdict(), "files": files}).encode()
    parts = [head, b"\n", *contents]
    return [store.seal(parts), *parts]


def read(path: Path) -> SaveRecord:
    body = io.BytesIO(store.read_sealed(path))
    try:
        match json.loads(body.readline()):
            case {
                "id": int(save_id),
                "step": str(step),
                "moment": int(moment),
                "command": str(command),
                "links": list(links),
                "files": list(files),
                "journal_line": str(line),
            } if 0 < save_id <= moment < LAST_MOMENT:
                saved = [_file(one, body) for one in files]
                others = [_link(one) for one in links]
                return SaveRecord(save_id, Step(step), moment, command, others, saved, line)
    except (ValueError, OverflowError, RecursionError):
        pass
    raise store.Damaged(path)


def is_plain_name(name: str) -> bool:
    """A record may name nothing outside its own folder."""
    return Path(name).name == name and name not in ("", "..", store.STORE) and "\0" not in name


def _file(data: Data, body: io.BytesIO) -> SavedFile:
    match data:
        case [str(name), [int(mode), int(owner), int(group)], [_, *_] as sizes] if (
            is_plain_name(name) and 0 <= owner < 2**32 and 0 <= group < 2**32
        ):
            versions = [body.read(size) if isinstance(size, int) else None for size in sizes]
            return SavedFile(name, versions[0], versions[-1], Access(mode & 0o777, owner, group))
    raise ValueError(data)


def _link(data: Data) -> Link:
    match data:
        case [str(path), str(identity), bool(changed)] if "\0" not in path:
            return Link(path, identity, changed)
    raise ValueError(data)
