"""`asid validate`."""

from asid_cli import api
from asid_cli.api.validating import Verdict
from asid_cli.cli.commands import Commands
from asid_cli.cli.options import QUERY, Shared
from asid_cli.cli.session import Session
from asid_cli.core.phrases import count
from asid_cli.files.limits import Faults
from asid_cli.files.sources import NoInput, Source
from asid_cli.render.text import Style, escaped

COMMANDS = Commands()


@COMMANDS.add("validate", QUERY | Shared.FILES)
def validate(session: Session) -> None:
    """List every problem in character files and house-rules files. Exit 3 if there are any.

    Examples:
      asid validate mara.yaml party.yaml
      asid validate house-rules.yaml --json
    """
    options = session.options
    faults, characters = _verdict(session)

    def lines(style: Style) -> list[str]:
        if faults:
            return [style.line(str(one)) if style.markup else escaped(str(one)) for one in faults]
        summary = f"No problems; {count(characters, 'character')} checked."
        return [] if options.quiet else [style.line(summary, "good")]

    session.answer(lines, lambda: (fault._asdict() for fault in faults))
    if faults:
        session.fail("" if options.json else count(len(faults), "problem"), api.FileError.exit_code)


def _verdict(session: Session) -> Verdict:
    """With house rules and no characters, the rules alone are checked."""
    try:
        rulebook = session.rulebook()
    except Faults as error:
        return Verdict(error.faults, 0)
    if session.options.files:
        return api.validate(*session.options.files, rules=rulebook)
    piped = Source("-")
    try:
        is_empty = not piped.read().strip()
    except NoInput:
        if not rulebook.files:
            raise
        return Verdict([], 0)
    if is_empty and session.options.rules:
        return Verdict([], 0)
    return api.validate(piped, rules=rulebook)
