"""Reads the history that the first release wrote.

There a save is a folder, `.asid/ID-SIZE`, with `record.json` and each file's `N.old` and `N.saved`.
An undo is such a save too, which names the one that it takes back.
"""

import json
import os
import re
from pathlib import Path

from asid_cli.core.data import Data
from asid_cli.files import access, store
from asid_cli.files.save_record import (
    Link,
    SavedFile,
    SaveRecord,
    Step,
    is_plain_name,
    without_seed,
)

_NAME = r"(0[0-8][0-9]{18})-[0-9]+"


def entries(folder: Path) -> dict[int, Path]:
    """The saves in this format, by id."""
    home = folder / store.STORE
    names = os.listdir(home) if home.is_dir() else []
    return {int(found[1]): home / name for name in names if (found := re.fullmatch(_NAME, name))}


def entry_for(folder: Path, save_id: int) -> Path:
    return folder / store.STORE / f"{save_id:020}-0"


def undone_by(entry: Path) -> int | None:
    """For an undo, the id of what it took back."""
    match _head(entry):
        case {"undoes": str(name)} if found := re.fullmatch(_NAME, name):
            return int(found[1])
    return None


def read(entry: Path) -> SaveRecord:
    match _head(entry):
        case {
            "id": str(name),
            "command": str(command),
            "folders": list(folders),
            "files": list(files),
            "undoes": undoes,
        } if found := re.fullmatch(_NAME, name):
            paths = [one for one in folders if isinstance(one, str) and "\0" not in one]
            links = [Link(path, "", changed=True) for path in paths if path != "."]
            saved = [_file(entry, number, one) for number, one in enumerate(files)]
            step, save_id = Step.UNDO if undoes else Step.SAVE, int(found[1])
            return SaveRecord(save_id, step, save_id, without_seed(command), links, saved)
    raise store.Damaged(entry)


def _head(entry: Path) -> Data:
    try:
        head: Data = json.loads(store.read(entry / "record.json"))
    except (FileNotFoundError, NotADirectoryError, ValueError, RecursionError):
        raise store.Damaged(entry) from None
    return head


def _file(entry: Path, number: int, data: Data) -> SavedFile:
    match data:
        case [str(name), old_digest, new_digest] if is_plain_name(name):
            old, new = entry / f"{number}.old", entry / f"{number}.saved"
            after = _content(new, new_digest)
            # A rollback that was cut short has moved some of the old contents back already.
            moved_back = entry.name == "pending" and old_digest and not old.exists()
            before = after if moved_back else _content(old, old_digest)
            copy = next((path for path in (new, old) if path.exists()), entry / "record.json")
            allowed = access.of(copy)
            return SavedFile(name, before, after, allowed._replace(mode=allowed.mode & 0o777))
    raise store.Damaged(entry)


def _content(path: Path, digest: Data) -> bytes | None:
    import hashlib  # Slow to load, and only this format needs it.

    if digest is None:
        return None
    if not path.exists() or hashlib.sha256(content := store.read(path)).hexdigest() != digest:
        raise store.Damaged(path)
    return content
