"""Exact odds set side by side, in a table or a chart."""

from collections.abc import Iterator, Mapping, Sequence

from asid_cli.core.sheet import Cell, Odds, Outcome, Table
from asid_cli.render.charts import Bars, Chart
from asid_cli.render.odds import in_order, percent
from asid_cli.render.tables import tables
from asid_cli.render.text import Style

_SCREEN_ROWS = 30


def _outcomes(many: Mapping[str, Odds]) -> tuple[list[int], list[str]]:
    return in_order(Odds({outcome: 1 for odds in many.values() for outcome in odds.weights}, 1))


def beside_table(many: Mapping[str, Odds], style: Style) -> Iterator[str]:
    """Each one's chance of each total, and of at least that."""
    numbers, words = _outcomes(many)
    is_grouped = len(numbers) > _SCREEN_ROWS and style.table is None
    width = (numbers[-1] - numbers[0]) // _SCREEN_ROWS + 1 if is_grouped else 1
    ranges: dict[int, list[Outcome]] = {}
    for number in numbers:
        ranges.setdefault((number - numbers[0]) // width, []).append(number)
    groups: list[Sequence[Outcome]] = [*ranges.values(), *([word] for word in words)]
    rows: list[list[Cell]] = [
        [group[0] if len(group) == 1 else f"{group[0]} to {group[-1]}"] for group in groups
    ]
    headers = ["Total" if numbers else "Outcome"]
    for name, odds in many.items():
        headers += [name, "At least"] if odds.numeric else [name]
        left = sum(odds.weights.values())
        for row, group in zip(rows, groups, strict=True):
            weight = sum(odds.weights.get(outcome, 0) for outcome in group)
            row.append(percent(weight, odds.total))
            if odds.numeric:
                row.append(percent(left, odds.total))
            left -= weight
    yield from tables([Table("", headers, rows)], style)
    if style.markup:
        yield ""
    for name, odds in many.items():
        if odds.numeric:
            mean, spread = odds.mean_and_spread()
            yield style.line(f"{name}: mean {mean:.2f}, standard deviation {spread:.2f}.")
    if is_grouped:
        yield style.line("For every row, add --table simple or --json.")


def odds_chart(title: str, heading: str, many: Mapping[str, Odds]) -> Chart:
    numbers, words = _outcomes(many)
    series = {
        name: {outcome: weight / odds.total for outcome, weight in odds.weights.items()}
        for name, odds in many.items()
    }
    return Chart(title, [Bars(heading, [*numbers, *words], series)])
