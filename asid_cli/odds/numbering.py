"""Numbers in place of things that are slow to compare, or that an array can't hold."""

from collections.abc import Hashable
from typing import Generic, TypeVar

H = TypeVar("H", bound=Hashable)


class Numbering(Generic[H]):
    def __init__(self) -> None:
        self.things: list[H] = []
        self._numbers: dict[H, int] = {}

    def __call__(self, thing: H) -> int:
        number = self._numbers.setdefault(thing, len(self.things))
        if number == len(self.things):
            self.things.append(thing)
        return number
