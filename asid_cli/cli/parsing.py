"""From the words of a command line to the command that they ask for."""

import io
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import NamedTuple

import typer

from asid_cli.cli import registry
from asid_cli.cli.arguments import require_clear_sides
from asid_cli.cli.commands import Command, Parsed, typer_command
from asid_cli.cli.options import DiceForCheck
from asid_cli.core.errors import UsageError
from asid_cli.core.phrases import Option, Verb
from asid_cli.games import TITLES

_SPELLINGS = {"in_place": "-i", "output": "-o", "scores": "--set"}


class Help(Exception):
    """The words ask for help, and this is it."""


class _NoSuchOption(UsageError):
    option = ""


class Line(NamedTuple):
    """A parsed command line."""

    words: str
    """Of the command, such as "shop buy"."""
    rest: Sequence[str]
    command: Command
    parsed: Parsed
    game: str | None = None
    """If the line names one, as `asid fudge attack` does."""

    def as_in(self, game: str) -> tuple[Command, Parsed] | None:
        """The same words, read as one game's command. None if it has no such command."""
        command = registry.for_game(self.words, game)
        if command is None:
            return None
        try:
            if command == self.command:
                return command, self.parsed
            return command, _parse(command, self.words, self.rest)
        except _NoSuchOption as error:
            own = self.words in registry.of_game(game) and game in registry.VERBS
            where = Verb(f"{game} {self.words} --help" if own else f"{self.words} --help")
            raise UsageError(
                f"{TITLES[game]} has no {error.option} for {self.words}", "see ", where
            ) from None

    def spell(self, part: Option | Verb) -> str:
        """An option as this command has it."""
        if isinstance(part, Option):
            own = {one.name: one.opts[-1] for one in typer_command(self.command, self.words).params}
            names = ("target", "receiver", "chaser") if part.name == "target" else (part.name,)
            found = next(
                (own[name] for name in names if name in own and name not in _SPELLINGS), ""
            )
            if found.startswith("-"):
                return found if part.value is None else f"{found} {part.value}"
        return spell(part)


def spell(part: Option | Verb) -> str:
    """The one place that knows how the library's options and verbs are typed in a shell."""
    if isinstance(part, Verb):
        option = f" {spell(part.option)}" if part.option else ""
        return f"'asid {part.words}{option}'"
    flag = _SPELLINGS.get(part.name, f"--{part.name.replace('_', '-')}")
    return flag if part.value is None else f"{flag} {part.value}"


def parse(arguments: Sequence[str]) -> Line:
    """The first form of the command that has all of the line's options reads it."""
    words, rest, game = _command_words(arguments)
    errors = []
    for command in [registry.of_game(game)[words]] if game else registry.forms(words):
        try:
            return Line(words, rest, command, _parse(command, words, rest), game)
        except _NoSuchOption as error:
            errors.append(error)
        except DiceForCheck:
            reason = f"dice take no {errors[0].option}" if errors else "that is no check"
            raise UsageError(reason, "write any bonus into them, as in 2d6+3") from None
    # Blame the form that read furthest along the line before it met an option that it lacks.
    typed = [word.partition("=")[0] for word in rest]
    raise max(errors, key=lambda error: typed.index(error.option) if error.option in typed else 0)


def _command_words(arguments: Sequence[str]) -> tuple[str, list[str], str | None]:
    """The command's words, the others, and the game if the line names one before a shared verb."""
    verb, *rest = arguments
    if verb not in registry.VERBS:
        from asid_cli.cli.helping import not_a_verb

        raise UsageError(not_a_verb(verb))
    family = registry.members(verb)
    if not family:
        return verb, rest, None
    member = next((word for word in (" ".join(rest[:2]), *rest) if word in family), None)
    if member is None:
        from asid_cli.cli.helping import family_help, not_a_member

        if rest and not rest[0].startswith("-"):
            raise UsageError(not_a_member(verb, rest[0]))
        if rest and rest[0] not in ("-h", "--help"):
            raise UsageError(f"{verb} needs one of its own verbs", "see ", Verb(f"{verb} --help"))
        raise Help(family_help(verb))
    for word in member.split():
        rest.remove(word)  # Options may come before it.
    if verb in TITLES and member in registry.of_game(verb):
        return member, rest, verb
    return f"{verb} {member}", rest, None


def _parse(command: Command, words: str, rest: Sequence[str]) -> Parsed:
    name = f"asid {words}"
    try:
        with redirect_stdout(io.StringIO()) as help_text:
            parsed = typer_command(command, words).main(
                list(rest), name, standalone_mode=False, windows_expand_args=False
            )
    except typer.TyperException as error:
        problem = _NoSuchOption(error.format_message().rstrip("."), "see ", Verb(f"{words} --help"))
        problem.option = getattr(error, "option_name", "")
        if type(error).__name__ == "NoSuchOption":  # Typer does not export the class.
            raise problem from None
        raise UsageError(problem.reason, *problem.mend) from None
    if not isinstance(parsed, Parsed):
        raise Help(help_text.getvalue().rstrip("\n"))
    require_clear_sides(rest, parsed.options.files or [])
    return parsed
