"""How much a file may hold, and how a fault in one is told."""

from typing import NamedTuple

from asid_cli.core.character import MAX_CAST
from asid_cli.core.errors import FileError

MAX_FILE_BYTES = 128 * 2**20
MAX_CHARACTER_SIZE = 2**20
"""In characters of text, with every alias counted at the size of what it stands for."""
MAX_DEPTH = 50
MAX_FAULTS = 1000

TOO_MANY = f"a cast holds at most {MAX_CAST:,} characters; split it"
FILE_TOO_LARGE = "a file holds at most 128 MiB; split it"
TOO_DEEP = f"values nest at most {MAX_DEPTH} deep; flatten this"
TOO_LARGE = "one character takes at most 1 MiB, aliases expanded; move long notes to another file"


class Fault(NamedTuple):
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return (
            f"{self.file}:{self.line}: {self.message}"
            if self.line
            else f"{self.file}: {self.message}"
        )


class Faults(FileError):
    def __init__(self, faults: list[Fault]) -> None:
        first, *others = faults
        more = f" (and {len(others)} more; 'asid validate' lists them all)" if others else ""
        super().__init__(f"{first}{more}")
        self.faults = faults


class AllFaults(Faults):
    """For a file that `asid validate` does not read, so that each fault is told at once."""

    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(faults[:1])
        self.faults, self.others = faults, [str(one) for one in faults[1:MAX_FAULTS]]


class Unreadable(Exception):
    """Text that can't be read past a line."""

    def __init__(self, line: int, message: str) -> None:
        self.line, self.message = line, message
