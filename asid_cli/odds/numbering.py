"""Numbers in place of things that are slow to compare, or that an array can't hold."""

from collections.abc import Hashable
from typing import TypeVar

H = TypeVar("H", bound=Hashable)


class Numbering(dict[H, int]):
    """Look a thing up for its number. One that is new gets the next."""

    def __init__(self, *first: H) -> None:
        super().__init__((thing, number) for number, thing in enumerate(first))
        self.things = list(first)

    def __missing__(self, thing: H) -> int:
        number = self[thing] = len(self.things)
        self.things.append(thing)
        return number
