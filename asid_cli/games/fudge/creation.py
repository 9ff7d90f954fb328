"""New characters, and what the game master awards them later."""

from asid_cli.core.actions import Each
from asid_cli.core.creation import Creation, build
from asid_cli.core.errors import UsageError
from asid_cli.core.events import Awarded, Created
from asid_cli.core.lists import Numbers, numbers
from asid_cli.core.phrases import Option
from asid_cli.core.readers import Scores
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.games.fudge.character import Character, Rules


class Create(Creation[Rules]):
    """Roll each attribute that was not set, in order."""

    game = "fudge"

    scores: Numbers | None = None
    armor: int = 0

    def make(self, scene: Scene, rules: Rules, name: str) -> Character:
        chosen = numbers(self.scores, Option("scores"), rules.attributes)
        for attribute in rules.attributes:
            if attribute not in chosen:
                chosen[attribute] = scene.dice.total(rules.creation_dice, name, attribute).total
        character = build(
            Character,
            rules,
            {"game": self.game, "name": name, "attributes": dict(chosen), "armor": self.armor},
        )
        scene.tell(Created(character, character.attributes))
        return character


class Award(Each[Character]):
    """Advancement raises attributes, and only some past 18. A better Luck modifier brings Fate."""

    verb = "award"

    train: Numbers | None = None

    def play(self, scene: Scene, character: Character) -> Result:
        if self.train is None:
            raise UsageError("say what to award", "use ", Option("train", "ATTRIBUTE=N"))
        gains = numbers(self.train, Option("train"), character.rules.attributes)
        before = character.copy()
        character.attributes = Scores(
            {name: score + gains.get(name, 0) for name, score in before.attributes.items()}
        )
        character.grow(before.max_hit_points)
        character.luck_pool = min(character.luck_pool, character.full_luck_pool)
        character.fate_points += max(0, character.full_luck_pool - before.full_luck_pool)
        character.require_legal()
        scene.tell(
            Awarded(
                character,
                [(name, gain, character.attributes[name]) for name, gain in gains.items()],
            )
        )
        return Result(Outcome.AWARDED)
