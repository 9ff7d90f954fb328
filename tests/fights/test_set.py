import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from asid_cli import api
from asid_cli.core.setting import Set

EXAMPLES = ["mara.yaml", "tam.yaml", "sigrid.yaml", "billy.yaml", "vex.yaml"]


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [
        ("stamina=10, dead=false", "stamina", 10),
        ("HP: 3", "stamina", 3),
        ("stamina 4", "stamina", 4),
        ("stamina-=5", "stamina", 17),
        ("gold += 1,000", "coins", 1040),
        ("coins=1,000, spirit=0", "coins", 1000),
        ("training.stealth-=5", "training", {"Stealth": -5}),
        ("bonuses.Max Stamina=+6", "bonuses", {"max_stamina": 6}),
        ("fight_plan.flees at wounds=1", "fight_plan", {"flees_at_wounds": 1}),
        ("inventory=[Sword, Knife], coins=0", "inventory", ["Sword", "Knife"]),
        ("conditions=blinded", "conditions", ["blinded"]),
        ("name='Bo, the Bold'", "name", "Bo, the Bold"),
        ("name=O'Hara, species=human", "name", "O'Hara"),
        ("status=dead", "dead", True),
        ("personal_fear=none", "personal_fear", None),
        ("CON=1", "stamina", 12),
    ],
)
def test_set(t, typed, key, value):
    t.hero("a", coins=40, personal_fear="rats")
    t.ok(["set", typed, "a", "-i"])
    assert t.one("show a").get(key) == value


@pytest.mark.parametrize(
    ("typed", "code", "hint"),
    [
        ("stamina=23", 4, "at most 22"),
        ("stamina-=23", 4, "out of range"),
        ("attacks_per_round=two", 4, "whole number"),
        ("side=blue", 4, "party or foes"),
        ("coins=+5", 2, "coins+=5 or coins=5"),
        ("coins+5", 2, "KEY+=5"),
        ("stamina=1, hp=2", 2, "twice"),
        ("name+=1", 2, "no number"),
        ("stamna=1", 2, "did you mean stamina"),
        ("defense=30", 2, "bonuses.defense"),
        ("weapon=Knife", 2, "gear wield"),
        ("player=Jo", 2, "your own"),
        ("game=fudge", 2, "can't be set"),
        ("inventory.0=Sword", 2, "give all of it"),
        ("bonuses={defense: 1}", 2, "bonuses.KEY=VALUE"),
        ("wounds=3, dead=false", 4, "wounds still say dead"),
        ("", 2, "KEY=VALUE"),
        pytest.param("name=" + "x" * 10_000, 2, "10,000", id="too long"),
    ],
)
def test_what_set_refuses(t, typed, code, hint):
    t.fails(code, ["set", typed, t.hero("a", player="Sam"), "-i"], hint)


def test_the_report_gives_each_change_and_what_follows_from_it(t):
    report = t.ok(f"set 'STR=12, spirit=3, wounds=3, personal_fear=rats' {t.hero('a')}").err
    assert report.splitlines() == [
        "a: attributes.STR 11 -> 12.",
        "a: spirit stays 3.",
        "a: wounds 0 -> 3.",
        "a: personal_fear none -> {of: rats, factor: 10}.",
        "a: dead false -> true.",
        "  a is dead.",
    ]


def test_set_keeps_the_files_own_words_and_comments(t):
    text = t.read(t.hero("a")) + "hp: 20  # after the fall\n"
    t.ok(f"set stamina=5 {t.write('a', text)} -i")
    assert t.read("a") == text.replace("hp: 20", "hp: 5")


def test_set_in_the_other_games(t):
    t.examples()
    assert t.one("set 'luck=3, hp=1' tam.yaml")["attributes"]["luck"] == 3
    assert t.one("set weapon.damage=2d6 sigrid.yaml")["weapon"]["damage"] == "2d6"
    assert t.one("set stamina-=0.5 sigrid.yaml")["stamina"] == 49.5
    assert t.one("set 'purses.kargan.gold penny+=1' sigrid.yaml")["purses"] == {
        "Kargan": {"gold penny": 6, "silver penny": 2}
    }
    assert t.one("set stress.mental=1 billy.yaml")["stress"]["mental"] == 1
    assert t.one("set status=dead vex.yaml")["hit_points"] == 0


_VALUES = ["0", "1", "-1", "+2", "0.5", "1/3", "9" * 30, "true", "none", "foes", "Knife", "2d6"]
_VALUES += ["[]", "[a, 1]", "[", "{", "'", "''", "\u00b2", "dead", "\n", "1,000"]


@pytest.mark.parametrize("file", EXAMPLES)
@settings(max_examples=100)
@given(data=st.data())
def test_any_setting_gives_a_character_that_opens_again_or_one_error(t, file, data):
    t.examples()
    cast = api.load(file)
    keys = [*cast[0].FIELDS, *cast[0].attributes, "status", "hp", "place", "damage", "physical", ""]
    setting = st.tuples(
        st.lists(st.sampled_from(keys), min_size=1, max_size=2).map(".".join),
        st.sampled_from(["=", "=", "=", "+=", "-=", " "]),
        st.sampled_from(_VALUES) | st.text(max_size=3),
    )
    typed = ", ".join(data.draw(st.lists(setting.map("".join), min_size=1, max_size=2)))
    try:
        played = api.play(cast, Set(typed))
    except api.AsidError as error:
        assert str(error)
    else:
        again = api.load(t.write("again", "".join(played.cast.yaml())))
        assert again[0].write() == played.cast[0].write()
        assert api.sheet(again[0]) and repr(played)


def test_the_revived_have_died_of_nothing(t):
    t.hero("a", dead=True, died_of="a fall")
    assert "died_of a fall -> none" in t.ok("set dead=false a -i").out
    assert "died_of" not in t.one("show a")
