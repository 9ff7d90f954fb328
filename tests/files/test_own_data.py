"""What the user wrote comes back as they wrote it, or the command is refused."""

import json
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from asid_cli import api
from asid_cli.core.errors import AsidError
from tests.files.test_shapes import KIT, KIT_DATA, SCORES, hurt, item

NUMBERS = {"+2": 2, ".5": 0.5, "0x1F": 31, "0o17": 15, "1e3": 1000.0, "-1.": -1.0, "1.10": 1.1}
TEXTS = ["007", "1_000", "1e999", ".inf", "1.2.3", "+", "0x"]


@pytest.mark.parametrize(("typed", "value"), [*NUMBERS.items(), *zip(TEXTS, TEXTS, strict=True)])
def test_a_number_is_a_number_in_json_and_as_typed_in_yaml(t, typed, value):
    text = f"{KIT}x: {typed}\n"
    assert repr(t.one("show", stdin=text)["x"]) == repr(value)
    assert t.ok("damage 2", stdin=text).out == f"---\n{hurt(text)}"


def test_a_number_keeps_its_spelling_where_an_item_is_written_afresh(t):
    text = f"- &kit\n  name: A\n  attributes: {SCORES}\n- <<: *kit\n  x: [+2, 1.10, 0x1F]\n"
    assert "  - +2\n  - 1.10\n  - 0x1F\n" in t.ok("damage 1", stdin=text).out


@pytest.mark.parametrize("typed", ["+10", "10.0", "10.00", "1.0e+1"])
def test_the_rules_read_a_number_however_it_is_spelled(t, typed):
    assert t.one("show", stdin=f"{KIT}coins: {typed}\n")["coins"] == 10


def test_the_key_on_an_items_dash_line_can_go(t):
    rest = f"name: Kit\n  attributes: {SCORES}\n  ver: 1.10  # mine\n"
    t.ok(f"heal {t.write('a', f'- unconscious: true{chr(10)}  {rest}')} -i")
    assert t.read("a") == f"- {rest}"


def test_indented_json_keeps_its_layout_whatever_its_text_holds(t):
    data = KIT_DATA | {"notes": "😀 \x7f #1", "k" * 2000: 1}
    t.ok(f"damage 2 {t.write('a', json.dumps([data], indent=2))} -i")
    t.ok("award a --coins 3 -i")
    assert t.read("a") == json.dumps([data | {"stamina": 8, "coins": 3}], indent=2)


@pytest.mark.parametrize("body", [f"{KIT}x: !e!a b\n", f"{item('Kit')}  x: !e!a b\n"])
def test_a_tag_line_goes_down_a_pipe(t, body):
    text = f"{KIT}...\n%TAG !e! tag:example.org,2000:\n---\n{body}"
    piped = t.ok("damage 1", stdin=t.ok("damage 1", stdin=text).out).out
    assert list(YAML().load_all(piped))[1]["x"].tag == "tag:example.org,2000:a"


@pytest.mark.parametrize("shape", [KIT + "x: %s\n", json.dumps(KIT_DATA | {"x": "%s"})])
def test_a_save_past_the_size_limit_is_refused(t, shape):
    t.ok("show " + t.write("a", shape % ("x" * (2**20 - len(shape)))))
    t.fails(3, "gear add 'knife, rope' a -i", "1 MiB", "nothing changed")


OWN = ["won the duel", [1], {"duel": "won"}, {"outcome": "won"}, {"status": "rich"}, None]
OWN += [{"outcome": "won", "events": ["a duel"]}]


@pytest.mark.parametrize("value", OWN)
@pytest.mark.parametrize("key", ["result", "derived"])
def test_a_users_own_result_or_derived_is_kept(t, key, value):
    in_json = [json.dumps(start | KIT_DATA | {key: value}) for start in ({}, {"format": 1})]
    for text in (f"{KIT}{key}: {json.dumps(value)}\n", *in_json):
        t.ok(f"damage 2 {t.write('a', text)} -i")
        assert t.read("a") == hurt(text)
        with pytest.raises(AsidError, match=f"rename it, such as to 'my {key}'"):
            api.load("a").require_fit_for_json(adding=key)


def output(name, source, force=False):
    api.save(api.load(source), name, force=force)
    return Path(name).read_bytes().decode()


@pytest.mark.parametrize("name", ["out.csv", "out.HTML", "out.xlsx", "out.pdf"])
def test_a_name_that_promises_another_format_is_refused(t, name):
    with pytest.raises(AsidError, match="YAML or JSON"):
        output(name, t.write("a", KIT), force=True)


def test_output_keeps_or_refuses_to_replace_prose_and_titles(t):
    note, roster = f"---\n{KIT}---\nHer story.\n", f"title: Us\nparty:\n{item('Kit')}"
    t.write("a", KIT)
    for name, text, held in (("kit.md", note, "prose"), ("us.yaml", roster, "'title'")):
        assert output(t.write(name, text), name) == text
        with pytest.raises(AsidError, match=held):
            output(name, "a")
    assert output("new.md", "a") == output("kit.md", "a", force=True) == f"---\n{KIT}---\n"
    with pytest.raises(AsidError, match="one character"):
        output("two.md", t.write("two", item("A") + item("B")))


def test_the_commands_refuse_before_anything_is_lost(t):
    t.fails(2, "chargen -o out.csv", "YAML or JSON")
    t.write("a", f"{KIT}result: won\nderived: by hand\n")
    t.fails(3, "damage 1 a -i --json", "my result")
    t.fails(3, "show a --json", "my derived")
    t.fails(3, "heal -o " + t.write("kit.md", f"---\n{KIT}---\nHer story.\n"), "prose", stdin=KIT)
    t.ok("damage 2 kit.md -o kit.md")
    assert t.read("kit.md") == f"---\n{hurt(KIT)}---\nHer story.\n"
