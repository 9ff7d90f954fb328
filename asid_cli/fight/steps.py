"""The three shapes of what happens at a fight's start and end.

Each part of a step changes one character, and hands the next part a small value. That lets one
fight and a batch of thousands run the same step.
"""

from collections.abc import Sequence
from typing import Generic, TypeAlias, TypeVar

from asid_cli.core.scene import Scene
from asid_cli.fight.fighter import Fighter

F = TypeVar("F", bound=Fighter)


class Alone(Generic[F]):
    """Each fighter does it by themselves."""

    def play(self, scene: Scene, fighter: F) -> None:
        raise NotImplementedError


class Led(Generic[F]):
    """The best of a side tries, for all of it."""

    def fitness(self, fighter: F) -> int | None:
        """How good a leader someone would be. None if they can't lead."""
        raise NotImplementedError

    def attempt(self, scene: Scene, leader: F) -> bool:
        raise NotImplementedError

    def benefit(self, fighter: F) -> None:
        raise NotImplementedError


class Aid(Generic[F]):
    """Each one in need gets the best helper there is at that moment. The helper goes last."""

    tries: int = 1

    def need(self, patient: F) -> int | None:
        """How hard the task is. None if no help is needed."""
        raise NotImplementedError

    def fitness(self, helper: F) -> int | None:
        raise NotImplementedError

    def attempt(self, scene: Scene, helper: F, need: int, patient_name: str) -> bool:
        raise NotImplementedError

    def result(self, scene: Scene, patient: F, success: bool | None) -> None:
        """`success` is None if nobody could help."""
        raise NotImplementedError

    def give_up(self, scene: Scene, patient: F) -> None:
        """The need has outlasted every try."""


Step: TypeAlias = Alone[F] | Aid[F]


def best(step: Led[F] | Aid[F], fighters: Sequence[F]) -> F | None:
    """Of equals, the first."""
    able = [(fitness, one) for one in fighters if (fitness := step.fitness(one)) is not None]
    return max(able, key=lambda pair: pair[0])[1] if able else None


def lead(scene: Scene, step: Led[F], side: Sequence[F]) -> None:
    leader = best(step, side)
    if leader and step.attempt(scene, leader):
        for fighter in side:
            step.benefit(fighter)


def aid(scene: Scene, step: Aid[F], patients: Sequence[F], helpers: Sequence[F]) -> None:
    """The helper is treated last, since a failure on themselves could leave nobody to help."""
    waiting = [one for one in patients if step.need(one) is not None]
    helper = best(step, helpers) if waiting else None
    while waiting:
        patient = next((one for one in waiting if one is not helper), waiting[0])
        waiting.remove(patient)
        for _ in range(step.tries):
            if (need := step.need(patient)) is None:
                break
            success = None if helper is None else step.attempt(scene, helper, need, patient.name)
            was = step.fitness(patient)
            step.result(scene, patient, success)
            if step.fitness(patient) != was:
                helper = best(step, helpers)
        if step.need(patient) is not None:
            step.give_up(scene, patient)
