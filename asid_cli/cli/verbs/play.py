"""`asid play`."""

import gc
import os
import sys
from typing import TYPE_CHECKING, Annotated

from asid_cli.cli.commands import Commands
from asid_cli.cli.options import SAVE, Shared, option
from asid_cli.cli.output import write
from asid_cli.cli.scripts import require_asked_dice
from asid_cli.cli.session import Session
from asid_cli.core.errors import UsageError

if TYPE_CHECKING:  # Help and completions list this verb without loading the prompt.
    from asid_cli.api.evening import Evening
    from asid_cli.cli.prompt.console import Console

COMMANDS = Commands()


@COMMANDS.add("play", SAVE | Shared.FILES | Shared.NO_INPUT | Shared.IN_PLACE | Shared.DICE)
def play(
    session: Session,
    dry_run: Annotated[bool, option("--dry-run", help="Save nothing.")] = False,
    echo: Annotated[
        bool, option("--echo", help="From a pipe, print each line after its prompt.")
    ] = False,
) -> None:
    """Open a prompt on a cast. Each line is saved, as one step to undo.

    Lines are those of 'asid run', or shorter: 'fight 4 hound' begins a fight, 'a h2' attacks
    Hound 2, and Enter lets a foe take its turn. 'help' there tells more. With -o, the cast is
    copied to that file and played there.

    Examples:
      asid play party.yaml
      asid play party.yaml --dice party
      asid play party.yaml --dry-run --seed 7 < evening.asid
    """
    from asid_cli.cli.prompt.sitting import Sitting

    options = session.options
    if not options.files or "-" in options.files:
        raise UsageError("play reads its lines from standard input", "name the party's file")
    require_asked_dice(options)
    if dry_run and options.saves:
        raise UsageError("--dry-run saves nothing", "drop it, or -i and -o")
    evening = _open_evening(session, options.files, dry_run)
    sitting = Sitting(session, evening, _open_console(evening, echo))
    gc.freeze()
    gc.enable()  # Unlike other commands, this one runs for hours.
    sitting.run()
    if options.yaml:
        write(sys.stdout, evening.cast().yaml(), "")
    session.fail(code=sitting.exit_code)


def _open_evening(session: Session, files: list[str], dry_run: bool) -> "Evening":
    from asid_cli import api
    from asid_cli.api.evening import Evening, Rehearsal

    output = session.options.output
    if output is not None:
        api.save(session.load(), output, force=session.options.force, command=session.typed)
        session.close()
    evening = (Rehearsal if dry_run else Evening)([output] if output else files, session.rulebook())
    evening.start_journal()
    return evening


def _open_console(evening: "Evening", echo: bool) -> "Console":
    is_live = bool(sys.stdin and sys.stdin.isatty())
    if is_live and sys.stderr.isatty() and os.environ.get("TERM") != "dumb":
        from asid_cli.cli.prompt.terminal import Terminal

        return Terminal(evening)
    from asid_cli.cli.prompt.console import Console

    return Console(is_live, echo)
