"""Random casts in random layouts get random changes. ruamel.yaml's own loader is the judge."""

import io
import json
import random
import re

import pytest
from ruamel.yaml import YAML

from asid_cli.files.documents import pieces_of
from asid_cli.files.yaml_write import block

TEXTS = [
    "a",
    "b c",
    "Who?",
    "12:30",
    "é😀",
    "x # y",
    "- z",
    "a: b",
    "one\n# two\n",
    "it's",
    "",
    "---",
]


def some_value(rng, depth=0):
    kind = rng.random() if depth < 2 else 1
    if kind < 0.2:
        return [some_value(rng, depth + 1) for _ in range(rng.randrange(4))]
    if kind < 0.4:
        return {key: some_value(rng, depth + 1) for key in rng.sample("pqrs", rng.randrange(4))}
    return rng.choice([*TEXTS, 0, 7, -1, 1.5, True, None])


def some_character(rng, shared):
    own = [(key, rng.choice([some_value(rng)] * 9 + shared)) for key in rng.sample("abcd", 3)]
    keys = [("name", "Kit"), ("attributes", {"STR": 9}), *own]
    return dict(rng.sample(keys, len(keys)))


def changed(rng, value):
    if isinstance(value, dict) and rng.random() < 0.9:
        fixed = ("name", "attributes")
        kept = {key: one for key, one in value.items() if key in fixed or rng.random() < 0.8}
        new = {key: one if key in fixed else changed(rng, one) for key, one in kept.items()}
        return new | ({"e": some_value(rng)} if rng.random() < 0.3 else {})
    if isinstance(value, list) and rng.random() < 0.9:
        new = [changed(rng, one) for one in value if rng.random() < 0.8]
        if rng.random() < 0.4:
            new.insert(rng.randint(0, len(new)), some_value(rng, 1))
        return new
    is_character = isinstance(value, dict) and "name" in value
    return value if is_character or rng.random() < 0.6 else some_value(rng, 1)


def some_text(rng, documents):
    style = rng.choice(["ours", "ours", "block", "block", "mixed", "flow", "json"])
    if style == "json":
        indent = rng.choice([None, 2, "\t"])
        return "".join(json.dumps(one, indent=indent) + "\n" for one in documents)
    if style == "ours":
        text = "".join(f"---\n{block(one)}" for one in documents)
    else:
        yaml, stream = YAML(typ="safe", pure=True), io.StringIO()
        yaml.default_flow_style = {"block": False, "mixed": None, "flow": True}[style]
        yaml.sort_base_mapping_type_on_output = False
        if style != "flow" and rng.random() < 0.5:
            yaml = YAML()
            yaml.indent(mapping=2, sequence=4, offset=2)
        yaml.dump_all(documents, stream)
        text = stream.getvalue()
    lines = text.splitlines()
    for number in range(3):
        at, trial = rng.randrange(len(lines)), list(lines)
        below = rng.choice([" ", "\n", "\n\n", "\n    "])
        trial[at] += f"{below}# note{number}"
        if loads_as("\n".join(trial) + "\n", documents):
            lines = trial
    return "\n".join(lines) + rng.choice(["\n", "\n", ""])


def load(text):
    if re.match(r'\[?\s*{\s*"', text):
        return json.loads("[" + re.sub(r"(?<=[]}])\r?\n(?=[{[])", ",", text) + "]")
    return [one for one in YAML(typ="safe", pure=True).load_all(text) if one is not None]


def loads_as(text, documents):
    try:
        return load(text) == documents
    except Exception:
        return False


def as_text(value):
    """A number that replaces a quoted value is quoted too."""
    if isinstance(value, dict):
        return {key: as_text(one) for key, one in value.items()}
    return list(map(as_text, value)) if isinstance(value, list) else str(value)


SHAPES = [
    lambda cast: cast,
    lambda cast: [cast],
    lambda cast: [{"title": "Us", "party": cast[:1], "day": 3, "foes": cast[1:]}],
]


@pytest.mark.parametrize("seed", [*range(60), 2029, 3714, 5057])
def test_changes_are_spliced_in_and_nothing_else_is_lost(seed):
    rng = random.Random(seed)
    shape, shared = rng.choice(SHAPES), rng.choice([[], [], [["x", {"p": 1}]] * 5])
    cast = [some_character(rng, shared) for _ in range(3)]
    text = some_text(rng, shape(cast)).replace("\n", rng.choice(["\n", "\n", "\r\n"]))
    pieces = list(pieces_of("a.yaml", text, []))
    assert "".join(piece.text for piece in pieces) == text
    for _ in range(2):
        cast = [changed(rng, one) for one in cast]
        new = iter(cast)
        for piece in pieces:
            piece.pack()
            if paths := piece.entries():
                piece.update({path: next(new) for path in paths})
    saved = "".join(piece.text for piece in pieces)
    assert as_text(load(saved)) == as_text(shape(cast)), (text, saved)
    comments = sorted(re.findall(r"# note\d", text))
    assert sorted(re.findall(r"# note\d", saved)) == comments, (text, saved)
    if not any(piece.is_json for piece in pieces):
        piped = "".join(one for piece in pieces for one in piece.piped())
        assert as_text(load(piped)) == as_text(cast), (saved, piped)
        assert sorted(re.findall(r"# note\d", piped)) == comments, (saved, piped)
