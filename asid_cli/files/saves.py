"""Saves that change all of their files or none, whatever stops them.

Each folder of a save gets `.asid/pending/`, with a record and each file's old and new content,
and a copy of the new one for the history.
The new contents are then renamed into place. Renaming the first folder's `pending` into its
history commits the save. Until then, whoever finds a `pending` rolls the save back.
"""

import json
import os
import shutil
import stat
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from asid_cli.core.errors import FileError
from asid_cli.files.locks import STORE, locked

KEPT_SAVES = 100
KEPT_BYTES = 256 * 2**20


class Change(NamedTuple):
    """None stands for no file."""

    path: Path
    old: bytes | None
    new: bytes | None


class Record(NamedTuple):
    """One folder's part of a save."""

    id: str
    """Its time and its size, so that listing a folder is enough to sort and to prune."""
    command: str
    folders: list[str]
    """All of the save's folders, relative to this one. The first decides if it is committed."""
    files: list[tuple[str, str | None, str | None]]
    """Each name, with the digests of its old and new content."""
    undoes: str | None = None


def digest(content: bytes | None) -> str | None:
    import hashlib  # Only saves need it.

    return None if content is None else hashlib.sha256(content).hexdigest()


def content_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def read_record(entry: Path) -> Record | None:
    try:
        record = Record(**json.loads((entry / "record.json").read_bytes()))
        # A record can come with a copied folder, so it may name nothing outside that folder.
        return record if all(Path(name).name == name for name, _, _ in record.files) else None
    except (FileNotFoundError, ValueError, TypeError):
        return None


def folders_of(record: Record, folder: Path) -> list[Path]:
    return [(folder / relative).resolve() for relative in record.folders]


def _pending(folder: Path) -> Path:
    return folder / STORE / "pending"


@contextmanager
def guarded(wanted: Iterable[Path], saving: bool) -> Iterator[None]:
    """Finish any broken save in these folders and, for a save, hold their locks."""
    folders = {folder for folder in wanted if saving or os.path.exists(_pending(folder))}
    while True:
        with explained(), locked(str(folder) for folder in folders):
            records = {folder: read_record(_pending(folder)) for folder in folders}
            tied = {f for one, record in records.items() if record for f in folders_of(record, one)}
            if missing := {folder for folder in tied - folders if folder.is_dir()}:
                folders |= missing
                continue
            _recover(folders)
            yield
            return


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        reason = (error.strerror or str(error)).lower()
        raise FileError(f"{where}can't save: {reason}; mend that and run it again") from None


def _recover(folders: Iterable[Path]) -> None:
    found = [(f, read_record(_pending(f))) for f in folders if os.path.exists(_pending(f))]
    # A first folder goes last, because its `pending` is what tells the others to roll back.
    for folder, record in sorted(
        found, key=lambda pair: bool(pair[1] and pair[1].folders[0] == ".")
    ):
        deciding = record and read_record(_pending(folders_of(record, folder)[0]))
        if record and not (deciding and deciding.id == record.id):
            _commit(folder, record)
            continue
        for number, (name, old, new) in enumerate(record.files if record else ()):
            if digest(content_of(folder / name)) == new:
                if old is None:
                    (folder / name).unlink()
                else:
                    os.replace(_pending(folder) / f"{number}.old", folder / name)
        shutil.rmtree(_pending(folder))


def save(changes: Sequence[Change], command: str, undoes: str | None = None) -> None:
    """Make the changes. The caller is inside `guarded`."""
    by_folder: dict[Path, list[Change]] = {}
    for change in changes:
        if change.old != change.new:
            _require_writable(change)
            by_folder.setdefault(change.path.parent, []).append(change)
    if not by_folder:
        return
    latest = max((int(n.partition("-")[0]) for f in by_folder for n in history_ids(f)), default=0)
    size = sum(
        len(change.old or b"") + len(change.new or b"")
        for own in by_folder.values()
        for change in own
    )
    save_id = f"{max(time.time_ns(), latest + 1):020}-{size}"
    records = {
        folder: Record(
            save_id,
            command,
            [os.path.relpath(other, folder) for other in by_folder],
            [(change.path.name, digest(change.old), digest(change.new)) for change in own],
            undoes,
        )
        for folder, own in by_folder.items()
    }
    try:
        for folder, own in by_folder.items():
            _stage(folder, records[folder], own)
        for folder, own in by_folder.items():
            for number, change in enumerate(own):
                if change.new is None:
                    change.path.unlink()
                else:
                    os.replace(_pending(folder) / f"{number}.new", change.path)
            _sync(folder)
        first = next(iter(records))
        os.replace(_pending(first), first / STORE / save_id)
    except BaseException:
        with suppress(OSError):  # If this fails too, the next command does it.
            _recover(by_folder)
        raise
    with suppress(OSError):  # The save stands, and the next command tidies up.
        _sync(first / STORE)
        _recover(by_folder)
        _tidy(first, records[first])


def _require_writable(change: Change) -> None:
    path = change.path
    if content_of(path) != change.old:
        raise FileError(f"{path} was edited while this command ran; run it again")
    if change.old is not None and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        raise FileError(f"{path} is read-only; make it writable, or save elsewhere with -o")


def _stage(folder: Path, record: Record, changes: Sequence[Change]) -> None:
    pending = _pending(folder)
    if not pending.parent.exists():
        pending.parent.mkdir()
        with suppress(OSError):  # A folder that a group shares needs a store that it shares.
            shutil.copymode(folder, pending.parent)
    if not content_of(ignore := pending.with_name(".gitignore")):
        ignore.write_bytes(b"*\n")
    pending.mkdir()
    for number, (path, old, new) in enumerate(changes):
        like = None if old is None else path.stat()
        for content, suffix in ((old, "old"), (new, "new"), (new, "saved")):
            if content is not None:
                _write(pending / f"{number}.{suffix}", content, like)
    _write(pending / "record.json", json.dumps(record._asdict()).encode(), None)
    _sync(pending)
    _sync(pending.parent)


def _write(path: Path, content: bytes, like: os.stat_result | None) -> None:
    mode = stat.S_IMODE(like.st_mode) if like else 0o666
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(content)
        file.flush()
        if like:
            with suppress(PermissionError, AttributeError):  # Only root may give a file away.
                os.chown(path, like.st_uid, like.st_gid)
            os.chmod(path, mode)
        os.fsync(file.fileno())


def _sync(folder: Path) -> None:
    """Make renames in a folder last through a power cut, where the system can."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _commit(folder: Path, record: Record) -> None:
    if _is_id(record.id):
        os.replace(_pending(folder), folder / STORE / record.id)
        _tidy(folder, record)
    else:
        shutil.rmtree(_pending(folder))


def _is_id(name: str) -> bool:
    when, _, size = name.partition("-")
    return when.isdecimal() and size.isdecimal()


def history_ids(folder: Path) -> list[str]:
    """A folder's saves, newest first."""
    store = folder / STORE
    return sorted(filter(_is_id, os.listdir(store) if store.is_dir() else ()), reverse=True)


def _tidy(folder: Path, record: Record) -> None:
    """Forget a save that was undone, and the oldest ones past the bounds."""
    size = 0
    undone = (record.undoes, record.id) if record.undoes else ()
    for age, save_id in reversed(list(enumerate(history_ids(folder)))):
        if save_id in undone or age >= KEPT_SAVES:
            shutil.rmtree(folder / STORE / save_id)
    for age, save_id in enumerate(history_ids(folder)):
        size += int(save_id.partition("-")[2])
        if age and size > KEPT_BYTES:
            shutil.rmtree(folder / STORE / save_id)
