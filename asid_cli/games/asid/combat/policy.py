"""What an automatic fighter of this game considers. Which is best is worked out from the rules."""

from collections.abc import Hashable, Iterator

from asid_cli.core.actions import Each, is_allowed
from asid_cli.core.frozen import replace
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.fight.policy import Deed, Plan, Policy
from asid_cli.games.asid.checks import D100
from asid_cli.games.asid.combat.attack import Attack, Guard, guard_of, is_too_weak, knows_weak_point
from asid_cli.games.asid.combat.damage import Extinguish, Smother
from asid_cli.games.asid.combat.fear import Hide
from asid_cli.games.asid.combat.phases import Spirit, Use
from asid_cli.games.asid.gear import weapons
from asid_cli.games.asid.gear.carried import Carried
from asid_cli.games.asid.gear.events import Wields
from asid_cli.games.asid.gear.items import Special, Weapon
from asid_cli.games.asid.gear.readying import Reload, SetUp
from asid_cli.games.asid.sheet.character import Character, Response

_BURSTS = (1, 2, 3, 4, 5, 6, 8, 10, 14, 20)
"""The sizes worth telling apart, beside a weapon's full Rate of Fire."""
_MOST_HOT_BURSTS = 2
"""In a row, from a weapon that overheats. The second is a small risk, and mostly worth it."""


class Draw(Each[Character]):
    """Take a weapon in hand for this fight only."""

    verb = "gear wield"

    weapon: str

    def play(self, scene: Scene, character: Character) -> Result:
        weapons.draw(character, weapons.choose(character, self.weapon))
        scene.tell(Wields(character, self.weapon))
        return Result(Outcome.WIELDED)


