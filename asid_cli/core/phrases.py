"""Text that mentions options and verbs, which each interface spells in its own way."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias


class Option(NamedTuple):
    """A field of an action, or a parameter of the library, with a value to try."""

    name: str
    value: int | str | None = None

    def __str__(self) -> str:
        return f"`{self.name}`" if self.value is None else f"`{self.name}={self.value}`"


class Verb(NamedTuple):
    """Something to do, such as `gear reload`."""

    words: str
    option: Option | None = None

    def __str__(self) -> str:
        return f"`{self.words}`" if self.option is None else f"`{self.words}` with {self.option}"


Part: TypeAlias = str | Option | Verb
Phrase: TypeAlias = str | list[Part]
Speller: TypeAlias = Callable[[Option | Verb], str]


def spelled(phrase: Phrase, speller: Speller = str) -> str:
    if isinstance(phrase, str):
        return phrase
    return "".join([part if isinstance(part, str) else speller(part) for part in phrase])


def options_listed(conjunction: str, *names: str) -> list[Part]:
    """Two options or more, as in "`coins`, `fame` or `train`"."""
    *first, last = map(Option, names)
    parts: list[Part] = [part for option in first for part in (", ", option)]
    return [*parts[1:], f" {conjunction} ", last]


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
