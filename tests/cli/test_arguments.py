import pytest


def test_repeated_options_add_up_join_or_are_refused(t):
    t.hero("a")
    assert t.one("roll str a --mod 10 --mod=-25 --dice 1")["result"]["target"] == 35
    made = t.one("chargen --set STR=16 --set CON=15")["attributes"]
    assert (made["STR"], made["CON"]) == (16, 15)
    t.fails(2, "heal a --days 1 --days 2", "twice")


def test_a_file_after_the_foes_never_joins_the_party_in_silence(t):
    t.hero("a"), t.hero("b"), t.hero("c")
    t.fails(2, "fight start a --vs b c", "whose side is c")
    assert [one["side"] for one in t.json("fight start --vs b a c")] == ["party", "party", "foes"]


def test_who_takes_a_side_or_a_file(t):
    t.examples()
    started = t.ok("fight start mara.yaml --vs hounds.yaml").out
    assert [one["coins"] for one in t.json("award --coins 1 --who foes", started)] == [45, 1, 1, 1]
    coins = [one["coins"] for one in t.json("award mara.yaml hound.yaml --coins 1 --who mara.yaml")]
    assert coins == [46, 0]
    assert [row["side"] for row in t.json("fight status", started)] == ["party"] + ["foes"] * 3


def test_the_house_rules_may_be_swept_up_with_the_characters(t):
    t.write("asid-rules.yaml", "starting_coins: 1")
    assert len(t.json(f"show {t.hero('a')} asid-rules.yaml")) == 1
    t.write("other.yaml", "sell_percnt: 1\nweapons: {Pike: {damage: 2d}}\narmour: {}")
    assert len(t.run("validate other.yaml a --json").out.splitlines()) == 4


@pytest.mark.parametrize(
    ("line", "code", "hint"),
    [
        ("buy knife", 2, "asid shop buy"),
        ("show mara", 3, "mara.yaml?"),
        ("roll first aid mara.yaml", 3, "quotes"),
        ("run party.yaml evening.asid", 2, "script comes first"),
        ("roll 2d6 --mod 3", 2, "asid: dice take no --mod; write any bonus into them"),
        ("roll blah", 2, "neither dice nor a check: unknown skill or attribute 'blah'"),
    ],
)
def test_a_natural_guess_gets_a_pointer(t, line, code, hint):
    t.examples()
    t.fails(code, line, hint)
