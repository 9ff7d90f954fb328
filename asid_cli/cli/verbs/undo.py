"""`asid undo`."""

import os
import time
from typing import Annotated, Any

from asid_cli.cli.job import Errand, Flags, Reply
from asid_cli.cli.options import argument, command, option
from asid_cli.core.errors import UsageError
from asid_cli.core.sheet import Table
from asid_cli.files import history, saves
from asid_cli.render.tables import tables


@command(frozenset({"quiet", "json", "table"}))
def undo(
    flags: Flags,
    paths: Annotated[list[str] | None, argument("[FILE]...", "Files that asid has saved.")] = None,
    listing: Annotated[
        bool, option("--list", help="Show the saves of the files, or of this folder.")
    ] = False,
) -> Errand:
    """Take back the last save of these files, with the others that were saved with them.

    Examples:
      asid damage 2 mara.yaml -i && asid undo mara.yaml
      asid undo --list
    """
    if not (paths or listing):
        raise UsageError("name a file whose last save to take back; 'asid undo --list' shows them")

    def work() -> Reply:
        if listing:
            return _list(paths or [])
        save, files, refilled = history.undo(paths or [])
        names = [os.path.relpath(file) for file in files]
        line = f"Took back '{save.command}': {', '.join(names)}."
        if refilled:
            line = f"Put the emptied {', '.join(names)} back as '{save.command}' left it."
        record = {"command": save.command, "files": names}
        return Reply(lambda style: [] if flags.quiet else [style.line(line)], lambda: [record])

    return Errand(flags, work)


def _list(paths: list[str]) -> Reply:
    with saves.guarded(history.folders_holding(paths), saving=False):
        records: list[dict[str, Any]] = [
            {
                "time": time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(save.time)),
                "command": save.command,
                "files": [os.path.relpath(file.path) for file in save.files()],
            }
            for save in history.history(paths)
        ]
    rows = [[one["time"], one["command"], ", ".join(one["files"])] for one in records]
    table = Table("", ["Saved", "Command", "Files"], rows)
    return Reply(lambda style: tables([table], style) if rows else ["No saves."], lambda: records)
