"""A single count of health that blows take from and healing gives back, with death at 0."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from asid_cli.core.character import Character
from asid_cli.core.errors import Problem, UsageError
from asid_cli.core.readers import whole
from asid_cli.core.records import field
from asid_cli.core.scene import Result, Scene
from asid_cli.dice.terms import Expression


class Mortal(Character):
    COUNTS: ClassVar[Mapping[str, str | None]] = {"hit_points": "max_hit_points"}
    STATES = {"dead": {"hit_points": 0}}

    hit_points: int = field(whole(), 0, always=True)

    @property
    def max_hit_points(self) -> int:
        raise NotImplementedError

    @property
    def is_dead(self) -> bool:
        return not self.hit_points

    @property
    def status(self) -> str:
        return "dead" if self.is_dead else "ok"

    @property
    def status_key(self) -> str:
        return "hit_points"

    def problems(self) -> Iterator[Problem]:
        if self.bonuses and self.max_hit_points < 1:
            yield Problem(("bonuses",), "that leaves no hit points; raise it")
        if self.hit_points > self.max_hit_points:
            yield Problem(
                ("hit_points",), f"{self.name} has at most {self.max_hit_points}; lower it"
            )

    def grow(self, old_maximum: int) -> None:
        """What the maximum gains, the living gain at once (house)."""
        if self.hit_points:
            self.hit_points = max(1, self.hit_points + self.max_hit_points - old_maximum)


def hurt(scene: Scene, victim: Mortal, amount: int) -> Result:
    had = victim.hit_points
    victim.hit_points = max(0, had - amount)
    scene.tell(victim, "hurt", damage=amount, hit_points=(had, victim.hit_points))
    if victim.is_dead:
        scene.tell(victim, "dead", cause=None)
    return Result("dead" if victim.is_dead else "hurt", amounts={"damage": amount})


def damage(scene: Scene, victim: Mortal, amount: Expression) -> Result:
    return hurt(scene, victim, scene.amount(victim, amount, "damage"))


def heal(scene: Scene, character: Mortal, *, points: Expression | None = None) -> Result:
    if points is None:
        raise UsageError("this game leaves healing to you; say how much with --points")
    had = character.hit_points
    amount = scene.amount(character, points, "healing")
    character.hit_points = min(character.max_hit_points, had + amount)
    scene.tell(character, "changed", what="hit points", values=(had, character.hit_points))
    return Result("healed", tally=character.hit_points)
