"""What there is to show about a character."""

from collections.abc import Sequence
from typing import Any

from asid_cli.core.records import plain
from asid_cli.core.sheet import Sheet, Table, Track, across, in_columns
from asid_cli.games.asid import weapons
from asid_cli.games.asid.attack import damage_bonus, defense
from asid_cli.games.asid.carried import Carried
from asid_cli.games.asid.character import Character
from asid_cli.games.asid.formulas import Attribute, Tested
from asid_cli.games.asid.items import Armor, Special, Weapon

_RESPONSES = {"fight": "Fight response", "freeze": "frozen", "flight": "fleeing"}


def derived(character: Character) -> dict[str, Any]:
    rules = character.rules
    stats = {name: plain(character.stats.exact(name)) for name in rules.derived}
    return {
        "status": character.status,
        **stats,
        "defense": defense(character),
        "load": plain(character.load),
        "in_hand": character.in_hand().name,
        "conditions": conditions(character),
        "skills": {name: character.stats[Tested(name)] for name in rules.skills},
    }


def conditions(character: Character) -> list[str]:
    if character.dead:
        return [f"killed by {character.died_of}"] if character.died_of else []
    found = []
    if character.fear_response:
        rounds = f" ({character.fear_rounds} more)" if character.fear_rounds else ""
        found.append(_RESPONSES[character.fear_response] + rounds)
    flags = {
        "in cover": character.in_cover,
        "on fire": character.burning,
        "needs first aid": character.first_aid_due,
        "plasma burns": character.plasma_burned,
        f"laser Wounds: {character.laser_wounds}": character.laser_wounds,
        f"limbs lost to plasma: {character.lost_limbs}": character.lost_limbs,
        "overloaded": character.is_overloaded,
        "Tactics": character.tactics_bonus,
    }
    return found + [label for label, holds in flags.items() if holds]


def _state(character: Character) -> str:
    return ", ".join([character.status] * (not character.is_standing) + conditions(character))


def _pools(character: Character) -> dict[str, Any]:
    stats = character.stats
    return {
        "Stamina": f"{character.stamina}/{stats.max_stamina}",
        "Wounds": f"{character.wounds}/{stats.max_wounds}",
    }


def _rounds(character: Character, carried: Carried) -> str:
    if carried.item.has(Special.FREE_AMMO):
        return f"{carried.loaded}+any"
    return f"{carried.loaded}+{carried.ammo + weapons.loose_rounds(character, carried)}"


def _in_hand(character: Character) -> str:
    weapon = character.in_hand()
    slot = weapons.slot_of(character, weapon)
    if slot is None or not weapon.magazine:
        return weapon.name
    return f"{weapon.name} {_rounds(character, character.inventory[slot])}"


def summary(character: Character) -> dict[str, Any]:
    return {
        "Name": character.name,
        **_pools(character),
        "Def": defense(character),
        "Seq": plain(character.stats.sequence),
        "Spirit": character.spirit,
        "Coins": character.coins,
        "In hand": _in_hand(character),
        "State": _state(character) or "ok",
    }


def _weapon_row(character: Character, weapon: Weapon, carried: Carried | None) -> list[Any]:
    bonus = damage_bonus(character, weapon)
    damage = f"{weapon.damage}{f'{bonus:+}' if bonus else ''}" if weapon.damage else bonus
    notes = ["in hand"] * (weapon is character.in_hand())
    notes += [f"needs STR {weapon.strength}"] * (
        character.stats.score(Attribute.STR) < weapon.strength
    )
    notes += [f"RoF {weapon.rate_of_fire}"] * (weapon.rate_of_fire > 1)
    notes += [special for special in weapon.special if special != "STR Bonus" and carried]
    name, rounds = weapon.name, ""
    if carried:
        name += f" x{carried.count}" * (carried.count > 1)
        notes += ["set up"] * carried.set_up + [f"heat {carried.heat}"] * bool(carried.heat)
        if weapon.magazine and not weapon.has(Special.SINGLE_USE):
            done = f"{carried.reloading} of " * bool(carried.reloading)
            notes.append(f"Reload {done}{weapons.reload_actions(character, weapon)}")
        rounds = _rounds(character, carried) if weapon.magazine else ""
    return [name, character.stats[weapon.skill], damage, rounds, ", ".join(notes)]


def _gear(character: Character, carried: Carried) -> str:
    item = carried.item
    if item.kind == "ammo":
        return f"{item.name} ({carried.ammo} rounds)"
    note = f" (Defense {item.defense:+})" if isinstance(item, Armor) else ""
    note += " (in the off hand)" * (item.name == character.off_hand)
    return item.name + f" x{carried.count}" * (carried.count > 1) + note


