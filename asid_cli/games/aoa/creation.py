"""New characters, and what the game master awards them later."""

from fractions import Fraction
from typing import Any

from asid_cli.core.creation import build
from asid_cli.core.errors import Refusal
from asid_cli.core.lists import numbers
from asid_cli.core.names import Names, words
from asid_cli.core.records import replace
from asid_cli.core.scene import Result, Scene
from asid_cli.games.aoa import money, standing
from asid_cli.games.aoa.character import Character, require_open_skill
from asid_cli.games.aoa.rules import DEFAULTED, Rules


def _scores(rules: Rules) -> Names[str]:
    """The attributes, and the sheet's other numbers."""
    aliases = {alias: name for name, one in rules.attributes.items() for alias in one.aliases}
    aliases |= {"stamina": "max_stamina", "mana": "max_mana", "defense": "defence"}
    return words("score", [*rules.attributes, *DEFAULTED], aliases)


def create(
    scene: Scene,
    rules: Rules,
    name: str,
    *,
    scores: str | None = None,
    train: str | None = None,
    coins: int | None = None,
    country: str | None = None,
    npc: bool = False,
) -> Character:
    """The game has no way to make a character, so what is not set is rolled (house)."""
    data: dict[str, Any] = numbers(scores, "--set", _scores(rules))
    data["attributes"] = {
        one: data.pop(one)
        if one in data
        else scene.dice.total(rules.creation_dice, name, one).total
        for one in rules.attributes
    }
    data |= {"game": "aoa", "name": name, "skills": numbers(train, "--train"), "npc": npc}
    character = build(Character, rules, **data)
    for skill in character.skills:
        require_open_skill(character, skill)
    pennies = rules.starting_pennies if coins is None else coins
    money.put_in(character, rules.country(country), money.fewest(rules, pennies))
    scene.tell(character, "created", attributes=character.attributes)
    return character


def award(
    scene: Scene,
    character: Character,
    *,
    coins: int = 0,
    purse: str | None = None,
    country: str | None = None,
    fame: int = 0,
    train: str | None = None,
) -> Result:
    """Give money, fame, or points in skills and scores."""
    rules, after, gains = character.rules, replace(character), []
    country = rules.country(country)
    for typed, points in numbers(train, "--train").items():
        name = _scores(rules).spelling(typed) or after.skills.spelling(typed)
        require_open_skill(character, name)
        if name in DEFAULTED:
            setattr(after, name, now := getattr(after, name) + points)
        elif name in after.attributes:
            after.attributes = after.attributes.having(name, now := after.attributes[name] + points)
        else:
            after.skills = after.skills.having(name, now := after.skills.get(name, 0) + points)
        gains.append((name, points, now))
    after.grow(character.max_hit_points)
    after.stamina = max(after.stamina + after.max_stamina - character.max_stamina, Fraction(0))
    after.mana = max(after.mana + after.max_mana - character.max_mana, 0)
    after.require_legal()
    if gains:
        scene.tell(character, "awarded", gains=gains)
    gifts = [money.read_coins(rules, purse)] if purse else []
    if coins < 0:
        handed, change = money.pay(after, country, -coins)
        scene.tell(character, "pays", goods=[], country=country, coins=handed, change=change)
    for gift in [*gifts, money.fewest(rules, coins)] if coins > 0 else gifts:
        money.put_in(after, country, gift)
        scene.tell(character, "is paid", goods=[], country=country, coins=gift)
    if after.fame + fame < 0:
        raise Refusal(f"{character.name} has only {after.fame} fame; take less")
    character.restore(after.state())
    if fame:
        standing.add_fame(scene, character, fame)
    return Result("awarded")
