"""One attack action: the number to roll under, each shot, and what follows a kill."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from asid_cli.core.character import find
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.lists import entries
from asid_cli.core.names import fold
from asid_cli.core.scene import Act, Result, Scene
from asid_cli.dice.terms import Number
from asid_cli.games.asid import fear, weapons
from asid_cli.games.asid.character import Character
from asid_cli.games.asid.checks import D100, require_spirit, spend_spirit
from asid_cli.games.asid.damage import outcome, take_blow
from asid_cli.games.asid.formulas import Attribute
from asid_cli.games.asid.items import UNARMED, Special, Weapon

Working = tuple[tuple[str, int], ...]
"""Named modifiers, in a form that exact odds can use as a key."""


def defense(character: Character) -> int:
    """AGI + PER and armor, with Reach and Fear as the weapon in hand decides."""
    total = character.defense_at_rest
    if character.fear_response:
        total += fear.defense_modifier(character, character.in_hand())
    return total


def damage_bonus(character: Character, weapon: Weapon) -> int:
    """Melee Damage where it applies, and a skilled fist's extra."""
    stats, rules = character.stats, character.rules
    if weapon.magazine:
        strong = (
            weapon.has(Special.STR_BONUS) and character.stats.score(Attribute.STR) > weapon.strength
        )
        return stats.melee_damage if strong else 0
    if weapon is UNARMED:
        above = max(0, stats[weapon.skill] - rules.unarmed_bonus_above)
        return stats.melee_damage + above // rules.unarmed_bonus_every
    return stats.melee_damage


def knows_weak_point(character: Character, target: Character) -> bool:
    return fold(target.kind) in map(fold, character.weak_points)


class Attack:
    """An attack as declared by someone who can act, at a target with the Defense `guard`.

    It can be played again for as long as the attacker's Wounds, Fear and Tactics stay the same.
    """

    def __init__(
        self,
        attacker: Character,
        weapon: Weapon,
        guard: int,
        shots: int = 1,
        *,
        mod: int = 0,
        spirit: bool = False,
        called: bool = False,
        weak_point: bool = False,
    ) -> None:
        rules, weak = attacker.rules, attacker.stats.score(Attribute.STR) < weapon.strength
        if shots > weapon.rate_of_fire:
            raise Refusal(
                f"{weapon.name} has a Rate of Fire of {weapon.rate_of_fire}; lower --shots"
            )
        if shots > 1 and weak:
            raise Refusal(
                f"{attacker.name} is under the STR {weapon.strength} that a burst from"
                f" {weapon.name} needs; fire one shot"
            )
        self.attacker, self.weapon, self.shots, self.spirit = attacker, weapon, shots, spirit
        self.guard = guard
        self.declared: dict[str, Any] = {
            "mod": mod,
            "spirit": spirit,
            "called": called,
            "weak_point": weak_point,
        }
        self.barrels = shots if weapon.has(Special.BOTH_BARRELS) else 1
        self.skill = attacker.stats[weapon.skill]
        self.bonuses = [
            ("Melee Damage", damage_bonus(attacker, weapon)),
            ("weak point", rules.weak_point_damage * (called and weak_point)),
        ]
        modifiers = {
            "Wounds": attacker.wounds * rules.wound_penalty,
            "low STR": rules.weak_penalty * weak,
            "recoil": weapon.recoil * (shots > 1),
            "Fight response": fear.attack_modifier(attacker, weapon) * bool(attacker.fear_response),
            "Tactics": rules.tactics_bonus * attacker.tactics_bonus,
            "called shot": rules.called_shot_penalty * called,
            "modifier": mod,
        }
        self.modifiers: Working = (("Defense", -guard), *(m for m in modifiers.items() if m[1]))
        self.target_spirit = False
        self.also: Sequence[Character] = ()
        """Whom a Cleave follows through to, or who else is in a blast."""

    def shortened(self, shots: int) -> Attack:
        return Attack(self.attacker, self.weapon, self.guard, shots, **self.declared)

    def play(self, scene: Scene, target: Character) -> Number | None:
        """Roll it all, and give the damage dealt to the target, or None for a miss."""
        attacker, weapon, shots, first = self.attacker, self.weapon, self.shots, self.modifiers
        loaded = weapons.ready(attacker, weapon, shots) if weapon.magazine else None
        if self.spirit:
            first += (spend_spirit(scene, attacker),)
        if attacker.off_hand:
            weapons.free_hands(scene, attacker, weapon)
        if shots == self.barrels:
            dealt: Number | None = self.strike(scene, target, first)
        else:
            step = partial(self.strike, scene, target)
            dealt = scene.dice.repeat(step, target, [first, *self.later()])
        if self.also:
            self.follow_through(scene, target, hit=dealt is not None)
        if loaded:
            weapons.discharge(scene, attacker, weapon, *loaded, shots)
        return dealt

    def later(self) -> list[Working]:
        """The modifiers of each bullet of a burst after the first."""
        modifiers = self.modifiers
        if not self.attacker.rules.cumulative_recoil:
            return [modifiers] * (self.shots - 1)
        return [(*modifiers, ("more recoil", self.weapon.recoil * n)) for n in range(1, self.shots)]

    def strike(self, scene: Scene, target: Character, modifiers: Working) -> int | None:
        """One roll to hit, and its blow."""
        if target.dead:
            return None
        attacker, under = self.attacker, self.skill
        for _, amount in modifiers:
            under += amount
        limit = under + attacker.rules.ties_succeed
        roll = scene.dice.face(D100, attacker.name, "attack", (limit,))
        scene.attack_rolls += 1
        if scene.listening:
            weapon, base = self.weapon, self.skill
            facts = {"test": weapon.skill, "base": base, "modifiers": modifiers, "target": under}
            how = {"weapon": weapon.name, "shots": self.shots, "motion": _motion(weapon)}
            scene.tell(
                attacker, "attack", at=target, **how, **facts, roll=roll, success=roll < limit
            )
        return self.land(scene, target) if roll < limit else None

    def land(self, scene: Scene, target: Character) -> int:
        attacker, weapon = self.attacker, self.weapon
        (_, bonus), (_, weak_point) = self.bonuses
        amount, faces = bonus + weak_point, list[int]()
        if weapon.damage:
            for _ in range(self.barrels):
                roll = scene.dice.total(weapon.damage, attacker.name, "damage")
                amount += roll.total
                faces += roll.faces
        amount = max(0, amount)
        if scene.listening:
            facts = {"dice": weapon.damage, "times": self.barrels, "faces": faces}
            scene.tell(attacker, "damage", **facts, modifiers=self.bonuses, total=amount)
        cause = f"{attacker.name}'s {'bare hands' if weapon is UNARMED else weapon.name}"
        take_blow(scene, target, amount, cause, weapon.special, self.target_spirit)
        return amount

    def follow_through(self, scene: Scene, target: Character, hit: bool) -> None:
        """Cleave follows a death. A blast that hits deals a blow to each one in it (house)."""
        cleaves = self.weapon.has(Special.CLEAVE)
        if not (target.dead if cleaves else hit):
            return
        for other in self.also:
            # The call was on the first target alone.
            second = Attack(self.attacker, self.weapon, defense(other), mod=self.declared["mod"])
            if cleaves:
                penalty = ("Cleave", self.attacker.rules.cleave_penalty)
                second.strike(scene, other, (*second.modifiers, penalty))
            else:
                scene.tell(other, "in the blast")
                second.land(scene, other)


