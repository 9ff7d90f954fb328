"""Files that asid 0.1.0 wrote. Beside each, NAME.shown.jsonl is what its `show --json` printed."""

import json
import shutil

import pytest

from tests.conftest import ROOT

FOLDER = ROOT / "tests" / "fixtures" / "format1"
CASTS = ("asid", "fudge", "aoa", "arcade", "stress", "fight")
FILES = [f"{cast}.{kind}" for cast in CASTS for kind in ("yaml", "jsonl")] + ["with_result.jsonl"]


def held_by(now, then):
    """As much of `now` as `then` has keys for, since a later release may add some."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: held_by(now.get(key), value) for key, value in then.items()}
    return now


@pytest.mark.parametrize("name", FILES)
def test_a_file_of_the_first_release_opens_whole(t, name):
    shutil.copy(FOLDER / name, name)
    shown = (FOLDER / f"{name.partition('.')[0]}.shown.jsonl").read_text(encoding="utf-8")
    for now, line in zip(t.json(f"show {name}"), shown.splitlines(), strict=True):
        then = json.loads(line)
        if then["derived"]["status"] == "unconscious" and "fear_response" in then:
            then["derived"]["defense"] -= 10  # The unconscious have no Fear modifiers now.
            then["derived"]["conditions"].pop(0)
        assert held_by(now, then) == then
