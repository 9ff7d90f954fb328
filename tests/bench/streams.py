"""10,000 armed characters through `fear 10`, beside yq changing one field of the same cast."""

import shutil
import subprocess

from tests.bench.casts import cast
from tests.bench.programs import asid
from tests.bench.timing import Row, as_fast, as_long, side_by_side

SIZE = 10_000


def measure():
    documents = asid(f"fear 10 -q {cast(SIZE)}")
    if _has_go_yq():
        yq = ["yq", ".stamina = 3", cast(SIZE)]
        for job, command, target in (
            ("YAML, with `-q`", documents, 1.5),
            ("JSON Lines, with events", asid(f"fear 10 --json {cast(SIZE, 'JSON')}"), 2),
        ):
            ours, theirs = side_by_side(command, yq)
            yield as_fast(f"`fear 10` on {SIZE:,} as {job}", ours, "yq", theirs, target)
    else:
        yield Row("beside yq", "not measured: put Mike Farah's yq (go-yq) on PATH")
    for form in ("list", "flow list", "anchors"):
        ours, theirs = side_by_side(asid(f"fear 10 -q {cast(SIZE, form)}"), documents, rounds=3)
        job = "a list with anchors" if form == "anchors" else f"one {form}"
        yield as_long(f"`fear 10 -q` on {SIZE:,} as {job}", ours, "as documents", theirs, 1.5)


def _has_go_yq():
    """Another program, in Python, has the same name."""
    if not shutil.which("yq"):
        return False
    return "mikefarah" in subprocess.run(["yq", "--version"], capture_output=True, text=True).stdout
