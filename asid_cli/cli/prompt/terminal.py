"""A line editor with history and completion, and the bar under it."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import has_completions, is_done, is_searching
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import (
    BufferControl,
    ConditionalContainer,
    FormattedTextControl,
    HSplit,
    Layout,
    Window,
)
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import ColorDepth, create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.utils import get_cwidth
from prompt_toolkit.widgets import CompletionsToolbar, SearchToolbar

from asid_cli.api.evening import Evening
from asid_cli.cli.prompt.console import Chip, Console, Question
from asid_cli.core.events import Tone
from asid_cli.render.text import Style, escaped

_STYLES = {
    None: "",
    Tone.GOOD: "ansigreen",
    Tone.BAD: "ansiyellow",
    Tone.GRAVE: "ansired",
    Tone.HEADING: "reverse",
    Tone.QUIET: "ansibrightblack",
}
_GAP = "  "
_MOST_LINES = 3
"""For one side, so that a horde leaves room for the report."""


class Terminal(Console, Completer):
    def __init__(self, evening: Evening) -> None:
        super().__init__(is_live=True, echoes=False)
        self.question = Question("")
        self.pasted: list[str] = []
        self.evening, self.history = evening, InMemoryHistory(evening.typed_lines())
        self.buffer = Buffer(completer=self, history=self.history, multiline=False)
        output = create_output(sys.stderr)
        if isinstance(output, Vt100_Output):
            output.enable_cpr = False  # Waiting to hear where the cursor is would slow each line.
        self.application: Application[str] = Application(
            self._layout(),
            key_bindings=self._keys(),
            output=output,
            color_depth=None if Style(sys.stderr).colour else ColorDepth.MONOCHROME,
        )

    def read(self, question: Question) -> str:
        self.question = question
        self.buffer.reset(Document(self.pasted[0]) if self.pasted else None)
        self.pasted = self.pasted[1:]
        text = self.application.run(pre_run=self._take_pasted_line)
        self.lines_read += 1
        return text

    def remember(self, line: str) -> None:
        if line.strip() and self.history.get_strings()[-1:] != [line]:
            self.history.append_string(line)
            self.evening.keep_typed_lines(self.history.get_strings())

    def _take_pasted_line(self) -> None:
        """The last of some pasted lines waits for Enter."""
        if self.pasted:
            self.application.exit(result=self.buffer.text)

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterable[Completion]:
        found = self.question.completions
        for word, length in found(document.text_before_cursor) if found else ():
            yield Completion(word, -length, escaped(word))

    def _layout(self) -> Layout:
        search = SearchToolbar()
        control = BufferControl(
            self.buffer,
            input_processors=[BeforeInput(lambda: escaped(self.question.prompt), "bold")],
            search_buffer_control=search.control,
            preview_search=True,
        )
        line = Window(control, wrap_lines=True, dont_extend_height=True)
        bar = Window(FormattedTextControl(self._bar), dont_extend_height=True)
        under = HSplit([search, ConditionalContainer(CompletionsToolbar(), has_completions), bar])
        return Layout(HSplit([line, ConditionalContainer(under, ~is_done)]), line)

    def _bar(self) -> StyleAndTextTuples:
        width = self.application.output.get_size().columns
        fragments: StyleAndTextTuples = []
        for row in self.question.bar:
            lines = list(_fitted(row, width))
            if len(lines) > _MOST_LINES:
                hidden = sum(map(len, lines[_MOST_LINES - 1 :]))
                lines[_MOST_LINES - 1 :] = [[Chip(f"and {hidden:,} more: see status", Tone.QUIET)]]
            for chips in lines:
                for chip in chips:
                    fragments += [(_STYLES[chip.tone], escaped(chip.text)), ("", _GAP)]
                fragments[-1] = ("", "\n")
        return fragments[:-1]

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("enter", filter=~is_searching)
        def accept(event: KeyPressEvent) -> None:
            event.app.exit(result=self.buffer.text)

        @keys.add("c-c", filter=~is_searching)
        def abandon(event: KeyPressEvent) -> None:
            self.buffer.text += "^C"
            event.app.exit(exception=KeyboardInterrupt)

        @keys.add("tab", filter=~has_completions)
        def complete(event: KeyPressEvent) -> None:
            """As far as all the choices agree. Further Tabs then go through them."""
            found = list(self.get_completions(self.buffer.document, CompleteEvent()))
            shared = _shared_start([one.text for one in found])
            if found and len(shared) >= -found[0].start_position:
                self.buffer.delete_before_cursor(-found[0].start_position)
                self.buffer.insert_text(shared if found[1:] else f"{shared} ")
            if found[1:]:
                self.buffer.start_completion()

        @keys.add("c-d")
        def delete_or_leave(event: KeyPressEvent) -> None:
            if not self.buffer.text:
                event.app.exit(exception=EOFError)
            self.buffer.delete()

        @keys.add("c-z")
        def suspend(event: KeyPressEvent) -> None:
            event.app.suspend_to_background()

        @keys.add("<bracketed-paste>")
        def paste(event: KeyPressEvent) -> None:
            first, *self.pasted = event.data.replace("\r\n", "\n").replace("\r", "\n").split("\n")
            self.buffer.insert_text(first)
            self._take_pasted_line()

        return keys


def _shared_start(words: Sequence[str]) -> str:
    agreed = takewhile(lambda letters: len(set(letters)) == 1, zip(*words, strict=False))
    return "".join(letters[0] for letters in agreed)


def _fitted(chips: Sequence[Chip], width: int) -> Iterator[list[Chip]]:
    line, used = list[Chip](), 0
    for chip in chips:
        size = get_cwidth(escaped(chip.text))
        if line and used + size > width:
            yield line
            line, used = [], 0
        line.append(chip)
        used += size + len(_GAP)
    if line:
        yield line
