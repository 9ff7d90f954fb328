"""One line at the prompt: the usual command, on the evening's cast."""

import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import islice
from typing import NamedTuple

from asid_cli import api
from asid_cli.api.choosing import fight_under_way
from asid_cli.api.evening import Evening, is_round_due
from asid_cli.api.loading import paths_of
from asid_cli.api.playing import go_on
from asid_cli.cli.output import write
from asid_cli.cli.parsing import Line, spell
from asid_cli.cli.prompt.games import Offer, lore_of
from asid_cli.cli.scripts import ScriptLine, rolls_for_the_cast
from asid_cli.cli.session import Lines, Records, Session, in_style
from asid_cli.core.data import json_lines
from asid_cli.core.events import Event, Shown
from asid_cli.core.frozen import replace
from asid_cli.core.phrases import Option, Verb
from asid_cli.dice.sources import Dice, ThrownDice, TypedDice
from asid_cli.fight.actions import Next, Terms
from asid_cli.fight.events import Beaten, Ordered, Started, UpNext
from asid_cli.files.rulebook import Rulebook
from asid_cli.render.charts import Chart
from asid_cli.render.report import report
from asid_cli.render.text import Style

_MOST_IDLE_ROUNDS = 10
"""Rounds in which nobody can act go by within one line, up to this many."""


class Surroundings(NamedTuple):
    """What a line is played in."""

    outer: Session
    evening: Evening
    number: int
    locks: ExitStack
    """On the cast's folders. A line releases them before it simulates, asks or prints."""
    terms: Terms | None
    """Those with which the fight began."""
    so_far: api.Played
    """The cast, with anything that has happened to it ahead of the line."""


class PromptLine(ScriptLine):
    """It saves and prints as soon as it is played."""

    def __init__(self, line: Line, typed: str, surroundings: Surroundings) -> None:
        outer, self.evening, self.number, self.locks, self.fight_terms, self.so_far = surroundings
        super().__init__(line, typed, outer, self.so_far.cast)
        own, usual = self.options, outer.options
        self.options = replace(own, json=own.json or usual.json, quiet=own.quiet or usual.quiet)
        self.offer: Offer | None = None
        self._first_told: list[Event] = []
        self.is_kept = self.began_round = False

    def spell(self, part: Option | Verb) -> str:
        return self.line.spell(part) if isinstance(part, Option) else at_the_prompt(part)

    def load(self, query: bool = False, also: Sequence[str] = ()) -> api.Cast:
        if query or self.options.odds:
            self.locks.close()
        return self.cast

    @property
    def paths(self) -> Sequence[str]:
        return paths_of(self.evening.own)

    def note(self, text: str) -> None:
        self.evening.note(text)

    def is_journaled(self, cast: api.Cast) -> bool:
        return self.evening.saves

    @property
    def seed(self) -> str | None:
        """Plain dice get the line's number too, or each `roll 2d6` would come out the same."""
        seed = super().seed
        is_plain = not (rolls_for_the_cast(self.line) or self.line.parsed.options.seed)
        return f"{seed} {self.number}" if seed and is_plain else seed

    def dice(self) -> Dice | None:
        dice = super().dice()
        is_typed = isinstance(dice, TypedDice)
        return ThrownDice(self.options.dice or "", "--dice") if is_typed else dice

    def terms(self, cast: api.Cast) -> Terms | None:
        """What a fight begins with holds for its later rounds, which nobody types."""
        own = super().terms(cast)
        if sets_terms(self.line, own):
            self.fight_terms = own
        return self.fight_terms or own

    @property
    def narrator(self) -> Callable[[Sequence[Event]], None] | None:
        return None if self.options.json or not self.listens else self.narrate

    def narrate(self, events: Sequence[Event]) -> None:
        events = [*self.so_far.events[self.narrated :], *events]
        self.narrated += len(events)
        write(self.report_stream, self.report(events, Style(self.report_stream)))

    def report(self, events: Sequence[Event], style: Style) -> Iterator[str]:
        told = [event for event in events if not _is_left_to_the_prompt(event)]
        # The line's first event is laid out again and skipped, so that what follows a question for
        # dice is still indented under it.
        lead = self._first_told
        self._first_told = lead or told[:1]
        return islice(report([*lead, *told], style, self.spell), len(lead), None)

    def conclude(self, played: api.Played) -> None:
        """After the last turn, begin the next round, unless someone has a choice to make first."""
        fight = fight_under_way(played.cast)
        told = max(0, self.narrated - len(self.so_far.events))
        untold = (one for one in played.events[told:] if not isinstance(one, Shown))
        events = [*played.events[:told], *untold]  # A large cast's table is worth letting go.
        played = played._replace(events=events)
        pairs = zip(self.so_far.cast, played.cast, strict=False)
        offers = (
            lore_of(now.game).offer(was, now, fight) for was, now in pairs if was.game == now.game
        )
        self.offer = next(filter(None, offers), None)
        if fight and self.line.words in ("fight start", "fight join"):
            events.append(Ordered(None, [one.name for one in fight.order if one.is_fighting]))
        self.so_far = self.so_far.then(played)
        for _ in range(_MOST_IDLE_ROUNDS):
            if self.offer or not is_round_due(self.so_far.cast):
                break
            self.so_far = go_on(
                self.so_far, Next(self.fight_terms), self.outer.dice(), self.seed, self.narrator
            )
            self.began_round = True
        super().conclude(self.so_far)

    def finish(self, cast: api.Cast, lines: Lines, records: Records) -> None:
        self.require_no_chart()
        if self.options.json:
            cast.require_fit_for_json(adding="result")
        with _uninterrupted():
            self.evening.keep(cast, self.typed, self.story)
            self.is_kept = True
        if self.options.json or self.listens:
            self._print(lines, records)

    def answer(
        self,
        lines: Lines,
        records: Records,
        rulebook: Rulebook | None = None,
        chart: Callable[[], Chart] | None = None,
    ) -> None:
        self.draw(chart)
        self._print(lines, records)

    def _print(self, lines: Lines, records: Records) -> None:
        self.locks.close()
        style = Style(self.report_stream, self.options.table)
        text = json_lines(records()) if self.options.json else in_style(lines, records, style)
        write(self.report_stream, text)


def _is_left_to_the_prompt(event: Event) -> bool:
    asked = lore_of(event.who.game).asked_instead if event.who else ()
    return isinstance(event, (Shown, Started, UpNext, Beaten, *asked))


def sets_terms(line: Line, terms: Terms | None) -> bool:
    """A fight's start always does, and a later line only if it gives any."""
    return line.words == "fight start" or bool(terms and terms != type(terms)())


def at_the_prompt(part: Option | Verb) -> str:
    return spell(part).replace("'asid ", "'", 1)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Once a save has begun, Ctrl-C comes too late."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
