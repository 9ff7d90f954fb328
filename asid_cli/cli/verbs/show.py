"""`asid show`."""

from collections.abc import Iterator
from typing import Annotated, Any

from asid_cli.cli.choosing import narrowed
from asid_cli.cli.job import Flags, Job, Reply
from asid_cli.cli.options import QUERY, command, option
from asid_cli.cli.stage import Stage
from asid_cli.core.errors import UsageError
from asid_cli.core.sheet import Table
from asid_cli.render.sheets import sheet_text, sheets_html
from asid_cli.render.tables import tables
from asid_cli.render.text import DELIMITERS, Style


@command(QUERY | {"files", "who"})
def show(
    flags: Flags,
    sheets: Annotated[bool, option("--sheets", help="A full sheet for each of several.")] = False,
    html: Annotated[bool, option("--html", help="A page to print for each character.")] = False,
) -> Job:
    """Print a sheet for one character, or a party table for several.

    Examples:
      asid show mara.yaml
      asid show party.yaml --table markdown
      asid show party.yaml --html > party.html
    """
    if html and (flags.json or (flags.table or "").lower() in DELIMITERS):
        other = "--json" if flags.json else f"--table {flags.table}"
        raise UsageError(f"--html and {other} both say what to print; keep one")

    def work(stage: Stage) -> Reply:
        cast = [(one, stage.game_of(one)) for one in narrowed(stage, flags)]

        def lines(style: Style) -> Iterator[str]:
            if html:
                yield from sheets_html((game.sheet(one), game.title) for one, game in cast)
            elif sheets or len(cast) == 1:
                for number, (one, game) in enumerate(cast):
                    if number:
                        yield from ("", "")
                    yield from sheet_text(game.sheet(one), game.title, style)
            else:
                by_columns: dict[tuple[str, ...], list[list[Any]]] = {}
                for one, game in cast:
                    row = game.summary(one)
                    by_columns.setdefault(tuple(row), []).append(list(row.values()))
                yield from tables((Table("", *table) for table in by_columns.items()), style)

        return Reply(
            lines, lambda: (one.write() | {"derived": game.derived(one)} for one, game in cast)
        )

    return Job(flags, work, changes=False)
