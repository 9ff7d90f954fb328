"""A single count of health that blows take from and healing gives back, with death at 0."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from asid_cli.core.actions import Each
from asid_cli.core.character import Character
from asid_cli.core.errors import Problem, UsageError
from asid_cli.core.events import Changed, Died, Event, Tone
from asid_cli.core.highlights import Highlight, Kind
from asid_cli.core.phrases import Option, Phrase
from asid_cli.core.readers import whole
from asid_cli.core.records import field
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Amount, Scene
from asid_cli.core.working import Change, change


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

    @property
    def vigor(self) -> int:
        return self.hit_points

    @property
    def wounds_taken(self) -> int:
        return self.max_hit_points - self.hit_points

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


class Hurt(Event):
    kind = "hurt"
    tone = Tone.BAD

    damage: int
    hit_points: Change

    def sentence(self) -> Phrase:
        return f"  {self.name} takes {self.damage}: hit points {change(self.hit_points)}."

    def highlights(self) -> Sequence[Highlight]:
        before, after = self.hit_points
        return [Highlight(Kind.DAMAGE, self.name, amount=int(before - after))]


def hurt(scene: Scene, victim: Mortal, amount: int) -> Result:
    had = victim.hit_points
    victim.hit_points = max(0, had - amount)
    scene.tell(Hurt(victim, amount, (had, victim.hit_points)))
    if victim.is_dead:
        scene.tell(Died(victim, None))
    return Result(Outcome.DEAD if victim.is_dead else Outcome.HURT, amounts={"damage": amount})


def heal(scene: Scene, character: Mortal, points: Amount | None) -> Result:
    if points is None:
        raise UsageError("this game leaves healing to you", "say how much with ", Option("points"))
    had = character.hit_points
    amount = scene.amount(character, points, "healing")
    character.hit_points = min(character.max_hit_points, had + amount)
    scene.tell(Changed(character, "hit points", (had, character.hit_points)))
    return Result(Outcome.HEALED, tally=character.hit_points)


class Damage(Each[Mortal]):
    """One blow from the game master."""

    verb = "damage"

    amount: Amount

    def play(self, scene: Scene, character: Mortal) -> Result:
        return hurt(scene, character, scene.amount(character, self.amount, "damage"))


class Heal(Each[Mortal]):
    verb = "heal"

    points: Amount | None = None

    def play(self, scene: Scene, character: Mortal) -> Result:
        return heal(scene, character, self.points)
