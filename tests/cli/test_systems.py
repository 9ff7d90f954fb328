"""Full disks, low limits, and the ways of Windows."""

import errno
import io
import os
import subprocess
import sys

import pytest

from asid_cli import __main__
from asid_cli.cli.output import write
from asid_cli.cli.wildcards import expanded
from asid_cli.render.text import Style
from tests.conftest import POSIX

ASID = [sys.executable, "-m", "asid_cli"]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("line", ["--version", "--help", "roll --help", "shop", "roll d6"])
def test_a_full_disk_is_one_clear_error(t, line):
    ran = t.shell(f"asid {line} > /dev/full", PYTHONUNBUFFERED="")
    assert (ran.code, ran.err.count("\n"), "No space left" in ran.err) == (3, 1, True)


def test_help_into_a_closed_pipe_is_quiet(t):
    ran = t.shell("exec 3> >(true); wait $!; asid roll --help >&3", PYTHONUNBUFFERED="")
    assert (ran.code, ran.err) == (141, "")


@pytest.mark.parametrize(
    ("error", "code"),
    [
        (OSError(errno.EMFILE, os.strerror(errno.EMFILE)), 3),
        (ImportError(f"x.so: cannot open shared object file: {os.strerror(errno.EMFILE)}"), 3),
        (OSError(errno.EBADF, os.strerror(errno.EBADF)), 70),
        (KeyError("x"), 70),
    ],
)
def test_only_running_out_is_the_systems_fault(monkeypatch, error, code):
    def run(arguments):
        raise error

    monkeypatch.setattr("asid_cli.cli.app.run", run)
    assert __main__._exit_code() == code


def test_the_null_device_is_like_a_file(t):
    for options in ([], ["-i"]):
        line = [*ASID, "damage", "1", t.hero("a"), *options]
        with open(os.devnull, "w") as nul:
            done = subprocess.run(line, stdout=nul, stderr=subprocess.PIPE, text=True)
        assert (done.returncode, done.stderr) == (
            0,
            "" if options else "a takes 1: Stamina 22 -> 21.\n",
        )


def test_a_reader_that_leaves_early_is_no_error():
    line = [*ASID, "roll", "d6", "--count", "9000000"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_wildcards_are_left_to_the_shell_except_on_windows(t):
    t.hero("a.yaml"), t.hero("b.yaml")
    ran = t.run("show *.yaml --json")
    assert (ran.code, len(ran.out.splitlines())) == ((3, 0) if POSIX else (0, 2))


def test_a_device_that_only_claims_to_be_a_terminal_is_none(monkeypatch):
    with open(os.devnull, "w") as nul:
        monkeypatch.setattr(nul, "isatty", lambda: True)
        style = Style(nul)
    assert (style.terminal, style.colour, style.width) == (False, False, None)


def test_on_windows_an_invalid_argument_is_a_closed_pipe(monkeypatch):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(BrokenPipeError):
        write(Closed(), ["x"])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("*.yaml", "a.yaml b[1].yaml"),
        ("?.y*", "a.yaml"),
        ("b[1]*.yaml", "b[1].yaml"),
        ("--vs *.yaml", "--vs a.yaml --vs b[1].yaml"),
        ("-q *.yaml", "-q a.yaml b[1].yaml"),
        ("--name *.yaml", "--name *.yaml"),
        ("*.json", "*.json"),
        ("3d6*10", "3d6*10"),
        ("3d6 * 10", "3d6 * 10"),
    ],
)
def test_wildcards_stand_for_files_and_never_for_dice(t, typed, meant):
    for name in ("b[1].yaml", "a.yaml", "3d6-10"):
        t.write(name, "")
    assert " ".join(expanded(typed.split(), {"--vs", "--name"})) == meant
