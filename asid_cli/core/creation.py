"""What every game's character creation shares."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Generic, Self, TypeVar

from asid_cli.core.character import Character
from asid_cli.core.data import Keys
from asid_cli.core.errors import Invalid, Refusal
from asid_cli.core.frozen import Frozen
from asid_cli.core.records import Rules
from asid_cli.core.scene import Scene
from asid_cli.dice.sources import RandomDice

C = TypeVar("C", bound=Character)
R = TypeVar("R", bound=Rules)


class Creation(Frozen, Generic[R]):
    """How to make a new character of one game."""

    game: ClassVar[str]

    def usual_name(self, rules: R) -> str | None:
        """The name to use if none is given. With None, one is drawn."""
        return None

    def from_template(self, template: str) -> Self:
        raise Refusal("this game has no templates", "remove that column")

    def starting_keys(self, rules: R) -> Keys:
        """What any new character has, whatever their scores."""
        return {}

    def make(self, scene: Scene, rules: R, name: str) -> Character:
        raise NotImplementedError


def build(kind: type[C], rules: Rules, data: Keys) -> C:
    """A new character, held to the same checks as one from a file."""
    try:
        return kind.read(data, rules)
    except Invalid as error:
        raise Refusal(str(error)) from None


def distinct_names(
    count: int, stem: str | None, stock: Sequence[str], lots: RandomDice
) -> Iterator[str]:
    """The stem, numbered if there are several, or else names drawn from a stock."""
    if stem is not None:
        yield from (f"{stem} {n}" if count > 1 else stem for n in range(1, count + 1))
        return
    order = sorted(stock, key=lambda name: lots.random())
    for n in range(count):
        lap, name = divmod(n, len(order))
        yield f"{order[name]} {lap + 1}" if lap else order[name]
