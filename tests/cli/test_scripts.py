import pytest

LINES = [
    "shop buy 'rope, torch' --barter --who Bram",
    "fear 10",
    "heal",
    "fight start --vs hounds.yaml",
    "fight round",
    "damage 2d6 --who Wren",
    "fight end",
    "heal --days 9",
]


def test_a_script_gives_exactly_what_the_pipe_gives(t):
    t.examples()
    t.write("s", "# An evening\n\n" + "  # and then\n".join(LINES))
    first, *rest = (f"asid {line}" for line in LINES)
    piped = t.shell(" | ".join([f"{first} party.yaml", *rest]), ASID_SEED="s")
    scripted = t.shell("asid run s party.yaml --seed s")
    assert (piped.code, scripted.out, scripted.err) == (0, piped.out, piped.err)


def test_it_saves_once_and_queries_see_their_own_moment(t):
    t.write("s", "damage 1\nshow --json\ndamage 1\nroll 1d1\n")
    report = t.ok(f"run s {t.hero('a')} -i").out
    assert ('"stamina": 21' in report, "1d1 (1) = 1" in report) == (True, True)
    assert (t.one("show a")["stamina"], len(t.json("undo --list"))) == (20, 1)


@pytest.mark.parametrize(
    ("line", "code", "word"),
    [
        ("shop buy minigun", 4, "coins"),
        ("shop buy 'knife", 2, "quotes"),
        ("asid heal", 2, "leading"),
        ("heal a", 2, "no files"),
        ("heal -i", 2, "asid run"),
        ("run s", 2, "script"),
        ("roll 2d", 2, "^"),
        ("heal --dayz 1", 2, "--days"),
    ],
)
def test_an_error_names_its_line_and_nothing_is_saved(t, line, code, word):
    t.write("s", f"damage 1\r\n\r\n{line}\r\n")
    t.fails(code, f"run s {t.hero('a')} -i", "s, line 3:", word)


def test_a_line_with_exit_status_fails_the_script_at_its_end(t):
    t.write("s", "roll str --dice 99 -e\ndamage 1")
    assert (t.run(f"run s {t.hero('a')} -i").code, t.one("show a")["stamina"]) == (1, 21)


def test_a_hash_starts_a_comment_only_at_the_start_of_a_word(t):
    t.write("s", "damage 1 --who a#2  # it's a graze\ndamage 2 --who 'a #3'")
    cast = t.json(f"run s {t.hero('a')} {t.hero('a#2')} '{t.hero('a #3')}'")
    assert [one["stamina"] for one in cast] == [22, 21, 20]
