"""Plain data as the few pieces of YAML that a save puts into a file."""

import re
from functools import lru_cache

from asid_cli.core.data import Data
from asid_cli.files.scalars import SpelledFloat, SpelledInt

# Text that starts with a digit must be no number and no date to any reader, as 0x1F and 1e3 are.
_BARE = re.compile(r"(?:[^\W\d_]|\d+(?:d\d|/\d|x? [^\W\d_]))[\w .'()/+-]*(?<! )")
# YAML 1.1 readers take all of these for something other than text.
_RESERVED = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


@lru_cache(maxsize=4096)
def _text(text: str) -> str:
    return text if _BARE.fullmatch(text) and text.lower() not in _RESERVED else quoted(text)


def quoted(text: str) -> str:
    escaped = (c if c.isprintable() and c != "\\" else ascii(c)[1:-1] for c in text)
    return '"' + "".join(escaped).replace('"', '\\"') + '"'


def flow(value: Data) -> str:
    """A value on one line."""
    if type(value) is int:
        return str(value)
    if type(value) is str:
        return _text(value)
    if type(value) is dict:
        return "{" + ", ".join(map(pair, value, value.values())) + "}"
    if type(value) is list:
        return "[" + ", ".join(map(flow, value)) + "]"
    if isinstance(value, SpelledInt | SpelledFloat):
        return value.spelling
    if type(value) is float and "e" in repr(value):
        return re.sub(r"^(-?\d)e", r"\1.0e", repr(value))  # YAML 1.1 wants the point.
    return "null" if value is None else str(value).lower()


def pair(key: str, value: Data) -> str:
    """One key of a flow mapping."""
    return f"{_text(key)}: {flow(value)}"


def entry(key: str, value: Data) -> str:
    """One key of a block mapping. A list gets a line for each item, which keeps diffs small."""
    if type(value) is list and value:
        return f"{_text(key)}:\n" + "".join([f"  - {flow(one)}\n" for one in value])
    return f"{_text(key)}: {flow(value)}\n"


def block(data: Data) -> str:
    """A character, or a list of them."""
    if isinstance(data, list):
        return "".join("- " + block(one)[:-1].replace("\n", "\n  ") + "\n" for one in data)
    if not isinstance(data, dict):
        return f"{flow(data)}\n"
    return "".join([entry(key, value) for key, value in data.items()])


def rewritten(comments: list[str], data: Data) -> str:
    """Data in asid's own layout, below the comments of the text that held it."""
    return "".join(f"{comment}\n" for comment in comments) + block(data)
