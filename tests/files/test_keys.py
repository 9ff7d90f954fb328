"""Characters in people's own words. Kit has Stamina 25, Defense 24 and Stealth 48."""

import re

import pytest

from asid_cli import api
from tests.conftest import events

SCORES = "STR: 12, AGI: 11, CON: 13, DEX: 14, PER: 13, WIL: 12, INT: 9, CHA: 6"
KIT = f"name: Kit\nattributes: {{{SCORES}}}\n"
TORCHES = "inventory: [{item: Torch, count: 3}]"
SAME = {
    "inventory: [Sword]": [
        *("equipment: [Sword]", "weapon: Sword", "Gear: sword", "weapons: [Sword]\narmor: none"),
        *("weapon: Sword\ninventory: [Sword]", "equipment: {weapon: Sword}", "items: {Sword: 1}"),
        *("inventory: [{name: Sword}]", "inventory:\n  -\n  - Sword", "inventory: Sword"),
        *("Weapon 1: Sword", "right hand: a sword", "inventory: {weapons: [Sword]}"),
        "weapon: Sword\nattacks: [Sword]\nequipment: [Sword]\ninventory: []",
    ],
    "inventory: [Sword, Leather Jacket, Rope]": [
        "weapon: Sword\narmour: Leather Jacket\ninventory: [Rope]",
        "equipment: Sword, Leather Jacket, Rope",
        "equipment: Sword, Leather Jacket, and Rope",
        "equipment: a sword and a leather jacket & rope",
        "equipment: {weapon: Sword, armor: Leather Jacket, other: [Rope]}",
        "inventory: {weapon: Sword, armor: Leather Jacket, other: [Rope]}",
        "melee: Sword\nbody armor: Leather Jacket\ntools: [Rope]",
    ],
    "inventory: [Knife, Sword]\nwielding: Sword": ["inventory: [Knife, Sword]\nweapon: Sword"],
    "inventory: [Sword, Leather Jacket]": ["inventory: {weapon: Sword, armor: Leather Jacket}"],
    "inventory: [{item: Sword, damage: 2d8}]": ["weapon: Sword (2d8)", "gear: [{Sword: 2d8}]"],
    TORCHES: [
        f"inventory: [{entry}]"
        for entry in (
            *("3x Torch", "3 torches", "Torch (3)", "Torch x3", "Torch × 3", "Torches (x3)"),  # noqa: RUF001
            *("{item: Torch, quantity: 3}", "{name: torch, QTY: '3'}", "{Torch: 3}"),
            *("three torches", "'Torch, 3'", "{item: Torch, amt: 3}", "{item: Torch, '#': 3}"),
        )
    ],
    "inventory: [{item: Revolver, loaded: 6}]": [
        "inventory: [{item: Revolver, rounds: 6}]",
        *("weapon: Revolver (6 rounds)", "gun: Revolver (loaded)", "firearm: Revolver (6/6)"),
    ],
    "inventory: [{item: Bow, loaded: 1, ammo: 19}]": ["inventory: [{item: Bow, arrows: 20}]"],
    "inventory: [{item: Bow ammo, ammo: 15}]": ["inventory: [15 arrows]", "gear: [Arrows (15)]"],
    "inventory: [{item: Javelin, loaded: 1, ammo: 2}]": ["inventory: [3 javelins]"],
    "inventory: [Revolver, Revolver]": ["inventory: [2x Revolver]"],
    "stamina: 3": [
        *("hp: 3", "Hit Points: 3", "stamina: 3/25", "HP: 3 of 25", "hp: {current: 3, max: 25}"),
        *("hp: 3\nstamina: 3", "stats: {hp: 3}"),
        *("hp_current: 3", "remaining health: 3", "hp: {remaining: 3, max: 25}"),
    ],
    "coins: 1200": ["gold: 1200", "money: 1,200 coins", "cash: $1200", "money: {gold: 1200}"],
    "unconscious: true": ["knocked out: true"],
    "species: mutant": ["race: mutant"],
}


