"""The states of many characters, to tell later what has changed."""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache

from asid_cli.core.character import Character
from asid_cli.dice.sources import State


class States:
    """With `is_packed`, each is held as a tuple, in half the memory of a dict."""

    def __init__(self, is_packed: bool) -> None:
        self._is_packed = is_packed
        self._held: list[State | tuple[Hashable, ...]] = []
        self._names: list[tuple[str, ...]] = []

    def __getitem__(self, place: int) -> State:
        held = self._held[place]
        return held if isinstance(held, dict) else dict(zip(self._names[place], held, strict=True))

    def __setitem__(self, place: int, state: State) -> None:
        if self._is_packed:
            self._held[place], self._names[place] = tuple(state.values()), _shared(tuple(state))
        else:
            self._held[place] = state

    def append(self, state: State) -> None:
        self._held.append(state)
        self._names.append(())
        if self._is_packed:
            self[-1] = state

    def differing(self, characters: Sequence[Character]) -> Iterator[int]:
        """The places of those who are not as they were."""
        states = self if self._is_packed else self._held
        return (place for place, one in enumerate(characters) if vars(one) != states[place])


@lru_cache(maxsize=1024)
def _shared(names: tuple[str, ...]) -> tuple[str, ...]:
    """One copy of equal tuples."""
    return names
