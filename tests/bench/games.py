"""Each verb of the four smaller games through every door, for a small cast and a large one."""

from tests.bench.doors import Job, rows_for
from tests.bench.verbs import PAIR

BY_DEFAULT = False
LINES = {
    "fudge": [
        *("show", "roll luck", f"attack {PAIR} --damage 1d8", "damage 1", "heal --points 1"),
        *("award --train melee=1", "fudge refill", "fudge fate"),
    ],
    "aoa": [
        *("show", "roll climbing", f"attack {PAIR} --damage 5", "damage 1", "heal --points 1"),
        *("award --fame 1", "shop buy rope --price 3", "aoa exert run --seconds 9"),
        *("aoa wait --minutes 1", "aoa poison 1", "aoa burn head 9", "aoa exchange 20"),
    ],
    "arcade": ["show", "damage 1", "award --train HP=1", "arcade buy INI", "arcade audit"],
    "stress": [
        *("show", "roll guns", f"attack {PAIR} --skill guns", "damage 3", "heal --refill"),
        "award --train guns=1",
    ],
}


def measure():
    for game, lines in LINES.items():
        for line in lines:
            yield from rows_for(Job(line, game=game))
