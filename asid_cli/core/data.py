"""The type of what YAML and JSON hold."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

Data: TypeAlias = bool | int | float | str | list["Data"] | dict[str, "Data"] | None
Keys: TypeAlias = dict[str, Data]
"""A mapping, such as one character."""
Path: TypeAlias = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


def value_at(data: Data, path: Path) -> Data:
    for step in path:
        data = data.get(str(step)) if isinstance(data, dict) else None
    return data


def with_value(data: Keys, path: Path, value: Data) -> Keys:
    """A copy with one value set. None removes the key, and a mapping that this leaves empty."""
    key = str(path[0])
    if len(path) > 1:
        inner = data.get(key)
        value = with_value(inner if isinstance(inner, dict) else {}, path[1:], value) or None
    if value is None:
        return {own: kept for own, kept in data.items() if own != key}
    return {**data, key: value}


def json_lines(records: Iterable[Keys]) -> Iterator[str]:
    import json  # A plain roll starts sooner without it.

    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    # JSON does not escape the control characters from DEL on, which a terminal would obey.
    for line in map(encode, records):
        if "\x7f" in line or not (line.isascii() or line.isprintable()):
            line = "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in line)
        yield line