def sheet(character: Character) -> Sheet:
    stats, own = derived(character), character.personal_fear
    armed = [(one.item, one) for one in character.inventory if isinstance(one.item, Weapon)]
    rows = [_weapon_row(character, weapon, carried) for weapon, carried in armed]
    rows += [
        _weapon_row(character, weapon, None)
        for weapon in character.weapons()
        if weapons.slot_of(character, weapon) is None
    ]
    body = {"Wound Threshold": stats["wound_threshold"], "Healing Rate": stats["healing_rate"]}
    action = {
        "Defense": stats["defense"],
        "Sequence": stats["sequence"],
        "Movement": f"{stats['movement']} ft",
        "Melee Damage": stats["melee_damage"],
        "Load": f"{stats['load']}/{stats['carrying_limit']} lb",
        "Dead lift": f"{stats['dead_lift']} lb",
    }
    checks = [f"{character.stats[Tested(name)]}%" for name in character.attributes]
    tables = [
        Table(
            "Attributes",
            ["", *character.attributes],
            [["Score", *map(str, character.attributes.values())], ["Check", *checks]],
        ),
        across(
            "Body",
            _pools(character) | body | {"Spirit": character.spirit, "Coins": character.coins},
        ),
        across("Action", action),
        in_columns("Skills", "Skill", stats["skills"]),
        Table("Weapons", ["Weapon", "Skill", "Damage", "Rounds", "Notes"], rows),
    ]
    penalty = character.wounds * character.rules.wound_penalty
    gear = [_gear(character, one) for one in character.inventory if one.item.kind != "weapon"]
    notes = {
        "Gear": ", ".join(gear),
        "Conditions": _state(character),
        "Wound penalty": f"{penalty} on every roll" if penalty and not character.dead else "",
        "Bonuses": ", ".join(f"{name} {gain:+}" for name, gain in character.bonuses.items()),
        "Personal fear": f"{own.of} (Fear Factor {own.factor})" if own else "",
        "Fear Factor": str(character.fear_factor or ""),
        "Taming difficulty": str(character.taming or ""),
        "Knows the weak point of": ", ".join(character.weak_points),
    }
    tracks = [
        Track("Wounds", stats["max_wounds"], character.wounds),
        Track("Stamina lost", stats["max_stamina"], stats["max_stamina"] - character.stamina),
        Track("Spirit", character.spirit, 0),
    ]
    for weapon, carried in armed:
        if weapon.magazine > 1:
            tracks.append(Track(weapon.name, weapon.magazine, weapon.magazine - carried.loaded))
            tracks.append(Track(f"{weapon.name} spares", carried.ammo, 0))
        elif weapon.magazine and not weapon.has(Special.FREE_AMMO):
            tracks.append(Track(weapon.name, carried.loaded + carried.ammo, 0))
    origin = f", from the {character.template} template (house)" if character.template else ""
    return Sheet(character.name, character.species + origin, tables, list(notes.items()), tracks)


def _may(character: Character) -> str:
    if not character.is_standing:
        return "nothing"
    if character.fear_response == "freeze":
        return "nothing" if character.in_cover else "hide"
    if character.fear_response == "flight":
        return "flee"
    if character.fear_response:
        return "only attack"
    weapon, action = character.in_hand(), "attack"
    if weapon.magazine and (slot := weapons.slot_of(character, weapon)) is not None:
        carried = character.inventory[slot]
        if not carried.loaded and not weapons.spare_rounds(character, carried):
            action = "switch weapon"
        elif not carried.loaded and weapons.reload_actions(character, weapon):
            action = "reload"
        elif weapon.has(Special.MOUNTED) and not carried.set_up:
            action = "set up"
    return f"extinguish, {action}" if character.burning else action


def _movement(character: Character) -> int:
    rooted = character.fear_response == "freeze" or character.is_overloaded
    return 0 if rooted or not character.is_standing else character.stats.movement


def fight_order(in_order: Sequence[Character]) -> Table:
    rows = [
        [
            *(plain(one.stats.sequence), one.name, one.side or "", *_pools(one).values()),
            *(_in_hand(one), _movement(one), "dead" if one.dead else _state(one), _may(one)),
        ]
        for one in in_order
    ]
    headers = ["Seq", "Name", "Side", "Stam", "Wnd", "In hand", "Move", "State", "May"]
    return Table("", headers, rows)
