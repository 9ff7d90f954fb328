"""Spending points, on a new character or later."""

from collections.abc import Sequence

from asid_cli.core.creation import build
from asid_cli.core.errors import Refusal
from asid_cli.core.lists import numbers
from asid_cli.core.records import replace
from asid_cli.core.scene import Result, Scene
from asid_cli.games.stress.character import Character, Rules, skill_name
from asid_cli.games.stress.conflict import known_skill


def create(
    scene: Scene,
    rules: Rules,
    name: str,
    *,
    scores: str | None = None,
    train: str | None = None,
    attribute_points: int | None = None,
    skill_points: int | None = None,
) -> Character:
    """The game sets no budgets. What is left of one that the user sets is spent at random."""
    attributes = numbers(scores, "--set", rules.attributes)
    skills = {skill_name(skill, rules): n for skill, n in numbers(train, "--train").items()}
    _spend_rest(scene, attributes, attribute_points, list(rules.attributes), "attribute")
    _spend_rest(scene, skills, skill_points, list(rules.skills), "skill")
    character = build(
        Character, rules, game="stress", name=name, attributes=attributes, skills=skills
    )
    scene.tell(character, "created", attributes=character.attributes)
    return character


def _spend_rest(
    scene: Scene, spent: dict[str, int], budget: int | None, names: Sequence[str], kind: str
) -> None:
    left = 0 if budget is None else budget - sum(spent.values())
    if left < 0:
        raise Refusal(f"that is {-left} over the {budget} {kind} points; spend fewer")
    free = [name for name in names if name not in spent]
    for _ in range(min(left, budget or 0) if free else 0):
        name = scene.whim.pick(free)
        spent[name] = spent.get(name, 0) + 1


def award(
    scene: Scene, character: Character, *, train: str | None = None, pool: str | None = None
) -> Result:
    """Add points to skills or attributes. A larger pool gains its new points at once."""
    rules, after, gains = character.rules, replace(character), []
    for typed, points in numbers(train, "--train").items():
        if name := rules.attributes.spelling(typed):
            now = after.attributes[name] + points
            after.attributes = after.attributes.having(name, now)
        else:
            name = after.skills.spelling(skill_name(typed, rules))
            now = after.skills.get(name, 0) + points
            if name not in after.skills or pool:
                _, kind = known_skill(after, name, pool)
                if after.pool_of(name) is None:
                    after.skill_pools = after.skill_pools.having(name, kind)
            after.skills = after.skills.having(name, now)
        if now < 0:
            raise Refusal(f"{character.name} has only {now - points} in {name}; take fewer")
        gains.append((name, points, now))
    for kind, left in character.stress.items():
        after.stress = after.stress.having(
            kind, max(0, left + after.full(kind) - character.full(kind))
        )
    character.restore(after.state())
    scene.tell(character, "awarded", gains=gains)
    return Result("awarded")
