"""Casts of any size for any game, as users would have them."""

import json
import shlex
import subprocess
from pathlib import Path

from tests.bench.programs import ASID
from tests.bench.timing import once

_MAKE = {
    "asid": 'chargen --coins 9000 | shop buy "revolver, 2 revolver ammo, knife"',
    "fudge": "chargen --game fudge",
    "aoa": "chargen --game aoa --train climbing=40",
    "arcade": "chargen --game arcade --setting galaxtar --level 4 --set HP=3",
    "stress": "chargen --game stress --attribute-points 9 --skill-points 4",
}


def cast(game, size, form="yaml"):
    """A file of characters, as `yaml`, `commented` or `jsonl`."""
    path = Path(f"{game}-{size}-{form}.{'jsonl' if form == 'jsonl' else 'yaml'}")
    if path.exists():
        return str(path)
    if form == "yaml":
        first, *rest = _MAKE[game].split(" | ")
        stages = [f"{first} --count {size} --seed bench", *rest]
        line = " | ".join(f"{shlex.quote(ASID)} {stage} -q" for stage in stages)
        subprocess.run(f"{line} > {path}", shell=True, check=True)
    elif form == "commented":
        with open(cast(game, size)) as plain, open(path, "w") as out:
            for line in plain:
                noted = line.startswith(("name:", "coins:", "  - Knife", "attributes:"))
                out.write(f"{line[:-1]}  # as agreed at the table\n" if noted else line)
    else:
        once([ASID, "show", cast(game, size), "--json"], stdout="shown.jsonl")
        with open("shown.jsonl") as shown, open(path, "w") as out:
            for data in map(json.loads, shown):
                del data["derived"]
                out.write(json.dumps(data) + "\n")
    return str(path)