def _motion(weapon: Weapon) -> str:
    if not weapon.magazine:
        return "strikes"
    return "throws" if weapon.has(Special.THROWN) else "fires"


def attack(
    pair: Sequence[Character],
    cast: Sequence[Any],
    *,
    weapon: str | None = None,
    shots: int = 1,
    mod: int = 0,
    spirit: bool = False,
    target_spirit: bool = False,
    called: bool = False,
    weak_point: bool = False,
    cleave: str | None = None,
    blast: str | None = None,
) -> Iterator[Act]:
    attacker, target = pair
    attacker.require_action("attack")
    declared = Attack(
        attacker,
        weapons.choose(attacker, weapon),
        defense(target),
        shots,
        mod=mod,
        spirit=spirit,
        called=called or weak_point,
        weak_point=weak_point or knows_weak_point(attacker, target),
    )
    declared.target_spirit = target_spirit
    if target_spirit:
        require_spirit(target)
    for option, names, special in (("--cleave", cleave, "Cleave"), ("--blast", blast, "Explosive")):
        if names is not None:
            if special not in declared.weapon.special:
                raise Refusal(f"{declared.weapon.name} is not marked {special}; drop {option}")
            typed = [names] if special == "Cleave" else entries(names)
            declared.also = [find(cast, name) for name in typed]
    victims = [target, *declared.also]
    if len({attacker, *victims}) <= len(victims):
        raise UsageError("the attacker and each target must be different characters")
    for victim in victims:
        if victim.game != attacker.game or victim.is_dead:
            state = "already dead" if victim.is_dead else "of another game"
            raise Refusal(f"{victim.name} is {state}; choose another target")

    def play(scene: Scene) -> Result:
        had = target.wounds
        dealt = declared.play(scene, target)
        if target.dead and declared.weapon.has(Special.CLEAVE) and not declared.also:
            scene.tell(attacker, "could cleave")
        word = "miss" if dealt is None else outcome(target, had)
        amounts = {"damage": dealt or 0, "wounds": target.wounds - had}
        return Result(word, dealt is None, amounts=amounts)

    yield Act(attacker, play, [target], declared.also)
