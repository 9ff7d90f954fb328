"""`asid run`."""

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from asid_cli.cli.app import explain, parse
from asid_cli.cli.job import Errand, Flags, Job, Reply
from asid_cli.cli.options import SAVE, argument, command
from asid_cli.cli.output import json_lines, watched
from asid_cli.cli.pipeline import report_stream, require_sense
from asid_cli.cli.stage import Stage
from asid_cli.core.errors import AsidError, UsageError
from asid_cli.dice.limits import DiceError
from asid_cli.files.sources import STANDARD_INPUT, Source
from asid_cli.render.text import Style

MAX_LINES = 100_000
# As in a shell, a # starts a comment only at the start of a word, outside quotes.
_COMMENT = re.compile(r"""(\\.|'[^']*'|"(?:\\.|[^"\\])*")|(?<!\S)#.*""")
_NOT_IN_SCRIPTS = ("run", "undo", "redo", "validate", "completion", "chargen")


@command(SAVE | {"files", "in_place"})
def run(
    flags: Flags,
    script: Annotated[str, argument("SCRIPT", "One verb a line, without 'asid'; # is a comment.")],
) -> Job:
    """Run a script on one cast in one process. It saves once at the end, or not at all.

    Lines name no files: they pick characters with --who and --target. A file after --vs joins
    the cast.

    Examples:
      asid run evening.asid party.yaml --seed 7 -i
    """
    if script == STANDARD_INPUT and STANDARD_INPUT in (flags.files or [STANDARD_INPUT]):
        raise UsageError("standard input can't be both the script and the cast; name a file")
    if script.endswith((".yaml", ".yml", ".json", ".jsonl")):
        raise UsageError(f"{script} looks like characters; the script comes first")
    source = Source(script)
    steps = list(_read(source, flags))
    in_cast = set(map(os.path.realpath, flags.files))
    foes = {os.path.realpath(name): name for _, job in steps for name in job.flags.vs}
    flags.later = [name for path, name in foes.items() if path not in in_cast]

    def work(stage: Stage) -> Reply:
        done: list[tuple[Job | Errand, Reply]] = []
        for line, job in watched("Running", steps, len(steps)):
            with _on_line(source, line):
                done.append((job, _take(stage, job)))
        return _joined(stage, done)

    return Job(flags, work)


@contextmanager
def _on_line(source: Source, line: int) -> Iterator[None]:
    try:
        yield
    except (AsidError, DiceError) as error:
        problem = explain(error)
        problem.args = (f"{source.name}, line {line}: {problem}",)
        raise problem from None


def _read(source: Source, outer: Flags) -> Iterator[tuple[int, Job | Errand]]:
    lines = source.text().split("\n")
    if len(lines) > MAX_LINES:
        raise UsageError(f"{source.name}: a script has at most {MAX_LINES:,} lines; split it")
    for number, line in enumerate(lines, 1):
        with _on_line(source, number):
            try:
                words = shlex.split(_COMMENT.sub(r"\1", line))
            except ValueError as error:
                raise UsageError(f"{str(error).lower()}; check the quotes") from None
            if words:
                yield number, _job(words, outer)


def _job(words: list[str], outer: Flags) -> Job | Errand:
    if words[0] == "asid":
        raise UsageError("leave out the leading 'asid'")
    if words[0] in _NOT_IN_SCRIPTS or not {"-h", "--help"}.isdisjoint(words):
        mend = "pipe it into 'asid run'" if words[0] == "chargen" else "run it by itself"
        raise UsageError(f"'{' '.join(words)}' can't be in a script; {mend}")
    job = parse(words)
    if isinstance(job, int):
        raise UsageError(f"'{words[0]}' needs one of its own verbs after it")
    flags = job.flags
    if set(flags.files) - {STANDARD_INPUT}:
        raise UsageError("a line names no files; pick from the cast with --who and --target")
    if flags.saves or flags.yaml or flags.rules or (flags.json and job.changes):
        raise UsageError("-i, -o, --json, --yaml and --rules go after 'asid run', not on a line")
    flags.seed, flags.table = flags.seed or outer.seed, flags.table or outer.table
    require_sense(job)
    for name in flags.vs:
        Source(name)  # A missing file is then an error on this line.
    return job


def _take(stage: Stage, job: Job | Errand) -> Reply:
    """Do one line. A query is printed at once, while the cast is as the line found it."""
    stage.bring_in(job.flags.vs)
    reply = job.work() if isinstance(job, Errand) else job.work(stage)
    if job.changes:
        stage.cast.settle()
        return reply
    text = (
        json_lines(reply.records())
        if job.flags.json
        else reply.lines(Style(report_stream(stage.flags), job.flags.table))
    )
    printed = list(text)
    return reply._replace(lines=lambda style: printed)


def _joined(stage: Stage, done: list[tuple[Job | Errand, Reply]]) -> Reply:
    """All the reports, and for --json the results of the last line that changed the cast."""

    def lines(style: Style) -> Iterator[str]:
        return (line for _, reply in done for line in reply.lines(style))

    def records() -> Any:
        last = next((reply for job, reply in reversed(done) if job.changes), None)
        return last.records() if last else (one.write() for one in stage.characters)

    code = max((reply.exit_code() for _, reply in done), default=0)
    return Reply(lines, records, lambda: code, "; ".join(r.remark for _, r in done if r.remark))
