import os
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from asid_cli.files.yaml_edit import edit
from asid_cli.files.yaml_load import load_one
from asid_cli.files.yaml_write import block
from tests.conftest import needs_posix

SCORES = "{STR: 9, AGI: 12, CON: 11, DEX: 16, PER: 15, WIL: 9, INT: 10, CHA: 8}"
BY_HAND = f"""# Above the marker
---
Name:   'Mara'   # who
attributes: {SCORES}

Stamina: "20"    # now
training: {{melee: 5, STEALTH: 1}}
inventory:
    # in her belt
    - knife   # grandfather's
    -   item: auto pistol
        Loaded: 012  # full
        engraving: "# 7"
    - Rope

notes: |
  Keeps # this
  as it is.
# The end
"""
CHANGES = {
    "damage 2": [('"20"', '"18"')],
    "award --train melee-combat=2": [("melee: 5", "melee: 7")],
    "award --coins 3": [("# The end", "coins: 3\n# The end")],
    "gear add club": [("    - Rope\n", "    - Rope\n    - Club\n")],
    "gear drop rope": [("    - Rope\n", "")],
    "gear drop knife": [("- knife   # grand", "# grand")],
    "gear add rope": [("- Rope", "- {item: Rope, count: 2}")],
    "gear add auto-pistol-ammo": [('"# 7"\n', '"# 7"\n        ammo: 12\n')],
    "heal": [],
}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("line", "changes"), CHANGES.items())
def test_a_save_changes_only_what_changed(t, line, changes, newline):
    expected = BY_HAND
    for old, new in changes:
        expected = expected.replace(old, new)
    t.ok(f"{line} {t.write('a', chr(0xFEFF) + BY_HAND.replace(chr(10), newline))} -i")
    assert t.read("a") == "\ufeff" + expected.replace("\n", newline)


def test_comments_survive_a_pipe(t):
    piped = t.ok("heal", stdin=t.ok("damage 1", stdin=BY_HAND).out).out
    assert piped == "---\n" + BY_HAND.replace("---\n", "")


def test_a_passing_state_leaves_no_trace(t):
    t.ok(f"fear 10 {t.write('a', BY_HAND)} --dice 99 -i")
    t.ok("fight end a -i")
    assert t.read("a") == BY_HAND


def test_emptying_a_list_keeps_its_comments(t):
    t.ok(f"gear drop 'knife, auto pistol, rope' {t.write('a', BY_HAND)} -i")
    assert t.one("show a")["inventory"] == []
    assert all(comment in t.read("a") for comment in ("# in her belt", "# grandfather's", "# full"))


TWINS = f"""# The twins
- &first
  name: A  # elder
  attributes: {SCORES}
  stamina: 20
  inventory: &kit [Knife, Rope]
# The other
- <<: *first
  name: B
- name: C
  attributes: {SCORES}
  inventory: *kit
"""


@pytest.mark.parametrize("who", "ABC")
def test_a_change_never_leaks_through_an_anchor(t, who):
    t.write("a", TWINS)
    for line in ("damage 2", "gear drop rope"):
        t.ok(f"{line} a --who {who} -i")
    found = {one["name"]: (one["stamina"], one["inventory"]) for one in t.json("show a")}
    assert found == dict.fromkeys("ABC", (20, ["Knife", "Rope"])) | {who: (18, ["Knife"])}
    assert all(part in t.read("a") for part in ("<<: *first", "# elder", "# The other"))


@pytest.mark.parametrize(
    "text",
    [
        TWINS,
        f"# The twins\n- name: A  # elder\n  attributes: {SCORES}\n"
        f"# The other\n- name: B\n  attributes: {SCORES}\n",
    ],
)
def test_a_list_goes_down_a_pipe_as_documents_with_its_comments(t, text):
    piped = t.ok("heal", stdin=text).out
    assert [one["name"] for one in YAML(typ="safe").load_all(piped)][:2] == ["A", "B"]
    assert re.findall("#.*", piped) == ["# The twins", "# elder", "# The other"]


@needs_posix
def test_a_save_keeps_the_mode_and_a_symlink(t):
    os.chmod(t.write("real/a", BY_HAND), 0o640)
    os.symlink("real/a", "link")
    t.ok("damage 2 link -i")
    assert (os.path.islink("link"), os.stat("real/a").st_mode & 0o777) == (True, 0o640)
    assert '"18"' in t.read("real/a")


