"""`asid balance`. Its searches are imported as they run, which keeps completions quick."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated, TypedDict, TypeVar

from asid_cli import api
from asid_cli.api.dice import Watch
from asid_cli.cli.commands import Commands, TermsAt
from asid_cli.cli.options import QUERY, Shared, argument, number, option, share
from asid_cli.cli.output import watched
from asid_cli.cli.session import Session
from asid_cli.cli.verbs.fight import Distance, FoeTargets, Jobs, PartyTargets, Then
from asid_cli.core.limits import MAX_ROWS, MAX_RUNS_A_CASE
from asid_cli.fight.fighter import Targets
from asid_cli.render.text import DELIMITERS, Style

if TYPE_CHECKING:
    from asid_cli.balance.answers import Row
    from asid_cli.files.rulebook import Rulebook
    from asid_cli.odds.auto import Auto
    from asid_cli.render.charts import Chart

COMMANDS = Commands(
    "Answer a designer's questions by playing the rules many times. These change nothing."
)
A = TypeVar("A", bound=Sequence["Row"])
_QUESTION = QUERY | Shared.FILES | Shared.VS | Shared.CHART
Runs = Annotated[int | None, number("--runs", "Fights for each row.", 1, MAX_RUNS_A_CASE)]


@COMMANDS.add("balance compare", _QUESTION, TermsAt.START)
def compare(
    session: Session,
    vary: Annotated[
        list[str] | None,
        option(
            "--vary",
            metavar="AXIS=VALUES",
            help="A foe's number, distance, rules.KEY or NAME.KEY, over a list such as 0,60 or a"
            " range such as 2..5. May be repeated.",
        ),
    ] = None,
    runs: Runs = None,
    then: Then = None,
    distance: Distance = None,
    party_targets: PartyTargets = Targets.SPREAD,
    foe_targets: FoeTargets = Targets.SPREAD,
    jobs: Jobs = None,
) -> None:
    """Set cases side by side, each with its difference from the first.

    Examples:
      asid balance compare party.yaml --vary hound=2..4 --vary distance=0,60
      asid balance compare party.yaml --vs "3 bandit" --vary rules.wound_penalty=-10,-5
      asid balance compare wren.yaml --vs hound --vary Wren.weapon=Revolver,Spear
    """
    from asid_cli.render.balance import comparison_lines
    from asid_cli.render.balance_charts import comparison_chart

    cast = session.load(query=True)
    setup = _setup(session, cast, runs, then, distance, party_targets, foe_targets, jobs)
    found = api.compare(cast, session.options.vs, vary=vary or (), **setup)
    _answer(session, cast.rulebook, found, comparison_lines, comparison_chart)


@COMMANDS.add("balance fit", _QUESTION, TermsAt.START)
def fit(
    session: Session,
    max_death: Annotated[
        float | None, share("--max-death", "The highest chance of a death in the party.")
    ] = None,
    min_win: Annotated[float | None, share("--min-win", "The lowest chance of a win.")] = None,
    top: Annotated[int, number("--top", "Rows to print; 10 by default.", 1, MAX_ROWS)] = 10,
    runs: Runs = None,
    then: Then = None,
    distance: Distance = None,
    party_targets: PartyTargets = Targets.SPREAD,
    foe_targets: FoeTargets = Targets.SPREAD,
    jobs: Jobs = None,
) -> None:
    """Find the hardest encounters within a risk. They mix the kinds of foe in --vs.

    With no bound given, both --max-death 0.25 and --min-win 0.5 hold. Exits 1 if nothing fits.

    Examples:
      asid balance fit party.yaml --vs "hound, bandit" --max-death 0.25
    """
    from asid_cli.render.balance import fit_lines, nothing_fits
    from asid_cli.render.balance_charts import fit_chart

    cast = session.load(query=True)
    setup = _setup(session, cast, runs, then, distance, party_targets, foe_targets, jobs)
    found = api.fit(
        cast, session.options.vs, min_win=min_win, max_death=max_death, top=top, **setup
    )
    _answer(session, cast.rulebook, found, fit_lines, fit_chart)
    if not found:
        session.fail(nothing_fits(found))


@COMMANDS.add("balance best", _QUESTION | Shared.WHO, TermsAt.START)
def best(
    session: Session,
    budget: Annotated[
        int | None, number("--budget", "Find the best purchase for this much.", metavar="COINS")
    ] = None,
    points: Annotated[
        bool, option("--points", help="Find the best spread of a new character's points.")
    ] = False,
    goal: Annotated[
        str, option("--goal", metavar="GOAL", help="win (default), or survival of the whole party.")
    ] = "win",
    top: Annotated[
        int, number("--top", "Rows of a search to print; 5 by default.", 1, MAX_ROWS)
    ] = 5,
    runs: Runs = None,
    then: Then = None,
    distance: Distance = None,
    party_targets: PartyTargets = Targets.SPREAD,
    foe_targets: FoeTargets = Targets.SPREAD,
    jobs: Jobs = None,
) -> None:
    """Find one character's best purchase or build. With neither, what one more point is worth.

    Examples:
      asid balance best wren.yaml --vs "2 hound" --budget 300
      asid balance best wren.yaml --vs "2 hound" --points
      asid balance best party.yaml --who Joss --vs bandit --goal survival --runs 2000
    """
    from asid_cli.render.balance import best_lines
    from asid_cli.render.balance_charts import best_chart

    cast = session.load(query=True)
    setup = _setup(session, cast, runs, then, distance, party_targets, foe_targets, jobs)
    found = api.best(
        cast,
        session.options.vs,
        who=session.options.who,
        budget=budget,
        points=points,
        goal=goal,
        top=top,
        **setup,
    )
    _answer(session, cast.rulebook, found, best_lines, best_chart)
    if not found and (session.options.json or session.options.table in DELIMITERS):
        session.remark(" ".join(found.remarks))


@COMMANDS.add("balance check", QUERY | Shared.CHART, TermsAt.START)
def check(
    session: Session,
    file: Annotated[str, argument("[FILE]", "Encounters; - or no file is standard input.")] = "-",
    runs: Annotated[
        int | None, number("--runs", "The most fights for an encounter.", 1, MAX_RUNS_A_CASE)
    ] = None,
    jobs: Jobs = None,
) -> None:
    """Hold a file of encounters to their bounds. Exits 1 if any misses them.

    Examples:
      asid balance check encounters.yaml --table markdown
    """
    from asid_cli.render.balance import check_lines
    from asid_cli.render.balance_charts import check_chart

    session.require_no_saving()
    rulebook = session.rulebook()
    found = api.check(
        file,
        rules=rulebook,
        terms=session.line.parsed.terms,
        runs=runs,
        seed=session.seed,
        jobs=jobs,
        watch=watched,
    )
    _answer(session, rulebook, found, check_lines, check_chart)
    if not found.passed:
        missed = ", ".join(row.name for row in found if not row.passed)
        session.fail(f"outside its bounds: {missed}")


class _Setup(TypedDict):
    runs: int | None
    then: Sequence[str]
    fight: "Auto"
    seed: str | None
    jobs: int | None
    watch: Watch


def _setup(
    session: Session,
    cast: api.Cast,
    runs: int | None,
    then: list[str] | None,
    distance: int | None,
    party_targets: str,
    foe_targets: str,
    jobs: int | None,
) -> _Setup:
    from asid_cli.odds.auto import Auto

    fight = Auto(distance, party_targets, foe_targets, terms=session.terms(cast))
    return _Setup(
        runs=runs, then=then or (), fight=fight, seed=session.seed, jobs=jobs, watch=watched
    )


def _answer(
    session: Session,
    rulebook: "Rulebook",
    found: A,
    lines: Callable[[A, Style], Iterable[str]],
    chart: Callable[[A], "Chart"],
) -> None:
    from asid_cli.render.balance import flat_records, full_records

    records = full_records if session.options.json else flat_records
    session.answer(partial(lines, found), partial(records, found), rulebook, partial(chart, found))