@pytest.mark.parametrize(
    ("clean", "typed"), [(clean, one) for clean, many in SAME.items() for one in many]
)
def test_other_words_give_the_same_character(t, clean, typed):
    assert t.json("show", stdin=f"{KIT}{typed}\n") == t.json("show", stdin=f"{KIT}{clean}\n")
    for line in ("damage 2", "award --coins 5", "gear add 'torch, sword, revolver, 5 arrows'"):
        after = []
        for text in (clean, typed):
            t.ok(f"{line} {t.write('a', f'{KIT}{text}')} -i")
            shown = t.one("show a")
            after.append(shown | {"inventory": sorted(map(str, shown["inventory"]))})
        assert after[0] == after[1]


@pytest.mark.parametrize("text", [f"stats: {{{SCORES}}}", SCORES.replace(", ", "\n")])
def test_scores_may_stand_elsewhere(t, text):
    assert t.json("show", stdin=f"name: Kit\n{text}") == t.json("show", stdin=KIT)


@pytest.mark.parametrize(
    ("before", "line", "after"),
    [
        ("HP: 9  # hurt", "damage 2", "HP: 7  # hurt"),
        ("hp: 9/25\nstamina: 9", "damage 2", "hp: 7/25\nstamina: 7"),
        ("cash: $40", "award --coins 2", "cash: $42"),
        ("gold: 40 gp", "award --coins 2", "gold: 42 gp"),
        ("gear: [{item: Torch, qty: 3}]", "gear drop torch", "gear: [{item: Torch, qty: 2}]"),
        ("inventory: [3x Torch, Rope]", "gear drop torch", "inventory: [2x Torch, Rope]"),
        ("stock: [2 torches]", "gear drop torch", "stock: [Torch]"),
        ("equipment: [Sword]", "gear add rope", "equipment: [Sword, Rope]"),
        ("weapon: Sword\ngear: [Sword]", "gear drop sword", "weapon: none\ngear: []"),
        ("defense: 24\ngear: []", "gear add 'riot armor'", "defense: 34\ngear:\n  - Riot Armor"),
        ("status: alive\nwounds: 3\nhp: 9", "damage 9", "status: dead\nwounds: 4\nhp: 0"),
        ("skills: {Stealth: 48%, Song: 9}", "award --train stealth=2", "skills: {Stealth: 50%,"),
    ],
)
def test_a_save_keeps_the_spelling_and_keeps_figures_true(t, before, line, after):
    t.ok(f"{line} {t.write('a', KIT + before + chr(10))} -i")
    assert t.read("a").replace('"', "").startswith(KIT + after)
    t.ok("validate", stdin=t.ok(f"{line} --json", stdin=KIT + before).out)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("gold: 40\ncoins: 2", ["a:3:", "gold", "coins", "40", "2"]),
        ("weapon: Katana", ["a:3:", "{item: Katana, weight: 0}"]),
        ("inventory: [Locket]", ["{item: Locket, weight: 0}"]),
        ("equipment: a rusty sword and some rope", ["unknown item"]),
        ("defense: 40", ["a:3:", "40", "24", "bonuses: {defense: 16}"]),
        ("skills: {Stealth: 70}", ["70", "48", "training: {Stealth: 22}"]),
        ("hp: 3/30", ["30", "25", "max_stamina: 5"]),
        ("hp: 99", ["a:3: hp", "at most 25"]),
        ("hp: [3, 25]", ["whole number"]),
        ("money: {gold: 3, silver: 5}", ["whole number"]),
        ("wounds left: 2", ["wounds, for those taken"]),
        ("status: [cursed, dead]", ["status: dead"]),
        ("skills: [Stealth 70]", ["{Stealth: 70}"]),
        ("skills: [{name: Stealth, value: 70}]", ["{Stealth: 70}"]),
        ("tools: [Rope, Locket]", ["{item: Locket, weight: 0}"]),
        ("hp: 3.5", ["whole number"]),
        ("status: alive\ndead: true", ["status", "dead"]),
        ("status: dead\ndead: false", ["status", "dead"]),
        ("armor: 3", ["bonuses: {defense: 3}"]),
        ("strength: 14", ["14", "attributes.STR"]),
        ("ammo: 12", ["on the weapon"]),
        ("inventory: [Revolver (6)]", ["guns, or rounds"]),
        ("inventory: [12 bullets]", ["which weapon"]),
        ("inventory: [{item: Torch, count: 2, qty: 3}]", ["qty", "count"]),
        ("inventory: [{item: Musket, damage: 2d8}]", ["skill"]),
        ("bonuses: {defnse: 2}", ["defense"]),
    ],
)
def test_two_meanings_get_one_error(t, text, words):
    t.fails(3, f"show {t.write('a', KIT + text)}", *words)


