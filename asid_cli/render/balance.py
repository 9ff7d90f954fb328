"""The answers of `balance`, as tables and as records."""

from collections.abc import Iterable, Iterator, Sequence

from asid_cli.balance.answers import Row
from asid_cli.balance.axes import value_text
from asid_cli.balance.checking import Check, Checked
from asid_cli.balance.comparing import Comparison
from asid_cli.balance.contest import Best, Goal
from asid_cli.balance.evidence import Bounds, Difference, Estimate, death_of, win_of
from asid_cli.balance.fitting import MAX_FOES, Encounter, Fit
from asid_cli.core.data import Keys
from asid_cli.core.phrases import count
from asid_cli.core.sheet import Cell, Table
from asid_cli.odds.figures import Figures
from asid_cli.render.tables import tables
from asid_cli.render.text import Style

_LEGEND = "± is the 95% interval, and a death is one in the party."
_NEARLY_SURE = 0.99


def full_records(rows: Iterable[Row]) -> Iterator[Keys]:
    return (row.own_keys() | row.figures.record() for row in rows)


def flat_records(rows: Iterable[Row]) -> Iterator[Keys]:
    """For a spreadsheet: a row a case, and the same columns in each."""
    for row in rows:
        figures = row.figures
        record = row.own_keys() | {"runs": figures.runs}
        for name, chance in (("win", win_of(figures)), ("any_death", death_of(figures))):
            record |= {name: chance.value, f"{name}_low": chance.low, f"{name}_high": chance.high}
        yield record | {"party_lost": figures.party_lost, "mean_rounds": figures.mean_rounds}


def _share(share: float) -> str:
    """Never 0% or 100% for what is merely close to them."""
    if 0 < share < 0.0005:
        return "<0.1%"
    if 0.9995 <= share < 1:
        return ">99.9%"
    return f"{share:.1%}"


def _margin(estimate: Estimate) -> str:
    return f"±{max(0.1, 100 * estimate.margin):.1f}"


def _chance(estimate: Estimate) -> str:
    return f"{_share(estimate.value)} {_margin(estimate)}"


def _gap(gap: Estimate) -> str:
    return f"{100 * gap.value:+z.1f} {_margin(gap)}{' noise' if gap.allows(0) else ''}"


def _bound(share: float) -> str:
    return f"{100 * share:g}%"


def _bounds_text(bounds: Bounds) -> str:
    parts = [] if bounds.min_win is None else [f"wins at least {_bound(bounds.min_win)}"]
    parts += [] if bounds.max_death is None else [f"a death at most {_bound(bounds.max_death)}"]
    return " and ".join(parts)


def _against(figures: Figures, difference: Difference | None) -> list[Cell]:
    gaps = ("", "") if difference is None else (_gap(difference.win), _gap(difference.death))
    return [_chance(win_of(figures)), gaps[0], _chance(death_of(figures)), gaps[1]]


def _page(table: Table, notes: Iterable[str], style: Style) -> Iterator[str]:
    yield from tables([table], style)
    if style.markup and table.rows:
        yield ""
    yield from map(style.line, notes)


def _footer(rows: Sequence[Row], seed: str) -> str:
    least = min(row.figures.runs for row in rows)
    most = max(row.figures.runs for row in rows)
    runs = count(most, "fight") if least == most else f"{least:,} to {most:,} fights"
    return f"{runs} a row, with seed {seed}. {_LEGEND}"


def _remarks(rows: Iterable[Row]) -> list[str]:
    """Why someone fights worse than a reader would expect, such as an empty gun."""
    whose: dict[str, dict[str, None]] = {}
    for fate in (fate for row in rows for fate in row.figures.characters):
        for remark in fate.remarks:
            whose.setdefault(remark, {})[fate.name] = None
    return [f"{_some_of(list(names))}: {remark}." for remark, names in whose.items()]


def _some_of(names: Sequence[str]) -> str:
    return ", ".join(names) if len(names) < 4 else f"{names[0]} and {len(names) - 1} others"


