import os

import pytest

from tests.conftest import BIN, POSIX
from tests.prompt.terminal import Terminal


@pytest.fixture
def play(t):
    """Pipes lines to `asid play`, among the examples."""
    t.examples()
    t.monkeypatch.setenv("ASID_SEED", "1")  # A foe's roll can decide what is asked next.

    def piped(files, *lines, code=0):
        ran = t.run(f"play {files}", "".join(f"{line}\n" for line in lines))
        assert ran.code == code, ran.err
        return ran

    return piped


@pytest.fixture
def sit(t):
    """Types a command at a shell in a real terminal, and waits for asid's prompt."""
    if not POSIX:
        pytest.skip("needs a pty")
    t.examples()
    opened = []

    def start(command):
        path = f"{BIN}{os.pathsep}{os.environ['PATH']}"
        opened.append(terminal := Terminal(["sh"], os.environ | {"PATH": path, "PS1": "$ "}))
        terminal.see("$")
        terminal.greeting = terminal.enter(command)
        return terminal

    yield start
    for terminal in opened:
        terminal.kill()


CALM = "--dice 1,1,1,1,99,99,99"
"""For party.yaml against hounds: four Fear checks pass, and Tactics and Beast Lore fail."""


def turn(t, *files):
    rows = t.json(f"fight status {' '.join(files or ['party.yaml', 'party.foes.yaml'])}")
    return rows[0]["round"], next((row["name"] for row in rows if row["turn"]), None)


def commands(t):
    """Of the saves that stand, oldest first."""
    return [save["command"] for save in reversed(t.json("undo --list"))]
