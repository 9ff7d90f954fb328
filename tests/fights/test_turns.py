import re

import pytest

from tests.asid.test_attack import gun
from tests.fights.table import act, begin, column, sheet, turn


@pytest.fixture
def three(t):
    t.hero("a", gun("Revolver", 4, ammo=6), PER=13), t.hero("b", PER=12), t.hero("c")
    begin(t, "a c --vs b")


def test_nobody_has_the_turn_before_round_one(t):
    t.hero("a"), t.hero("b")
    t.ok("fight start a --vs b --dice 99,99 -o f")
    assert (turn(t), column(t, "round")) == (None, {"a": 0, "b": 0})
    act(t, "fight next")
    assert (turn(t), column(t, "round")) == ("a", {"a": 1, "b": 1})


def test_next_passes_the_turn_and_after_the_last_begins_a_round(t, three):
    seen = []
    for _ in range(4):
        seen.append((column(t, "round")["a"], turn(t)))
        act(t, "fight next")
    assert seen == [(1, "a"), (1, "b"), (1, "c"), (2, "a")]


def test_an_action_ends_the_turn_and_the_next_attacker_needs_no_name(t, three):
    assert "a fires Revolver at b" in act(t, "attack", "99")
    assert "b attacks a" in act(t, "attack", "99")
    assert "Everyone has acted" in act(t, "attack", "99")
    t.fails(2, "attack f", "nobody's turn", "fight next")
    assert "passes" not in act(t, "fight next")
    assert turn(t) == "a"


def test_an_attacker_keeps_their_last_target_while_it_stands(t, three):
    act(t, "attack --who b --target c", "99")
    assert "b attacks c" in act(t, "attack --who b", "99")
    act(t, "set unconscious=true --who c")
    assert "b attacks a" in act(t, "attack --who b", "99")


def test_a_command_may_act_out_of_turn(t, three):
    act(t, "attack --who b --target a", "99")
    assert turn(t) == "a"
    act(t, "fight next")
    assert turn(t) == "c"


def test_those_who_cannot_act_are_skipped(t, three):
    act(t, "set unconscious=true --who a")
    act(t, "set 'fear_response=freeze, in_cover=true' --who b")
    assert (turn(t), column(t, "actions")) == ("c", {"a": [], "b": [], "c": ["attack"]})


def test_only_the_last_of_several_attacks_ends_the_turn(t, three):
    act(t, "set attacks_per_round=2 --who a")
    for _ in range(2):
        act(t, "attack", "99")
        assert turn(t) == "a"
        act(t, "attack", "99")
        assert turn(t) == "b"
        act(t, "fight round")


def test_a_reload_is_the_turn_of_whoever_has_it_and_a_free_one_is_not(t, three):
    act(t, "gear reload")
    assert (turn(t), sheet(t, "a")["inventory"]) == ("b", [gun("Revolver", 4, ammo=6, reloading=1)])
    t.hero("a", gun("Auto Pistol", 0, ammo=12), PER=13, DEX=17)
    begin(t, "a --vs b")
    act(t, "gear reload")
    assert turn(t) == "a"


def test_a_gift_never_goes_to_an_enemy_by_default(t, three):
    t.fails(2, "gear give revolver f --who a", "--to")


def test_ties_keep_the_order_of_the_start_however_the_files_are_named(t):
    t.hero("a"), t.hero("b"), t.hero("c")
    t.ok("fight start b a --vs c --dice 99,99 -i")
    t.ok("fight round c a b -i")
    assert list(column(t, "seq", "a c b")) == ["b", "a", "c"]


def test_the_table_shows_the_position_that_target_takes(t, three):
    assert column(t, "position") == {"a": 1, "c": 2, "b": 3}
    assert "a fires Revolver at b" in act(t, "attack --target 3", "99")


def test_a_second_start_is_refused_and_auto_goes_on(t, three):
    act(t, "fight round")
    t.fails(4, "fight start f -i", "already in a fight", "fight next")
    act(t, "set 'CON=200, stamina=100'")
    report = t.ok("fight auto f --seed s").err
    assert re.findall(r"Tactics|Round \d+", report)[0] == "Round 3"


@pytest.mark.parametrize("verb", ["next", "auto", "turn"])
def test_turns_need_both_sides(t, verb):
    t.hero("a"), t.hero("b"), t.hero("c")
    t.ok("fight start a b --vs c --dice 99,99 -i"), t.ok("fight round a b c -i")
    t.fails(4, f"fight {verb} a b -i", "none of the foes is here")
    assert "Some fighters are not here" in t.ok("fight next a c").err


