"""`asid undo` and `asid redo`."""

import time
from typing import Annotated

from asid_cli import api
from asid_cli.cli.commands import Commands
from asid_cli.cli.options import Shared, argument, option
from asid_cli.cli.session import Session
from asid_cli.core.data import Keys
from asid_cli.core.sheet import Table
from asid_cli.files.history import Restored, Save
from asid_cli.files.parts import relative
from asid_cli.render.tables import tables

COMMANDS = Commands()
Files = Annotated[list[str] | None, argument("[FILE]...", "Files that asid has saved.")]


@COMMANDS.add("undo", Shared.PRINTING)
def undo(
    session: Session,
    paths: Files = None,
    listing: Annotated[
        bool, option("--list", help="Show the saves of the files, or of this folder.")
    ] = False,
) -> None:
    """Take back the last save of these files, with the others that were saved with them.

    Examples:
      asid damage 2 mara.yaml -i && asid undo mara.yaml
      asid undo --list
    """
    if listing:
        _list(session, api.history(*paths or ()), "No saves.")
    else:
        _report(session, "Took back", api.undo(*paths or ()))


@COMMANDS.add("redo", Shared.PRINTING)
def redo(
    session: Session,
    paths: Files = None,
    listing: Annotated[
        bool, option("--list", help="Show the undone saves of the files, or of this folder.")
    ] = False,
) -> None:
    """Make again the save of these files that was undone last.

    Examples:
      asid damage 2 mara.yaml -i && asid undo mara.yaml && asid redo mara.yaml
      asid redo --list
    """
    if listing:
        _list(session, api.history(*paths or (), undone=True), "No undone saves.")
    else:
        _report(session, "Redid", api.redo(*paths or ()))


def _report(session: Session, did: str, restored: Restored) -> None:
    names = [relative(path) for path in restored.paths]
    line = f"{did} '{restored.save.command}': {', '.join(names) or 'it changed no file'}."
    if restored.refilled:
        line = f"Put {', '.join(names)} back as asid last had it."
    record: Keys = {"command": restored.save.command, "files": [*names]}
    session.answer(
        lambda style: [] if session.options.quiet else [style.line(line)], lambda: [record]
    )


def _list(session: Session, saves: list[Save], if_none: str) -> None:
    found = [
        (
            time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(save.time)),
            save.command,
            [relative(path) for path in save.files],
        )
        for save in saves
    ]
    table = Table(
        "",
        ["Saved", "Command", "Files"],
        [[when, typed, ", ".join(names)] for when, typed, names in found],
    )
    session.answer(
        lambda style: tables([table], style) if found else [if_none],
        lambda: (
            {"time": when, "command": typed, "files": [*names]} for when, typed, names in found
        ),
    )
