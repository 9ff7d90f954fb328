"""What a chart shows, as data. `plotting.py` draws it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from asid_cli.core.sheet import Outcome

FORMATS = ("svg", "png")


class Share(NamedTuple):
    """A measured share, and its 95% interval."""

    value: float
    low: float
    high: float


class Bars(NamedTuple):
    """The chance of each outcome, for one series or several."""

    x_label: str
    outcomes: Sequence[Outcome]
    series: Mapping[str, Mapping[Outcome, float]]


class Dots(NamedTuple):
    """A share with its interval for each row."""

    x_label: str
    rows: Sequence[tuple[str, Share]]
    marks: Sequence[float | None] = ()
    """For each row, a bound or a baseline to hold it against."""
    mark_label: str = ""


class Curves(NamedTuple):
    """Shares with their intervals, along a numbered axis."""

    x_label: str
    y_label: str
    series: Mapping[str, Sequence[tuple[float, Share]]]


Panel: TypeAlias = Bars | Dots | Curves


class Chart(NamedTuple):
    title: str
    panels: Sequence[Panel]
