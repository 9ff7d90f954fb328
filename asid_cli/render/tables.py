"""Tables, through tabulate."""

import re
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from typing import Any

from asid_cli.core.sheet import Table
from asid_cli.render.text import Style, escaped, markdown_text

# Only formats in which we can keep users' text from being read as markup.
FORMATS = (
    *("simple", "plain", "markdown", "html", "tsv", "latex", "github", "pipe", "psql", "presto"),
    *("grid", "simple_grid", "rounded_grid", "fancy_grid", "outline", "rounded_outline"),
)
_NUMBER = re.compile(r"[-+<>]?[\d.,]*(%| \w\w)?(/[\d.]+( \w\w)?)?")
_ALARMS = re.compile(r"\b(dead|collapsed|unconscious|on fire|needs first aid|overloaded)\b")
_NARROWEST = 9


def tables(many: Iterable[Table], style: Style) -> Iterator[str]:
    """Tables that have rows, with a blank line between them."""
    for number, one in enumerate(one for one in many if one.rows):
        yield from [""] * bool(number)
        if one.title:
            yield style.line(one.title, "heading") + "\n" * (style.markup == "markdown")
        yield table(one, style)


def table(one: Table, style: Style) -> str:
    headers = [_cell(header, style) for header in one.headers]
    rows = [[_cell(value, style) for value in row] for row in one.rows]
    columns = list(zip(*rows, strict=True))
    sides = ["right" if all(map(_NUMBER.fullmatch, set(column))) else "left" for column in columns]
    wide = not all("".join(column).isascii() for column in (headers, *columns))
    tabulate = _tabulate(wide)
    name = "pipe" if style.table == "markdown" else style.table or "simple"

    def draw(widths: list[int | None] | None = None) -> str:
        text: str = tabulate.tabulate(
            rows, headers, name, disable_numparse=True, colalign=sides, maxcolwidths=widths
        )
        return text

    text = draw()
    if style.width and (excess := _widest(text.split("\n"), wide) - style.width) > 0:
        text = draw(_narrowed([_widest(column, wide) for column in columns], headers, excess))
    return _ALARMS.sub(lambda word: style.paint(word[0], "grave"), text) if style.colour else text


def _tabulate(wide: bool) -> Any:
    """Our slowest import, so it waits for a table. Half of it is wcwidth, which ASCII can skip."""
    hidden = "wcwidth" not in sys.modules
    if hidden:
        sys.modules["wcwidth"] = None  # type: ignore[assignment]
    module: Any = import_module("tabulate")
    if hidden:
        del sys.modules["wcwidth"]
    module.wcwidth = import_module("wcwidth") if wide else None
    module.WIDE_CHARS_MODE, module.MIN_PADDING = wide, 0
    return module


def _cell(value: Any, style: Style) -> str:
    if type(value) is not str:
        return escaped(str(value))
    text = escaped(value)
    if style.markup == "markdown":
        return markdown_text(text)
    is_formula = style.markup == "tsv" and text[:1] in "=+-@" and not _NUMBER.fullmatch(text)
    return f"'{text}" if is_formula else text


def _widest(lines: Iterable[str], wide: bool) -> int:
    if not wide:
        return max(map(len, lines))
    from wcwidth import wcswidth

    return max(map(wcswidth, lines))


def _narrowed(widths: list[int], headers: list[str], excess: int) -> list[int | None]:
    """Take the excess from the widest columns, whose cells then wrap."""
    floors = [max(_NARROWEST, len(header)) for header in headers]
    for _ in range(excess):
        loose = [n for n, width in enumerate(widths) if width > floors[n]]
        if not loose:
            break
        widths[max(loose, key=widths.__getitem__)] -= 1
    return [width or None for width in widths]
