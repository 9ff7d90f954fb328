"""What a command can be given, as the prompt needs to know it."""

from functools import cache
from typing import NamedTuple

from typer.core import TyperArgument, TyperOption

from asid_cli.cli.arguments import options_of
from asid_cli.cli.commands import Command, typer_command
from asid_cli.cli.options import Shared

_SECOND_PARTY = {Shared.TARGET: "--target", Shared.RECEIVER: "--to", Shared.CHASER: "--from"}
_TAKE_FOES = ("fight start", "fight join", "fight auto")
_NOT_BARE = ("--in-place", "--output", "--force", "--yaml", "--rules", "--house", "--help")


class Form(NamedTuple):
    verb: str
    takes: Shared
    options: dict[str, TyperOption]
    arguments: list[str]
    """Those that it needs, as its help names them."""

    @property
    def second_party(self) -> str | None:
        return next((flag for takes, flag in _SECOND_PARTY.items() if takes in self.takes), None)

    @property
    def usable(self) -> list[str]:
        return [flag for flag in self.options if flag[1] == "-" and flag not in _NOT_BARE]

    @property
    def takes_foes(self) -> bool:
        return self.verb in _TAKE_FOES

    @property
    def subject(self) -> str:
        """The key, for `Lexicon.things`, of the names that its last argument can take."""
        return "--template" if self.takes_foes else self.verb


@cache
def form_of(verb: str, command: Command) -> Form:
    made = typer_command(command, verb)
    options = {flag: option for option in options_of(made) for flag in option.opts}
    needed = (one for one in made.params if isinstance(one, TyperArgument) and one.required)
    arguments = ["FOES"] if verb in _TAKE_FOES else [one.metavar or "" for one in needed]
    return Form(verb, command.takes, options, arguments)