def test_a_condition_ends_with_the_last_of_its_bearers_turns(t, three):
    act(t, "condition add blinded --who b --mod -30 --defense -10 --rounds 2")
    assert "Defense -23, target blinded +10 =" in act(t, "attack", "99")
    assert "blinded -30 = under 0" in act(t, "attack", "99")
    act(t, "fight next"), act(t, "fight next")
    assert "blinded (-30, Defense -10, 1 more)" in t.ok("show f --who b").out
    report = act(t, "attack", "99")
    assert report.index("blinded -30") < report.index("b is no longer blinded")
    assert "conditions" not in sheet(t, "b")


def test_a_turn_that_nobody_took_still_counts_and_counts_once(t, three):
    act(t, "condition add dazed --rounds 3 --who party")
    act(t, "attack", "99"), act(t, "attack --who a", "99"), act(t, "fight round")
    assert [sheet(t, name)["conditions"][0]["rounds"] for name in "ac"] == [2, 2]


def test_the_end_of_a_fight_ends_only_the_conditions_that_count_rounds(t, three):
    act(t, "condition add dazed --rounds 9"), act(t, "condition add cursed")
    act(t, "fight end")
    assert sheet(t, "a")["conditions"] == ["cursed"]


def test_conditions_outside_a_fight(t):
    t.hero("a")
    t.ok("condition add Blinded a --mod -5 -i"), t.ok("condition add blinded a --mod -30 -i")
    t.ok("condition add blessed a --mod 10 --rounds 1 -i")
    assert t.one("roll con a --dice 1")["result"]["target"] == 50 - 30 + 10
    assert t.one("fight round a")["conditions"] == [{"name": "blinded", "mod": -30}]
    assert len(t.one("condition remove BLINDED a")["conditions"]) == 1
    assert "conditions" not in t.one("condition remove all a")
    t.fails(4, "condition remove blnded a", "did you mean blinded")
    t.fails(2, "condition add all a", "another name")
    t.fails(2, "condition add dead a", "status")


def test_next_for_someone_named_never_begins_a_round(t, three):
    assert act(t, "fight next --who party").count("passes") == 2
    assert t.outcome("fight next f --who b -i") == "passed"
    assert (turn(t), column(t, "round")["a"]) == (None, 1)


def test_the_last_turn_of_a_fight_that_is_won_begins_no_round(t, three):
    act(t, "fight next --who a"), act(t, "set dead=true --who b")
    assert "The foes are beaten" in act(t, "fight next")
    assert column(t, "round")["a"] == 1


def test_nothing_before_round_one_uses_a_turn(t):
    t.hero("a"), t.hero("b")
    t.ok("fight start a --vs b --dice 99,99 -o f")
    act(t, "condition add dazed --rounds 1"), act(t, "attack", "99"), act(t, "fight next --who b")
    act(t, "fight round")
    assert (turn(t), column(t, "state")["b"]) == ("a", "dazed (1 more)")


def test_a_round_outside_a_fight_puts_nobody_in_one(t):
    t.hero("a"), t.hero("b")
    assert "not here" not in t.ok("fight round a b -i").out
    t.ok("fight start a --vs b")


def test_a_report_names_who_is_next_only_with_every_file_there(t):
    t.hero("a"), t.hero("b"), t.hero("c")
    t.ok("fight start a --vs b --vs c --dice 99,99 -i"), t.ok("fight round a b c -i")
    assert "Next" not in t.ok("attack a b --dice 99").err
    assert "Next: b." in t.ok("attack a b c --dice 99").err
    assert "Some fighters are not here" in t.ok("fight round a b").err


@pytest.mark.parametrize(
    "note", [{"conditions": [{"cause": "rain"}]}, {"footing": "a place to stand"}]
)
def test_a_note_under_a_fights_key_stays_the_users(t, note):
    assert t.one(f"show {t.hero('a', **note)}").items() >= note.items()


def test_in_a_duel_in_one_file_whoever_has_the_turn_attacks(t):
    t.hero("a"), t.hero("b", PER=15)
    begin(t, "a --vs b")
    assert act(t, "attack", "99").startswith("b attacks a")
    assert act(t, "attack", "99").startswith("a attacks b")


def test_in_a_duel_in_two_files_the_first_named_attacks(t):
    t.hero("a"), t.hero("b", PER=15)
    t.ok("fight start a --vs b --dice 99,99 -i"), t.ok("fight round a b -i")
    assert t.ok("attack a b --dice 99 -i").out.startswith("a attacks b")
