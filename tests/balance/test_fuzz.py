"""Any `--vary`, and any file of encounters, gives cases or a clear error."""

import json
from contextlib import suppress
from functools import cache
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from asid_cli import api
from asid_cli.api.cases import case_of, gates_of
from asid_cli.api.loading import rulebook_for
from asid_cli.balance.axes import read_axes
from asid_cli.balance.comparing import grid
from asid_cli.files.limits import Faults
from asid_cli.odds.auto import Auto

_rulebook = cache(rulebook_for)
NOISE = st.text("019.,:=-+ {}[]()'\"#&*!%dx\xe9\n\0", max_size=8)


def one_of(words):
    return st.sampled_from(words.split())


AXES = one_of(
    "hound bandit distance foe_targets rules. rules.wound_penalty rules.weapons.Knife.damage"
    " rules.templates.Hound rules.derived.max_stamina.plus rules.attributes.STR Wren. Wren.STR"
    " Wren.weapon Wren.armor Wren.name Wren.dead Wren.side Wren.stamina Wren.inventory hound.CON"
    " foes.bonuses.defense party.fight_plan.shots Wren.fight_round . .."
)
VALUES = one_of("0 1 -50 1..2 3..1:2 1..2:0 1e9 0.5 .nan 2d6 true null Sword none foes [] {a} a:b")
TYPED = st.builds(
    "{}={}".format, AXES | NOISE, st.lists(VALUES | NOISE, min_size=1, max_size=2).map(",".join)
)
WORDS = st.sampled_from(
    ["wren.yaml", "tam.yaml", "vex.yaml", "2 hound", "0 hound", "90%", "-", "."]
)
DATA = st.recursive(
    WORDS | NOISE | st.none() | st.booleans() | st.integers(-1, 2) | st.floats(0, 2),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(NOISE, inner, max_size=2),
    max_leaves=3,
)
KEYS = one_of("name party vs VS then distance min_win max_death rules house")
ENTRY = st.dictionaries(KEYS | NOISE, DATA, max_size=3)


@pytest.fixture(autouse=True)
def examples(t):
    t.examples()


@settings(max_examples=200)
@given(st.lists(TYPED, min_size=1, max_size=2))
def test_vary(typed):
    base = case_of(api.load("wren.yaml", rules=_rulebook()), "hound", (), Auto())
    with suppress(api.AsidError):
        axes = read_axes(typed)
        cases = grid(base, axes)
        assert len(cases) == prod(len(axis.values) for axis in axes)
        assert all(case.foes() for _, case in cases)
    assert base.party[0].write() == api.load("wren.yaml", rules=_rulebook())[0].write()


@given(ENTRY, st.lists(ENTRY.map(lambda own: {"vs": "hound"} | own) | DATA, max_size=3))
def test_encounters(t, top, encounters):
    text = json.dumps({"party": "wren.yaml", **top, "encounters": encounters}, indent=1)
    try:
        gates = gates_of(t.write("e.yaml", text), _rulebook(), None, None)
    except Faults as error:
        own = [fault for fault in error.faults if fault.file == "e.yaml"]
        assert all(1 <= fault.line <= text.count("\n") + 1 for fault in own)
    else:
        assert len(gates) == len(encounters) > 0
