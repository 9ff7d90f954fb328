import shlex
import shutil

import pytest

from tests.conftest import ROOT

FOLDER = ROOT / "completions"
# What has been typed, and one thing that Tab must offer.
CASES = [
    ("asid att", "attack"),
    ("asid shop b", "buy"),
    ("asid shop buy auto-p", "auto-pistol"),
    ("asid attack --sh", "--shots"),
    ("asid attack mara.yaml --weapon rev", "revolver"),
    ("asid roll --mod 5 ste", "stealth"),
    ("asid roll stealth ma", "mara.yaml"),
    ("asid chargen --template hou", "hound"),
    ("asid rules fe", "fear"),
    ("asid fight auto --vs ma", "mara.yaml"),
]


def needs(shell):
    return pytest.mark.skipif(not shutil.which(shell), reason=f"{shell} is not installed")


_TYPE_INTO = """
zmodload zsh/zpty
zpty shell {start}
zpty -w shell {setup}
zpty -r shell seen '*READY*'
zpty -w shell {typed}$'\\t'
zpty -r shell seen '*GOT*END*'
print -r -- $seen
"""
_INTERACTIVE = {
    "bash": ("bash --norc -i", f"source {FOLDER}/asid.bash"),
    "zsh": ("zsh -f -i", f"fpath=({FOLDER} $fpath); autoload compinit; compinit -u -D"),
}


@needs("zsh")
@pytest.mark.parametrize("shell", _INTERACTIVE)
@pytest.mark.parametrize(("typed", "offered"), CASES)
def test_tab_in_bash_and_zsh(t, shell, typed, offered):
    """zsh's zpty types into a real interactive shell, whose `asid` prints its last argument."""
    t.hero("mara.yaml")
    start, setup = _INTERACTIVE[shell]
    setup += '; asid() { echo "G""OT ${@: -1} E""ND"; }; echo RE""ADY'
    script = _TYPE_INTO.format(start=start, setup=shlex.quote(setup), typed=shlex.quote(typed))
    assert f"GOT {offered} END" in t.shell(f"zsh -f {t.write('script', script)}", HOME=".").out


@needs("fish")
@pytest.mark.parametrize(("typed", "offered"), CASES)
def test_tab_in_fish(t, typed, offered):
    t.hero("mara.yaml")
    script = f"source {FOLDER}/asid.fish; complete -C '{typed}'"
    assert offered in t.shell(f"fish --no-config {t.write('script', script)}", HOME=".").out.split()
