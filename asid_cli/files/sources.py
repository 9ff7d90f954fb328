"""The files and streams that a command names, as text."""

import codecs
import io
import json
import os
import stat
import sys
from collections.abc import Iterable
from typing import BinaryIO

from asid_cli.core.errors import UsageError
from asid_cli.files.limits import FILE_TOO_LARGE, MAX_FILE_BYTES, Fault, Faults

STANDARD_INPUT = "-"
BOM = "\ufeff"


class NoInput(UsageError):
    """Standard input is a terminal."""


class Source:
    """A regular file has a `path`, with links resolved, and can be saved to."""

    def __init__(self, name: str) -> None:
        self.name = "standard input" if name == STANDARD_INPUT else name
        self.path: str | None = None
        self.content: bytes | None = None
        self.identity: object = name
        if name == STANDARD_INPUT:
            return
        try:
            status = os.stat(name)
        except (OSError, ValueError) as error:
            raise _unreadable(name, error) from None
        self.identity = (status.st_dev, status.st_ino)
        if stat.S_ISREG(status.st_mode):
            self.path = os.path.realpath(name)

    def read(self) -> bytes:
        if self.content is None:
            try:
                self.content = self._fetch()
            except OSError as error:
                raise _unreadable(self.name, error) from None
        return self.content

    def _fetch(self) -> bytes:
        if self.identity != STANDARD_INPUT:
            with open(self.name, "rb") as file:
                return self._take(file)
        if sys.stdin is None or sys.stdin.isatty():
            raise NoInput("no characters: name a file, or pipe in 'asid chargen'")
        return self._take(sys.stdin.buffer)

    def _take(self, file: BinaryIO) -> bytes:
        """In pieces, since one read of the limit would reserve that much memory for any file."""
        pieces, size = [], 0
        while piece := file.read(2**20):
            pieces.append(piece)
            if (size := size + len(piece)) > MAX_FILE_BYTES:
                raise Faults([Fault(self.name, 0, FILE_TOO_LARGE)])
        return b"".join(pieces)

    def text(self) -> str:
        return decode(self.name, self.read())

    def encode(self, texts: list[str]) -> bytes:
        """Texts end to end, in this source's encoding and with its byte-order mark."""
        encoding: str = json.detect_encoding(self.read())
        if encoding in ("utf-16", "utf-32"):  # Python would write these in the machine's order.
            encoding += "-le" if self.read()[0] == 0xFF else "-be"
            texts = [BOM, *texts]
        # Sized at the start and filled bit by bit, so that a large cast is never held twice.
        content = io.BytesIO(bytes(sum(map(len, texts))))
        content.writelines(codecs.iterencode(texts, encoding, "backslashreplace"))
        return content.getvalue()


def decode(name: str, content: bytes) -> str:
    """UTF-8, -16 or -32, which YAML and JSON tell apart by the same rule."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        mend = "save it as UTF-8"
        if name.lower().endswith(".csv"):
            mend += ", which Excel calls 'CSV UTF-8'"
        raise Faults([Fault(name, line, f"this is not UTF-8; {mend}")]) from None


def open_sources(names: Iterable[str]) -> list[Source]:
    """Streams are read at once, since a stage upstream may need a lock that we take next."""
    sources: dict[object, Source] = {}
    for source in map(Source, names):
        if sources.setdefault(source.identity, source) is not source:
            first = sources[source.identity].name
            also = "" if first == source.name else f", the same file as {first},"
            raise UsageError(f"{source.name}{also} is named twice; name it once")
    for source in sources.values():
        if source.path is None:
            source.read()
    return list(sources.values())


def _unreadable(name: str, error: Exception) -> Faults:
    reason = getattr(error, "strerror", None) or str(error)
    mend = "check the name"
    if isinstance(error, FileNotFoundError) and os.path.isfile(f"{name}.yaml"):
        mend = f"did you mean {name}.yaml?"
    elif isinstance(error, FileNotFoundError) and "." not in name:
        mend = "if it is no file, see --help: several words need quotes, and a number its option"
    return Faults([Fault(name, 0, f"can't read it: {reason.lower()}; {mend}")])