@pytest.mark.parametrize(
    "note",
    [
        *("player: Sam", "age: 31", "status: missing", "condition: good", "health: poor"),
        *("bonuses: sees in the dark", "bonuses: {luck: 2}", "race: Irish", "bonus: 2"),
        *("equipment: lost in the spring flood", "stats: {kills: 3}", "skills: [singing]"),
        "full name: Kit the Younger",
    ],
)
def test_a_note_stays_the_users(t, note):
    t.ok(f"damage 1 {t.write('a', f'{KIT}{note}{chr(10)}')} -i")
    assert t.read("a") == f"{KIT}{note}\nstamina: 24\n"
    assert note.partition(":")[0] in t.one("show a")


@pytest.mark.parametrize("text", ["status: dead", "State: Deceased (round 3)", "alive: no"])
def test_a_status_is_a_state(t, text):
    assert t.derived(t.write("a", KIT + text))["status"] == "dead"


def test_bonuses_add_to_derived_stats(t):
    derived = t.derived(t.write("a", KIT + "bonuses: {Defence: 6, max_stamina: 10}\ndefense: 30"))
    assert (derived["defense"], derived["max_stamina"], t.one("show a")["stamina"]) == (30, 35, 35)


def test_items_have_figures_of_their_own(t):
    t.hero("b")
    katana = {"item": "Katana", "skill": "melee", "damage": "1d10", "weight": 3, "value": 200}
    t.hero(
        "a", {"item": "Sword", "damage": "2d8"}, "Sword", katana, {"item": "Rope", "value": "ours"}
    )
    assert events(t.one("attack a b --dice 1,1,1"), "damage")[0]["total"] == 2 + 3
    assert events(t.one("attack a b --weapon katana --dice 1,1"), "damage")[0]["dice"] == "1d10"
    sold = t.one("shop sell 'katana, sword' a")
    assert (sold["coins"], sold["inventory"][0]) == (140, {"item": "Sword", "damage": "2d8"})
    t.ok("gear add Locket a --weight 0.5 --value 80 -i")
    assert t.json("gear give locket a b")[1]["inventory"] == [
        {"item": "Locket", "weight": 0.5, "value": 80}
    ]


def test_rounds_are_counted_as_typed_and_loose_ones_are_used(t):
    t.write("a", KIT + "inventory: [Bow, 3 arrows]\n")
    assert "(200 rounds)" in t.ok("gear add '20 bow ammo' a").err
    assert t.one("gear reload a")["inventory"][1] == {"item": "Bow ammo", "ammo": 2}
    t.hero("b", "Bow", "Revolver", coins=50)
    bow, gun = t.one("gear add '20 arrows, 7 bullets' b")["inventory"]
    assert (bow["loaded"], bow["ammo"], gun["loaded"], gun["ammo"]) == (1, 19, 6, 1)
    assert t.one("shop buy '20 arrows' b")["coins"] == 30
    t.fails(4, "shop buy '15 arrows' b", "10 rounds at a time")


