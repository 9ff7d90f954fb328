import pytest

from asid_cli import api
from asid_cli.games import GAMES, aoa, asid, fudge

SAMPLES = ["mara.yaml", "tam.yaml", "sigrid.yaml", "vex.yaml", "billy.yaml"]


@pytest.mark.parametrize("game", list(GAMES))
def test_a_new_character_survives_yaml_and_json(t, game):
    as_yaml = t.ok(f"chargen --game {game} --seed s").out
    as_json = t.ok(f"chargen --game {game} --seed s --json").out
    assert t.json("show", stdin=as_yaml) == t.json("show", stdin=as_json)
    assert t.one("show", stdin=as_yaml)["game"] == game


def test_a_mixed_cast_shows_and_takes_damage(t):
    t.examples()
    files = " ".join(SAMPLES)
    assert [one["result"]["outcome"] for one in t.json(f"damage 1 {files}")] == ["hurt"] * 5
    assert all(
        name in t.ok(f"show {files}").out for name in ("Mara", "Tam", "Sigrid", "Vex", "Billy")
    )


@pytest.mark.parametrize(
    "line",
    [
        "attack mara.yaml tam.yaml",
        "fight auto mara.yaml --vs billy.yaml",
        "fear 10 tam.yaml",
        "shop buy knife vex.yaml",
        "fudge refill mara.yaml",
        "shop list --game stress",
    ],
)
def test_a_verb_that_a_game_lacks_and_a_fight_between_games_are_refused(t, line):
    t.examples()
    t.fails(4, line)


def test_one_games_options_are_not_anothers(t):
    t.examples()
    t.fails(2, "damage 1 mara.yaml --pool mental", "no --pool")
    t.fails(2, "chargen --game fudge --template hound", "asid fudge chargen --help")
    assert "--brutal" not in t.ok("attack --help").out
    assert "--brutal" in t.ok("aoa attack --help").out
    assert "--brutal" not in t.ok("fudge attack --help").out


@pytest.mark.parametrize("game", list(GAMES))
def test_every_topic_fills_in_its_numbers(t, game):
    for topic in t.json(f"rules --game {game}"):
        text = t.ok(["rules", topic["topic"], "--game", game]).out
        assert len(text) > 80
        assert topic["topic"] == "house" or "{" not in text


@pytest.mark.parametrize(
    ("file", "action", "option"),
    [
        ("mara.yaml", asid.Heal(days=-1), "days"),
        ("mara.yaml", asid.Heal(days=10**9), "days"),
        ("tam.yaml", fudge.Roll("melee", luck=-1), "luck"),
        ("tam.yaml", fudge.Attack(1, luck=2, luck_damage=-1), "luck_damage"),
        ("sigrid.yaml", aoa.Cast(mana=-1), "mana"),
        ("sigrid.yaml", aoa.Heal(stamina=-1), "stamina"),
    ],
)
def test_the_library_refuses_the_numbers_that_the_command_line_does(t, file, action, option):
    t.examples()
    cast = api.load(file, t.write("twin", t.read(file)))
    with pytest.raises(api.UsageError, match=option):
        api.play(cast, action)


def test_the_library_says_where_a_games_own_action_is(t):
    t.examples()
    with pytest.raises(api.Refusal, match=r"asid_cli\.games\.fudge"):
        api.play(api.load("tam.yaml"), asid.Roll("dexterity"))
