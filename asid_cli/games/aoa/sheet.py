"""What there is to show about a character."""

from asid_cli.core.data import Keys
from asid_cli.core.records import plain
from asid_cli.core.sheet import Cell, Sheet, Track, across, in_columns
from asid_cli.games.aoa import money
from asid_cli.games.aoa.attacks import defence
from asid_cli.games.aoa.character import Character


def conditions(character: Character) -> list[str]:
    flags = {
        "dead": character.is_dead,
        f"stance: {character.stance}": character.stance,
        f"exhausted for {float(character.exhausted_minutes):g} min": not character.stamina,
        f"head blows: {character.head_blows}": character.head_blows,
        "weapon dropped": character.weapon_dropped,
    }
    return [
        *(label for label, holds in flags.items() if holds),
        *(f"{one.name}: {one.damage} every {plain(one.every)} min" for one in character.poisons),
        *(f"{part} burned {percent}%" for part, percent in character.burns.items()),
        *(f"{limb} bruised x{blows}" for limb, blows in character.bruises.items()),
        *(f"{limb} useless" for limb in character.useless_limbs),
        *character.circumstances(),
    ]


def derived(character: Character) -> Keys:
    rules = character.rules
    band, factor = rules.charisma_band(character.charisma)
    return {
        "status": character.status,
        "worth": character.worth,
        "charisma_band": band,
        "charisma_factor": factor,
        "alignment": character.alignment,
        "defence": plain(defence(character)),
        "max_hit_points": character.max_hit_points,
        "pennies": {name: money.worth(rules, purse) for name, purse in character.purses.items()},
        "conditions": [*conditions(character)],
    }


def summary(character: Character) -> dict[str, Cell]:
    return {
        "Name": character.name,
        "Health": f"{character.hit_points}/{character.max_hit_points}",
        "Stamina": f"{round(float(character.stamina), 2):g}/{character.max_stamina}",
        "Defence": f"{round(float(defence(character)), 2):g}",
        "AC": character.ac,
        "Fame": character.fame,
        "Worth": character.worth,
        "State": ", ".join(conditions(character)) or "ok",
    }


def sheet(character: Character) -> Sheet:
    stats, brief, weapon = derived(character), summary(character), character.weapon
    body = {name: brief[name] for name in ("Health", "Stamina", "Defence", "AC")}
    body |= {"Mana": f"{character.mana}/{character.max_mana}", "Speed": character.speed}
    _, factor = character.rules.charisma_band(character.charisma)
    standing: dict[str, Cell] = {
        "Charisma": f"{character.charisma}, {stats['charisma_band']}",
        "Factor": factor,
        **{axis.title(): points for axis, points in character.karma.items()},
        "Fame": character.fame,
        "Worth": character.worth,
    }
    tables = [
        in_columns("Attributes", "Attribute", character.attributes),
        across("Body", body),
        across("Standing", standing),
        in_columns("Skills", "Skill", character.skills),
    ]

    def listed(values: dict[str, int]) -> str:
        return ", ".join(f"{name} {number}" for name, number in values.items())

    notes = [
        ("Weapon", f"{weapon.name} ({weapon.kind}, damage {weapon.damage})" if weapon else ""),
        ("Damage bonuses", listed(character.damage_bonuses)),
        ("Gear", ", ".join(character.inventory)),
        *((f"{country} purse", listed(purse)) for country, purse in character.purses.items()),
        ("Opinions", listed(character.opinions)),
        ("Conditions", ", ".join(conditions(character))),
    ]
    most = character.max_hit_points
    tracks = [
        Track("Health lost", most, most - character.hit_points),
        Track(
            "Stamina spent", character.max_stamina, int(character.max_stamina - character.stamina)
        ),
        Track("Mana spent", character.max_mana, character.max_mana - character.mana),
    ]
    return Sheet(character.name, character.alignment, tables, notes, tracks)
