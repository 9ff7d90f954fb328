"""`asid show`."""

from collections.abc import Iterator
from typing import Annotated

from asid_cli import api
from asid_cli.api.choosing import narrowed
from asid_cli.cli.commands import Commands
from asid_cli.cli.options import LOOK, option
from asid_cli.cli.session import Session
from asid_cli.core.errors import UsageError
from asid_cli.core.sheet import Cell, Table
from asid_cli.games import TITLES
from asid_cli.render.sheets import sheet_text, sheets_html
from asid_cli.render.tables import tables
from asid_cli.render.text import DELIMITERS, Style

COMMANDS = Commands()


@COMMANDS.add("show", LOOK)
def show(
    session: Session,
    sheets: Annotated[bool, option("--sheets", help="A full sheet for each of several.")] = False,
    html: Annotated[bool, option("--html", help="A page to print for each character.")] = False,
) -> None:
    """Print a sheet for one character, or a party table for several.

    Examples:
      asid show mara.yaml
      asid show party.yaml --table markdown
      asid show party.yaml --html > party.html
    """
    options = session.options
    if html and (options.json or options.table in DELIMITERS):
        other = "--json" if options.json else f"--table {options.table}"
        raise UsageError(f"--html and {other} both say what to print", "keep one")
    cast = session.load(query=True)
    shown = narrowed(cast, options.who)
    if options.json:
        cast.require_fit_for_json(adding="derived")

    def lines(style: Style) -> Iterator[str]:
        if html:
            yield from sheets_html((api.sheet(one), TITLES[one.game]) for one in shown)
        elif sheets or len(shown) == 1:
            for number, one in enumerate(shown):
                if number:
                    yield from ("", "")
                yield from sheet_text(api.sheet(one), TITLES[one.game], style)
        else:
            by_columns: dict[tuple[str, ...], list[list[Cell]]] = {}
            for row in map(api.summary, shown):
                by_columns.setdefault(tuple(row), []).append(list(row.values()))
            yield from tables((Table("", *table) for table in by_columns.items()), style)

    session.answer(
        lines, lambda: (one.write() | {"derived": api.derived(one)} for one in shown), cast.rulebook
    )
