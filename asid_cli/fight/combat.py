"""What a game tells the engine about its fights."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from asid_cli.core.actions import Action
from asid_cli.core.errors import Refusal
from asid_cli.core.scene import Scene
from asid_cli.core.sheet import Cell
from asid_cli.fight import line
from asid_cli.fight.fighter import Fighter
from asid_cli.fight.policy import Policy
from asid_cli.fight.steps import Alone, Led, Step
from asid_cli.fight.strikes import Strike

F = TypeVar("F", bound=Fighter)
Upkeep: TypeAlias = Callable[[Scene, F], None]


class Choice(NamedTuple, Generic[F]):
    """Something that a fighter might do with a turn, under its word in the May column."""

    label: str
    action: Action[F]
    is_melee: bool = False
    """Whether it needs an enemy within reach."""

    def reaches(self, fighter: F, gap: int | None) -> bool:
        """`gap` is the feet to the nearest enemy, if the fight has distances."""
        if gap is None or not self.is_melee:
            return True
        if isinstance(self.action, Strike) and not self.action.closes_in:
            return gap <= fighter.rules.melee_reach
        return gap <= line.reach(fighter)


class Combat(Generic[F]):
    """One game's rules for a whole fight: its order, its choices, and its start and end."""

    def initiative(self, fighter: F) -> tuple[int | Fraction, ...]:
        """The highest goes first."""
        raise NotImplementedError

    def choices(self, fighter: F) -> Iterable[Choice[F]]:
        """All that is worth asking about. Each action's own `check` says if it is legal."""
        raise NotImplementedError

    def check_move(self, fighter: F, away: bool) -> None:
        """Refuse a move that the game forbids."""

    def may_move(self, fighter: F, away: bool) -> bool:
        try:
            self.check_move(fighter, away)
        except Refusal:
            return False
        return fighter.pace > 0

    def columns(self, fighter: F) -> dict[str, Cell]:
        """How a fighter is doing, for the table of the order."""
        raise NotImplementedError

    def state(self, fighter: F) -> str:
        return ", ".join(fighter.states())

    def on_meeting(self, enemies: Sequence[F]) -> Alone[F] | None:
        """What each fighter goes through on first seeing these enemies."""
        return None

    def opening(self, enemies: Sequence[F]) -> Sequence[Sequence[Led[F]]]:
        """A side's attempts at the start, in stages. Both sides finish a stage before the next."""
        return ()

    def enlist(self, fighter: F, ally: F | None) -> None:
        """Make someone ready for a fight. A newcomer has an ally who is in it already."""

    def delayed_move(self, fighter: F) -> bool | None:
        """For a move that waits until everyone has acted, whether it is away. Else None."""
        return None

    def upkeep(self) -> Sequence[Upkeep[F]]:
        """What a new round does to each fighter. Small parts keep a simulation's tables small."""
        return ()

    def new_round(self, scene: Scene, fighter: F) -> None:
        for part in self.upkeep():
            part(scene, fighter)

    def end_turn(self, fighter: F, acted: bool) -> None:
        pass

    def closing(self) -> Sequence[Step[F]]:
        return ()

    def cause_of_death(self, fighter: F) -> str | None:
        return None

    def policy(self) -> Policy[F] | None:
        """None if the game can have no automatic fights."""
        return None
