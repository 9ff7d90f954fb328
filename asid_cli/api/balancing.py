"""A designer's questions, answered by simulation. See docs/balance.md."""

import os
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import import_module
from itertools import count

from asid_cli.api.cases import case_of, gates_of
from asid_cli.api.cast import Cast, Part
from asid_cli.api.choosing import Foes, Who, names_in
from asid_cli.api.dice import Seed, Watch, seed_text, unwatched
from asid_cli.api.loading import File, HouseFiles
from asid_cli.api.simulating import simulation
from asid_cli.balance import building, checking, comparing, contest, fitting, shopping
from asid_cli.balance.axes import Vary, count_cases, read_axes
from asid_cli.balance.cases import Case
from asid_cli.balance.evidence import Bounds
from asid_cli.balance.lab import Lab, Trial
from asid_cli.core.character import find
from asid_cli.core.data import Data
from asid_cli.core.errors import UsageError
from asid_cli.core.limits import MAX_ROWS, MAX_RUNS_A_CASE
from asid_cli.core.names import words
from asid_cli.core.phrases import Option
from asid_cli.core.readers import whole
from asid_cli.core.records import given
from asid_cli.fight.actions import Terms
from asid_cli.fight.fighter import Fighter
from asid_cli.odds.auto import Auto

_PLAIN_FIGHT = Auto()
_USUAL_SEARCH = 60
"""The cases of a search, for its progress. How many it takes is known only at its end."""
_USUAL_WORTH = 9
"""The same for the worth of a point: eight attributes, and the character as they are."""


def compare(
    cast: Cast,
    vs: Foes = None,
    *,
    vary: Vary,
    runs: int | None = None,
    then: Sequence[str] = (),
    fight: Auto = _PLAIN_FIGHT,
    seed: Seed = None,
    jobs: int | None = None,
    watch: Watch = unwatched,
) -> comparing.Comparison:
    """Every case over some axes, each with its difference from the first."""
    axes = read_axes(vary)
    base = case_of(cast, vs, then, fight)
    with _lab("Comparing", count_cases(axes), seed, jobs, watch) as lab:
        return comparing.compare(lab, base, axes, _runs(runs, comparing.RUNS))


def fit(
    cast: Cast,
    vs: Foes = None,
    *,
    min_win: float | None = None,
    max_death: float | None = None,
    top: int = 10,
    runs: int | None = None,
    then: Sequence[str] = (),
    fight: Auto = _PLAIN_FIGHT,
    seed: Seed = None,
    jobs: int | None = None,
    watch: Watch = unwatched,
) -> fitting.Fit:
    """The hardest encounters, from the kinds of foe in `vs`, that stay within the bounds."""
    base = case_of(cast, vs, then, fight)
    bounds = Bounds(min_win, max_death)
    base.require_fightable()
    if not all(bound is None or 0 <= bound <= 1 for bound in bounds):
        raise UsageError("a bound is a share", "write 0 to 1, such as 0.25")
    bounds = fitting.USUAL_BOUNDS if bounds == Bounds() else bounds
    with _lab("Fitting", 2 * len(base.kinds) ** 2, seed, jobs, watch) as lab:
        return fitting.fit(lab, base, bounds, _runs(runs, fitting.RUNS), _top(top))


def best(
    cast: Cast,
    vs: Foes = None,
    *,
    who: Who = None,
    budget: int | None = None,
    points: bool = False,
    goal: contest.Goal | str = contest.Goal.WIN,
    top: int = 5,
    runs: int | None = None,
    then: Sequence[str] = (),
    fight: Auto = _PLAIN_FIGHT,
    seed: Seed = None,
    jobs: int | None = None,
    watch: Watch = unwatched,
) -> contest.Best:
    """The best purchase or spread of points or, with neither, the worth of one more point."""
    if budget is not None and points:
        raise UsageError(
            [Option("budget"), " and ", Option("points"), " are two searches"], "keep one"
        )
    base = case_of(cast, vs, then, fight)
    aim = words("goal", contest.Goal)[goal]
    base.require_fightable()
    member = _member(base, who)
    if budget is None and not points:
        with _lab("Measuring", _USUAL_WORTH, seed, jobs, watch) as lab:
            return building.worth(lab, base, member, aim, _runs(runs, building.WORTH_RUNS))
    runs = _runs(runs, contest.RUNS)
    with _lab("Searching", _USUAL_SEARCH, seed, jobs, watch) as lab:
        if budget is None:
            return building.best_spread(lab, base, member, aim, runs, _top(top))
        budget = given(whole(), budget, None, Option("budget"))
        return shopping.best_purchase(lab, base, member, budget, aim, runs, _top(top))


def check(
    file: File,
    *,
    rules: HouseFiles = None,
    house: Mapping[str, Data] | None = None,
    terms: Terms | None = None,
    runs: int | None = None,
    seed: Seed = None,
    jobs: int | None = None,
    watch: Watch = unwatched,
) -> checking.Check:
    """Hold each encounter of a file to its bounds. `runs` is the most that one may take."""
    gates = gates_of(file, rules, house, terms)
    with _lab("Checking", len(gates), seed, jobs, watch) as lab:
        return checking.check(lab, gates, _runs(runs, checking.RUNS))


def _runs(runs: int | None, usual: int) -> int:
    return usual if runs is None else given(whole(1, MAX_RUNS_A_CASE), runs, None, Option("runs"))


def _top(top: int) -> int:
    return given(whole(1, MAX_ROWS), top, None, Option("top"))


def _member(case: Case, who: Who) -> Fighter:
    names = names_in(who)
    if len(names) > 1 or (not names and len(case.party) > 1):
        raise UsageError(
            "this is a question about one of the party",
            "choose with ",
            Option("who", case.party[0].name),
        )
    member = find(case.party, names[0]) if names else case.party[0]
    member.require_standing("fight")
    return member


@contextmanager
def _lab(doing: str, cases: int, seed: Seed, jobs: int | None, watch: Watch) -> Iterator[Lab]:
    """One line of progress stands for a whole search."""
    import_module("asid_cli.odds.batch.simulator")  # Once here, and not again in each worker.
    # `watch` counts the things that it hands out, so take one from it for each case that is done.
    done = iter(watch(doing, count(), cases))
    next(done)

    def on_progress() -> None:
        next(done)

    try:
        yield Lab(_simulation, seed_text(seed) or os.urandom(3).hex(), jobs, on_progress)
    finally:
        if isinstance(done, Generator):
            done.close()


def _simulation(seed: str, case: Case) -> Trial:
    party, foes = (Cast(case.rulebook, [Part(side)]) for side in (case.party, case.foes()))
    return simulation(party, foes, then=case.then, fight=case.fight, seed=seed)
