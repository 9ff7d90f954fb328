"""Explanations of rules as text."""

from collections.abc import Iterator, Sequence

from asid_cli.core.sheet import Table
from asid_cli.core.topics import Explanation
from asid_cli.render.tables import tables
from asid_cli.render.text import Style


def index_lines(game: str, index: Sequence[dict[str, str]], style: Style) -> Iterator[str]:
    rows = [list(topic.values()) for topic in index]
    return tables([Table(f"{game}: 'asid rules TOPIC'", ["Topic", "About"], rows)], style)


def topic_lines(found: Explanation, style: Style) -> Iterator[str]:
    style.width = style.width or (None if style.markup else 80)
    yield style.line(found.topic[:1].upper() + found.topic[1:], "heading")
    yield from (style.line(f"- {line}") for line in found.rule)
    if found.house:
        yield from ("", style.line("House rules, where the game is silent or unclear", "heading"))
        yield from (style.line(f"- {line}") for line in found.house)
    for table in found.tables:
        yield from ("", *tables([table._replace(title="")], style))
    if found.settings:
        keys = ", ".join(found.settings)
        yield from ("", style.line(f"A house-rules file can set: {keys}.", "quiet"))
    if found.changed:
        yield style.line(f"Changed by your house-rules file: {', '.join(found.changed)}.", "bad")
