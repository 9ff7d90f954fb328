"""`asid validate`."""

from collections.abc import Sequence
from pathlib import Path

from asid_cli.cli.job import Errand, Flags, Reply
from asid_cli.cli.options import QUERY, command
from asid_cli.cli.stage import rulebook_for
from asid_cli.core.errors import FileError
from asid_cli.files import saves
from asid_cli.files.cast import Cast, EmptyInput
from asid_cli.files.limits import Fault, Faults
from asid_cli.files.rulebook import Rulebook, holds_house_rules
from asid_cli.files.sources import STANDARD_INPUT, NoInput, Source
from asid_cli.games import GAMES
from asid_cli.render.text import Style, count, escaped


@command(QUERY | {"files"})
def validate(flags: Flags) -> Errand:
    """List every problem in character files and house-rules files. Exit 3 if there are any.

    Examples:
      asid validate mara.yaml party.yaml
      asid validate house-rules.yaml --json
    """
    return Errand(flags, lambda: _verdict(flags))


def _verdict(flags: Flags) -> Reply:
    names = flags.files or [STANDARD_INPUT]
    faults, characters = _check(flags, names)

    def lines(style: Style) -> list[str]:
        if faults:
            return [style.line(str(one)) if style.markup else escaped(str(one)) for one in faults]
        summary = f"No problems; {count(characters, 'character')} checked."
        return [] if flags.quiet else [style.line(summary, "good")]

    return Reply(
        lines,
        lambda: (fault._asdict() for fault in faults),
        lambda: FileError.exit_code if faults else 0,
        None if flags.json or not faults else count(len(faults), "problem"),
    )


def _check(flags: Flags, names: Sequence[str]) -> tuple[list[Fault], int]:
    try:
        rulebook = rulebook_for(flags)
    except Faults as error:
        return error.faults, 0
    faults, characters = [], 0
    for name in names:
        try:
            characters += _count_sound(Source(name), rulebook)
        except (NoInput, EmptyInput) as error:
            if isinstance(error, EmptyInput) and (flags.files or not flags.rules):
                faults += error.faults
            elif not rulebook.house:
                raise
        except Faults as error:
            faults += error.faults
    return faults, characters


def _count_sound(source: Source, rulebook: Rulebook) -> int:
    """How many characters a file holds, if nothing is wrong with it."""
    cast = Cast(rulebook.read_character)
    try:
        with saves.guarded([Path(source.path).parent] if source.path else [], saving=False):
            cast.read(source)
    except Faults:
        if not (source.path and (rulebook.is_house(source) or holds_house_rules(source, GAMES))):
            raise
        rulebook_for(Flags(rules=source.name))
    return len(cast.characters)
