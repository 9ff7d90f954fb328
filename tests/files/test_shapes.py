"""Rosters, Markdown notes, encodings and the corners of YAML 1.2."""

import json
from pathlib import Path

import pytest
from ruamel.yaml import YAML

SCORES = "{STR: 9, AGI: 12, CON: 11, DEX: 16, PER: 15, WIL: 9, INT: 10, CHA: 8}"
KIT = f"name: Kit\nattributes: {SCORES}\nstamina: 10\n"
KIT_DATA = YAML(typ="safe").load(KIT)
BO_DATA = KIT_DATA | {"name": "007"}


def item(name, indent=""):
    return f"{indent}- " + KIT.replace("Kit", name).replace("\n", f"\n{indent}  ", 2)


BOTH = item("Kit") + item("007")
ROSTERS = {
    **{key: f"{key}:\n{BOTH}" for key in ("party", "Characters", "CAST", "foes", "bandits")},
    "title": f"# ours\ntitle: Us\nparty:  # all\n{item('Kit', '  ')}\n{item('007', '  ')}gold: 3\n",
    "named": f"name: The Company\ngame: asid\nparty:\n{BOTH}notes:\n- {{name: a mill}}\n",
    "two lists": f"party:\n{item('Kit')}session: 4\nfoes:\n{item('007')}",
    "an empty list": f"foes: []\nparty:\n{BOTH}",
    "anchors": f"base: &b {SCORES}\nparty:\n" + BOTH.replace(SCORES, "*b"),
    "flow": f"title: Us\nparty: {json.dumps([KIT_DATA, BO_DATA])}\n",
    "json": json.dumps({"title": "Us", "party": [KIT_DATA], "n": [1], "Foes": [BO_DATA]}),
    "indented json": json.dumps({"party": [KIT_DATA, BO_DATA], "title": "Us"}, indent=2),
    "a bare list": BOTH,
    "windows": f"title: Us\nparty:\n{BOTH}".replace("\n", "\r\n"),
}


def hurt(text):
    return text.replace("stamina: 10", "stamina: 8").replace('"stamina": 10', '"stamina": 8')


@pytest.mark.parametrize("text", ROSTERS.values(), ids=ROSTERS)
def test_a_roster_is_read_piped_and_saved(t, text):
    piped = t.ok(f"damage 2 {t.write('a', text)}").out
    found = [(one["name"], one["stamina"]) for one in t.json("show", stdin=piped)]
    assert found == [("Kit", 8), ("007", 8)]
    assert ("title: Us" in piped) == ("title" in text)
    t.ok("damage 2 a -i")
    assert t.read("a") == hurt(text)


@pytest.mark.parametrize("note", ["The Company", "[Bo, Ada]", "[{name: Bo, owes: 3}]"])
@pytest.mark.parametrize("sheet", [KIT, "name: Kit\ngame: fudge\n", "name: Kit\ngame: stress\n"])
def test_a_character_with_a_note_on_the_party_is_a_character(t, sheet, note):
    alone, noted = (t.run("validate", stdin=text) for text in (sheet, f"{sheet}party: {note}\n"))
    assert noted == alone


def test_a_fault_in_a_roster_has_its_line(t):
    t.fails(3, "show", "input:8:", stdin=f"title: Us\nparty:\n{BOTH[:-3]}99\n")
    text = json.dumps({"party": [KIT_DATA, KIT_DATA | {"stamina": 99}]}, indent=1)
    t.fails(3, "show", f"input:{text[: text.index('99')].count(chr(10)) + 1}:", stdin=text)


def test_the_size_limit_is_for_each_character_of_a_roster(t):
    long = f"{item('Kit')}  notes: {'x' * 600_000}\n"
    assert len(t.json("show", stdin=f"party:\n{long * 3}")) == 3
    t.fails(3, "show", "1 MiB", stdin=f"party:\n{long * 3}{KIT}")


PROSE = [
    "",
    "# Kit\n",
    "\n# Kit\n\nShe said: *run*.\n\n---\n\n- a\n\t- b: [\n\n---\n",
    "Name: what they call her\nstamina: 10\n",
    f"Last year:\n\n```yaml\n{KIT}```\n\n---\n{KIT}",
    "\x0c\ufeff% odd\n\ufeff@ text with no line end",
]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("prose", PROSE)
def test_a_note_keeps_its_prose(t, prose, newline):
    t.write("kit.md", f"---\n{KIT}---\n{prose}".replace("\n", newline))
    assert t.ok("damage 2 kit.md").out == f"---\n{hurt(KIT)}"
    t.ok("award kit.md --coins 2 -i")
    assert t.read("kit.md") == f"---\n{KIT}coins: 2\n---\n{prose}".replace("\n", newline)


def test_a_note_with_carriage_returns_for_line_ends(t):
    prose = "---\r# Kit\rHer story.\r"
    t.ok("damage 2 -i " + t.write("kit.md", f"---\n{KIT}".replace("\n", "\r") + prose))
    assert t.read("kit.md") == f"---\n{hurt(KIT)}".replace("\n", "\r") + prose


def test_prose_is_told_from_further_documents(t):
    assert t.one("show", stdin=f"---\n{KIT}---\n{PROSE[2]}")["name"] == "Kit"
    assert len(t.json(f"show {t.write('two.md', f'---{chr(10)}{KIT}' * 2)}")) == 2
    t.fails(3, "show", "input:", stdin=f"---\n{KIT}---\n{KIT.replace('name:', 'name')}")
    t.fails(3, "show " + t.write("a.yaml", f"---\n{KIT}---\nSome words.\n"), "a.yaml:6:")


@pytest.mark.parametrize("mark", ["\ufeff", ""])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("text", [KIT + "notes: Zoë 😀\n", json.dumps(KIT_DATA)])
def test_a_save_keeps_the_encoding(t, text, encoding, mark):
    Path("a").write_bytes((mark + text).encode(encoding))
    t.ok("damage 2 a -i")
    assert Path("a").read_bytes() == (mark + hurt(text)).encode(encoding)


YAML_1_2 = {
    "[Who did it?]": ["Who did it?"],
    "[Why? Who?, Qui ?, ?x]": ["Why? Who?", "Qui ?", "?x"],
    "[https://example.org/a?b=1#c]": ["https://example.org/a?b=1#c"],
    '{at: 12:30, "b":1, c: :)}': {"at": "12:30", "b": 1, "c": ":)"},
    '["\\ud83d\\ude00", \'\\ud83d\', "\\\\ud83d"]': ["😀", "\\ud83d", "\\ud83d"],
    "a\u2028b": "a\u2028b",
    "[&zoë.1 a, *zoë.1]": ["a", "a"],
    "a\n\t\n\t# a tab before a comment": "a",
}


@pytest.mark.parametrize(("written", "value"), YAML_1_2.items())
def test_yaml_1_2(t, written, value):
    text = f"{KIT}---\nx: {written}\n{KIT}".replace("stamina: 10", "stamina:  10")
    assert [one.get("x") for one in t.json(f"show {t.write('a', text)}")] == [None, value]
    t.ok("damage 2 a -i")
    assert t.read("a") == text.replace(":  10", ":  8")


def test_a_fault_below_yaml_1_2_is_the_one_named(t):
    t.fails(3, "show", "input:6:", "tab", stdin=f"{KIT}x: [a?]\ny:\n\t- b\n")
    t.fails(3, "show", "input:2:", "after the colon", stdin=KIT.replace("STR: ", "STR:"))
