"""What there is to show about a character."""

from asid_cli.core.data import Keys
from asid_cli.core.sheet import Cell, Sheet, Table, Track, in_columns
from asid_cli.games.arcade.character import Character


def derived(character: Character) -> Keys:
    unspent = character.unspent
    return {
        "status": character.status,
        "budget": character.budget,
        "spent": character.budget - unspent,
        "unspent": unspent,
        "max_hit_points": character.max_hit_points,
    }


def summary(character: Character) -> dict[str, Cell]:
    return {
        "Name": character.name,
        "Setting": character.setting,
        "Level": str(character.level),
        "Kind": "monster" if character.monster else "hero",
        "HP": f"{character.hit_points}/{character.max_hit_points}",
        "Points": f"{character.budget - character.unspent}/{character.budget}",
        "State": ", ".join(character.states()) or "ok",
    }


def audit(character: Character) -> Table:
    """Every point spent, against the level's budget."""
    unspent = character.unspent
    verdict = f"{-unspent} over" if unspent < 0 else f"{unspent} unspent"
    title = (
        f"{character.name}: {character.budget - unspent} of {character.budget} points, {verdict}"
    )
    rows: list[list[Cell]] = [
        [name, count, cost, count * cost] for name, count, cost in character.purchases()
    ]
    return Table(title, ["Bought", "Count", "Each", "Points"], rows or [["nothing", 0, 0, 0]])


def sheet(character: Character) -> Sheet:
    brief, most = summary(character), character.max_hit_points
    notes = [
        ("Hit points", ", ".join([str(brief["HP"]), *character.states()])),
        ("Points spent", str(brief["Points"])),
        ("Powers", ", ".join(f"{name} ({cost})" for name, cost in character.powers.items())),
        ("Specialities", ", ".join(f"{name} {n}" for name, n in character.specialities.items())),
    ]
    tracks = [Track("Hit points lost", most, most - character.hit_points)]
    tracks += [Track(stat, character.attributes.get(stat, 0), 0) for stat in ("MP", "SP")]
    subtitle = f"{character.setting}, level {character.level} {brief['Kind']}"
    stats = in_columns("Stats", "Stat", character.attributes, 4)
    return Sheet(character.name, subtitle, [stats], notes, tracks)
