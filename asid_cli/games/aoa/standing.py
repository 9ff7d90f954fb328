"""How the world sees a character: karma, fame, and each government's opinion."""

from asid_cli.core.errors import UsageError
from asid_cli.core.readers import text
from asid_cli.core.records import given
from asid_cli.core.scene import Result, Scene
from asid_cli.games.aoa.character import AXES, Character


def scaled(points: int, factor: int) -> int:
    """A good Charisma factor multiplies gains and divides losses; a bad one does the reverse."""
    size = abs(points) * abs(factor) if points * factor > 0 else abs(points) // abs(factor)
    return size if points > 0 else -size


def _move(scene: Scene, character: Character, axis: str, points: int) -> None:
    _, factor = character.rules.charisma_band(character.charisma)
    had = character.karma[axis]
    character.karma = character.karma.having(axis, had + scaled(points, factor))
    values = (had, character.karma[axis])
    scene.tell(character, "karma", axis=axis, points=points, factor=factor, values=values)


def add_fame(scene: Scene, character: Character, points: int) -> None:
    character.fame += points
    scene.tell(character, "changed", what="fame", values=(character.fame - points, character.fame))


def karma(scene: Scene, character: Character, *, good: int = 0, law: int = 0) -> Result:
    if not (good or law):
        raise UsageError("say how far karma moves, with --good or --law; evil and chaos are minus")
    for axis, points in zip(AXES, (good, law), strict=True):
        if points:
            _move(scene, character, axis, points)
    return Result("moved")


def credit_kill(scene: Scene, killer: Character, victim: Character) -> None:
    """Each axis moves by the victim's worth, away from the victim's side. Fame rises by it."""
    for axis, side in victim.karma.items():
        if side:
            _move(scene, killer, axis, -victim.worth if side > 0 else victim.worth)
    add_fame(scene, killer, victim.worth)


def opinion(scene: Scene, character: Character, government: str, points: int) -> Result:
    government = given(text, government, None, "the government")
    name = character.rules.countries.spelling(government) or government
    name = character.opinions.spelling(name)
    had = character.opinions.get(name, 0)
    character.opinions = character.opinions.having(name, had + points)
    scene.tell(character, "changed", what=f"standing with {name}", values=(had, had + points))
    return Result("moved")
