"""From arguments to an exit code."""

import io
import shlex
import sys

from asid_cli import __version__
from asid_cli.cli.output import complain, write
from asid_cli.cli.parsing import Help, parse, spell
from asid_cli.cli.running import carry_out
from asid_cli.cli.session import Session
from asid_cli.core.errors import AsidError, UsageError
from asid_cli.core.phrases import Speller


def run(arguments: list[str]) -> int:
    _prepare_streams()
    speller: Speller = spell
    try:
        try:
            line = parse(_or_help(arguments))
        except Help as help:
            write(sys.stdout, [str(help)])
            return 0
        speller = line.spell
        with Session(line, shlex.join(arguments)) as session:
            carry_out(session)
        return session.exit_code
    except AsidError as error:
        complain(error, speller)
        return error.exit_code
    except MemoryError:
        complain(UsageError("out of memory", "work on fewer characters at a time"))
        return UsageError.exit_code


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:  # Closed by the shell.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _or_help(arguments: list[str]) -> list[str]:
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:], "--help"]
    if arguments[:1] == ["--version"]:
        raise Help(f"asid {__version__}")
    if not arguments or arguments[0] in ("-h", "--help"):
        from asid_cli.cli.helping import overview

        raise Help(overview())
    return arguments
