import pytest

from tests.conftest import events


def house(t, text):
    return t.write("asid-rules.yaml", text)


def test_a_file_adds_and_changes_tables(t):
    t.examples()
    t.monkeypatch.setenv("ASID_RULES", "house-rules.yaml")
    t.ok("chargen --method points -o a")
    after = t.one("shop buy 'machete, revolver, fire coat, crowbar' a -i")
    assert after["coins"] == 300 - 35 - 150 - 90 - 12
    assert (t.derived("a")["skills"]["Swimming"], t.derived("a")["defense"]) == (46, 27)
    assert t.one("chargen --template rat")["species"] == "beast"
    assert t.one("shop list --kind revolver")["damage"] == "2d6"
    assert t.derived("billy.yaml")["max_stress"]["physical"] == 8


def test_the_option_beats_the_variable_which_beats_the_folder(t):
    (
        house(t, "starting_coins: 1"),
        t.write("b", "Starting Coins: '2'"),
        t.write("c", "asid: {starting_coins: 3}"),
    )
    assert t.one("chargen")["coins"] == 1
    t.monkeypatch.setenv("ASID_RULES", "b")
    assert (t.one("chargen")["coins"], t.one("chargen --rules c")["coins"]) == (2, 3)


def test_reports_and_topics_say_when_one_is_in_force(t):
    assert "House rules" not in t.ok(f"heal {t.hero('a')}").err
    house(t, "sell_percent: 30")
    assert "House rules: asid-rules.yaml" in t.ok("heal a").err
    topic = t.ok("rules bartering").out
    assert all(part in topic for part in ("pays 30%", "House rules, where", "Changed by your"))
    assert t.one(f"shop sell sword {t.hero('a', 'Sword')}")["coins"] == 24


def test_the_switches(t):
    house(t, "ties_succeed: yes\ncumulative_recoil: true\ntraining_budget: 10")
    t.hero("a", {"item": "SMG", "loaded": 3}, PER=20, DEX=20), t.hero("b")
    assert [t.outcome(f"roll str a --dice {n}") for n in (50, 51)] == ["success", "failure"]
    assert t.outcome("fear 10 a --dice 40") == "fight"
    burst = events(t.one("attack a b --shots 3 --dice 99,99,99"), "attack")
    assert [one["target"] for one in burst] == [48, 38, 28]
    t.ok("award a --train stealth=10 -i")
    t.fails(4, "award a --train cooking=1", "budget of 10")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("starting_coin: 3", ["yaml:1:", "starting_coins"]),
        ("\nweapons:\n  Pike: {skill: Melee, damage: 2d}", ["yaml:3:", "Pike.damage"]),
        ("weapons:\n  Pike: {damage: 1d6}", ["yaml:2:", "'skill'"]),
        ("skills:\n  Swim: {of: [STRR]}", ["yaml:2:", "STR"]),
        ("templates:\n  Hound:\n    inventory: [Knif]", ["yaml:3:", "Knife"]),
        ("stress:\n  pool_size: many", ["yaml:2:", "whole number"]),
        ("derived: {max_wounds: {round: down}}", ["yaml:1:", "above 0"]),
        ("spirit_bonus:", ["yaml:1:", "spirit_bonus"]),
        ("attributes:", ["yaml:1:", "a value"]),
        ("arcade: {chart: 5}", ["yaml:1:", "mapping"]),
        ("weapons: {revolver: {value: 1}, Revolver: {value: 2}}", ["yaml:1:", "twice"]),
        ("gear: {Knife: {value: 1}}", ["yaml:1:", "another table"]),
        ("- a list", ["yaml:1:", "mapping"]),
    ],
)
def test_it_is_checked_like_a_character_file(t, text, words):
    house(t, text)
    t.fails(3, "chargen", *words)
    assert t.run("validate asid-rules.yaml").code == 3


def test_any_entry_of_a_table_is_a_topic(t):
    assert "(PER + DEX) x 2" in t.ok("rules small arms").out
    assert "3d8" in t.ok("rules lmg").out
    assert "3d6" in t.ok("rules fudge creation").out
    t.fails(2, "rules feer", "fear")


def test_a_smaller_magazine_leaves_the_rest_spare(t):
    house(t, "weapons: {Revolver: {magazine: 5}}")
    gun = t.one("chargen --template scavenger")["inventory"][0]
    assert gun == {"item": "Revolver", "loaded": 5, "ammo": 7}


def test_an_alias_changes_its_entry(t):
    house(t, "weapons: {Pump Shotgun: {value: 5}}")
    assert [one["value"] for one in t.json("shop list --kind pump")] == [5]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("skills: {Stealh: {of: [AGI]}}", "Stealth"),
        ("gear: {Tourch: {value: 5}}", "Torch"),
        ("gear: {Torches: {value: 5}}", "Torch"),
    ],
)
def test_a_near_name_must_say_that_it_is_new(t, text, meant):
    house(t, text)
    t.fails(3, "chargen", f"did you mean {meant}?", "new: true")
    house(t, text.replace("}}", ", new: true}}"))
    t.ok("chargen")
