"""History that the first release wrote. Each fixture maps a folder's paths to their text.

Kit and Bo began with no coins. `history` then ran these, and the others were killed in the second
or in its undo:

    award kit.yaml --coins 1 -i --seed secret
    award kit.yaml foes/bo.yaml --coins 10 -i
    award kit.yaml --coins 100 -i
    award kit.yaml --coins 1000 -i, and undo kit.yaml
    award kit.yaml --coins 5 -o rich.yaml
"""

import json
import os
import shutil
from pathlib import Path

import pytest

from asid_cli.files import index

FIXTURES = Path(__file__).parent / "first_release"


def unpack(name):
    for path, text in json.loads((FIXTURES / f"{name}.json").read_bytes()).items():
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_bytes(text.encode())


def coins(t):
    return [t.one(f"show {name}")["coins"] for name in ("foes/bo.yaml", "kit.yaml")]


def test_its_saves_are_undone_and_redone_among_new_ones(t):
    unpack("history")
    t.ok("award kit.yaml --coins 7 -i")
    states = [[10, 118], [10, 111], [10, 11], [0, 1], [0, 0]]
    for state in states[1:]:
        t.ok("undo kit.yaml")
        assert coins(t) == state
    t.fails(3, "undo kit.yaml", "no save")
    for state in reversed(states[:-1]):
        t.ok("redo kit.yaml")
        assert coins(t) == state
    t.ok("undo rich.yaml")
    assert not os.path.exists("rich.yaml")


def test_they_are_listed_without_their_seeds(t):
    unpack("history")
    assert [(save["command"], save["files"]) for save in t.json("undo --list kit.yaml")] == [
        ("award kit.yaml --coins 100 -i -q", ["kit.yaml"]),
        ("award kit.yaml foes/bo.yaml --coins 10 -i -q", ["kit.yaml", "foes/bo.yaml"]),
        ("award kit.yaml --coins 1 -i -q", ["kit.yaml"]),
    ]


def test_an_emptied_file_comes_back(t):
    unpack("history")
    t.write("kit.yaml", "")
    t.fails(3, "undo foes/bo.yaml", "saved again")
    t.ok("undo kit.yaml")
    assert coins(t) == [10, 111]


def test_a_copy_does_not_reach_the_original(t):
    unpack("history")
    t.ok("undo kit.yaml")
    shutil.copytree("foes", "copy")
    t.fails(3, "undo copy/bo.yaml", "copy")


def test_damaged_contents_are_never_restored(t):
    unpack("history")
    t.ok("undo rich.yaml")
    for old in Path(".asid").glob("*/0.old"):
        old.write_text("name: Other\n")
    t.fails(3, "undo kit.yaml", "damaged")


def test_they_are_pruned_like_new_ones(t):
    unpack("history")
    t.monkeypatch.setattr(index, "KEPT_SAVES", 2)
    t.ok("award kit.yaml --coins 7 -i")
    assert (len(t.json("undo --list")), len(list(Path(".asid").glob("0*")))) == (2, 1)


@pytest.mark.parametrize(
    ("fixture", "each", "saves"),
    [
        ("killed_between_files", 0, 0),
        ("killed_once_final", 10, 1),
        ("killed_undo_once_final", 0, 0),
    ],
)
@pytest.mark.parametrize("first", ["kit.yaml", "foes/bo.yaml"])
def test_a_step_that_it_left_unfinished_is_mended(t, fixture, each, saves, first):
    unpack(fixture)
    t.ok(f"show {first}")
    assert coins(t) == [each, each]
    assert [len(t.json(f"undo --list {name}")) for name in ("kit.yaml", "foes/bo.yaml")] == [
        saves
    ] * 2
    assert not list(Path().rglob("pending"))
