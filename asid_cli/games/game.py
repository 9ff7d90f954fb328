"""What a game offers the rest of the program."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from asid_cli.core.actions import Action
from asid_cli.core.character import Character
from asid_cli.core.data import Data, Keys
from asid_cli.core.errors import Refusal
from asid_cli.core.frozen import Frozen
from asid_cli.core.phrases import Option, Part, Verb
from asid_cli.core.records import Rules
from asid_cli.core.setting import Set
from asid_cli.core.sheet import Catalogue, Cell, Sheet
from asid_cli.fight.combat import Combat
from asid_cli.fight.conditions import AddCondition, RemoveCondition
from asid_cli.fight.fighter import Fighter
from asid_cli.games import GAMES, TITLES

F = TypeVar("F", bound=Fighter)
R = TypeVar("R", bound=Rules)
_EVERY_GAMES = (Set, AddCondition, RemoveCondition)


class Browse(Frozen, Generic[R]):
    """A question to a game's shop."""

    game: ClassVar[str]

    def catalogue(self, rules: R, shoppers: Sequence[Character]) -> Catalogue:
        raise NotImplementedError


Vocabulary: TypeAlias = Mapping[Option | Verb, Iterable[str]]
"""The names that each option, and each verb's first word, can take."""
Recruit: TypeAlias = Callable[[R, str], F]
"""Makes a character from the template of that name, and names them after it."""


class Game(Frozen, Generic[F, R]):
    key: str
    read_rules: Callable[[Data, Keys], R]
    """Takes the shipped rules with the house's laid over them, and the house's alone."""
    character: type[F]
    combat: Combat[F]
    derived: Callable[[F], Keys]
    sheet: Callable[[F], Sheet]
    summary: Callable[[F], Mapping[str, Cell]]
    """A character's row in a party table."""
    actions: Sequence[type[Action[F]]]
    """Its own, beside those that every game has."""
    vocabulary: Callable[[R], Vocabulary]
    lacks: Mapping[str, list[Part]] = {}
    """Why the game has no such verb, where there is more to say than that."""
    recruit: Recruit[R, F] | None = None
    blurb: Callable[[F], str] | None = None
    """A ready-made character in a line."""

    @property
    def title(self) -> str:
        return TITLES[self.key]

    def has(self, action: Action[F]) -> bool:
        return type(action) in (*self.actions, *_EVERY_GAMES)

    def refusal(self, verb: str) -> Refusal:
        verbs = dict.fromkeys(action.verb for action in self.actions)
        if verb in verbs:
            home = f"asid_cli.games.{self.key}"
            return Refusal(f"that is another game's '{verb}'", f"import this one's from {home}")
        own = ", ".join(verb for verb in verbs if not verb.startswith("fight "))
        reason = self.lacks.get(verb, [f"it has only show, fight, condition, set, {own}"])
        return Refusal([f"{self.title} has no '{verb}': ", *reason])


SomeGame: TypeAlias = Game[Any, Any]
"""A file's `game` key decides which, so that is known only once the file is read."""


def load_game(name: str) -> SomeGame:
    game: SomeGame = import_module(f"asid_cli.games.{GAMES.name(name)}").GAME
    return game
