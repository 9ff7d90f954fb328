"""A line of a script: a verb with no files, for a cast that is already open."""

import re
import shlex
from collections.abc import Sequence
from typing import TextIO

from asid_cli import api
from asid_cli.api.choosing import names_a_file
from asid_cli.api.loading import paths_of
from asid_cli.cli.options import Options
from asid_cli.cli.parsing import Help, Line, parse
from asid_cli.cli.session import ASKED_DICE, Session
from asid_cli.core.errors import UsageError
from asid_cli.core.frozen import replace
from asid_cli.dice.notation import is_name
from asid_cli.dice.sources import Dice
from asid_cli.files.rulebook import Rulebook
from asid_cli.files.sources import STANDARD_INPUT, Source

# As in a shell, a # starts a comment only at the start of a word, outside quotes.
_COMMENT = re.compile(r"""(\\.|'[^']*'|"(?:\\.|[^"\\])*")|(?<!\S)#.*""")
NOT_IN_SCRIPTS = ("play", "run", "undo", "redo", "validate", "completion", "chargen")


class ScriptLine(Session):
    """One line, which takes what it does not say itself from the command that reads the lines."""

    def __init__(self, line: Line, typed: str, outer: Session, cast: api.Cast) -> None:
        super().__init__(line, typed)
        self.outer, self.cast = outer, cast
        own, usual = self.options, outer.options
        self.options = replace(own, seed=own.seed or usual.seed, table=own.table or usual.table)

    def rulebook(self) -> Rulebook:
        return self.cast.rulebook

    def load(self, query: bool = False, also: Sequence[str] = ()) -> api.Cast:
        return self.cast

    @property
    def has_cast(self) -> bool:
        return True

    @property
    def paths(self) -> Sequence[str]:
        return paths_of(self.cast)

    def dice(self) -> Dice | None:
        return super().dice() or (self.outer.dice() if rolls_for_the_cast(self.line) else None)

    def ask(self, question: str) -> str:
        return self.outer.ask(question)

    @property
    def report_stream(self) -> TextIO:
        return self.outer.report_stream


def words_of(text: str) -> list[str]:
    try:
        return shlex.split(_COMMENT.sub(r"\1", text))
    except ValueError as error:
        raise UsageError(str(error).lower(), "check the quotes") from None


def require_asked_dice(options: Options) -> None:
    if options.dice is not None and options.dice.strip().lower() not in ASKED_DICE:
        raise UsageError("for many lines, --dice is party or ask", "faces go on their own line")


def rolls_for_the_cast(line: Line) -> bool:
    """False for `roll 2d6`, whose dice asid throws even under --dice party."""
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
