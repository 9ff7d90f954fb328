"""`asid note` and `asid log`."""

import os
from typing import Annotated

from asid_cli import api
from asid_cli.cli.commands import Commands
from asid_cli.cli.options import Shared, Text, argument, option
from asid_cli.cli.session import Session
from asid_cli.core.errors import FileError, UsageError
from asid_cli.files.journal import require_note
from asid_cli.render.journal import entry_record, log_lines, recap_lines, recap_record

COMMANDS = Commands()
_BESIDE_FILES = Shared.FILES | Shared.NO_INPUT | Shared.PRINTING


@COMMANDS.add("note", _BESIDE_FILES)
def note(session: Session, text: Annotated[str, argument("TEXT", "The note, in quotes.")]) -> None:
    """Add a note to the journal beside the files, or with none to this folder's.

    The first note starts the journal, and from then on every save in that folder adds to it.

    Examples:
      asid note "They spared the miller." party.yaml
    """
    if text.lower().endswith((".yaml", ".yml")) and " " not in text:
        raise UsageError(f"{text} looks like a file", "the note comes first")
    require_note(text)  # Now, since a script writes its notes only at its end.
    if strays := [word for word in session.options.files or () if not os.path.exists(word)]:
        raise FileError(f"{strays[0]} is not a file", "check the name, or put the note in quotes")
    session.note(text)
    session.answer(
        lambda style: [] if session.options.quiet else ["Noted."], lambda: [{"note": text}]
    )


@COMMANDS.add("log", _BESIDE_FILES)
def log(
    session: Session,
    recap: Annotated[
        bool, option("--recap", help="Sum each evening up: fights, Wounds, deaths, loot.")
    ] = False,
    since: Annotated[
        Text, option("--since", metavar="DATE", help="2031-05-17, '2031-05-17 19:30' or today.")
    ] = None,
) -> None:
    """Print the journal beside the files, or with none this folder's. Undone saves are left out.

    Examples:
      asid note "At the mill." party.yaml && asid log party.yaml --table markdown
      asid log party.yaml --recap --since yesterday
    """
    entries = api.log(*session.paths, since=since)
    if not entries:
        empty = "Nothing since then." if since else "The journal is empty. A note starts it."
        session.answer(lambda style: [style.line(empty)], list)
    elif recap:
        recaps = api.recap(entries)
        session.answer(lambda style: recap_lines(recaps, style), lambda: map(recap_record, recaps))
    else:
        session.answer(lambda style: log_lines(entries, style), lambda: map(entry_record, entries))
