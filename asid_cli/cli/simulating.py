"""The forms of `asid fight auto` that go beyond one fight."""

from collections.abc import Sequence

from asid_cli import api
from asid_cli.api.simulating import fight_on
from asid_cli.cli.output import watched
from asid_cli.cli.session import Session
from asid_cli.core.errors import UsageError
from asid_cli.core.workers import cores
from asid_cli.odds.auto import Auto
from asid_cli.odds.figures import Figures, Interval
from asid_cli.render.fight_charts import duel_chart, fights_chart
from asid_cli.render.figures import duel_table, figures_tables


def simulate(
    session: Session,
    cast: api.Cast,
    action: Auto,
    then: Sequence[str],
    runs: int | None,
    precision: float | None,
    jobs: int | None,
    min_win: float | None,
    max_death: float | None,
) -> None:
    figures = api.simulate(
        cast,
        session.options.vs,
        runs=runs,
        precision=precision,
        then=then,
        fight=action,
        seed=session.seed,
        jobs=jobs or cores(),
        watch=watched,
    )
    session.answer(
        lambda style: figures_tables(figures, style),
        lambda: [figures.record()],
        cast.rulebook,
        lambda: fights_chart(figures),
    )
    _hold_to_bounds(session, figures, min_win, max_death)


def _hold_to_bounds(
    session: Session, figures: Figures, min_win: float | None, max_death: float | None
) -> None:
    """The estimate decides, even where it is too close to call."""

    def judge(found: str, flag: str, bound: float, within: Interval, miss: str) -> None:
        if within.low <= bound <= within.high and 0 < bound < 1:
            span = f"95% interval {within.low:.2%} to {within.high:.2%}"
            session.remark(f"too close to call: {flag} {bound:g} is inside the {span}; add runs")
        if miss:
            session.fail(f"{found}, {miss} {flag} {bound:g}")

    intervals, win, death = figures.intervals, figures.win, figures.any_death
    if min_win is not None:
        miss = "under" if win < min_win else ""
        judge(f"the party wins {win:.2%}", "--min-win", min_win, intervals["party"], miss)
    if max_death is not None:
        found, miss = (
            f"someone in the party dies in {death:.2%}",
            "over" if death > max_death else "",
        )
        judge(found, "--max-death", max_death, intervals["any_death"], miss)


def duel(session: Session, cast: api.Cast, action: Auto, then: Sequence[str]) -> None:
    if then:
        raise UsageError("--odds is for one duel", "with --then, use --runs")
    found = api.duel(cast, session.options.vs, fight=action)
    session.answer(
        lambda style: duel_table(found, style),
        lambda: [found.record()],
        cast.rulebook,
        lambda: duel_chart(f"{found.party} against {found.foe}", found.outcomes),
    )


def play_in_turn(session: Session, cast: api.Cast, action: Auto, then: Sequence[str]) -> None:
    if session.options.dice is not None:
        raise UsageError("--dice is for one fight", "play each fight of --then by itself")
    played = api.play(cast, action, vs=session.options.vs, seed=session.seed)
    for foes in then:
        played = fight_on(played, foes, action, session.seed)
    session.conclude(played)
