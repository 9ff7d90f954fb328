"""Whole lines through a pipe: turns, saves, choices and dice."""

import json
import os
import shutil

import pytest

from tests.prompt.conftest import CALM, commands, turn

MISS = "a --dice 100"


def test_turns_go_in_order_and_rounds_begin_by_themselves(t, play):
    said = play("party.yaml", f"fight 2 hound {CALM}", MISS, "n", "n", "n", "n", MISS).out
    following = [line[6:-1] for line in said.splitlines() if line.startswith("Next: ")]
    assert following == ["Wren", "Joss", "Hound 1", "Hound 2", "Bram", "Odile", "Wren"]
    assert "Seq" not in said
    assert turn(t) == (2, "Wren")
    assert len(commands(t)) == 7


def test_the_fallen_are_passed_over(t, play):
    play("party.yaml", f"fight 2 hound {CALM}", "set dead=true h1", "set stamina=0 joss", "n")
    assert turn(t) == (1, "Hound 2")


def test_enter_takes_a_foes_turn_and_never_a_players(t, play):
    play("party.yaml", f"fight hound {CALM}", "", "# a comment", "")
    assert turn(t) == (1, "Wren")
    assert "Hound attacks" in play("party.yaml", "n", "n", "# a comment", "").out
    assert commands(t)[1:] == ["fight next", "fight next", "fight turn"]


def test_of_two_characters_it_is_whoever_has_the_turn_that_attacks(play):
    said = play("mara.yaml", "fight hound --dice 1,99,99,99", "n", MISS).out
    assert "Hound attacks Mara" in said


def test_in_a_duel_kept_in_one_file_the_second_acts_once_the_first_has(t):
    t.examples()
    t.ok("fight start mara.yaml --vs hound --dice 1,99,99,99 -o duel.yaml")
    t.ok("fight next duel.yaml -i")
    assert "Mara fires" in t.ok("attack duel.yaml --dice 100 -i").out
    assert "Hound attacks" in t.ok("attack duel.yaml --dice 100 -i").out


def test_an_attack_out_of_reach_says_to_move(t, play):
    t.put("thug.yaml", game="fudge", attributes=t.one("show tam.yaml")["attributes"])
    assert "'fight move'" in play("tam.yaml", "fight thug distance 500", "a", code=4).err


def test_a_beaten_side_is_announced_and_enter_ends_the_fight(t, play):
    said = play("party.yaml", "fight bandit --dice 99,99", "yield ban").out
    assert "The foes are beaten" in said
    assert "The fight is over" in play("party.yaml", "").out


def test_after_a_fight_its_foes_count_only_when_named(t, play):
    play("party.yaml", "fight bandit --dice 99,99", "yield bandit", "end", "award 4 coins")
    assert t.one("show party.foes.yaml")["coins"] == 30
    play("party.yaml", "award 2 coins bandit", "loot")
    assert [one["coins"] for one in t.json("show party.yaml")] == [272, 72, 92, 52]


def test_the_next_fight_replaces_the_foes_and_undo_brings_them_back(t, play):
    play("party.yaml", f"fight 2 hound {CALM}", "end", "fight bandit --dice 99,99")
    assert [one["name"] for one in t.json("show party.foes.yaml")] == ["Bandit"]
    assert "Next: Wren" in play("party.yaml", "undo", "undo").out
    assert [one["name"] for one in t.json("show party.foes.yaml")] == ["Hound 1", "Hound 2"]


def test_a_fight_against_a_file_is_picked_up_without_naming_it(t, play):
    play("party.yaml", f"fight 3 hound {CALM}")
    t.ok("fight end party.yaml -i")  # That leaves party.foes.yaml in a fight of the same size.
    play("party.yaml", f"fight hounds.yaml {CALM}", "n")
    t.ok("award party.yaml --coins 1 -i")
    play("party.yaml", "damage 2 h3")
    assert t.one("show hounds.yaml --who 3")["stamina"] == 17


def test_a_fight_is_picked_up_in_a_copy_that_has_no_history(t, play):
    play("party.yaml", f"fight 2 hound {CALM}", "n")
    shutil.rmtree(".asid")
    assert "Next: Hound 1" in play("party.yaml", "n").out


def test_a_fight_with_missing_foes_says_so(t, play):
    play("party.yaml", f"fight 2 hound {CALM}")
    os.remove("party.foes.yaml")
    assert "missing" in play("party.yaml").out


