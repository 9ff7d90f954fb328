"""Short lines, and the script's lines that they stand for."""

import random
import shlex

import pytest

from asid_cli import api
from asid_cli.cli.prompt import reading
from asid_cli.cli.prompt.completing import completions
from asid_cli.cli.prompt.names import Lexicon
from asid_cli.cli.prompt.verbs import Verbs
from tests.prompt.conftest import CALM, commands


def in_full(line, cast):
    lexicon = Lexicon(cast)
    verbs = Verbs(lexicon.games)
    start = reading.opening(reading.split(line, verbs), verbs, lexicon)
    return reading.in_full(start, verbs, lexicon)


@pytest.fixture
def party(t):
    t.examples()
    return api.load("party.yaml")


@pytest.fixture
def fighting(play):
    """It is Wren's turn, against Hound 1 to 12 and a Bandit."""
    play("party.yaml", f"fight '12 hound, bandit' {CALM}")
    return api.load("party.yaml", "party.foes.yaml")


IN_A_FIGHT = {
    "a": "attack --who Wren",
    "a h2": "attack --target 'Hound 2' --who Wren",
    "a h1": "attack --target 'Hound 1' --who Wren",
    "ATT HOUND 12": "attack --target 'Hound 12' --who Wren",
    "a 3": "attack --target 'Hound 3' --who Wren",
    "a b": "attack --target Bandit --who Wren",
    "a k h2 -10": "attack --weapon Knife --mod -10 --target 'Hound 2' --who Wren",
    "a h2 2 shots spirit": "attack --shots 2 --spirit --target 'Hound 2' --who Wren",
    "a --weap k --tar h2": None,  # --target or --target-spirit.
    "a --weapon k --target h2": "attack --weapon Knife --target 'Hound 2' --who Wren",
    "a --who 4 --target 5": "attack --who 4 --target 5",
    "joss a h2 b": "attack --who Joss --weapon Bow --target 'Hound 2'",
    "a joss h2 sp": "attack --weapon Spear --target 'Hound 2' --who Joss",
    "n": "fight next",
    "f n": None,  # fear, feat or fight.
    "fi n": "fight next",
    "fight": "fight status",
    "rel": "gear reload --who Wren",
    "wield kn": "gear wield Knife --who Wren",
    "roll first a": "roll 'First Aid' --who Wren",
    "roll stea od": "roll Stealth --who Odile",
    "damage 2d6 h2 h3 flame": "damage 2d6 --flame --who 'Hound 2' --who 'Hound 3'",
    "damage bram 4": "damage 4 --who Bram",
    "damage 4 h": None,
    "aid bram": "heal --first-aid --who Bram --medic Wren",
    "condition add on fire h2 -10 2 rounds": "condition add 'on fire' --mod -10 --rounds 2 --who 'Hound 2'",  # noqa: E501
    "join 2 hou": "fight join --vs '2 Hound'",
    "yield foes": "fight leave --yield --who foes",
    "odds a h2": "attack --odds --target 'Hound 2' --who Wren",
    "odds": "fight auto --runs 10000",
    "show": "show",
    "h2": "show --who 'Hound 2'",
    "a 44": None,
    "a h2 with knife": "attack --weapon Knife --target 'Hound 2' --who Wren",
    "surrender ban": "fight leave --yield --who Bandit",
    "condition prone h2": "condition add prone --who 'Hound 2'",
    "drop knife": "gear drop knife --who Wren",
    "add rope": None,  # gear add or condition add.
}
BETWEEN_FIGHTS = {
    "fight 4 hound": "fight start --vs '4 hound'",
    "fight 2 ho, stalk distance 60": "fight start --vs '2 Hound, Stalker' --distance 60",
    "fight start --vs 3 hound": "fight start --vs '3 hound'",
    "fight hounds.yaml": "fight start --vs hounds.yaml",
    "fight hounds": "fight start --vs hounds.yaml",
    "fight hound": "fight start --vs hound",  # The template, although there is hound.yaml.
    "odds fight 3 hound": "fight auto --vs '3 hound' --runs 10000",
    "roll stealth": "roll stealth",
    "roll strength w": "roll strength --who Wren",
    "roll 2d6 + 3": "roll 2d6 + 3",
    "d20+1": "roll d20+1",
    "buy 2 lant, rev w": "shop buy '2 Lantern, Revolver' --who Wren",
    "buy revolver a bram": "shop buy 'Revolver ammo' --who Bram",
    "buy rope bram trader mill": "shop buy rope --trader mill.yaml --who Bram",
    "sell gran's locket od price 80": 'shop sell "gran\'s locket" --price 80 --who Odile',
    "gear add lant --weight 1": "gear add lant --weight 1",  # An item of one's own.
    "wren give 20 coins to br": "gear give '20 coins' --who Wren --to Bram",
    "reload wren": "gear reload --who Wren --fully",
    "rest 7 days": "heal --days 7",
    "award 25 coins bram joss": "award --coins 25 --who Bram --who Joss",
    "feat lift the gate bram": "feat 'lift the gate' --who Bram",
    "note Joss's #1 rule: -i": 'note -- "Joss\'s #1 rule: -i"',
    'note "In quotes."': "note 'In quotes.'",
    "odds show": None,
    "odds": None,
    "set stamina=1 wounds=2 bram": "set 'stamina=1, wounds=2' --who Bram",
    "award 30 wren": "award --coins 30 --who Wren",
    "buy rope from mill bram": "shop buy rope --trader mill.yaml --who Bram",
    "sell broad to mill": "shop sell Broadsword --trader mill.yaml --who Bram",  # Only he has one.
    "give bow od": "gear give bow --to Odile --who Joss",
}
IN_ASGARD = {
    "award 2 gold pennies": "award --money '2 gold pennies'",
    "a head": "attack --aim head",
    "a left arm": "attack --aim 'left arm'",
    "cast frost bolt mana 5": "aoa cast --spell 'frost bolt' --mana 5",
    "buy rope price 3 silver pennies sig": "shop buy rope --price '3 silver pennies' --who Sigrid",
    "buy rope ladder --price 3": "shop buy 'rope ladder' --price 3",
    "a item big rock damage 5": "attack --item 'big rock' --damage 5",
}


