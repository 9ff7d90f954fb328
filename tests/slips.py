"""`python -m tests.slips` plants slips in a copy of the source. mypy must find each."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent


class Slip(NamedTuple):
    what: str
    file: str
    right: str
    wrong: str
    found_in: str
    """The start of the path of the file where mypy must object."""
    objection: str


ASID = "asid_cli/games/asid"
SLIPS = [
    Slip(
        "a renamed option",
        f"{ASID}/combat/attack.py",
        "    shots: int = 1\n",
        "    bullets: int = 1\n",
        "asid_cli/cli/games/asid",
        'Unexpected keyword argument "shots"',
    ),
    Slip(
        "a renamed fact of an event",
        f"{ASID}/combat/events.py",
        "    damage: int\n    stamina: Change\n",
        "    harm: int\n    stamina: Change\n",
        f"{ASID}/combat/events.py",
        '"Struck" has no attribute "damage"',
    ),
    Slip(
        "Each in place of Pair",
        "asid_cli/games/aoa/combat.py",
        "class RunAway(Pair[",
        "class RunAway(Each[",
        "asid_cli/games/aoa/combat.py",
        'Signature of "play" incompatible',
    ),
    Slip(
        "a misspelt special",
        f"{ASID}/sheet/character.py",
        "Special.REACH",
        "Special.RAECH",
        f"{ASID}/sheet/character.py",
        'has no attribute "RAECH"',
    ),
    Slip(
        "a misspelt stat",
        f"{ASID}/sheet/character.py",
        "stats.movement",
        "stats.movment",
        f"{ASID}/sheet/character.py",
        'has no attribute "movment"',
    ),
    Slip(
        "a misspelt field of a changed copy",
        f"{ASID}/gear/readying.py",
        "replace(carried, set_up=True)",
        "replace(carried, setup=True)",
        f"{ASID}/gear/readying.py",
        'Unexpected keyword argument "setup"',
    ),
]


def objections_to(slips):
    with tempfile.TemporaryDirectory() as folder:
        for package in ("asid_cli", "rules_data"):
            shutil.copytree(ROOT / package, Path(folder, package))
        shutil.copy(ROOT / "pyproject.toml", folder)
        for slip in slips:
            path = Path(folder, slip.file)
            text = path.read_text(encoding="utf-8")
            assert slip.right in text, f"{slip.file} has changed; plant {slip.what} elsewhere"
            path.write_text(text.replace(slip.right, slip.wrong), encoding="utf-8")
        mypy = [sys.executable, "-m", "mypy"]
        done = subprocess.run(mypy, cwd=folder, capture_output=True, encoding="utf-8")
    return done.stdout.replace("\\", "/").splitlines()


def main():
    objections, missed = objections_to(SLIPS), 0
    for slip in SLIPS:
        found = any(one.startswith(slip.found_in) and slip.objection in one for one in objections)
        print(f"{'found' if found else 'MISSED'}: {slip.what}")
        missed += not found
    return missed


if __name__ == "__main__":
    sys.exit(main())
