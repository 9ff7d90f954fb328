"""A large file's documents are parsed on two cores, and come to the same as on one."""

import sys

import pytest

from asid_cli.core import workers
from asid_cli.files import yaml_stretches

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
SCORES = "{STR: 9, AGI: 9, CON: 9, DEX: 9, PER: 9, WIL: 9, INT: 9, CHA: 9}"


def cast(last=""):
    """Forty documents of four lines, and then `last`."""
    documents = (
        f"---\nname: N{n}  # no. {n}\nattributes: {SCORES}\ncoins: +5\n" for n in range(40)
    )
    return "# The town\n" + "".join(documents) + last


@pytest.fixture
def spread(monkeypatch):
    """Makes small files count as large, and gives the number of stretches of each that was."""
    counts, real = [], workers.spread

    def counting(function, items, jobs):
        counts.append(len(items))
        return real(function, items, jobs)

    monkeypatch.setattr(yaml_stretches, "_STRETCH", 500)
    monkeypatch.setattr(workers, "spare_cores", lambda: 2)
    monkeypatch.setattr(workers, "spread", counting)
    return counts


def test_a_save_touches_only_its_own_line(t, spread):
    text = cast(f"---\n- name: Listed\n  attributes: {SCORES}\n")
    t.write("town.yaml", text)
    t.ok("damage 1 town.yaml --who N39 -i")
    assert spread[0] > 5
    assert t.read("town.yaml") == text.replace("+5\n---\n-", "+5\nstamina: 17\n---\n-")


@pytest.mark.parametrize(
    ("last", "said"),
    [
        ("---\nname: [Open\n", "town.yaml:164:"),
        (f"---\nname: A\nname: B\nattributes: {SCORES}\n", "town.yaml:164: 'name' is given twice"),
        (f"---\nname: A\nwounds: many\nattributes: {SCORES}\n", "town.yaml:164: wounds"),
    ],
)
def test_a_fault_far_down_has_its_true_line(t, spread, last, said):
    t.write("town.yaml", cast(last))
    t.fails(3, "show town.yaml", said)
    assert spread


def test_a_file_with_aliases_is_parsed_whole(t, spread):
    t.write("town.yaml", cast(f"---\nname: &own A\nnote: *own\nattributes: {SCORES}\n"))
    assert len(t.json("show town.yaml")) == 41
    assert not spread


def test_the_file_is_still_read_where_no_worker_can_start(t, spread, monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr("os.fork", refuse)
    t.write("town.yaml", cast())
    assert len(t.json("show town.yaml")) == 40
    assert spread
