"""What goes to standard output and what to standard error."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any, TextIO

from asid_cli.core.errors import AsidError, FileError
from asid_cli.render.text import escaped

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
        raise FileError(f"can't write the output: {error.strerror}") from None


def json_lines(records: Iterable[dict[str, Any]]) -> Iterator[str]:
    import json  # A plain roll starts sooner without it.

    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    # JSON leaves some control characters as they are, which a terminal would obey.
    for line in map(encode, records):
        if not line.isprintable():
            line = "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in line)
        yield line


def complain(error: AsidError) -> None:
    lines = [f"asid: {escaped(str(error))}"]
    if error.pointer:
        text, position = error.pointer
        lines += [f"  {escaped(text)}", f"  {' ' * len(escaped(text[:position]))}^"]
    with suppress(FileError):
        write(sys.stderr, lines)


class Progress:
    """A line on a terminal that says how far long work has come."""

    def __init__(self, doing: str, total: int) -> None:
        self.doing, self.total = doing, total
        self.shown = False
        self.due = time.monotonic() + _PATIENCE if sys.stderr.isatty() else None

    def __call__(self, done: int) -> None:
        if self.due is not None and time.monotonic() >= self.due:
            self.shown, self.due = True, time.monotonic() + 0.1
            write(sys.stderr, [f"\r{self.doing}: {done / self.total:.0%} (Ctrl-C stops)"], "")


@contextmanager
def progress(doing: str, total: int) -> Iterator[Progress]:
    line = Progress(doing, total)
    try:
        yield line
    finally:
        if line.shown:
            write(sys.stderr, ["\r\x1b[K"], "")
