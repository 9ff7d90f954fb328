"""The exact duel of every two templates."""

import subprocess
import time
from itertools import combinations_with_replacement

from tests.bench.programs import ENVIRONMENT, asid
from tests.bench.timing import Row, once

BY_DEFAULT = False
MOST_SECONDS = 5


def measure():
    from tests.simulation import casts

    quick = []
    pairs = list(combinations_with_replacement(casts.rules().templates, 2))
    for one, other in pairs:
        once(asid(f"chargen -q --template '{one}' --name A"), stdout="a.yaml")
        start = time.perf_counter()
        command = asid(f"fight auto a.yaml --vs '{other}' --odds")
        is_refused = subprocess.run(command, capture_output=True, env=ENVIRONMENT).returncode
        seconds = time.perf_counter() - start
        if is_refused or seconds > MOST_SECONDS:
            took = f"refused after {seconds:.1f} s" if is_refused else f"{seconds:.1f} s"
            yield Row(f"{one} against {other}", took, "", "", f"{MOST_SECONDS} s at most", False)
        else:
            quick.append(seconds)
    job = f"the slowest of the other {len(quick)} of {len(pairs)} duels"
    yield Row(job, f"{max(quick):.1f} s", target=f"{MOST_SECONDS} s at most")
