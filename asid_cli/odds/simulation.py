"""Runs a trial many times, on every core."""

import os
import signal
from collections import Counter
from collections.abc import Callable, Generator
from typing import Any

from asid_cli.core.scene import Scene
from asid_cli.dice.sources import RandomDice

Trial = Callable[[Scene, Counter[Any]], None]
Batch = tuple[str, int]
_SMALLEST_BATCH = 20
_MOST_BATCHES = 500
_worker_trial: Trial


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):  # It knows when a container has fewer than the machine.
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def simulate(
    trial: Trial, runs: int, seed: str, workers: int
) -> Generator[Counter[Any], None, None]:
    """The tally of each batch of runs, in any order. Closing the generator ends the workers.

    Each batch has its own seed, and a size set by `runs` alone, so workers change no figure.
    """
    size = max(_SMALLEST_BATCH, -(-runs // _MOST_BATCHES))
    batches = [(f"{seed}/{start}", min(size, runs - start)) for start in range(0, runs, size)]
    workers = min(workers, len(batches) // 2)
    if workers < 2:
        yield from (_run(trial, batch) for batch in batches)
        return
    import multiprocessing  # Short jobs do without it.

    with multiprocessing.Pool(workers, _start_worker, (trial,)) as pool:
        yield from pool.imap_unordered(_run_in_worker, batches, 1 + len(batches) // (32 * workers))


def _start_worker(trial: Trial) -> None:
    global _worker_trial
    _worker_trial = trial
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl-C, and ends us.


def _run_in_worker(batch: Batch) -> Counter[Any]:
    return _run(_worker_trial, batch)


def _run(trial: Trial, batch: Batch) -> Counter[Any]:
    seed, runs = batch
    dice = RandomDice(seed)
    scene, tally = Scene(dice, dice, listening=False), Counter[Any](runs=runs)
    for _ in range(runs):
        trial(scene, tally)
    tally["attacks"] = scene.attack_rolls
    return tally
