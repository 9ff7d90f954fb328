"""What an automatic fighter does with a turn: which plan to follow now, and where to move."""

from collections.abc import Hashable, Sequence
from itertools import takewhile
from typing import Generic, NamedTuple, TypeVar

from asid_cli.fight.combat import Combat
from asid_cli.fight.fighter import Fighter
from asid_cli.fight.policy import Deed, Policy
from asid_cli.fight.strikes import SomeStrike, Strike
from asid_cli.odds.matchups import Matchups
from asid_cli.odds.planner import CLEARLY_BETTER, Option, Planner

F = TypeVar("F", bound=Fighter)
_FEW_KILLS = 0.5
"""Someone whose every shot would fell fewer than this must expect melee."""


class Situation(NamedTuple):
    """All that a choice may depend on, beside the fighter's own state."""

    enemy: int
    """The target's kind."""
    guard: Hashable
    in_reach: bool
    """Whether the target can be reached in melee this turn."""
    ally_in_need: bool


class Decision(NamedTuple, Generic[F]):
    deed: Deed[F] | None = None
    is_for_ally: bool = False
    advances: bool = False
    """Whether to close in first, on a target who is out of reach."""
    is_blast: bool = False
    steps_back: bool = False
    after_kill: SomeStrike[F] | None = None
    is_outmatched: bool = False
    """Whether there is no way to hurt this target."""


class Judge(Generic[F]):
    """Made for one fight as it stands, before or after the rolls that open it."""

    def __init__(
        self, combat: Combat[F], policy: Policy[F], fighters: Sequence[F], has_opened: bool
    ) -> None:
        self.combat, self.policy = combat, policy
        self.matchups = Matchups(combat, policy, fighters, has_opened)
        self.kinds, self.planner = self.matchups.kinds, Planner(self.matchups)

    def wants_to_flee(self, fighter: F) -> bool:
        limit = fighter.fight_plan.flees_at_wounds
        if fighter.is_fleeing or limit is None:
            return fighter.is_fleeing
        return fighter.wounds_taken >= limit and self.combat.may_move(fighter, away=True)

    def decide(self, fighter: F, kind: int, situation: Situation) -> Decision[F]:
        policy, may_move = self.policy, self.combat.may_move
        if deed := policy.urgent(fighter, situation.ally_in_need):
            return Decision(deed, is_for_ally=isinstance(deed, Strike))
        if policy.is_helpless(fighter):
            return Decision()
        ranking = self.planner.ranking(fighter, kind, situation.enemy, situation.guard)
        closing: Option[F] | None = None  # The best plan, if it is melee and out of reach.
        for option in ranking:
            plan, volley = option.plan, option.aim.volley
            if (deed := policy.next_step(fighter, plan)) is None:
                continue
            if volley.is_melee and not situation.in_reach:
                if closing is None and may_move(fighter, away=False):
                    closing = option
                if plan.is_pinned:
                    break
                continue  # A weapon that reaches is still worth using on the way.
            if closing:
                advances = not self._waits(kind, situation.enemy, option, closing)
            elif situation.in_reach or plan.holds_ground or volley.splash:
                advances = False
            else:
                will_run_out = self._sets_off_early(kind, situation.enemy, ranking)
                advances = will_run_out and may_move(fighter, away=False)
            if advances and plan.holds_ground:
                continue
            is_blast = volley.splash is not None and isinstance(deed, Strike)
            may_give_ground = is_blast and not (advances or plan.holds_ground)
            steps_back = may_give_ground and may_move(fighter, away=True)
            return Decision(deed, False, advances, is_blast, steps_back, volley.after_kill)
        return Decision(advances=bool(closing), is_outmatched=not closing)

    def _waits(self, kind: int, enemy: int, shooting: Option[F], closing: Option[F]) -> bool:
        """Whether to shoot from where one stands, and let the enemy come."""
        is_nearly_as_good = shooting.rate * CLEARLY_BETTER >= closing.rate
        return is_nearly_as_good and not self.matchups.shoots(enemy, kind)

    def _sets_off_early(self, kind: int, enemy: int, ranking: Sequence[Option[F]]) -> bool:
        """With too few shots to settle it, while the enemy may hold off or go for an ally."""
        shooting = list(takewhile(lambda one: not one.aim.volley.is_melee, ranking))
        if len(shooting) == len(ranking):
            return False
        if sum(self.planner.kills(kind, one) for one in shooting) >= _FEW_KILLS:
            return False
        has_allies = self.matchups.size_of_side(self.matchups.models[kind].in_party) > 1
        return has_allies or self.matchups.shoots(enemy, kind)
