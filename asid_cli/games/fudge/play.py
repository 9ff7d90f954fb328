"""The Fudge game's checks, Luck, new characters and advancement."""

from asid_cli.core import character as core
from asid_cli.core.actions import Each, require_counts
from asid_cli.core.creation import Creation, build
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.events import Awarded, Changed, Created, Modifiers, TotalRolled, total_of
from asid_cli.core.lists import Numbers, numbers
from asid_cli.core.names import fold
from asid_cli.core.phrases import Option, Verb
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


def require_luck(character: Character, points: int) -> None:
    require_counts(luck=points)
    if points > character.luck_pool:
        reason = f"{character.name} has {character.luck_pool} Luck left, not {points}"
        raise Refusal(reason, Verb("fudge refill"), " refills the pool")


def spend_luck(scene: Scene, character: Character, points: int) -> None:
    if points:
        had, character.luck_pool = character.luck_pool, character.luck_pool - points
        scene.tell(Changed(character, "Luck pool", (had, character.luck_pool)))


def modifiers_of(character: Character, attribute: str, luck: int, mod: int) -> Modifiers:
    own = attribute, character.modifier(attribute)
    return own, ("Luck", luck), ("modifier", mod), *character.condition_modifiers()


def roll_total(
    scene: Scene, rules: Rules, who: core.Character, modifiers: Modifiers, needed: int
) -> int:
    """4dF and the modifiers, of which the first is the attribute's."""
    attribute = modifiers[0][0]
    roll = scene.dice.total(rules.check_dice, who.name, f"{attribute} check")
    total = roll.total + total_of(modifiers)
    if scene.listening:
        grade = rules.rung(total), needed, total >= needed
        scene.tell(
            TotalRolled(who, attribute, rules.check_dice, roll.faces, modifiers, total, *grade)
        )
    return total


class Roll(Each[Character]):
    """4dF + the modifier must reach the difficulty, which is a number or a rung of the ladder."""

    verb = "roll"

    what: str
    mod: int = 0
    luck: int = 0
    difficulty: str | int | None = None

    @property
    def salt(self) -> str:
        return f"roll {fold(self.what)}"

    def check(self, actor: Character) -> None:
        require_luck(actor, self.luck)

    def play(self, scene: Scene, character: Character) -> Result:
        rules = character.rules
        attribute, needed = rules.attributes.name(self.what), self._needed(rules)
        spend_luck(scene, character, self.luck)
        modifiers = modifiers_of(character, attribute, self.luck, self.mod)
        total = roll_total(scene, rules, character, modifiers, needed)
        return Result.of_check(
            total >= needed, {"total": total, "rung": rules.rung(total), "difficulty": needed}
        )

    def _needed(self, rules: Rules) -> int:
        if self.difficulty is None:
            return rules.default_difficulty
        try:
            return int(self.difficulty)
        except ValueError:
            return rules.ladder[str(self.difficulty)]


class Refill(Each[Character]):
    """Refill the Luck pool, for a new evening."""

    verb = "fudge refill"

    def play(self, scene: Scene, character: Character) -> Result:
        had, character.luck_pool = character.luck_pool, character.full_luck_pool
        scene.tell(Changed(character, "Luck pool", (had, character.luck_pool)))
        return Result(Outcome.REFILLED)


class Award(Each[Character]):
    """Advancement raises attributes, and only some past 18. A better Luck modifier brings Fate."""

    verb = "award"

    train: Numbers | None = None

    def play(self, scene: Scene, character: Character) -> Result:
        if self.train is None:
            raise UsageError("say what to award", "use ", Option("train", "ATTRIBUTE=N"))
        gains, before = (
            numbers(self.train, Option("train"), character.rules.attributes),
            character.copy(),
        )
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
