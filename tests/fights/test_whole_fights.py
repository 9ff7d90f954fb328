"""What must hold of any fight, in every game."""

import json
import random
import re
import shutil
import sys

import pytest

from asid_cli import api
from asid_cli.core.actions import Chooses
from asid_cli.fight.actions import End, Flee, Join, Leave, Move, Next, Start
from asid_cli.fight.conditions import AddCondition
from asid_cli.games import GAMES, asid
from asid_cli.odds.auto import Auto
from tests.asid.test_attack import gun
from tests.conftest import ROOT
from tests.fights.test_other_games import arcade, fudge
from tests.games.test_aoa import hero as viking

FIRST_RELEASE = ROOT / "tests" / "fixtures" / "format1"
GEAR = ["Broadsword", "Spear", "Knife", gun("Bow", 1, ammo=2), gun("Revolver", 1, ammo=2)]
GEAR += [gun("LMG", 3), gun("Flamethrower", 2), gun("Zal-illar", 2), gun("Grenade Launcher", 1)]


def anyone(t, game, name, lots):
    fields = {"attacks_per_round": lots.choice([1, 1, 2])}
    if game == "asid":
        fields |= {key: lots.randint(9, 20) for key in ("STR", "DEX", "WIL")}
        fields |= {"fear_factor": lots.choice([0, 0, 10]), "burning": lots.random() < 0.2}
        training = dict.fromkeys(["Heavy Weapons", "Alien Weapons", "Melee Combat"], 30)
        return t.hero(name, *lots.sample(GEAR, 2), training=training, **fields)
    if game == "fudge":
        weapon = lots.choice([None, {"name": "Bow", "damage": "1d8", "ranged": True}])
        return fudge(t, name, luck=lots.randint(9, 16), weapon=weapon, **fields)
    if game == "aoa":
        weapon = {"damage": "6d6", "kind": lots.choice(["blade", "blunt", "arrow"])}
        return viking(t, name, speed=lots.randint(9, 11), weapon=weapon, health=20, **fields)
    if game == "stress":
        skills = {lots.choice(["Guns", "Melee Weapons"]): 5}
        return t.put(name, game=game, attributes={}, skills=skills, **fields)
    return arcade(t, name, INI=lots.randint(0, 2))


def sheets(cast):
    return [{key: value for key, value in one.write().items() if key != "step"} for one in cast]


def attempt(cast, action, seed=None, **roles):
    """The cast after an action, or None if it is refused."""
    before = sheets(cast)
    try:
        return api.play(cast, action, seed=seed, **roles).cast
    except api.Refusal as refusal:
        assert refusal.reason
        return None
    finally:
        assert sheets(cast) == before


def roles_for(action, fight, fighter):
    enemies = fight.enemies(fighter)
    nearest = min(
        enemies, key=lambda one: abs((one.footing.position or 0) - (fighter.footing.position or 0))
    )
    aims = action.chooses is Chooses.TWO
    return {"who": fighter.name, "target": nearest.name if aims else None}


def require_exactly_the_listed_actions(cast, fight, fighter):
    listed = fight.legal_actions(fighter)
    for choice in fight.combat.choices(fighter):
        after = attempt(cast, choice.action, 1, **roles_for(choice.action, fight, fighter))
        if choice in listed:
            assert after is not None, choice
        else:  # The dead and the fallen are passed over, as in any group.
            assert after is None or (sheets(after) == sheets(cast) and not fighter.is_standing)
    moves = [attempt(cast, Move(1, away), who=fighter.name) for away in (False, True)]
    assert fighter.is_fleeing or any(moves) == ("move" in fight.may(fighter))
    assert fight.may(fighter) == fight.what_each_may()[fighter]


def next_deed(fight, lots):
    """Mostly the turn's owner does something listed. Arcade has no blows, so its fighters leave."""
    fighter, whim = fight.turn, lots.random()
    if fighter is None:
        return Next(), {}
    who, legal = {"who": fighter.name}, fight.legal_actions(fighter)
    if whim < (0.2 if fighter.game == "arcade" else 0.04):
        return Leave(yields=whim < 0.02), who
    if whim < 0.1:
        return AddCondition("dazed", mod=-1, defense=-1, rounds=2), who
    if whim < 0.15:
        return Flee(), who
    if whim < 0.25 or (not legal and whim < 0.7):
        return Move(lots.randint(1, 25)), who
    if not legal:
        return Next(), {}
    action = lots.choice(legal).action
    return action, roles_for(action, fight, fighter)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", list(GAMES))
