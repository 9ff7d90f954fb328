"""What there is to show about a character."""

from asid_cli.core.data import Keys
from asid_cli.core.sheet import Cell, Sheet, Table, Track, across, in_columns
from asid_cli.games.stress.character import Character


def _skill_rolls(character: Character) -> dict[str, str]:
    rolls = {}
    for skill in dict.fromkeys([*character.rules.skills, *character.skills]):
        die, bonus, _ = character.die(skill)
        if pool := character.pool_of(skill):
            bonus += character.skill_bonus(pool) + character.penalty(pool)
        rolls[skill] = f"1{die}{bonus:+}" if bonus else f"1{die}"
    return rolls


def derived(character: Character) -> Keys:
    pools = character.rules.pools
    return {
        "status": character.status,
        "max_stress": {pool: character.full(pool) for pool in pools},
        "bonuses": {pool: character.skill_bonus(pool) for pool in pools},
        "penalties": {pool: character.penalty(pool) for pool in pools},
        "skills": dict(_skill_rolls(character)),
    }


def summary(character: Character) -> dict[str, Cell]:
    pools = {pool.title(): f"{n}/{character.full(pool)}" for pool, n in character.stress.items()}
    injuries = ", ".join(injury.severity for injury in character.injuries)
    return {
        "Name": character.name,
        **pools,
        "Injuries": injuries,
        "State": ", ".join(character.states()) or "ok",
    }


def sheet(character: Character) -> Sheet:
    pools: list[list[Cell]] = [
        [
            pool,
            f"{left}/{character.full(pool)}",
            character.skill_bonus(pool),
            character.penalty(pool),
        ]
        for pool, left in character.stress.items()
    ]
    injuries = [[one.severity, one.pool, one.description or ""] for one in character.injuries]
    tables = [
        across("Attributes", {name.title(): n for name, n in character.attributes.items()}),
        Table("Stress", ["Pool", "Stress left", "Skill bonus", "Injury penalty"], pools),
        in_columns("Skills", "Skill", _skill_rolls(character)),
        Table("Injuries", ["Injury", "Pool", "Description"], injuries),
    ]
    tracks = [
        Track(f"{pool.title()} stress", character.full(pool), character.full(pool) - left)
        for pool, left in character.stress.items()
    ]
    out = ["out of this fight"] if character.out_of_fight else []
    notes = [("Conditions", ", ".join([*out, *character.circumstances()]))]
    return Sheet(character.name, "", tables, notes, tracks)
