"""Character sheets, for a terminal and for paper."""

from collections.abc import Iterable, Iterator
from math import ceil

from asid_cli.core.sheet import Cell, Sheet, Table, Track
from asid_cli.render.tables import tables
from asid_cli.render.text import Style, literal

_BOXES_A_ROW = 30
_MOST_BOXES = 2 * _BOXES_A_ROW
_LETTERS_A_ROW = 90
# Heights, in rows of a table.
_ROWS_A_PAGE = 44
_ROWS_OF_HEADING = 2.2  # A table's title and headers.
_ROWS_OF_FRAME = 7  # The name at the top, and the room for notes at the foot.
_CSS = """
@page { margin: 12mm }
body { font: 10pt/1.3 Georgia, serif; color: #000; margin: 0 }
article { max-width: 185mm; margin: 0 auto; padding: 2mm 0; overflow-wrap: anywhere }
article + article { break-before: page }
h1 { font-size: 20pt; margin: 0 }
header { border-bottom: 2px solid; padding-bottom: 1mm }
header p { margin: 0; font-style: italic }
h2 { font: bold 8pt sans-serif; letter-spacing: .1em; text-transform: uppercase; margin: 4mm 0 1mm }
table { border-collapse: collapse; width: 100% }
th, td { border: 1px solid #999; padding: .6mm 1.5mm; text-align: left }
th { font: bold 8pt sans-serif; background: #eee }
dl { display: grid; grid-template-columns: 1fr 138mm; gap: .6mm 2mm; margin: 4mm 0 0 }
dt { font-weight: bold }
dd { margin: 0 }
input { appearance: none; width: 3.6mm; height: 3.6mm; border: 1px solid; border-radius: 0;
  margin: 0 .6mm .6mm 0; vertical-align: middle; font: 9pt/3.2mm sans-serif; text-align: center }
input:nth-of-type(5n) { margin-right: 2mm }
input:checked::before { content: "X" }
.lines { height: 14mm; border-bottom: 1px solid #999 }
"""


def sheet_text(sheet: Sheet, game: str, style: Style) -> Iterator[str]:
    about = f"{sheet.subtitle}; {game}" if sheet.subtitle else game
    yield style.line(f"{sheet.name} ({about})", "heading")
    yield ""
    yield from tables((table._replace(title="") for table in sheet.tables), style)
    notes = [style.line(f"{label}: {text}") for label, text in sheet.notes if text]
    if notes:
        yield from ("", *notes)


def _html(value: Cell) -> str:
    return literal(str(value), "html")


def _table(table: Table) -> str:
    head = "".join(f"<th>{_html(header)}</th>" for header in table.headers)
    rows = ("".join(f"<td>{_html(cell)}</td>" for cell in row) for row in table.rows)
    body = "".join(f"<tr>{row}</tr>\n" for row in rows)
    return f"<h2>{_html(table.title)}</h2>\n<table><tr>{head}</tr>\n{body}</table>"


def _track(track: Track) -> str:
    """Too many boxes for a page become one box for every 5, 10 and so on."""
    each, label = 1, _html(track.label)
    if track.boxes > _MOST_BOXES:
        each = 5 * ceil(track.boxes / (5 * _MOST_BOXES))
        label += f" ({each} a box)"
    boxes = []
    for number in range(1, ceil(track.boxes / each) + 1):
        ticked = number * each <= track.ticked
        boxes.append('<input type="checkbox" checked>' if ticked else '<input type="checkbox">')
        if number % _BOXES_A_ROW == 0:
            boxes.append("<br>")
    return f"<dt>{label}</dt><dd>{''.join(boxes)}</dd>"


def _zoom(sheet: Sheet) -> float:
    """A crowded sheet is set smaller, to stay on one page."""
    rows = _ROWS_OF_FRAME + sum(
        len(one.rows) + _ROWS_OF_HEADING for one in sheet.tables if one.rows
    )
    rows += sum(1 + len(text) // _LETTERS_A_ROW for _, text in sheet.notes if text)
    rows += sum(2 if track.boxes > _BOXES_A_ROW else 1 for track in sheet.tracks if track.boxes)
    return min(1, _ROWS_A_PAGE / rows)


def sheets_html(sheets: Iterable[tuple[Sheet, str]]) -> Iterator[str]:
    """One page for each sheet and the title of its game."""
    yield '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">'
    yield f"<title>Character sheets</title>\n<style>{_CSS}</style>"
    for sheet, game in sheets:
        about = _html(f"{game}: {sheet.subtitle}" if sheet.subtitle else game)
        yield f'<article style="zoom: {_zoom(sheet):.2f}">'
        yield f"<header><h1>{_html(sheet.name)}</h1><p>{about}</p></header>"
        yield from (_table(table) for table in sheet.tables if table.rows)
        yield "<dl>"
        yield from (f"<dt>{_html(k)}</dt><dd>{_html(text)}</dd>" for k, text in sheet.notes if text)
        yield from (_track(track) for track in sheet.tracks if track.boxes)
        yield '</dl>\n<h2>Notes</h2><div class="lines"></div>\n</article>'
    yield "</html>"
