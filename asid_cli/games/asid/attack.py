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
from asid_cli.games.asid.items import UNARMED, Weapon

Working = tuple[tuple[str, int], ...]
"""Named modifiers, in a form that exact odds can use as a key."""


def defense(character: Character) -> int:
    """AGI + PER and armor, with Reach and Fear as the weapon in hand decides."""
    total, weapon = character.stats["defense"] + character.armor, character.in_hand()
    if "Reach" in weapon.special:
        total += character.rules.reach_defense
    if character.fear_response:
        total += fear.defense_modifier(character, weapon)
    return total


def damage_bonus(character: Character, weapon: Weapon) -> int:
    """Melee Damage where it applies, and a skilled fist's extra."""
    stats, rules = character.stats, character.rules
    if weapon.magazine:
        strong = "STR Bonus" in weapon.special and character.attributes["STR"] > weapon.strength
        return stats["melee_damage"] if strong else 0
    if weapon is UNARMED:
        above = max(0, stats[weapon.skill] - rules.unarmed_bonus_above)
        return stats["melee_damage"] + above // rules.unarmed_bonus_every
    return stats["melee_damage"]


def knows_weak_point(character: Character, target: Character) -> bool:
    return fold(target.kind) in map(fold, character.weak_points)


class Attack:
    """An attack by someone who can act. It is refused when declared, or else played."""

    spirit = called = weak_point = target_spirit = False
    mod = 0
    also: Sequence[Character] = ()
    """Whom a Cleave follows through to, or who else is in a blast."""

    def __init__(self, attacker: Character, weapon: Weapon, shots: int = 1) -> None:
        self.attacker, self.weapon, self.shots = attacker, weapon, shots
        if shots > weapon.rate_of_fire:
            raise Refusal(
                f"{weapon.name} has a Rate of Fire of {weapon.rate_of_fire}; lower --shots"
            )
        if shots > 1 and attacker.attributes["STR"] < weapon.strength:
            raise Refusal(
                f"{attacker.name} is under the STR {weapon.strength} that a burst from"
                f" {weapon.name} needs; fire one shot"
            )
        self.barrels = shots if "Both Barrels" in weapon.special else 1
        self.loaded = weapons.ready(attacker, weapon, shots) if weapon.magazine else None

    def modifiers(self) -> Working:
        """All that applies to every roll, whoever the target."""
        attacker, weapon, rules = self.attacker, self.weapon, self.attacker.rules
        found = []
        if attacker.wounds:
            found.append(("Wounds", attacker.wounds * rules.wound_penalty))
        if attacker.attributes["STR"] < weapon.strength:
            found.append(("low STR", rules.weak_penalty))
        if self.shots > 1:
            found.append(("recoil", weapon.recoil))
        if attacker.fear_response:
            found.append(("Fight response", fear.attack_modifier(attacker, weapon)))
        if attacker.tactics_bonus:
            found.append(("Tactics", rules.tactics_bonus))
        if self.called:
            found.append(("called shot", rules.called_shot_penalty))
        if self.mod:
            found.append(("modifier", self.mod))
        return tuple(found)

    def play(self, scene: Scene, target: Character) -> Number | None:
        """Roll it all, and give the damage dealt to the target, or None for a miss."""
        attacker, weapon = self.attacker, self.weapon
        first = (spend_spirit(scene, attacker),) if self.spirit else ()
        if attacker.off_hand:
            weapons.free_hands(scene, attacker, weapon)
        modifiers = self.modifiers()
        if self.shots == self.barrels:
            dealt: Number | None = self.strike(scene, target, modifiers + first)
        else:
            step = partial(self.strike, scene, target)
            dealt = scene.dice.repeat(step, target, [modifiers + first, *self.later(modifiers)])
        if self.also:
            self.follow_through(scene, target, modifiers, hit=dealt is not None)
        if self.loaded:
            weapons.discharge(scene, attacker, weapon, *self.loaded, self.shots)
        return dealt

    def later(self, modifiers: Working) -> list[Working]:
        """The modifiers of each bullet of a burst after the first."""
        if not self.attacker.rules.cumulative_recoil:
            return [modifiers] * (self.shots - 1)
        return [(*modifiers, ("more recoil", self.weapon.recoil * n)) for n in range(1, self.shots)]

    def strike(self, scene: Scene, target: Character, modifiers: Working) -> int | None:
        """One roll to hit, and its blow."""
        if target.dead:
            return None
        attacker, weapon = self.attacker, self.weapon
        base, guard = attacker.stats[weapon.skill], defense(target)
        under = base - guard
        for _, amount in modifiers:
            under += amount
        limit = under + attacker.rules.ties_succeed
        roll = scene.dice.face(D100, attacker.name, "attack", (limit,))
        scene.attack_rolls += 1
        if scene.listening:
            working = [("Defense", -guard), *modifiers]
            facts = {"test": weapon.skill, "base": base, "modifiers": working, "target": under}
            how = {"weapon": weapon.name, "shots": self.shots, "motion": _motion(weapon)}
            scene.tell(
                attacker, "attack", at=target, **how, **facts, roll=roll, success=roll < limit
            )
        return self.land(scene, target) if roll < limit else None

    def land(self, scene: Scene, target: Character) -> int:
        attacker, weapon = self.attacker, self.weapon
        bonus = amount = damage_bonus(attacker, weapon)
        weak_point = 0
        if self.called and (self.weak_point or knows_weak_point(attacker, target)):
            weak_point = attacker.rules.weak_point_damage
        faces: list[int] = []
        for _ in range(self.barrels) if weapon.damage else ():
            assert weapon.damage
            roll = scene.dice.total(weapon.damage, attacker.name, "damage")
            amount += roll.total
            faces += roll.faces
        amount = max(0, amount + weak_point)
        if scene.listening:
            working = [("Melee Damage", bonus), ("weak point", weak_point)]
            facts = {"dice": weapon.damage, "times": self.barrels, "faces": faces}
            scene.tell(attacker, "damage", **facts, modifiers=working, total=amount)
        cause = f"{attacker.name}'s {'bare hands' if weapon is UNARMED else weapon.name}"
        take_blow(scene, target, amount, cause, weapon.special, self.target_spirit)
        return amount

    def follow_through(
        self, scene: Scene, target: Character, modifiers: Working, hit: bool
    ) -> None:
        """Cleave follows a death. A blast that hits deals a blow to each one in it (house)."""
        if "Cleave" not in self.weapon.special:
            for other in self.also if hit else ():
                scene.tell(other, "in the blast")
                self.land(scene, other)
        elif target.dead:
            penalty = self.attacker.rules.cleave_penalty
            self.strike(scene, self.also[0], (*modifiers, ("Cleave", penalty)))


def _motion(weapon: Weapon) -> str:
    if not weapon.magazine:
        return "strikes"
    return "throws" if "Thrown" in weapon.special else "fires"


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
    declared = Attack(attacker, weapons.choose(attacker, weapon), shots)
    declared.mod, declared.spirit, declared.target_spirit = mod, spirit, target_spirit
    declared.called, declared.weak_point = called or weak_point, weak_point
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
        if target.dead and "Cleave" in declared.weapon.special and not declared.also:
            scene.tell(attacker, "could cleave")
        word = "miss" if dealt is None else outcome(target, had)
        amounts = {"damage": dealt or 0, "wounds": target.wounds - had}
        return Result(word, dealt is None, amounts=amounts)

    yield Act(attacker, play, [target], declared.also)
