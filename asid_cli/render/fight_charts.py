"""The charts of simulated fights, and of an exact duel."""

from collections.abc import Mapping

from asid_cli.core.phrases import count
from asid_cli.core.sheet import Outcome
from asid_cli.odds.figures import Figures, interval
from asid_cli.render.charts import Bars, Chart, Dots, Share

_RESULTS = {"party": "The party wins", "foes": "The foes win", "draw": "Draw"}
_MOST_FIGHTERS = 20


def share_of(times: int, runs: int) -> Share:
    return Share(times / runs, *interval(times, runs))


def fights_chart(figures: Figures) -> Chart:
    runs = figures.runs
    results = [(label, share_of(figures.wins[side], runs)) for side, label in _RESULTS.items()]
    results.append(("Someone in the party dies", share_of(figures.deadly_runs, runs)))
    results.append(("The whole party dies", share_of(figures.lost_runs, runs)))
    party_first = sorted(figures.characters, key=lambda one: one.side != "party")
    shown = party_first[:_MOST_FIGHTERS]
    falls = [(one.name, share_of(round(one.down * runs), runs)) for one in shown]
    whose = "" if shown == party_first else f", for the first {len(shown)} fighters"
    lengths: dict[Outcome, float] = {n: times / runs for n, times in sorted(figures.rounds.items())}
    return Chart(
        count(runs, "simulated fight"),
        [
            Dots("Chance", results),
            Dots(f"Chance to end down or dead{whose}", falls),
            Bars("Rounds that the fight lasts", list(lengths), {"": lengths}),
        ],
    )


def duel_chart(title: str, outcomes: Mapping[str, float]) -> Chart:
    chances: dict[Outcome, float] = {label: outcomes[side] for side, label in _RESULTS.items()}
    return Chart(title, [Bars("Outcome", list(chances), {"": chances})])
