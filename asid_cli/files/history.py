"""Undo and redo. Neither ever overwrites what asid could not bring back."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from asid_cli.core.errors import FileError
from asid_cli.files import access, parts, saves, steps, store
from asid_cli.files.changes import Change, content_of, require_writable
from asid_cli.files.index import Index, Row, State
from asid_cli.files.locks import identity
from asid_cli.files.parts import Part, relative
from asid_cli.files.save_record import SavedFile, Step

Paths = Sequence[str | Path]
"""Files. None at all stands for every file of the current folder."""


class Save(NamedTuple):
    id: int
    command: str
    files: list[Path]
    """All that it named, changed or not."""

    @property
    def time(self) -> float:
        return self.id / 1e9

    def __repr__(self) -> str:
        return f"<Save {self.command!r}: {', '.join(path.name for path in self.files)}>"


class Restored(NamedTuple):
    """What an undo or a redo did."""

    save: Save
    paths: list[Path]
    """The files that it changed."""
    refilled: bool = False
    """Whether it only put emptied or deleted files back, and left the save standing."""

    def __repr__(self) -> str:
        return f"<Restored {self.save.command!r}: {', '.join(path.name for path in self.paths)}>"


def history(paths: Paths, undone: bool = False) -> list[Save]:
    """The saves of these files that can be undone, or those that can be redone, the next first."""
    named = _by_folder(paths)
    found: dict[int, Save] = {}
    with saves.guarded(named, saving=False):
        state = State.UNDONE if undone else State.DONE
        rows = [(row, one) for one in named for row in _rows(Index(one), named[one], state)]
        for row, folder in sorted(rows, key=lambda pair: -pair[0].moment):
            with suppress(store.Damaged, PermissionError):
                found.setdefault(row.id, _summary(parts.reachable(parts.kept(folder, row.id))))
    return list(found.values())


def undo(paths: Paths) -> Restored:
    """Take back the last save that named any of these files, with all else that it saved.

    If one of them has been emptied or deleted, only put that back as asid last knew it.
    """
    return _move(Step.UNDO, paths)


def redo(paths: Paths) -> Restored:
    """Make again the save of any of these files that was undone last."""
    return _move(Step.REDO, paths)


def _by_folder(paths: Paths) -> dict[Path, set[str]]:
    named: dict[Path, set[str]] = {}
    with saves.explained("read"):
        for given in paths:
            path = saves.true_path(given)
            if path.is_dir():
                raise FileError(f"{given} is a folder; name a file in it")
            if not path.parent.is_dir():
                raise FileError(f"{given}: its folder does not exist; check the name")
            named.setdefault(path.parent, set()).add(path.name)
        return named or {Path.cwd().resolve(): set()}


def _rows(index: Index, names: Collection[str], state: State, after: int = 0) -> Iterator[Row]:
    for row in index.rows(names, state, after):
        if state is State.DONE or not _ended_elsewhere(index.folder, row):
            yield row


def _ended_elsewhere(folder: Path, row: Row) -> bool:
    """A new save ends a redo only in its own folder's index, so the others have to ask."""
    try:
        _, *others = parts.reachable(parts.kept(folder, row.id))
    except (store.Damaged, PermissionError):
        return False
    there = (Index(part.folder).find(row.id) for part in others)
    return any(one and one.state is State.ENDED for one in there)


def _summary(found: Sequence[Part]) -> Save:
    files = [folder / file.name for folder, record in found for file in record.files]
    return Save(found[0].record.id, found[0].record.command, files)


def _move(step: Step, paths: Paths) -> Restored:
    named = _by_folder(paths)
    state = State.DONE if step is Step.UNDO else State.UNDONE
    folders = set(named)
    while True:
        with saves.guarded(folders, saving=True):
            indexes = {folder: Index(folder) for folder in folders}
            if step is Step.UNDO and (refilled := _refill(named, indexes)):
                return refilled
            first = _next_save(named, indexes, state)
            if first is None:
                of = f" of {', '.join(map(str, paths))}" if paths else ""
                raise FileError(f"no save{of} to {step}; see 'asid {step} --list'")
            found = _all_parts(step, first)
            if folders.issuperset(part.folder for part in found):
                return _restore(step, state, found, indexes)
        folders.update(part.folder for part in found)


def _next_save(
    named: Mapping[Path, Collection[str]], indexes: Mapping[Path, Index], state: State
) -> Part | None:
    latest = {f: row for f in named if (row := next(_rows(indexes[f], named[f], state), None))}
    if not latest:
        return None
    folder = max(latest, key=lambda one: latest[one].moment)
    return _kept(folder, latest[folder])


def _kept(folder: Path, row: Row) -> Part:
    try:
        return parts.kept(folder, row.id)
    except PermissionError:
        names = ", ".join(relative(folder / name) for name in row.files)
        raise FileError(f"the last save of {names} is private to another user; ask them") from None


