"""What a sensible fighter would do. These are choices, not rules: the rules judge each one."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from asid_cli.dice.exact import totals
from asid_cli.dice.terms import Expression
from asid_cli.games.asid import weapons
from asid_cli.games.asid.attack import Attack
from asid_cli.games.asid.character import Character
from asid_cli.games.asid.formulas import Attribute
from asid_cli.games.asid.items import Special, Weapon

# Reach wards off about one blow in six at the chances that this game has.
_WORTH_OF_REACH = 1.15


class Choice(NamedTuple):
    worth: float
    """Damage to expect from an action."""
    action: str
    attack: Attack
    """The attack, or the one that reloading or setting up makes ready."""


def rank_choices(
    fighter: Character, armory: Sequence[Weapon], guard: int, stamina: float, **declared: bool
) -> list[Choice]:
    """Every way to spend an action on a weapon, best first, against this Defense and Stamina."""
    choices = []
    for weapon in armory:
        aims = (False, True) if declared["weak_point"] else (False,)
        attacks = (partial(Attack, fighter, weapon, guard, called=aim, **declared) for aim in aims)
        best = max((_best_burst(declare, stamina) for declare in attacks), key=_worth)
        choices.append(best)
        if weapon.magazine:
            uses = max(1, weapon.magazine // best.attack.shots)
            share = uses / (uses + max(1, weapons.reload_actions(fighter, weapon)))
            choices.append(Choice(best.worth * share, "reload", best.attack))
        if weapon.has(Special.MOUNTED):
            choices.append(Choice(best.worth / 2, "set up", best.attack))
    return sorted(choices, key=_worth, reverse=True)


def _worth(choice: Choice) -> float:
    return choice.worth


def _best_burst(declare: Callable[[int], Attack], stamina: float) -> Choice:
    single = declare(1)
    fighter, weapon, rules = single.attacker, single.weapon, single.attacker.rules
    under = single.skill + sum(amount for _, amount in single.modifiers) + rules.ties_succeed
    under += rules.spirit_bonus * single.spirit
    blow = max(0.0, _mean(weapon.damage) + sum(amount for _, amount in single.bonuses))
    blow *= _WORTH_OF_REACH if weapon.has(Special.REACH) else 1

    def chance(modifier: int) -> float:
        return min(100, max(0, under + modifier - 1)) / 100

    shots, worth, hits = 1, chance(0) * blow, chance(weapon.recoil)
    stacks = rules.cumulative_recoil and not weapon.has(Special.BOTH_BARRELS)
    most = weapon.rate_of_fire if fighter.stats.score(Attribute.STR) >= weapon.strength else 1
    for burst in range(2, most + 1):
        if worth >= stamina:  # More bullets would be wasted.
            break
        hits += chance(
            weapon.recoil * (burst if stacks else 1) - rules.spirit_bonus * single.spirit
        )
        if hits * blow > worth:
            shots, worth = burst, hits * blow
    return Choice(worth, "attack", declare(shots) if shots > 1 else single)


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
        _, action, attack = choice
        weapon, shots = attack.weapon, attack.shots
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
                rounds = min(weapon.magazine, rounds + weapons.spare_rounds(fighter, carried))
            if rounds and on_its_stand:
                safe = 1 if carried.heat else rounds
                return choice if shots <= safe else choice._replace(attack=attack.shortened(safe))
        elif fighter.fear_response:
            continue
        elif action == "reload":
            if not rounds and weapons.spare_rounds(fighter, carried):
                return choice
        elif rounds and not on_its_stand:
            return choice
    raise AssertionError("bare hands are always a choice")
