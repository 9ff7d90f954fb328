"""Each search of `balance` with its defaults, beside 50,000 fights of the released version."""

from tests.bench.programs import asid, released
from tests.bench.timing import as_long, once

SEARCHES = {
    "compare, 20 cases": "compare party.yaml --vary hound=2..6 --vary distance=0..60:20",
    "fit": "fit party.yaml --vs 'hound, bandit'",
    "best --budget": "best wren.yaml --vs '2 hound' --budget 300",
    "best --points": "best wren.yaml --vs '2 hound' --points",
}


def measure():
    once(asid("chargen --template hound --count 4 -q"), stdout="four.yaml")
    theirs = once(released("fight auto party.yaml --vs four.yaml --runs 50000"))
    for job, line in SEARCHES.items():
        ours = once(asid(f"balance {line} --seed 1"))
        yield as_long(job, ours, "0.1.0, 50,000 fights", theirs, at_most=1)
