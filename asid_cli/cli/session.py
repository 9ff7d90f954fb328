"""What a command loads from, saves to and prints on. A script or the prompt has its own kind."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING, TextIO, TypeAlias

from asid_cli import api
from asid_cli.cli.options import Options
from asid_cli.cli.output import ask, complain, watched, write
from asid_cli.cli.parsing import Line
from asid_cli.core.data import Keys, json_lines
from asid_cli.core.errors import AsidError, UsageError
from asid_cli.core.frozen import replace
from asid_cli.dice.sources import AskedDice, Dice, PartyDice, TypedDice
from asid_cli.render.text import DELIMITERS, Style, terminal_width

if TYPE_CHECKING:  # A roll of dice loads no game and no YAML.
    from asid_cli.api.loading import File
    from asid_cli.api.playing import SomeAction
    from asid_cli.core.events import Event
    from asid_cli.fight.actions import FightAction, Terms
    from asid_cli.files.journal_lines import Story
    from asid_cli.files.rulebook import Rulebook
    from asid_cli.render.charts import Chart

Lines: TypeAlias = Callable[[Style], Iterable[str]]
Records: TypeAlias = Callable[[], Iterable[Keys]]
"""Only one form is printed, so neither is made until it is needed."""
ASKED_DICE = {"ask": AskedDice, "party": PartyDice}


class Session(ExitStack):
    """One command in a shell. It holds a save's locks from the load until the command ends."""

    def __init__(self, line: Line, typed: str) -> None:
        super().__init__()
        self.line, self.typed = line, typed
        self.options = _checked(line.parsed.options)
        self.exit_code = 0
        self.narrated = 0
        """How many events were told between questions for dice."""
        self.stories: list[Story] = []
        """What the journal will say of the save. It stays empty if there is no journal."""

    @property
    def seed(self) -> str | None:
        return os.environ.get("ASID_SEED") if self.options.seed is None else self.options.seed

    def dice(self) -> Dice | None:
        """The dice of someone who rolls by hand."""
        typed = self.options.dice
        if typed is None:
            return None
        asked = ASKED_DICE.get(typed.strip().lower())
        return asked(self.ask, self.seed or None) if asked else TypedDice(typed, "--dice")

    def ask(self, question: str) -> str:
        return ask(question)

    def rulebook(self) -> Rulebook:
        from asid_cli.api.loading import house_settings, rulebook_for

        return rulebook_for(self.options.rules, house_settings(self.options.house or ()))

    def load(self, query: bool = False, also: Sequence[str] = ()) -> api.Cast:
        """The cast of the line's files, with the foes' files last. `also` may join it later."""
        from asid_cli.api.choosing import names_a_file
        from asid_cli.api.saving import require_own_files

        options = self.options
        query = query or options.odds
        if query:
            self.require_no_saving()
        files = [*(options.files or ["-"]), *filter(names_a_file, options.vs or ())]
        sources = api.open_files(files)
        if options.in_place:
            require_own_files(sources)
        self.lock(*sources, *also)
        keep_text = not query and (options.saves or not options.json)
        return api.load(*sources, rules=self.rulebook(), keep_text=keep_text, watch=watched)

    @property
    def has_cast(self) -> bool:
        """For a command that reads characters only if some are named."""
        return bool(self.options.files)

    @property
    def paths(self) -> Sequence[str]:
        """The files beside which the journal is."""
        return self.options.files or ()

    def note(self, text: str) -> None:
        api.note(text, *self.paths)

    def is_journaled(self, cast: api.Cast) -> bool:
        """Whether what is played on this cast will be saved where a journal is kept."""
        if not self.options.saves:
            return False
        from asid_cli.api.journal import is_kept

        return is_kept(self.options.output or cast)

    def story(self) -> Story:
        from asid_cli.api.journal import joined

        return joined(self.stories)

    def lock(self, *files: File) -> None:
        from asid_cli.api.saving import require_target

        output = self.options.output
        targets = [] if output is None else [require_target(output)]
        self.enter_context(api.locked(*files, *targets, saving=self.options.saves))

    def require_no_saving(self) -> None:
        if self.options.saves or self.options.yaml:
            raise UsageError(
                "this changes no character, so drop -i, -o and --yaml", "> saves a table"
            )

    def terms(self, cast: api.Cast) -> Terms | None:
        """The options of a fight that belong to the cast's game."""
        found = self.line.as_in(cast[0].game)
        return found[1].terms if found else None

    def play(self, cast: api.Cast, action: SomeAction | FightAction | Sequence[SomeAction]) -> None:
        """Play an action as the shared options say, and then save and print."""
        options = self.options
        self.conclude(
            api.play(
                cast,
                action,
                who=options.who,
                target=options.other,
                vs=options.vs,
                dice=self.dice(),
                seed=self.seed,
                events=self.listens or self.is_journaled(cast),
                narrator=self.narrator,
                watch=watched,
            )
        )

    @property
    def listens(self) -> bool:
        return not self.options.quiet

    @property
    def narrator(self) -> Callable[[Sequence[Event]], None] | None:
        """On a terminal, someone rolling by hand sees each result before the next question."""
        if self.options.json or not self.listens or not terminal_width(sys.stderr):
            return None
        return self.narrate

    def narrate(self, events: Sequence[Event]) -> None:
        self.narrated += len(events)
        write(sys.stderr, self.report(events, Style(sys.stderr)))

    def report(self, events: Sequence[Event], style: Style) -> Iterable[str]:
        from asid_cli.render.report import report

        return report(events, style, self.line.spell)

    def conclude(self, played: api.Played) -> None:
        from asid_cli.render.report import with_results

        if self.options.exit_status and played.failed:
            self.fail()
        if self.is_journaled(played.cast):
            self.stories.append(api.story_of(played))
        if not self.listens:
            played = played._replace(events=())
        self.finish(
            played.cast,
            lambda style: self.report(played.events[self.narrated :], style),
            lambda: with_results(played),
        )

    def finish(self, cast: api.Cast, lines: Lines, records: Records) -> None:
        """Save if that was asked for, and only then print, so that a failure prints nothing."""
        options = self.options
        house = _house_line(cast.rulebook)
        self.require_no_chart()
        cast.settle()
        if options.json:
            cast.require_fit_for_json(adding="result")
        saved = []
        if options.saves:
            saved = api.save(
                cast, options.output, force=options.force, command=self.typed, story=self.story
            )
        self.close()
        if options.json:
            write(sys.stdout, json_lines(records()))
        elif self.report_stream is sys.stderr:
            # The report goes first, so that the reports of a pipe come in order.
            self._print_report(lines, records, house)
            write(sys.stdout, cast.yaml(), "")
        else:
            self._print_report(lines, records, [*house, _closing(options, cast, saved)])

    @property
    def report_stream(self) -> TextIO:
        """The report makes way when standard output carries the characters."""
        has_room = self.options.saves or terminal_width(sys.stdout)
        return sys.stdout if has_room and not self.options.yaml else sys.stderr

    def _print_report(self, lines: Lines, records: Records, footer: list[str]) -> None:
        if self.options.quiet:
            return
        stream = self.report_stream
        style = Style(stream, self.options.table)
        write(stream, in_style(lines, records, style))
        if style.table in DELIMITERS:  # The table stands alone.
            stream = sys.stderr
            style = Style(stream)
        write(stream, [style.line(line, "quiet") for line in footer])

    def answer(
        self,
        lines: Lines,
        records: Records,
        rulebook: Rulebook | None = None,
        chart: Callable[[], Chart] | None = None,
    ) -> None:
        """Print the answer to a query."""
        options = self.options
        self.require_no_saving()
        self.draw(chart)
        style = Style(sys.stdout, options.table)
        write(
            sys.stdout, json_lines(records()) if options.json else in_style(lines, records, style)
        )
        if rulebook and not (options.json or options.quiet):
            write(sys.stderr, map(Style(sys.stderr).line, _house_line(rulebook)))

    def require_no_chart(self) -> None:
        if self.options.chart is not None:
            raise UsageError("--chart draws chances", "add --odds or, for a fight, --runs")

    def draw(self, chart: Callable[[], Chart] | None) -> None:
        """Save the chart, if one was asked for. An answer that has none refuses that."""
        if chart is None or self.options.chart is None:
            self.require_no_chart()
            return
        from asid_cli.cli.charting import save_chart

        save_chart(chart(), self.options.chart)

    def fail(self, remark: str = "", code: int = 1) -> None:
        """Exit with a code, though the output stands."""
        self.exit_code = max(self.exit_code, code)
        if remark:
            self.remark(remark)

    def remark(self, text: str) -> None:
        complain(AsidError(text))


