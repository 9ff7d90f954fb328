"""The pipe contract, with real processes."""

import json
import random

import pytest


def test_the_main_job(t):
    ran = t.shell(
        """set -e
        asid chargen --name Mara | asid shop buy "revolver, revolver ammo, knife" |
            asid fear 10 > mara.yaml
        asid chargen --template hound > hound.yaml
        asid chargen --name Ivo | asid shop buy sword | asid attack - hound.yaml |
            asid heal --first-aid --days 7 | asid show"""
    )
    assert ran.code == 0, ran.err
    assert [line.split()[0] for line in ran.out.splitlines()[2:]] == ["Ivo", "Hound"]
    assert t.one("show mara.yaml")["coins"] == 500 - 200 - 12 - 25


def test_everyone_goes_out_in_order_and_no_file_changes(t):
    t.hero("a"), t.hero("b"), t.hero("c")
    before = t.snapshot()
    ran = t.shell("asid damage --who 3 --who A 2 a - <(cat c) < b | asid show --json")
    cast = [json.loads(line) for line in ran.out.splitlines()]
    assert [(one["name"], one["stamina"]) for one in cast] == [("a", 20), ("b", 22), ("c", 20)]
    assert ("a takes 2" in ran.err, t.snapshot()) == (True, before)


def test_where_each_kind_of_output_goes(t):
    t.hero("a")
    assert t.shell("asid damage 1 a -q").err == ""
    assert t.shell("asid damage 1 a -i")[1:] == ("a takes 1: Stamina 22 -> 21.\nSaved a.\n", "")
    assert t.shell("asid damage 1 a -o b -q")[1:] == ("", "")
    ran = t.shell("asid damage 1 a -i --json")
    assert (json.loads(ran.out)["stamina"], ran.err, t.one("show a")["stamina"]) == (20, "", 20)


@pytest.mark.parametrize("line", ["roll 2d6", "chargen", "shop list", "rules fear", "heal a"])
def test_the_arguments_alone_decide_whether_input_is_read(t, line):
    t.hero("a")
    assert t.shell(f"echo untouched | (asid {line} >/dev/null; cat)").out == "untouched\n"


def test_a_failed_stage_fails_the_rest(t):
    ran = t.shell("asid chargen -q | asid shop buy minigun | asid fear 5; echo ${PIPESTATUS[@]}")
    assert ran.out == "0 4 3\n"


def test_a_failed_roll_still_writes_its_output(t):
    ran = t.shell(f"asid roll str {t.hero('a')} --dice 99 -e")
    assert (ran.code, ran.out.startswith("---\n")) == (1, True)


def test_a_seed_repeats_exactly_and_is_not_stored(t):
    line = "asid chargen --count 3 | asid fear 10 | asid damage 2d6"
    first, second, other = (t.shell(line, ASID_SEED=seed).out for seed in ("ash", "ash", "elm"))
    assert first == second != other
    assert ("ash" not in first, first.count("step: 3")) == (True, 3)
    assert "step" not in t.shell(line).out


def test_a_seed_means_the_same_in_every_python(t):
    """The faces are int(random() * 100) + 1 from Random(b"7\\0d100"), which Python keeps stable."""
    stream = random.Random(b"7\0d100")
    expected = [str(int(stream.random() * 100) + 1) for _ in range(5)]
    assert t.ok("roll d100 --count 5 -q --seed 7").out.split() == expected


def test_under_one_seed_stages_and_characters_roll_independently(t):
    text, rolls = f"---\n{t.read(t.hero('a'))}" * 5, []
    for _ in range(4):
        text = t.ok("fear 0 --seed s --json", stdin=text).out
        rolls.append(tuple(json.loads(line)["result"]["roll"] for line in text.splitlines()))
    assert len(set(rolls)) == 4
    assert all(len(set(stage)) > 1 for stage in rolls)


def test_options_work_anywhere_after_the_verb(t):
    t.hero("a", coins=30)
    assert t.ok("shop -q buy knife a").out == t.ok("shop buy -q knife a").out
    t.fails(2, "--seed 1 roll d6", "after the verb")
    t.fails(2, "roll stelth", "neither dice nor", "Stealth")
    t.fails(3, "roll stealth", "no characters")
    t.fails(2, "atack", "attack")
    t.fails(2, "heal a --who b", "unknown character")
    t.fails(2, "attack a --odds -i", "changes no character")


def test_a_closed_pipe_ends_quietly(t):
    ran = t.shell("asid roll d1 -q --count 900000000 | head -1")
    assert ran[1:] == ("1\n", "")


def test_a_roll_of_dice_loads_no_yaml_no_tables_and_no_game(t):
    loaded = t.shell("asid roll 2d6", PYTHONPROFILEIMPORTTIME="1").err
    assert "asid_cli.dice" in loaded
    assert not any(name in loaded for name in ("ruamel", "tabulate", "asid_cli.games."))
