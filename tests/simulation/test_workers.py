"""Many cores give one answer, and leave nothing behind."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from asid_cli.core import workers
from asid_cli.odds import simulation
from tests.conftest import BIN, needs_posix

LINE = "fight auto party.yaml boxer --vs 'hounds.yaml' --runs 1000 --seed s"
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


@pytest.fixture
def small_batches(t):
    t.examples()
    t.hero("boxer", STR=20, AGI=20)
    t.monkeypatch.setattr(simulation, "_RUNS_IN_A_BATCH", 250)


def test_a_seed_gives_the_same_figures_on_any_number_of_cores(t, small_batches):
    before, figures = t.snapshot(), t.one(f"{LINE} --jobs 1")
    assert sum(figures["wins"].values()) == sum(figures["rounds"].values()) == 1000
    assert t.one(f"{LINE} --jobs 3") == figures
    t.monkeypatch.setattr(workers, "_FORKS", False)
    assert t.one(f"{LINE} --jobs 2") == figures
    assert t.snapshot() == before


def test_dropping_the_tables_changes_no_figure(t, small_batches):
    figures = t.one(f"{LINE} --jobs 1")
    t.monkeypatch.setattr(simulation, "_LARGEST_TABLES", 0)
    assert t.one(f"{LINE} --jobs 1") == figures


def test_long_work_shows_progress_on_a_terminal_only(t, small_batches):
    t.monkeypatch.setattr("asid_cli.cli.output._PATIENCE", 0)
    assert t.ok(f"{LINE} --jobs 1").err == ""
    t.monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    t.monkeypatch.setattr("os.get_terminal_size", lambda _: os.terminal_size((80, 24)))
    t.monkeypatch.setattr("sys.stderr.fileno", lambda: 2)
    assert "Fighting: 25%" in t.ok(f"{LINE} --jobs 1").err


@pytest.fixture
def long_run(t):
    """The process, and its workers' ids."""
    t.examples()
    line = "fight auto party.yaml --vs hounds.yaml --runs 90000000 --jobs 2"
    with subprocess.Popen(
        [BIN / "asid", *line.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            while len(ids := children_of(process.pid)) < 2:
                assert process.poll() is None
                time.sleep(0.05)
            yield process, ids
        finally:
            process.kill()


def children_of(parent):
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            if int(stat.read_text().rpartition(")")[2].split()[1]) == parent:
                found.append(int(stat.parent.name))
        except OSError:
            continue
    return found


def end_of(process):
    """The pipes close only when every worker is gone."""
    return *process.communicate(timeout=30), process.returncode


@needs_linux
def test_ctrl_c_is_quiet(long_run):
    process, _ = long_run
    os.killpg(process.pid, signal.SIGINT)
    assert end_of(process) == (b"", b"", 130)


@needs_linux
def test_a_kill_leaves_no_worker(long_run):
    process, _ = long_run
    process.kill()
    assert end_of(process) == (b"", b"", -signal.SIGKILL)


@needs_linux
def test_a_dead_worker_is_an_error(long_run):
    process, ids = long_run
    os.kill(ids[0], signal.SIGKILL)
    out, err, code = end_of(process)
    assert (out, b"a worker process died" in err, code) == (b"", True, 3)


@needs_posix
def test_a_closed_pipe_is_quiet(t):
    t.examples()
    assert t.shell("asid fight auto mara.yaml --vs hound --runs 100 | true").err == ""


@needs_posix
def test_a_low_limit_on_open_files_is_no_bug(t):
    t.examples()
    ran = t.shell("ulimit -n 6; asid fight auto mara.yaml --vs hound --runs 200000 --jobs 2")
    assert (ran.code, ran.err.count("\n"), "too many open files" in ran.err) == (3, 1, True)
