"""A roster as a spreadsheet saves it: a header, and then a row a character."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from asid_cli.core.character import MAX_CAST
from asid_cli.core.data import Data, Keys, with_value
from asid_cli.core.names import fold
from asid_cli.files.limits import TOO_MANY, AllFaults, Fault, Unreadable
from asid_cli.files.sources import Source
from asid_cli.files.yaml_load import load_one

_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 50
_REPORTS = ("derived.", "result.")
"""The columns that `--table csv` adds to a character's own."""
_BLANKS = {"", "-", "\u2013", "\u2014", "n/a", "na", "#n/a", "null"}
_SUMS = {"total", "totals", "sum", "average", "mean", "grandtotal", "subtotal"}
# Thousands may be set apart, and a whole number may have been given decimal places.
_WHOLE = re.compile(r"([+-]?(?:0|[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d{0,14}))([.,]00?)?")
_SCIENTIFIC = re.compile(r"-?\d(\.\d{1,15})?E\+\d\d")
_MAY_BE_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")


class Row(NamedTuple):
    line: int
    name: str
    keys: Keys
    """The other cells that hold something, under their headers."""


class _Header(NamedTuple):
    delimiter: str
    line: int
    cells: list[str]
    name_column: int


def read_rows(
    source: Source, is_name: Callable[[str], bool], is_list: Callable[[str], bool]
) -> list[Row]:
    """The header is the first row with a column of names. Titles above it are passed over."""
    text = re.sub("[\xa0\u202f]", " ", unicodedata.normalize("NFC", source.text()))
    rows, faults = list[Row](), list[Fault]()
    try:
        header = _header(text, is_name)
        for line, cells in _cells(text, header.delimiter):
            try:
                if line > header.line and any(cells) and cells != header.cells:
                    rows += _row(line, cells, header, is_list)
            except Unreadable as error:
                faults.append(Fault(source.name, line, error.message))
            if len(rows) + len(faults) > MAX_CAST:
                raise Unreadable(line, TOO_MANY)
        if not rows and not faults:
            raise Unreadable(header.line, "add a row for each character under this header")
    except Unreadable as error:
        faults.append(Fault(source.name, error.line, error.message))
    if faults:
        raise AllFaults(faults)
    return rows


def _cells(text: str, delimiter: str, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the line that it starts on."""
    stream = io.StringIO(text, newline="")
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise Unreadable(line, f"can't read this row ({error}); check its quotes") from None


def _header(text: str, is_name: Callable[[str], bool]) -> _Header:
    """Of the rows that could be it, the one with the most columns."""
    top = "".join(text.splitlines(keepends=True)[:_HEADER_WITHIN])
    found = [
        _Header(delimiter, line, cells, next(n for n, cell in enumerate(cells) if is_name(cell)))
        for delimiter in _DELIMITERS
        for line, cells in _cells(top, delimiter, strict=False)
        if any(map(is_name, cells))
    ]
    if not found:
        raise Unreadable(1, "found no header; save as CSV, with a column headed 'name'")
    header = max(found, key=lambda one: sum(map(bool, one.cells)))
    titles = [fold(cell) for cell in header.cells]
    for cell in filter(None, header.cells):
        if titles.count(fold(cell)) > 1:
            raise Unreadable(header.line, f"two columns are headed '{cell}'; rename one")
    return header


def _row(line: int, cells: list[str], header: _Header, is_list: Callable[[str], bool]) -> list[Row]:
    """The row, or nothing for a line of sums, a comment, or the fence of a pasted block."""
    first = next(filter(None, cells))
    is_remark = first.startswith(("#", "```")) and not any(cells[1:])
    if is_remark or fold(first).rstrip(":") in _SUMS:
        return []
    name, keys = "", Keys()
    for column, cell in enumerate(cells):
        title = header.cells[column] if column < len(header.cells) else ""
        if column == header.name_column:
            name = cell.removeprefix("'")
        elif cell.casefold() in _BLANKS or title.startswith(_REPORTS):
            continue
        elif title:
            path = tuple(title.split(".")) if re.match(r"\w+\.\w", title) else (title,)
            keys = with_value(keys, path, _entries(cell) if is_list(title) else _value(title, cell))
        elif column:  # A first column with no header numbers the rows.
            mend = f"give it one, or put quotes round a cell that holds '{header.delimiter}'"
            raise Unreadable(line, f"'{cell[:60]}' is in a column with no header; {mend}")
    if not name:
        raise Unreadable(line, "this row has no name; give it one, or remove it")
    return [Row(line, name, keys)]


def _value(title: str, cell: str) -> Data:
    cell = cell.removeprefix("'")  # A spreadsheet's mark for text.
    if whole := _WHOLE.fullmatch(unicodedata.normalize("NFKC", cell).replace("\u2212", "-")):
        return int(re.sub(r"[^\d-]", "", whole[1]))
    if _SCIENTIFIC.fullmatch(cell) and float(cell).is_integer():
        return int(float(cell))
    if _MAY_BE_THOUSANDS.fullmatch(cell):
        raise Unreadable(0, f"{title}: is '{cell}' in thousands? Write it with no separator")
    return load_one(cell).data if re.fullmatch(r"\{.*:.*\}", cell) else cell


def _entries(cell: str) -> Data:
    """`Sword, Rope`, or with semicolons `item: Bow, ammo: 19; Rope`."""
    cell = cell.removeprefix("'")
    if cell.startswith("["):
        return load_one(cell).data
    marks = r"[;\n]" if re.search(r"[;\n]|^item:", cell) else r",(?![^(]*\))"
    entries = filter(None, map(str.strip, re.split(marks, cell)))
    return [load_one(f"{{{one}}}").data if one.startswith("item:") else one for one in entries]
