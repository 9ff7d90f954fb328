"""Many runs of some encounters, in batches, and the figures that they come to."""

import gc
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Generic, TypeAlias, TypeVar

from asid_cli.core.errors import UsageError
from asid_cli.core.limits import MAX_RUNS
from asid_cli.core.workers import spread
from asid_cli.fight.fighter import Fighter, Side
from asid_cli.odds.encounter import Encounter
from asid_cli.odds.figures import Z_95, Assumes, Fate, Figures, interval
from asid_cli.odds.tally import Count, Tally

if TYPE_CHECKING:
    from asid_cli.odds.batch.simulator import Simulator

F = TypeVar("F", bound=Fighter)
Progress: TypeAlias = Callable[[Iterable[Tally], int], Iterable[Tally]]
"""Gets the batches as they are played, and the runs that they will come to."""
MAX_FIGHTERS = 1000
_RUNS_IN_A_BATCH = 1 << 16
_SEATS_IN_A_BATCH = 1 << 19
_LARGEST_TABLES = 250_000
"""States and entries. Past this they are dropped, to keep memory bounded."""
_FIRST_LOOK = 1000


def _unwatched(batches: Iterable[Tally], runs: int) -> Iterable[Tally]:
    return batches


class Simulation(Generic[F]):
    """Each batch has its own seed, and a size that the cast sets, so cores change no figure."""

    def __init__(self, encounters: Sequence[Encounter[F]], assumes: Assumes) -> None:
        self.encounters, self.assumes = encounters, assumes
        widest = max(len(one.fighters) for one in encounters)
        if widest > MAX_FIGHTERS:
            raise UsageError(f"a simulation takes at most {MAX_FIGHTERS:,} fighters", "name fewer")
        self._size = min(_RUNS_IN_A_BATCH, _SEATS_IN_A_BATCH // widest)
        self._tally, self._batches = Tally(), 0
        self._player = _BatchPlayer(encounters, assumes.seed)

    def run(self, runs: int, jobs: int | None = 1, progress: Progress = _unwatched) -> Figures:
        """Play so many more, and give the figures of all so far."""
        if not 1 <= runs <= MAX_RUNS:
            raise UsageError(f"a simulation takes 1 to {MAX_RUNS:,} runs")
        count = max(1, math.ceil(runs / self._size - 0.25))  # Each has a slow end, however small.
        sizes = ((runs + number) // count for number in range(count))
        batches = list(enumerate(sizes, self._batches))
        self._batches += len(batches)
        for tally in progress(spread(self._player, batches, jobs), runs):
            self._tally.add(tally)
        return self._figures()

    def run_until(
        self, precision: float, most: int, jobs: int | None, progress: Progress
    ) -> Figures:
        """Until the 95% interval of the party's win is that close on either side."""
        figures = self.run(min(most, _FIRST_LOOK))
        while figures.runs < most:
            low, high = interval(figures.wins["party"], figures.runs)
            if max(figures.win - low, high - figures.win) <= precision:
                break
            hardest = min(max(0.5, low), high)  # The share in the interval that varies most.
            needed = math.ceil(hardest * (1 - hardest) * (Z_95 / precision) ** 2)
            more = max(needed - figures.runs, figures.runs // 20)
            figures = self.run(min(more, 30 * figures.runs, most - figures.runs), jobs, progress)
        return figures

    def forget(self) -> None:
        """Count afresh, on new dice. The tables stay."""
        self._tally = Tally()

    def _figures(self) -> Figures:
        tally, first = self._tally, self.encounters[0]
        in_the_tally = [*first.party, *(foe for one in self.encounters for foe in one.foes)]
        numbers = {fighter: number for number, fighter in enumerate(in_the_tally)}
        listed = [*first.listed, *(foe for one in self.encounters[1:] for foe in one.foes)]
        attacks, causes = _by_fighter(tally.attacks, tally), _by_fighter(tally.causes, tally)
        fates = []
        for fighter in listed:
            number = numbers[fighter]
            share = {what: tally.counts[number, what] / tally.runs for what in Count}
            fate = Fate(
                name=fighter.name,
                side=fighter.side or Side.PARTY,
                starts=fighter.left or fighter.status,
                down=share[Count.DOWN],
                fled=share[Count.FLED],
                died=share[Count.DIED],
                wounded=share[Count.WOUNDED],
                ammunition=share[Count.AMMUNITION],
                fights_with=list(attacks[number]),
                attacks_with=attacks[number],
                causes=causes[number],
                remarks=list(first.policy.remarks(fighter)),
            )
            fates.append(fate)
        return Figures(
            runs=tally.runs,
            wins={side: tally.wins[side] for side in ("party", "foes", "draw")},
            deadly_runs=tally.deadly_runs,
            lost_runs=tally.lost_runs,
            attacks=tally.rolls_to_hit,
            rounds=dict(sorted(tally.lengths.items())),
            characters=fates,
            assumes=self.assumes,
        )


def _by_fighter(counts: Mapping[tuple[int, str], int], tally: Tally) -> dict[int, dict[str, float]]:
    """For each run, and the commonest first."""
    found: dict[int, dict[str, float]] = defaultdict(dict)
    for (number, name), count in sorted(counts.items(), key=lambda item: (-item[1], item[0])):
        found[number][name] = count / tally.runs
    return found


class _BatchPlayer(Generic[F]):
    """Each process that it is handed to fills tables of its own."""

    def __init__(self, encounters: Sequence[Encounter[F]], seed: str) -> None:
        self.encounters, self.seed = encounters, seed
        self.simulator: Simulator[F] | None = None

    def __reduce__(self) -> tuple[type, tuple[Sequence[Encounter[F]], str]]:
        return type(self), (self.encounters, self.seed)

    def __call__(self, batch: tuple[int, int]) -> Tally:
        from asid_cli.odds.batch.simulator import Simulator  # It loads numpy.

        if self.simulator and self.simulator.size > _LARGEST_TABLES:
            self.simulator = None
            gc.collect()  # Tables refer to one another.
        self.simulator = self.simulator or Simulator(self.encounters)
        number, runs = batch
        return self.simulator.run(runs, f"{self.seed}/{number}")
