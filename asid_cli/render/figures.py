"""The figures of simulated fights, and the odds of a duel, as tables."""

from collections.abc import Iterator, Mapping

from asid_cli.core.phrases import count
from asid_cli.core.sheet import Cell, Table
from asid_cli.odds.figures import Assumes, Duel, Fate, Figures
from asid_cli.render.odds import bar, grouped
from asid_cli.render.tables import tables
from asid_cli.render.text import Style

_HISTOGRAM_ROWS = 8
_SELDOM = 0.05
"""A weapon or a cause of death with less of a share than this is left to the JSON."""


def figures_tables(figures: Figures, style: Style) -> Iterator[str]:
    runs, intervals = figures.runs, figures.intervals
    shares = {
        "party": ("The party wins", figures.win),
        "foes": ("The foes win", figures.wins["foes"] / runs),
        "draw": ("Draw", figures.wins["draw"] / runs),
        "any_death": ("Someone in the party dies", figures.any_death),
        "party_lost": ("The whole party dies", figures.party_lost),
    }
    results = [
        [label, _percent(share), " to ".join(map(_percent, intervals[key]))]
        for key, (label, share) in shares.items()
    ]
    people = figures.characters
    fates = ["Name", "Side", "Down", "Flees", "Dies", "Wounded", "Ammo", "Fights with"]
    deaths = [
        [one.name, _commonest(one.causes)] for one in people if one.side == "party" and one.died
    ]
    title = f"{count(runs, 'fight')}, {figures.mean_rounds:.1f} rounds on average"
    yield from tables(
        [
            Table(title, ["Result", "Chance", "95% interval"], results),
            Table("", fates, [_fate_row(one) for one in people]),
            *([Table("", ["Name", "Dies of"], deaths)] if deaths else []),
            Table("", ["Rounds", "Fights", ""], _histogram(figures, style)),
        ],
        style,
    )
    yield ""
    for one in people:
        yield from (style.line(f"{one.name}: {remark}.") for remark in one.remarks)
    yield style.line(_assumed(figures.assumes, f"seed {figures.assumes.seed}"), "quiet")


def _percent(share: float) -> str:
    """What is possible never reads as 0, nor what is unsure as 100."""
    text = f"{share:.1%}"
    if 0 < share < 1:
        return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)
    return text


def _fate_row(fate: Fate) -> list[Cell]:
    name = fate.name if fate.starts == "ok" else f"{fate.name} (starts {fate.starts})"
    shares = map(_percent, (fate.down, fate.fled, fate.died, fate.wounded))
    weapons = ", ".join(_common(fate.attacks_with)) or "nothing"
    return [name, fate.side, *shares, f"{fate.ammunition:.1f}", weapons]


def _common(amounts: Mapping[str, float]) -> list[str]:
    least = _SELDOM * sum(amounts.values())
    return [name for name, amount in amounts.items() if amount >= least] or list(amounts)[:1]


def _commonest(causes: Mapping[str, float]) -> str:
    return ", ".join(f"{cause} {_percent(causes[cause])}" for cause in _common(causes)[:3])


def _histogram(figures: Figures, style: Style) -> list[list[Cell]]:
    rows = grouped(sorted(figures.rounds), figures.rounds, _HISTOGRAM_ROWS, tail=100)
    tallest = max(fights for _, fights in rows)
    return [[length, f"{n / figures.runs:.1%}", bar(n, tallest, style)] for length, n in rows]


def _assumed(assumes: Assumes, *more: str) -> str:
    parts = [f"from round {assumes.from_round} as it stands"] if assumes.from_round else []
    if assumes.distance is not None:
        parts.append(f"{assumes.distance} ft apart")
    if assumes.party_targets == assumes.foe_targets:
        parts.append(f"targets {assumes.party_targets}")
    else:
        parts.append(f"party's targets {assumes.party_targets}, foes' {assumes.foe_targets}")
    parts += [f"then {foes}" for foes in assumes.then]
    parts += [] if assumes.house_rules else ["no house rules"]
    return f"Assumed: {'; '.join([*parts, *more])}."


def duel_table(duel: Duel, style: Style) -> Iterator[str]:
    labels = {"party": f"{duel.party} wins", "foes": f"{duel.foe} wins", "draw": "Draw"}
    rows = [[labels[name], f"{chance:.4%}"] for name, chance in duel.outcomes.items()]
    yield from tables(
        [Table(f"{duel.party} against {duel.foe}", ["Result", "Chance"], rows)], style
    )
    yield ""
    yield style.line(_assumed(duel.assumes, f"{duel.cut_off:.0e} is cut off"), "quiet")
