"""The commands that are timed: this asid, the released one, and Python."""

import atexit
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent
ASID = str(BIN / "asid")
RELEASED_COMMIT = "c6b921f"

_NOT_A_USERS = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "ASID_SEED", "ASID_RULES")
ENVIRONMENT = {key: value for key, value in os.environ.items() if key not in _NOT_A_USERS}


def asid(line):
    return [ASID, *shlex.split(line)]


def released(line):
    """The same with version 0.1.0, which must not find this checkout on PYTHONPATH."""
    return ["env", "-u", "PYTHONPATH", _released_program(), *shlex.split(line)]


@cache
def _released_program():
    """The one that ASID_RELEASED names, or else one installed from the git history."""
    if named := os.environ.get("ASID_RELEASED"):
        return shutil.which(named) or sys.exit(f"ASID_RELEASED: {named} is not a program")
    home = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, home)
    source = home / "asid.tar"
    for step in (
        ["git", "-C", ROOT, "archive", "--prefix=asid/", "-o", source, RELEASED_COMMIT],
        [sys.executable, "-m", "venv", home],
        ["env", "-u", "PYTHONPATH", home / "bin" / "pip", "install", "-q", source],
    ):
        if (done := subprocess.run(step, capture_output=True, text=True)).returncode:
            sys.exit(f"{done.stderr}can't install 0.1.0; name its program in ASID_RELEASED")
    return str(home / "bin" / "asid")


def python(code):
    return [sys.executable, "-c", code]


def shell(*commands, between="\n"):
    """Several commands as one: a script or, with `between="|"`, a pipe."""
    return ["bash", "-eo", "pipefail", "-c", between.join(map(shlex.join, commands))]


EMPTY_TYPER = python(
    "import typer\napp = typer.Typer()\n@app.command()\ndef one(): pass\n"
    "@app.command()\ndef two(): pass\napp(['one'])"
)
