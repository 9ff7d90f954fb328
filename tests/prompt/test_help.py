"""Help, in the shell and at the prompt."""

import re

import pytest

from asid_cli.cli import registry


def test_help_fits_one_screen_and_names_every_verb(t):
    said = t.ok("--help").out
    assert len(said.splitlines()) < 24
    assert max(map(len, said.splitlines())) <= 80
    assert set(registry.VERBS) <= set(re.findall(r"\w+", said))


@pytest.mark.parametrize(
    ("verb", "reads"), [("note", False), ("log", False), ("play", False), ("show", True)]
)
def test_help_offers_standard_input_only_where_it_is_read(t, verb, reads):
    assert ("no file is standard input" in t.ok(f"{verb} --help").out) == reads


def test_a_summary_is_a_whole_sentence(play):
    assert "Spend the turn running.\n" in play("mara.yaml", "help fight").out
