import ast

from asid_cli.render.report import SENTENCES
from tests.conftest import ROOT

PACKAGE = ROOT / "asid_cli"
MODULES = {path.relative_to(PACKAGE): ast.parse(path.read_text()) for path in PACKAGE.rglob("*.py")}
BELOW = {
    "cli": {"files", "render", "odds", "games", "core", "dice"},
    **{layer: {"core", "dice"} for layer in ("files", "render", "odds", "games")},
    "core": {"dice"},
    "dice": set(),
}
ONLY_IN = {"typer": "cli", "ruamel": "files", "rules_data": "files", "wcwidth": "render"}


def imports():
    for path, tree in MODULES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                yield from ((path.parts, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((path.parts, [*node.module.split("."), a.name]) for a in node.names)


def test_imports_run_one_way():
    for (layer, *inside), (package, *names) in imports():
        assert ONLY_IN.get(package, layer) == layer
        if package == "asid_cli" and layer in BELOW and names[0] in BELOW:
            assert names[0] in BELOW[layer] | {layer}, (layer, inside, names)
            if layer == names[0] == "games":
                assert inside[0] == names[1], "no game imports another"


def test_every_event_has_its_words_and_all_words_an_event():
    told = {
        node.args[1].value
        for tree in MODULES.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "tell"
    }
    assert told - {"table"} == SENTENCES.keys()
