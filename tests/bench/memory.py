"""100,000 characters through the verbs and doors that need the most memory."""

from tests.bench.doors import Job
from tests.bench.timing import as_long, within
from tests.bench.verbs import IN_A_FIGHT

BY_DEFAULT = False
SIZE = 100_000
FEAR = Job("fear 10", action="games.asid.combat.fear Fear(10)")
RUNS = [
    *((FEAR, door) for door in ("a pipe", "JSON", "-i", "run", "play", "the library")),
    *((FEAR._replace(form=form), "-i") for form in ("comments", "flow list", "anchors")),
    (Job("shop buy rope"), "-i"),
    *((Job("fight start --vs hound"), door) for door in ("-i", "JSON", "play")),
    (Job("fight round", IN_A_FIGHT), "-i"),
    (Job("show --table grid"), "a file"),
]


def measure():
    more, usual = FEAR.through("a file", SIZE), FEAR.through("a file", SIZE // 10)
    yield as_long(f"`fear 10` on {SIZE:,}", more, f"on {SIZE // 10:,}", usual, 11)
    for job, door in RUNS:
        name = f"`{job.line}` on {SIZE:,} ({job.form}), through {door}"
        yield within(name, job.through(door, SIZE), megabytes=500)
