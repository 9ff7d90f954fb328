"""Times commands, taking turns so that a busy moment hits all of them alike."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

BIN = Path(sys.executable).parent
ASID = str(BIN / "asid")
EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
_NOT_A_USERS = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "ASID_SEED", "ASID_RULES")
ENVIRONMENT = {key: value for key, value in os.environ.items() if key not in _NOT_A_USERS}


class Run(NamedTuple):
    seconds: float
    megabytes: float


def once(command, stdin=None, stdout=os.devnull):
    with open(stdin or os.devnull, "rb") as source, open(stdout, "wb") as sink:
        start = time.perf_counter()
        process = subprocess.Popen(
            command, stdin=source, stdout=sink, stderr=subprocess.DEVNULL, env=ENVIRONMENT
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"exit {process.returncode}: {' '.join(map(str, command))}")
    return Run(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def side_by_side(*commands, rounds=5):
    """The round in which the first command's time, over the last one's, is the median.

    A shared machine changes speed from minute to minute, so only runs next to each other compare.
    """
    runs = [[once(command) for command in commands] for _ in range(rounds)]
    return sorted(runs, key=lambda turn: turn[0].seconds / turn[-1].seconds)[rounds // 2]


def python(code):
    return [sys.executable, "-c", code]


def row(what, ours, theirs, figure, target=""):
    times = [f"{s * 1000:,.0f} ms" if s else "" for s in (ours, theirs)]
    print(f"| {what} | {times[0]} | {times[1]} | {figure} | {target} |", flush=True)


def heading(title, peer):
    print(f"\n| {title} | asid | {peer} | figure | target |\n|---|--:|--:|--:|---|", flush=True)


EMPTY_TYPER = python(
    "import typer\napp = typer.Typer()\n@app.command()\ndef one(): pass\n"
    "@app.command()\ndef two(): pass\napp(['one'])"
)
