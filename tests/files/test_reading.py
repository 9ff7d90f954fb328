import json
import os
from pathlib import Path

import pytest

SCORES = "{STR: 9, AGI: 12, CON: 11, DEX: 16, PER: 15, WIL: 9, INT: 10, CHA: 8}"
CLEAN = f"""name: Mara
attributes: {SCORES}
stamina: 10
inventory:
  - {{item: Auto Pistol, loaded: 8}}
"""
AS_JSON = {
    "name": "Mara",
    "attributes": {
        "STR": 9,
        "AGI": 12,
        "CON": 11,
        "DEX": 16,
        "PER": 15,
        "WIL": 9,
        "INT": 10,
        "CHA": 8,
    },
    "stamina": 10,
    "inventory": [{"item": "Auto Pistol", "loaded": 8}],
}
SAME = {
    "upper case": CLEAN.upper().replace("MARA", "Mara"),
    "lower case": CLEAN.lower().replace("mara", "Mara"),
    "full names": CLEAN.replace("STR", "Strength").replace("Auto Pistol", "auto_pistol"),
    "quoted numbers": CLEAN.replace("10", '"10"').replace("9", "' 9'"),
    "leading zeros": CLEAN.replace("10", "010").replace("9", "09"),
    "windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "markers": f"# hello\n---\n{CLEAN}---\n",
    "directive": f"%YAML 1.2\n---\n{CLEAN}...\n",
    "no last line end": CLEAN.rstrip(),
    "a list": "- " + CLEAN.replace("\n", "\n  "),
    "merge key": "<<: {stamina: 3, name: Mara}\n" + CLEAN.replace("name: Mara\n", ""),
    "empty values": CLEAN + "wounds:\ntraining:\n",
    "json with a comment": json.dumps(AS_JSON) + "  # so it is YAML\n",
    "json line": json.dumps(AS_JSON | {"result": {}, "derived": {}}),
    "json array": json.dumps([AS_JSON], indent=2),
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_a_file_as_people_write_it_is_the_same_character(t, text):
    assert t.json(f"show {t.write('a', text)}") == t.json("show", stdin=CLEAN)
    after = t.json("show", stdin=t.ok("damage 2", stdin=CLEAN).out)
    piped = t.ok("damage 2 a").out
    assert piped.startswith("---\n")
    assert t.json("show", stdin=piped) == after
    t.ok("damage 2 a -i")
    assert t.json("show a") == after


@pytest.mark.parametrize(
    "name", ["No", "007", "1e3", "1.50", "Null", "True", "1:30", "Zoë", "勇者"]
)
def test_a_name_stays_text(t, name):
    assert t.one("show", stdin=CLEAN.replace("Mara", name))["name"] == name
    assert t.one("show", stdin=t.ok(["chargen", "--name", name]).out)["name"] == name
    assert name in t.ok("show", stdin=CLEAN.replace("Mara", name) + "---\n" + CLEAN).out


def test_what_yaml_1_1_would_misread_is_quoted(t):
    assert 'name: "No"' in t.ok("chargen --name No").out


def test_accents_under_any_locale(t):
    t.write("a", CLEAN.replace("Mara", "Zoe\u0308"))
    ran = t.shell("asid damage 1 a --who zoë | asid show", LC_ALL="C", PYTHONIOENCODING="ascii")
    assert ran.out.startswith("Zoe\u0308"), ran.err


FAULTS = {
    "near miss": (CLEAN.replace("stamina", "stamnia"), "a:3:", "'stamina'"),
    "joined files": (CLEAN + CLEAN, "a:6:", "---"),
    "same key in two cases": (CLEAN + "Stamina: 4\n", "a:6:", "twice"),
    "tab": (CLEAN.replace("  - ", "\t- "), "a:5:", "tab"),
    "no-break space": (CLEAN.replace("stamina: ", "stamina:\xa0"), "a:3:", "no-break"),
    "no space": (CLEAN.replace("stamina: ", "stamina:"), "a:3:", "after the colon"),
    "fence": (f"```yaml\n{CLEAN}```\n", "a:1:", "Markdown"),
    "too much stamina": (CLEAN.replace("stamina: 10", "stamina: 21"), "a:3:", "at most 20"),
    "overfull": (CLEAN.replace("loaded: 8", "loaded: 13"), "a:5:", "holds 12"),
    "score of 0": (CLEAN.replace("STR: 9", "STR: 0"), "a:2:", "1 to"),
    "not a number": (CLEAN + "coins: 1.5\n", "a:6:", "whole number"),
    "missing score": (CLEAN.replace("STR: 9, ", ""), "a:2:", "add STR"),
    "no name": (CLEAN.replace("name: Mara\n", ""), "a:1:", "'name'"),
    "unknown item": (CLEAN + "  - Knif\n", "a:6:", "Knife"),
    "unknown game": (CLEAN + "game: fudg\n", "a:6:", "fudge"),
    "newer format": (CLEAN + "format: 2\n", "a:6:", "upgrade"),
    "second document": (f"{CLEAN}---\n{CLEAN}wounds: 4\n", "a:12:", "can take 3"),
    "open bracket": (CLEAN.replace("8}\ns", "8\ns"), "a:3:", "line 2"),
    "control character": (CLEAN + "notes: \x07\n", "a:6:", "control"),
    "not a character": ("hello\n", "a:1:", "name and attributes"),
    "emptied": ("", "a:", "-i"),
    "broken json": (json.dumps(AS_JSON) + '\n{"name": }\n', "a:2:", "JSON"),
    "json comment": ('{\n  // hers\n  "name": "a"\n}', "a:2:", "comment"),
    "json key twice": ('{"name": "a", "name": "b"}', "a:1:", "twice"),
}


@pytest.mark.parametrize(("text", "place", "mend"), FAULTS.values(), ids=FAULTS)
def test_a_fault_gives_the_file_the_line_and_the_mend(t, text, place, mend):
    t.write("a", text)
    assert place in t.run("validate a").out
    assert t.fails(3, "damage 1 a -i", "asid: a:", mend).count("\n") == 1


def test_other_encodings_and_missing_files_are_named(t):
    with open("a", "wb") as file:
        file.write((CLEAN + "notes: café\n").encode("cp1252"))
    t.fails(3, "show a", "a:6:", "UTF-8")
    t.fails(3, "show nobody", "nobody", "can't read it")
    t.fails(3, "show .", "directory" if os.name == "posix" else "can't read it")


def test_a_users_own_keys_are_kept(t):
    own = {"size": "small", "notes": {"likes": ["tea", 2, 0.5, True, None]}, "year": 7}
    text = CLEAN + "".join(f"{key}: {json.dumps(value)}\n" for key, value in own.items())
    through_json = t.ok("heal", stdin=t.ok("damage 1 --json", stdin=text).out).out
    assert own.items() <= t.one("show", stdin=through_json).items()


def test_validate_lists_every_problem(t):
    (
        t.write("a", CLEAN + "stamnia: 1\ncoins: -1\nwounds: 9\n"),
        t.write("b", CLEAN + "  - Knif\n"),
        t.write("c", CLEAN),
    )
    ran = t.run("validate a b c gone --json")
    places = [(one["file"], one["line"]) for one in map(json.loads, ran.out.splitlines())]
    assert (ran.code, places) == (3, [("a", 6), ("a", 7), ("a", 8), ("b", 6), ("gone", 0)])
    assert "No problems" in t.ok("validate c").out


_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 30))
_TOWER = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 99))
PAST_LIMITS = {
    "alias bomb": (lambda: CLEAN + _BOMB, "1 MiB"),
    "alias tower": (lambda: CLEAN + _TOWER, "50 deep"),
    "alias to itself": (lambda: CLEAN + "a: &a [*a]\n", "no &a above"),
    "nesting": (lambda: CLEAN + "a: " + "[" * 500_000, "50 deep"),
    "json nesting": (lambda: '{"a": ' + "[" * 100_000 + "]" * 100_000 + "}", "50 deep"),
    "long note": (lambda: CLEAN + "notes: " + "x" * 2**21, "1 MiB"),
    "long list": (lambda: CLEAN + "notes: [" + "1, " * 5_000_000 + "]", "1 MiB"),
    "json array": (lambda: "[" + f"{json.dumps(AS_JSON)}," * 400_000 + "{}]", "200,000"),
    "cast": (lambda: f"---\n{CLEAN}" * 200_002, "200,000"),
}
CAPPED = "ulimit -v 500000 2>/dev/null; ulimit -t 10;"


