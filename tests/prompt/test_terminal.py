"""The prompt in a real terminal."""

import os
import re
import signal

from tests.prompt.conftest import CALM, commands, turn

PARTY = ["Wren", "Joss", "Bram", "Odile"]


def test_round_one_takes_at_most_80_keystrokes(t, sit):
    t.ok("set bonuses.defense=100,personal_fear=none party.yaml -i")  # So that all attack.
    t.write("asid-rules.yaml", "templates: {Hound: {fear_factor: 0, attributes: {CON: 20}}}\n")
    terminal = sit("asid play party.yaml")
    terminal.enter("fight 4 hound")
    acted, targets = [], iter([1, 2, 3, 4])
    while not terminal.prompt.startswith("Round 2"):
        name = terminal.prompt.partition(", ")[2].removesuffix(">")
        said = terminal.enter(f"a h{next(targets)}" if name in PARTY else "")
        assert "asid:" not in said
        acted.append(name)
    assert [name for name in acted if name in PARTY] == PARTY
    assert len(acted) >= 6
    assert terminal.keystrokes + 8 - len(acted) <= 80  # An Enter for any hound that fell early.


def test_round_one_takes_at_most_130_keystrokes_with_the_partys_dice(t, sit):
    """At its longest: each d100 has two digits, and every attack hits and rolls its damage."""
    t.ok("set bonuses.defense=100 party.yaml -i")
    terminal = sit("asid play party.yaml --dice party")
    terminal.enter("fight 4 hound")
    for name in ["Bram", "Wren", "Odile", "Joss", "Odile", "Odile"]:  # Fear, Tactics, Beast Lore.
        assert terminal.prompt.startswith(f"Roll the d100 for {name}'s")
        terminal.enter("10")
    damage = {"Wren": "1 1", "Joss": "1", "Bram": "1 1", "Odile": "1"}
    targets = iter([1, 2, 3, 4])
    while not terminal.prompt.startswith("Round 2"):
        name = terminal.prompt.partition(", ")[2].removesuffix(">")
        if name not in PARTY:
            assert name in terminal.enter()
            continue
        terminal.enter(f"a h{next(targets)}")
        assert "Rolled 10: hit" in " ".join(terminal.enter("10").split())
        assert "takes" in terminal.enter(damage.pop(name))
    assert not damage
    assert terminal.keystrokes <= 130


def test_the_bar_shows_both_sides_within_80_columns(sit):
    terminal = sit("asid play party.yaml")
    assert terminal.bar == ["Bram 29/29  Wren 21/21  Odile 19/19  Joss 25/25"]
    terminal.enter(f"fight 7 hound {CALM}")
    terminal.enter("a h2 --dice 1,3,2,1")  # 5 damage is a Wound, and it stays conscious.
    assert terminal.prompt == "Round 1, Joss>"
    assert terminal.bar == [
        "Wren 21/21  Joss 25/25  Bram 29/29  Odile 19/19",
        "Hound 1 19/19  Hound 2 14/19 1W  Hound 3 19/19  Hound 4 19/19  Hound 5 19/19",
        "Hound 6 19/19  Hound 7 19/19",
        "Bow 1+19  a: attack Hound 1  n: pass",
    ]


def test_tab_completes_and_the_arrow_recalls(t, sit):
    terminal = sit("asid play party.yaml")
    terminal.enter(f"fight 2 hound {CALM}")
    terminal.enter("att\tho\t2 kn\t--dice 99")
    terminal.enter("undo")
    terminal.enter("\x1b[A\x1b[A")
    assert commands(t)[1:] == ["attack --dice 99 --weapon Knife --target 'Hound 2' --who Wren"]


def test_ctrl_c_drops_a_line_at_any_point(t, sit):
    terminal = sit("asid play party.yaml --dice party")
    terminal.enter(f"fight 2 hound {CALM}")
    before = t.snapshot()
    terminal.press("a h1\x03")
    terminal.wait()
    terminal.enter("a h1")
    terminal.enter("1")
    assert terminal.prompt == "Roll 2d6 for Wren's damage:"
    terminal.press("\x03")
    assert "nothing was changed" in terminal.wait()
    assert terminal.prompt == "Round 1, Wren>"
    assert t.snapshot() == before


def test_a_bad_line_keeps_the_prompt_and_the_exit_code_is_still_0(sit):
    terminal = sit("asid play party.yaml; echo code $?")
    assert "unknown verb 'frob'" in terminal.enter("frob")
    terminal.press("\x04")
    terminal.see("code 0")


