"""Lists in braces or tied by anchors are edited item by item. ruamel.yaml's loader is the judge."""

import random
import re

import pytest
from ruamel.yaml import YAML

from asid_cli.files.documents import pieces_of
from asid_cli.files.yaml_write import block, flow
from tests.files.test_splicing import as_text, changed, some_character, some_value

SCORES = "{STR: 9, AGI: 12, CON: 11, DEX: 16, PER: 15, WIL: 9, INT: 10, CHA: 8}"


def judged(text):
    return [one for one in YAML(typ="safe", pure=True).load_all(text) if one is not None]


def set_keys(data):
    """A null takes a merged key away."""
    if isinstance(data, dict):
        return {key: set_keys(one) for key, one in data.items() if one is not None}
    return list(map(set_keys, data)) if isinstance(data, list) else data


def some_item(rng, number, anchors, in_braces):
    """A character's text, which may use earlier anchors and adds its own."""
    pairs = []
    for key, value in some_character(rng, []).items():
        luck = 1 if key in ("name", "attributes") else rng.random()
        if luck < 0.2 and anchors["values"]:
            pairs.append(f"{key}: *{rng.choice(anchors['values'])}")
        elif luck < 0.4:
            anchors["values"].append(f"{key}{number}")
            pairs.append(f"{key}: &{key}{number} {flow([some_value(rng)])}")
        else:
            pairs.append(f"{key}: {flow(value)}" if in_braces else block({key: value})[:-1])
    if anchors["characters"] and rng.random() < 0.4:
        pairs.insert(0, f"<<: *{rng.choice(anchors['characters'])}")
    mark = ""
    if rng.random() < 0.3:
        anchors["characters"].append(f"who{number}")
        mark = f"&who{number}" + (" " if in_braces else "\n")
    if in_braces:
        between = rng.choice([", ", ", ", f", # inside{number}\n   "])
        return mark + "{" + pairs[0] + between + ", ".join(pairs[1:]) + "}"
    return mark + "\n".join(re.sub(r"(?m)(?<=\d)$", f" # inside{number}", one) for one in pairs)


def some_list(rng):
    anchors, is_flow = {"values": [], "characters": []}, rng.random() < 0.4
    items = [some_item(rng, n, anchors, is_flow or rng.random() < 0.3) for n in range(4)]
    if is_flow:
        gaps = (rng.choice([", ", ",\n  ", f", # after{n}\n  ", "\n  , "]) for n in range(3))
        text = "[" + items[0] + "".join(map(str.__add__, gaps, items[1:])) + "] # end0\n"
    else:
        text = "".join(
            f"\n# above{n}\n- " + one.replace("\n", "\n  ") for n, one in enumerate(items)
        )
    return f"title: Us\nparty: {text}\n" if rng.random() < 0.5 else f"{text}\n"


def characters_in(text):
    [data] = judged(text)
    return as_text(set_keys(data["party"] if isinstance(data, dict) else data))


def comments_in(text):
    return sorted(re.findall(r"# (?:inside|after|above|end)\d", text))


@pytest.mark.parametrize("seed", range(80))
def test_a_change_reaches_its_own_character_only(seed):
    rng = random.Random(seed)
    text = some_list(rng).replace("\n", rng.choice(["\n", "\n", "\r\n"]))
    pieces = list(pieces_of("a.yaml", text, []))
    assert "".join(piece.text for piece in pieces) == text
    own = [piece for piece in pieces if piece.entries()]
    cast = [one for piece in own for one in piece.entries().values()]
    assert len(own) == 4
    for _ in range(3):
        for number, piece in enumerate(own):
            [(path, old)] = piece.entries().items()
            if rng.random() < 0.4:
                cast[number] = changed(rng, old)
                piece.update({path: cast[number]})
            elif piece.is_stale:
                piece.update({})
            rng.choice([piece.pack, piece.forget])()
    saved, wanted = "".join(piece.text for piece in pieces), as_text(set_keys(cast))
    assert characters_in(saved) == wanted, (text, saved)
    assert comments_in(saved) == comments_in(text), (text, saved)
    piped = "".join(one for piece in pieces for one in piece.piped())
    assert as_text(set_keys(judged(piped))) == wanted, (saved, piped)
    assert comments_in(piped) == comments_in(text), (saved, piped)


