"""What the searches of `best` share: heats that drop poor candidates, and a final on fresh dice."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from enum import StrEnum, auto
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from asid_cli.balance.answers import Answer
from asid_cli.balance.cases import Case
from asid_cli.balance.evidence import Difference, Estimate, win_of
from asid_cli.balance.lab import Begin, Lab, run_until
from asid_cli.core.data import Keys
from asid_cli.fight.fighter import Fighter
from asid_cli.odds.figures import Figures

C = TypeVar("C", bound=Hashable)
RUNS = 32_000
_HEAT = 1 / 2
"""The most runs of a heat, as a share of the final's."""
_FAR = 3
"""A heat stops once its score is this many margins of error from what matters."""


class Goal(StrEnum):
    WIN = auto()
    SURVIVAL = auto()
    """That nobody in the party dies."""

    def of(self, figures: Figures) -> Estimate:
        if self is Goal.WIN:
            return win_of(figures)
        return Estimate.of(figures.runs - figures.deadly_runs, figures.runs)

    def rank(self, figures: Figures) -> tuple[float, float, float]:
        """The higher the better. The other goal settles a tie."""
        return self.of(figures).value, figures.win, -figures.any_death


class Choice(NamedTuple):
    """A purchase, with `buy` and `cost`, or else scores to `set`."""

    figures: Figures
    difference: Difference
    """From the character as they are."""
    buy: str | None = None
    cost: int | None = None
    set: str | None = None

    @property
    def label(self) -> str:
        return self.buy or self.set or ""

    def own_keys(self) -> Keys:
        keys: Keys = {"buy": self.buy, "cost": self.cost} if self.buy else {"set": self.set}
        return keys | self.difference.record()


class Best(Answer[Choice]):
    who: str
    question: str
    goal: Goal
    as_is: Figures
    tried: int
    """How many candidates were simulated."""
    remarks: Sequence[str] = ()


class Contest(Generic[C]):
    """Candidates for one member of the party. `make` gives that member as a candidate has them."""

    def __init__(
        self,
        lab: Lab,
        base: Case,
        who: Fighter,
        goal: Goal,
        runs: int,
        make: Callable[[C], Fighter],
    ) -> None:
        self.lab, self.base, self.who, self.goal, self.runs = lab, base, who, goal, runs
        self._make = make
        self.heats: dict[C, Figures] = {}

    def _case(self, candidate: C) -> Case:
        return self.base.with_member(self.who, self._make(candidate))

    def score(self, candidate: C) -> Estimate:
        return self.goal.of(self.heats[candidate])

    def ranked(self, candidates: Iterable[C]) -> list[C]:
        return sorted(candidates, key=lambda one: self.goal.rank(self.heats[one]), reverse=True)

    def try_out(self, candidates: Iterable[C], to_beat: float) -> None:
        """One that falls far behind is dropped early."""
        self._run(candidates, to_beat, 1)

    def probe(self, candidates: Iterable[C], usual: float) -> None:
        """For those that only show the way: one that is far ahead is known well enough too."""
        self._run(candidates, usual, usual)

    def _run(self, candidates: Iterable[C], low: float, high: float) -> None:
        new = [one for one in dict.fromkeys(candidates) if one not in self.heats]
        heat = partial(_heat, self.goal, low, high, max(1, round(self.runs * _HEAT)))
        self.heats.update(zip(new, self.lab.each(heat, list(map(self._case, new))), strict=True))

    def final(self, finalists: Sequence[C]) -> tuple[Figures, Mapping[C, Figures]]:
        """The character as they are, and the finalists, best first.

        Whoever led the heats was partly lucky, so those figures are not used again.
        """
        as_is, *others = self.lab.measure([self.base, *map(self._case, finalists)], self.runs)
        pairs = zip(finalists, others, strict=True)
        return as_is, dict(sorted(pairs, key=lambda pair: self.goal.rank(pair[1]), reverse=True))


def _heat(goal: Goal, low: float, high: float, runs: int, begin: Begin, case: Case) -> Figures:
    def is_far_outside(figures: Figures) -> bool:
        score = goal.of(figures)
        return not low - _FAR * score.margin <= score.value <= high + _FAR * score.margin

    return run_until(begin(case), is_far_outside, runs)
