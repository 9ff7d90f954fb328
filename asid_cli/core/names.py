"""Look-up by name, as people type names."""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Generic, Protocol, TypeVar

from asid_cli.core.errors import UsageError

T = TypeVar("T")
S = TypeVar("S", bound=str)
_IGNORED = re.compile(r"[\s_().'\u2018\u2019-]")
_FEW = 20
_PLURALS = (("", ""), ("s", ""), ("es", ""), ("ves", "fe"), ("ves", "ff"), ("ies", "y"))
"""Each ending of a plural, with what takes its place in the singular."""


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A name without its case, spacing and punctuation."""
    if not name.isascii():
        import unicodedata  # Most names never need it.

        name = unicodedata.normalize("NFKC", name)
    return _IGNORED.sub("", name).casefold()


def unknown(kind: str, name: str, known: Iterable[str], listing: bool = True) -> str:
    """Say that a name is unknown, and offer the nearest ones or else, with `listing`, all."""
    by_fold = {fold(one): one for one in known}
    wanted = fold(name)
    near = [key for key in by_fold if len(wanted) > 2 and wanted in key][:4]
    near = near or get_close_matches(wanted, list(by_fold)[:5000])
    message = f"unknown {kind} '{name}'"
    if near:
        return f"{message}; did you mean {' or '.join(by_fold[key] for key in near)}?"
    choices = ", ".join(list(by_fold.values())[:_FEW]) + (", ..." if len(by_fold) > _FEW else "")
    return f"{message}; choose from {choices}" if choices and listing else message


class Spellings(Protocol):
    """Any table of names."""

    def spelling(self, name: str) -> str | None: ...
    def __contains__(self, name: str) -> bool: ...
    def __iter__(self) -> Iterator[str]: ...


class Names(Generic[T]):
    """Things of one kind, in their own order, found by name or by alias."""

    def __init__(
        self, kind: str, things: Mapping[str, T], aliases: Mapping[str, str] | None = None
    ) -> None:
        self.kind = kind
        self.things = dict(things)
        self._names = {fold(alias): name for alias, name in (aliases or {}).items()}
        self._names.update({fold(name): name for name in things})

    def spelling(self, name: str) -> str | None:
        return self._names.get(fold(name))

    def name(self, name: str) -> str:
        """The proper spelling of a name."""
        found = self.spelling(name)
        if found is None:
            raise UsageError(unknown(self.kind, name, self.things))
        return found

    def __getitem__(self, name: str) -> T:
        return self.things[self.name(name)]

    def __contains__(self, name: str) -> bool:
        return fold(name) in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self.things)

    def items(self) -> Iterable[tuple[str, T]]:
        return self.things.items()

    def values(self) -> Iterable[T]:
        return self.things.values()


def words(kind: str, names: Iterable[S], aliases: Mapping[str, str] | None = None) -> Names[S]:
    """Names that stand for nothing but themselves."""
    return Names(kind, {str(name): name for name in names}, aliases)


def is_slip(typed: str, known: str) -> bool:
    """Whether one folded key is a likely mistyping of another.

    Short keys must have two letters swapped: `size` is a user's own key, not a slip for `side`.
    """
    if len(known) < 5 and sorted(typed) != sorted(known):
        return False
    return _within(typed, known, 2 if len(known) >= 9 else 1)


def _within(a: str, b: str, edits: int) -> bool:
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    if a == b or not edits or abs(len(a) - len(b)) > edits:
        return a == b
    rests = [(a[1:], b), (a, b[1:]), (a[1:], b[1:])]
    if a[:2] == b[1::-1]:
        rests.append((a[2:], b[2:]))
    return any(_within(*rest, edits - 1) for rest in rests)


def singular(name: str, names: Names[T]) -> str | None:
    """The proper spelling of a name that may be in the plural."""
    for plural, ending in _PLURALS:
        stem = fold(name).removesuffix(plural) + ending
        if fold(name).endswith(plural) and stem in names:
            return names.name(stem)
    return None