@pytest.mark.parametrize(("text", "limit"), PAST_LIMITS.values(), ids=PAST_LIMITS)
def test_input_past_a_limit_is_refused_under_a_cap_on_memory_and_time(t, text, limit):
    ran = t.shell(f"{CAPPED} asid show --json {t.write('a', text())}")
    assert (ran.code, ran.out, limit in ran.err) == (3, "", True), ran.err


def test_endless_input_and_huge_options_are_refused(t):
    ran = t.shell(f"{CAPPED} asid show /dev/zero")
    assert (ran.code, "128 MiB" in ran.err) == (3, True)
    t.write("a", CLEAN)
    t.fails(2, "heal a --days 36501", "whole number from")
    t.fails(2, "chargen --count 200001", "from 1 to 200,000")
    t.fails(4, "gear add '1000000 revolver' a", "1,000 entries")


def test_a_file_in_a_windows_code_page_gets_one_error_with_the_mend(t):
    Path("a.yaml").write_bytes("# Notes\nname: Renée\n".encode("cp1252"))
    t.fails(3, "show a.yaml", "a.yaml:2:", "save it as UTF-8")
    Path("a.csv").write_bytes("name,STR\nRenée,12\n".encode("cp1252"))
    t.fails(3, "chargen --from a.csv", "a.csv:2:", "CSV UTF-8")


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Kit: {attributes: %s}", "party"),
        ("party: {Kit: {attributes: %s}}", "party"),
        ("party: [{name: Kit, attributes: %s}]\nfoes: {name: Bo, attributes: %s}", "foes"),
    ],
)
def test_characters_in_no_list_get_one_error_and_none_is_left_out(t, text, key):
    t.fails(3, f"show {t.write('a', text.replace('%s', SCORES))}", f"as a list, such as '{key}: [")
