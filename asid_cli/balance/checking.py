"""`check`: encounters with bounds, each run until its verdict is clear."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from asid_cli.balance.answers import Answer
from asid_cli.balance.cases import Case
from asid_cli.balance.evidence import Bounds
from asid_cli.balance.lab import Begin, Lab, run_until
from asid_cli.core.data import Keys
from asid_cli.odds.figures import Figures

RUNS = 256_000
_LEAST_RUNS = 4_000
"""A plain verdict needs fewer, but the table's figures should be worth reading."""


class Gate(NamedTuple):
    name: str
    case: Case
    bounds: Bounds


class Checked(NamedTuple):
    name: str
    bounds: Bounds
    figures: Figures

    @property
    def passed(self) -> bool:
        return self.bounds.hold(self.figures)

    @property
    def is_too_close(self) -> bool:
        return self.bounds.are_too_close(self.figures)

    @property
    def label(self) -> str:
        return self.name if self.passed else f"{self.name} (FAIL)"

    def own_keys(self) -> Keys:
        verdict: Keys = {"name": self.name, "passed": self.passed, "too_close": self.is_too_close}
        return verdict | {"min_win": self.bounds.min_win, "max_death": self.bounds.max_death}


class Check(Answer[Checked]):
    @property
    def passed(self) -> bool:
        return all(row.passed for row in self.rows)


def check(lab: Lab, gates: Sequence[Gate], runs: int) -> Check:
    return Check(lab.each(partial(_judge, runs), gates), lab.seed)


def _judge(runs: int, begin: Begin, gate: Gate) -> Checked:
    def is_enough(figures: Figures) -> bool:
        return figures.runs >= _LEAST_RUNS and gate.bounds.are_clear(figures)

    return Checked(gate.name, gate.bounds, run_until(begin(gate.case), is_enough, runs))