def test_a_random_fight_takes_just_the_listed_actions_survives_saving_and_ends(t, game, seed):
    lots = random.Random(seed)
    a, b, c, d, late = (api.load(anyone(t, game, name, lots)) for name in "abcde")
    cast = api.play(a + b, Start([None, 0, 50][seed]), vs=c + d, seed=seed).cast
    cast = api.play(api.play(cast, Next(), seed=seed).cast, Join(), vs=late, seed=seed).cast
    api.save(cast, file := ["f.yaml", "f.jsonl"][seed % 2])
    for _ in range(600):
        fight = api.status(cast).fight
        if fight.beaten():
            break
        require_exactly_the_listed_actions(cast, fight, lots.choice(fight.fighters))
        action, roles = next_deed(fight, lots)
        if after := attempt(cast, action, seed, **roles):
            api.save(attempt(api.load(file), action, seed, **roles))
            cast = after
            assert sheets(api.load(file)) == sheets(cast)
    assert fight.beaten()
    assert not any(one.in_fight for one in api.play(cast, End(), seed=seed).cast)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", ["asid", "fudge", "aoa", "stress"])
def test_an_automatic_fight_played_again_from_its_record_ends_the_same(t, game, seed):
    lots = random.Random(seed)
    cast = api.load(*(anyone(t, game, name, lots) for name in "ab"))
    foes = api.load(*(anyone(t, game, name, lots) for name in "cde"))
    if seed % 2:
        cast, foes = (
            api.play(api.play(cast, Start(), vs=foes, seed=1).cast, Next(), seed=1).cast,
            None,
        )
    played = api.play(cast, Auto(distance=[0, 40, 100][seed % 3]), vs=foes, seed=seed)
    for action, who, target, dice in played.taken:
        cast, foes = api.play(cast, action, who=who, target=target, dice=dice, vs=foes).cast, None
    assert sheets(cast) == sheets(played.cast)


def calls_in(work):
    count = 0

    def tally(frame, event, argument):
        nonlocal count
        count += event in ("call", "c_call")

    sys.setprofile(tally)
    try:
        work()
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize(
    "work",
    [
        lambda cast: api.play(cast, Next()),
        lambda cast: api.play(cast, Move(5)),
        lambda cast: api.play(cast, asid.Attack(), seed=1),
        lambda cast: api.play(cast, Join(), vs="bandit"),
        lambda cast: api.play(cast, End(spare=True)),
        lambda cast: api.status(cast).records(),
    ],
    ids=["next", "move", "attack", "join", "end", "status"],
)
def test_a_turns_work_grows_no_faster_than_the_fighters(t, work):
    def calls(a_side):
        party = api.create(asid.Create(template="scavenger"), count=a_side, seed=1).cast
        cast = api.play(party, Start(500), vs=f"{a_side} bandit", seed=1).cast
        cast = api.play(cast, Next()).cast
        work(cast)  # Fill any caches.
        return calls_in(lambda: work(cast))

    assert calls(200) < 11 * calls(20)


@pytest.mark.parametrize("name", ["fight.yaml", "fight.jsonl"])
def test_a_fight_saved_by_the_first_release_carries_on(t, name):
    shutil.copy(FIRST_RELEASE / name, name)
    then = json.loads((FIRST_RELEASE / "fight.shown.jsonl").read_text().partition("\n")[0])
    t.fails(4, f"fight start {name}", "already in a fight")
    t.ok(f"fight next {name} --seed s -i")
    rows = t.json(f"fight status {name}")
    assert {row["round"] for row in rows} == {then["fight_round"] + 1}
    assert [row["turn"] for row in rows].count(True) == 1
    t.ok(f"fight join {name} --vs bandit --seed s -o {name} --force")
    assert re.search(r"wins? after", t.ok(f"fight auto {name} --seed s -i").out)


def test_the_first_releases_tutorial_plays_out_as_it_did(t):
    script = (FIRST_RELEASE / "tutorial.sh").read_text()
    ran = t.shell(f"set -e\n{script}")
    assert ran.code == 0, ran.err
    ada, cole, hound = t.json("show ada.yaml cole.yaml hound.yaml")
    assert (ada["coins"], ada["inventory"][0]) == (231, gun("Revolver", 6, ammo=5))
    assert (cole["coins"], cole["stamina"], hound["died_of"]) == (359, 27, "untreated Wounds")
