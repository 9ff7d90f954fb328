"""How the world sees a character: karma, fame, and each government's opinion."""

from asid_cli.core.actions import Each
from asid_cli.core.errors import UsageError
from asid_cli.core.events import Changed, Event
from asid_cli.core.phrases import Option, Phrase
from asid_cli.core.readers import text
from asid_cli.core.records import given
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.core.working import Change, change
from asid_cli.games.aoa.character import AXES, Character


class KarmaMoved(Event):
    kind = "karma"

    axis: str
    points: int
    factor: int
    values: Change

    def sentence(self) -> Phrase:
        moved = f"{self.axis} karma {self.points:+} at Charisma factor {self.factor}"
        return f"{self.name}: {moved}: {change(self.values)}."


def scaled(points: int, factor: int) -> int:
    """A good Charisma factor multiplies gains and divides losses; a bad one does the reverse."""
    size = abs(points) * abs(factor) if points * factor > 0 else abs(points) // abs(factor)
    return size if points > 0 else -size


def _move(scene: Scene, character: Character, axis: str, points: int) -> None:
    _, factor = character.rules.charisma_band(character.charisma)
    had = character.karma[axis]
    character.karma = character.karma.having(axis, had + scaled(points, factor))
    values = (had, character.karma[axis])
    scene.tell(KarmaMoved(character, axis, points, factor, values))


def add_fame(scene: Scene, character: Character, points: int) -> None:
    character.fame += points
    scene.tell(Changed(character, "fame", (character.fame - points, character.fame)))


class Karma(Each[Character]):
    """Move karma, scaled by the Charisma factor. Evil and chaos are minus."""

    verb = "aoa karma"

    good: int = 0
    law: int = 0

    def play(self, scene: Scene, character: Character) -> Result:
        if not (self.good or self.law):
            raise UsageError(
                ["say how far karma moves, with ", Option("good"), " or ", Option("law")],
                "evil and chaos are minus",
            )
        for axis, points in zip(AXES, (self.good, self.law), strict=True):
            if points:
                _move(scene, character, axis, points)
        return Result(Outcome.MOVED)


def credit_kill(scene: Scene, killer: Character, victim: Character) -> None:
    """Each axis moves by the victim's worth, away from the victim's side. Fame rises by it."""
    for axis, side in victim.karma.items():
        if side:
            _move(scene, killer, axis, -victim.worth if side > 0 else victim.worth)
    add_fame(scene, killer, victim.worth)


class Opinion(Each[Character]):
    verb = "aoa opinion"

    government: str
    points: int

    def play(self, scene: Scene, character: Character) -> Result:
        typed = given(text, self.government, None, "the government")
        name = character.opinions.spelling(character.rules.countries.spelling(typed) or typed)
        had = character.opinions.get(name, 0)
        character.opinions = character.opinions.having(name, had + self.points)
        scene.tell(Changed(character, f"standing with {name}", (had, had + self.points)))
        return Result(Outcome.MOVED)
