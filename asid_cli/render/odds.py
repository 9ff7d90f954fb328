"""Exact odds as a table or as JSON."""

import math
import sys
from collections.abc import Iterator
from typing import Any

from asid_cli.core.sheet import Odds, Table
from asid_cli.render.tables import tables
from asid_cli.render.text import Style

# Outcome words, from the mildest to the gravest, so that "at least" has a meaning.
_ORDER = (
    *("failure", "success", "composed", "fight", "freeze", "flight", "escaped", "caught", "stable"),
    *("miss", "hurt", "wounded", "injured", "out", "unconscious", "collapsed", "dead", "refused"),
)
_SCREEN_ROWS = 20
_BAR = 30


def _sorted(odds: Odds) -> list[tuple[Any, int]]:
    def rank(pair: tuple[Any, int]) -> tuple[bool, int]:
        outcome = pair[0]
        if isinstance(outcome, str):
            return True, _ORDER.index(outcome) if outcome in _ORDER else -1
        return False, outcome

    return sorted(odds.weights.items(), key=rank)


def odds_record(odds: Odds) -> dict[str, Any]:
    sys.set_int_max_str_digits(0)  # That guard is for reading input, which is done by now.
    outcomes = []
    for outcome, weight in _sorted(odds):
        common = math.gcd(weight, odds.total)
        exact = f"{weight // common}/{odds.total // common}"
        outcomes.append({"outcome": outcome, "probability": weight / odds.total, "exact": exact})
    record: dict[str, Any] = {"outcomes": outcomes}
    if odds.numeric:
        record["mean"], record["spread"] = odds.mean_and_spread()
    if odds.expected:
        record["expected"] = {name: float(mean) for name, mean in odds.expected.items()}
    return record | {"cut_off": odds.cut_off}


def percent(weight: int, total: int) -> str:
    """Never 0% or 100% for what is merely close to them."""
    share = weight / total
    if weight in (0, total):
        return f"{share:.0%}"
    return "<0.01%" if share < 0.00005 else ">99.99%" if share >= 0.99995 else f"{share:.2%}"


def odds_table(title: str, heading: str, odds: Odds, style: Style) -> Iterator[str]:
    rows = _sorted(odds)
    if len(rows) > _SCREEN_ROWS and style.table is None:
        rows = grouped(rows, _SCREEN_ROWS, tail=2000)
    mass, tallest = sum(odds.weights.values()), max(weight for _, weight in rows)
    lines, below = [], 0
    for outcome, weight in rows:
        shares = [percent(part, odds.total) for part in (weight, mass - below, below + weight)]
        lines.append([outcome, *shares, *[bar(weight, tallest, style)] * (style.markup != "tsv")])
        below += weight
    headers = [heading, "Chance", "At least", "At most", ""][: len(lines[0])]
    yield from tables([Table(title * (style.markup != "tsv"), headers, lines)], style)
    notes = []
    if odds.numeric:
        mean, spread = odds.mean_and_spread()
        notes.append(f"Mean {mean:.2f}, standard deviation {spread:.2f}.")
    if odds.expected:
        means = (f"{_noun(name)} {float(mean):.2f}" for name, mean in odds.expected.items())
        notes.append(f"Expected {', '.join(means)}.")
    if odds.cut_off:
        notes.append(f"Longer explosions, left out: {odds.cut_off:.0e}.")
    if len(rows) < len(odds.weights):
        notes.append("For every row, add --table simple or --json.")
    if notes and style.markup != "tsv":
        yield "\n" * bool(style.markup) + style.line(" ".join(notes))


def _noun(name: str) -> str:
    return name if name == "damage" else name.title()


def bar(weight: int, tallest: int, style: Style) -> str:
    return ("=" if style.markup else "#") * round(_BAR * weight / tallest)


def grouped(rows: list[tuple[Any, int]], most: int, tail: int) -> list[tuple[Any, int]]:
    """Even ranges over the middle. The outer one part in `tail` joins the range at each end."""
    numbers = [row for row in rows if not isinstance(row[0], str)]
    mass, seen, middle = sum(weight for _, weight in numbers), 0, []
    for value, weight in numbers:
        if (seen + weight) * tail > mass and (mass - seen) * tail > mass:
            middle.append(value)
        seen += weight
    width = -(-(middle[-1] - middle[0] + 1) // most)
    groups: dict[int, list[int]] = {}
    for value, weight in numbers:
        place = (min(max(value, middle[0]), middle[-1]) - middle[0]) // width
        group = groups.setdefault(place, [value, value, 0])
        group[1:] = value, group[2] + weight
    ranges = [(lo if lo == hi else f"{lo} to {hi}", weight) for lo, hi, weight in groups.values()]
    return [*ranges, *rows[len(numbers) :]]