def test_after_a_kill_the_fight_goes_on_at_the_same_turn(sit):
    terminal = sit("exec asid play party.yaml")
    terminal.enter(f"fight 2 hound {CALM}")
    terminal.enter("a h2 --dice 1,1,1")
    os.kill(terminal.pid, signal.SIGKILL)
    again = sit("asid play party.yaml")
    assert (again.prompt, again.bar[1]) == ("Round 1, Joss>", "Hound 1 19/19  Hound 2 17/19")


def test_other_commands_save_while_the_prompt_waits(t, sit):
    terminal = sit("asid play party.yaml")
    t.ok("award party.yaml --coins 5 --who Bram -i")
    t.write("party.yaml", t.read("party.yaml") + "# by hand\n")
    assert "Read party.yaml again" in terminal.enter("award 1 coins bram")
    assert t.one("show party.yaml")["coins"] == 266
    assert t.read("party.yaml").endswith("# by hand\n")


def test_a_file_that_changes_during_a_question_is_not_overwritten(t, sit):
    terminal = sit("asid play party.yaml --dice party")
    terminal.enter("damage 1d4 bram")
    t.ok("award party.yaml --coins 5 --who Bram -i")
    assert "party.yaml" in re.sub(r"\s", "", terminal.enter("3"))  # A long path is wrapped.
    bram = t.one("show party.yaml")
    assert (bram["coins"], bram["stamina"]) == (265, 29)
    terminal.enter("damage 1d4 bram")
    terminal.enter("3")
    bram = t.one("show party.yaml")
    assert (bram["coins"], bram["stamina"]) == (265, 26)


def test_a_broken_file_and_a_changed_house_rule_are_noticed(t, sit):
    t.write("asid-rules.yaml", "wound_penalty: -5\n")
    terminal = sit("asid play party.yaml")
    sound = t.read("party.yaml")
    t.write("party.yaml", sound + "inventory: [\n")
    assert "party.yaml:" in terminal.enter("damage 1 bram")
    assert t.read("party.yaml") == sound + "inventory: [\n"
    t.write("party.yaml", sound)
    t.write("asid-rules.yaml", "wound_penalty: -7\n")
    terminal.enter("set wounds=1 bram")
    assert "Wounds -7" in terminal.enter("roll stealth bram")


def test_enter_and_n_decline_a_choice_and_do_nothing_more(t, sit):
    t.put("thug.yaml", game="stress", attributes={})
    terminal = sit("asid play billy.yaml")
    terminal.enter("fight thug")
    assert "An injury for thug.yaml?" in terminal.enter("a --dice 5")
    assert terminal.prompt == "Injury>"
    terminal.enter("n")
    assert terminal.prompt == "Round 1, thug.yaml>"
    terminal.enter("a value 3")
    terminal.enter()
    assert turn(t, "billy.yaml", "thug.yaml") == (2, "Billy")


def test_pasted_lines_are_played_in_turn(t, sit):
    terminal = sit("asid play party.yaml")
    terminal.press("\x1b[200~damage 1 bram\ndamage 2 wren\n\x1b[201~")
    terminal.see("Wren takes 2")
    assert commands(t) == ["damage 1 --who Bram", "damage 2 --who Wren"]


def test_typed_lines_outlast_a_kill_and_are_private(t, sit):
    terminal = sit("asid play mara.yaml")
    terminal.enter("award 7 coins")
    terminal.kill()
    sit("asid play mara.yaml").enter("\x1b[A")
    assert commands(t) == ["award --coins 7"] * 2
    assert os.stat(f".asid/typed-{os.getuid()}").st_mode & 0o777 == 0o600


def test_typed_lines_are_not_written_through_a_link(t, sit):
    t.ok("damage 1 mara.yaml -i")
    t.write("other", "kept\n")
    os.symlink("../other", f".asid/typed-{os.getuid()}")
    assert "coins +7" in sit("asid play mara.yaml").enter("award 7 coins")
    assert t.read("other") == "kept\n"


def test_status_cuts_no_word_at_80_columns(sit):
    terminal = sit("asid play party.yaml")
    terminal.enter(f"fight 2 hound distance 100 {CALM}")
    terminal.enter("damage 5 h1 --dice 99")
    said = terminal.enter("status")
    assert "Round 1, Wren's turn: attack, move" in said
    assert "Broadsword" in said
    assert "unconscious" in said
    assert max(map(len, said.splitlines())) <= 80
