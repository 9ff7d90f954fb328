"""Small jobs, which are nearly all start-up."""

import shutil

from tests.bench.programs import BIN, EMPTY_TYPER, asid
from tests.bench.timing import as_fast, as_long, side_by_side

_ROLL, _ON_FILES = 1.25, 1.8
LINES = {
    "roll 4d6kh3": _ROLL,
    "attack mara.yaml hound.yaml": _ON_FILES,
    "attack mara.yaml hound.yaml --odds": _ON_FILES,
    "show party.yaml --table grid": _ON_FILES,
    "fight start party.yaml --vs hounds.yaml": _ON_FILES,
    "attack sigrid.yaml blacksmith.yaml": _ON_FILES,
}
ROLLERS = {"dice": [str(BIN / "dice"), "4d6h3"], "rolldice": ["rolldice", "4d6s1"]}


def measure():
    for line, target in LINES.items():
        ours, empty = side_by_side(asid(line), EMPTY_TYPER, rounds=11)
        yield as_long(f"`{line}`", ours, "an empty Typer app", empty, target)
    for name, command in ROLLERS.items():
        if shutil.which(command[0]):
            ours, theirs = side_by_side(asid("roll 4d6kh3"), command, rounds=11)
            yield as_fast("`roll 4d6kh3`", ours, name, theirs)
