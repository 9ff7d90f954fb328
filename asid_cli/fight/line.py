"""The ground is a line, with the party at its low end (house)."""

from bisect import bisect
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from asid_cli.core.errors import Refusal
from asid_cli.core.phrases import Verb
from asid_cli.core.records import replace
from asid_cli.core.scene import Scene
from asid_cli.fight.events import Moved
from asid_cli.fight.fighter import Fighter

F = TypeVar("F", bound=Fighter)


def position(fighter: Fighter) -> int | None:
    return fighter.footing.position if fighter.footing else None


def gap(one: Fighter, other: Fighter) -> int:
    """Feet between two fighters. Without distances, everyone is within reach."""
    here, there = position(one), position(other)
    return 0 if here is None or there is None else abs(here - there)


def nearest(fighter: Fighter, others: Iterable[F]) -> F | None:
    return min(others, key=lambda other: gap(fighter, other), default=None)


class Front(Generic[F]):
    """Where some fighters stand, sorted so that a whole side can be measured against it quickly."""

    def __init__(self, fighters: Iterable[F]) -> None:
        self._firsts: dict[int, tuple[int, F]] = {}
        for number, fighter in enumerate(fighters):
            if (spot := position(fighter)) is not None:
                self._firsts.setdefault(spot, (number, fighter))
        self._spots = sorted(self._firsts)

    def nearest(self, fighter: Fighter) -> F | None:
        """Of equals, the first. None with no distances, or with nobody there."""
        here = position(fighter)
        if here is None:
            return None
        above = bisect(self._spots, here)
        neighbours = sorted(
            self._firsts[spot] for spot in self._spots[max(0, above - 1) : above + 1]
        )
        return nearest(fighter, (one for _, one in neighbours))

    def gap_to(self, fighter: Fighter) -> int | None:
        other = self.nearest(fighter)
        return None if other is None else gap(fighter, other)


class Fronts(Generic[F]):
    """Both sides' fronts, for a run of moves with nothing else between them."""

    def __init__(self, enemies: Callable[[F], Iterable[F]]) -> None:
        self._enemies, self._facing = enemies, dict[bool, Front[F]]()

    def nearest_enemy_of_mover(self, mover: F) -> F | None:
        """The mover's own front is dropped, since it is about to change."""
        self._facing.pop(not mover.in_party, None)
        if mover.in_party not in self._facing:
            self._facing[mover.in_party] = Front(self._enemies(mover))
        return self._facing[mover.in_party].nearest(mover)


def steps_left(fighter: Fighter) -> int:
    return max(0, fighter.pace - (fighter.footing.moved if fighter.footing else 0))


def reach(fighter: Fighter) -> int:
    """In melee, after closing."""
    return fighter.rules.melee_reach + steps_left(fighter)


def can_reach(fighter: Fighter, target: Fighter) -> bool:
    return gap(fighter, target) <= reach(fighter)


def is_beside(fighter: Fighter, target: Fighter) -> bool:
    """Within melee reach, without a step."""
    return gap(fighter, target) <= fighter.rules.melee_reach


def require_beside(fighter: Fighter, target: Fighter) -> None:
    if not is_beside(fighter, target):
        raise Refusal(
            f"{target.name} is {gap(fighter, target)} ft from {fighter.name}, too far to follow"
            " through to",
            f"choose someone within {fighter.rules.melee_reach} ft",
        )


def move(scene: Scene, fighter: Fighter, other: Fighter, feet: int, away: bool) -> None:
    """Go toward someone, or away from them. From the same spot, away is toward one's own end."""
    footing, there = fighter.footing, position(other)
    if not feet or footing is None or footing.position is None or there is None:
        return
    is_below = footing.position < there or (footing.position == there and fighter.in_party)
    now = footing.position + (-feet if is_below == away else feet)
    fighter.footing = replace(footing, position=now, moved=footing.moved + feet)
    fighter.set_off()
    scene.tell(Moved(fighter, feet, away, other, abs(now - there)))


def close(scene: Scene, fighter: Fighter, target: Fighter) -> None:
    """An attacker closes to melee as part of the turn."""
    feet = gap(fighter, target) - fighter.rules.melee_reach
    if feet <= 0:
        return
    if not can_reach(fighter, target):
        raise Refusal(
            f"{target.name} is {gap(fighter, target)} ft off, and {fighter.name} can close only"
            f" {steps_left(fighter)} ft more this turn",
            "get nearer with ",
            Verb("fight move"),
        )
    move(scene, fighter, target, feet, away=False)
