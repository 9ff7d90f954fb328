"""Exact odds as a table or as JSON."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from itertools import accumulate, pairwise

from asid_cli.core.data import Data, Keys
from asid_cli.core.sheet import Cell, Odds, Outcome, Table
from asid_cli.render.tables import tables
from asid_cli.render.text import DELIMITERS, Style

# Outcome words, from the mildest to the gravest, so that "at least" has a meaning.
_ORDER = (
    *("failure", "success", "composed", "fight", "freeze", "flight", "escaped", "caught", "stable"),
    *("miss", "hurt", "wounded", "injured", "out", "unconscious", "collapsed", "dead", "refused"),
)
_SCREEN_ROWS = 20
_BAR = 30


def in_order(odds: Odds) -> tuple[list[int], list[str]]:
    """The numbers and the words, each in order."""
    words = [outcome for outcome in odds.weights if isinstance(outcome, str)]
    words.sort(key=lambda word: _ORDER.index(word) if word in _ORDER else -1)
    return sorted(odds.numbers), words


def odds_record(odds: Odds) -> Keys:
    numbers, words = in_order(odds)
    outcomes: list[Data] = []
    listed: list[Outcome] = [*numbers, *words]
    for outcome in listed:
        weight = odds.weights[outcome]
        common = math.gcd(weight, odds.total)
        exact = f"{_digits(weight // common)}/{_digits(odds.total // common)}"
        outcomes.append({"outcome": outcome, "probability": weight / odds.total, "exact": exact})
    record: Keys = {"outcomes": outcomes}
    if odds.numeric:
        record["mean"], record["spread"] = odds.mean_and_spread()
    if odds.expected:
        record["expected"] = {name: float(mean) for name, mean in odds.expected.items()}
    return record | {"cut_off": odds.cut_off}


def _digits(number: int) -> str:
    """`str` refuses a very long number, unless its limit is lifted for the whole program."""
    try:
        return str(number)
    except ValueError:
        from decimal import Decimal

        return str(Decimal(number))


def percent(weight: int, total: int) -> str:
    """Never 0% or 100% for what is merely close to them."""
    share = weight / total
    if weight in (0, total):
        return f"{share:.0%}"
    if share < 0.00005:
        return "<0.01%"
    if share >= 0.99995:
        return ">99.99%"
    return f"{share:.2%}"


def odds_table(title: str, heading: str, odds: Odds, style: Style) -> Iterator[str]:
    if style.table in DELIMITERS:
        from asid_cli.render.tidy import tidy_table

        yield from tidy_table([odds_record(odds)], style.table)
        return
    numbers, words = in_order(odds)
    rows: list[tuple[Cell, int]]
    if len(numbers) > _SCREEN_ROWS and style.table is None:
        rows = grouped(numbers, odds.numbers, _SCREEN_ROWS, tail=2000)
    else:
        rows = [(number, odds.weights[number]) for number in numbers]
    rows += [(word, odds.weights[word]) for word in words]
    mass, tallest = sum(weight for _, weight in rows), max(weight for _, weight in rows)
    lines: list[list[Cell]] = []
    below = 0
    for outcome, weight in rows:
        shares = [percent(part, odds.total) for part in (weight, mass - below, below + weight)]
        lines.append([outcome, *shares, bar(weight, tallest, style)])
        below += weight
    headers = [heading, "Chance", "At least", "At most", ""]
    yield from tables([Table(title, headers, lines)], style)
    notes = _notes(odds)
    if len(rows) < len(odds.weights):
        notes.append("For every row, add --table simple or --json.")
    if notes:
        if style.markup:
            yield ""
        yield style.line(" ".join(notes))


def _notes(odds: Odds) -> list[str]:
    notes = []
    if odds.numeric:
        mean, spread = odds.mean_and_spread()
        notes.append(f"Mean {mean:.2f}, standard deviation {spread:.2f}.")
    if odds.expected:
        means = (f"{_noun(name)} {float(mean):.2f}" for name, mean in odds.expected.items())
        notes.append(f"Expected {', '.join(means)}.")
    if odds.cut_off:
        notes.append(f"Longer explosions, left out: {odds.cut_off:.0e}.")
    return notes


def _noun(name: str) -> str:
    return name if name == "damage" else name.title()


def bar(weight: int, tallest: int, style: Style) -> str:
    mark = "=" if style.markup else "#"  # Markdown and LaTeX would escape every #.
    return mark * round(_BAR * weight / tallest)


def grouped(
    numbers: list[int], weights: Mapping[int, int], most: int, tail: int
) -> list[tuple[Cell, int]]:
    """At most `most` even ranges. The rarest 1/`tail` at each end joins the range beside it."""
    below = [0, *accumulate(map(weights.__getitem__, numbers))]
    thin = below[-1] // tail
    low = numbers[bisect_right(below, thin) - 1]
    high = numbers[bisect_left(below, below[-1] - thin) - 1]
    width = (high - low) // most + 1
    inner = (bisect_left(numbers, edge) for edge in range(low + width, high + 1, width))
    rows: list[tuple[Cell, int]] = []
    for start, stop in pairwise(sorted({0, *inner, len(numbers)})):
        first, last = numbers[start], numbers[stop - 1]
        rows.append((first if first == last else f"{first} to {last}", below[stop] - below[start]))
    return rows
