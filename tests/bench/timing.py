"""Times commands, taking turns so that a busy moment hits all of them alike."""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

from tests.bench.programs import ENVIRONMENT

HEADING = "| part | job | asid | beside | ratio | target |\n|---|---|--:|---|---|---|"
counts_cpu = False


class Run(NamedTuple):
    seconds: float
    megabytes: float = 0


class Row(NamedTuple):
    job: str
    ours: str
    beside: str = ""
    ratio: str = ""
    target: str = ""
    is_met: bool = True

    def __str__(self):
        target = self.target if self.is_met else f"{self.target}: **missed**"
        return " | ".join([self.job, self.ours, self.beside, self.ratio, target])


def once(command, stdin=None, stdout=os.devnull):
    """`stdin` and `stdout` name files. A command that fails ends the benchmark."""
    with (
        open(stdin or os.devnull, "rb") as source,
        open(stdout, "wb") as sink,
        tempfile.TemporaryFile() as errors,
    ):
        start = time.perf_counter()
        process = subprocess.Popen(
            command, stdin=source, stdout=sink, stderr=errors, env=ENVIRONMENT
        )
        _, status, usage = os.wait4(process.pid, 0)
        elapsed = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            errors.seek(0)
            said = errors.read().decode(errors="replace")[-500:]
            sys.exit(f"{said}exit {process.returncode}: {shlex.join(map(str, command))[:300]}")
    seconds = usage.ru_utime + usage.ru_stime if counts_cpu else elapsed
    return Run(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def side_by_side(*commands, rounds=5):
    """The round in which the first command's time, over the last one's, is the median.

    A shared machine changes speed from minute to minute, so only runs next to each other compare.
    A command that needs setting up, or input, is given as a function that returns its `Run`.
    """
    runs = [[one() if callable(one) else once(one) for one in commands] for _ in range(rounds)]
    return sorted(runs, key=lambda turn: turn[0].seconds / turn[-1].seconds)[rounds // 2]


def as_fast(job, ours, peer, theirs, at_least=None, work=1):
    """A row such as "3.1x as fast". `work` is how many times the peer's work asid did."""
    ratio = work * theirs.seconds / ours.seconds
    row = Row(job, _time(ours), f"{peer}, {_time(theirs)}", f"{_times(ratio)} as fast")
    if at_least is None:
        return row
    return row._replace(target=f"{at_least}x or more", is_met=ratio >= at_least)


def as_long(job, ours, peer, theirs, at_most=None):
    """A row such as "1.2x the time"."""
    ratio = ours.seconds / theirs.seconds
    row = Row(job, _time(ours), f"{peer}, {_time(theirs)}", f"{_times(ratio)} the time")
    if at_most is None:
        return row
    return row._replace(target=f"{at_most}x at most", is_met=ratio <= at_most)


def within(job, ours, seconds=None, megabytes=None):
    """A row for a budget of time, of memory or of both, where there is no peer."""
    budgets = {"s": (ours.seconds, seconds), "MB": (ours.megabytes, megabytes)}
    given = {unit: pair for unit, pair in budgets.items() if pair[1]}
    target = " and ".join(f"{most} {unit}" for unit, (_, most) in given.items())
    return Row(
        job,
        f"{_time(ours)}, {ours.megabytes:,.0f} MB" if ours.megabytes else _time(ours),
        target=f"{target} at most" if target else "",
        is_met=all(used <= most for used, most in given.values()),
    )


def _time(run):
    return f"{run.seconds * 1000:.0f} ms" if run.seconds < 1 else f"{run.seconds:.1f} s"


def _times(ratio):
    return f"{ratio:,.{2 if ratio < 2 else 1 if ratio < 20 else 0}f}x"
