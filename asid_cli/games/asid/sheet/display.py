"""What there is to show about a character."""

from asid_cli.core.data import Keys
from asid_cli.core.notes import own_notes
from asid_cli.core.readers import plain_number
from asid_cli.core.records import plain
from asid_cli.core.sheet import Cell, Sheet, Table, Track, across, in_columns
from asid_cli.games.asid.combat.attack import damage_bonus, defense, is_too_weak
from asid_cli.games.asid.formulas import Tested
from asid_cli.games.asid.gear import weapons
from asid_cli.games.asid.gear.carried import Carried
from asid_cli.games.asid.gear.items import Armor, Special, Weapon
from asid_cli.games.asid.sheet.character import Character, Response

_RESPONSES = {
    Response.FIGHT: "Fight response",
    Response.FREEZE: "frozen",
    Response.FLIGHT: "fleeing",
}


def derived(character: Character) -> Keys:
    rules = character.rules
    stats = {name: plain(character.stats.exact(name)) for name in rules.derived}
    return {
        "status": character.status,
        **stats,
        "defense": defense(character),
        "load": plain(character.load),
        "in_hand": character.in_hand().name,
        "conditions": [*conditions(character)],
        "skills": dict(_skills(character)),
    }


def _skills(character: Character) -> dict[str, int]:
    return {name: character.stats[Tested(name)] for name in character.rules.skills}


def conditions(character: Character) -> list[str]:
    if character.dead:
        return [f"killed by {character.died_of}"] if character.died_of else []
    found = []
    arms, legs = character.lost_arms, character.lost_legs
    if character.fear_response and character.is_standing:
        rounds = f" ({character.fear_rounds} more)" if character.fear_rounds else ""
        found.append(_RESPONSES[character.fear_response] + rounds)
    flags = {
        "in cover": character.in_cover,
        "on fire": character.burning,
        "needs first aid": character.first_aid_due,
        "plasma burns": character.plasma_burned,
        f"laser Wounds: {character.laser_wounds}": character.laser_wounds,
        f"limbs lost to plasma: {character.lost_limbs}": character.lost_limbs > arms + legs,
        "no arms" if arms > 1 else "one arm": arms,
        "no legs" if legs > 1 else "one leg": legs,
        "overloaded": character.is_overloaded,
        "Tactics": character.tactics_bonus,
    }
    return found + [label for label, holds in flags.items() if holds] + character.circumstances()


def state(character: Character) -> str:
    return ", ".join(
        [*([] if character.is_standing else [character.status]), *conditions(character)]
    )


def pools(character: Character) -> dict[str, Cell]:
    stats = character.stats
    return {
        "Stamina": f"{character.stamina}/{stats.max_stamina}",
        "Wounds": f"{character.wounds}/{stats.max_wounds}",
    }


def _rounds(character: Character, carried: Carried) -> str:
    if carried.item.has(Special.FREE_AMMO):
        return f"{carried.loaded}+any"
    return f"{carried.loaded}+{carried.ammo + weapons.loose_rounds(character, carried)}"


def in_hand(character: Character) -> str:
    weapon = character.in_hand()
    slot = weapons.slot_of(character, weapon)
    if slot is None or not weapon.magazine:
        return weapon.name
    return f"{weapon.name} {_rounds(character, character.inventory[slot])}"


def summary(character: Character) -> dict[str, Cell]:
    return {
        "Name": character.name,
        **pools(character),
        "Def": defense(character),
        "Seq": plain_number(character.stats.sequence),
        "Spirit": character.spirit,
        "Coins": character.coins,
        "In hand": in_hand(character),
        "State": state(character) or "ok",
    }


