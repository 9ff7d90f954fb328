"""Simulated fights, against a script written for one encounter and against version 0.1.0."""

import json
import random
import sys
from pathlib import Path

from tests.bench.programs import ROOT, asid, released
from tests.bench.timing import Run, as_fast, as_long, once, side_by_side, within

ARMED_CASTS = 3
"""Drawn anew for each benchmark, so that none is tuned to."""


def write(name, sheets):
    Path(name).write_text(json.dumps(sheets))


def from_templates(name, *templates):
    """Version 0.1.0 takes foes from a file only."""
    documents = []
    for template, count in templates:
        once(asid(f"chargen -q --template '{template}' --count {count}"), stdout=name)
        documents.append(Path(name).read_text())
    Path(name).write_text("---\n".join(documents))


def melee():
    from tests.simulation import casts

    dice = random.Random(1)
    sides = {size: [casts.swordsmen(dice, name, size) for name in "AB"] for size in (4, 40)}
    for size, (party, foes) in sides.items():
        write(f"party{size}.json", party), write(f"foes{size}.json", foes)
    write("both.json", sides[4])
    line = "fight auto party{0}.json --vs foes{0}.json --runs {1} --jobs {2} --json".format
    script = [sys.executable, ROOT / "tests/simulation/script.py", "1000000", "both.json"]
    one_core, theirs = side_by_side(asid(line(4, 1_000_000, 1)), script, rounds=3)
    yield as_fast("1,000,000 melees, 4 a side", one_core, "a script for them", theirs, 2)

    two, one = side_by_side(*(asid(line(4, 3_000_000, jobs)) for jobs in (2, 1)), rounds=1)
    yield as_fast("3,000,000 of them on two cores", two, "one core", one, 1.7)
    yield within("3,000,000 of them on one core", one, megabytes=300)

    def for_each_attack(size, runs):
        run = once(asid(line(size, runs, 1)), stdout="figures.json")
        attacks = json.loads(Path("figures.json").read_text())["attacks"]
        return Run(run.seconds / attacks * 1e7, run.megabytes)

    large, small = for_each_attack(40, 200_000), for_each_attack(4, 1_000_000)
    yield as_long("10,000,000 attacks, 40 a side", large, "4 a side", small, 3)


def armed():
    """Version 0.1.0 has no distances, and plays a fortieth of the runs."""
    from tests.simulation import casts

    for seed in random.sample(range(10_000), ARMED_CASTS):
        dice = random.Random(seed)
        write("armed.json", [casts.hero(dice, f"Hero {n}", 2) for n in range(4)])
        kinds = dice.sample(list(casts.rules().templates), 2)
        from_templates("foes.yaml", *((kind, 2) for kind in kinds))
        line = "fight auto armed.json --vs foes.yaml --jobs 1 --runs"
        ours, theirs = side_by_side(
            asid(f"{line} 200000 --distance 60"), released(f"{line} 5000"), rounds=1
        )
        job = f"200,000 fights: armed party {seed} against {' and '.join(kinds)}, two of each"
        yield as_fast(job, ours, "5,000 with 0.1.0", theirs, 20, work=40)


def measure():
    yield from melee()
    yield from armed()
    from_templates("four.yaml", ("hound", 4))
    line = "fight auto party.yaml --vs four.yaml --runs 10000 --jobs 1"
    ours, theirs = side_by_side(asid(line), released(line), rounds=3)
    yield as_fast("10,000 fights: the sample party, 4 Hounds", ours, "0.1.0", theirs, 4)
