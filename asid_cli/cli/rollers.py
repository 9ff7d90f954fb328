"""Picks the source of dice for a command."""

import os
import sys

from asid_cli.cli.job import Flags
from asid_cli.core.errors import UsageError
from asid_cli.dice.sources import AskedDice, Dice, RandomDice, TypedDice


def seed_of(flags: Flags) -> str | None:
    seed = os.environ.get("ASID_SEED") if flags.seed is None else flags.seed
    return (seed or "").strip() or None


def random_dice(flags: Flags, command: str) -> RandomDice:
    """Under a seed, `command` is all else that the dice depend on."""
    seed = seed_of(flags)
    return RandomDice(seed and f"{seed}\0{command}")


def table_dice(flags: Flags) -> Dice | None:
    """The dice of someone who rolls by hand, if --dice was given."""
    if flags.dice is None:
        return None
    return AskedDice(_ask) if flags.dice.strip().lower() == "ask" else TypedDice(flags.dice)


def _ask(prompt: str) -> str:
    """Ask on the terminal itself if standard input has carried the characters."""
    from asid_cli.render.text import escaped

    print(escaped(prompt), end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    if not answer and not sys.stdin.isatty():
        try:
            with open("CON" if os.name == "nt" else "/dev/tty") as terminal:
                answer = terminal.readline()
        except OSError:
            pass
    if not answer:
        print(file=sys.stderr)
        raise UsageError("--dice ask got no answer; use a terminal, or list the faces: --dice 39,3")
    return answer
