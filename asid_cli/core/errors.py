"""The ways a command fails. Each has its exit code."""

from collections.abc import Sequence
from typing import NamedTuple

from asid_cli.core.data import Path as Path
from asid_cli.core.phrases import Part, Phrase, Speller, spelled


class AsidError(Exception):
    """What went wrong, and how to mend it."""

    exit_code = 1
    pointer: tuple[str, int] | None = None
    """Some text that the user typed, and the place in it that is at fault."""
    others: Sequence[str] = ()
    """More that is wrong, a line each."""

    def __init__(self, reason: Phrase, *mend: Part) -> None:
        super().__init__(reason, *mend)
        self.reason, self.mend = reason, list(mend)

    def reason_after(self, *prefix: Part) -> list[Part]:
        """The reason, with something in front that says where it arose."""
        return [*prefix, self.reason] if isinstance(self.reason, str) else [*prefix, *self.reason]

    def message(self, speller: Speller = str) -> str:
        reason = spelled(self.reason, speller)
        return f"{reason}; {spelled(self.mend, speller)}" if self.mend else reason

    def __str__(self) -> str:
        return self.message()


class UsageError(AsidError):
    """The command is malformed."""

    exit_code = 2


class FileError(AsidError):
    """A file can't be read, written or understood."""

    exit_code = 3


class Refusal(AsidError):
    """The command is well formed, and the rules forbid it."""

    exit_code = 4


class Problem(NamedTuple):
    path: Path
    message: str

    def __str__(self) -> str:
        keys = ".".join(key for key in self.path if isinstance(key, str))
        return f"{keys}: {self.message}" if keys else self.message


class Invalid(Exception):
    """All that is wrong with some data. Whoever knows where the data came from adds the place."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = [Problem((), one) if isinstance(one, str) else one for one in problems]

    def under(self, key: str | int) -> list[Problem]:
        return [Problem((key, *path), message) for path, message in self.problems]

    def __str__(self) -> str:
        return "; ".join(map(str, self.problems))


class Misshapen(Invalid):
    """A value of another kind altogether, such as prose where a number goes."""
