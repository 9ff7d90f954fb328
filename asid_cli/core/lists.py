"""The comma lists that people type: "2 knives, rope" and "STR=12, AGI=10"."""

import re
from collections.abc import Iterator
from typing import Any

from asid_cli.core.errors import UsageError
from asid_cli.core.names import Names, fold
from asid_cli.core.readers import Reader, whole
from asid_cli.core.records import given

MAX_QUANTITY = 1_000_000
_quantity = whole(1, MAX_QUANTITY)


def entries(typed: str) -> list[str]:
    found = [entry.strip() for entry in typed.split(",") if entry.strip()]
    if not found:
        raise UsageError("the list is empty; name at least one thing")
    return found


def counted(typed: str, names: Names[Any]) -> Iterator[tuple[int, str]]:
    """Each `[N] NAME` of a list, with the name in its proper spelling."""
    for entry in entries(typed):
        match = re.fullmatch(r"([+-]?\d+)x?\s+(.+)", entry)
        if entry in names or not match:  # ".22 Rifle" is one rifle.
            yield 1, _singular(entry, names)
        else:
            yield given(_quantity, match[1], None, f"'{entry}'"), _singular(match[2], names)


def _singular(name: str, names: Names[Any]) -> str:
    for plural, singular in (("", ""), ("s", ""), ("es", ""), ("ves", "fe"), ("ies", "y")):
        stem = fold(name).removesuffix(plural) + singular
        if fold(name).endswith(plural) and stem in names:
            return names.name(stem)
    return names.name(name)


def pairs(typed: str, option: str) -> dict[str, str]:
    """Each `NAME=VALUE` of a list. A number may also follow its name with a space or a sign."""
    found: dict[str, str] = {}
    for entry in entries(typed):
        match = re.fullmatch(r"(.*?\S)\s*[=:]\s*(.+)", entry)
        match = match or re.fullmatch(r"(.*?\S)(?:\s+|(?=[+-]))([+-]?\d+)", entry)
        if not match:
            raise UsageError(f"{option}: write '{entry}' as NAME=NUMBER")
        if fold(match[1]) in map(fold, found):
            raise UsageError(f"{option}: {match[1]} is given twice; keep one")
        found[match[1]] = match[2]
    return found


def numbers(typed: str | None, option: str, names: Names[Any] | None = None) -> dict[str, int]:
    """Each `NAME=NUMBER` of a list, with the names in their proper spelling."""
    number: Reader[int] = whole(-(10**12), 10**12)
    found: dict[str, int] = {}
    for name, value in pairs(typed, option).items() if typed is not None else ():
        proper = name if names is None else names.name(name)
        if proper in found:
            raise UsageError(f"{option}: {proper} is given twice; keep one")
        found[proper] = given(number, value, None, f"{option} {name}")
    return found
