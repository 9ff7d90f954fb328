from unittest import mock

import pytest

from asid_cli import api
from asid_cli.fight import line
from asid_cli.fight.actions import Join, Next, Round, Start
from tests.asid.test_attack import gun
from tests.fights.table import act, begin, column, sheet, turn
from tests.simulation import casts


def apart(t, feet, *inventory, **fields):
    t.hero("a", *inventory, **fields), t.hero("b")
    begin(t, f"a --vs b --distance {feet}")


def test_melee_reaches_movement_and_five_feet(t):
    apart(t, 39)
    t.fails(4, "attack f", "39 ft off", "fight move")
    assert column(t, "actions")["a"] == ["move"]
    apart(t, 38)
    assert column(t, "actions")["a"] == ["attack", "move"]
    act(t, "attack", "99")
    assert column(t, "at") == {"a": 33, "b": 38}


def test_an_attacker_closes_no_further_than_needed(t):
    for feet, closed in ((5, 0), (6, 1)):
        apart(t, feet)
        act(t, "attack", "99")
        assert column(t, "at")["a"] == closed


def test_a_gun_reaches_any_distance_without_moving(t):
    apart(t, 5000, gun("Revolver", 6))
    act(t, "attack", "99")
    assert column(t, "at") == {"a": 0, "b": 5000}


def test_moves_share_the_turns_movement_and_do_not_end_it(t):
    apart(t, 30)
    act(t, "fight move 10 --away"), act(t, "fight move 20")
    assert (turn(t), column(t, "at")["a"]) == ("a", 10)
    t.fails(4, "fight move 4 f", "3 ft more")
    t.fails(4, "attack f", "close only 3 ft")
    act(t, "fight move 3")
    assert (turn(t), column(t, "actions")) == ("a", {"a": [], "b": ["attack", "move"]})
    act(t, "fight round")
    act(t, "fight move 33")
    assert column(t, "at") == {"a": 30, "b": 30}, "nobody runs past a foe"


def test_from_one_spot_each_side_backs_off_to_its_own_end(t):
    apart(t, 0)
    t.fails(4, "fight move 5 f", "--away")
    act(t, "fight move 5 --away"), act(t, "fight move 7 --away --who b")
    assert column(t, "at") == {"a": -5, "b": 7}


def test_a_whole_side_can_move_and_a_target_sets_the_way(t):
    t.hero("a"), t.hero("b"), t.hero("c"), t.hero("d", unconscious=True)
    begin(t, "a --vs b --vs c --vs d --distance 60")
    act(t, "fight move 20 --who foes")
    act(t, "fight move 5 --who b --target d")
    assert column(t, "at") == {"a": 0, "b": 45, "c": 40, "d": 60}


def test_a_fight_started_without_a_distance_has_none(t):
    t.hero("a"), t.hero("b"), t.hero("c")
    begin(t, "a --vs b")
    assert "at" not in t.one("fight status f")
    t.fails(4, "fight move 5 f", "no distances")
    t.fails(4, "fight join f --vs c --distance 5", "no distances")
    t.fails(2, "fight move 0 f", "1 ft or more")


@pytest.mark.parametrize(("feet", "left"), [(86, None), (87, "fled")])
@pytest.mark.parametrize("verb", ["next", "round", "flee"])
def test_the_fleeing_run_each_turn_and_have_fled_at_120_feet(t, feet, left, verb):
    apart(t, feet)
    act(t, "set 'fear_response=flight, fear_rounds=5' --who a")
    act(t, f"fight {verb}")
    assert (column(t, "at")["a"], column(t, "left")["a"]) == (-33, left)


def test_only_standing_enemies_keep_a_runner_in_the_fight(t):
    t.hero("a"), t.hero("b"), t.hero("c")
    begin(t, "a --vs b --vs c --distance 100")
    act(t, "fight move 30 --who c")
    assert t.outcome("fight flee f") == "moved"
    act(t, "set unconscious=true --who c")
    assert "The party is beaten" in act(t, "fight flee")
    t.fails(4, "attack f --who b --target a", "a has fled")
    t.fails(4, "attack f --who a --target b", "fight join")


@pytest.mark.parametrize(
    ("response", "closer", "away"), [("fight", 0, 4), ("freeze", 4, 4), ("flight", 4, 0)]
)
def test_fear_decides_the_way_that_one_may_move(t, response, closer, away):
    apart(t, 50)
    act(t, f"set fear_response={response} --who a")
    assert [t.run(f"fight move 5 f {way}").code for way in ("", "--away")] == [closer, away]


