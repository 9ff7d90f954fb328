import os
import re
import subprocess
from contextlib import suppress

import pytest
from wcwidth import wcswidth

from asid_cli import __version__
from asid_cli.cli.registry import VERBS
from tests.conftest import BIN, needs_posix

NASTY = "<b>x</b> | *y* \x1b[31m\u202e\x9b"


def on_terminal(line, **environment):
    """What a command shows on a terminal 80 columns wide."""
    import termios  # Windows has none.

    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    environment = {**os.environ, "TERM": "xterm", **environment}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen([BIN / "asid", *line.split()], env=environment, **streams):
        os.close(theirs)
        shown = b""
        with suppress(OSError):
            while piece := os.read(ours, 65536):
                shown += piece
    os.close(ours)
    return shown.decode().replace("\r\n", "\n")


@needs_posix
def test_columns_takes_the_place_of_a_terminals_width(t):
    widths = [len(line) for line in on_terminal("roll 90d6", COLUMNS="40").splitlines()]
    assert 35 < max(widths) <= 40


@needs_posix
def test_a_terminal_gets_the_report_and_a_hint_in_colour(t):
    line = f"damage 99 {t.hero('a')}"
    shown = on_terminal(line)
    assert ("\x1b[" in shown, "---" in shown, "Nothing was saved" in shown) == (True, False, True)
    assert "\x1b[" not in on_terminal(line, NO_COLOR="1")
    assert "---\nname:" in on_terminal(f"{line} --yaml")
    assert "name a file" in on_terminal("fear 5")


@needs_posix
@pytest.mark.parametrize(
    "line",
    [
        "",
        "shop list",
        "show wide party.yaml",
        "show wide",
        "show sigrid.yaml",
        "fight start wide party.yaml --vs hounds.yaml",
        "rules weapons",
        "roll 100d100 --odds",
        "attack --help",
        "aoa --help",
    ],
)
def test_everything_fits_80_columns(t, line):
    t.examples()
    big = {"item": "Multi-shot Grenade Launcher", "loaded": 6, "ammo": 120}
    t.write("wide", t.read(t.hero("勇者 the Very Long-Named", big, "Minigun", burning=True)))
    widths = [wcswidth(one) for one in on_terminal(line, NO_COLOR="1").splitlines()]
    assert len(widths) > 5
    assert max(widths) <= 80


def test_wide_characters_align(t):
    lines = t.ok(f"show {t.hero('勇者です')} {t.hero('abcdefghij')}").out.splitlines()
    assert len({wcswidth(line.partition("22/22")[0]) for line in lines[2:]}) == 1


@pytest.mark.parametrize(
    "line",
    [
        "show a",
        "show a b",
        "damage 1 a",
        "damage 1 a --json",
        "show a --html",
        "damage 1 b --who zz a",
    ],
)
def test_control_characters_are_shown_escaped(t, line):
    t.hero("b")
    t.write("a", t.ok(["chargen", "--name", NASTY]).out)
    ran = t.run(line)
    assert not re.search("[\x1b\u202e\x9b]", ran.out + ran.err)
    assert "[31m" in ran.out + ran.err


def test_users_text_stays_text_in_markup(t):
    t.write("a", t.ok(["chargen", "--name", NASTY]).out + t.ok("chargen --name =1+1").out)
    for options in ("--table html", "--html", "--table html --sheets", "--table markdown"):
        shown = t.ok(f"show a {options}").out
        assert ("<b>" in shown, "&lt;b&gt;" in shown) == (False, True)
    assert r"\| \*y\*" in t.ok("show a --table markdown").out
    t.fails(2, "show a --table unsafehtml", "table format")


def test_a_printed_sheet_has_boxes_for_wounds_and_ammunition(t):
    t.hero("a", {"item": "Revolver", "loaded": 4, "ammo": 5}, wounds=1)
    rows = dict(re.findall(r"<dt>(.*?)</dt><dd>(.*?)</dd>", t.ok("show a --html").out))
    boxes = {label: (row.count("<input"), row.count("checked")) for label, row in rows.items()}
    assert (boxes["Wounds"], boxes["Revolver"], boxes["Revolver spares"]) == (
        (3, 1),
        (6, 2),
        (5, 0),
    )
    t.examples()
    assert t.ok("show tam.yaml sigrid.yaml vex.yaml billy.yaml --html").out.count("<article ") == 4


def test_help_and_version(t):
    verbs = re.findall(r"(?m)^  (\w+)  ", t.ok([]).out)
    assert verbs[:6] == ["roll", "chargen", "fear", "attack", "heal", "shop"]
    assert t.ok("--version").out == f"asid {__version__}\n"
    assert all("Examples:" in t.ok(f"{verb} --help").out for verb in VERBS)
