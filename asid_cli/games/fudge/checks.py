"""The Fudge game's checks, and the Luck that is spent on them."""

from asid_cli.core import character as core
from asid_cli.core.actions import Each, require_counts
from asid_cli.core.errors import Refusal
from asid_cli.core.events import Changed, TotalRolled
from asid_cli.core.names import fold
from asid_cli.core.phrases import Verb
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.core.working import Modifiers, total_of
from asid_cli.games.fudge.character import Character, Rules


def require_luck(character: Character, points: int) -> None:
    require_counts(luck=points)
    if points > character.luck_pool:
        reason = f"{character.name} has {character.luck_pool} Luck left, not {points}"
        raise Refusal(reason, Verb("fudge refill"), " refills the pool")


def spend_luck(scene: Scene, character: Character, points: int) -> None:
    if points:
        had = character.luck_pool
        character.luck_pool -= points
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
        had = character.luck_pool
        character.luck_pool = character.full_luck_pool
        scene.tell(Changed(character, "Luck pool", (had, character.luck_pool)))
        return Result(Outcome.REFILLED)