@pytest.mark.parametrize(
    ("file", "text", "key", "value"),
    [
        ("tam.yaml", "hp: 3/12\nAC: 2", "hit_points", 3),
        ("tam.yaml", "status: dead", "hit_points", 0),
        ("tam.yaml", "bonuses: {max_hit_points: 4}", "hit_points", 16),
        ("sigrid.yaml", "health: 20", "hit_points", 20),
        ("sigrid.yaml", "defense: 25", "defence", 25),
        ("sigrid.yaml", "equipment: [rope]", "inventory", ["rope"]),
        ("vex.yaml", "HP: 2", "hit_points", 2),
        ("billy.yaml", "hp: 4", "stress", {"physical": 4, "mental": 12, "social": 11}),
    ],
)
def test_every_game_has_its_words(t, file, text, key, value):
    t.examples()
    t.write(file, t.read(file) + text + "\n")
    assert t.one(f"show {file}")[key] == value
    after = t.one(f"damage 1 {file} -i -q")
    assert t.one(f"show {file}")[key] == after[key]
    assert text.partition(":")[0] in t.read(file)


@pytest.mark.parametrize(
    ("text", "words"),
    [("gold: 40", "purses"), ("alignment: lawful evil", "karma: {good: -10, law: 10}")],
)
def test_ashes_of_asgard_asks_what_it_cannot_tell(t, text, words):
    t.examples()
    t.fails(3, f"show {t.write('a', t.read('sigrid.yaml') + text)}", words)


@pytest.mark.parametrize("sword", ["Sword (equipped)", "{item: Sword, in hand: yes}"])
def test_a_weapon_marked_as_equipped_is_in_hand(t, sword):
    t.write("a", f"{KIT}inventory: [Knife, {sword}]\n")
    assert api.load("a")[0].in_hand().name == "Sword"
    t.ok("gear wield knife a -i")
    assert api.load("a")[0].in_hand().name == "Knife"


@pytest.mark.parametrize(
    ("text", "key"),
    [("is_alive: false", "dead"), ("status: on fire", "burning"), ("ko: yes", "unconscious")],
)
def test_other_words_for_a_state(t, text, key):
    assert t.one(f"show {t.write('a', KIT + text)}")[key] is True


@pytest.mark.parametrize(
    "note",
    [
        "tools: his wits",
        "arms: [tattooed]",
        "ranged: 50",
        "skills: [Stealth]",
        "injuries: [a limp]",
    ],
)
def test_a_word_that_names_nothing_of_the_game_stays_a_note(t, note):
    t.ok(f"gear add rope {t.write('a', KIT + note + chr(10))} -i")
    assert t.read("a") == f"{KIT}{note}\ninventory:\n  - Rope\n"


def with_line(t, game, key, line):
    """A new character of a game, with this line in place of a key and its maximum."""
    sheet = t.ok(f"chargen --game {game} --seed 1").out
    return t.write("a", re.sub(rf"(?m)^(max_)?{key}:.*\n", "", sheet) + f"{line}\n")


@pytest.mark.parametrize("game", ["fudge", "aoa", "arcade"])
def test_what_is_left_may_be_said_before_or_after_the_word(t, game):
    assert t.one(f"show {with_line(t, game, 'hit_points', 'HP remaining: 0')}")["hit_points"] == 0


def test_pools_are_read_out_of_their_maximum(t):
    shown = t.one(f"show {with_line(t, 'aoa', 'mana', 'mp: 3/10')}")
    assert (shown["mana"], shown["max_mana"]) == (3, 10)
    t.fails(3, f"show {with_line(t, 'aoa', 'stamina', 'stamina: 20/50')}", "max_stamina: 50")
    assert (
        t.one(f"show {with_line(t, 'stress', 'stress', 'sanity: 3/10')}")["stress"]["mental"] == 3
    )
    t.fails(3, f"show {with_line(t, 'stress', 'stress', 'sanity: 3/12')}", "12", "10")
