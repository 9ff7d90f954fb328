"""Construction points: making a character, spending them, and raising a level."""

from collections.abc import Iterable, Sequence

from asid_cli.core.actions import Each
from asid_cli.core.creation import Creation, build
from asid_cli.core.data import Keys
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.events import Created, Event
from asid_cli.core.lists import Numbers, counted, numbers, quantity
from asid_cli.core.phrases import Option, Phrase, Verb
from asid_cli.core.records import given
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.core.working import so_many
from asid_cli.games.arcade.character import Character, Rules, level_name


class Gains(Event):
    kind = "gains"

    items: Sequence[tuple[int, str]]

    def sentence(self) -> Phrase:
        return f"{self.name} gains {', '.join(so_many(*item) for item in self.items) or 'nothing'}."


class Points(Event):
    kind = "points"

    level: int | str
    monster: bool
    budget: int
    unspent: int

    def sentence(self) -> Phrase:
        who = f"{self.name} is a level {self.level} {'monster' if self.monster else 'hero'}"
        text = f"  {who}: {self.unspent} of {self.budget} points unspent"
        if not self.unspent:
            return f"{text}."
        return [f"{text}; see ", Verb("arcade buy", Option("help")), "."]


def _tell_points(scene: Scene, one: Character) -> None:
    scene.tell(Points(one, one.level, one.monster, one.budget, one.unspent))


class Create(Creation[Rules]):
    """The setting's level 0 template, with whatever is bought on top of it."""

    game = "arcade"

    setting: str | None = None
    level: str | int | None = None
    monster: bool = False
    scores: Numbers | None = None
    power: Numbers | None = None
    speciality: Numbers | None = None
    at_random: bool = False

    def make(self, scene: Scene, rules: Rules, name: str) -> Character:
        setting = rules.settings.name(self.setting or next(iter(rules.settings)))
        level = rules.settings[setting].levels[0]
        if self.level is not None:
            level = given(level_name, self.level, rules, Option("level"))
        # A level that no setting's heroes reach can only mean a monster.
        monster = self.monster or not any(level in one.levels for one in rules.settings.values())
        data: Keys = {
            "game": self.game,
            "name": name,
            "setting": setting,
            "level": level,
            "monster": monster,
        }
        data["attributes"] = dict(numbers(self.scores, Option("scores"), rules.stats))
        character = build(Character, rules, data)
        _spend(scene, character, (), self.power, self.speciality, self.at_random)
        scene.tell(Created(character, character.attributes))
        _tell_points(scene, character)
        return character


def _spend(
    scene: Scene,
    character: Character,
    stats: Iterable[tuple[int, str]],
    powers: Numbers | None,
    specialities: Numbers | None,
    at_random: bool,
) -> None:
    hit_points = character.max_hit_points
    for count, stat in stats:
        _raise(character, stat, count)
    for name, cost in numbers(powers, Option("power")).items():
        if character.powers.spelling(name) in character.powers:
            raise Refusal(f"{character.name} already has {name}", "choose another power")
        character.powers = character.powers.having(name, cost)
    for typed, points in numbers(specialities, Option("speciality")).items():
        if points < 1:
            raise UsageError([Option("speciality"), f": buy at least 1 point of {typed}"])
        own = character.specialities
        name = own.spelling(typed)
        character.specialities = own.having(name, own.get(name, 0) + points)
    character.require_legal()
    if (left := character.unspent) < 0:
        raise Refusal(
            f"that is {-left} over {character.name}'s {character.budget} points", "buy less"
        )
    costs = {stat: character.rules.stats.things[stat].cost for stat in character.template}
    while at_random and (affordable := [stat for stat, cost in costs.items() if cost <= left]):
        stat = scene.lots.pick(affordable)
        _raise(character, stat, 1)
        left -= costs[stat]
    character.grow(hit_points)


def _raise(character: Character, stat: str, points: int) -> None:
    character.attributes = character.attributes.having(
        stat, character.attributes.get(stat, 0) + points
    )


def _buy(
    scene: Scene,
    character: Character,
    stats: Iterable[tuple[int, str]] = (),
    powers: Numbers | None = None,
    specialities: Numbers | None = None,
    at_random: bool = False,
) -> Result:
    before = {name: count for name, count, _ in character.purchases()}
    _spend(scene, character, stats, powers, specialities, at_random)
    bought = [(count - before.get(name, 0), name) for name, count, _ in character.purchases()]
    scene.tell(Gains(character, [entry for entry in bought if entry[0]]))
    _tell_points(scene, character)
    return Result(Outcome.BOUGHT, facts={"unspent": character.unspent})


class Buy(Each[Character]):
    """Buy stats such as "2 HP, MAR", or with "random" spend all that is left."""

    verb = "arcade buy"

    what: str

    def play(self, scene: Scene, character: Character) -> Result:
        if self.what.strip().casefold() == "random":
            return _buy(scene, character, at_random=True)
        return _buy(scene, character, counted(self.what, character.rules.stats))


class BuyPowers(Each[Character]):
    verb = "arcade power"

    what: Numbers

    def play(self, scene: Scene, character: Character) -> Result:
        return _buy(scene, character, powers=self.what)


class BuySpecialities(Each[Character]):
    verb = "arcade speciality"

    what: Numbers

    def play(self, scene: Scene, character: Character) -> Result:
        return _buy(scene, character, specialities=self.what)


class Award(Each[Character]):
    """Raise stats out of the level's points."""

    verb = "award"

    train: Numbers | None = None

    def play(self, scene: Scene, character: Character) -> Result:
        if self.train is None:
            raise UsageError("say what to award", "use ", Option("train", "STAT=N"))
        gains = numbers(self.train, Option("train"), character.rules.stats)
        return _buy(
            scene, character, [(quantity(str(n), f"{n} {stat}"), stat) for stat, n in gains.items()]
        )


class RaiseLevel(Each[Character]):
    """Go to the next level that is open to the character, or to a higher one."""

    verb = "arcade level"

    to: str | int | None = None

    def play(self, scene: Scene, character: Character) -> Result:
        rules = character.rules
        chart = [level_name(name, rules) for name in rules.chart]
        open_levels = chart if character.monster else rules.settings[character.setting].levels
        higher = [one for one in chart[chart.index(character.level) + 1 :] if one in open_levels]
        if not higher:
            raise Refusal(f"{character.name} is at level {character.level}, and none is higher")
        level = higher[0] if self.to is None else given(level_name, self.to, rules, Option("to"))
        if level not in higher:
            raise Refusal(f"{character.name} can rise to level {', '.join(map(str, higher))} only")
        character.level = level
        _tell_points(scene, character)
        return Result(Outcome.RAISED, facts={"unspent": character.unspent})