def test_a_scripts_own_fight_round_does_not_skip_one(t, play):
    play("party.yaml", f"fight start --vs hound {CALM}", "fight round")
    assert turn(t) == (1, "Wren")
    play("party.yaml", "fight round")
    assert turn(t) == (2, "Wren")


def test_a_fight_started_in_the_shell_begins_its_first_round(t, play):
    t.ok(f"fight start party.yaml --vs hound {CALM} -i")
    play("party.yaml", MISS)
    assert turn(t) == (1, "Joss")


def test_a_script_gives_the_same_files_as_under_run(t, play):
    lines = ["roll navigation --who Wren", "fear 5 --horror dark", "fight auto --vs hounds.yaml"]
    t.write("script", "\n".join(lines))
    t.ok("run script party.yaml --seed 7 -i")
    expected = t.json("show party.yaml hounds.yaml")
    t.ok("undo party.yaml")
    play("party.yaml --seed 7", *lines)
    assert t.json("show party.yaml hounds.yaml") == expected


def test_a_bad_line_changes_nothing_and_gives_the_exit_code(t, play):
    ran = play("mara.yaml", "buy '99 revolver'", "frob", "damage 1", code=4)
    assert [line[:13] for line in ran.err.splitlines()] == ["asid: line 1:", "asid: line 2:"]
    assert commands(t) == ["damage 1"]


def test_undo_and_redo_go_a_line_at_a_time(t, play):
    states = [t.snapshot()]
    for line in [f"fight hound {CALM}", MISS, "n", "", "n", MISS]:
        play("party.yaml", line)
        states.append(t.snapshot())
    for verb, expected in [("undo", states[-2::-1]), ("redo", states[1:])]:
        for state in expected:
            play("party.yaml", verb)
            for name in ("party.yaml", "party.foes.yaml"):
                assert t.snapshot().get(name) == state.get(name)


def test_a_dry_run_plays_and_undoes_and_writes_nothing(t, play):
    before = t.snapshot()
    lines = [f"fight hound {CALM}", "damage 2 h", "damage 1 h", "undo", "undo", "redo", "note x"]
    said = play("party.yaml --dry-run", *lines, "end", "show hound --json").out
    assert json.loads(said.splitlines()[-1])["stamina"] == 17
    assert t.snapshot() == before
    assert not os.path.exists(".asid")


def test_o_plays_on_a_copy(t, play):
    before = t.read("mara.yaml")
    play("mara.yaml -o copy.yaml", "award 1 coins", "award 1 coins")
    assert t.read("mara.yaml") == before
    assert t.one("show copy.yaml")["coins"] == t.one("show mara.yaml")["coins"] + 2


def test_json_gives_each_line_its_records(play):
    records = map(json.loads, play("mara.yaml --json", "damage 1", "1d1").out.splitlines())
    assert [one.get("result", one).get("outcome", one.get("total")) for one in records] == [
        "hurt",
        1,
    ]


def test_the_journal_is_started_and_leaves_out_what_was_undone(t, play):
    play("mara.yaml", "damage 1", "damage 2", "undo", "note It's late")
    said = t.ok("log").out
    assert ("Mara takes 1" in said, "Mara takes 2" in said, "It's late" in said) == (
        True,
        False,
        True,
    )


def test_house_rules_are_named_once(play):
    ran = play("mara.yaml --rules house-rules.yaml", "damage 1", "show", "odds roll stealth")
    assert (ran.out + ran.err).count("house-rules.yaml") == 1


def test_plain_dice_differ_from_line_to_line_under_a_seed(play):
    first, again = (play("mara.yaml --seed 1", *["1d1000000"] * 2).out for _ in range(2))
    assert first == again
    assert len(set(first.splitlines())) == 2


def test_spirit_on_holds_for_the_rounds_that_begin_by_themselves(t, play):
    """Her Fight response lasts two rounds, and the check to break it takes Spirit."""
    start = "fight bandit --spirit-on fear --dice 99,99"
    assert "spends a Spirit" in play("mara.yaml", start, "fear 10 --dice 25", *["n"] * 6).out


@pytest.mark.parametrize(
    "line", ["play x", "run x", "chargen", "show mara.yaml", "damage 1 -i", "fight -"]
)
def test_what_belongs_in_the_shell_is_refused(t, play, line):
    play("mara.yaml", line, code=2)


def test_play_needs_a_file(t):
    t.fails(2, "play", "name the party's file")


