"""Casts of any size, in the forms in which users have them."""

import json
import re
from pathlib import Path

from asid_cli.files.yaml_write import flow
from tests.bench.programs import asid, shell
from tests.bench.timing import once

_MAKE = {
    "asid": 'chargen --coins 9000 | shop buy "revolver, 2 revolver ammo, knife"',
    "fudge": "chargen --game fudge",
    "aoa": "chargen --game aoa --train climbing=40",
    "arcade": "chargen --game arcade --setting galaxtar --level 4 --set HP=3",
    "stress": "chargen --game stress --attribute-points 9 --skill-points 4",
}


def cast(size, form="documents", game="asid"):
    """The name of a file of characters, which is made when it is first asked for."""
    path = Path(f"{game}-{size}-{form.replace(' ', '-')}.{'jsonl' if form == 'JSON' else 'yaml'}")
    if path.exists():
        return str(path)
    if form == "documents":
        first, *rest = _MAKE[game].split(" | ")
        stages = [f"{first} --count {size} --seed bench", *rest]
        once(shell(*(asid(f"{stage} -q") for stage in stages), between="|"), stdout=path)
    else:
        with open(path, "w") as file:
            file.writelines(_FORMS[form](size, game))
    return str(path)


# Each goes line by line, since the benchmark's own memory is the least that a command can show.
def _lines(name):
    with open(name) as file:
        yield from file


def _json(size, game):
    once(asid(f"show {cast(size, game=game)} --json"), stdout="shown.jsonl")
    for data in map(json.loads, _lines("shown.jsonl")):
        del data["derived"]
        yield json.dumps(data) + "\n"


def _comments(size, game):
    for line in _lines(cast(size, game=game)):
        is_noted = line.startswith(("name:", "coins:", "  - Knife", "attributes:"))
        yield f"{line[:-1]}  # as agreed at the table\n" if is_noted else line


def _list(size, game):
    for line in _lines(cast(size, game=game)):
        if line != "---\n":
            yield f"- {line}" if line.startswith("format:") else f"  {line}"


def _flow_items(size, game):
    for line in _lines(cast(size, "JSON", game)):
        yield f"- {flow(json.loads(line))}\n"


def _flow_list(size, game):
    yield "[\n"
    for line in _flow_items(size, game):
        yield f"  {line[2:-1]},\n"
    yield "]\n"


def _anchors(size, game):
    """A list in which everyone shares the first character's inventory."""
    lines = _list(size, game)
    for line in lines:
        yield line.replace("inventory:", "inventory: &kit")
        if "inventory:" in line:
            break
    is_shared = False
    for line in lines:
        is_shared = is_shared or line.startswith("- ")
        if not (is_shared and re.match(" +- ", line)):
            yield line.replace("inventory:", "inventory: *kit")


_FORMS = {
    "JSON": _json,
    "comments": _comments,
    "list": _list,
    "flow items": _flow_items,
    "flow list": _flow_list,
    "anchors": _anchors,
}
