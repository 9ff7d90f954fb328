"""A fight's start, its rounds and its end. All of its state lives in the characters."""

import re
from collections.abc import Sequence
from functools import lru_cache

from asid_cli.core.lists import entries
from asid_cli.core.names import fold, words
from asid_cli.core.records import replace
from asid_cli.core.scene import Scene
from asid_cli.games.asid import healing, weapons
from asid_cli.games.asid.character import SIDES, Character
from asid_cli.games.asid.checks import check, likeliest
from asid_cli.games.asid.damage import beat_out_fire, burn, die
from asid_cli.games.asid.fear import fear, wear_off
from asid_cli.games.asid.formulas import Attribute, Skill, Test

Side = Sequence[Character]
SPIRIT_USES = words(
    "use of Spirit",
    ["fear", "tactics", "beast-lore", "attack", "fire", "survival", "ammunition", "all"],
)
Uses = frozenset[str]


def spirit_uses(typed: str | None) -> Uses:
    """The rolls on which the party has declared Spirit."""
    uses = frozenset(map(SPIRIT_USES.name, entries(typed))) if typed is not None else frozenset()
    return frozenset(SPIRIT_USES) if "all" in uses else uses


def spends(character: Character, use: str, declared: Uses) -> bool:
    return use in declared and character.in_party and character.spirit > 0


def sides(cast: Side) -> list[list[Character]]:
    return [[one for one in cast if one.in_party], [one for one in cast if not one.in_party]]


def order(cast: Side) -> list[Character]:
    """By Sequence; ties go to the higher AGI, and then to the order given (house)."""
    return sorted(cast, key=lambda one: (-one.stats.sequence, -one.stats.score(Attribute.AGI)))


def start(scene: Scene, cast: Side, every_personal_fear: bool, spirit: Uses) -> None:
    """Fear, then Tactics, then Beast Lore."""
    party, foes = sides(cast)
    kinds = {"party": _kinds(foes), "foes": _kinds(party)}
    for character in cast:
        character.side = side = character.side or SIDES[0]
        character.fight_round, character.tactics_bonus = 0, False
        weapons.cool(character, fully=True)
        if character.is_standing:
            for horror, factor in _horrors(character, kinds[side], every_personal_fear):
                waives = spends(character, "fear", spirit)
                fear(scene, character, factor, horror=horror, spirit=waives)
    for group in (party, foes):
        leader = _best(group, Skill.TACTICS)
        if (
            leader
            and check(
                scene, leader, Skill.TACTICS, spirit=spends(leader, "tactics", spirit)
            ).success
        ):
            for character in group:
                character.tactics_bonus = True
            scene.tell(leader, "tactics", bonus=leader.rules.tactics_bonus)
    for group, others in ((party, kinds["party"]), (foes, kinds["foes"])):
        _study_beasts(scene, group, others, spirit)


def _kinds(group: Side) -> dict[str, Character]:
    """The most frightening living one of each kind."""
    found: dict[str, Character] = {}
    for one in group:
        if not one.dead and found.setdefault(kind := one.kind, one).fear_factor < one.fear_factor:
            found[kind] = one
    return found


def _horrors(
    character: Character, enemies: dict[str, Character], every_personal_fear: bool
) -> list[tuple[str, int]]:
    """One check for each horror. One that is also a personal fear takes the higher factor."""
    own, horrors, met = character.personal_fear, [], False
    for kind, enemy in enemies.items():
        if own and not _stems(own.of).isdisjoint(_stems(f"{kind} {enemy.species}")):
            horrors.append((kind, max(own.factor, enemy.fear_factor)))
            met = True
        elif enemy.fear_factor:
            horrors.append((kind, enemy.fear_factor))
    if own and every_personal_fear and not met:
        horrors.append((own.of, own.factor))
    return horrors


@lru_cache(maxsize=1024)
def _stems(text: str) -> frozenset[str]:
    stems = {word.removesuffix("s") for word in re.findall(r"\w+", text.casefold())}
    return frozenset(stems - {"the", "a", "an", "of", "and", "in"})


