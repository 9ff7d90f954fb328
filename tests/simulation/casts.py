"""Random casts with every kind of weapon."""

import json
from functools import cache

from asid_cli import api
from asid_cli.api.cast import Part
from asid_cli.api.loading import rulebook_for
from asid_cli.games.asid.gear.items import Special

ATTRIBUTES = ("STR", "AGI", "CON", "DEX", "PER", "WIL", "INT", "CHA")


@cache
def rulebook():
    return rulebook_for()


def rules():
    return rulebook()["asid"][1]


def cast_of(*sheets, house=None):
    book = rulebook_for(house=house) if house else rulebook()
    characters = [book.read_character(json.loads(json.dumps(one))) for one in sheets]
    return api.Cast(book, [Part(characters)])


def entry(random, name):
    """A weapon, mostly loaded and with spare rounds."""
    weapon = rules().weapons[name]
    if not weapon.magazine:
        return {"item": name}
    has_spares = not (weapon.has(Special.BACKPACK) or weapon.has(Special.FREE_AMMO))
    spares = random.choice([0, 1, 2]) * max(3, weapon.magazine) if has_spares else 0
    return {"item": name, "loaded": weapon.magazine, "ammo": spares}


def weapon_name(random):
    """Each skill is as likely as another."""
    weapons = list(rules().weapons.values())
    skill = random.choice(sorted({one.skill for one in weapons}))
    return random.choice([one.name for one in weapons if one.skill == skill])


def can_carry(sheet):
    packs = [rules().weapons[one["item"]].has(Special.BACKPACK) for one in sheet["inventory"]]
    return sum(packs) < 2 and not cast_of(sheet)[0].is_overloaded


def hero(random, name, weapons):
    while True:
        names = dict.fromkeys(weapon_name(random) for _ in range(weapons))
        sheet = {
            "name": name,
            "attributes": {key: random.randint(7, 17) for key in ATTRIBUTES},
            "training": {"Alien Weapons": random.choice([0, 20, 35])},
            "inventory": [entry(random, one) for one in names],
        }
        if can_carry(sheet):
            return sheet


def foes(random, most=3):
    kinds = random.sample(list(rules().templates), random.choice([1, 1, 2]))
    return ", ".join(f"{random.randint(1, max(1, most // len(kinds)))} {kind}" for kind in kinds)


def swordsmen(random, name, count):
    """For `script.py`. Each keeps to their weapon, and can always hit with it."""
    sheets = []
    for number in range(1, count + 1):
        scores = {key: random.randint(8, 12) for key in ATTRIBUTES}
        scores |= {"STR": random.randint(13, 16), "AGI": random.randint(12, 14)}
        weapon = random.choice(["Knife", "Club", "Sword", "Axe"])
        sheet = {"name": f"{name} {number}", "attributes": scores, "inventory": [weapon]}
        sheets.append(sheet | {"fight_plan": {"weapon": weapon}})
    return sheets
