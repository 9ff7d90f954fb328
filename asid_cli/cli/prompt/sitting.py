"""The prompt's loop: read a line, play it, and say what comes next."""

import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import TextIO

from asid_cli import api
from asid_cli.api.evening import Evening, is_round_due
from asid_cli.api.loading import paths_of
from asid_cli.cli.options import Shared
from asid_cli.cli.output import complain, write
from asid_cli.cli.parsing import Line, parse
from asid_cli.cli.prompt import glance, reading
from asid_cli.cli.prompt.completing import completions
from asid_cli.cli.prompt.console import Chip, Console, Question
from asid_cli.cli.prompt.games import Offer
from asid_cli.cli.prompt.helping import help_on
from asid_cli.cli.prompt.line import PromptLine, Surroundings, at_the_prompt, sets_terms
from asid_cli.cli.prompt.names import Lexicon, starting
from asid_cli.cli.prompt.verbs import Opening, Verbs
from asid_cli.cli.running import carry_out
from asid_cli.cli.scripts import parse_line
from asid_cli.cli.session import Session
from asid_cli.core.errors import AsidError, FileError, UsageError
from asid_cli.core.events import Tone
from asid_cli.core.names import fold
from asid_cli.core.phrases import Speller
from asid_cli.fight.actions import Next, Terms
from asid_cli.fight.fighter import Side
from asid_cli.render.text import Style

_ROUND = Opening("fight round", [])
_ENTER = Opening("fight turn", [])
"""An empty line. What it does depends on whose turn it is."""
_WORK_ON_A_BROKEN_FILE = ("quit", "undo")
"""These read no file again first, so they work even after an edit has broken one."""
_BEGIN_NO_ROUND = ("fight round", "fight end", "fight cleave", "stress take", "fudge fate")
"""Any other line that plays first begins a round that is due."""