class TestChoices:
    KILL = "a h1 --dice 1,6,6"

    @pytest.fixture
    def brams_turn(self, play):
        """He is the last to act."""
        play("party.yaml", f"fight 3 hound {CALM}", "n odile", *["n"] * 5)

    @pytest.mark.parametrize(("answer", "victim"), [("y", 2), ("h3", 3), ("cleave hound 3", 3)])
    def test_a_cleave_is_offered_before_the_next_round(self, t, play, brams_turn, answer, victim):
        said = play("party.yaml", self.KILL, f"{answer} --dice 100").out
        assert (
            said.index("may Cleave") < said.index(f"attacks Hound {victim}") < said.index("Round 2")
        )

    def test_another_line_lets_it_go_within_its_own_step(self, t, play, brams_turn):
        steps = len(commands(t))
        play("party.yaml", self.KILL, "frob", MISS, code=2)
        assert (turn(t), len(commands(t))) == ((2, "Joss"), steps + 2)

    def test_an_injury_is_chosen_once_the_damage_is_known(self, t, play):
        t.put("thug.yaml", game="stress", attributes={})
        play("billy.yaml", "fight thug", "a value 1", "a value 5", "mod a long cut")
        billy = t.one("show billy.yaml")
        assert billy["stress"]["physical"] == 9  # A moderate injury absorbs 4 of the 5.
        assert billy["injuries"][0]["description"] == "a long cut"

    def test_a_fate_point_is_offered_on_a_death(self, t, play):
        play("tam.yaml", "damage 99", "y")
        assert t.one("show tam.yaml")["hit_points"] == 1


class TestMixedDice:
    @pytest.fixture(autouse=True)
    def fight(self, play):
        play("party.yaml", f"fight 2 hound {CALM}")

    def asked(self, play, *lines):
        said = play("party.yaml --dice party --echo", *lines).out
        return [line.partition(":")[0] for line in said.splitlines() if line.startswith("Roll ")]

    def test_only_the_partys_are_asked_for(self, play):
        assert self.asked(play, "a", "1", "=5", "n", "", "2d6") == [
            "Roll the d100 for Wren's attack",
            "Roll 2d6 for Wren's damage",
        ]

    def test_a_wrong_face_asks_again(self, t, play):
        assert len(self.asked(play, "a", "101", "1", "7 1", "=13", "1 2")) == 5
        assert t.one("show party.foes.yaml")["stamina"] == 16

    def test_damage_typed_ahead_of_a_miss_is_dropped(self, play):
        assert len(self.asked(play, "a", "99 6 6", "a", "99")) == 2
        play("party.yaml", "a --dice 99,4")

    def test_faces_left_over_after_a_hit_are_still_refused(self, play):
        play("party.yaml", "a --dice 1,1,1,1", code=2)

    def test_a_question_with_no_answer_changes_nothing(self, t, play):
        before = t.snapshot()
        play("party.yaml --dice party", "a", "1", code=2)
        assert t.snapshot() == before


@pytest.mark.parametrize(
    ("game", "file"), [("fudge", "tam.yaml"), ("aoa", "sigrid.yaml"), ("stress", "billy.yaml")]
)
def test_a_and_enter_are_enough_for_a_fight_in_each_game(t, play, game, file):
    t.ok(f"chargen --game {game} --name Foe --seed 1 -o foe.yaml")
    play(f"{file} --seed 1", "fight foe")
    for _ in range(200):
        if (
            "beaten"
            in play(f"{file} --seed 1", "" if turn(t, file, "foe.yaml")[1] == "Foe" else "a").out
        ):
            return
    pytest.fail("nobody won")


def test_fudge_dice_need_no_spaces(play):
    assert "4dF (1, 1, 0, -1)" in play("tam.yaml --dice party", "roll dex", "++0-").out


def test_arcade_keeps_turns_and_takes_rulings(t, play):
    t.put("drone.yaml", game="arcade", setting="Galaxtar", level=2, attributes={"HP": 1})
    said = play("vex.yaml", "fight drone", "", "", "damage 9 dr").out
    assert said.index("Round 2") < said.index("The foes are beaten")


@pytest.mark.parametrize("host", ["play mara.yaml", "run - mara.yaml -i"])
def test_a_line_lists_a_traders_stock_as_it_now_is(t, host):
    t.examples()
    lines = "shop buy rope --trader mill.yaml --price 5\nshop list --trader mill.yaml\n"
    assert "Miller has 155 coins" in t.ok(host, lines).out


def test_a_line_lists_all_prices_unless_it_names_a_shopper(play):
    assert "Rocket Launcher" in play("mara.yaml", "list").out
    assert "Rocket Launcher" not in play("mara.yaml", "list mara").out


