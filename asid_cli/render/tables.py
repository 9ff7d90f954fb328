"""Tables to read.

tabulate draws only LaTeX. Importing it adds about a third of an empty Typer app's start-up, which
would put a verb on files over its limit of 1.8 times that, so the everyday formats are ours.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, repeat, zip_longest
from typing import NamedTuple

from asid_cli.core.sheet import Table
from asid_cli.render.boxes import BOXES, Box, boxed, rule
from asid_cli.render.text import DELIMITERS, Style, literal, wrapped

# Only formats in which we can keep users' text from being read as markup.
FORMATS = ("simple", "plain", "markdown", "html", "csv", "tsv", "latex", "github", "pipe", *BOXES)
_NUMBER = re.compile(r"[-+<>]?[\d.,]*(%| \w\w)?(/[\d.]+( \w\w)?)?")
_ALARMS = re.compile(r"\b(dead|collapsed|unconscious|on fire|needs first aid|overloaded)\b")
_NARROWEST = 9
_LONGEST_WORD = 14
_GAP = "  "
_BESIDE_HEADER = 2
"""In a box, a column is this much wider than its header."""


class Column(NamedTuple):
    header: str
    cells: list[str]
    numeric: bool
    width: int

    def padded(self, texts: Sequence[str]) -> Iterator[str]:
        """Numbers to the right, and words to the left."""
        pad = str.rjust if self.numeric else str.ljust
        if all(map(str.isascii, texts)):
            return map(pad, texts, repeat(self.width))
        return (pad(text, self.width + len(text) - _width(text)) for text in texts)


def tables(many: Iterable[Table], style: Style) -> Iterator[str]:
    """Tables that have rows, with a blank line between them."""
    filled = (one for one in many if one.rows)
    if style.table in DELIMITERS:
        from asid_cli.render.tidy import records_of, tidy_table

        yield from tidy_table(chain.from_iterable(map(records_of, filled)), style.table)
        return
    for number, one in enumerate(filled):
        if number:
            yield ""
        if one.title:
            yield style.line(one.title, "heading")
            if style.markup == "markdown":
                yield ""
        lines = _lines([_column(one, n, style) for n in range(len(one.headers))], style)
        if style.colour:
            lines = (_with_alarms(line, style) for line in lines)
        yield from lines


def table(one: Table, style: Style) -> str:
    """One table without its title, to stand among prose."""
    text = "\n".join(tables([one._replace(title="")], style))
    # Without a blank line, the prose that follows would join the table.
    return f"{text}\n" if style.markup in ("markdown", "latex") else text


def _column(one: Table, place: int, style: Style) -> Column:
    texts = [str(row[place]) for row in one.rows]
    # Most columns repeat a few values, so each is looked at once.
    shown = {text: literal(text, style.markup).strip() for text in set(texts)}
    header = literal(one.headers[place], style.markup)
    numeric = all(map(_NUMBER.fullmatch, shown))
    width = max(map(_width, [header, *shown.values()]))
    return Column(header, [shown[text] for text in texts], numeric, width)


def _lines(columns: list[Column], style: Style) -> Iterable[str]:
    name = style.table or "simple"
    if style.markup == "markdown":
        return _markdown(columns)
    if style.markup == "html":
        return _html(columns)
    if style.markup == "latex":
        return _latex(columns)
    if name in BOXES:
        return _boxed(columns, BOXES[name], style.width)
    excess = _widest_line(columns) - style.width if style.width else 0
    if excess > 0:
        columns = _on_more_lines(_narrowed(columns, excess))
    return _aligned(columns, ruled=name == "simple")


def _rows(columns: Sequence[Column]) -> Iterator[tuple[str, ...]]:
    """The headers and then the cells, padded."""
    return zip(*(one.padded([one.header, *one.cells]) for one in columns), strict=True)


def _aligned(columns: Sequence[Column], ruled: bool) -> Iterator[str]:
    lines = map(str.rstrip, map(_GAP.join, _rows(columns)))
    yield next(lines)
    if ruled:
        yield _GAP.join("-" * one.width for one in columns).rstrip()
    yield from lines


def _markdown(columns: Sequence[Column]) -> Iterator[str]:
    lines = (f"| {' | '.join(row)} |" for row in _rows(columns))
    rules = (f"{'-' * c.width}-:" if c.numeric else f":-{'-' * c.width}" for c in columns)
    yield next(lines)
    yield f"|{'|'.join(rules)}|"
    yield from lines


def _html(columns: Sequence[Column]) -> Iterator[str]:
    sides = [' style="text-align: right;"' if one.numeric else "" for one in columns]

    def row(tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}{side}>{{}}</{tag}>" for side in sides) + "</tr>"

    yield from ("<table>", "<thead>", row("th").format(*(one.header for one in columns)))
    yield from ("</thead>", "<tbody>")
    yield from map(row("td").format, *(one.cells for one in columns))
    yield from ("</tbody>", "</table>")


def _boxed(columns: list[Column], box: Box, page: int | None) -> Iterator[str]:
    def widths() -> list[int]:
        return [max(one.width, _width(one.header) + _BESIDE_HEADER) for one in columns]

    heights: Iterable[int] = repeat(1, len(columns[0].cells))
    if page and (excess := len(rule(box.under_headers, widths())[0]) - page) > 0:
        columns = _narrowed(columns, excess)
        rows = zip(*(one.cells for one in columns), strict=True)
        heights = (1 + max(cell.count("\n") for cell in row) for row in rows)
        columns = _on_more_lines(columns)
    columns = [one._replace(width=width) for one, width in zip(columns, widths(), strict=True)]
    return boxed(box, widths(), _rows(columns), heights)


def _latex(columns: Sequence[Column]) -> list[str]:
    from tabulate import tabulate

    rows = zip(*(one.cells for one in columns), strict=True)
    headers = [one.header for one in columns]
    sides = ["right" if one.numeric else "left" for one in columns]
    # Raw, since the cells are escaped already.
    text: str = tabulate(rows, headers, "latex_raw", disable_numparse=True, colalign=sides)
    return text.split("\n")


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth  # A slow import, which ASCII does not need.

    return wcswidth(text)


def _widest_line(columns: Sequence[Column]) -> int:
    return _width(_GAP.join("-" * one.width for one in columns).rstrip())


def _narrowed(columns: Sequence[Column], excess: int) -> list[Column]:
    """Take the excess from the widest columns, and break their cells into lines.

    A word is cut only when no column has any other room to give.
    """
    widths = [max(map(_width, set(one.cells))) for one in columns]
    floors = [max(_NARROWEST, len(one.header)) for one in columns]
    whole_words = list(map(max, floors, map(_longest_word, columns)))
    for _ in range(excess):
        loose = [n for n, width in enumerate(widths) if width > whole_words[n]]
        loose = loose or [n for n, width in enumerate(widths) if width > floors[n]]
        if not loose:
            break
        widths[max(loose, key=widths.__getitem__)] -= 1
    return list(map(_broken, columns, widths))


def _longest_word(column: Column) -> int:
    words = (word for cell in set(column.cells) for word in cell.split())
    return min(max(map(_width, words), default=0), _LONGEST_WORD)


def _broken(column: Column, width: int) -> Column:
    if width == column.width or not width:
        return column
    lines = {cell: wrapped(cell, width, cell=True) for cell in set(column.cells)}
    widest = max(map(_width, chain([column.header], *lines.values())))
    return column._replace(cells=["\n".join(lines[cell]) for cell in column.cells], width=widest)


def _on_more_lines(columns: Sequence[Column]) -> list[Column]:
    """Give each line of a broken cell a row of its own."""
    rows = (
        line
        for row in zip(*(one.cells for one in columns), strict=True)
        for line in zip_longest(*(cell.split("\n") for cell in row), fillvalue="")
    )
    cells = zip(*rows, strict=True)
    return [one._replace(cells=list(own)) for one, own in zip(columns, cells, strict=True)]


def _with_alarms(line: str, style: Style) -> str:
    return _ALARMS.sub(lambda word: style.paint(word[0], "grave"), line)