def _weapon_row(character: Character, weapon: Weapon, carried: Carried | None) -> list[Cell]:
    bonus = damage_bonus(character, weapon)
    damage: Cell = bonus
    if weapon.damage:
        damage = f"{weapon.damage}{bonus:+}" if bonus else str(weapon.damage)
    flags = {
        "in hand": weapon is character.in_hand(),
        f"needs STR {weapon.strength}": is_too_weak(character, weapon),
        f"RoF {weapon.rate_of_fire}": weapon.rate_of_fire > 1,
    }
    name, rounds = weapon.name, ""
    if carried:
        name = _counted(carried)
        rounds = _rounds(character, carried) if weapon.magazine else ""
        done = f"{carried.reloading} of " if carried.reloading else ""
        reload = f"Reload {done}{weapons.reload_actions(character, weapon)}"
        flags |= {special: special is not Special.STR_BONUS for special in weapon.special}
        flags |= {"set up": carried.set_up, f"heat {carried.heat}": carried.heat > 0}
        flags[reload] = weapon.magazine > 0 and not weapon.has(Special.SINGLE_USE)
    notes = ", ".join(note for note, holds in flags.items() if holds)
    return [name, character.stats[weapon.skill], damage, rounds, notes]


def _counted(carried: Carried) -> str:
    return f"{carried.item.name} x{carried.count}" if carried.count > 1 else carried.item.name


def _gear(character: Character, carried: Carried) -> str:
    item = carried.item
    if item.kind == "ammo":
        return f"{item.name} ({carried.ammo} rounds)"
    defense = f" (Defense {item.defense:+})" if isinstance(item, Armor) else ""
    held = " (in the off hand)" if item.name == character.off_hand else ""
    return _counted(carried) + defense + held


def sheet(character: Character) -> Sheet:
    stats, own = character.stats, character.personal_fear
    armed = [(one.item, one) for one in character.inventory if isinstance(one.item, Weapon)]
    rows = [_weapon_row(character, weapon, carried) for weapon, carried in armed]
    rows += [
        _weapon_row(character, weapon, None)
        for weapon in character.weapons()
        if weapons.slot_of(character, weapon) is None
    ]
    body = pools(character) | {
        "Wound Threshold": plain_number(stats.wound_threshold),
        "Healing Rate": stats.healing_rate,
        "Spirit": character.spirit,
        "Coins": character.coins,
    }
    action: dict[str, Cell] = {
        "Defense": defense(character),
        "Sequence": plain_number(stats.sequence),
        "Movement": f"{stats.movement} ft",
        "Melee Damage": stats.melee_damage,
        "Load": f"{plain(character.load)}/{stats.carrying_limit} lb",
        "Dead lift": f"{stats.dead_lift} lb",
    }
    scores = ["Score", *map(str, character.attributes.values())]
    checks = ["Check", *(f"{stats[Tested(name)]}%" for name in character.attributes)]
    tables = [
        Table("Attributes", ["", *character.attributes], [scores, checks]),
        across("Body", body),
        across("Action", action),
        in_columns("Skills", "Skill", _skills(character)),
        Table("Weapons", ["Weapon", "Skill", "Damage", "Rounds", "Notes"], rows),
    ]
    penalty = character.wound_penalty
    gear = [_gear(character, one) for one in character.inventory if one.item.kind != "weapon"]
    notes = {
        "Gear": ", ".join(gear),
        "Conditions": state(character),
        "Wound penalty": f"{penalty} on every roll" if penalty and not character.dead else "",
        "Bonuses": ", ".join(f"{name} {gain:+}" for name, gain in character.bonuses.items()),
        "Personal fear": f"{own.of} (Fear Factor {own.factor})" if own else "",
        "Fear Factor": str(character.fear_factor or ""),
        "Taming difficulty": str(character.taming or ""),
        "Knows the weak point of": ", ".join(character.weak_points),
    }
    tracks = [
        Track("Wounds", stats.max_wounds, character.wounds),
        Track("Stamina lost", stats.max_stamina, stats.max_stamina - character.stamina),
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


def blurb(character: Character) -> str:
    scores = ", ".join(f"{name} {score}" for name, score in character.attributes.items())
    own = character.natural_weapon
    things = [f"{own.name} {own.damage}"] if own else []
    things += [one.item.name for one in character.inventory]
    figures = {
        "Fear Factor": character.fear_factor,
        "taming": character.taming,
        "coins": character.coins,
    }
    extras = [f"{name} {value}" for name, value in (character.training | figures).items() if value]
    notes = [text for _, text in own_notes(character.extra)]
    parts = [character.species, scores, ", ".join(things), ", ".join(extras), *notes]
    return "; ".join(filter(None, parts))
