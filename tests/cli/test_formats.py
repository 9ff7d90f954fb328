"""Users' text stays text in every format, and a spreadsheet gets one tidy table."""

import csv
import io
import json
import re
import subprocess
import sys
from enum import StrEnum
from html.parser import HTMLParser

import pytest
import tabulate
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from asid_cli.core.sheet import Odds, Table
from asid_cli.render.odds import odds_record, odds_table
from asid_cli.render.tables import FORMATS, table, tables
from asid_cli.render.text import Style
from asid_cli.render.tidy import tidy_table

MARKDOWN = MarkdownIt("gfm-like", {"linkify": False})
PIECES = [*"\\`*_[]|~#<>&-+=:!$()a1 ", "1. ", "2) ", "- ", "---", "&amp;", "<b>", "    "]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join).filter(str.strip)


def style(name=None):
    return Style(io.StringIO(), name)


def sheet(text, delimiter=","):
    """The rows of a table, each of which must have a cell for every header."""
    headers, *rows = csv.reader(io.StringIO(text), delimiter=delimiter)
    assert len(set(headers)) == len(headers)
    return [dict(zip(headers, row, strict=True)) for row in rows]


def tidy(*records):
    return list(tidy_table(records, "csv"))


class Page(HTMLParser):
    """The tags and the text that a browser would find."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        if data.strip():
            self.texts.append(data.strip())


@pytest.mark.parametrize("name", ["markdown", "html"])
@given(text=texts)
def test_a_reader_of_markup_finds_the_same_text(name, text):
    shown = style(name)
    lines = [*tables([Table(text, [text], [[text]])], shown), "", shown.line("x"), shown.line(text)]
    source = "\n".join(lines)
    page = Page(source if name == "html" else MARKDOWN.render(source))
    assert page.texts == [text.strip()] * 3 + ["x", text.strip()]
    assert set(page.tags) <= {"p", "br", "table", "thead", "tbody", "tr", "th", "td"}


def test_markdown_keeps_our_lists_and_ends_a_table_before_prose(t):
    assert "li" in Page(MARKDOWN.render(t.ok("rules fear --table markdown").out)).tags
    line = f"fight start {t.hero('a')} --vs {t.hero('b')} --table markdown -i"
    assert "Saved a, b." in MARKDOWN.render(t.ok(line).out).partition("</table>")[2]


def test_latex_is_escaped_in_titles_prose_and_cells(t):
    t.write("a", t.ok(["chargen", "--name", r"[1] \input{x} 50%"]).out)
    for line in ("show a", f"show a {t.hero('b')}", "damage 1 a -i", "roll str a --odds"):
        shown = t.ok(f"{line} --table latex").out
        assert r"{[}1{]} \textbackslash{}input\{x\} 50\%" in shown
        assert not re.search(r"\\input|(?<!\\)%", shown)


@pytest.mark.parametrize(("name", "delimiter"), [("csv", ","), ("tsv", "\t")])
@pytest.mark.parametrize(
    ("line", "rows"),
    [
        ("show mara.yaml", 1),
        ("show party.yaml --sheets", 4),
        ("show mara.yaml tam.yaml sigrid.yaml vex.yaml billy.yaml", 5),
        ("roll 2d6 --odds", 11),
        ("roll 3d6 --count 7", 7),
        ("roll stealth party.yaml --odds", 8),
        ("rules skills", 19),
        ("roll stealth party.yaml -o new.yaml", 4),
    ],
)
def test_a_spreadsheet_gets_one_table(t, line, rows, name, delimiter):
    t.examples()
    found = sheet(t.ok(f"{line} --table {name}").out, delimiter)
    assert len(found) == rows
    cells = [cell for row in found for cell in row.values()]
    assert not [cell for cell in cells if re.fullmatch(r" .*|.* |\d+/\d+|[\d.]+%", cell)]


def test_a_spreadsheet_gets_plain_numbers(t):
    first = sheet(t.ok("roll 1d8 --odds --table csv").out)[0]
    assert [first[key] for key in ("probability", "numerator", "denominator")] == [
        "0.125",
        "1",
        "8",
    ]
    [row] = sheet(t.ok(f"show {t.hero('a', stamina=19)} --table csv").out)
    assert (row["stamina"], row["derived.max_stamina"]) == ("19", "22")


def test_a_report_for_a_spreadsheet_holds_the_results_and_a_pipe_still_carries_yaml(t):
    ran = t.ok(f"roll str {t.hero('a')} --dice 7 --table csv")
    [row] = sheet(ran.err)
    assert (row["result.outcome"], row["result.roll"], ran.out[:4]) == ("success", "7", "---\n")
    assert t.ok("damage 1 a -i --table csv").err == "Saved a.\n"
    t.fails(2, "show a --html --table csv", "keep one")


@pytest.mark.parametrize("text", ["=SUM(A1)", "+1+1", "-A1", "@x", " =1", "3/4", "12:30", "007"])
def test_text_is_neither_run_nor_converted(t, text):
    t.write("a", json.dumps(t.one(f"show {t.hero('a')}") | {"name": text, text: [text]}))
    [row] = sheet(t.ok("show a --table tsv").out, "\t")
    assert (row["name"].replace(" ", ""), row[f"'{text}"]) == (f"'{text.strip()}", f"'{text}")


def test_records_are_flattened_under_the_columns_of_them_all():
    assert tidy(
        {"a": {"b": -1}, "c": ["x", "y"]}, {"d": [4, 5], "a": {"b": 'p,"\n'}, "e": True}
    ) == [
        "a.b,c,d.1,d.2,e",
        "-1,x; y,,,",
        '"p,""\\n",,4,5,true',
    ]
    assert tidy() == []


def test_a_character_is_one_row_whatever_its_own_keys(t):
    t.hero("a", characters=["Bo", "Cy"])
    assert [row["characters"] for row in sheet(t.ok("show a --table csv").out)] == ["Bo; Cy"]


def test_tables_for_reading_are_joined_into_one_for_a_spreadsheet():
    many = [Table("T", ["a", ""], [["=x", 1]]), Table("U", ["a"], [[2]])]
    assert list(tables(many, style("csv"))) == ["table,a,column 2", "T,'=x,1", "U,2,"]


def test_numbers_go_right_and_long_cells_wrap():
    one = Table(
        "", ["Name", "HP", "Notes"], [["勇者", "9/12", "one two three four"], ["Bo", 3, ""]]
    )
    narrow = style()
    narrow.width = 22
    assert table(one, narrow).split("\n") == [
        "Name    HP  Notes",
        "----  ----  ----------",
        "勇者  9/12  one two",
        "            three four",
        "Bo       3",
    ]


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_holds_every_name(t, name):
    shown = t.ok(f"show {t.hero('勇者')} {t.hero('Bo')} --table {name}").out
    assert (shown.count("勇者"), shown.count("Bo")) == (1, 1)


def test_a_host_program_finds_tabulate_as_it_left_it():
    before = dict(vars(tabulate))
    table(Table("", ["a"], [["b"]]), style("grid"))
    assert vars(tabulate) == before
    host = (
        "from asid_cli.cli.app import run; run(['roll', 'd4', '--odds', '--table', 'grid'])\n"
        "import tabulate; assert tabulate.WIDE_CHARS_MODE and tabulate.MIN_PADDING == 2"
    )
    subprocess.run([sys.executable, "-c", host], check=True, capture_output=True)


def test_columns_narrows_tables_and_rules_but_not_sentences_in_a_pipe(t):
    t.examples()
    t.monkeypatch.setenv("COLUMNS", "50")
    for line in ("rules", "rules fear"):
        assert 40 < max(map(len, t.ok(line).out.splitlines())) <= 50
    assert len(t.ok("roll 40d6").out.splitlines()) == 1
    t.monkeypatch.setenv("COLUMNS", "wide")
    assert max(map(len, t.ok("rules fear").out.splitlines())) > 70


def test_force_color_colours_a_report_and_never_data(t):
    line = f"damage 99 {t.hero('a')}"
    t.monkeypatch.setenv("FORCE_COLOR", "1")
    assert ["\x1b[" in stream for stream in t.ok(line)[1:]] == [False, True]
    assert "\x1b[" not in t.ok(f"{line} --table markdown").err
    t.monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[" not in t.ok(line).err


def test_outcome_words_may_be_members_of_an_enum():
    words = StrEnum("Words", ["hurt", "miss"])
    odds = Odds({words.hurt: 1, 7: 1, words.miss: 2}, 4)
    lines = list(odds_table("", "Outcome", odds, style()))[2:]
    assert [line.split()[:2] for line in lines] == [
        ["7", "25.00%"],
        ["miss", "50.00%"],
        ["hurt", "25.00%"],
    ]
    assert list(odds_table("", "", odds, style("csv")))[2] == "miss,0.5,1,2,0.0"


def test_a_very_long_fraction_is_whole_and_leaves_pythons_limit_alone():
    limit = sys.get_int_max_str_digits()
    record = odds_record(Odds({"miss": 1}, 10**5000))
    assert record["outcomes"][0]["exact"] == "1/1" + "0" * 5000
    assert sys.get_int_max_str_digits() == limit