class AsidPolicy(Policy[Character]):
    has_exact_duels = True

    def __init__(self, spirit: Spirit) -> None:
        self.spirit = spirit

    def guard(self, fighter: Character) -> Guard:
        guard = guard_of(fighter)
        return guard._replace(has_spirit=self.spirit.spends(fighter, Use.SURVIVAL))

    def outlook(self, fighter: Character, guard: Guard) -> Hashable:
        """Not ammunition: a plan that has run out is passed over, and the rest keep their order."""
        state = fighter.wounds, fighter.tactics_bonus, fighter.lost_arms
        return *state, knows_weak_point(fighter, guard.kind), fighter.conditions

    def with_outlook(self, model: Character, fighter: Character) -> Character:
        return replace(
            model,
            wounds=fighter.wounds,
            tactics_bonus=fighter.tactics_bonus,
            lost_arms=fighter.lost_arms,
            weak_points=fighter.weak_points,
            conditions=fighter.conditions,
        )

    def at_ease(self, fighter: Character) -> Character:
        return replace(
            fighter, fear_response=None, burning=False, stamina=1, unconscious=False, left=None
        )

    def forget(self, fighter: Character) -> None:
        fighter.first_aid_due = fighter.plasma_burned = False
        fighter.lost_limbs = fighter.laser_wounds = 0
        fighter.wielding, fighter.put_aside = fighter.in_hand().name, None
        fighter.inventory = tuple(_as_it_serves(fighter, one) for one in fighter.inventory)

    def health(self, hurt: Character, unhurt: Character) -> Hashable:
        return hurt.stamina, hurt.wounds, hurt.burning, hurt.spirit

    def handicap(self, hurt: Character, unhurt: Character) -> float:
        """Someone on fire has other things to do."""
        return 1 if hurt.burning else (unhurt.wound_penalty - hurt.wound_penalty) / D100.sides

    def lingers(self, hurt: Character) -> bool:
        return hurt.burning

    def get_ready(self, fighter: Character) -> Each[Character] | None:
        """Hold what guards best until one's own turn, unless the sheet says what is in hand."""
        if fighter.wielding or fighter.off_hand or not fighter.is_standing:
            return None
        calm = self.at_ease(fighter)
        ready = (one for one in fighter.weapons() if is_allowed(Attack(one.name), calm))
        best = max([fighter.in_hand(), *ready], key=_guard_given)
        return None if best is fighter.in_hand() else Draw(best.name)

    def will_change(self, fighter: Character) -> bool:
        return bool(fighter.fear_response) or fighter.burning or super().will_change(fighter)

    def plans(self, fighter: Character, guard: Guard) -> Iterator[Plan[Character]]:
        pins = fighter.fight_plan
        pinned = pins.weapon and (fighter.items.spelling(pins.weapon) or pins.weapon)
        aims = (False, True) if knows_weak_point(fighter, guard.kind) else (False,)
        for weapon in fighter.weapons():
            is_pinned = bool(pinned) and fighter.weapon_named(pinned or "") is weapon
            is_slow = weapon.magazine and weapons.reload_actions(fighter, weapon)
            for shots in self._bursts(fighter, weapon):
                for called in aims:
                    attack = Attack(
                        weapon.name, shots, pins.mod, target_spirit=guard.has_spirit, called=called
                    )
                    plan = Plan(attack, is_pinned, holds_ground=weapon.has(Special.MOUNTED))
                    yield plan
                    if shots > 1 and weapon.has(Special.OVERHEATS):
                        yield plan._replace(rests=False)
                    if is_slow and not is_pinned:
                        yield plan._replace(reloads=False)

    def _bursts(self, fighter: Character, weapon: Weapon) -> list[int]:
        most = 1 if is_too_weak(fighter, weapon) else weapon.rate_of_fire
        if fighter.fight_plan.shots:
            return [min(most, fighter.fight_plan.shots)]
        return [*(shots for shots in _BURSTS if shots < most), most]

    def next_step(self, fighter: Character, plan: Plan[Character]) -> Deed[Character] | None:
        attack = plan.strike
        weapon = fighter.weapon_named(attack.weapon or "") if isinstance(attack, Attack) else None
        if weapon is None or not isinstance(attack, Attack):
            return None
        if not weapons.has_hands(fighter, weapon):  # Not even to reload it.
            return None
        if self.spirit.spends(fighter, Use.ATTACK):
            attack = replace(attack, spirit=True)
        steps: list[Deed[Character]] = [attack]
        if weapon.magazine:
            _, carried = weapons.holder_of(fighter, weapon)
            ready = weapons.rounds_ready(fighter, weapon)
            if not ready:
                steps = [Reload(weapon.name)] if plan.reloads else []
            elif weapon.has(Special.MOUNTED) and not carried.set_up:
                steps = [SetUp(weapon.name)]
            elif plan.rests and carried.heat >= _MOST_HOT_BURSTS and not fighter.fight_plan.shots:
                steps = [replace(attack, shots=1)]
            elif ready < attack.shots:
                steps = [replace(attack, shots=ready)]
        return next((step for step in steps if is_allowed(step, fighter)), None)

    def is_helpless(self, fighter: Character) -> bool:
        return fighter.fear_response is Response.FREEZE

    def urgent(self, fighter: Character, ally_in_need: bool) -> Deed[Character] | None:
        steps: list[Deed[Character]] = []
        if fighter.fear_response:
            steps.append(Hide(spirit=self.spirit.spends(fighter, Use.FEAR)))
        elif fighter.burning:
            steps.append(Extinguish(spirit=self.spirit.spends(fighter, Use.FIRE)))
        elif ally_in_need:
            steps.append(Smother(self.spirit.spends(fighter, Use.FIRE)))
        return next((step for step in steps if is_allowed(step, fighter)), None)

    def needs_help(self, fighter: Character) -> bool:
        return fighter.burning and not (fighter.is_standing and not fighter.fear_response)

    def remarks(self, fighter: Character) -> Iterator[str]:
        for weapon in fighter.weapons():
            if is_allowed(Attack(weapon.name), fighter) or not weapon.magazine:
                continue
            _, carried = weapons.holder_of(fighter, weapon)
            if not (carried.loaded or weapons.spare_rounds(fighter, carried)):
                yield f"{weapon.name} is empty, with no spare rounds"
        pinned = fighter.fight_plan.weapon
        if pinned and not fighter.weapon_named(fighter.items.spelling(pinned) or pinned):
            yield f"the plan's {pinned} is not carried"


def _as_it_serves(fighter: Character, carried: Carried) -> Carried:
    """Rounds count for nothing once they are shot, or once the gun can't be held."""
    gun = carried.item
    if isinstance(gun, Weapon) and carried.is_gun and not weapons.has_hands(fighter, gun):
        return Carried(item=gun, count=carried.count)
    return replace(carried, to_recover=0) if carried.to_recover else carried


def _guard_given(weapon: Weapon) -> tuple[bool, bool]:
    """Reach always adds to Defense. A ranged weapon does so in the Fight response."""
    return weapon.has(Special.REACH), bool(weapon.magazine)
