"""If one of these fails after a change that you meant, run `python -m tests.manual`."""

import re
import shutil

import pytest

from tests import manual
from tests.conftest import needs_posix

_EXAMPLE = re.compile(r"(?m)^    (asid (?:.*\|\n)*.*)")
EXAMPLES = sorted({line for _, text in manual.help_texts() for line in _EXAMPLE.findall(text)})


@pytest.mark.parametrize("page", manual.PAGES, ids=lambda page: page.name)
@needs_posix
def test_every_example_runs_and_prints_what_the_page_shows(page):
    text = page.read_text(encoding="utf-8")
    if "| jq " in text and not shutil.which("jq"):
        pytest.skip("jq is not installed")
    assert manual.replayed(page) == text
    for link in re.findall(r"\]\(([^)#]+)", text):
        assert (page.parent / link).exists(), link


@pytest.mark.parametrize("example", EXAMPLES)
@needs_posix
def test_every_example_in_the_help_runs(example):
    with manual.among_the_examples():
        assert "asid: " not in manual.shell(example)


def test_the_reference_is_current():
    assert manual.REFERENCE.read_text(encoding="utf-8") == manual.reference()


@pytest.mark.parametrize(("shell", "file"), manual.COMPLETIONS.items())
def test_the_completions_are_current(t, shell, file):
    assert (manual.ROOT / "completions" / file).read_text() == t.ok(f"completion {shell}").out
