"""`asid validate`."""

from pathlib import Path

from asid_cli.cli.job import Errand, Flags, Reply
from asid_cli.cli.options import QUERY, command
from asid_cli.cli.stage import rulebook_for
from asid_cli.core.errors import FileError
from asid_cli.files import saves
from asid_cli.files.cast import Cast
from asid_cli.files.limits import Fault, Faults
from asid_cli.files.sources import STANDARD_INPUT, Source
from asid_cli.render.text import Style, count, escaped


@command(QUERY | {"files"})
def validate(flags: Flags) -> Errand:
    """List every problem in character files and in the house rules. Exit 3 if there are any.

    Examples:
      asid validate mara.yaml party.yaml
      asid validate party.yaml --json
    """
    return Errand(flags, lambda: _verdict(flags))


def _verdict(flags: Flags) -> Reply:
    names = flags.files or [STANDARD_INPUT]
    faults, characters = _check(flags, list(names))

    def lines(style: Style) -> list[str]:
        if faults:
            return [style.line(str(one)) if style.markup else escaped(str(one)) for one in faults]
        summary = f"No problems: {count(characters, 'character')} in {count(len(names), 'file')}."
        return [] if flags.quiet else [style.line(summary, "good")]

    return Reply(
        lines,
        lambda: (fault._asdict() for fault in faults),
        lambda: FileError.exit_code if faults else 0,
        None if flags.json or not faults else count(len(faults), "problem"),
    )


def _check(flags: Flags, names: list[str]) -> tuple[list[Fault], int]:
    try:
        rulebook = rulebook_for(flags)
    except Faults as error:
        return error.faults, 0
    faults, characters = [], 0
    house = Source(rulebook.house).identity if rulebook.house else None
    for name in names:
        try:
            source, cast = Source(name), Cast(rulebook.read_character)
            if source.identity != house:
                with saves.guarded([Path(source.path).parent] if source.path else [], saving=False):
                    cast.read(source)
            characters += len(cast.characters)
        except Faults as error:
            faults += error.faults
    return faults, characters
