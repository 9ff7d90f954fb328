"""The records of `--json` as one table for a spreadsheet: a row a record, and a column a key."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from asid_cli.core.data import Data
from asid_cli.core.sheet import Cell, Table
from asid_cli.render.text import DELIMITERS, escaped

_ROW_LISTS = ("outcomes", "characters", "rows")
"""A record with a list under one of these keys is a row for each entry, with its other keys."""
# Keys that hold two numbers as "19/19", which a spreadsheet would take for a date.
_PAIRS = {
    "exact": ("numerator", "denominator"),
    "stam": ("stamina", "max_stamina"),
    "wnd": ("wounds", "max_wounds"),
}
_PAIR = re.compile(r"(-?[\d.]+)/([\d.]+)")
_NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?")
# The start of a formula, or the whole of what would become a date, a time or another number.
_MISREAD = re.compile(r"\s*([-+=@]|\d[-\d./:,%eE]*$)")


def tidy_table(records: Iterable[Mapping[str, Data]], format: str) -> Iterator[str]:
    """A line of headers and a line for each row, or nothing if there are no rows."""
    delimiter = DELIMITERS[format]
    buffer = io.StringIO()
    writer = csv.writer(buffer, delimiter=delimiter, lineterminator="")

    def line(cells: Iterable[Cell | None]) -> str:
        buffer.seek(0)
        buffer.truncate()
        writer.writerow(cells)
        return buffer.getvalue()

    # A later row may add columns, so each line is kept with its number of cells, to be filled out.
    columns: dict[str, None] = {}
    waiting: list[tuple[str, int]] = []
    for record in records:
        for row in _rows(record):
            cells: dict[str, Cell | None] = dict(columns)
            _flatten(row, "", cells)
            if len(cells) > len(columns):
                columns = dict.fromkeys(cells)
            waiting.append((line(cells.values()), len(cells)))
    if waiting:
        yield line(map(_as_text, columns))
    for text, known in waiting:
        yield text + delimiter * (len(columns) - known)


def records_of(table: Table) -> Iterator[Mapping[str, Data]]:
    """The rows of a table that is meant for reading, each under its title."""
    title = {"table": table.title} if table.title else {}
    names = [
        header if header and header not in table.headers[:place] else f"column {place + 1}"
        for place, header in enumerate(table.headers)
    ]
    return ({**title, **dict(zip(names, row, strict=True))} for row in table.rows)


def _rows(record: Mapping[str, Data]) -> Iterable[Mapping[str, Data]]:
    if "attributes" in record:  # A character is one row, whatever keys its player gave it.
        return [record]
    for key in _ROW_LISTS:
        entries = record.get(key)
        if isinstance(entries, list) and entries:
            shared = {name: value for name, value in record.items() if name != key}
            lead = {name: value for name, value in shared.items() if isinstance(value, str)}
            owns = (entry if isinstance(entry, dict) else {key: entry} for entry in entries)
            # What names the record comes first, and then what differs from row to row.
            return ({**lead, **own, **shared, **own} for own in owns)
    if "topic" in record and isinstance(tables := record.get("tables"), dict) and tables:
        return (
            {"table": title, "name": name, "entry": entry}
            for title, table in tables.items()
            if isinstance(table, dict)
            for name, entry in table.items()
        )
    return [record]


def _flatten(record: Mapping[str, Data], prefix: str, cells: dict[str, Cell | None]) -> None:
    """Nested keys are joined with dots, and a list of numbers takes a column for each."""
    for key, value in record.items():
        name = f"{prefix}{key}"
        if isinstance(value, bool):
            cells[name] = _in_words(value)
        elif isinstance(value, (int, float)) or value is None:
            cells[name] = value
        elif isinstance(value, dict):
            _flatten(value, f"{name}.", cells)
        elif isinstance(value, str) and name in _PAIRS and (pair := _PAIR.fullmatch(value)):
            cells.update(zip(_PAIRS[name], pair.groups(), strict=True))
        elif isinstance(value, (list, tuple)) and _are_numbers(value):
            _flatten({str(place): n for place, n in enumerate(value, 1)}, f"{name}.", cells)
        else:
            cells[name] = _as_text(_in_words(value))


def _are_numbers(values: Sequence[Data]) -> bool:
    return bool(values) and all(isinstance(one, (int, float)) for one in values)


def _in_words(value: Data) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, (list, tuple)):
        return "; ".join(map(_in_words, value))
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_in_words(one)}" for key, one in value.items())
    return "" if value is None else str(value).lower()


@lru_cache(1024)
def _as_text(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running or converting text."""
    text = escaped(text)
    return f"'{text}" if _MISREAD.match(text) and not _NUMBER.fullmatch(text) else text
