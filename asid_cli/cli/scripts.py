"""A line of a script: a verb with no files, for a cast that is already open."""

import re
import shlex
from collections.abc import Sequence

from asid_cli.api.choosing import names_a_file
from asid_cli.cli.options import Options
from asid_cli.cli.parsing import Help, Line, parse
from asid_cli.cli.session import ASKED_DICE
from asid_cli.core.errors import UsageError
from asid_cli.core.frozen import replace
from asid_cli.dice.notation import is_name
from asid_cli.files.sources import STANDARD_INPUT, Source

# As in a shell, a # starts a comment only at the start of a word, outside quotes.
_COMMENT = re.compile(r"""(\\.|'[^']*'|"(?:\\.|[^"\\])*")|(?<!\S)#.*""")
NOT_IN_SCRIPTS = ("play", "run", "undo", "redo", "validate", "completion", "chargen")


def words_of(text: str) -> list[str]:
    try:
        return shlex.split(_COMMENT.sub(r"\1", text))
    except ValueError as error:
        raise UsageError(str(error).lower(), "check the quotes") from None


def inherited(own: Options, outer: Options) -> Options:
    """A line's options, with those that hold for every line unless it has its own."""
    return replace(own, seed=own.seed or outer.seed, table=own.table or outer.table)


def require_asked_dice(options: Options) -> None:
    if options.dice is not None and options.dice.strip().lower() not in ASKED_DICE:
        raise UsageError("for many lines, --dice is party or ask", "faces go on their own line")


def rolls_for_the_cast(line: Line) -> bool:
    """Not so a roll of plain dice, which is typed to have asid throw them."""
    return line.words != "roll" or is_name(line.parsed.own["what"])


def parse_line(words: Sequence[str], host: str = "run") -> Line:
    """`host` is the verb that reads the lines."""
    if words[0] == "asid":
        raise UsageError("leave out the leading 'asid'")
    if (
        not {"-h", "--help"}.isdisjoint(words)
        or words[0] in NOT_IN_SCRIPTS
        or words[1:2] == ["chargen"]
    ):
        is_piped = "chargen" in words[:2] and host == "run"
        mend = "pipe it into 'asid run'" if is_piped else "run it by itself"
        where = "in a script" if host == "run" else f"a line of 'asid {host}'"
        raise UsageError(f"'{' '.join(words)}' can't be {where}", mend)
    try:
        line = parse(words)
    except Help:
        raise UsageError(f"'{words[0]}' needs one of its own verbs after it") from None
    options = line.parsed.options
    if set(options.files or ()) - {STANDARD_INPUT} and rolls_for_the_cast(line):
        raise UsageError("a line names no files", "pick from the cast with --who and --target")
    if options.saves or options.yaml or options.rules or options.house:
        raise UsageError(
            f"-i, -o, --yaml, --rules and --house go after 'asid {host}', not on a line"
        )
    for name in filter(names_a_file, options.vs or ()):
        Source(name)  # A missing file is then an error on this line.
    return line
