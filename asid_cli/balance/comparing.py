"""`compare`: every case of a grid, beside the first."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from asid_cli.balance.answers import Answer
from asid_cli.balance.axes import Axis, count_cases, value_text
from asid_cli.balance.cases import Case
from asid_cli.balance.evidence import Difference
from asid_cli.balance.lab import Lab
from asid_cli.core.data import Keys
from asid_cli.core.errors import Invalid, Refusal, UsageError
from asid_cli.core.phrases import Option, Part
from asid_cli.odds.figures import Figures

RUNS = 10_000
MAX_FIGHTS = 100_000_000


def case_text(case: Keys) -> str:
    return ", ".join(f"{axis}={value_text(value)}" for axis, value in case.items())


class Compared(NamedTuple):
    case: Keys
    """The value of each axis."""
    figures: Figures
    difference: Difference
    """From the first case."""

    @property
    def label(self) -> str:
        return case_text(self.case)

    def own_keys(self) -> Keys:
        return {"case": self.case, **self.difference.record()}


class Comparison(Answer[Compared]):
    axes: Sequence[Axis]


def grid(base: Case, axes: Sequence[Axis]) -> list[tuple[Keys, Case]]:
    """Every case, with the last axis changing fastest. Any fault shows before the first fight."""
    in_order = sorted(range(len(axes)), key=lambda n: axes[n].varies)

    @cache  # Cases that share their rules read them once.
    def built(choices: tuple[int, ...]) -> Case:
        """`choices` picks a value, by its place, for each of the first axes of `in_order`."""
        if not choices:
            return base
        case = built(choices[:-1])
        axis = axes[in_order[len(choices) - 1]]
        value = axis.values[choices[-1]]
        where: list[Part] = [Option("vary"), f" {axis.name}={value_text(value)}: "]
        try:
            return axis.applied(case, value)
        except Invalid as error:
            raise UsageError([*where, str(error)]) from None
        except (UsageError, Refusal) as error:
            raise UsageError(error.reason_after(*where), *error.mend) from None

    cases = []
    for choices in product(*(range(len(axis.values)) for axis in axes)):
        case = built(tuple(choices[n] for n in in_order))
        case.require_fightable()
        values = {axis.name: axis.values[n] for axis, n in zip(axes, choices, strict=True)}
        cases.append((values, case))
    return cases


def compare(lab: Lab, base: Case, axes: Sequence[Axis], runs: int) -> Comparison:
    if runs * count_cases(axes) > MAX_FIGHTS:
        raise UsageError(
            f"a comparison has at most {MAX_FIGHTS:,} fights", "lower ", Option("runs")
        )
    cases = grid(base, axes)
    measured = lab.measure([case for _, case in cases], runs)
    rows = [
        Compared(values, figures, Difference.between(figures, measured[0]))
        for (values, _), figures in zip(cases, measured, strict=True)
    ]
    return Comparison(rows, lab.seed, axes)
