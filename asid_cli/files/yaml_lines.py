"""The quick way to edit YAML: swap whole lines, with no parsing.

It works for keys that stand in the text just as asid would write them.
"""

from asid_cli.core.data import Data, Keys
from asid_cli.files.yaml_write import entry


def newline_of(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def swap_lines(text: str, old: Keys, new: Keys, margin: int) -> str | None:
    """A block mapping's text with the new values, or None if this way can't be sure of it."""
    newline = newline_of(text)
    line_start = newline + " " * margin

    def lines(key: str, value: Data) -> str:
        return line_start + entry(key, value)[:-1].replace("\n", line_start)

    text = newline + text
    for key in [key for key in old if new.get(key, ...) is not old[key]]:
        before, after = lines(key, old[key]), lines(key, new[key]) if key in new else ""
        start = text.find(before)
        if start < 0 or text.count(before.partition(":")[0] + ":") != 1:
            return None
        end = start + len(before)
        line_end = text.find(newline, end)
        rest = text[end:line_end] if line_end >= 0 else text[end:]
        one_line = before.count("\n") == after.count("\n") == 1
        if rest and not (one_line and rest[0] == " " and rest.lstrip()[:1] in ("", "#")):
            return None
        if line_end >= 0 and _goes_on(text, line_end, margin):
            return None
        text = text[:start] + after + text[end:]
    if added := "".join([lines(key, new[key]) for key in new if key not in old]):
        last_line = text[text.rfind("\n", 0, -1) + 1 :]
        if not text.endswith(newline) or last_line.lstrip()[:1] in ("", "#"):
            return None
        text = text.removesuffix(newline) + added + newline
    return text[len(newline) :]


def _goes_on(text: str, line_end: int, margin: int) -> bool:
    """Whether the next line with anything on it is indented, and so part of the same value."""
    return text[line_end:].lstrip("\r\n").startswith(" " * (margin + 1))
