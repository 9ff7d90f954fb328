"""A character with something changed. The game's own actions make each change."""

from collections.abc import Mapping
from math import ceil
from typing import TypeVar

from asid_cli.core.actions import Each
from asid_cli.core.errors import Invalid, UsageError
from asid_cli.core.frozen import replace
from asid_cli.core.names import fold
from asid_cli.core.scene import Scene
from asid_cli.core.setting import Set
from asid_cli.dice.sources import RandomDice
from asid_cli.fight.fighter import Fighter
from asid_cli.games import asid
from asid_cli.games.asid.gear.items import UNARMED, Armor, Special, Weapon

F = TypeVar("F", bound=Fighter)
_LONG_FIGHT = 30
"""In attacks."""
_USUAL_BURST = 4


def after(action: Each[F] | Set, character: F) -> F:
    changed, dice = character.copy(), RandomDice("")
    action.play(Scene(dice, dice, listening=False), changed)
    return changed


def with_keys(character: Fighter, keys: Mapping[str, str | int]) -> Fighter:
    """As `set` does, but a pool that was full is full at its new size."""
    own = set(map(fold, keys))
    cleared = [f"{name}=none" for name in _at_default(character) if fold(name) not in own]
    settings = [f"{key}={value}" for key, value in keys.items()]
    return after(Set(", ".join([*cleared, *settings])), character)


def _at_default(character: Fighter) -> list[str]:
    """The keys that a file could leave out."""
    data = {key: value for key, value in character.write().items() if key in character.FIELDS}

    def is_default(name: str) -> bool:
        rest = {key: value for key, value in data.items() if key != name}
        try:
            return bool(type(character).read(rest, character.rules).write()[name] == data[name])
        except (Invalid, KeyError):
            return False

    return [name for name in data if name not in ("format", "game") and is_default(name)]


def with_key(character: Fighter, key: str, value: str) -> Fighter:
    """`weapon` is what they fight with and `armor` what they wear, in any game that has them."""
    word = fold(key).replace("armour", "armor")
    if isinstance(character, asid.Character) and word in ("weapon", "armor"):
        return (_armed if word == "weapon" else _armored)(character, value)
    if word == "weapon" and not character.field_named(key):
        key = "fight_plan.weapon"
    return with_keys(character, {key: value})


def plenty(weapon: Weapon) -> int:
    """The rounds for a long fight."""
    return _LONG_FIGHT * min(weapon.rate_of_fire, _USUAL_BURST)


def _armed(character: asid.Character, name: str) -> Fighter:
    """Someone who lacks the weapon is given it, with plenty of ammunition."""
    name = UNARMED.name if fold(name) == "none" else character.items.spelling(name) or name
    if character.weapon_named(name) is None:
        weapon = character.items[name]
        if not isinstance(weapon, Weapon):
            raise UsageError(f"{name} is no weapon")
        character = after(asid.Add(_with_ammunition(weapon)), character)
    return with_keys(character, {"wielding": name, "fight_plan.weapon": name})


def _with_ammunition(weapon: Weapon) -> str:
    if weapon.is_own_ammo:
        return f"{plenty(weapon) // 3} {weapon.name}"  # They are heavier than rounds.
    if weapon.ammo is None:
        return weapon.name
    return f"{weapon.name}, {packs_for(weapon, plenty(weapon))} {weapon.ammo.name}"


def packs_for(weapon: Weapon, rounds: int) -> int:
    """The magazines or bundles that hold so many rounds. A Backpack weapon takes only one."""
    if weapon.has(Special.BACKPACK):
        return 1
    return ceil(rounds / weapon.ammo_rounds)


def _armored(character: asid.Character, name: str) -> Fighter:
    rest = tuple(one for one in character.inventory if not isinstance(one.item, Armor))
    bare = replace(character, inventory=rest)
    if fold(name) == "none":
        return bare
    return after(asid.Add(character.rules.armor.name(name)), bare)