def test_a_json_file_stays_json(t):
    t.ok("chargen --count 2 --coins 0 -o a.jsonl")
    before = t.read("a.jsonl").splitlines()
    t.ok("award a.jsonl --who 2 --coins 5 -i")
    assert t.read("a.jsonl").splitlines() == [
        before[0],
        before[1].replace('"coins": 0', '"coins": 5'),
    ]


_LEAVES = st.integers(-5, 5) | st.booleans() | st.none() | st.text("ab #:'\"\n,é\x1b", max_size=4)
_KEYS = st.sampled_from("abcd")
_DATA = st.dictionaries(
    _KEYS,
    st.recursive(
        _LEAVES,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=3),
        max_leaves=6,
    ),
    min_size=1,
)


@settings(max_examples=300)
@given(_DATA, _DATA, st.sampled_from(["ours", "block", "flow"]))
def test_any_edit_loads_as_the_new_data_and_keeps_the_comments(t, old, changes, style):
    yaml = YAML(typ="safe", pure=True)
    yaml.default_flow_style = style == "flow"
    with open("a", "w", encoding="utf-8") as file:
        file.write(block(old)) if style == "ours" else yaml.dump(old, file)
    text = f"# first\n{t.read('a')}# last\n"
    new = {key: value for key, value in (old | changes).items() if key != "d" or len(changes) == 1}
    edited, _ = edit(text, load_one(text).data, new or {"a": 1})
    assert _as_text(yaml.load(edited)) == _as_text(new or {"a": 1})
    assert ("# first" in edited, "# last" in edited) == (True, True)


def _as_text(value):
    """A number that replaces a quoted value is quoted too."""
    if isinstance(value, dict):
        return {key: _as_text(one) for key, one in value.items()}
    return list(map(_as_text, value)) if isinstance(value, list) else str(value)


def test_a_key_gained_by_an_anchor_is_cancelled_in_one_line_where_it_is_merged(t):
    text = f"- &orc\n  name: A\n  attributes: {SCORES}\n- <<: *orc\n  name: B  # boss\n"
    t.ok(f"damage 2 {t.write('a', text)} --who A -i")
    assert t.read("a") == text.replace("- <<", "  stamina: 18\n- <<") + "  stamina: null\n"
    assert [one["stamina"] for one in t.json("damage 1 a -i")] == [17, 19]
    assert t.read("a").endswith("  stamina: 19\n")


def test_a_list_keeps_its_lines_in_a_pipe_whatever_its_text_holds(t):
    body = f"name: M  # *leader*\nattributes: {SCORES}\nresult: won\nheight: 5.10\n"
    text = "-\n  " + body.replace("\n", "\n  ").rstrip(" ")
    assert t.ok("damage 1", stdin=text).out == f"---\n{body}stamina: 19\n"


@pytest.mark.parametrize(
    ("before", "line", "after"),
    [
        ("[\n  Knife, # a\n  Sword # b\n]", "drop sword", "[\n  Knife, # a\n  # b\n]"),
        ("[Knife, Sword,  Rope]", "drop sword", "[Knife, Rope]"),
        ("\n- # a\n  item: Knife", "add club", "\n- # a\n  item: Knife\n- Club"),
    ],
)
def test_lists_in_other_layouts(t, before, line, after):
    head = f"name: M\nattributes: {SCORES}\ninventory: "
    t.ok(f"gear {line} {t.write('a', head + before + chr(10))} -i")
    assert t.read("a") == f"{head}{after}\n"


def test_json_in_a_users_own_layout_keeps_it(t):
    scores = re.sub(r"(\w+):", r'"\1":', SCORES)
    text = f'{{\n\t"name":"Zo\\u00eb",\n\t"attributes":{scores},\n\t"coins":1,"x":1.50\n}}\n'
    t.ok(f"award {t.write('a', text)} --coins 1 --spirit 1 -i")
    assert t.read("a") == text.replace(":1,", ":2,").replace("1.50", '1.50, "spirit": 4')
    t.fails(3, f"show {t.write('a', text.replace(':1,', ':-1,'))}", "a:4:")
