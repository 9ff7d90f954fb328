"""The answers of `balance` as charts: the chance of a win, beside that of a death."""

from collections.abc import Callable, Sequence

from asid_cli.balance.answers import Row
from asid_cli.balance.checking import Check
from asid_cli.balance.comparing import Comparison, case_text
from asid_cli.balance.contest import Best
from asid_cli.balance.evidence import Bounds, Estimate, death_of, win_of
from asid_cli.balance.fitting import Fit
from asid_cli.odds.figures import Figures
from asid_cli.render.balance import best_title, fit_title
from asid_cli.render.charts import Chart, Curves, Dots, Panel, Share

_CHANCES: dict[str, Callable[[Figures], Estimate]] = {
    "The party wins": win_of,
    "Someone in the party dies": death_of,
}
_MOST_CURVES = 6
_FEWEST_POINTS = 3


def _dots(
    rows: Sequence[tuple[str, Figures]], marks: Sequence[Bounds], mark_label: str
) -> list[Panel]:
    """Each row's marks are a chance to win and a chance of a death, as bounds are."""
    return [
        Dots(
            label,
            [(name, Share(*chance(figures))) for name, figures in rows],
            [own[side] for own in marks],
            mark_label,
        )
        for side, (label, chance) in enumerate(_CHANCES.items())
    ]


def _labelled(rows: Sequence[Row]) -> list[tuple[str, Figures]]:
    return [(row.label, row.figures) for row in rows]


def _as_marks(figures: Figures, rows: int) -> list[Bounds]:
    return [Bounds(figures.win, figures.any_death)] * rows


def comparison_chart(found: Comparison) -> Chart:
    """Curves along the longest numbered axis, if there is one and they stay few."""
    title = f"Chances by {' and '.join(axis.name for axis in found.axes)}"
    numbered = [one for one in found.axes if all(type(n) in (int, float) for n in one.values)]
    along = max(numbered, key=lambda axis: len(axis.values), default=None)
    points = len(along.values) if along else 0
    if along is None or points < _FEWEST_POINTS or len(found) > _MOST_CURVES * points:
        rows = _labelled(found)
        return Chart(title, _dots(rows, _as_marks(found[0].figures, len(rows)), "the first case"))
    panels = []
    for label, chance in _CHANCES.items():
        series: dict[str, list[tuple[float, Share]]] = {}
        for row in found:
            point = float(str(row.case[along.name])), Share(*chance(row.figures))
            rest = {axis: value for axis, value in row.case.items() if axis != along.name}
            series.setdefault(case_text(rest), []).append(point)
        panels.append(Curves(along.name, label, {name: sorted(s) for name, s in series.items()}))
    return Chart(title, panels)


def fit_chart(found: Fit) -> Chart:
    rows = [(f"{one.foes} (too many)", one.figures) for one in found.too_hard] + _labelled(found)
    return Chart(fit_title(found), _dots(rows, [found.bounds] * len(rows), "bound"))


def best_chart(found: Best) -> Chart:
    rows = _labelled(found) or [("as now", found.as_is)]
    return Chart(best_title(found), _dots(rows, _as_marks(found.as_is, len(rows)), "as now"))


def check_chart(found: Check) -> Chart:
    marks = [row.bounds for row in found]
    return Chart("Encounters and their bounds", _dots(_labelled(found), marks, "bound"))
