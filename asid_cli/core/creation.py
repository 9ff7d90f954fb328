"""What every game's character creation shares."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from asid_cli.core.character import Character
from asid_cli.core.errors import Invalid, Refusal
from asid_cli.dice.sources import RandomDice

C = TypeVar("C", bound=Character)


def build(kind: type[C], rules: Any, **data: Any) -> C:
    """A new character, held to the same checks as one from a file."""
    try:
        return kind.read(data, rules)
    except Invalid as error:
        raise Refusal(str(error)) from None


def distinct_names(
    count: int, stem: str | None, stock: Sequence[str], whim: RandomDice
) -> Iterator[str]:
    """The stem, numbered if there are several, or else names drawn from a stock."""
    if stem is not None:
        yield from (f"{stem} {n}" if count > 1 else stem for n in range(1, count + 1))
        return
    order = sorted(stock, key=lambda name: whim.random())
    for n in range(count):
        lap, name = divmod(n, len(order))
        yield f"{order[name]} {lap + 1}" if lap else order[name]
