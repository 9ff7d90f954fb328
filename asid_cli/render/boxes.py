"""The lines of tables with borders. They are drawn as tabulate draws them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple


class Box(NamedTuple):
    """Each line is four characters: its left end, its filling, a crossing and its right end."""

    top: str
    under_headers: str
    between_rows: str
    row: str
    bottom: str


BOXES = {
    "psql": Box("+-++", "|-+|", "", "| ||", "+-++"),
    "presto": Box("", " -+ ", "", "  | ", ""),
    "grid": Box("+-++", "+=++", "+-++", "| ||", "+-++"),
    "simple_grid": Box("┌─┬┐", "├─┼┤", "├─┼┤", "│ ││", "└─┴┘"),
    "rounded_grid": Box("╭─┬╮", "├─┼┤", "├─┼┤", "│ ││", "╰─┴╯"),
    "fancy_grid": Box("╒═╤╕", "╞═╪╡", "├─┼┤", "│ ││", "╘═╧╛"),
    "outline": Box("+-++", "+=++", "", "| ||", "+-++"),
    "rounded_outline": Box("╭─┬╮", "├─┼┤", "", "│ ││", "╰─┴╯"),
}


def line(marks: str, cells: Iterable[str]) -> str:
    left, filling, crossing, right = list(marks)
    inside = (filling + crossing + filling).join(cells)
    return f"{left.strip()}{filling}{inside}{filling}{right}".rstrip()


def rule(marks: str, widths: Sequence[int]) -> list[str]:
    """A line across, unless the box has none there."""
    return [line(marks, (marks[1] * width for width in widths))] if marks else []


def boxed(
    box: Box, widths: Sequence[int], lines: Iterator[Sequence[str]], heights: Iterable[int]
) -> Iterator[str]:
    """`lines` has the padded headers and then the cells. `heights` says how many each row takes."""
    yield from rule(box.top, widths)
    yield line(box.row, next(lines))
    above, between = rule(box.under_headers, widths), rule(box.between_rows, widths)
    for height in heights:
        yield from above
        yield from (line(box.row, next(lines)) for _ in range(height))
        above = between
    yield from rule(box.bottom, widths)