def mismatches(lines, cast):
    found = {}
    for short, expected in lines.items():
        try:
            words = in_full(short, cast)
        except api.UsageError:
            words = None
        if words != (expected and shlex.split(expected)):
            found[short] = words
    return found


def test_short_lines_in_a_fight(fighting):
    assert mismatches(IN_A_FIGHT, fighting) == {}


def test_short_lines_between_fights(party):
    assert mismatches(BETWEEN_FIGHTS, party) == {}


def test_short_lines_in_ashes_of_asgard(party):
    assert mismatches(IN_ASGARD, api.load("sigrid.yaml")) == {}


def test_a_line_in_full_is_left_as_it_is(fighting):
    lines = {line: line for line in IN_A_FIGHT.values() if line}
    assert mismatches(lines, fighting) == {}


def test_every_start_of_a_verb_is_that_verb_or_is_refused_as_ambiguous(party):
    verbs = Verbs(["asid"])
    for verb in verbs.main:
        for start in (verb[:size] for size in range(2, len(verb) + 1)):
            if start == verb or sum(one.startswith(start) for one in verbs.main) == 1:
                assert verbs.opening([start]).verb == verb
            else:
                with pytest.raises(api.UsageError, match=f"could be .*{verb}"):
                    verbs.opening([start])


def test_the_start_of_a_weapon_comes_before_that_of_an_option(t):
    t.hero("Ann", {"item": "Shotel", "skill": "Melee Combat", "damage": "1d8"})
    assert in_full("a shot ann", api.load("Ann"))[1:3] == ["--weapon", "Shotel"]


def test_an_item_of_ones_own_is_not_short_for_a_listed_one(t, play):
    play("mara.yaml", "gear add lant weight 1", "gear add lantern", "drop lant")
    assert "Lantern" in t.read("mara.yaml")
    assert "item: lant," not in t.read("mara.yaml")


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("", ["attack", "next"]),
        ("wi", ["wield"]),
        ("a k", ["Knife"]),
        ("a hound 1", ["Hound 1", "Hound 10", "Hound 11", "Hound 12"]),
        ("a --weapon ", ["Revolver", "Knife", "Unarmed"]),
        ("a --who hound 2", ["'Hound 2'"]),
        ("odds a ba", ["Bandit"]),
        ("roll first a", ["First Aid"]),
        ("gear re", ["reload"]),
    ],
)
def test_what_tab_offers(fighting, text, offered):
    found = completions(Verbs(["asid"]), Lexicon(fighting), (), text)
    assert [word for word, _ in found] == offered


CASTS = {
    "asid": ("party.yaml", "3 hound, bandit"),
    "fudge": ("tam.yaml", "foes.yaml"),
    "aoa": ("sigrid.yaml", "foes.yaml"),
    "stress": ("billy.yaml", "foes.yaml"),
    "arcade": ("vex.yaml", "foes.yaml"),
}
ODD_WORDS = [
    *("1", "2", "0", "-1", "+10", "9" * 20, "1d6", "d", "4dF", "h2", "foe1", "f2", "party", "foes"),
    *("to", "from", "days", "mod", "who", "target", "dice", "y", "no", "minor", "knife", "guns"),
    *("stamina=1", ",", "-", "--", "-q", "--json", "--who", "--mod=x", "--bogus", "x.yaml"),
    *("é", "²", "٣", "(", "[", ".", "'", '"', '""', "\\", "#", "\x1b[2J", "\0"),
]


@pytest.mark.parametrize("game", CASTS)
def test_any_line_is_played_or_refused_and_all_can_be_undone(t, game):
    """A line that fails in any other way raises here. Tab is tried on each line too."""
    t.examples()
    (file, foes), pick = CASTS[game], random.Random(game)
    t.ok(f"chargen --game {game} --name Foe --count 2 --seed 1 -o foes.yaml")
    cast, verbs = api.load(file), Verbs([game])
    slow = ("quit", "odds", "auto", "balance")
    starts = [one for one in (*verbs.main, *verbs.alone) if one not in slow]
    words = [*ODD_WORDS, *(one.name for one in cast)]

    def cut(word):
        return word[: pick.randint(min(3, len(word)), len(word))]

    def line():
        if pick.random() < 0.3:
            return pick.choice(["", "", "a", "n", f"fight {foes}"])
        first = pick.choice(pick.choice([starts, starts, ["a"], words]))
        return " ".join(map(cut, [first, *pick.choices(words, k=pick.randint(0, 3))]))

    lines, before = [line() for _ in range(150)], t.snapshot()
    for text in lines:
        list(completions(verbs, Lexicon(cast), (), text))
    ran = t.run(f"play {file} --seed 1", "\n".join(["n", *lines, "1d1+4241"]))
    assert ran.out.count("4242")
    assert ran.code == 4  # The first line's: no fight is under way.
    assert "\x1b" not in ran.out + ran.err
    saves = [one for one in commands(t) if not one.startswith("chargen")]
    assert len(saves) > 10
    for _ in saves:
        t.ok(f"undo {file}")
    after = t.snapshot()
    del after["asid-journal.jsonl"]
    assert after == before
