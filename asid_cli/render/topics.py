"""Explanations of rules as text."""

from collections.abc import Iterator, Sequence

from asid_cli.core.sheet import Table
from asid_cli.core.topics import Explanation
from asid_cli.render.tables import tables
from asid_cli.render.text import Style

_PAGE = 80


def index_lines(game: str, index: Sequence[dict[str, str]], style: Style) -> Iterator[str]:
    rows = [list(topic.values()) for topic in index]
    return tables([Table(f"{game}: 'asid rules TOPIC'", ["Topic", "About"], rows)], style)


def topic_lines(found: Explanation, style: Style) -> Iterator[str]:
    if not (style.terminal or style.markup):  # Rules are for reading, even through a pager.
        style.width = style.prose_width = min(style.width or _PAGE, _PAGE)
    yield style.line(found.topic[:1].upper() + found.topic[1:], "heading")
    yield from map(style.bullet, found.rule)
    if found.house:
        yield from ("", style.line("House rules, where the game is silent or unclear", "heading"))
        yield from map(style.bullet, found.house)
    for table in found.tables:
        yield from ("", *tables([table._replace(title="")], style))
    if found.settings:
        keys = ", ".join(found.settings)
        yield from ("", style.line(f"A house-rules file or --house can set: {keys}.", "quiet"))
    if found.changed:
        if style.markup:
            yield ""  # Or the line would join the list or the table above it.
        yield style.line(f"Changed by your house rules: {', '.join(found.changed)}.", "bad")
