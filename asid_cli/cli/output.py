"""What goes to standard output and what to standard error."""

import errno
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, TextIO, TypeVar

from asid_cli.core.errors import AsidError, FileError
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


def json_lines(records: Iterable[dict[str, Any]]) -> Iterator[str]:
    import json  # A plain roll starts sooner without it.

    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    # JSON leaves some control characters as they are, which a terminal would obey.
    for line in map(encode, records):
        if not line.isprintable():
            line = "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in line)
        yield line


def complain(error: AsidError) -> None:
    lines = [Style(sys.stderr).line(f"asid: {error}")]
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