def test_quitting_after_an_undo_leaves_it_undone(t, play):
    t.ok(f"fight start party.yaml --vs hound {CALM} -i")
    play("party.yaml", "undo")
    assert turn(t) == (0, None)


def test_run_takes_house_rules_and_the_partys_dice(t):
    t.examples()
    t.write("a.yaml", "wound_penalty: -1\n")
    t.write("b.yaml", "wound_penalty: -2\n")
    t.write("script", "set wounds=1\nroll stealth\nnote Done\n")
    run = "run script mara.yaml -i --rules a.yaml --rules b.yaml"
    assert "Wounds -2" in t.ok(run).out
    said = t.ok(f"{run} --house wound_penalty=-3 --dice party", "77\n").out
    assert "Wounds -3" in said
    assert "Rolled 77" in said


def test_foes_without_quotes_are_told_to_have_them(t):
    t.examples()
    t.fails(2, "fight start party.yaml --vs 3 hound", 'write --vs "3 hound"')


def test_a_recap_counts_a_fight_once_with_its_latecomers(play):
    said = play("party.yaml", "fight 2 bandit", "join bandit", "recap").out
    assert [line for line in said.splitlines() if "against" in line] == [
        "- Fight 1, against 3 x Bandit."
    ]


def test_spirit_on_outlasts_quitting(play):
    """As above, but the fight goes on in a second sitting."""
    play("mara.yaml", "fight bandit --spirit-on fear --dice 99,99", "fear 10 --dice 25")
    assert "spends a Spirit" in play("mara.yaml", *["n"] * 6).out


@pytest.mark.parametrize("leaving", ["end", "undo"])
def test_spirit_on_does_not_outlast_its_fight(play, leaving):
    lines = ["fight bandit --spirit-on fear --dice 99,99", leaving, "auto hound"]
    said = play("mara.yaml", *lines).out
    assert "Mara checks Fear" in said
    assert "spends a Spirit" not in said


def test_a_dry_run_keeps_a_traders_changes_and_undoes_them(t, play):
    before, buy = t.read("mill.yaml"), "buy lantern from mill price 5"
    said = play("mara.yaml --dry-run", buy, buy, "undo", "list trader mill", "roll 1d1").out
    assert "Miller's purse: 155 -> 160" in said
    assert "Miller has 155 coins" in said
    assert t.read("mill.yaml") == before


def test_reload_between_fights_sees_to_every_gun_that_needs_it(t, play):
    """Bram has only a sword, and Wren has put her Revolver away."""
    play("party.yaml", "wren a bram --dice 99", "wren wield knife")
    said = play("party.yaml", "reload").out
    assert "Wren reloads Revolver: 6 loaded, 5 spare." in said
    assert "Bram reloads nothing." in said
    assert "can't be reloaded" in play("party.yaml", "reload bram", code=4).err


def test_a_recap_tells_the_foes_of_two_fights_apart(t, play):
    fight = [f"fight 2 hound {CALM}", "damage 99 h1", "yield h2", "end"]
    play("party.yaml", *fight, *fight, "damage 99 bram")
    recap = t.one("log --recap")
    assert [one["name"] for one in recap["deaths"]] == [
        "Hound 1 (fight 1)",
        "Hound 1 (fight 2)",
        "Bram",
    ]
    assert recap["wounds"]["Hound 1 (fight 2)"] == 3
    assert recap["fights"] == [{"foes": ["Hound 1", "Hound 2"]}] * 2


def test_a_story_begins_at_the_margin(t, play):
    play("mara.yaml", "damage 1")
    assert t.one("log")["lines"][0].startswith("Mara takes 1")


def test_a_thing_that_several_have_needs_its_owner_named(play):
    play("party.yaml", "gear add axe bram joss")
    assert "Bram has that, and so has Joss" in play("party.yaml", "sell axe", code=2).err
    assert "Bram gives Axe to Joss" in play("party.yaml", "give axe joss").out


def test_in_ashes_of_asgard_the_unarmed_attack_as_an_automatic_fighter_would(t, play):
    t.write("ulf.yaml", t.read("sigrid.yaml").replace("weapon:", "# weapon:"))
    assert "Damage 2" in play("ulf.yaml", "fight blacksmith", "a --dice 20").out


def test_status_says_when_there_is_no_fight(play):
    assert play("party.yaml", "status").out.startswith("No fight is under way")
