import doctest
import re
from importlib import import_module

from asid_cli import api
from tests.conftest import ROOT

PAGE = ROOT / "docs" / "python.md"


def test_every_example_runs_and_gives_what_the_page_shows(t):
    t.examples()
    done = doctest.testfile(
        str(PAGE), module_relative=False, encoding="utf-8", optionflags=doctest.ELLIPSIS
    )
    assert done.attempted and not done.failed


def test_every_action_that_the_page_lists_is_where_it_says():
    rows = re.findall(r"(?m)^\| `(games\.asid|api\.actions)` \|(.*)", PAGE.read_text("utf-8"))
    assert len(rows) == 2
    for module, names in rows:
        assert set(re.findall(r"`(\w+)`", names)) <= {*import_module(f"asid_cli.{module}").__all__}


def test_results_print_as_text_and_not_as_their_fields(t):
    t.examples()
    cast = api.load("mara.yaml")
    api.note("Begun", cast)
    assert "\n20/20    0/3 " in repr(api.sheet(cast[0]))
    assert "\n- (house) One point a roll" in repr(api.explain("spirit"))
    assert repr(api.log(cast)[0]).endswith(" Note: Begun")
    assert repr(api.recap(api.log(cast))[0]).endswith("\n- Note: Begun")
