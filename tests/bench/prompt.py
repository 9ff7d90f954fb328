"""How long a line at the prompt takes, from Enter to the next prompt, its save included."""

import shutil
import statistics
import time
from pathlib import Path

from tests.bench.programs import ASID, EMPTY_TYPER, ENVIRONMENT
from tests.bench.timing import Run, as_long, once, side_by_side
from tests.prompt.terminal import Terminal

_LINES = 16


def measure():
    once(
        [
            ASID,
            "set",
            "bonuses.max_stamina=1000,bonuses.defense=20,personal_fear=none",
            "party.yaml",
            "-i",
        ]
    )
    Path("asid-rules.yaml").write_text("templates: {Hound: {fear_factor: 0}}\n")
    shutil.copy("party.yaml", "fresh.yaml")
    for job, pick in {"the median line": statistics.median, "the slowest line": max}.items():
        ours, theirs = side_by_side(lambda: Run(pick(_rounds())), EMPTY_TYPER, rounds=3)  # noqa: B023
        yield as_long(f"{job} of two rounds, 4 a side", ours, "an empty Typer app", theirs, 1)


def _rounds():
    """Seconds on the clock for each line, since a save waits for the disk."""
    shutil.copy("fresh.yaml", "party.yaml")
    Path("party.foes.yaml").unlink(missing_ok=True)
    with Terminal([ASID, "play", "party.yaml", "--seed", "1"], ENVIRONMENT) as terminal:
        terminal.wait()
        seconds = [_timed(terminal, "fight 4 hound")]
        for _ in range(_LINES):
            line = "" if "Hound" in terminal.prompt else "a unarmed"
            seconds.append(_timed(terminal, line))
    return seconds


def _timed(terminal, line):
    start = time.perf_counter()
    said = terminal.enter(line)
    seconds = time.perf_counter() - start
    if "asid:" in said or not said.strip():
        raise SystemExit(f"'{line}' did not play: {said}")
    return seconds
