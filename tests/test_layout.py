"""The rules of docs/architecture.md that a reader can't be expected to check by eye."""

import ast
import graphlib
import re
import subprocess
import sys

import pytest

from asid_cli.games import GAMES
from tests.conftest import ROOT

LAYERS = ["cli", "render", "api", "balance", "odds", "files", "games", "fight", "core", "dice"]
ONLY_IN = {
    "typer": {"cli"},
    "prompt_toolkit": {"cli"},
    "tabulate": {"render"},
    "wcwidth": {"render"},
    "matplotlib": {"render"},
    "numpy": {"balance", "odds"},
    "ruamel": {"files"},
    "rules_data": {"files"},
}
PATHS = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted((ROOT / "asid_cli").rglob("*.py"))
}
TEXTS = {module: path.read_text(encoding="utf-8") for module, path in PATHS.items()}
TREES = {module: ast.parse(text) for module, text in TEXTS.items()}


def layer_of(module):
    return next((layer for layer in LAYERS if module.split(".")[:2] == ["asid_cli", layer]), None)


def game_of(module):
    match = re.match(r"asid_cli\.(?:cli\.)?games\.([a-z]+)", module)
    return match[1] if match and match[1] in GAMES else None


def imported_by(module):
    """Imports inside a function, or only for types, count too."""
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in PATHS else node.module


IMPORTS = sorted({(module, other) for module in PATHS for other in imported_by(module)})


def test_every_folder_is_a_layer():
    assert [module for module in PATHS if not layer_of(module)] == ["asid_cli", "asid_cli.__main__"]


def test_imports_run_down_the_layers():
    inner = [pair for pair in IMPORTS if all(map(layer_of, pair))]
    depth = {module: LAYERS.index(layer_of(module)) for pair in inner for module in pair}
    assert [(module, other) for module, other in inner if depth[other] < depth[module]] == []


def test_no_imports_run_in_a_circle():
    graph = graphlib.TopologicalSorter()
    for module, other in IMPORTS:
        graph.add(module, other)
    graph.prepare()  # The error of a circle names its modules.


def test_no_game_imports_another():
    games = [(game_of(module), game_of(other)) for module, other in IMPORTS]
    assert [(own, other) for own, other in games if own and other and own != other] == []


def test_each_dependency_stays_in_its_layer():
    uses = [(module, other.partition(".")[0]) for module, other in IMPORTS]
    strays = [use for use in uses if use[1] in ONLY_IN and layer_of(use[0]) not in ONLY_IN[use[1]]]
    assert strays == []


def lines_that_match(pattern, layers):
    texts = ((module, text) for module, text in TEXTS.items() if layer_of(module) in layers)
    return [(module, line) for module, text in texts for line in re.findall(pattern, text)]


def test_no_rule_knows_how_a_flag_is_spelt():
    assert lines_that_match(r".*(?<![\w-])--[a-z].*", {"games", "fight", "core"}) == []


def test_the_engine_names_no_game():
    assert lines_that_match(r"(?i).*\b(?:aoa|asgard|arcade|fudge|stress)\b.*", {"fight"}) == []
    shared = {"fight", "odds", "files", "render"}
    assert [pair for pair in IMPORTS if layer_of(pair[0]) in shared and game_of(pair[1])] == []


def test_any_is_rare_and_nothing_else_stands_in_for_it():
    assert sum(len(re.findall(r"\bAny\b", text)) for text in TEXTS.values()) <= 60
    assert lines_that_match(r".*(?:typing import .*\bcast\b|typing\.cast).*", LAYERS) == []
    assert len(lines_that_match(r".*type: ignore.*", LAYERS)) <= 3


def test_every_file_is_under_400_lines():
    assert [module for module, text in TEXTS.items() if text.count("\n") >= 400] == []


LIBRARY_AT_WORK = """
from asid_cli import api
from asid_cli.games.asid import Attack
cast = api.load("mara.yaml", "hound.yaml")
api.odds(cast, Attack()), api.roll("2d6")
api.save(api.play(cast, Attack()).cast), api.undo("mara.yaml")
"""


def command(line):
    return f"from asid_cli.cli.app import run\nassert run({line.split()}) == 0"


@pytest.mark.parametrize(
    ("script", "heavy"),
    [
        (LIBRARY_AT_WORK, set()),
        ("from asid_cli import api\napi.simulate(api.load('mara.yaml'), 'hound')", {"numpy"}),
        (command("attack mara.yaml hound.yaml --odds"), {"typer"}),
        (command("fight auto party.yaml --vs hound"), {"typer"}),
        (command("fight auto party.yaml --vs hound --runs 10"), {"typer", "numpy"}),
    ],
    ids=["library", "library simulating", "odds", "one fight", "simulation"],
)
def test_a_heavy_dependency_loads_only_where_it_is_needed(t, script, heavy):
    t.examples()
    script += "\nimport sys\nprint(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    loaded = set(done.stdout.splitlines()[-1].decode().split())
    assert loaded & {"typer", "numpy", "prompt_toolkit", "matplotlib"} == heavy
