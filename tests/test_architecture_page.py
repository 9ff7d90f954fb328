"""The page's tour of the code names files and functions, which must not move without it."""

import re

from tests.conftest import ROOT

PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")


def test_every_file_and_function_on_the_tour_is_there():
    stops = re.findall(r"`((?!tests/)[a-z_/]+/\w*[a-z_]\.py)`(?:: `(\w+)`)?", PAGE)
    assert len(stops) > 20
    for file, function in stops:
        text = (ROOT / "asid_cli" / file).read_text(encoding="utf-8")
        assert not function or f"def {function}(" in text, (file, function)
