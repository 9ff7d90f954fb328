"""Draws charts with matplotlib. Series differ in shape as well as colour, for print in grey."""

import io
import textwrap
import warnings
from collections.abc import Sequence
from itertools import cycle

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from asid_cli.render.charts import Bars, Chart, Curves, Dots, Share
from asid_cli.render.text import escaped

_COLOURS = ("#1f4e79", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#555555")
_HATCHES = ("", "///", "...", "xxx", "\\\\\\")
_DASHES = ("-", "--", ":", "-.")
_MARKERS = "osD^v"
_MOST_BARS = 80
_MOST_MARKERS = 30
_INTERVAL = "bars are 95% intervals"
_INCHES_A_LETTER = 0.075


def drawn(chart: Chart, format: str) -> bytes:
    """The same chart gives the same bytes."""
    image = io.BytesIO()
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcParams["text.parse_math"] = False  # A name may hold a $.
        matplotlib.rcParams["svg.fonttype"] = "none"  # The viewer's fonts know more scripts.
        matplotlib.rcParams["svg.hashsalt"] = "asid"
        warnings.filterwarnings("ignore", "Glyph .* missing")
        metadata = {"Date": None} if format == "svg" else None
        _figure(chart).savefig(image, format=format, dpi=150, metadata=metadata)
    return image.getvalue()


def _figure(chart: Chart) -> Figure:
    dots = [panel for panel in chart.panels if isinstance(panel, Dots)]
    labels = [[_label(name) for name, _ in panel.rows] for panel in dots]
    shares_rows = len(dots) == len(chart.panels) and all(own == labels[0] for own in labels)
    if shares_rows:
        longest = max(map(len, labels[0]), default=0)
        size = 1 + 3.8 * len(dots) + _INCHES_A_LETTER * longest, 1.9 + 0.3 * len(labels[0])
        figure = Figure(size, layout="constrained")
        grid = figure.subplots(1, len(dots), sharey=True, squeeze=False)
    else:
        heights = [
            0.8 + 0.3 * len(panel.rows) if isinstance(panel, Dots) else 3.2
            for panel in chart.panels
        ]
        figure = Figure((7.5, 0.8 + sum(heights)), layout="constrained")
        grid = figure.subplots(len(heights), 1, squeeze=False, height_ratios=heights)
    room = int(figure.get_figwidth() * 10)
    figure.suptitle(textwrap.fill(escaped(chart.title), room, max_lines=3))
    for axes, panel in zip(grid.flat, chart.panels, strict=True):
        axes.spines[["top", "right"]].set_visible(False)
        axes.set_axisbelow(True)
        match panel:
            case Bars():
                _bars(axes, panel)
            case Dots():
                _dots(axes, panel)
            case Curves():
                _curves(axes, panel)
    return figure


def _label(text: str) -> str:
    text = escaped(text)
    return text if len(text) <= 60 else f"{text[:57]}..."


def _errors(shares: Sequence[Share]) -> list[list[float]]:
    return [
        [max(0, one.value - one.low) for one in shares],
        [max(0, one.high - one.value) for one in shares],
    ]


def _legend(axes: Axes, names: Sequence[str]) -> None:
    """Names are given here, since matplotlib hides a label that starts with an underscore."""
    if len(names) > 1:
        handles = axes.containers or axes.lines
        axes.legend(handles, map(_label, names), loc="upper left", bbox_to_anchor=(1, 1))


def _bars(axes: Axes, panel: Bars) -> None:
    """Too many bars to tell apart become lines."""
    numbers = [one for one in panel.outcomes if isinstance(one, int)]
    is_numeric = len(numbers) == len(panel.outcomes)
    places = numbers if is_numeric else list(range(len(panel.outcomes)))
    width = 0.8 / len(panel.series)
    is_crowded = (max(places) - min(places)) * len(panel.series) > _MOST_BARS
    styles = zip(panel.series.values(), cycle(_COLOURS), cycle(_HATCHES), cycle(_DASHES))
    for number, (chances, colour, hatch, dashes) in enumerate(styles):
        own = [(x, one) for x, one in zip(places, panel.outcomes, strict=True) if one in chances]
        xs, heights = [float(x) for x, _ in own], [chances[one] for _, one in own]
        if is_crowded:
            marker = "o" if len(xs) <= _MOST_MARKERS else ""
            axes.plot(xs, heights, color=colour, linestyle=dashes, marker=marker)
        else:
            xs = [x - 0.4 + width * (number + 0.5) for x in xs]
            axes.bar(xs, heights, width, color=colour, hatch=hatch, edgecolor="black", lw=0.5)
    if is_numeric:
        axes.xaxis.set_major_locator(MaxNLocator(12, integer=True, min_n_ticks=1))
    else:
        axes.set_xticks(places, [_label(str(one)) for one in panel.outcomes])
    axes.set(xlabel=_label(panel.x_label), ylabel="Chance", ylim=(0, None))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", color="0.88")
    _legend(axes, list(panel.series))


def _dots(axes: Axes, panel: Dots) -> None:
    shares, places = [share for _, share in panel.rows], range(len(panel.rows))
    values = [one.value for one in shares]
    axes.errorbar(values, places, xerr=_errors(shares), fmt="o", ms=4, color=_COLOURS[0], capsize=4)
    marks = {row: mark for row, mark in enumerate(panel.marks) if mark is not None}
    if marks:
        xs, rows = list(marks.values()), list(marks)
        axes.plot(xs, rows, "|", ms=18, mew=2, color="#b03000", label=panel.mark_label)
        axes.legend(loc="lower right", bbox_to_anchor=(1, 1), borderaxespad=0.2, markerscale=0.6)
    axes.set_yticks(places, [_label(name) for name, _ in panel.rows])
    axes.set(xlabel=f"{panel.x_label}\n({_INTERVAL})", ylim=(max(1, len(shares)) - 0.5, -0.5))
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(color="0.88")


def _curves(axes: Axes, panel: Curves) -> None:
    styles = zip(panel.series.values(), cycle(_COLOURS), cycle(_MARKERS), cycle(_DASHES))
    for points, colour, marker, dashes in styles:
        xs, shares = [x for x, _ in points], [share for _, share in points]
        values, errors = [one.value for one in shares], _errors(shares)
        axes.errorbar(xs, values, errors, color=colour, marker=marker, ms=4, ls=dashes, capsize=4)
    ticks = sorted({x for points in panel.series.values() for x, _ in points})
    if len(ticks) <= 12:
        axes.set_xticks(ticks)
    axes.set(xlabel=f"{_label(panel.x_label)} ({_INTERVAL})", ylabel=panel.y_label)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(color="0.88")
    _legend(axes, list(panel.series))
