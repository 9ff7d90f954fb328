"""What a sensible fighter would do. These are choices, not rules: the rules judge each one."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from asid_cli.dice.exact import totals
from asid_cli.dice.terms import Expression
from asid_cli.games.asid import weapons
from asid_cli.games.asid.attack import damage_bonus, defense
from asid_cli.games.asid.character import Character
from asid_cli.games.asid.items import Weapon


class Choice(NamedTuple):
    worth: float
    """Damage to expect from an action."""
    action: str
    weapon: Weapon
    shots: int = 1
    called: bool = False
    """Whether a called shot pays, once a weak point is known."""


class Enemy(NamedTuple):
    """The other side's average fighter."""

    defense: float
    stamina: float


def size_up(enemies: Sequence[Character]) -> Enemy:
    count = max(1, len(enemies))
    return Enemy(sum(map(defense, enemies)) / count, sum(one.stamina for one in enemies) / count)


def rank_choices(fighter: Character, enemy: Enemy) -> list[Choice]:
    """Every way to spend an action on a weapon, best first."""
    choices = []
    for weapon in fighter.weapons():
        best = _best_attack(fighter, weapon, enemy)
        choices.append(best)
        if weapon.magazine:
            attacks = max(1, weapon.magazine // best.shots)
            share = attacks / (attacks + max(1, weapons.reload_actions(fighter, weapon)))
            choices.append(Choice(best.worth * share, "reload", weapon))
        if "Mounted" in weapon.special:
            choices.append(Choice(best.worth / 2, "set up", weapon))
    return sorted(choices, key=lambda choice: -choice.worth)


def _best_attack(fighter: Character, weapon: Weapon, enemy: Enemy) -> Choice:
    rules, weak = fighter.rules, fighter.attributes["STR"] < weapon.strength
    under = fighter.stats[weapon.skill] - enemy.defense + rules.weak_penalty * weak
    blow = max(0.0, _mean(weapon.damage) + damage_bonus(fighter, weapon))

    def chance(modifier: float) -> float:
        # Never quite 0, since Tactics or an easier target may yet make a hit possible.
        return min(100.0, max(0.1, under + modifier - 1)) / 100

    shots, worth, recoil, hits = 1, chance(0) * blow, 0, chance(weapon.recoil)
    for burst in range(2, 2 if weak else weapon.rate_of_fire + 1):
        if worth >= enemy.stamina:  # More bullets would be wasted.
            break
        stacks = rules.cumulative_recoil and "Both Barrels" not in weapon.special
        hits += chance(weapon.recoil * (burst if stacks else 1))
        if hits * blow > worth * 1.05 and under + weapon.recoil > 1:
            shots, worth, recoil = burst, hits * blow, weapon.recoil
    aimed = chance(recoil + rules.called_shot_penalty) * (blow + rules.weak_point_damage)
    called = aimed > chance(recoil) * blow and under + recoil + rules.called_shot_penalty > 1
    return Choice(worth, "attack", weapon, shots, called)


@lru_cache(maxsize=256)
def _mean(damage: Expression | None) -> float:
    if damage is None:
        return 0
    weights, total = totals(damage)
    mean: float = sum(value * weight for value, weight in weights.items()) / total
    return mean


def pick(fighter: Character, choices: Sequence[Choice]) -> Choice:
    """The best choice that is open now. In the Fight response only an attack will do."""
    for choice in choices:
        _, action, weapon, shots, _ = choice
        if not weapon.magazine:
            return choice
        slot = weapons.slot_of(fighter, weapon)
        if slot is None:
            continue
        carried, special = fighter.inventory[slot], weapon.special
        if "Backpack" in special and weapons.back_clash(fighter, weapon, slot):
            continue
        rounds, on_its_stand = carried.loaded, "Mounted" not in special or carried.set_up
        if action == "attack":
            if rounds < shots and not weapons.reload_actions(fighter, weapon):
                rounds = weapons.filled(carried, weapon).loaded
            if rounds and on_its_stand:
                safe = 1 if carried.heat else rounds
                return choice if shots <= safe else choice._replace(shots=safe)
        elif fighter.fear_response:
            continue
        elif action == "reload":
            if not rounds and weapons.spare_rounds(carried):
                return choice
        elif rounds and not on_its_stand:
            return choice
    raise AssertionError("bare hands are always a choice")