def test_a_flow_list_keeps_its_layout_in_a_save_and_its_comments_in_a_pipe(t):
    ada, bo = (f"name: {name}, attributes: {SCORES}" for name in ("Ada", "Bo"))
    t.write("a.yaml", f"party: [\n  {{{ada}, coins: 1}},  # ours\n  {{ {bo} }}\n]\nday: 3\n")
    piped = t.ok("award --coins 2 a.yaml -q").out
    t.ok("award --coins 2 a.yaml -i")
    ada, bo = f"{{{ada}, coins: 3}}", f"{{ {bo}, coins: 2 }}"
    assert t.read("a.yaml") == f"party: [\n  {ada},  # ours\n  {bo}\n]\nday: 3\n"
    assert piped == f"---\n# party:\n{ada} # ours\n---\n{bo}\n# day: 3\n"


def test_a_fault_in_a_flow_list_has_its_line(t):
    sound = f"{{name: Ada, attributes: {SCORES}}}"
    t.write("a.yaml", f"[{sound},\n\n {sound[:-1]},\n  coins: -1}}]\n")
    t.fails(3, "show a.yaml", "a.yaml:4: coins")


def test_those_who_share_an_anchor_keep_their_own_values(t):
    ada, bo = (f"- name: {name}\n  attributes: {SCORES}\n  inventory:" for name in ("Ada", "Bo"))
    t.write("a.yaml", f"{ada} &kit [Knife]\n{bo} *kit  # issued\n")
    t.ok("gear add rope a.yaml -i")
    assert t.read("a.yaml") == f"{ada} &kit [Knife, Rope]\n{bo} *kit  # issued\n"
    t.ok("gear drop knife --who Ada a.yaml -i")
    assert t.read("a.yaml") == f"{ada} &kit [Rope]\n{bo} [Knife, Rope]  # issued\n"


def test_an_alias_outside_the_list_keeps_its_value(t):
    ada = f"party:\n- name: Ada\n  attributes: {SCORES}\n  coins: &purse"
    t.write("a.yaml", f"{ada} 5\nstarted with: *purse\n")
    t.ok("award --coins 2 a.yaml -i")
    assert t.read("a.yaml") == f"{ada} 7\nstarted with: 5\n"


def test_foes_join_a_file_that_is_a_flow_list(t):
    t.hero("Ada")
    t.write("foes.yaml", f"[{{name: Bo, attributes: {SCORES}}}]\n")
    t.ok("fight start Ada --vs foes.yaml --vs hound -i")
    assert [one["name"] for one in t.json("show foes.yaml")] == ["Bo", "Hound"]


@pytest.mark.parametrize("text", ["18/25", "2x Torch", "3 arrows", "2d6+1"])
def test_text_that_starts_with_a_digit_needs_no_quotes(text):
    assert flow(text) == text


@pytest.mark.parametrize("text", ["18", "0x1F", "1e3", "1_000", "12:30", "2027-01-04", "1.5", "2 "])
def test_text_that_a_reader_could_take_for_a_number_or_a_date_is_quoted(text):
    assert flow(text) == f'"{text}"'


@pytest.mark.parametrize("form", ["party: [%s]\nfoes:\n- %s\n", "{party: [%s], Enemies: [%s]}\n"])
def test_a_rosters_foes_are_foes_in_a_pipe_too_and_a_save_need_not_say_so(t, form):
    text = form % tuple(f"{{name: {name}, attributes: {SCORES}, coins: 1}}" for name in "AB")
    piped = t.ok(f"award --coins 1 {t.write('a.yaml', text)}").out
    for cast in (t.json("show a.yaml"), t.json("show", stdin=piped)):
        assert [one.get("side") for one in cast] == [None, "foes"]
    t.ok("award --coins 1 a.yaml -i")
    assert t.read("a.yaml") == text.replace("coins: 1", "coins: 2")


@pytest.mark.parametrize("form", ["a.yaml", "a.jsonl"])
def test_a_large_cast_reads_its_text_again_for_a_second_change(t, form):
    t.monkeypatch.setattr("asid_cli.files.cast._LARGE_FILE", 1)
    t.ok(f"chargen --count 2 --coins 0 -o {form}")
    text, script = t.read(form), t.write("twice", "award --coins 1\naward --coins 2\n")
    t.ok(f"run {script} {form} -i")
    assert t.read(form) == re.sub(r'(coins"?: )0', r"\g<1>3", text) != text
