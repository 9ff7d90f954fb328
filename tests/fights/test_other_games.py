import pytest

from tests.fights.table import act, begin, column, sheet, turn
from tests.games.test_aoa import SWORD
from tests.games.test_aoa import hero as viking

FUDGE = "strength dexterity constitution intelligence melee ballistics luck"


def fudge(t, name, **fields):
    scores = {key: fields.pop(key, 10) for key in FUDGE.split()}
    return t.put(name, game="fudge", attributes=scores, **fields)


def stress(t, name, skills=None, **attributes):
    return t.put(name, game="stress", attributes=attributes, skills=skills or {})


def arcade(t, name, **stats):
    return t.put(name, game="arcade", setting="Galaxtar", level=2, attributes=stats)


@pytest.mark.parametrize(
    ("make", "stat", "options"),
    [
        (fudge, "dexterity", ""),
        (viking, "speed", ""),
        (arcade, "INI", ""),
        (stress, "fitness", ""),
        (stress, "focus", "--pool mental"),
        (stress, "charisma", "--pool social"),
    ],
)
def test_each_game_has_its_own_order(t, make, stat, options):
    make(t, "a", **{stat: 3}), make(t, "b", **{stat: 4}), make(t, "c", **{stat: 3})
    begin(t, f"c a --vs b {options}", "")
    seen = ""
    for _ in range(4):
        seen += turn(t)
        act(t, "fight next")
    assert seen == "bcab"


@pytest.mark.parametrize("line", ["start a --vs b", "auto a --vs b", "join f --vs b", "round f b"])
def test_games_do_not_mix(t, line):
    fudge(t, "a"), t.hero("b"), fudge(t, "c")
    begin(t, "a --vs c", "")
    t.fails(4, f"fight {line}", "no rules join two games")


def test_arcade_keeps_turns_only(t):
    arcade(t, "a"), arcade(t, "b")
    begin(t, "a --vs b", "")
    t.fails(4, "fight auto f", "no way to resolve")
    act(t, "damage 9 --who a")
    assert turn(t) == "b"


def test_a_fudge_fighter_uses_the_sheets_weapon_or_else_bare_hands(t):
    fudge(t, "a", weapon={"name": "Mace", "damage": "1d8"}), fudge(t, "b")
    begin(t, "a --vs b", "")
    assert "Damage 1d8 (8)" in act(t, "attack --who a", "0,0,0,0,8")
    assert "Damage 1d2 (2)" in act(t, "attack --who b", "0,0,0,0,2")


def test_a_fudge_weapon_without_dice_is_not_taken_for_bare_hands(t):
    fudge(t, "a", weapon="Sword"), fudge(t, "b")
    for line in ("attack a b", "fight start a --vs b", "fight auto a --vs b --runs 10"):
        t.fails(4, line, "no damage", "Sword (1d8)")
    assert "Damage 1d6 (6)" in t.ok("attack a b --damage 1d6 --dice 0,0,0,0,6").err


def test_a_condition_tells_in_every_game(t):
    fudge(t, "a"), fudge(t, "b"), viking(t, "c", weapon=SWORD), viking(t, "d")
    stress(t, "e"), stress(t, "g")
    t.ok("condition add lame a b c d e g --mod -1 --defense 3 -i")
    report = t.ok("attack a b --damage 1 --dice 1,1,1,0").err
    assert "lame -1 = 2 (Great), needing 3" in report
    assert "(Armor Class 0, lame +3 = 3)" in report
    assert (
        "lame -1 = under 49, and at least defence 13 (with target lame +3)"
        in t.ok("attack c d --dice 12").err
    )
    assert t.json("attack e g --skill guns --mod 5 --dice 2")[1]["stress"]["physical"] == 10 - 3
    assert "lame -1, target lame -3 = 3" in t.ok("attack e g --skill guns --mod 5 --dice 2").err
    stated = t.ok("attack e g --value 5").err
    assert "(physical stress, target lame -3)" in stated
    assert "takes 2" in stated


def test_a_simulation_names_a_weapon_or_bare_hands(t):
    viking(t, "a", weapon={"name": "Axe", "damage": 9}), viking(t, "b")
    viking(t, "c", weapon={"damage": 9, "kind": "blade"})
    fudge(t, "d"), fudge(t, "e", weapon={"name": "Mace", "damage": "1d8"})

    def weapons(sides):
        figures = t.one(f"fight auto {sides} --runs 50 --seed 1")
        return {one["name"]: one["fights_with"] for one in figures["characters"]}

    assert weapons("a b --vs c") == {"a": "Axe", "b": "bare hands", "c": "blade"}
    assert weapons("d --vs e") == {"d": "bare hands", "e": "Mace"}


@pytest.fixture
def vikings(t):
    viking(t, "a", weapon=SWORD), viking(t, "b", weapon=SWORD), viking(t, "c", weapon=SWORD)
    begin(t, "a --vs b --vs c --distance 20", "")


@pytest.mark.parametrize(
    ("line", "dice", "defence"),
    [
        ("attack", "99", 10),
        ("attack --item shield", "99", 10),
        ("aoa cast", "", 0),
        ("aoa defend", "", 25),
        ("attack --brutal", "99", 0),
        ("aoa run", "50", 10),
    ],
)
def test_each_of_the_six_choices_is_a_turn_and_its_stance_lasts_to_the_next(
    t, vikings, line, dice, defence
):
    act(t, line, dice)
    assert (turn(t), str(column(t, "def")["a"])) == ("b", str(defence))
    act(t, "fight round")
    assert str(column(t, "def")["a"]) == str(defence)
    act(t, "fight next")
    assert str(column(t, "def")["a"]) == "10"


