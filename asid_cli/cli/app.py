"""From arguments to an exit code. Only the verb that was typed is loaded."""

import io
import re
import sys
from functools import lru_cache
from importlib import import_module
from typing import Any

import typer

from asid_cli import __version__
from asid_cli.cli.job import Errand, Job
from asid_cli.cli.output import complain
from asid_cli.cli.pipeline import execute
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
# A leading space keeps the parser from taking these for options.
_NEGATIVE = re.compile(r"-([\d( ]|[dD][\d%fF(]|(abs|min|max|floor|ceil)\()")


def overview() -> str:
    lines = ["Usage: asid VERB [WHAT] [FILE...] [options]"]
    for title, section in SECTIONS.items():
        lines += ["", f"{title}:", *(f"  {verb:11}{text}" for verb, (_, text) in section.items())]
    example = 'asid chargen --name Mara | asid shop buy "revolver, revolver ammo" | asid show'
    return "\n".join([*lines, "", "Try:", f"  {example}", "  asid VERB --help, or asid --version"])


@lru_cache
def command_for(verb: str, subverb: str | None = None) -> Any:
    """A verb's Typer command. Given a subverb, a family leaves its other members out."""
    declared = getattr(import_module(f"asid_cli.cli.verbs.{VERBS[verb][0]}"), verb)
    return typer.main.get_command(declared.app(verb, subverb))


def parse(arguments: list[str]) -> Job | Errand | int:
    """The job that arguments ask for, or an exit code if they were answered with help."""
    verb, *rest = arguments
    if verb not in VERBS:
        from asid_cli.core.names import unknown

        hint = "options go after the verb" if verb.startswith("-") else unknown("verb", verb, VERBS)
        raise UsageError(f"{hint} (see 'asid --help')")
    rest = [f" {word}" if _NEGATIVE.match(word) else word for word in rest]
    family = getattr(import_module(f"asid_cli.cli.verbs.{VERBS[verb][0]}"), verb).members
    if family and (member := next((word for word in rest if word in family), None)):
        rest.remove(member)  # Options may come before it.
        command, name = command_for(verb, member), f"asid {verb} {member}"
    else:
        command, name, rest = command_for(verb), f"asid {verb}", rest or ["--help"] * bool(family)
    try:
        job: Job | Errand | int = command.main(rest, name, standalone_mode=False)
    except typer.TyperException as error:
        raise UsageError(f"{error.format_message().rstrip('.')}; see '{name} --help'") from None
    return job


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
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:], "--help"]
    if not arguments or arguments[0] in ("-h", "--help", "--version"):
        print(f"asid {__version__}" if "--version" in arguments else overview())
        return 0
    try:
        job = parse(arguments)
        return job if isinstance(job, int) else execute(job, arguments)
    except (AsidError, DiceError) as error:
        complain(problem := explain(error))
        return problem.exit_code
    except MemoryError:
        complain(UsageError("out of memory; work on fewer characters at a time"))
        return UsageError.exit_code
