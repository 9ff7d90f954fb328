"""Where searches have their cases simulated."""

import gc
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import Protocol, TypeAlias, TypeVar

from asid_cli.balance.cases import Case
from asid_cli.core.workers import spread
from asid_cli.odds.figures import Figures

T = TypeVar("T")
R = TypeVar("R")

_FIRST_RUNS = 1000
_GROWTH = 4
"""Each batch has a cost of its own, so a few long ones are quicker than many short ones."""


class Trial(Protocol):
    def run(self, runs: int) -> Figures:
        """Play so many more fights, and give the figures of all so far."""


Begin: TypeAlias = Callable[[Case], Trial]


class Lab:
    """Each piece of work gets dice of its own, whichever core does it."""

    def __init__(
        self,
        simulation: Callable[[str, Case], Trial],
        seed: str,
        jobs: int | None = None,
        on_progress: Callable[[], None] = lambda: None,
    ) -> None:
        self.seed, self.jobs = seed, jobs
        self._simulation, self._on_progress = simulation, on_progress
        self._numbers = count(1)

    def each(self, work: Callable[[Begin, T], R], items: Sequence[T]) -> list[R]:
        seeds = (f"{self.seed}-{next(self._numbers)}" for _ in items)
        tasks = [
            partial(work, partial(self._simulation, seed), item)
            for seed, item in zip(seeds, items, strict=True)
        ]
        results = []
        for result in spread(_perform, tasks, self.jobs):
            results.append(result)
            self._on_progress()
        return results

    def measure(self, cases: Sequence[Case], runs: int) -> list[Figures]:
        return self.each(partial(_measure, runs), cases)


def _perform(task: Callable[[], R]) -> R:
    result = task()
    gc.collect(0)  # A simulation's tables refer to one another, and the collector may be off.
    return result


def _measure(runs: int, begin: Begin, case: Case) -> Figures:
    return begin(case).run(runs)


def run_until(trial: Trial, is_enough: Callable[[Figures], bool], most: int) -> Figures:
    """Add runs until they are enough, or there are `most`."""
    figures = trial.run(min(most, _FIRST_RUNS))
    while figures.runs < most and not is_enough(figures):
        figures = trial.run(min(_GROWTH * figures.runs, most) - figures.runs)
    return figures
