"""What simulated fights can and can't show: chances, their differences, and bounds."""

from math import hypot
from typing import NamedTuple

from asid_cli.core.data import Keys
from asid_cli.odds.figures import Figures, interval

_SURE = 1.7
"""A 95% interval stretched by this is a 99.9% one, which stands being looked at again and again."""


class Estimate(NamedTuple):
    """A chance, or the difference of two, with its 95% interval."""

    value: float
    low: float
    high: float

    @classmethod
    def of(cls, times: int, runs: int) -> "Estimate":
        return cls(times / runs, *interval(times, runs))

    @property
    def margin(self) -> float:
        return max(self.value - self.low, self.high - self.value)

    def allows(self, value: float) -> bool:
        return self.low <= value <= self.high

    def is_surely_below(self, bound: float) -> bool:
        return self.value + _SURE * (self.high - self.value) < bound

    def is_surely_above(self, bound: float) -> bool:
        return self.value - _SURE * (self.value - self.low) > bound

    def minus(self, other: "Estimate") -> "Estimate":
        """Newcombe's interval, for chances that were measured on different dice."""
        gap = self.value - other.value
        below = hypot(self.value - self.low, other.high - other.value)
        above = hypot(self.high - self.value, other.value - other.low)
        return Estimate(gap, gap - below, gap + above)


def win_of(figures: Figures) -> Estimate:
    return Estimate.of(figures.wins["party"], figures.runs)


def death_of(figures: Figures) -> Estimate:
    """That someone in the party dies."""
    return Estimate.of(figures.deadly_runs, figures.runs)


class Difference(NamedTuple):
    """One case's chances, less another's."""

    win: Estimate
    death: Estimate

    @classmethod
    def between(cls, figures: Figures, baseline: Figures) -> "Difference":
        if figures is baseline:
            return cls(Estimate(0.0, 0.0, 0.0), Estimate(0.0, 0.0, 0.0))
        return cls(
            win_of(figures).minus(win_of(baseline)), death_of(figures).minus(death_of(baseline))
        )

    @property
    def is_noise(self) -> bool:
        return self.win.allows(0) and self.death.allows(0)

    def record(self) -> Keys:
        win, death = self
        return {
            "difference": {"win": win.value, "low": win.low, "high": win.high},
            "death_difference": {"any_death": death.value, "low": death.low, "high": death.high},
            "only_noise": self.is_noise,
        }


class Bounds(NamedTuple):
    min_win: float | None = None
    max_death: float | None = None

    def _risks(self, figures: Figures) -> list[tuple[Estimate, float]]:
        """Each bound as a ceiling. A floor on wins is a ceiling on their negative."""
        risks = [] if self.max_death is None else [(death_of(figures), self.max_death)]
        if self.min_win is not None:
            win = win_of(figures)
            risks.append((Estimate(-win.value, -win.high, -win.low), -self.min_win))
        return risks

    def hold(self, figures: Figures) -> bool:
        """The estimate decides, even where it is too close to call."""
        return all(risk.value <= most for risk, most in self._risks(figures))

    def are_clear(self, figures: Figures) -> bool:
        """Whether more runs would almost never change the verdict."""
        risks = self._risks(figures)
        is_missed = any(risk.is_surely_above(most) for risk, most in risks)
        return is_missed or all(risk.is_surely_below(most) for risk, most in risks)

    def are_too_close(self, figures: Figures) -> bool:
        """Whether the 95% intervals leave the verdict open."""
        risks = self._risks(figures)
        is_missed = any(risk.low > most for risk, most in risks)
        return not is_missed and any(risk.high > most for risk, most in risks)

    def hardness(self, figures: Figures) -> tuple[float, float]:
        """By deaths if those are bounded, and else by losses."""
        death, loss = figures.any_death, 1 - figures.win
        return (loss, death) if self.max_death is None else (death, loss)
