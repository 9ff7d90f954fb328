"""Tables with borders are held to tabulate's, and narrow ones keep words whole."""

import io

import pytest
from tabulate import tabulate

from asid_cli.core.sheet import Table
from asid_cli.render.boxes import BOXES
from asid_cli.render.tables import table
from asid_cli.render.text import Style

HEADERS = ["Name", "HP", "Notes"]


@pytest.mark.parametrize("name", BOXES)
@pytest.mark.parametrize(("width", "notes"), [(None, "one two three"), (30, "one two\nthree")])
def test_a_box_is_drawn_as_tabulate_draws_it(name, width, notes):
    style = Style(io.StringIO(), name)
    style.width = width and width - (name == "presto") * 2  # It has no sides.
    drawn = table(Table("", HEADERS, [["勇者", "9/12", "one two three"], ["Bo", 3, ""]]), style)
    rows = [["勇者", "9/12", notes], ["Bo", "3", ""]]
    assert drawn == tabulate(
        rows, HEADERS, name, disable_numparse=True, colalign=["left", "right", "left"]
    )


@pytest.mark.parametrize(
    ("width", "lines"),
    [
        (22, ["unconscious  one two", "             three"]),
        (20, ["unconscio  one two", "us         three"]),
    ],
)
def test_a_word_is_cut_only_when_no_other_column_can_give_way(width, lines):
    style = Style(io.StringIO(), "plain")
    style.width = width
    drawn = table(Table("", ["A", "B"], [["unconscious", "one two three"]]), style)
    assert drawn.split("\n")[1:] == lines
