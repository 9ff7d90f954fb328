"""An attack, in parts that each change one character or none.

The attacker declares a `Volley` against a guard. Each of its `Shot`s is rolled, and may give a
`Blow`. A blow lands on the victim. Play runs the parts in order, and a simulation tabulates each.
"""

from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeAlias, TypeVar

from asid_cli.core.actions import Act, Action, Chooses, Roles, require_alive
from asid_cli.core.character import Character
from asid_cli.core.errors import Refusal
from asid_cli.core.frozen import Frozen
from asid_cli.core.records import replace
from asid_cli.core.results import Result, Takes
from asid_cli.core.scene import Scene
from asid_cli.fight import line
from asid_cli.fight.fighter import Fighter, Left

F = TypeVar("F", bound=Fighter)
G = TypeVar("G", bound=Hashable)


class Blow(Frozen, Generic[F]):
    """All that reaches a victim."""

    amount: int

    def land(self, scene: Scene, victim: F, cause: str) -> int:
        """Give the damage dealt. `cause` names the attack, for the dead."""
        raise NotImplementedError


class Shot(Frozen, Generic[F]):
    """One roll to hit and its damage."""

    def roll(self, scene: Scene, attacker: Character, target: Character) -> Blow[F] | None:
        """The two characters only give their names to the dice and the report."""
        raise NotImplementedError


class Aimed(Shot[F]):
    """A shot in two parts, so that odds need not work its damage out for each chance to hit."""

    harm: Shot[F]

    def hits(self, scene: Scene, attacker: Character, target: Character) -> bool:
        raise NotImplementedError

    def roll(self, scene: Scene, attacker: Character, target: Character) -> Blow[F] | None:
        is_hit = self.hits(scene, attacker, target)
        return self.harm.roll(scene, attacker, target) if is_hit else None


class Volley(Frozen, Generic[F]):
    """An attack as declared."""

    weapon: str
    shots: tuple[Shot[F], ...]
    is_melee: bool
    rounds: int = 0
    """The ammunition that it spends."""
    splash: Shot[F] | None = None
    """For each bystander in a blast, if the attack hits."""
    after_kill: "SomeStrike[F] | None" = None
    """A free attack on someone else, if the target dies."""
    cause: str = ""
    """What the dead are said to be killed by, if not the weapon's name."""


class Exchange(NamedTuple, Generic[F]):
    """An attack that is over."""

    attacker: F
    volley: Volley[F]
    target: F
    before: F
    """The target as they were."""
    dealt: int | Fraction | None
    """None for a miss. In exact odds a burst's damage is a mean."""


class Strike(Action[F], Generic[F, G]):
    """An attack on one target, of whom it needs to know only a guard of type G."""

    verb = "attack"
    chooses = Chooses.TWO
    takes: ClassVar[Takes] = Takes.AN_ATTACK
    closes_in: ClassVar[bool] = True
    """Whether, in melee, the attacker first moves up to the target."""

    def guard(self, target: F) -> G:
        raise NotImplementedError

    def declare(self, scene: Scene, attacker: F, guard: G) -> Volley[F]:
        """What the attacker does before any roll, such as spending Luck."""
        raise NotImplementedError

    def finish(self, scene: Scene, attacker: F, volley: Volley[F]) -> None:
        """What it has cost the attacker, once the last blow has landed."""

    def outcome(self, scene: Scene, exchange: Exchange[F]) -> Result:
        raise NotImplementedError

    def bystanders(self, attacker: F, target: F, cast: Sequence[Character]) -> Sequence[F]:
        """Those whom the attack names beside its target."""
        return ()

    def catching(self, names: Sequence[str]) -> Self:
        """The same attack, with these bystanders in its blast."""
        return self

    def acts(self, roles: Roles[F]) -> Iterator[Act]:
        attacker, target = roles.chosen
        self.check(attacker)
        require_alive(attacker, target)
        others = self.bystanders(attacker, target, roles.cast)
        for victim in (target, *others):
            if victim.left is Left.FLED and victim.in_fight:
                raise Refusal(f"{victim.name} has fled", "choose another target")
        yield Act(
            attacker,
            partial(self.play, attacker=attacker, target=target, others=others),
            [target],
            others,
        )

    def play(self, scene: Scene, attacker: F, target: F, others: Sequence[F] = ()) -> Result:
        before = target.copy()
        scene.facts = {}
        volley = self.declare(scene, attacker, self.guard(target))
        if volley.is_melee:
            self._get_in_reach(scene, attacker, target)
        if volley.after_kill and not volley.splash:
            for other in others:
                line.require_beside(attacker, other)
        dealt = fire(scene, volley, attacker, target)
        if dealt is not None:
            _follow_through(scene, volley, attacker, target, others)
        self.finish(scene, attacker, volley)
        if attacker.footing:
            attacker.footing = replace(attacker.footing, target=target.name)
        result = self.outcome(scene, Exchange(attacker, volley, target, before, dealt))
        return result._replace(facts=scene.facts, takes=self.takes)

    def _get_in_reach(self, scene: Scene, attacker: F, target: F) -> None:
        if self.closes_in:
            line.close(scene, attacker, target)
        else:
            line.require_beside(attacker, target)


SomeStrike: TypeAlias = Strike[F, Any]
"""A strike with whatever guard its game uses."""


def fire(scene: Scene, volley: Volley[F], attacker: F, target: F) -> int | Fraction | None:
    """The damage dealt, or None if nothing hit. No shot is rolled against the dead."""
    step = partial(land, scene, volley, attacker, target)
    if len(volley.shots) == 1:
        return step(volley.shots[0])
    return scene.dice.repeat(step, target, volley.shots)


def land(scene: Scene, volley: Volley[F], attacker: F, target: F, shot: Shot[F]) -> int | None:
    blow = None if target.is_dead else shot.roll(scene, attacker, target)
    if blow is None:
        scene.dice.missed()
        return None
    return blow.land(scene, target, cause_of(attacker, volley))


def _follow_through(
    scene: Scene, volley: Volley[F], attacker: F, struck: F, others: Sequence[F]
) -> None:
    """What a hit does to those who were named beside its target."""
    for other in others:
        if volley.splash:
            land(scene, volley, attacker, other, volley.splash)
        elif volley.after_kill and struck.is_dead:
            second = volley.after_kill.declare(scene, attacker, volley.after_kill.guard(other))
            fire(scene, second, attacker, other)


def cause_of(attacker: Character, volley: Volley[F]) -> str:
    return f"{attacker.name}'s {volley.cause or volley.weapon}"