def test_a_stance_ends_when_time_passes(t):
    t.ok(f"aoa defend {viking(t, 'a')} -i")
    assert "stance" not in t.one("aoa wait a --minutes 60")


@pytest.mark.parametrize(("verb", "feet"), [("advance", 20), ("retreat", -30)])
def test_advancing_and_retreating_happen_after_the_enemy_has_acted(t, vikings, verb, feet):
    assert verb in column(t, "actions")["a"]
    act(t, f"aoa {verb} --who a")
    assert (turn(t), column(t, "at")["a"]) == ("b", 0)
    act(t, "fight round"), act(t, "fight round")
    assert column(t, "at")["a"] == feet


def test_an_escape_leaves_the_fight_and_only_a_fighter_gives_chase(t, vikings):
    act(t, "fight leave --who c --yield")
    t.fails(4, "aoa run f --who a --from c", "c has yielded")
    act(t, "aoa run", "49")
    assert column(t, "left")["a"] == "fled"


def test_with_no_stamina_every_escape_fails(t):
    viking(t, "a", stamina=0, speed=99), viking(t, "b", weapon=SWORD)
    after = t.one("aoa run a b --dice ''")
    assert (after["result"]["outcome"], after["hit_points"]) == ("caught", 50 - 11 - 5)


def test_a_blow_to_the_head_makes_fighting_cost_more_stamina(t):
    viking(t, "a", head_blows=1)
    assert t.one("aoa exert fight a --minutes 9")["stamina"] == 50 - 1  # 5 / 45 a minute.
    assert "stamina 50 -> 49.89." in t.ok("aoa exert fight a --minutes 1").err


def test_an_npc_has_an_alignment(t):
    made = t.ok("aoa chargen --npc --count 20 --seed s").out
    assert len({one["derived"]["alignment"] for one in t.json("show", made)}) > 2


def test_a_stress_attack_in_a_fight_is_by_default_the_best_skill_of_its_kind(t):
    stress(t, "a", {"Guns": 2, "Intimidation": 1}), stress(t, "b")
    begin(t, "a --vs b", "")
    assert "rolls Guns" in act(t, "attack", "1")
    begin(t, "a --vs b --pool social", "")
    assert "rolls Intimidation" in act(t, "attack", "4")
    assert sheet(t, "b")["stress"] == {"physical": 10, "mental": 10, "social": 6}


def test_an_injury_may_be_chosen_once_the_damage_is_known(t):
    stress(t, "a"), stress(t, "b")
    begin(t, "a --vs b", "")
    act(t, "attack --value 12")
    act(t, "stress take moderate")
    after = sheet(t, "b")
    assert (after["stress"]["physical"], after["injuries"][0]["severity"]) == (2, "moderate")
    t.fails(4, "stress take minor f", "no fresh hit")
    act(t, "attack --value 1"), act(t, "fight round")
    t.fails(4, "stress take minor f", "no fresh hit")


@pytest.mark.parametrize("ending", ["stress end", "fight end"])
def test_either_end_closes_a_stress_conflict(t, ending):
    stress(t, "a"), stress(t, "b")
    begin(t, "a --vs b --pool mental", "")
    assert "The foes are beaten" in act(t, "attack --value 1 --take critical")
    act(t, ending)
    assert t.one("fight start f").keys() & {"conflict_pool"} == set()


def test_fudge_luck_is_one_pool_for_the_hit_and_the_damage(t):
    fudge(t, "a", luck=16), fudge(t, "b")
    t.fails(4, "attack a b --damage 1 --luck 2 --luck-damage 1", "2 Luck left, not 3")


def test_fudge_ties_miss_if_the_house_says_so(t):
    fudge(t, "a"), fudge(t, "b")
    line = "attack a b --damage 1 --dice 0,0,0,0"
    assert [t.outcome(line), t.outcome(f"{line} --house fudge.ties_hit=false")] == ["hurt", "miss"]


def test_more_speed_alone_is_no_sure_escape(t):
    viking(t, "a", speed=11), viking(t, "b")
    assert t.odds("aoa run a b")["escaped"] == 0.5


def test_a_useless_sword_arm_leaves_the_other_choices(t, vikings):
    act(t, "set 'useless_limbs=[right arm]' --who a")
    assert column(t, "actions")["a"][:3] == ["item", "cast", "defend"]


def test_a_brutal_first_attack_leaves_one_open_though_the_second_is_not_made(t, vikings):
    act(t, "set attacks_per_round=2 --who a")
    act(t, "attack --brutal", "99"), act(t, "fight next")
    assert (turn(t), sheet(t, "a")["stance"]) == ("b", "brutal")


def test_recovery_closes_the_last_hit_and_mends_an_injury_by_its_description(t):
    stress(t, "a"), stress(t, "b")
    begin(t, "a --vs b", "")
    for injury in ("a cut", "a burn"):
        act(t, f"damage 2 --take minor --injury '{injury}' --who b")
    act(t, "attack --value 3"), act(t, "heal --injury 'a burn' --who b")
    assert [one["description"] for one in sheet(t, "b")["injuries"]] == ["a cut"]
    t.fails(4, "stress take minor f", "no fresh hit")
