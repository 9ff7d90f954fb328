"""What there is to show about a character."""

from typing import Any

from asid_cli.core.sheet import Sheet, Table, Track, across
from asid_cli.games.fudge.character import Character


def derived(character: Character) -> dict[str, Any]:
    return {
        "status": character.status,
        "modifiers": {name: character.modifier(name) for name in character.attributes},
        "max_hit_points": character.max_hit_points,
        "armor_class": character.armor_class,
        "max_luck_pool": character.full_luck_pool,
    }


def summary(character: Character) -> dict[str, Any]:
    return {
        "Name": character.name,
        "Hit points": f"{character.hit_points}/{character.max_hit_points}",
        "Armor Class": character.armor_class,
        "Luck pool": f"{character.luck_pool}/{character.full_luck_pool}",
        "Fate Points": character.fate_points,
        "State": character.status,
    }


def sheet(character: Character) -> Sheet:
    rows = [
        [name.title(), score, f"{modifier:+}", character.rules.rung(modifier)]
        for name, score in character.attributes.items()
        for modifier in [character.modifier(name)]
    ]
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
    return Sheet(character.name, "", tables, [], tracks)
