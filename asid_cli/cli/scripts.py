"""A line of a script: a verb with no files, for a cast that is already open."""

import re
import shlex
from collections.abc import Sequence

from asid_cli.api.choosing import names_a_file
from asid_cli.cli.parsing import Help, Line, parse
from asid_cli.core.errors import UsageError
from asid_cli.files.sources import STANDARD_INPUT, Source

# As in a shell, a # starts a comment only at the start of a word, outside quotes.
_COMMENT = re.compile(r"""(\\.|'[^']*'|"(?:\\.|[^"\\])*")|(?<!\S)#.*""")
_NOT_IN_SCRIPTS = ("run", "undo", "redo", "validate", "completion", "chargen")


def words_of(text: str) -> list[str]:
    try:
        return shlex.split(_COMMENT.sub(r"\1", text))
    except ValueError as error:
        raise UsageError(str(error).lower(), "check the quotes") from None


def parse_line(words: Sequence[str]) -> Line:
    if words[0] == "asid":
        raise UsageError("leave out the leading 'asid'")
    if (
        not {"-h", "--help"}.isdisjoint(words)
        or words[0] in _NOT_IN_SCRIPTS
        or words[1:2] == ["chargen"]
    ):
        mend = "pipe it into 'asid run'" if "chargen" in words[:2] else "run it by itself"
        raise UsageError(f"'{' '.join(words)}' can't be in a script", mend)
    try:
        line = parse(words)
    except Help:
        raise UsageError(f"'{words[0]}' needs one of its own verbs after it") from None
    options = line.parsed.options
    is_dice = line.words == "roll" and not line.command.has_help
    if set(options.files or ()) - {STANDARD_INPUT} and not (
        is_dice and options.files and options.files[0][0] in "+-*/"
    ):
        raise UsageError("a line names no files", "pick from the cast with --who and --target")
    if options.saves or options.yaml or options.rules or options.house:
        raise UsageError(
            "-i, -o, --json, --yaml, --rules and --house go after 'asid run', not on a line"
        )
    for name in filter(names_a_file, options.vs or ()):
        Source(name)  # A missing file is then an error on this line.
    return line
