"""What a fight's start and end ask of fighters: Fear, Tactics, Beast Lore, fires and first aid."""

import re
from collections.abc import Sequence
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from asid_cli.core.lists import entries
from asid_cli.core.names import fold, words
from asid_cli.core.records import replace
from asid_cli.core.scene import Scene
from asid_cli.fight.steps import Aid, Alone, Led
from asid_cli.games.asid import healing
from asid_cli.games.asid.checks import chance_of, check
from asid_cli.games.asid.combat import events
from asid_cli.games.asid.combat.damage import beat_at_fire, burn, die, douse
from asid_cli.games.asid.combat.fear import Fear
from asid_cli.games.asid.formulas import Skill
from asid_cli.games.asid.gear import weapons
from asid_cli.games.asid.gear.events import Recovered
from asid_cli.games.asid.sheet.character import Character


class Use(StrEnum):
    """A kind of roll on which a side may declare Spirit."""

    FEAR = auto()
    TACTICS = auto()
    BEAST_LORE = "beast-lore"
    ATTACK = auto()
    FIRE = auto()
    SURVIVAL = auto()
    AMMUNITION = auto()
    ALL = auto()


class Spirit(NamedTuple):
    """Where each side spends Spirit, for as long as each one's points last."""

    party: frozenset[Use] = frozenset()
    foes: frozenset[Use] = frozenset()

    @classmethod
    def on(cls, party: str | None, foes: str | None) -> "Spirit":
        uses = words("use of Spirit", Use)

        def listed(typed: str | None) -> frozenset[Use]:
            return frozenset() if typed is None else frozenset(uses[one] for one in entries(typed))

        return cls(listed(party), listed(foes))

    def declared(self, in_party: bool, use: Use) -> bool:
        return not {use, Use.ALL}.isdisjoint(self.party if in_party else self.foes)

    def spends(self, character: Character, use: Use) -> bool:
        return self.declared(character.in_party, use) and character.spirit > 0


def kinds_among(group: Sequence[Character]) -> dict[str, Character]:
    """The most frightening living one of each kind."""
    found: dict[str, Character] = {}
    for one in group:
        if not one.dead and found.setdefault(one.kind, one).fear_factor < one.fear_factor:
            found[one.kind] = one
    return found


def is_beast(character: Character) -> bool:
    return fold(character.species) not in character.rules.people


class FaceHorrors(Alone[Character]):
    """One check for each horror. One that is also a personal fear takes the higher factor."""

    def __init__(
        self, enemies: Sequence[Character], every_personal_fear: bool, spirit: Spirit
    ) -> None:
        self.enemies = kinds_among(enemies)
        self.every_personal_fear, self.spirit = every_personal_fear, spirit

    def play(self, scene: Scene, fighter: Character) -> None:
        if not fighter.is_standing:
            return
        for horror, factor in self._horrors(fighter):
            Fear(factor, horror, spirit=self.spirit.spends(fighter, Use.FEAR)).play(scene, fighter)

    def _horrors(self, fighter: Character) -> list[tuple[str, int]]:
        own = fighter.personal_fear
        horrors = []
        met = False
        for kind, enemy in self.enemies.items():
            if own and not _stems(own.of).isdisjoint(_stems(f"{kind} {enemy.species}")):
                horrors.append((kind, max(own.factor, enemy.fear_factor)))
                met = True
            elif enemy.fear_factor:
                horrors.append((kind, enemy.fear_factor))
        if own and self.every_personal_fear and not met:
            horrors.append((own.of, own.factor))
        return horrors


@lru_cache(maxsize=1024)
def _stems(text: str) -> frozenset[str]:
    stems = {word.removesuffix("s") for word in re.findall(r"\w+", text.casefold())}
    return frozenset(stems - {"the", "a", "an", "of", "and", "in"})


class Tactics(Led[Character]):
    def __init__(self, spirit: Spirit) -> None:
        self.spirit = spirit

    def fitness(self, fighter: Character) -> int | None:
        return fighter.stats[Skill.TACTICS] if fighter.can_act else None

    def attempt(self, scene: Scene, leader: Character) -> bool:
        made = check(scene, leader, Skill.TACTICS, spirit=self.spirit.spends(leader, Use.TACTICS))
        if made.success:
            scene.tell(events.TacticsWon(leader, leader.rules.tactics_bonus))
        return made.success

    def benefit(self, fighter: Character) -> None:
        fighter.tactics_bonus = True


