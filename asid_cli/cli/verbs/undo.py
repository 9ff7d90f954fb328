"""`asid undo` and `asid redo`."""

import time
from typing import Annotated

from asid_cli.cli.job import Errand, Flags, Reply
from asid_cli.cli.options import argument, command, option
from asid_cli.core.errors import UsageError
from asid_cli.core.sheet import Table
from asid_cli.files import history
from asid_cli.files.parts import relative
from asid_cli.render.tables import tables

_SHARED = frozenset({"quiet", "json", "table"})
Files = Annotated[list[str] | None, argument("[FILE]...", "Files that asid has saved.")]


@command(_SHARED)
def undo(
    flags: Flags,
    paths: Files = None,
    listing: Annotated[
        bool, option("--list", help="Show the saves of the files, or of this folder.")
    ] = False,
) -> Errand:
    """Take back the last save of these files, with the others that were saved with them.

    Examples:
      asid damage 2 mara.yaml -i && asid undo mara.yaml
      asid undo --list
    """
    if listing:
        return Errand(flags, lambda: _list(history.history(paths or []), "No saves."))
    if not paths:
        raise UsageError("name a file whose last save to take back; 'asid undo --list' shows them")
    return Errand(flags, lambda: _report("Took back", history.undo(paths), flags))


@command(_SHARED)
def redo(
    flags: Flags,
    paths: Files = None,
    listing: Annotated[
        bool, option("--list", help="Show the undone saves of the files, or of this folder.")
    ] = False,
) -> Errand:
    """Make again the save of these files that was undone last.

    Examples:
      asid damage 2 mara.yaml -i && asid undo mara.yaml && asid redo mara.yaml
      asid redo --list
    """
    if listing:
        return Errand(
            flags, lambda: _list(history.history(paths or [], undone=True), "No undone saves.")
        )
    if not paths:
        raise UsageError("name a file whose undone save to redo; 'asid redo --list' shows them")
    return Errand(flags, lambda: _report("Redid", history.redo(paths), flags))


def _report(did: str, restored: history.Restored, flags: Flags) -> Reply:
    save, paths, refilled = restored
    names = [relative(path) for path in paths]
    line = f"{did} '{save.command}': {', '.join(names) or 'it changed no file'}."
    if refilled:
        line = f"Put {', '.join(names)} back as asid last had it."
    record = {"command": save.command, "files": names}
    return Reply(lambda style: [] if flags.quiet else [style.line(line)], lambda: [record])


def _list(saves: list[history.Save], if_none: str) -> Reply:
    found = [
        (
            time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(save.time)),
            save.command,
            [relative(path) for path in save.files],
        )
        for save in saves
    ]
    records = [{"time": when, "command": typed, "files": names} for when, typed, names in found]
    rows = [[when, typed, ", ".join(names)] for when, typed, names in found]
    table = Table("", ["Saved", "Command", "Files"], rows)
    return Reply(lambda style: tables([table], style) if rows else [if_none], lambda: records)