class Sitting(Session):
    """`asid play` itself, for as long as the prompt is open."""

    def __init__(self, session: Session, evening: Evening, console: Console) -> None:
        super().__init__(session.line, session.typed)
        self.evening, self.console = evening, console
        self.verbs = Verbs(self.lexicon().games)
        self.locks = ExitStack()
        self.speller: Speller = at_the_prompt
        self.offer: Offer | None = None
        self.fight_terms: Terms | None = None
        self.began_round = False
        """Whether the last line began a round without being told to."""
        self.is_over = False
        self.first_fault = 0
        """The exit code of the first bad line."""

    def lexicon(self, cast: api.Cast | None = None) -> Lexicon:
        return Lexicon(cast or self.evening.cast(), self.evening.others)

    @property
    def report_stream(self) -> TextIO:
        return sys.stderr if self.options.yaml else sys.stdout

    def say(self, text: str, tone: Tone | None = None) -> None:
        if not (self.options.quiet or self.options.json):
            write(self.report_stream, [Style(self.report_stream).line(text, tone)])

    def run(self) -> None:
        self._greet()
        self._guarded(self._recall_terms)
        self._guarded(self._begin_due_round)
        while not self.is_over:
            try:
                text = self.console.read(self._question())
            except KeyboardInterrupt:
                if not self.console.is_live:
                    raise
            except EOFError:
                break
            else:
                self._guarded(partial(self._take, text))
                self.console.remember(text)
        if self.offer and not self.console.is_live:
            self._guarded(self._begin_due_round)
        if self.console.is_live:
            self.exit_code = 0
        elif self.first_fault:
            self.exit_code = self.first_fault

    def _greet(self) -> None:
        if rules := str(self.evening.own.rulebook):
            self.say(f"House rules: {rules}", Tone.QUIET)
        if self.console.is_live:
            saving = "Each line is saved." if self.evening.saves else "Nothing will be saved."
            self.say(f"{saving} 'help' lists what to type, and Tab completes.", Tone.QUIET)
        if (fight := self.lexicon().fight) and not fight.is_whole:
            self.say("Some of this fight are missing. Name their files too.", Tone.BAD)

    def _recall_terms(self) -> None:
        """The saves' commands say what a fight under way was given, such as --spirit-on."""
        self.fight_terms = None
        if not self.lexicon().fight:
            return
        for command in self.evening.commands():
            if command.startswith(("fight end", "fight auto")):
                return
            if command.startswith("fight ") and " --" in command:
                with suppress(AsidError, ValueError):  # A very long one is kept only in part.
                    line = parse(shlex.split(command))
                    found = line.as_in(self.lexicon().games[0])
                    if found and sets_terms(line, found[1].terms):
                        self.fight_terms = found[1].terms
                        return

    def _begin_due_round(self) -> None:
        """Begin a round that is due, though no line asks for it."""
        if is_round_due(self.evening.cast()):
            self._play(_ROUND)
            self.began_round = True

    def _question(self) -> Question:
        lexicon = self.lexicon()
        prompt = glance.prompt(lexicon)
        bar = glance.bar(lexicon) if self.console.is_live else []
        if self.offer and self.console.is_live:
            prompt, bar = f"{self.offer.name}> ", [*bar[:2], [Chip("Enter: no", Tone.QUIET)]]
        answers = self.offer.answers if self.offer else ()
        return Question(prompt, bar, partial(completions, self.verbs, lexicon, answers))

    def ask(self, question: str) -> str:
        self.locks.close()
        fault, _, question = question.rpartition("\n")
        write(sys.stderr, [Style(sys.stderr).line(fault, Tone.BAD)] if fault else [])
        hint = "The faces, =7 for a total, or Enter to have them rolled. Ctrl-C drops the line."
        try:
            return self.console.read(Question(question, [[Chip(hint, Tone.QUIET)]]))
        except EOFError:
            raise UsageError("a question for dice got no answer", "nothing was changed") from None

    def _guarded(self, step: Callable[[], None]) -> None:
        """Whatever goes wrong with a line, the evening goes on."""
        number = self.console.lines_read
        steps_before = self.evening.steps
        self.speller = at_the_prompt
        try:
            with _as_file_errors(), self.locks:
                if self.evening.saves:
                    files = paths_of(self.evening.cast(with_last_foes=True))
                    self.locks.enter_context(api.locked(*files))
                step()
        except AsidError as error:
            self.first_fault = self.first_fault or error.exit_code
            complain(error, self.speller, "" if self.console.is_live else f"line {number}: ")
        except KeyboardInterrupt:
            if not self.console.is_live:
                raise
            was_saved = self.evening.steps != steps_before
            outcome = "too late: see 'undo'" if was_saved else "nothing was changed"
            self.say(f"Stopped, {outcome}.", Tone.BAD)

    def _take(self, text: str) -> None:
        words = reading.split(text, self.verbs)
        if text.strip() and not words:
            return
        if not (len(words) == 1 and starting(words[0], _WORK_ON_A_BROKEN_FILE)):
            self._refresh()
        if self.offer:
            declines = self.console.is_live and words in ([], ["n"])
            answer = [] if declines else reading.answering(self.offer, words, self.verbs)
            if answer == []:
                self.offer = None
                self._begin_due_round()
                return
            words = answer or words
        self._obey(reading.opening(words, self.verbs, self.lexicon()) if words else _ENTER)

    def _refresh(self) -> None:
        if changed := self.evening.refresh():
            self.verbs, self.offer = Verbs(self.lexicon().games), None
            self.say(f"Read {', '.join(changed)} again, after a change elsewhere.", Tone.QUIET)

    def _obey(self, start: Opening) -> None:
        verb, rest = start
        asks = {"-h", "--help"} & set(rest) and verb != "note"
        if verb == "help" or asks or (not rest and verb in self.verbs.families):
            topic = rest if verb == "help" else verb.split()
            write(self.report_stream, help_on(topic, self.verbs, Style(self.report_stream)))
        elif verb in ("quit", "undo", "redo") and rest:
            raise UsageError(f"'{verb}' stands alone at the prompt")
        elif verb == "quit":
            self.is_over = True
        elif verb in ("undo", "redo"):
            command = self.evening.undo() if verb == "undo" else self.evening.redo()
            self.offer, self.began_round = None, False
            if command.startswith("fight ") and command not in ("fight turn", "fight next"):
                self._recall_terms()
            self.say(f"{'Took back' if verb == 'undo' else 'Redid'} '{command}'.")
            self._tell_next()
        elif start == ("fight round", []) and self.began_round:
            self.began_round = False
            self.say("This round has just begun by itself. 'fight round' again skips it.")
        else:
            self._play(start)

    def _play(self, start: Opening) -> None:
        so_far = self._played_before(start)
        lexicon = self.lexicon(so_far.cast)
        if start is _ENTER:
            if not (meant := glance.on_enter(lexicon)):
                return
            start = Opening(meant, [])
        words = reading.in_full(start, self.verbs, lexicon)
        line = parse_line(words, "play")
        if "-" in (*(line.parsed.options.vs or ()), *line.parsed.own.values()):
            raise UsageError("standard input carries the lines here", "name a file in place of -")
        if Shared.IN_PLACE not in line.command.takes:
            self.locks.close()
        if not lexicon.fight and _names_any_of(line, self.evening.others):
            so_far = so_far._replace(cast=self.evening.cast(with_last_foes=True))
        surroundings = Surroundings(
            self, self.evening, self.console.lines_read, self.locks, self.fight_terms, so_far
        )
        with PromptLine(line, shlex.join(words), surroundings) as played:
            self.speller = played.spell
            carry_out(played)
        self.fail(code=played.exit_code)
        if played.is_kept:
            self.offer, self.began_round = played.offer, played.began_round
            self.fight_terms = played.fight_terms if self.lexicon().fight else None
            self._tell_next(lexicon)

    def _played_before(self, start: Opening) -> api.Played:
        """A round that has waited for a choice, such as a Cleave, begins if the line plays on."""
        cast, command = self.evening.cast(), self.verbs.command(start.verb)
        plays = command and Shared.IN_PLACE in command.takes and start.verb not in _BEGIN_NO_ROUND
        if plays and not {"--odds", "--runs"} & set(start.rest) and is_round_due(cast):
            return api.play(cast, Next(self.fight_terms), dice=self.dice(), seed=self.seed)
        return api.Played(cast, {}, [])

    def _tell_next(self, before: Lexicon | None = None) -> None:
        now = self.lexicon()
        if self.offer:
            self.say(self.offer.question, Tone.HEADING)
        elif news := glance.news(before, now, self.verbs):
            self.say(*news)
        elif now.turn and not (self.console.shows_prompts or glance.beaten(now)):
            self.say(f"Next: {now.turn.name}.", Tone.QUIET)


@contextmanager
def _as_file_errors() -> Iterator[None]:
    """A folder that is removed or closed during the evening must not end it."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise FileError(f"the system refused: {error.strerror}", "check the folder") from None


def _names_any_of(line: Line, foes: api.Cast) -> bool:
    """Whether a line names the foes of the last fight, who are left out of all others."""
    options, own = line.parsed.options, line.parsed.own.values()
    named = [*(options.who or ()), options.other, *own]
    known = {Side.FOES, *(fold(one.name) for one in foes), *map(fold, paths_of(foes))}
    return line.words == "gear loot" or any(
        type(one) is str and fold(one) in known for one in named
    )
