import io
import json
import os
import shlex
import shutil
import subprocess
import sys
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from asid_cli.cli.app import run

ROOT = Path(__file__).parent.parent
BIN = Path(sys.executable).parent
ATTRIBUTES = ("STR", "AGI", "CON", "DEX", "PER", "WIL", "INT", "CHA")
POSIX = os.name == "posix"
needs_posix = pytest.mark.skipif(not POSIX, reason="needs bash, fork, a pty or POSIX modes")

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("quick")


class Ran(NamedTuple):
    code: int
    out: str
    err: str


class Table:
    """An empty folder to play in. `run` calls asid in this process, and `shell` in real ones."""

    def __init__(self, capsys, monkeypatch):
        self.capsys, self.monkeypatch = capsys, monkeypatch

    def write(self, name, text):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(text.encode())
        return name

    def read(self, name):
        return Path(name).read_bytes().decode()

    def put(self, name, **fields):
        """A character of any game, in a file named after it."""
        lines = (f"{key}: {json.dumps(value)}\n" for key, value in {"name": name, **fields}.items())
        return self.write(name, "".join(lines))

    def hero(self, name, *inventory, **fields):
        """An ASID character with 11 in every score that is not given."""
        scores = {key: fields.pop(key, 11) for key in ATTRIBUTES}
        return self.put(name, attributes=scores, inventory=inventory, **fields)

    def examples(self):
        shutil.copytree(ROOT / "docs" / "examples", ".", dirs_exist_ok=True)

    def run(self, line, stdin=""):
        self.monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        code = run(shlex.split(line) if isinstance(line, str) else line)
        return Ran(code, *self.capsys.readouterr())

    def ok(self, line, stdin=""):
        ran = self.run(line, stdin)
        assert ran.code == 0, ran.err
        return ran

    def json(self, line, stdin=""):
        return [json.loads(one) for one in self.ok(f"{line} --json", stdin).out.splitlines()]

    def one(self, line, stdin=""):
        """The first character or record that a command prints."""
        return self.json(line, stdin)[0]

    def outcome(self, line):
        return self.one(line)["result"]["outcome"]

    def derived(self, name):
        return self.one(f"show {name}")["derived"]

    def odds(self, line):
        rows = self.one(f"{line} --odds")["outcomes"]
        return {row["outcome"]: Fraction(row["exact"]) for row in rows}

    def fails(self, code, line, *words, stdin=""):
        """The command exits with this code, says these words, and prints and changes nothing."""
        before = self.snapshot()
        ran = self.run(line, stdin)
        assert (ran.code, ran.out) == (code, ""), ran
        assert all(word in ran.err for word in words), ran.err
        assert self.snapshot() == before
        return ran.err

    def snapshot(self):
        files = (path for path in Path().rglob("*") if path.is_file() and ".asid" not in path.parts)
        return {str(path): path.read_bytes() for path in files}

    def shell(self, script, **environment):
        if not POSIX:
            pytest.skip(needs_posix.kwargs["reason"])
        environment = {
            **os.environ,
            "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
            **environment,
        }
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", script],
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=120,
        )
        return Ran(done.returncode, done.stdout.decode(), done.stderr.decode())


@pytest.fixture(autouse=True, scope="session")
def no_settings_from_the_shell():
    with pytest.MonkeyPatch.context() as patch:
        for name in ("ASID_SEED", "ASID_RULES", "NO_COLOR", "FORCE_COLOR", "COLUMNS"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture
def t(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Table(capsys, monkeypatch)


def events(character, kind):
    return [event for event in character["result"]["events"] if event["event"] == kind]
