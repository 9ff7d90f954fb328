"""`fit`: the hardest encounters within a risk.

One more foe is taken never to make a fight easier. So it is enough to walk along the edge of what
fits: for each mix of the stronger kinds, find how many of the weakest kind can join it.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple, TypeAlias

from asid_cli.balance.answers import Answer
from asid_cli.balance.cases import Case
from asid_cli.balance.evidence import Bounds
from asid_cli.balance.lab import Begin, Lab, Trial, run_until
from asid_cli.core.data import Keys
from asid_cli.core.errors import UsageError
from asid_cli.odds.figures import Figures

Numbers: TypeAlias = tuple[int, ...]
"""How many there are of each kind."""
USUAL_BOUNDS = Bounds(min_win=0.5, max_death=0.25)
RUNS = 16_000
MAX_KINDS = 6
MAX_FOES = 50
MAX_MIXES = 200
_CLOSE_CALL = 4
"""How many times the usual runs an encounter near a bound may take."""


class Encounter(NamedTuple):
    foes: str
    figures: Figures

    @property
    def label(self) -> str:
        return self.foes

    def own_keys(self) -> Keys:
        return {"foes": self.foes}


class Fit(Answer[Encounter]):
    """In each row, no foe can be added."""

    bounds: Bounds
    too_hard: Sequence[Encounter]
    """For each kind on its own, the fewest that are too many."""
    is_capped: bool
    """Whether the party can take `MAX_FOES`, so that harder encounters were not tried."""


class _Line(NamedTuple):
    """A mix of foes, and a kind to add to it."""

    mix: Numbers
    kind: int
    guess: int
    most: int


class _Edge(NamedTuple):
    number: int
    """The most of a line's kind that fit, or -1 if the mix is too much on its own."""
    measured: Mapping[Numbers, Figures]


def fit(lab: Lab, base: Case, bounds: Bounds, runs: int, top: int) -> Fit:
    kinds = range(len(base.kinds))
    if len(kinds) > MAX_KINDS:
        raise UsageError(f"a fit mixes at most {MAX_KINDS} kinds of foe", "name fewer")
    walk = partial(_walk, base, bounds, runs)
    nobody = (0,) * len(kinds)
    alone = lab.each(walk, [_Line(nobody, kind, 1, MAX_FOES) for kind in kinds])
    limits = [edge.number for edge in alone]
    weakest = max(kinds, key=limits.__getitem__)
    measured = {numbers: one for edge in alone for numbers, one in edge.measured.items()}
    room = {nobody: limits[weakest]}  # For each mix that fits, how many of the weakest can join it.
    _require_few_mixes([limit for kind, limit in enumerate(limits) if kind != weakest])
    latest = [nobody]
    while lines := list(_next_lines(latest, room, limits, weakest)):
        latest = []
        for line, edge in zip(lines, lab.each(walk, lines), strict=True):
            measured |= edge.measured
            if edge.number >= 0:
                room[line.mix] = edge.number
                latest.append(line.mix)

    def encounters(many: Sequence[Numbers]) -> list[Encounter]:
        return [Encounter(base.with_numbers(one).listed_foes, measured[one]) for one in many]

    full = [
        _with(mix, weakest, number)
        for mix, number in room.items()
        if all(room.get(_with(mix, kind, mix[kind] + 1), -1) < number for kind in kinds)
    ]
    rows = encounters([one for one in full if any(one) and bounds.hold(measured[one])])
    rows.sort(key=lambda row: bounds.hardness(row.figures), reverse=True)
    beyond = [_with(nobody, kind, limits[kind] + 1) for kind in kinds if limits[kind] < MAX_FOES]
    return Fit(rows[:top], lab.seed, bounds, encounters(beyond), MAX_FOES in limits)


def _with(numbers: Numbers, kind: int, number: int) -> Numbers:
    return (*numbers[:kind], number, *numbers[kind + 1 :])


def _load(mix: Sequence[int], limits: Sequence[int]) -> Fraction:
    """A rough share of what the party can take, as if each foe's threat simply added up."""
    shares = (Fraction(2 * n, 2 * limit + 1) for n, limit in zip(mix, limits, strict=True))
    return sum(shares, Fraction(0))


def _require_few_mixes(limits: Sequence[int]) -> None:
    mixes: list[Numbers] = [()]
    for known, limit in enumerate(limits, 1):
        longer = ((*mix, number) for mix in mixes for number in range(limit + 1))
        mixes = [mix for mix in longer if _load(mix, limits[:known]) <= 1]
        if len(mixes) > MAX_MIXES:
            raise UsageError(
                f"these kinds make more than {MAX_MIXES} mixes that could fit",
                "name fewer kinds, or stronger ones",
            )


def _next_lines(
    latest: Sequence[Numbers], room: Mapping[Numbers, int], limits: Sequence[int], weakest: int
) -> Iterator[_Line]:
    """Each mix with one foe more, unless it is known to be too much."""
    stronger = [kind for kind in range(len(limits)) if kind != weakest]
    grown = (_with(mix, kind, mix[kind] + 1) for mix in latest for kind in stronger)
    for mix in dict.fromkeys(grown):
        smaller = [_with(mix, kind, mix[kind] - 1) for kind in stronger if mix[kind]]
        most = min(MAX_FOES - sum(mix), *(room.get(one, -1) for one in smaller))
        if most >= 0 and all(n <= limit for n, limit in zip(mix, limits, strict=True)):
            guess = int((1 - _load(mix, limits)) * (limits[weakest] + 0.5))
            yield _Line(mix, weakest, max(0, min(most, guess)), most)


def _walk(base: Case, bounds: Bounds, runs: int, begin: Begin, line: _Line) -> _Edge:
    """Go from the guess in longer and longer steps, and then halve the gap."""
    measured: dict[Numbers, Figures] = {}
    fits = -1 if any(line.mix) else 0  # No foes at all surely fit, but a mix alone may not.
    too_many = line.most + 1
    number, step = line.guess, 1
    trials: dict[bool, Trial] = {}  # The latest that held the bounds, and the latest that did not.
    while too_many - fits > 1:
        numbers = _with(line.mix, line.kind, number)
        trial = begin(base.with_numbers(numbers))
        measured[numbers] = run_until(trial, bounds.are_clear, _CLOSE_CALL * runs)
        holds = bounds.hold(measured[numbers])
        trials[holds] = trial
        if holds:
            fits = number
            number += step
        else:
            too_many = number
            number -= step
        if not fits < number < too_many:
            number = (fits + too_many) // 2
        step *= 2
    # A verdict may need few runs. The figure that will be printed needs more.
    any_fit = True in trials
    shown = _with(line.mix, line.kind, fits if any_fit else too_many)
    if (any_fit or not any(line.mix)) and measured[shown].runs < runs:
        measured[shown] = trials[any_fit].run(runs - measured[shown].runs)
    return _Edge(fits, measured)
