"""Construction points: making a character, spending them, and raising a level."""

from asid_cli.core.creation import build
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.lists import counted, numbers
from asid_cli.core.readers import Scores
from asid_cli.core.records import given, replace
from asid_cli.core.scene import Result, Scene
from asid_cli.games.arcade.character import Character, Rules, level_name


def create(
    scene: Scene,
    rules: Rules,
    name: str,
    *,
    setting: str | None = None,
    level: str | None = None,
    monster: bool = False,
    scores: str | None = None,
    power: str | None = None,
    speciality: str | None = None,
    at_random: bool = False,
) -> Character:
    """The setting's level 0 template, with whatever is bought on top of it."""
    setting = rules.settings.name(setting or next(iter(rules.settings)))
    chosen = rules.settings[setting].levels[0]
    if level is not None:
        chosen = given(level_name, level, rules, "--level")
    # A level that no setting's heroes reach can only mean a monster.
    monster |= not any(chosen in one.levels for one in rules.settings.values())
    character = build(
        Character,
        rules,
        game="arcade",
        name=name,
        setting=setting,
        level=chosen,
        monster=monster,
        attributes=numbers(scores, "--set", rules.stats),
    )
    _spend(scene, character, "", power, speciality, at_random)
    scene.tell(character, "created", attributes=character.attributes)
    _tell_points(scene, character)
    return character


def buy(
    scene: Scene,
    character: Character,
    what: str,
    *,
    power: str | None = None,
    speciality: str | None = None,
) -> Result:
    """Buy stats, or with `random` spend all that is left."""
    before = {name: count for name, count, _ in character.purchases()}
    at_random = what.strip().casefold() == "random"
    _spend(scene, character, "" if at_random else what, power, speciality, at_random)
    bought = [(count - before.get(name, 0), name) for name, count, _ in character.purchases()]
    scene.tell(character, "gains", items=[entry for entry in bought if entry[0]])
    _tell_points(scene, character)
    return Result("bought", facts={"unspent": character.unspent})


def buy_powers(scene: Scene, character: Character, what: str) -> Result:
    return buy(scene, character, "", power=what)


def buy_specialities(scene: Scene, character: Character, what: str) -> Result:
    return buy(scene, character, "", speciality=what)


def _spend(
    scene: Scene,
    character: Character,
    stats: str,
    power: str | None,
    speciality: str | None,
    at_random: bool,
) -> None:
    rules, after, scores = character.rules, replace(character), dict(character.attributes)
    for count, stat in counted(stats, rules.stats) if stats else ():
        scores[stat] = scores.get(stat, 0) + count
    after.attributes = Scores(scores)
    for name, cost in numbers(power, "--power").items():
        if after.powers.spelling(name) in after.powers:
            raise Refusal(f"{character.name} already has {name}; choose another power")
        after.powers = after.powers.having(name, cost)
    for typed, points in numbers(speciality, "--speciality").items():
        if points < 1:
            raise UsageError(f"--speciality: buy at least 1 point of {typed}")
        name = after.specialities.spelling(typed)
        after.specialities = after.specialities.having(
            name, after.specialities.get(name, 0) + points
        )
    after.require_legal()
    if (left := after.unspent) < 0:
        raise Refusal(f"that is {-left} over {character.name}'s {after.budget} points; buy less")
    costs = {stat: rules.stats.things[stat].cost for stat in after.template}
    while at_random and (affordable := [stat for stat, cost in costs.items() if cost <= left]):
        stat = scene.whim.pick(affordable)
        scores[stat] += 1
        left -= costs[stat]
    after.attributes = Scores(scores)
    after.grow(character.max_hit_points)
    character.restore(after.state())


def _tell_points(scene: Scene, character: Character) -> None:
    facts = {
        "level": character.level,
        "monster": character.monster,
        "budget": character.budget,
        "unspent": character.unspent,
    }
    scene.tell(character, "points", **facts)


def raise_level(scene: Scene, character: Character, *, to: str | None = None) -> Result:
    """Go to the next level that is open to the character, or to a higher one."""
    rules = character.rules
    chart = [level_name(name, rules) for name in rules.chart]
    open_levels = chart if character.monster else rules.settings[character.setting].levels
    higher = [level for level in chart[chart.index(character.level) + 1 :] if level in open_levels]
    if not higher:
        raise Refusal(f"{character.name} is at level {character.level}, and none is higher")
    level = higher[0] if to is None else given(level_name, to, rules, "--to")
    if level not in higher:
        raise Refusal(f"{character.name} can rise to level {', '.join(map(str, higher))} only")
    character.level = level
    _tell_points(scene, character)
    return Result("raised", facts={"unspent": character.unspent})


def award(scene: Scene, character: Character, *, train: str | None = None) -> Result:
    """Raise stats out of the level's points."""
    gains = numbers(train, "--train", character.rules.stats)
    return buy(scene, character, ", ".join(f"{points} {stat}" for stat, points in gains.items()))
