"""Spending points, on a new character or later."""

from collections.abc import Sequence

from asid_cli.core.actions import Each
from asid_cli.core.creation import Creation, build
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.events import Awarded, Created
from asid_cli.core.lists import Numbers, numbers
from asid_cli.core.phrases import Option
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.games.stress.character import Character, Rules, skill_name
from asid_cli.games.stress.skills import known_skill


class Create(Creation[Rules]):
    """The game sets no budgets. What is left of one that the user sets is spent at random."""

    game = "stress"

    scores: Numbers | None = None
    train: Numbers | None = None
    attribute_points: int | None = None
    skill_points: int | None = None

    def make(self, scene: Scene, rules: Rules, name: str) -> Character:
        attributes = numbers(self.scores, Option("scores"), rules.attributes)
        trained = numbers(self.train, Option("train"))
        skills = {skill_name(skill, rules): points for skill, points in trained.items()}
        _spend_rest(scene, attributes, self.attribute_points, list(rules.attributes), "attribute")
        _spend_rest(scene, skills, self.skill_points, list(rules.skills), "skill")
        character = build(
            Character,
            rules,
            {
                "game": self.game,
                "name": name,
                "attributes": dict(attributes),
                "skills": dict(skills),
            },
        )
        scene.tell(Created(character, character.attributes))
        return character


def _spend_rest(
    scene: Scene, spent: dict[str, int], budget: int | None, names: Sequence[str], kind: str
) -> None:
    left = 0 if budget is None else budget - sum(spent.values())
    if left < 0:
        raise Refusal(f"that is {-left} over the {budget} {kind} points", "spend fewer")
    free = [name for name in names if name not in spent]
    for _ in range(min(left, budget or 0) if free else 0):
        name = scene.lots.pick(free)
        spent[name] = spent.get(name, 0) + 1


class Award(Each[Character]):
    """Add points to skills or attributes. A larger pool gains its new points at once."""

    verb = "award"

    train: Numbers | None = None
    pool: str | None = None
    """The kind of a new skill."""

    def play(self, scene: Scene, character: Character) -> Result:
        if self.train is None:
            raise UsageError("say what to award", "use ", Option("train", "SKILL=N"))
        before = character.copy()
        lessons = numbers(self.train, Option("train"))
        gains = [self._raise(character, typed, points) for typed, points in lessons.items()]
        for pool, left in before.stress.items():
            now = max(0, left + character.full(pool) - before.full(pool))
            character.stress = character.stress.having(pool, now)
        scene.tell(Awarded(character, gains))
        return Result(Outcome.AWARDED)

    def _raise(self, character: Character, typed: str, points: int) -> tuple[str, int, int]:
        if name := character.rules.attributes.spelling(typed):
            now = character.attributes[name] + points
            character.attributes = character.attributes.having(name, now)
        else:
            name = character.skills.spelling(skill_name(typed, character.rules))
            now = character.skills.get(name, 0) + points
            if name not in character.skills or self.pool:
                _, kind = known_skill(character, name, self.pool)
                if character.pool_of(name) is None:
                    character.skill_pools = character.skill_pools.having(name, kind)
            character.skills = character.skills.having(name, now)
        if now < 0:
            raise Refusal(f"{character.name} has only {now - points} in {name}", "take fewer")
        return name, points, now