def comparison_lines(found: Comparison, style: Style) -> Iterator[str]:
    first, *others = found.rows
    headers = [*first.case, "Wins", "Difference", "A death", "Difference"]
    rows = [
        [
            *map(value_text, row.case.values()),
            *_against(row.figures, None if row is first else row.difference),
        ]
        for row in found
    ]
    notes = []
    if others and all(row.difference.is_noise for row in others):
        notes.append("Every difference from the first case is only noise: chance could make it.")
    elif any(gap.allows(0) for row in others for gap in row.difference):
        notes.append("Differences are from the first case. Chance could make those marked noise.")
    elif others:
        notes.append("Differences are from the first case. None is likely to be chance.")
    notes += [*_remarks(found), _footer(found, found.seed)]
    return _page(Table("", headers, rows), notes, style)


def _risk(encounter: Encounter) -> str:
    win, death = win_of(encounter.figures), death_of(encounter.figures)
    return f"{encounter.foes} (wins {_chance(win)}, a death {_chance(death)})"


def nothing_fits(found: Fit) -> str:
    risks = "; ".join(map(_risk, found.too_hard))
    return f"even one foe is too many for {_bounds_text(found.bounds)}: {risks}"


def fit_lines(found: Fit, style: Style) -> Iterator[str]:
    if not found.rows:
        return iter(())
    rows: list[list[Cell]] = [
        [row.foes, *_chances(row.figures), f"{row.figures.mean_rounds:.1f}"] for row in found
    ]
    notes = [f"Too many: {_risk(one)}." for one in found.too_hard]
    notes += [
        f"{row.foes} is too close to the bound to call."
        for row in found
        if found.bounds.are_too_close(row.figures)
    ]
    if found.is_capped:
        notes.append(f"The search stops at {MAX_FOES} foes, and the party may take more.")
    notes += [*_remarks(found), _footer(found, found.seed)]
    return _page(Table(fit_title(found), ["Foes", "Wins", "A death", "Rounds"], rows), notes, style)


def fit_title(found: Fit) -> str:
    return f"The hardest encounters with {_bounds_text(found.bounds)}"


def _chances(figures: Figures) -> list[Cell]:
    return [_chance(win_of(figures)), _chance(death_of(figures))]


def best_lines(found: Best, style: Style) -> Iterator[str]:
    if not found.rows:
        return map(style.line, found.remarks)
    is_purchase = found[0].buy is not None
    headers = [*(["Buy", "Cost"] if is_purchase else ["Set"]), "Wins", "Gain", "A death", "Change"]
    rows: list[list[Cell]] = [
        [
            row.label,
            *([] if row.cost is None else [row.cost]),
            *_against(row.figures, row.difference),
        ]
        for row in found
    ]
    rows.append(["(as now)", *([0] if is_purchase else []), *_against(found.as_is, None)])
    notes = [*found.remarks, *_ties(found)]
    if found.goal is Goal.WIN and found[0].figures.win > _NEARLY_SURE:
        notes.append("The best hardly ever loses here. Harder foes would tell the choices apart.")
    if found.tried > len(found):
        notes.append(f"These led {found.tried} candidates, and were measured again on fresh dice.")
    notes += [*_remarks(found), _footer(found, found.seed)]
    return _page(Table(best_title(found), headers, rows), notes, style)


def best_title(found: Best) -> str:
    aim = "wins" if found.goal is Goal.WIN else "the party's survival"
    return f"{found.question} for {found.who}, by {aim}"


def _ties(found: Best) -> list[str]:
    first, *others = (found.goal.of(row.figures) for row in found)
    tied = 1 + sum(first.minus(other).allows(0) for other in others)
    return [f"The first {tied} differ only by noise."] if tied > 1 else []


def _verdict(row: Checked) -> str:
    return ("pass" if row.passed else "FAIL") + (", too close to call" if row.is_too_close else "")


def check_lines(found: Check, style: Style) -> Iterator[str]:
    headers = ["Encounter", "Verdict", "Wins", "At least", "A death", "At most", "Fights"]
    rows: list[list[Cell]] = []
    for row in found:
        win, death = _chances(row.figures)
        least, most = ("" if bound is None else _bound(bound) for bound in row.bounds)
        rows.append([row.name, _verdict(row), win, least, death, most, f"{row.figures.runs:,}"])
    passed = sum(row.passed for row in found)
    summary = f"{passed} of {count(len(found), 'encounter')} passed, with seed {found.seed}."
    return _page(Table("", headers, rows), [*_remarks(found), f"{summary} {_LEGEND}"], style)
