"""What a game's automatic fighter considers. These are choices: the rules judge each one."""

from collections.abc import Hashable, Iterable
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from asid_cli.core.actions import Each, is_allowed
from asid_cli.fight.fighter import Fighter
from asid_cli.fight.strikes import SomeStrike

F = TypeVar("F", bound=Fighter)
Deed: TypeAlias = SomeStrike[F] | Each[F]
"""What a fighter does with an action."""


class Plan(NamedTuple, Generic[F]):
    """A way to fight: one attack, made whenever it can be."""

    strike: SomeStrike[F]
    is_pinned: bool = False
    """Whether the user's `fight_plan` asks for it."""
    reloads: bool = True
    """Whether it is worth turns to get ready again. If not, the next plan takes over."""
    holds_ground: bool = False
    """Whether a move would undo its getting ready."""
    rests: bool = True
    """Whether to spare a weapon that hard use could destroy."""


class Policy(Generic[F]):
    has_exact_duels = False
    """Whether a fighter has few enough states for that."""

    def guard(self, fighter: F) -> Hashable:
        """What this game's strikes need to know of a target."""
        raise NotImplementedError

    def plans(self, fighter: F, guard: Any) -> Iterable[Plan[F]]:
        """Every way to fight someone with that guard."""
        raise NotImplementedError

    def outlook(self, fighter: F, guard: Any) -> Hashable:
        """All of a fighter's state that can change which plan is best against that guard."""
        return fighter.conditions

    def with_outlook(self, model: F, fighter: F) -> F:
        """A copy of a fighter as they started, with the outlook that they have now."""
        model = model.copy()
        model.conditions = fighter.conditions
        return model

    def at_ease(self, fighter: F) -> F:
        """A copy, without what will soon pass."""
        return fighter.copy()

    def forget(self, fighter: F) -> None:
        """Drop what can't change who wins, so that an exact duel has fewer states to follow."""

    def health(self, hurt: F, unhurt: F) -> Hashable:
        """All that tells what later blows will do to someone, and how well they fight on."""
        return frozenset(hurt.changes(vars(unhurt)).items())

    def handicap(self, hurt: F, unhurt: F) -> float:
        """About how much of someone's chance to hit is lost, for looking ahead."""
        return 0

    def lingers(self, hurt: F) -> bool:
        """Whether a blow will do more harm as the next round begins."""
        return False

    def get_ready(self, fighter: F) -> Each[F] | None:
        """Something free to do as a fight starts. It rolls no die."""
        return None

    def will_change(self, fighter: F) -> bool:
        """Whether waiting could make a difference to what they can do."""
        return any(one.rounds for one in fighter.conditions)

    def next_step(self, fighter: F, plan: Plan[F]) -> Deed[F] | None:
        """The plan's attack, or what makes it ready. None if it can't go on."""
        return plan.strike if is_allowed(plan.strike, fighter) else None

    def urgent(self, fighter: F, ally_in_need: bool) -> Deed[F] | None:
        """What comes before any attack. A strike that is urgent is for the ally."""
        return None

    def is_helpless(self, fighter: F) -> bool:
        """Whether they can do nothing for now but what is urgent."""
        return False

    def needs_help(self, fighter: F) -> bool:
        """Whether an ally should spend a turn on them."""
        return False

    def remarks(self, fighter: F) -> Iterable[str]:
        """Why someone won't fight with what a reader would expect, such as an empty gun."""
        return ()
