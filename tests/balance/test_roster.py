"""`chargen --from`, with rosters as spreadsheets save them."""

import unicodedata
from pathlib import Path

import pytest

HEADER = "Name,STR,AGI,CON,DEX,PER,WIL,INT,CHA,Coins,Inventory\n"
ROW = 'Renée Quill,9,13,11,15,14,10,11,7,1250,"Revolver (6 rounds), Knife"\n'
CLEAN = HEADER + ROW
SEMICOLONS = (
    HEADER.replace(",", ";") + "Renée Quill;9;13;11;15;14;10;11;7;{};Revolver (6 rounds), Knife\n"
)
SAVED = {
    "clean": CLEAN.encode(),
    "Excel": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "Unicode text": SEMICOLONS.format(1250).replace(";", "\t").encode("utf-16"),
    "decimal commas": SEMICOLONS.format("1\xa0250,00").encode(),
    "a hint of the delimiter": f"sep=;\n{SEMICOLONS.format(1250)}".encode(),
    "thousands": CLEAN.replace("1250", '"1,250"').encode(),
    "scientific": CLEAN.replace("1250", "1.25E+03").replace(",9,", ",9E+00,").encode(),
    "a title, gaps and a sum": f"The party,,\n,,\n{HEADER},,,\n{ROW}\nTotal,9,13\n".encode(),
    "a header on each page": (CLEAN + HEADER).encode(),
    "numbered rows": f",{HEADER}1,{ROW}".encode(),
    "other words": CLEAN.replace("STR", " strength ").replace("Coins", "Gold").encode(),
    "macOS accents": unicodedata.normalize("NFD", CLEAN).encode(),
    "pasted": f"```csv\n{CLEAN}```\n".replace(" Quill", "\xa0Quill").encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_saved_form_gives_the_same_character(t, form):
    Path("roster.csv").write_bytes(SAVED[form])
    [made] = t.json("chargen --from roster.csv")
    assert (made["name"], made["coins"], made["stamina"]) == ("Renée Quill", 1250, 9 + 11)
    assert list(made["attributes"].values()) == [9, 13, 11, 15, 14, 10, 11, 7]
    assert made["inventory"] == [{"item": "Revolver", "loaded": 6, "ammo": 0}, "Knife"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CLEAN.replace("1250", "1.250"), ["r.csv:2", "'1.250' in thousands"]),
        (CLEAN.replace(",9,", ",#DIV/0!,"), ["r.csv:2", "STR", "'#DIV/0!'"]),
        (CLEAN.replace(",9,", ",,"), ["r.csv:2", "add STR"]),
        (CLEAN.replace('"', ""), ["r.csv:2", "'Knife' is in a column with no header"]),
        (CLEAN + "Exported on Monday\n", ["r.csv:3", "has no scores"]),
        (CLEAN.replace("AGI", "str"), ["r.csv:1", "two columns"]),
        (HEADER, ["add a row"]),
        (ROW, ["found no header"]),
    ],
)
def test_what_is_unclear_is_named_with_its_line(t, text, words):
    t.fails(3, f"chargen --from {t.write('r.csv', text)} -o out.yaml", *words)


def test_every_bad_row_is_told_at_once(t):
    t.write("r.csv", HEADER + ROW.replace("Knife", "Knive") + ROW + ROW.replace(",13,", ",0,"))
    told = t.fails(3, "chargen --from r.csv", "r.csv:2", "Knive", "r.csv:4")
    assert "r.csv:3" not in told


def test_cells_are_laid_over_a_template(t):
    rex, big = t.json("chargen --from -", "name,template,STR\nRex,hound,\nBig Rex,hound,14\n")
    assert (rex["stamina"], big["stamina"], big["species"]) == (9 + 10, 14 + 10, "beast")


def test_names_alone_are_rolled_for(t):
    made = t.json("chargen --game fudge --from - --dice " + ",".join("4" * 21), "name\nTam\n")
    assert set(made[0]["attributes"].values()) == {12}


@pytest.mark.parametrize("name", ["party", "tam", "sigrid", "billy", "vex"])
def test_a_table_of_any_game_comes_back_whole(t, name):
    t.examples()
    t.ok("chargen --from - -o back.yaml", t.ok(f"show {name}.yaml --table csv").out)
    assert t.json("show back.yaml") == t.json(f"show {name}.yaml")
