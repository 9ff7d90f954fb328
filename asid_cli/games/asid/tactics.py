"""What a sensible fighter would do. These are choices, not rules: the rules judge each one."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from asid_cli.dice.exact import totals
from asid_cli.dice.terms import Expression
from asid_cli.games.asid import weapons
from asid_cli.games.asid.attack import damage_bonus
from asid_cli.games.asid.character import Character
from asid_cli.games.asid.fear import attack_modifier
from asid_cli.games.asid.items import Weapon

# Reach wards off about one blow in six at the chances that this game has.
_WORTH_OF_REACH = 1.15


class Choice(NamedTuple):
    worth: float
    """Damage to expect from an action."""
    action: str
    weapon: Weapon
    shots: int = 1
    called: bool = False


def rank_choices(fighter: Character, edge: int, stamina: int, weak_point: bool) -> list[Choice]:
    """Every way to spend an action on a weapon, best first, against a target with this Stamina.

    `edge` is all that changes the roll whatever the weapon, the target's Defense included.
    """
    choices = []
    for weapon in fighter.weapons():
        aims = (False, True) if weak_point else (False,)
        best = max((_best_attack(fighter, weapon, edge, stamina, aim) for aim in aims), key=_worth)
        choices.append(best)
        if weapon.magazine:
            attacks = max(1, weapon.magazine // best.shots)
            share = attacks / (attacks + max(1, weapons.reload_actions(fighter, weapon)))
            choices.append(Choice(best.worth * share, "reload", weapon))
        if "Mounted" in weapon.special:
            choices.append(Choice(best.worth / 2, "set up", weapon))
    return sorted(choices, key=_worth, reverse=True)


def _worth(choice: Choice) -> float:
    return choice.worth


def _best_attack(
    fighter: Character, weapon: Weapon, edge: int, stamina: int, called: bool
) -> Choice:
    rules, weak = fighter.rules, fighter.attributes["STR"] < weapon.strength
    under = fighter.stats[weapon.skill] + edge + rules.ties_succeed
    under += rules.weak_penalty * weak + rules.called_shot_penalty * called
    under += attack_modifier(fighter, weapon) if fighter.fear_response else 0
    blow = _mean(weapon.damage) + damage_bonus(fighter, weapon) + rules.weak_point_damage * called
    blow = max(0.0, blow) * (_WORTH_OF_REACH if "Reach" in weapon.special else 1)

    def chance(modifier: int) -> float:
        return min(100, max(0, under + modifier - 1)) / 100

    shots, worth, hits = 1, chance(0) * blow, chance(weapon.recoil)
    stacks = rules.cumulative_recoil and "Both Barrels" not in weapon.special
    for burst in range(2, 2 if weak else weapon.rate_of_fire + 1):
        if worth >= stamina:  # More bullets would be wasted.
            break
        hits += chance(weapon.recoil * (burst if stacks else 1))
        if hits * blow > worth:
            shots, worth = burst, hits * blow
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
        if not weapon.magazine:  # Nothing takes a melee weapon away in a fight.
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
