"""How a function becomes a Typer command."""

import inspect
from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeVar, get_args

import typer
from typer.core import TyperCommand

from asid_cli.cli.arguments import TidyCommand
from asid_cli.cli.options import NamedFiles, Options, Shared

if TYPE_CHECKING:
    from asid_cli.fight.actions import Terms

Function: TypeAlias = Callable[..., Any]
Arguments: TypeAlias = dict[str, Any]
"""What Typer has parsed for a function's own parameters, and hands straight back to it."""
T = TypeVar("T", bound=Function)


class TermsAt(Enum):
    """A game may add options of its own to a `fight` command, such as --spirit-on.

    They reach the rules as that game's `Terms`. A fight's start may take more of them than its
    later commands do, so each command says which set it takes.
    """

    START = auto()
    LATER = auto()


class Parsed(NamedTuple):
    options: Options
    own: Arguments
    terms: "Terms | None"
    """What the game's own options for a fight came to."""


class Command(NamedTuple):
    """A function whose parameters are its own options, and the shared options that it takes.

    A game's function builds an action. Any other takes a session first, and does the work.
    """

    function: Function
    takes: Shared
    terms_at: TermsAt | None = None
    build_terms: "Callable[..., Terms] | None" = None
    """Set once the game is known. Its parameters become options of this command too."""
    has_help: bool = True
    """False leaves --help to a game's form of the command."""

    @property
    def builds_an_action(self) -> bool:
        return "session" not in inspect.signature(self.function).parameters

    @property
    def summary(self) -> str:
        """The first sentence."""
        line = (inspect.getdoc(self.function) or "").partition("\n")[0]
        return f"{line.partition('. ')[0].rstrip('.')}."

    @property
    def example(self) -> str:
        """The first example, or nothing if that runs to several lines."""
        examples = (inspect.getdoc(self.function) or "").partition("Examples:\n")[2]
        first = examples.partition("\n")[0]
        return "" if first.endswith(("|", "\\")) else first


class Commands(dict[str, Command]):
    """Commands by their words, such as "shop buy"."""

    def __init__(self, about: str = "") -> None:
        self.about = about
        self.terms_builders: dict[TermsAt, Callable[..., Terms]] = {}

    def add(self, words: str, takes: Shared, terms_at: TermsAt | None = None) -> Callable[[T], T]:
        def register(function: T) -> T:
            self[words] = Command(function, takes, terms_at)
            return function

        return register


def _parameters(function: Function | None) -> list[inspect.Parameter]:
    found = inspect.signature(function).parameters.values() if function else ()
    return [one.replace(kind=one.KEYWORD_ONLY) for one in found if one.name != "session"]


@lru_cache(maxsize=256)
def typer_command(command: Command, name: str) -> TyperCommand:
    """Running it only parses, and gives back a `Parsed`."""
    own = _parameters(command.function)
    of_terms = _parameters(command.build_terms)
    hints = Options.__annotations__
    if Shared.NO_INPUT in command.takes:
        hints = hints | {"files": NamedFiles}
    shared = [
        inspect.Parameter(
            key, inspect.Parameter.KEYWORD_ONLY, annotation=hint, default=getattr(Options, key)
        )
        for key, hint in hints.items()
        if get_args(hint)[-1] in command.takes
    ]

    def parsed(**given: Any) -> Parsed:
        def values(parameters: list[inspect.Parameter]) -> Arguments:
            return {one.name: given[one.name] for one in parameters}

        terms = command.build_terms(**values(of_terms)) if command.build_terms else None
        return Parsed(Options(**values(shared)), values(own), terms)

    # Typer reads the options from the signature, so give it one that lists them all.
    vars(parsed)["__signature__"] = inspect.Signature([*own, *of_terms, *shared])
    summary, _, examples = (inspect.getdoc(command.function) or "").partition("\n\nExamples:")
    settings = {"help_option_names": ["-h", "--help"] if command.has_help else []}
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    epilog = f"\b\nExamples:{examples}"
    register = app.command(
        name, cls=TidyCommand, help=summary, epilog=epilog, context_settings=settings
    )
    register(parsed)
    made = typer.main.get_command(app)
    assert isinstance(made, TyperCommand)
    return made