def _all_parts(step: Step, first: Part) -> list[Part]:
    found = {identity(first.folder): first}
    for way in first.record.links:
        if part := parts.follow(first, way):
            found.setdefault(identity(part.folder), part)
        elif way.changed:
            raise FileError(
                f"can't {step} '{first.record.command}': it also changed files in another folder"
                f" ({way.path}), and one of the two is a copy, has moved or has lost its history"
            )
    return list(found.values())


def _restore(
    step: Step, state: State, found: Sequence[Part], indexes: Mapping[Path, Index]
) -> Restored:
    save = _summary(found)
    cannot = f"can't {step} '{save.command}'"
    changes: dict[Path, list[Change]] = {}
    for folder, record in found:
        changed = [file for file in record.files if file.changed]
        row = indexes[folder].find(record.id)
        if row and row.state is state:
            _require_last(step, cannot, indexes[folder], row)
            changes[folder] = [_reversal(step, folder, file) for file in record.files]
        elif changed:
            names = ", ".join(relative(folder / file.name) for file in changed)
            raise FileError(f"{cannot}: the history of {names} has gone another way since")
    moved = [change for own in changes.values() for change in own if change.old != change.new]
    emptied = {
        folder: [one.path.name for one in own if one.old and _is_empty(one.path)]
        for folder, own in changes.items()
    }
    if step is Step.UNDO and (refilled := _refill(emptied, indexes)):
        return refilled
    for change in moved:
        if reason := _difference(step, change):
            raise FileError(f"{cannot}: {relative(change.path)} {reason}")
    steps.take(step, changes, save.command, save.id)
    return Restored(save, [change.path for change in moved])


def _require_last(step: Step, cannot: str, index: Index, row: Row) -> None:
    """The changes to one file are undone, and redone, in their order."""
    changed = {name for name, was_changed in row.files.items() if was_changed}
    for later in _rows(index, changed, row.state, after=row.moment) if changed else ():
        if both := sorted(name for name in changed if later.files.get(name)):
            name = relative(index.folder / both[0])
            reason = "was saved again after it" if step is Step.UNDO else "was taken further back"
            raise FileError(f"{cannot}: {name} {reason}; 'asid {step} {name}' first")


def _reversal(step: Step, folder: Path, file: SavedFile) -> Change:
    path = folder / file.name
    if not file.changed:
        return Change(path, None, None, file.access)
    old, new = (file.new, file.old) if step is Step.UNDO else (file.old, file.new)
    return Change(path, old, new, file.access)


def _difference(step: Step, change: Change) -> str | None:
    """Why a file is not as the history left it, and the mend."""
    path = change.path
    if path.is_symlink() or (path.exists() and not path.is_file()):
        return "is no longer a plain file; put the file back first"
    now = content_of(path)
    if now == change.old:
        return None
    if change.old and not now:
        what = "deleted" if now is None else "emptied"
        return f"has been {what}; 'asid undo {relative(path)}' brings it back first"
    if step is Step.UNDO:
        return "was edited by hand after it, and undo would lose that; take the edit out first"
    return "has changed since the undo, and redo would lose that"


def _refill(
    named: Mapping[Path, Collection[str]], indexes: Mapping[Path, Index]
) -> Restored | None:
    """A slip with > or rm loses a file. Undoing that slip leaves the save before it standing."""
    lost: list[tuple[Part, Change]] = []
    for folder, names in named.items():
        for name in sorted(names):
            if _is_empty(folder / name) or not (folder / name).exists():
                lost += filter(None, [_last_known(indexes[folder], name)])
    for _, change in lost:
        require_writable(change)
    for part, (path, _, content, allowed) in lost:
        store.prepare(part.folder)
        store.replace(
            part.folder, path, content or b"", access.of(path) if path.exists() else allowed
        )
        store.sync(part.folder)
    if not lost:
        return None
    return Restored(_summary([lost[0][0]]), [change.path for _, change in lost], refilled=True)


def _is_empty(path: Path) -> bool:
    return path.is_file() and not path.is_symlink() and not path.stat().st_size


def _last_known(index: Index, name: str) -> tuple[Part, Change] | None:
    """The change that gives a file the content that asid last wrote to it, or found in it."""
    rows = list(index.rows([name]))
    if not rows:
        return None
    # An undo or a redo does not look at a file that its save left unchanged.
    newest = max(rows, key=lambda row: row.moment if row.files[name] else row.id)
    # An undo may itself have removed the file. The save to undo next then tells what it held.
    standing = [row for row in rows if row.state is State.DONE][:1]
    for row in (newest, *standing):
        part = _kept(index.folder, row)
        for file in part.record.files:
            content = file.new if row.state is State.DONE else file.old
            if file.name == name and content:
                path = index.folder / name
                return part, Change(path, content_of(path), content, file.access)
    return None
