"""The comma lists that people type: "2 knives, rope" and "STR=12, AGI=10"."""

import re
from collections.abc import Iterator, Mapping
from typing import TypeAlias, TypeVar

from asid_cli.core.errors import Invalid, UsageError
from asid_cli.core.names import Names, fold, singular
from asid_cli.core.phrases import Option, Part
from asid_cli.core.readers import whole
from asid_cli.core.records import given

T = TypeVar("T")
MAX_QUANTITY = 1_000_000
_quantity = whole(1, MAX_QUANTITY)
_number = whole(-(10**12), 10**12)
Numbers: TypeAlias = str | Mapping[str, int]
"""Such as "STR=12, AGI=10", or the same as a mapping."""
_COUNTS = (
    r"(?P<count>[+-]?\d+)(\s*[xX\u00d7*]\s+|\s*[\u00d7*]|[xX](?=[A-Z])|\s+)(?P<name>\S.*)",
    r"[xX\u00d7](?P<count>\d+)\s+(?P<name>\S.*)",
    r"(?P<name>.*?\S)\s*[(\[]\s*[xX\u00d7]?\s*(?P<count>\d+)\s*[xX\u00d7]?\s*[)\]]",
    r"(?P<name>.*?\S)(\s+[xX]\s*|\s*[\u00d7*:,]\s*|\s+-\s+|\s+)(?P<count>\d+)[xX]?",
)


def entries(typed: str) -> list[str]:
    found = [entry.strip() for entry in typed.split(",") if entry.strip()]
    if not found:
        raise UsageError("the list is empty", "name at least one thing")
    return found


def split_count(entry: str) -> tuple[str | None, str]:
    """The count and the name in `3 torches`, `3x Torch`, `Torch x3` or `Torch (3)`."""
    for pattern in _COUNTS:
        if match := re.fullmatch(pattern, entry.strip()):
            return match["count"], match["name"]
    return None, entry.strip()


def counted(typed: str, names: Names[T]) -> Iterator[tuple[int, str]]:
    """Each `[N] NAME` of a list, with the name in its proper spelling."""
    for entry in entries(typed):
        count, name = (None, entry) if entry in names else split_count(entry)  # As in .22 Rifle.
        yield quantity(count, entry), singular(name, names) or names.name(name)


def quantity(count: str | None, entry: str) -> int:
    return 1 if count is None else given(_quantity, count, None, f"'{entry}'")


def pairs(typed: str, option: Part) -> dict[str, str]:
    """Each `NAME=VALUE` of a list. A number may also follow its name with a space or a sign."""
    found: dict[str, str] = {}
    for entry in entries(typed):
        match = re.fullmatch(r"(.*?\S)\s*[=:]\s*(.+)", entry)
        match = match or re.fullmatch(r"(.*?\S)(?:\s+|(?=[+-]))([+-]?\d+)", entry)
        if not match:
            raise UsageError([option, f": write '{entry}' as NAME=NUMBER"])
        if fold(match[1]) in map(fold, found):
            raise UsageError([option, f": {match[1]} is given twice"], "keep one")
        found[match[1]] = match[2]
    return found


def numbers(
    listed: Numbers | None, option: Option, names: Names[T] | None = None
) -> dict[str, int]:
    """Each `NAME=NUMBER` of a list, with the names in their proper spelling."""
    found: dict[str, int] = {}
    for name, value in (pairs(listed, option) if isinstance(listed, str) else listed or {}).items():
        proper = name if names is None else names.name(name)
        if proper in found:
            raise UsageError([option, f": {proper} is given twice"], "keep one")
        try:
            found[proper] = _number(value)
        except Invalid as error:
            raise UsageError([option, f" {name}: {error}"]) from None
    return found
