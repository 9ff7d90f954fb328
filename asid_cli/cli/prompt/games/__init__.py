"""What the prompt knows of each game: the names on a sheet, and the choices that can't wait."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import ClassVar, Generic, NamedTuple, TypeVar

from asid_cli.core.character import Character
from asid_cli.core.events import Event
from asid_cli.fight.fight import Fight
from asid_cli.fight.fighter import Fighter

F = TypeVar("F", bound=Character)
OF_OWN_THINGS = ("gear drop", "gear give", "gear wield", "shop sell")
"""The verbs whose argument is something that a character carries."""


class Offer(NamedTuple):
    """A question that the last line has raised."""

    name: str
    """For the prompt."""
    question: str
    answers: Mapping[str, Sequence[str]]
    """Each with the words of the line that it stands for."""
    described_by: str | None = None
    """The option for any words after the answer, as in `minor a long cut`."""


class Lore(Generic[F]):
    """A game that needs more has a module here, with a `LORE` of its own."""

    asked_instead: ClassVar[tuple[type[Event], ...]] = ()
    """The events that tell a one-shot command's user of a choice."""

    def own_names(self, character: F) -> Mapping[str, Iterable[str]]:
        """What an option or a verb can name on this sheet."""
        return {}

    def usual_attack(self, fighter: F, fight: Fight[Fighter]) -> Mapping[str, str]:
        """The options that a bare attack needs, where a game has no default of its own."""
        return {}

    def offer(self, before: F, now: F, fight: Fight[Fighter] | None) -> Offer | None:
        """The choice that a line has just given someone."""
        return None

    def marks(self, fighter: F) -> list[str]:
        """What the table must not forget about someone, in a word each."""
        return [one.name for one in fighter.conditions] if isinstance(fighter, Fighter) else []


@cache
def lore_of(game: str) -> Lore[Character]:
    """Only the games of the cast are loaded."""
    if not find_spec(name := f"{__name__}.{game}"):
        return Lore()
    lore: Lore[Character] = import_module(name).LORE
    return lore