def test_a_lost_leg_halves_movement_and_too_heavy_a_load_stops_it(t):
    apart(t, 50, lost_legs=1)
    assert column(t, "move")["a"] == 16
    apart(t, 50, "Minigun")
    t.fails(4, "fight move 1 f", "Carrying Limit")


def test_a_mounted_weapon_must_be_set_up_again_after_a_move(t):
    apart(t, 50, gun("LMG", 100), STR=14)
    act(t, "gear setup --who a"), act(t, "fight move 5 --who a")
    assert sheet(t, "a")["inventory"] == [gun("LMG", 100, ammo=0)]


def test_in_an_automatic_fight_a_rifle_fires_before_the_hounds_arrive(t):
    t.hero("a", gun("Hunting Rifle", 5), WIL=99, PER=20)
    report = t.ok("fight auto a --vs '3 hound' --distance 150 --seed s").err
    assert "attacks a" not in report.partition("Round 5")[0], "36 feet a round"
    assert "a fires" in report.partition("Round 2")[0]


def test_the_report_gives_the_gap_after_a_move(t):
    apart(t, 60)
    assert "a moves 20 ft toward b, now 40 ft off." in act(t, "fight move 20")
    assert "passes" not in act(t, "fight next")
    assert "b passes" in act(t, "fight next")


def test_with_no_distances_the_game_master_says_when_a_runner_is_clear(t):
    t.hero("a"), t.hero("b")
    begin(t, "a --vs b")
    assert "fight leave" in act(t, "fight flee")
    assert (turn(t), column(t, "left")["a"]) == ("b", None)


def test_nobody_outside_the_fight_moves_or_is_moved_toward(t):
    apart(t, 60), t.hero("c")
    for words in ("move 5 f c --who c", "move 5 f c --target c", "flee f c --who c"):
        t.fails(4, f"fight {words}", "c is not in this fight")


def test_the_library_refuses_a_negative_distance(t):
    apart(t, 60)
    for files, action in (("a", Start(-1)), ("f", Join(-1))):
        with pytest.raises(api.UsageError, match="distance"):
            api.play(api.load(files), action, vs="bandit")


def a_pack_in_a_row(t, second_at):
    """`a` has a Broadsword, and `b` at 20 ft is one Wound from death. `a` closes to 15 ft."""
    t.hero("a", "Broadsword", STR=15), t.hero("b", wounds=2), t.hero("c")
    begin(t, "a --vs b --vs c --distance 20")
    act(t, f"set footing.position={second_at} --who c")


def test_a_cleave_reaches_someone_five_feet_from_where_the_attacker_ends(t):
    a_pack_in_a_row(t, 20)
    assert "Cleave -20" in act(t, "attack --target b --cleave c", "1,6,6,99")
    a_pack_in_a_row(t, 20)
    act(t, "attack --target b", "1,6,6")
    assert "Cleave -20" in act(t, "fight cleave", "99")


def test_a_cleave_takes_no_step_to_its_second_target(t):
    a_pack_in_a_row(t, 21)
    t.fails(4, "attack f --target b --cleave c", "c is 6 ft from a", "within 5 ft")
    act(t, "attack --target b", "1,6,6")
    assert "cleave" not in column(t, "actions")["a"]
    t.fails(4, "fight cleave f", "c is 6 ft from a")


@pytest.mark.parametrize("distance", [None, 30])
@pytest.mark.parametrize(("action", "who"), [(Round(), None), (Next(), "party")])
def test_the_work_of_a_rout_grows_in_step_with_it(distance, action, who):
    def looks_at_the_line(count):
        scores = dict.fromkeys(casts.ATTRIBUTES, 9)
        routed = {"attributes": scores, "fear_response": "flight", "fear_rounds": 9}
        party = casts.cast_of(*(routed | {"name": f"A{n}"} for n in range(count)))
        cast = api.play(party, Start(distance), vs=f"{count} bandit", seed=1).cast
        cast = api.play(cast, Round(), seed=1).cast
        with mock.patch.object(line, "position", wraps=line.position) as position:
            api.play(cast, action, who=who, seed=1)
        return position.call_count

    assert looks_at_the_line(80) < 5 * looks_at_the_line(20)
