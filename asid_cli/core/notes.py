"""What a user has written under `notes`, for a sheet."""

from collections.abc import Iterator

from asid_cli.core.data import Data, Keys
from asid_cli.core.names import fold


def own_notes(keys: Keys) -> Iterator[tuple[str, str]]:
    """A label and a line for each paragraph, each entry of a list, or each key of a mapping."""
    for key, value in keys.items():
        if fold(key) not in ("note", "notes"):
            continue
        if isinstance(value, dict):
            yield from ((label, _in_a_line(one) or "-") for label, one in value.items())
            continue
        parts = value.split("\n\n") if isinstance(value, str) else value
        lines = map(_in_a_line, parts if isinstance(parts, list) else [parts])
        yield from (("Note", line) for line in lines if line)


def _in_a_line(value: Data) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_in_a_line(one)}" for key, one in value.items())
    if isinstance(value, list):
        return ", ".join(map(_in_a_line, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else " ".join(str(value).split())
