"""The figures of many simulated fights as tables."""

from collections.abc import Iterator
from typing import Any

from asid_cli.core.sheet import Table
from asid_cli.render.odds import bar, grouped
from asid_cli.render.tables import tables
from asid_cli.render.text import Style, count

_HISTOGRAM_ROWS = 8


def balance_tables(figures: dict[str, Any], style: Style) -> Iterator[str]:
    runs, intervals = figures["runs"], figures["intervals"]
    shares = {
        "The party wins": (figures["wins"]["party"] / runs, intervals["party"]),
        "The foes win": (figures["wins"]["foes"] / runs, intervals["foes"]),
        "Draw": (figures["wins"]["draw"] / runs, intervals["draw"]),
        "Someone in the party dies": (figures["any_death"], intervals["any_death"]),
        "The whole party dies": (figures["party_lost"], intervals["party_lost"]),
    }
    results = [
        [label, f"{share:.1%}", f"{low:.1%} to {high:.1%}"]
        for label, (share, (low, high)) in shares.items()
    ]
    people = [
        [
            one["name"] + f" (starts {one['starts']})" * (one["starts"] != "ok"),
            one["side"],
            f"{one['died']:.1%}",
            f"{one['wounded']:.1%}",
            f"{one['ammunition']:.1f}",
        ]
        for one in figures["characters"]
    ]
    title = f"{count(runs, 'fight')}, {figures['mean_rounds']:.1f} rounds on average"
    yield from tables(
        [
            Table(title, ["Result", "Chance", "95% interval"], results),
            Table("", ["Name", "Side", "Dies", "Wounded", "Ammunition spent"], people),
            Table("", ["Rounds", "Fights", ""], _histogram(figures["rounds"], runs, style)),
        ],
        style,
    )


def _histogram(rounds: dict[int, int], runs: int, style: Style) -> list[list[Any]]:
    rows = grouped(sorted(rounds), rounds, _HISTOGRAM_ROWS, tail=100)
    tallest = max(fights for _, fights in rows)
    return [[length, f"{n / runs:.1%}", bar(n, tallest, style)] for length, n in rows]
