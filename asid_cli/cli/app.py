"""From arguments to an exit code. Only the verb that was typed is loaded."""

import io
import sys
from collections.abc import Iterable
from contextlib import redirect_stdout
from functools import lru_cache
from importlib import import_module
from typing import Any

import typer

from asid_cli import __version__
from asid_cli.cli.arguments import require_clear_sides, tidied
from asid_cli.cli.job import Errand, Job
from asid_cli.cli.output import complain, write
from asid_cli.cli.pipeline import execute, with_tidy_tables
from asid_cli.core.errors import AsidError, UsageError
from asid_cli.dice.limits import DiceError, NotationError, TooLarge

# Each verb's module in `verbs`, and its line in the help.
SECTIONS = {
    "Main verbs": {
        "roll": ("roll", "Roll dice, or a skill or attribute check."),
        "chargen": ("chargen", "Make new characters."),
        "fear": ("each", "Make a Fear check."),
        "attack": ("attack", "Make one attack."),
        "heal": ("each", "Give first aid, and rest."),
        "shop": ("shop", "List, buy and sell weapons and gear."),
    },
    "At the table": {
        "show": ("show", "Print a sheet, or a party table."),
        "fight": ("fight", "Run a fight by hand, or play it out."),
        "damage": ("each", "Deal a blow."),
        "award": ("each", "Give coins, Spirit or training."),
        "gear": ("gear", "Add, drop, give, wield, reload and set up."),
        "rules": ("rules", "Explain a rule."),
    },
    "Files and scripts": {
        "validate": ("validate", "List all the problems in files."),
        "undo": ("undo", "Take the last save back."),
        "redo": ("undo", "Make an undone save again."),
        "run": ("run", "Run a script of verbs on one cast."),
        "completion": ("completion", "Print completions for a shell."),
    },
    "Other games (start with chargen --game)": {
        "fudge": ("fudge", "The Fudge game."),
        "aoa": ("aoa", "Ashes of Asgard."),
        "arcade": ("arcade", "Arcade."),
        "stress": ("stress", "The stress-pool game."),
    },
}
VERBS = {verb: entry for section in SECTIONS.values() for verb, entry in section.items()}


def overview() -> str:
    lines = ["Usage: asid VERB [WHAT] [FILE...] [options]"]
    for title, section in SECTIONS.items():
        lines += ["", f"{title}:", *(f"  {verb:11}{text}" for verb, (_, text) in section.items())]
    example = 'asid chargen --name Mara | asid shop buy "revolver, revolver ammo" | asid show'
    return "\n".join([*lines, "", "Try:", f"  {example}", "  asid VERB --help, or asid --version"])


def _declared(verb: str) -> Any:
    return getattr(import_module(f"asid_cli.cli.verbs.{VERBS[verb][0]}"), verb)


@lru_cache
def command_for(verb: str, member: str | None = None) -> Any:
    """A verb's Typer command. Given a member, a family leaves its others out."""
    return typer.main.get_command(_declared(verb).app(verb, member))


def parse(arguments: list[str]) -> Job | Errand | int:
    """The job that arguments ask for, or an exit code if they were answered with help."""
    verb, *rest = arguments
    if verb not in VERBS:
        raise UsageError(_not_a_verb(verb))
    family = _declared(verb).members
    member = next((word for word in rest if word in family), None)
    if member:
        rest.remove(member)  # Options may come before it.
    elif family and rest and not rest[0].startswith("-"):
        raise UsageError(_not_a_member(verb, rest[0], family))
    elif family:
        rest = rest or ["--help"]
    command, name = command_for(verb, member), f"asid {verb} {member or ''}".strip()
    words = tidied(rest, command.params)
    if sys.platform == "win32":
        from asid_cli.cli.wildcards import expanded

        options = (one for one in command.params if one.param_type_name == "option")
        words = list(expanded(words, {s for one in options if not one.is_flag for s in one.opts}))
    try:
        # Help is printed below, so that a full disk or a closed pipe is met as for any output.
        with redirect_stdout(io.StringIO()) as help_text:
            job: Job | Errand | int = command.main(words, name, standalone_mode=False)
    except typer.TyperException as error:
        raise UsageError(f"{error.format_message().rstrip('.')}; see '{name} --help'") from None
    if isinstance(job, int):
        write(sys.stdout, [help_text.getvalue()], "")
        return job
    require_clear_sides(words, job.flags.files)
    return with_tidy_tables(job)


def _not_a_verb(word: str) -> str:
    from asid_cli.core.names import unknown

    if word.startswith("-"):
        return "options go after the verb (see 'asid --help')"
    homes = [f"'asid {verb} {word}'" for verb in VERBS if word in _declared(verb).members]
    return f"did you mean {' or '.join(homes)}?" if homes else unknown("verb", word, VERBS)


def _not_a_member(verb: str, word: str, members: Iterable[str]) -> str:
    from asid_cli.core.names import unknown
    from asid_cli.games import GAMES

    if verb in GAMES and word in VERBS:
        how = f"'asid chargen --game {verb}'" if word == "chargen" else f"plain 'asid {word}'"
        return f"use {how}; after that, a character's file says which game it is in"
    return f"{verb}: {unknown('verb', word, members)}"


def explain(error: AsidError | DiceError) -> AsidError:
    """A fault in dice is wrong usage, with a caret or a way out where there is one."""
    if isinstance(error, AsidError):
        return error
    explained = UsageError(str(error))
    if isinstance(error, NotationError):
        explained.pointer = (error.text, error.position)
    elif isinstance(error, TooLarge):
        explained = UsageError(
            f"{error}; sample them instead: 'asid roll EXPRESSION -q --count 10000',"
            " 'asid fight auto --runs 10000', or the same command without --odds"
        )
    return explained


def run(arguments: list[str]) -> int:
    for name in ("stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:  # Closed by the shell.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:], "--help"]
    try:
        if not arguments or arguments[0] in ("-h", "--help", "--version"):
            write(sys.stdout, [f"asid {__version__}" if "--version" in arguments else overview()])
            return 0
        job = parse(arguments)
        return job if isinstance(job, int) else execute(job, arguments)
    except (AsidError, DiceError) as error:
        complain(problem := explain(error))
        return problem.exit_code
    except MemoryError:
        complain(UsageError("out of memory; work on fewer characters at a time"))
        return UsageError.exit_code
