"""New characters, and what the game master awards them later."""

from fractions import Fraction

from asid_cli.core.actions import Each
from asid_cli.core.creation import Creation, build
from asid_cli.core.data import Keys
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.events import Awarded, Created
from asid_cli.core.lists import Numbers, numbers
from asid_cli.core.names import Names, words
from asid_cli.core.phrases import Option, options_listed
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.games.aoa import money, standing
from asid_cli.games.aoa.character import ALIGNMENTS, Character, require_open_skill
from asid_cli.games.aoa.rules import DEFAULTED, Rules


def _scores(rules: Rules) -> Names[str]:
    """The attributes, and the sheet's other numbers."""
    aliases = {alias: name for name, one in rules.attributes.items() for alias in one.aliases}
    aliases |= {"stamina": "max_stamina", "mana": "max_mana", "defense": "defence"}
    return words("score", [*rules.attributes, *DEFAULTED], aliases)


class Create(Creation[Rules]):
    """The game has no way to make a character, so what is not set is rolled (house)."""

    game = "aoa"

    scores: Numbers | None = None
    train: Numbers | None = None
    coins: int | None = None
    country: str | None = None
    npc: bool = False
    alignment: str | None = None
    """Such as "lawful evil". An NPC's is drawn by lot if it is not given."""

    def make(self, scene: Scene, rules: Rules, name: str) -> Character:
        data: Keys = dict(numbers(self.scores, Option("scores"), _scores(rules)))
        attributes: Keys = {}
        for one in rules.attributes:
            if one in data:
                attributes[one] = data.pop(one)
            else:
                attributes[one] = scene.dice.total(rules.creation_dice, name, one).total
        data["attributes"] = attributes
        data |= {
            "game": self.game,
            "name": name,
            "npc": self.npc,
            "karma": self._karma(scene, rules),
        }
        character = build(
            Character, rules, data | {"skills": dict(numbers(self.train, Option("train")))}
        )
        for skill in character.skills:
            require_open_skill(character, skill)
        pennies = rules.starting_pennies if self.coins is None else self.coins
        money.put_in(character, rules.country(self.country), money.fewest(rules, pennies))
        scene.tell(Created(character, character.attributes))
        return character

    def _karma(self, scene: Scene, rules: Rules) -> Keys:
        if self.alignment is None:
            leanings = -rules.npc_karma, rules.npc_karma
            return {axis: scene.lots.pick(leanings) for axis in ALIGNMENTS} if self.npc else {}
        known = words("alignment", [word for sides in ALIGNMENTS.values() for word in sides])
        said = {known.name(word) for word in self.alignment.replace("-", " ").split()}
        return {
            axis: rules.npc_karma * ((high in said) - (low in said))
            for axis, (low, _, high) in ALIGNMENTS.items()
        }


class Award(Each[Character]):
    """Give money, fame, or points in skills and scores."""

    verb = "award"

    coins: int | None = None
    """In copper pennies."""
    money: str | None = None
    """Coins by name, such as "2 gold marks"."""
    country: str | None = None
    fame: int | None = None
    train: Numbers | None = None

    def play(self, scene: Scene, character: Character) -> Result:
        if all(one is None for one in (self.coins, self.money, self.fame, self.train)):
            raise UsageError(
                "say what to award",
                "use ",
                *options_listed("or", "coins", "money", "fame", "train"),
            )
        if gains := _train(character, numbers(self.train, Option("train"))):
            scene.tell(Awarded(character, gains))
        _pay(scene, character, self.coins or 0, self.money, character.rules.country(self.country))
        if character.fame + (self.fame or 0) < 0:
            raise Refusal(f"{character.name} has only {character.fame} fame", "take less")
        if self.fame:
            standing.add_fame(scene, character, self.fame)
        return Result(Outcome.AWARDED)


def _train(character: Character, lessons: dict[str, int]) -> list[tuple[str, int, int]]:
    """What a maximum gains, its pool gains at once."""
    before = character.copy()
    gains = []
    for typed, points in lessons.items():
        name = _scores(character.rules).spelling(typed) or character.skills.spelling(typed)
        require_open_skill(character, name)
        if name in DEFAULTED:
            now = getattr(character, name) + points
            setattr(character, name, now)
        elif name in character.attributes:
            now = character.attributes[name] + points
            character.attributes = character.attributes.having(name, now)
        else:
            now = character.skills.get(name, 0) + points
            character.skills = character.skills.having(name, now)
        gains.append((name, points, now))
    character.grow(before.max_hit_points)
    character.stamina = max(
        before.stamina + character.max_stamina - before.max_stamina, Fraction(0)
    )
    character.mana = max(before.mana + character.max_mana - before.max_mana, 0)
    character.require_legal()
    return gains


def _pay(scene: Scene, character: Character, pennies: int, named: str | None, country: str) -> None:
    gifts = [money.read_coins(character.rules, named)] if named else []
    if pennies < 0:
        scene.tell(money.Pays(character, [], country, *money.pay(character, country, -pennies)))
    elif pennies:
        gifts.append(money.fewest(character.rules, pennies))
    for gift in gifts:
        money.put_in(character, country, gift)
        scene.tell(money.IsPaid(character, [], country, gift))