def _best(group: Side, skill: Test) -> Character | None:
    able = [one for one in group if one.can_act]
    return max(able, key=lambda one: one.stats[skill], default=None)


def _study_beasts(scene: Scene, group: Side, enemies: dict[str, Character], spirit: Uses) -> None:
    beasts = [kind for kind, one in enemies.items() if fold(one.species) not in one.rules.people]
    if beasts and (scholar := _best(group, Skill.BEAST_LORE)):
        for kind in beasts:
            spending = spends(scholar, "beast-lore", spirit)
            if check(scene, scholar, Skill.BEAST_LORE, (), f"studying {kind}", spending).success:
                for character in group:
                    character.weak_points = (*dict.fromkeys((*character.weak_points, kind)),)
                scene.tell(scholar, "weak point", of=kind, bonus=scholar.rules.weak_point_damage)


def begin_round(scene: Scene, in_order: Side, number: int, spirit: Uses) -> bool:
    """Fire burns, fear runs down and may break, and weapons cool. Says if anyone burned."""
    burned = False
    scene.tell(None, "round", number=number)
    for character in in_order:
        character.fight_round = number
        if character.dead:
            continue
        if character.burning:
            burn(scene, character, spends(character, "survival", spirit))
            burned = True
        if character.fear_response:
            wear_off(scene, character, spends(character, "fear", spirit))
        weapons.cool(character)
    return burned


def end(scene: Scene, cast: Side, spirit: Uses) -> None:
    """Fires, then ammunition, then first aid within each side."""
    groups = sides(cast)
    for group in groups:
        for character in group:
            if character.burning and not character.dead:
                _put_out(scene, character, group, spirit)
    for character in cast:
        _gather_weapons(scene, character, spends(character, "ammunition", spirit))
    for group in groups:
        due = [one for one in group if one.first_aid_due and not one.dead]
        medic = healing.best_medic(group) if due else None
        for patient in healing.in_order_of_care(due, medic):
            medic_spends = medic is not None and spends(medic, "survival", spirit)
            healing.first_aid(
                scene, medic, patient, 0, medic_spends, spends(patient, "survival", spirit)
            )
    for character in cast:
        healing.stand_down(character)


def _put_out(scene: Scene, victim: Character, allies: Side, spirit: Uses) -> None:
    """The nimblest tries each round, and the fire burns after each failure (house)."""
    test = victim.rules.extinguish_attribute
    for _ in range(victim.rules.draw_after_rounds):
        helper = likeliest(allies, test)
        if helper and beat_out_fire(scene, helper, victim, 0, spends(helper, "fire", spirit)):
            return
        burn(scene, victim, spends(victim, "survival", spirit))
        if victim.dead:
            return
        if not helper and not victim.stamina:
            break
    die(scene, victim, "a fire that nobody could put out")


def _gather_weapons(scene: Scene, character: Character, spirit: bool) -> None:
    """One check recovers all that was shot or thrown; a failure loses half, rounded up."""
    fired = lost = 0
    to_tidy = [one for one in character.inventory if one.to_recover or one.set_up]
    if not to_tidy:
        return
    percent = character.rules.ammo_lost_percent
    searches = character.is_standing and any(one.to_recover for one in to_tidy)
    if (
        searches
        and check(
            scene, character, Skill.ARCHAIC_WEAPONS, (), "recovering ammunition", spirit
        ).success
    ):
        percent = 0
    for slot in reversed(range(len(character.inventory))):
        carried = character.inventory[slot]
        fired += carried.to_recover
        loses = -(-fired * percent // 100) - lost
        lost += loses
        ammo = carried.ammo + carried.to_recover - loses
        tidy = replace(carried, ammo=ammo, to_recover=0, set_up=False)
        weapons.put(character, slot, tidy if tidy.quantity or not carried.to_recover else None)
    if fired and not character.dead:
        scene.tell(character, "recovered", fired=fired, lost=lost)
