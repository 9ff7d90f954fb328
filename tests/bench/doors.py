"""Every verb of every game, through every way of calling it."""

import shlex
import shutil
from itertools import product
from pathlib import Path
from statistics import median

from tests.bench.casts import cast
from tests.bench.timing import ASID, EMPTY_TYPER, once

_PAIR = "--who 1 --target 2"
# Where a verb needs a state, the commands that bring it about come first, each ended by |.
VERBS = {
    "asid": [
        *("show", "validate", "roll stealth", "fear 10", f"attack {_PAIR}", "damage 3", "heal"),
        *(
            "award --coins 1",
            "shop buy rope",
            "shop sell knife",
            "gear add rope",
            "gear drop knife",
        ),
        *("gear give knife --who 1 --to 2", "gear wield knife", "gear reload", "fight round"),
        *(
            "fight end",
            "fight status",
            "fight start --vs hounds.yaml",
            "fight auto --vs hounds.yaml",
        ),
        "damage 0 --flame | fight extinguish",
        "fear 1000 --mod 500 | fear hide",
        "gear add lmg | gear setup --weapon lmg",
    ],
    "fudge": [
        *("show", "roll luck", f"attack {_PAIR} --damage 1d8", "damage 1", "heal --points 1"),
        *("award --train melee=1", "fudge refill", "fudge fate"),
    ],
    "aoa": [
        *("show", "roll climbing", f"attack {_PAIR} --damage 5", "damage 1", "heal --points 1"),
        *("award --fame 1", "shop buy rope --price 3", "aoa cast", "aoa defend"),
        *("aoa run --who 1 --from 2", "aoa exert run --seconds 9", "aoa wait --minutes 1"),
        *("aoa poison 1", "aoa burn head 9", "aoa cure all", "aoa karma --good 5"),
        *(
            "aoa opinion Kargan 1",
            "aoa exchange 20",
            "shop buy rope --price 3 | shop sell rope --price 1",
        ),
    ],
    "arcade": [
        *("show", "damage 1", "heal --points 1", "award --train HP=1", "arcade buy INI"),
        *("arcade speciality Pilot=1", "arcade level", "arcade audit"),
    ],
    "stress": [
        *("show", "roll guns", f"attack {_PAIR} --skill guns", "damage 3", "heal --refill"),
        *("award --train guns=1", "stress end"),
    ],
}
DOORS = ("file", "pipe", "json", "-i", "run")
_QUERIES = ("show", "validate", "arcade audit", "fight status")


def _time(game, verb, size, door, comments, report):
    """One run, or None where the verb has no such door."""
    *before, verb = verb.split(" | ")
    if (door == "-i" and verb in _QUERIES) or (door == "run" and verb == "validate"):
        return None
    form = "jsonl" if door == "json" else "commented" if comments else "yaml"
    source = cast(game, max(size, 2) if "--who 1" in verb else size, form)
    file = shutil.copy(source, "work" + Path(source).suffix)
    shutil.copy("hounds.orig", "hounds.yaml")
    for line in before:
        once([ASID, *shlex.split(line), file, "-i", "-q"])
    words, quiet = shlex.split(verb), [] if report else ["-q"]
    if door == "pipe":
        return once([ASID, *words, *quiet], stdin=file)
    if door == "run":
        Path("one.asid").write_text(verb)
        return once([ASID, "run", "one.asid", file, *quiet])
    return once([ASID, *words, file, *quiet, *{"json": ["--json"], "-i": ["-i"]}.get(door, [])])


def _cell(game, verb, size, door, ways):
    """The middle of a door's runs, and their most memory. One character is all start-up, so it
    is given as a multiple of an empty Typer app that runs right after it."""
    figures, megabytes = [], 0
    for way in ways:
        if run := _time(game, verb, size, door, *way):
            figures.append(run.seconds / once(EMPTY_TYPER).seconds if size == 1 else run.seconds)
            megabytes = max(megabytes, run.megabytes)
    return f"{median(figures):.2f}" if figures else "", megabytes


def doors(sizes, every_way):
    """A row for each verb and size. Each door is run with and without comments and the report.

    Unless `every_way`, a large cast goes only through a file, except for `fear`.
    """
    shutil.copy("hounds.yaml", "hounds.orig")
    for size in sizes:
        unit = "times an empty Typer app" if size == 1 else "seconds"
        print(f"\n| cast of {size:,}, in {unit} | {' | '.join(DOORS)} | MB |")
        print("|---|" + "--:|" * (len(DOORS) + 1))
        for game, verbs in VERBS.items():
            for verb in verbs:
                ways = dict.fromkeys(DOORS, tuple(product((False, True), repeat=2)))
                if not (every_way or size <= 100 or verb == "fear 10"):
                    ways = {"file": [(False, True)]}
                cells = [_cell(game, verb, size, door, ways.get(door, ())) for door in DOORS]
                figures, megabytes = zip(*cells, strict=True)
                name = f"{game}: `{verb.split(' | ')[-1]}`"
                print(f"| {name} | {' | '.join(figures)} | {max(megabytes):.0f} |", flush=True)
