"""`asid run`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

from asid_cli import api
from asid_cli.api.choosing import names_a_file
from asid_cli.cli.commands import Commands
from asid_cli.cli.options import SAVE, Shared, argument
from asid_cli.cli.output import watched
from asid_cli.cli.parsing import Line
from asid_cli.cli.running import carry_out
from asid_cli.cli.scripts import ScriptLine, parse_line, require_asked_dice, words_of
from asid_cli.cli.session import Lines, Records, Session
from asid_cli.core.data import json_lines
from asid_cli.core.errors import AsidError, UsageError
from asid_cli.files.rulebook import Rulebook
from asid_cli.files.sources import STANDARD_INPUT, Source
from asid_cli.render.charts import Chart
from asid_cli.render.text import Style

COMMANDS = Commands()
MAX_LINES = 100_000


@COMMANDS.add("run", SAVE | Shared.FILES | Shared.IN_PLACE | Shared.DICE)
def run(
    session: Session,
    script: Annotated[str, argument("SCRIPT", "One verb a line, without 'asid'; # is a comment.")],
) -> None:
    """Run a script on one cast in one process. It saves once at the end, or not at all.

    Lines name no files: they pick characters with --who and --target. A file after --vs joins
    the cast.

    Examples:
      asid run evening.asid party.yaml --seed 7 -i
    """
    if script == STANDARD_INPUT and STANDARD_INPUT in (session.options.files or [STANDARD_INPUT]):
        raise UsageError("standard input can't be both the script and the cast", "name a file")
    if script.endswith((".yaml", ".yml", ".json", ".jsonl")):
        raise UsageError(f"{script} looks like characters", "the script comes first")
    require_asked_dice(session.options)
    source = Source(script)
    lines = list(_read(source))
    foes = {
        name for _, line in lines for name in line.parsed.options.vs or () if names_a_file(name)
    }
    progress = _Progress(session.load(also=sorted(foes)))
    has_notes = any(line.words == "note" for _, line in lines)
    progress.is_journaled = has_notes or session.is_journaled(progress.cast)
    for number, line in watched("Running", lines, len(lines)):
        with _on_line(source, number, line):
            carry_out(_Step(line, session, progress))
    for text in progress.notes:  # Only now, so that a script that fails leaves none.
        api.note(text, progress.cast)
    session.finish(progress.cast, lambda style: progress.report, progress.records)
    if progress.remarks:
        session.remark("; ".join(progress.remarks))


def _read(source: Source) -> Iterator[tuple[int, Line]]:
    texts = source.text().split("\n")
    if len(texts) > MAX_LINES:
        raise UsageError(f"{source.name}: a script has at most {MAX_LINES:,} lines", "split it")
    for number, text in enumerate(texts, 1):
        with _on_line(source, number):
            if words := words_of(text):
                yield number, parse_line(words)


@contextmanager
def _on_line(source: Source, number: int, line: Line | None = None) -> Iterator[None]:
    try:
        yield
    except AsidError as error:
        error.reason = error.reason_after(f"{source.name}, line {number}: ")
        if line:
            error.reason, error.mend = error.message(line.spell), []
        raise


class _Progress:
    """How far a script has come."""

    def __init__(self, cast: api.Cast) -> None:
        self.cast = cast
        self.report: list[str] = []
        self.notes: list[str] = []
        self.is_journaled = False
        self.remarks: list[str] = []
        self.records: Records = lambda: (one.write() for one in cast)
        """With the results of the last line that changed the cast."""


class _Step(ScriptLine):
    """It adds to the script's report, and saves nothing."""

    def __init__(self, line: Line, outer: Session, progress: _Progress) -> None:
        super().__init__(line, outer.typed, outer, progress.cast)
        self.progress, self.stories = progress, outer.stories
        self.style = Style(self.report_stream, self.options.table)

    def note(self, text: str) -> None:
        self.progress.notes.append(text)

    def is_journaled(self, cast: api.Cast) -> bool:
        return self.progress.is_journaled

    @property
    def listens(self) -> bool:
        return super().listens and self.outer.listens

    def finish(self, cast: api.Cast, lines: Lines, records: Records) -> None:
        if self.options.json:
            raise UsageError("--json goes after 'asid run', not on a line that changes the cast")
        self.require_no_chart()
        cast.settle()
        self.progress.cast, self.progress.records = cast, records
        self.progress.report += lines(self.style)

    def answer(
        self,
        lines: Lines,
        records: Records,
        rulebook: Rulebook | None = None,
        chart: Callable[[], Chart] | None = None,
    ) -> None:
        self.draw(chart)
        self.progress.report += json_lines(records()) if self.options.json else lines(self.style)

    def fail(self, remark: str = "", code: int = 1) -> None:
        self.outer.fail("", code)
        if remark:
            self.remark(remark)

    def remark(self, text: str) -> None:
        self.progress.remarks.append(text)
