"""Tidies the words after a verb, where the parser alone would misread them in silence."""

import re
import sys
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any

from typer.core import TyperCommand, TyperOption

from asid_cli.core.errors import UsageError

_NEGATIVE = re.compile(r"(?i)-([\d( ]|d[\d%f(]|(abs|min|max|floor|ceil)\()")


class TidyCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        options = [one for one in options_of(self) if not one.is_flag]
        valued = {spelling: one for one in options for spelling in one.opts}
        words = _tidied(args, valued)
        if sys.platform == "win32":
            from asid_cli.cli.wildcards import expanded

            words = list(expanded(words, valued))
        return super().parse_args(ctx, words)


def is_option(word: str) -> bool:
    """False for -3 and -1d6."""
    return len(word) > 1 and word[0] == "-" and not _NEGATIVE.match(word)


def options_of(command: TyperCommand) -> list[TyperOption]:
    return [one for one in command.params if isinstance(one, TyperOption)]


def _tidied(words: Sequence[str], valued: Mapping[str, TyperOption]) -> list[str]:
    """Shield -1d6 from being read as an option, and combine an option that is given twice."""
    tidy: list[str] = []
    places: dict[str | None, int] = {}
    rest = iter(words)
    for word in rest:
        spelling, equals, value = word.partition("=")
        if word == "--":
            return [*tidy, word, *rest]
        if spelling not in valued:
            tidy.append(f" {word}" if _NEGATIVE.match(word) else word)
            continue
        option = valued[spelling]
        values = [value] if equals else list(islice(rest, 1))
        if values and option.name in places and not option.multiple:
            place = places[option.name]
            tidy[place] = _combined(spelling, option.metavar, tidy[place], values[0])
        else:
            tidy += [spelling, *values]
            places[option.name] = len(tidy) - 1
    return tidy


def _combined(spelling: str, metavar: str | None, first: str, second: str) -> str:
    if metavar in ("LIST", "FACES"):
        return f"{first},{second}"
    if spelling == "--mod" and all(re.fullmatch(r"[+-]?\d{1,9}", n) for n in (first, second)):
        return str(int(first) + int(second))
    if first != second:
        raise UsageError(f"{spelling} is given twice, as '{first}' and '{second}'; keep one")
    return first


def require_clear_sides(words: Sequence[str], files: Sequence[str]) -> None:
    """In `party.yaml --vs a.yaml b.yaml`, b would join the party, which nobody means."""
    for option, value, following in zip(words, words[1:], words[2:], strict=False):
        if option != "--vs":
            continue
        if value.isdecimal() and following in files:
            raise UsageError("a list of foes needs quotes", f'write --vs "{value} {following}"')
        if following in files[1:] and words.index(files[0]) < words.index(option):
            raise UsageError(
                f"whose side is {following} on? Write --vs before each file of foes, and the"
                " party's files before those"
            )
