"""Names that tell one of a pack from another, such as Hound 1 and Hound 2."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from asid_cli.core.names import fold


def stem_of(name: str) -> str:
    """A name without its number."""
    return re.sub(r"[ #_-]\d+$", "", name) or name


class Namer:
    """Gives out names that nobody in a cast has."""

    def __init__(self, taken: Iterable[str]) -> None:
        self.taken = set(map(fold, taken))
        self._numbers: dict[str, Iterator[int]] = {}

    def has_kind(self, stem: str) -> bool:
        """Whether anyone has that name, with a number or without."""
        return any(re.fullmatch(rf"{re.escape(fold(stem))}#?\d*", name) for name in self.taken)

    def numbered(self, name: str) -> str:
        stem = stem_of(name)
        first = 2 if fold(stem) in self.taken else 1  # A plain Hound counts as the first.
        numbers = self._numbers.setdefault(fold(stem), count(first))
        free = next(f"{stem} {n}" for n in numbers if fold(f"{stem} {n}") not in self.taken)
        self.taken.add(fold(free))
        return free
