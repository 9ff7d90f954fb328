"""Exact odds as a table or as JSON."""

import math
import sys
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from itertools import accumulate, chain, pairwise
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


def _outcomes(odds: Odds) -> tuple[list[int], list[str]]:
    """The numbers and the words, each in order."""
    if odds.numeric:
        return sorted(odds.weights), []
    words = [outcome for outcome in odds.weights if isinstance(outcome, str)]
    words.sort(key=lambda word: _ORDER.index(word) if word in _ORDER else -1)
    return sorted(odds.weights.keys() - words), words


def odds_record(odds: Odds) -> dict[str, Any]:
    sys.set_int_max_str_digits(0)  # That guard is for reading input, which is done by now.
    outcomes = []
    for outcome in chain(*_outcomes(odds)):
        weight = odds.weights[outcome]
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
    numbers, words = _outcomes(odds)
    if len(numbers) > _SCREEN_ROWS and style.table is None:
        rows = grouped(numbers, odds.weights, _SCREEN_ROWS, tail=2000)
    else:
        rows = [(number, odds.weights[number]) for number in numbers]
    rows += [(word, odds.weights[word]) for word in words]
    mass, tallest = sum(weight for _, weight in rows), max(weight for _, weight in rows)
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


def grouped(
    numbers: list[int], weights: Mapping[Any, int], most: int, tail: int
) -> list[tuple[Any, int]]:
    """Even ranges over the middle. The outer one part in `tail` joins the range at each end."""
    below = [0, *accumulate(map(weights.__getitem__, numbers))]
    thin = below[-1] // tail
    low = numbers[bisect_right(below, thin) - 1]
    high = numbers[bisect_left(below, below[-1] - thin) - 1]
    width = -(-(high - low + 1) // most)
    inner = (bisect_left(numbers, edge) for edge in range(low + width, high + 1, width))
    rows: list[tuple[Any, int]] = []
    for start, stop in pairwise(sorted({0, *inner, len(numbers)})):
        first, last = numbers[start], numbers[stop - 1]
        rows.append((first if first == last else f"{first} to {last}", below[stop] - below[start]))
    return rows
