"""Where the prompt's lines come from."""

import sys
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from asid_cli.cli.output import write
from asid_cli.core.events import Tone
from asid_cli.render.text import escaped


class Chip(NamedTuple):
    """A few words of the bar, which stay on one line."""

    text: str
    tone: Tone | None = None


class Question(NamedTuple):
    prompt: str
    bar: Sequence[Sequence[Chip]] = ()
    completions: Callable[[str], Iterable[tuple[str, int]]] | None = None
    """For the text so far: each word, and how many characters it replaces. None for dice."""


class Console:
    """Standard input, a line at a time."""

    def __init__(self, is_live: bool, echoes: bool) -> None:
        self.is_live = is_live
        """Whether someone is typing, and can answer a question that they did not foresee."""
        self.echoes = echoes
        self.shows_prompts = is_live or echoes
        self.lines_read = 0

    def remember(self, line: str) -> None:
        """Keep a line for the arrow keys, where there are any."""

    def read(self, question: Question) -> str:
        """The next line. After the last, it raises EOFError."""
        if self.is_live:
            write(sys.stderr, [escaped(question.prompt)], "")
        content = sys.stdin.buffer.readline() if sys.stdin else b""
        if not content:
            raise EOFError
        self.lines_read += 1
        text = content.decode("utf-8-sig", "replace").rstrip("\r\n")
        if self.echoes and not self.is_live:
            write(sys.stdout, [escaped(question.prompt + text).rstrip()])
        return text
