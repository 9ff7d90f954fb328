"""What goes to standard output and what to standard error."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import TextIO, TypeVar

from asid_cli.core.errors import AsidError, FileError, UsageError
from asid_cli.core.phrases import Speller
from asid_cli.render.text import Style, escaped, terminal_width

T = TypeVar("T")
_PATIENCE = 0.7
"""Seconds before long work shows its progress."""


def write(stream: TextIO, pieces: Iterable[str], end: str = "\n") -> None:
    """Write in batches, which is quick even where Python is told not to buffer."""
    pieces = iter(pieces)
    try:
        while batch := list(islice(pieces, 1000)):
            stream.write(end.join(batch) + end)
        stream.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL:  # Its word for a closed pipe.
            raise BrokenPipeError from None
        raise FileError(
            f"can't print: {error.strerror}; any save that was asked for stands"
        ) from None


def complain(error: AsidError, speller: Speller = str, where: str = "") -> None:
    messages = (error.message(speller), *error.others)
    lines = [Style(sys.stderr).line(f"asid: {where}{one}") for one in messages]
    if error.pointer:
        text, position = error.pointer
        lines += [f"  {escaped(text)}", f"  {' ' * len(escaped(text[:position]))}^"]
    with suppress(FileError):
        write(sys.stderr, lines)


def watched(
    doing: str, things: Iterable[T], total: int, size: Callable[[T], int] = lambda thing: 1
) -> Iterable[T]:
    """The same things. On a terminal, a line says how far they have come once that takes long."""
    if not (total and terminal_width(sys.stderr)):
        return things

    def with_progress() -> Iterator[T]:
        done, shown, due = 0, False, time.monotonic() + _PATIENCE
        try:
            for thing in things:
                yield thing
                done += size(thing)
                if time.monotonic() >= due:
                    shown, due = True, time.monotonic() + 0.1
                    share = min(1, done / total)
                    write(sys.stderr, [f"\r{escaped(doing)}: {share:.0%} (Ctrl-C stops)"], "")
        finally:
            if shown:
                write(sys.stderr, ["\r\x1b[K"], "")

    return with_progress()


def ask(prompt: str) -> str:
    """Ask on the terminal itself if standard input has carried the characters."""
    print(*map(escaped, prompt.split("\n")), sep="\n", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    if not answer and not sys.stdin.isatty():
        with suppress(OSError), open("CON" if os.name == "nt" else "/dev/tty") as terminal:
            answer = terminal.readline()
    if not answer:
        print(file=sys.stderr)
        raise UsageError(
            "a question for dice got no answer", "use a terminal, or list the faces: --dice 39,3"
        )
    return answer
