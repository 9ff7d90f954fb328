"""A save, an undo or a redo changes all of its files or none, whatever stops it.

1. Each folder gets the new contents in its store, and a `pending` record that holds the old ones.
2. The new contents are renamed into place, and a line is added to the journal if there is one.
3. The step is entered in each folder's index. It stands as soon as one of them has it.
4. Each `pending` moves into the history, or for an undo or a redo is removed.

Whoever finds a `pending` finishes the step if it stands, and else rolls it back.
"""

import os
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from asid_cli.files import access, first_format, journal_lines, parts, save_record, store
from asid_cli.files.access import Access
from asid_cli.files.changes import Change, content_of, require_writable
from asid_cli.files.index import Index
from asid_cli.files.journal_lines import Entry, Mark, Story
from asid_cli.files.parts import Part
from asid_cli.files.save_record import SavedFile, SaveRecord, Step


def take(
    step: Step,
    changes: Mapping[Path, Sequence[Change]],
    command: str,
    save_id: int | None = None,
    story: Callable[[], Story] | None = None,
) -> None:
    """Make the changes, which are given by folder. The caller holds the folders' locks."""
    for own in changes.values():
        for change in own:
            if change.old != change.new:
                require_writable(change)
    for folder in changes:
        store.prepare(folder)
    indexes = [Index(folder) for folder in changes]
    moment = max(time.time_ns(), *(index.latest + 1 for index in indexes))
    blank = SaveRecord(save_id or moment, step, moment, command, [], [])
    journals = list(filter(journal_lines.is_kept, changes))
    item = _journal_item(blank, changes, story if journals else None)
    if journals:
        blank = blank._replace(journal_line=journal_lines.opening(item))
    try:
        staged, allowed = _stage(blank, changes)
        for part in staged:
            _put_in_place(part)
        for folder in journals:
            journal_lines.append(folder, item, allowed if step is Step.SAVE else None)
        indexes[0].enter(staged[0].record)
    except BaseException:
        with suppress(OSError):  # If this fails too, the next command does it.
            recover(changes)
        raise
    with suppress(OSError):  # The step stands, and the next command would finish it.
        store.sync(staged[0].folder / store.STORE)
        for index, part in zip(indexes[1:], staged[1:], strict=True):
            index.enter(part.record)
            store.sync(part.folder / store.STORE)
        for part in staged:
            _close(part)


def _journal_item(
    record: SaveRecord, changes: Mapping[Path, Sequence[Change]], story: Callable[[], Story] | None
) -> Entry | Mark:
    key, now = str(record.id), journal_lines.now()
    if record.step is not Step.SAVE:
        return Mark(key, now, record.step)
    paths = [change.path for own in changes.values() for change in own]
    return Entry(key, now, record.command, paths, story() if story else Story())


def _stage(
    blank: SaveRecord, changes: Mapping[Path, Sequence[Change]]
) -> tuple[list[Part], Access]:
    """Each folder's part, and who may read what tells of all the files."""
    files = {
        folder: [_stage_file(folder, number, change) for number, change in enumerate(own)]
        for folder, own in changes.items()
    }
    changed = {folder for folder, own in files.items() if any(file.changed for file in own)}
    allowed = access.strictest(file.access for own in files.values() for file in own)
    staged = []
    for folder, own in files.items():
        links = [parts.link(folder, other, other in changed) for other in files if other != folder]
        record = blank._replace(links=links, files=own)
        store.write(store.pending(folder), save_record.encoded(record), allowed)
        store.sync(folder / store.STORE)
        staged.append(Part(folder, record))
    return staged, allowed


def _stage_file(folder: Path, number: int, change: Change) -> SavedFile:
    path, old, new, allowed = change
    if path.exists():
        allowed = access.of(path)
    if new is not None and new != old:
        store.write(_staged(folder, number), new, allowed)
    return SavedFile(path.name, old, new, allowed or access.of(_staged(folder, number)))


def _staged(folder: Path, number: int) -> Path:
    return folder / store.STORE / f"{number}.new"


def _put_in_place(part: Part) -> None:
    for number, file in enumerate(part.record.files):
        if file.changed and file.new is None:
            (part.folder / file.name).unlink()
        elif file.changed:
            os.replace(_staged(part.folder, number), part.folder / file.name)
    store.sync(part.folder)


def _close(part: Part) -> None:
    folder, record = part
    pending = store.pending(folder)
    if pending.is_dir():
        os.replace(pending, first_format.entry_for(folder, record.id))
    elif record.step is Step.SAVE:
        os.replace(pending, store.kept(folder) / str(record.id))
    else:
        pending.unlink()


def tied_to(folder: Path) -> list[Path]:
    """The folders that share this one's unfinished step."""
    part = parts.pending(folder) if store.is_unfinished(folder) else None
    return [one.folder for one in parts.reachable(part)] if part else []


def recover(folders: Iterable[Path]) -> None:
    """Finish or roll back what is unfinished. The caller holds the locks of all that is tied."""
    for folder in filter(store.is_unfinished, folders):
        store.prepare(folder)
        part = parts.pending(folder)
        if part is None:
            store.remove(store.pending(folder))
        elif any(_is_entered(one.folder, part.record) for one in parts.reachable(part)):
            if not (store.pending(folder).is_dir() or _is_entered(folder, part.record)):
                Index(folder).enter(part.record)
                store.sync(folder / store.STORE)
            _close(part)
        else:
            _roll_back(part)


def _is_entered(folder: Path, record: SaveRecord) -> bool:
    return record.moment in first_format.entries(folder) or Index(folder).has(record)


def _roll_back(part: Part) -> None:
    folder, record = part
    for file in record.files:
        path = folder / file.name
        if not file.changed or path.is_symlink() or path.is_dir() or content_of(path) != file.new:
            continue  # The step never got to it, or it has been edited since.
        if file.old is None:
            path.unlink()
        else:
            allowed = file.access if file.new is None else access.of(path)
            store.replace(folder, path, file.old, allowed)
    if record.journal_line:
        journal_lines.withdraw(folder, record.journal_line)
    store.sync(folder)
    store.remove(store.pending(folder))
