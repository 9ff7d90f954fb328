"""The quick reader must agree with the full one on every text that it takes."""

import random
from contextlib import suppress
from pathlib import Path

import pytest

from asid_cli.files.yaml_builder import built_documents
from asid_cli.files.yaml_load import load_all
from asid_cli.files.yaml_plain import NotPlain, plain_documents

RULES = sorted((Path(__file__).parents[2] / "rules_data").glob("*/rules.yaml"))
CAST = """\
# Two friends.
name: Mara  # the elder
attributes: {STR: 9, "A, B": +2}
kit:
- [a, {b: [.5, 007]},
  true]
- "x: [y"

deep:
  more:
    - Zoë's
  none:
---
name: "12"
a: {}
"""
LISTS = """\
- name: Kit
  # Her own.
  kit:
    - Rope

# The next.
- {name: Joss,
  a: [1]}
- b: 2
---
[
  {name: Tam, a: {b: 1}},
  {c: 3}
]
"""
SLIPS = [
    *" \n\n\t\r#:,-?[]{}\"'&*!|>%\\~a0\xa0\x85",
    ": ",
    " #",
    "- ",
    "\n  ",
    "---\n",
    "...",
    "<<",
]


def told(documents):
    return [(repr(one.data), one.start, one.margin, listing(one)) for one in documents]


def listing(document):
    return document.lists[None] if isinstance(document.data, list) else None


def built(text):
    duplicates = []
    documents = told(built_documents(text, duplicates, (), 0))
    assert not duplicates
    return documents


@pytest.mark.parametrize("path", RULES, ids=lambda path: path.parent.name)
def test_the_shipped_rules_are_plain(path):
    text = path.read_text(encoding="utf-8")
    assert told(plain_documents(text)) == built(text)


@pytest.mark.parametrize("sound", [CAST, LISTS], ids=["documents", "lists"])
def test_a_text_with_slips_is_read_the_same_or_left_to_the_full_reader(sound):
    dice, taken = random.Random(1), 0
    for _ in range(5000):
        text = sound
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(len(text) + 1)
            text = (
                text[:at] + dice.choice(["", dice.choice(SLIPS)]) + text[at + dice.randrange(3) :]
            )
        with suppress(NotPlain):
            assert told(plain_documents(text)) == built(text), text
            taken += 1
    assert taken > 400


def test_the_full_reader_goes_on_where_the_quick_one_stops():
    text = "a: 1\n---\nb: 'two'\n---\nc: 3\n"
    assert [one.data for one in load_all(text, [])] == [{"a": 1}, {"b": "two"}, {"c": 3}]
