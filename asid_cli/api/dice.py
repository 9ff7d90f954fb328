"""Where the library's dice come from, and its errors about them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol, TypeAlias, TypeVar

from asid_cli.core.errors import UsageError
from asid_cli.core.phrases import Option, Verb
from asid_cli.dice.limits import DiceError, NotationError, TooLarge
from asid_cli.dice.sources import Dice, RandomDice, TypedDice

T = TypeVar("T")
Seed: TypeAlias = int | str | None
Faces: TypeAlias = Sequence[int | str] | str | Dice | None
"""Faces rolled at the table, in the order that things happen, or a source of your own."""


class Watch(Protocol):
    """Shows how far long work has come. It must give back the same things."""

    def __call__(
        self, doing: str, things: Iterable[T], total: int, size: Callable[[T], int] = ...
    ) -> Iterable[T]: ...


def unwatched(
    doing: str, things: Iterable[T], total: int, size: Callable[[T], int] = lambda _: 1
) -> Iterable[T]:
    return things


def seed_text(seed: Seed) -> str | None:
    return None if seed is None else str(seed).strip() or None


def random_dice(seed: Seed, salt: str) -> RandomDice:
    """Under a seed, `salt` is all else that the dice depend on."""
    text = seed_text(seed)
    return RandomDice(text and f"{text}\0{salt}")


def table_dice(faces: Faces) -> Dice | None:
    if faces is None or isinstance(faces, Dice):
        return faces
    return TypedDice(faces if isinstance(faces, str) else ",".join(map(str, faces)))


@contextmanager
def dice_errors() -> Iterator[None]:
    """A fault in dice is wrong usage, with its place or a way out where there is one."""
    try:
        yield
    except TooLarge as error:
        many = Verb("roll EXPRESSION -q", Option("count", 10000))
        fights = Verb("fight auto", Option("runs", 10000))
        raise UsageError(
            str(error), "sample them instead: ", many, ", ", fights, ", or a plain roll"
        ) from None
    except DiceError as error:
        explained = UsageError(str(error))
        if isinstance(error, NotationError):
            explained.pointer = (error.text, error.position)
        raise explained from None
