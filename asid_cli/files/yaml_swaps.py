"""The quick way to edit YAML: swap one text for another, with no parsing.

It works for keys that stand in the text just as asid would write them. Where it can't be sure of
the result it gives None, and `yaml_edit` does the work.
"""

import re

from asid_cli.core.data import Data, Keys
from asid_cli.files.lines import newline_of
from asid_cli.files.yaml_write import entry, pair

_MERGE = "<<"
_REST_OF_LINE = re.compile(r"( +(#[^\r\n]*)?)?(?=\r?\n|\Z)")
_END_OF_PAIR = re.compile(r"\s*[,}]")


def _changed(old: Keys, new: Keys) -> list[str]:
    """The keys that are gone, or that hold another object. It may still be an equal one."""
    return [key for key in old if new.get(key, ...) is not old[key]]


def swap_lines(text: str, old: Keys, new: Keys, margin: int) -> str | None:
    """The text of a block mapping, with the new values."""
    if _MERGE in text:
        return None
    newline = newline_of(text)
    line_start = newline + " " * margin

    def lines(key: str, value: Data) -> list[str]:
        return [line_start + line for line in entry(key, value)[:-1].split("\n")]

    text = newline + text
    for key in _changed(old, new):
        before = lines(key, old[key])
        if text.count(before[0].partition(":")[0] + ":") != 1:
            return None
        swapped = _swap_entry(text, before, lines(key, new[key]) if key in new else [], margin)
        if swapped is None:
            return None
        text = swapped
    if added := "".join([entry(key, new[key]) for key in new if key not in old]):
        last_line = text[text.rfind("\n", 0, -1) + 1 :]
        if not text.endswith(newline) or last_line.lstrip()[:1] in ("", "#"):
            return None
        text = text.removesuffix(newline) + f"\n{added[:-1]}".replace("\n", line_start) + newline
    return text[len(newline) :]


def _swap_entry(text: str, before: list[str], after: list[str], margin: int) -> str | None:
    """Put one key's new lines in place of its old ones."""
    start = end = text.find(before[0])
    comments = {}
    for line in before:
        rest = _REST_OF_LINE.match(text, end + len(line))
        if start < 0 or not rest or not text.startswith(line, end):
            return None
        end = rest.end()
        if rest[0]:
            comments[line] = rest[0]
    if _goes_on(text, end, margin):
        return None
    if comments and len(before) == len(after) == 1:
        after = [after[0] + comments[before[0]]]
    elif comments:  # Each stays with its line, which must be there once before and once after.
        if not all(before.count(line) == after.count(line) == 1 for line in comments):
            return None
        after = [line + comments.get(line, "") for line in after]
    return text[:start] + "".join(after) + text[end:]


def _goes_on(text: str, line_end: int, margin: int) -> bool:
    """Whether the next line with anything on it is indented, and so part of the same value."""
    return text[line_end:].lstrip("\r\n").startswith(" " * (margin + 1))


def swap_pairs(text: str, old: Keys, new: Keys) -> str | None:
    """The text of a flow mapping, from its { to its }, with the new values."""
    if not text.startswith("{") or _MERGE in text or "\\" in text:  # An escape could hide a key.
        return None
    for key in _changed(old, new):
        before, after = pair(key, old[key]), pair(key, new[key]) if key in new else ""
        if not after:
            before = f", {before}"
        start = text.find(before)
        end = start + len(before)
        if start < 0 or text.count(key) != 1 or not _END_OF_PAIR.match(text, end):
            return None
        text = text[:start] + after + text[end:]
    if added := "".join([f", {pair(key, new[key])}" for key in new if key not in old]):
        inside = text[:-1].rstrip(" ")
        if inside[-1] in "{,:\t\r\n":
            return None
        text = inside + added + text[len(inside) :]
    return text
