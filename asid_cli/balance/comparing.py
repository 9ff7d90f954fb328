"""`compare`: every case of a grid, beside the first."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from asid_cli.balance.axes import Axis
from asid_cli.balance.cases import Case
from asid_cli.balance.evidence import Difference
from asid_cli.balance.lab import Answer, Lab
from asid_cli.core.data import Keys
from asid_cli.core.errors import Invalid, Refusal, UsageError
from asid_cli.core.phrases import Option
from asid_cli.odds.figures import Figures

RUNS = 10_000


class Compared(NamedTuple):
    case: Keys
    """The value of each axis."""
    figures: Figures
    difference: Difference
    """From the first case."""

    def own_keys(self) -> Keys:
        return {"case": self.case, **self.difference.record()}


class Comparison(Answer[Compared]):
    axes: Sequence[Axis]


def grid(base: Case, axes: Sequence[Axis]) -> list[tuple[Keys, Case]]:
    """Every case, with the last axis changing fastest. Any fault shows before the first fight."""
    in_order = sorted(range(len(axes)), key=lambda n: axes[n].varies)

    @cache  # Cases that share their rules read them once.
    def built(choices: tuple[int, ...]) -> Case:
        if not choices:
            return base
        case, axis = built(choices[:-1]), axes[in_order[len(choices) - 1]]
        value = axis.values[choices[-1]]
        try:
            return axis.applied(case, value)
        except (Invalid, UsageError, Refusal) as error:
            raise UsageError([Option("vary"), f" {axis.name}={value}: {error}"]) from None

    cases = []
    for choices in product(*(range(len(axis.values)) for axis in axes)):
        case = built(tuple(choices[n] for n in in_order))
        case.require_fightable()
        values = {axis.name: axis.values[n] for axis, n in zip(axes, choices, strict=True)}
        cases.append((values, case))
    return cases


def compare(lab: Lab, base: Case, axes: Sequence[Axis], runs: int) -> Comparison:
    cases = grid(base, axes)
    measured = lab.measure([case for _, case in cases], runs)
    rows = [
        Compared(values, figures, Difference.between(figures, measured[0]))
        for (values, _), figures in zip(cases, measured, strict=True)
    ]
    return Comparison(rows, lab.seed, axes)
