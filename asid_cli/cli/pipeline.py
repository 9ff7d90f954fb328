"""The one pipeline: read the cast, do the job, save, and only then print."""

import sys
from collections.abc import Iterable
from typing import TextIO

from asid_cli.cli.job import Errand, Flags, Job, Reply
from asid_cli.cli.output import complain, json_lines, write
from asid_cli.core.errors import AsidError, UsageError
from asid_cli.render.text import DELIMITERS, Style, terminal_width


def execute(job: Job | Errand, arguments: list[str]) -> int:
    flags = job.flags
    require_sense(job)
    if isinstance(job, Errand):
        reply = job.work()
        _answer(reply, flags)
    else:
        from asid_cli.cli.stage import staged  # Loads YAML, which a roll of dice never needs.

        with staged(job) as stage:
            if flags.table in DELIMITERS:  # Verbs gather their results only for --json.
                stage.flags = Flags(**vars(flags) | {"json": True})
            reply = job.work(stage)
            saved = stage.finish(arguments) if job.changes else []
        house = [f"House rules: {stage.rulebook.house}"] * bool(stage.rulebook.house)
        if not job.changes:
            _answer(reply, flags)
            if not (flags.json or flags.quiet):
                write(sys.stderr, map(Style(sys.stderr).line, house))
        elif flags.json:
            write(sys.stdout, json_lines(reply.records()))
        elif report_stream(flags) is sys.stderr:
            # The report goes first, so that the reports of a pipe come in order.
            _report(reply, flags, house)
            write(sys.stdout, stage.cast.yaml(), "")
        else:
            closing = _closing(flags, saved, stage.can_save_in_place)
            _report(reply, flags, [*house, closing])
    if reply.remark:
        complain(AsidError(reply.remark))
    return reply.exit_code()


def with_tidy_tables(job: Job | Errand) -> Job | Errand:
    """The same job. For a spreadsheet, its reply is its records as one table."""

    def tidied(reply: Reply) -> Reply:
        def lines(style: Style) -> Iterable[str]:
            if style.table not in DELIMITERS:
                return reply.lines(style)
            from asid_cli.render.tidy import tidy_table

            return tidy_table(reply.records(), style.table)

        return reply._replace(lines=lines)

    if isinstance(job, Errand):
        return job._replace(work=lambda: tidied(job.work()))
    return job._replace(work=lambda stage: tidied(job.work(stage)))


def require_sense(job: Job | Errand) -> None:
    flags = job.flags
    if flags.output == "-":
        flags.output, flags.yaml = None, not flags.json
    clashes = [
        (flags.in_place and flags.output is not None, "-i and -o both say where to save"),
        (flags.json and flags.yaml, "--json and --yaml both say what to print"),
        (flags.odds and flags.dice is not None, "--odds rolls nothing, and --dice gives a roll"),
    ]
    for clash, reason in clashes:
        if clash:
            raise UsageError(f"{reason}; keep one")
    if not job.changes and (flags.saves or flags.yaml):
        raise UsageError("this changes no character, so drop -i, -o and --yaml; > saves a table")
    if flags.table is not None:
        from asid_cli.core.names import words
        from asid_cli.render.tables import FORMATS

        flags.table = words("table format", FORMATS, {"md": "markdown"}).name(flags.table)


def _answer(reply: Reply, flags: Flags) -> None:
    lines = (
        json_lines(reply.records()) if flags.json else reply.lines(Style(sys.stdout, flags.table))
    )
    write(sys.stdout, lines)


def report_stream(flags: Flags) -> TextIO:
    """The report makes way when standard output carries the characters."""
    return (
        sys.stderr if flags.yaml or not (flags.saves or terminal_width(sys.stdout)) else sys.stdout
    )


def _report(reply: Reply, flags: Flags, footer: list[str]) -> None:
    if not flags.quiet:
        style = Style(stream := report_stream(flags), flags.table)
        write(stream, reply.lines(style))
        if flags.table in DELIMITERS:  # The table stands alone.
            style = Style(stream := sys.stderr)
        write(stream, [style.line(line, "quiet") for line in footer])


def _closing(flags: Flags, saved: list[str], can_save_in_place: bool) -> str:
    if not flags.saves:
        how = "-i, or -o FILE" if can_save_in_place else "-o FILE, or > FILE"
        return f"Nothing was saved. To save, add {how}."
    names = ", ".join(saved) if len(saved) < 6 else f"{len(saved)} files"
    return f"Saved {names}." if saved else "Nothing changed, so no file did."