class BeastLore(Led[Character]):
    def __init__(self, kind: str, spirit: Spirit, mod: int = 0) -> None:
        self.kind, self.spirit, self.mod = kind, spirit, mod

    def fitness(self, fighter: Character) -> int | None:
        return fighter.stats[Skill.BEAST_LORE] if fighter.can_act else None

    def attempt(self, scene: Scene, leader: Character) -> bool:
        modifiers = [("modifier", self.mod)] if self.mod else []
        purpose = f"studying {self.kind}"
        spirit = self.spirit.spends(leader, Use.BEAST_LORE)
        made = check(scene, leader, Skill.BEAST_LORE, modifiers, purpose, spirit)
        if made.success:
            scene.tell(events.WeakPointFound(leader, self.kind, leader.rules.weak_point_damage))
        return made.success

    def benefit(self, fighter: Character) -> None:
        fighter.weak_points = tuple(dict.fromkeys((*fighter.weak_points, self.kind)))


class PutOutFires(Aid[Character]):
    """The nimblest tries each round, and the fire burns after each failure (house)."""

    tries = 1000

    def __init__(self, spirit: Spirit) -> None:
        self.spirit = spirit

    def need(self, patient: Character) -> int | None:
        return 0 if patient.burning and not patient.dead else None

    def fitness(self, helper: Character) -> int | None:
        return chance_of(helper, helper.rules.extinguish_attribute)

    def attempt(self, scene: Scene, helper: Character, need: int, patient_name: str) -> bool:
        return beat_at_fire(scene, helper, 0, self.spirit.spends(helper, Use.FIRE))

    def result(self, scene: Scene, patient: Character, success: bool | None) -> None:
        if success is not None:
            douse(scene, patient, success)
        if not success:
            burn(scene, patient, self.spirit.spends(patient, Use.SURVIVAL))
        if success is None and not (patient.dead or patient.stamina):
            self.give_up(scene, patient)

    def give_up(self, scene: Scene, patient: Character) -> None:
        die(scene, patient, "a fire that nobody could put out")


class GatherWeapons(Alone[Character]):
    """One check recovers all that was shot or thrown. A failure loses half, rounded up."""

    def __init__(self, spirit: Spirit) -> None:
        self.spirit = spirit

    def play(self, scene: Scene, fighter: Character) -> None:
        if not any(one.to_recover or one.set_up for one in fighter.inventory):
            return
        percent = fighter.rules.ammo_lost_percent
        if any(one.to_recover for one in fighter.inventory) and fighter.is_standing:
            spirit = self.spirit.spends(fighter, Use.AMMUNITION)
            made = check(scene, fighter, Skill.ARCHAIC_WEAPONS, (), "recovering ammunition", spirit)
            if made.success:
                percent = 0
        # The loss is rounded up once over all weapons, so each loses what it adds to that total.
        fired = lost = 0
        for slot, carried in reversed(list(enumerate(fighter.inventory))):
            fired += carried.to_recover
            loses = -(-fired * percent // 100) - lost
            lost += loses
            tidy = replace(
                carried, ammo=carried.ammo + carried.to_recover - loses, to_recover=0, set_up=False
            )
            weapons.put(fighter, slot, tidy if tidy.quantity or not carried.to_recover else None)
        if fired and scene.listening and not fighter.dead:
            scene.tell(Recovered(fighter, fired, lost))


class ReopenWounds(Alone[Character]):
    """With `first_aid_for_old_wounds` on, every Wound needs first aid after every fight."""

    def play(self, scene: Scene, fighter: Character) -> None:
        if fighter.rules.first_aid_for_old_wounds and fighter.wounds and not fighter.dead:
            fighter.first_aid_due = True


class FirstAid(Aid[Character]):
    def __init__(self, spirit: Spirit) -> None:
        self.spirit = spirit

    def need(self, patient: Character) -> int | None:
        return patient.wounds if patient.first_aid_due and not patient.dead else None

    def fitness(self, helper: Character) -> int | None:
        return chance_of(helper, Skill.FIRST_AID)

    def attempt(self, scene: Scene, helper: Character, need: int, patient_name: str) -> bool:
        spirit = self.spirit.spends(helper, Use.SURVIVAL)
        return healing.treat(scene, helper, patient_name, need, 0, spirit).success

    def result(self, scene: Scene, patient: Character, success: bool | None) -> None:
        healing.respond(scene, patient, success, self.spirit.spends(patient, Use.SURVIVAL))
