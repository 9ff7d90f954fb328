"""What a command asks the pipeline to do, and what comes back."""

from collections.abc import Callable, Iterable, Sequence
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from asid_cli.cli.stage import Stage
    from asid_cli.render.text import Style


class Flags(SimpleNamespace):
    """The options that verbs share, with the values that they have when a verb lacks them."""

    files: Sequence[str] = ()
    vs: Sequence[str] = ()
    later: Sequence[str] = ()
    """Files that join the cast part way through a script."""
    who: Sequence[str] = ()
    rules: str | None = None
    seed: str | None = None
    dice: str | None = None
    table: str | None = None
    output: str | None = None
    in_place = force = quiet = json = yaml = odds = exit_status = False
    own: dict[str, tuple[str, Any]] = {}
    """The verb's own options that the user gave, each with its spelling. They go to the rule."""

    @property
    def saves(self) -> bool:
        return self.in_place or self.output is not None


class Reply(NamedTuple):
    """All is lazy: only one form is printed, and a long run of rolls is judged as it prints."""

    lines: Callable[["Style"], Iterable[str]]
    records: Callable[[], Iterable[dict[str, Any]]] = list
    exit_code: Callable[[], int] = int
    remark: str | None = None
    """Why the exit code is not 0, for standard error."""


class Job(NamedTuple):
    """Work that needs rules, and as a rule characters."""

    flags: Flags
    work: Callable[["Stage"], Reply]
    reads: bool = True
    """Whether it needs characters."""
    changes: bool = True
    """Whether the characters go out again. If not it is a query."""
    without_cast: Callable[[], None] | None = None
    """Called when no character came in. It may raise a more likely cause."""


class Errand(NamedTuple):
    """Work that needs no cast, and so loads nothing for one."""

    flags: Flags
    work: Callable[[], Reply]
    changes: bool = False