def in_style(lines: Lines, records: Records, style: Style) -> Iterable[str]:
    """For a spreadsheet, the records as one tidy table."""
    if style.table is None or style.table not in DELIMITERS:
        return lines(style)
    from asid_cli.render.tidy import tidy_table

    return tidy_table(records(), style.table)


def _checked(options: Options) -> Options:
    if options.output == "-":
        options = replace(options, output=None, yaml=not options.json)
    clashes = {
        "-i and -o both say where to save": options.in_place and options.output is not None,
        "--json and --yaml both say what to print": options.json and options.yaml,
        "--odds rolls nothing, and --dice gives a roll": options.odds and options.dice is not None,
    }
    for reason, clash in clashes.items():
        if clash:
            raise UsageError(reason, "keep one")
    if options.beside and not options.odds:
        raise UsageError("--beside sets odds side by side", "add --odds")
    if options.chart is not None:
        from asid_cli.cli.charting import require_drawable

        require_drawable(options.chart)
    if options.table is None:
        return options
    from asid_cli.core.names import words
    from asid_cli.render.tables import FORMATS

    return replace(
        options, table=words("table format", FORMATS, {"md": "markdown"}).name(options.table)
    )


def _house_line(rulebook: Rulebook) -> list[str]:
    return [f"House rules: {rulebook}"] if str(rulebook) else []


def _closing(options: Options, cast: api.Cast, saved: list[str]) -> str:
    if not options.saves:
        sources = [part.source for part in cast.parts if part.source]
        has_files = sources and all(source.path for source in sources)
        ways = "-i, or -o FILE" if has_files else "-o FILE, or > FILE"
        return f"Nothing was saved. To save, add {ways}."
    names = ", ".join(saved) if len(saved) < 6 else f"{len(saved)} files"
    return f"Saved {names}." if saved else "Nothing changed, so no file did."
