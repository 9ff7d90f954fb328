"""An action is a value that says what to do, such as `Attack(shots=2)`, and holds its rule.

A rule changes the characters that it is handed. The library hands it copies, so a refusal part way
through changes nobody.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from typing import ClassVar, Generic, NamedTuple, TypeVar

from asid_cli.core.character import Character
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.events import PassedOver
from asid_cli.core.frozen import Frozen
from asid_cli.core.phrases import Option
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene

C = TypeVar("C", bound=Character)
C_co = TypeVar("C_co", bound=Character, covariant=True)
C_contra = TypeVar("C_contra", bound=Character, contravariant=True)


class Chooses(Enum):
    """Which of the cast an action is about."""

    SOME = auto()
    """Everyone, or those who are named."""
    ACTOR = auto()
    """As SOME, but with both sides of a fight here and nobody named, whoever has the turn."""
    TWO = auto()
    """One who acts, and a target. In a fight the target is by default an enemy."""
    FRIENDS = auto()
    """As TWO, but the target is never taken to be an enemy."""


class Roles(NamedTuple, Generic[C_co]):
    """Who takes part in an action, once the library has looked up the names."""

    chosen: Sequence[C_co]
    """Those whom it is about. Of two, the one who acts comes first."""
    cast: Sequence[Character]
    """Everyone present, of whatever game."""
    vs: Sequence[Character] = ()
    """Its other party, such as those who watch someone sneak."""


class Act(NamedTuple):
    """One character's part of an action, ready to be played or to have its odds worked out."""

    subject: Character
    play: Callable[[Scene], Result]
    targets: Sequence[Character] = ()
    """Those who share the result."""
    others: Sequence[Character] = ()
    """Anyone else whom it may change."""
    actor: Character | None = None
    """Whose turn it uses, if not the subject's."""


class Action(Frozen, Generic[C_contra]):
    """Its fields are the user's options. `acts` splits it into one part for each character."""

    verb: ClassVar[str]
    chooses: ClassVar[Chooses] = Chooses.SOME
    takes_vs: ClassVar[bool] = False
    counts: ClassVar[str] = "Total"
    """The heading of its odds, where they are numbers."""

    @property
    def title(self) -> str:
        """The verb, with what must be given to it."""
        needed = [name for name in self.FIELDS if not hasattr(type(self), name)]
        return " ".join([self.verb, *(str(getattr(self, name)).strip() for name in needed)])

    @property
    def salt(self) -> str:
        """What seeded dice depend on, beside the seed and the cast."""
        return self.verb

    def check(self, actor: C_contra) -> None:
        """Refuse if the actor may not do this now. It changes nothing.

        This is the one place that says so: play asks it, and so does the list of legal actions.
        """

    def acts(self, roles: Roles[C_contra]) -> Iterator[Act]:
        """No die is rolled until a part is played, so exact odds can play each many times."""
        raise NotImplementedError


class Each(Action[C_contra]):
    """Played for each chosen character in turn."""

    for_the_dead: ClassVar[bool] = False
    """Whether it applies to the dead too, who are otherwise passed over."""

    def play(self, scene: Scene, character: C_contra) -> Result:
        raise NotImplementedError

    def acts(self, roles: Roles[C_contra]) -> Iterator[Act]:
        return (Act(one, partial(self._checked_play, one)) for one in roles.chosen)

    def _checked_play(self, character: C_contra, scene: Scene) -> Result:
        if character.is_dead and not self.for_the_dead:
            return pass_over(scene, character)
        self.check(character)
        return self.play(scene, character)


class Pair(Action[C_contra]):
    """Played between two living characters."""

    chooses = Chooses.TWO

    def play(self, scene: Scene, actor: C_contra, target: C_contra) -> Result:
        raise NotImplementedError

    def acts(self, roles: Roles[C_contra]) -> Iterator[Act]:
        actor, target = roles.chosen
        require_alive(actor, target)
        self.check(actor)
        yield Act(actor, lambda scene: self.play(scene, actor, target), [target])


def require_alive(actor: Character, target: Character) -> None:
    if actor.is_dead:
        raise Refusal(f"{actor.name} is dead and can't act", "choose another with ", Option("who"))
    if target.is_dead:
        raise Refusal(f"{target.name} is already dead", "choose another with ", Option("target"))


def require_counts(**numbers: int | None) -> None:
    """Refuse a number below 0. The command line never passes one, but a Python caller may."""
    for name, number in numbers.items():
        if number is not None and number < 0:
            raise UsageError([Option(name), f" is {number}"], "give 0 or more")


def pass_over(scene: Scene, character: Character) -> Result:
    """For someone who is dead or down."""
    scene.tell(PassedOver(character, character.status))
    return Result(Outcome(character.status))


def is_allowed(action: Action[C], actor: C) -> bool:
    try:
        action.check(actor)
    except Refusal:
        return False
    return True
