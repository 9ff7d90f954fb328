"""Spreads work over processes. None outlives its parent, and one that dies is an error."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING, TypeVar

from asid_cli.core.errors import FileError
from asid_cli.core.phrases import Option

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")
R = TypeVar("R")
# Elsewhere a worker starts by running the host's script again, which a library may not assume.
_FORKS = sys.platform == "linux"


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):  # It knows when a container has fewer than the machine.
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def spare_cores() -> int:
    """For work that nobody asked to have spread. A fork is safe only while there is one thread."""
    return cores() if _FORKS and threading.active_count() == 1 else 1


def spread(function: Callable[[T], R], items: Sequence[T], jobs: int | None) -> Iterator[R]:
    """As `map`. By default it uses every core on Linux, and elsewhere one."""
    jobs = min(jobs or (cores() if _FORKS else 1), len(items))
    return map(function, items) if jobs < 2 else _in_workers(function, items, jobs)


def _in_workers(function: Callable[[T], R], items: Sequence[T], jobs: int) -> Iterator[R]:
    import multiprocessing  # Short jobs do without it.
    from multiprocessing.connection import wait

    if multiprocessing.current_process().daemon:  # It may start no process of its own.
        yield from map(function, items)
        return
    context = (
        multiprocessing.get_context("fork") if _FORKS else multiprocessing.get_context("spawn")
    )
    with ExitStack() as cleanup:
        idle: list[Connection] = []
        for _ in range(jobs):
            ours, theirs = map(cleanup.enter_context, context.Pipe())
            worker = context.Process(target=_serve, args=(function, items, theirs), daemon=True)
            worker.start()
            cleanup.callback(worker.join)
            cleanup.callback(worker.kill)
            theirs.close()
            idle.append(ours)
        waiting, busy, done = iter(range(len(items))), dict["Connection", int](), dict[int, R]()
        for wanted in range(len(items)):
            try:
                while wanted not in done:
                    for pipe, number in zip(idle, waiting, strict=False):
                        pipe.send(number)
                        busy[pipe] = number
                    ready = wait(busy)
                    idle = [pipe for pipe in busy if pipe in ready]
                    done |= {busy.pop(pipe): pipe.recv() for pipe in idle}
            except (EOFError, OSError):
                raise FileError("a worker process died", "try ", Option("jobs", 1)) from None
            if isinstance(result := done.pop(wanted), Exception):
                raise result
            yield result


def _serve(function: Callable[[T], R], items: Sequence[T], pipe: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl-C, and ends us.
    threading.Thread(target=_die_with_the_parent, daemon=True).start()
    try:
        while True:
            item = items[pipe.recv()]
            try:
                result: R | Exception = function(item)
            except Exception as error:
                result = error
            pipe.send(result)
    except (EOFError, OSError):
        return


def _die_with_the_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
