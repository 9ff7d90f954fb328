"""What there is to show about a character."""

from asid_cli.core.data import Keys
from asid_cli.core.sheet import Cell, Sheet, Table, Track, across
from asid_cli.games.fudge.character import Character


def derived(character: Character) -> Keys:
    return {
        "status": character.status,
        "modifiers": {name: character.modifier(name) for name in character.attributes},
        "max_hit_points": character.max_hit_points,
        "armor_class": character.armor_class + character.condition_defense,
        "max_luck_pool": character.full_luck_pool,
    }


def summary(character: Character) -> dict[str, Cell]:
    return {
        "Name": character.name,
        "Hit points": f"{character.hit_points}/{character.max_hit_points}",
        "Armor Class": character.armor_class + character.condition_defense,
        "Luck pool": f"{character.luck_pool}/{character.full_luck_pool}",
        "Fate Points": character.fate_points,
        "State": ", ".join(character.states()) or "ok",
    }


def sheet(character: Character) -> Sheet:
    rows: list[list[Cell]] = [
        [name.title(), score, f"{modifier:+}", character.rules.rung(modifier)]
        for name, score in character.attributes.items()
        for modifier in [character.modifier(name)]
    ]
    weapon = character.weapon
    most, luck = character.max_hit_points, character.full_luck_pool
    tables = [
        Table("Attributes", ["Attribute", "Score", "Modifier", "Rung"], rows),
        across("Condition", {k: v for k, v in summary(character).items() if k != "Name"}),
    ]
    tracks = [
        Track("Hit points lost", most, most - character.hit_points),
        Track("Luck spent", luck, luck - character.luck_pool),
        Track("Fate Points", character.fate_points, 0),
    ]
    return Sheet(
        character.name,
        "",
        tables,
        [("Weapon", f"{weapon.name} ({weapon.damage})" if weapon else "")],
        tracks,
    )
