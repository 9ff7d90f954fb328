"""Exact odds beside icepool, and many rolls beside d20."""

from pathlib import Path

from tests.bench.programs import ASID, asid, python, shell
from tests.bench.timing import as_fast, once, side_by_side, within

# Each of ours with the same roll in icepool, to the depth that leaves under 1e-12, and the target.
ODDS = {
    "4d6kh3": ("d(6).pool(4).highest(3).sum()", None),
    "200d20": ("200 @ d(20)", 2),
    "50d20kh25": ("d(20).pool(50).highest(25).sum()", 2),
    "200d6dl1": ("d(6).pool(200).highest(199).sum()", 20),
    "300d6dl1": ("d(6).pool(300).highest(299).sum()", 20),
    "30d8!": ("30 @ d(8).explode(depth=15)", 2),
    "150d12ro<3": ("150 @ d(12).reroll([1, 2], depth=1)", 2),
    "900d10cs>=8": ("900 @ (d(10) >= 8)", 2),
    "25d20*25d12": ("(25 @ d(20)) * (25 @ d(12))", 2),
}


def measure():
    for notation, (code, target) in ODDS.items():
        command = [ASID, "roll", notation, "--odds"]
        peer = python(f"from icepool import d\nprint(({code}).probabilities()[0])")
        ours, theirs = side_by_side(command, peer, rounds=1)
        if theirs.seconds < 2:  # A short run is the noisier, and cheap to repeat.
            ours, theirs = side_by_side(command, peer, rounds=3)
        yield as_fast(f"`roll {notation} --odds`", ours, "icepool", theirs, target)
    yield from _rules()
    peer = python("import d20\nfor _ in range(50_000): print(d20.roll('4d6kh3').total)")
    ours, theirs = side_by_side(asid("roll 4d6kh3 -q --count 1000000"), peer, rounds=3)
    yield as_fast("1,000,000 rolls of `4d6kh3`", ours, "d20's 50,000", theirs, 50, work=20)


def _rules():
    gunner = (
        "chargen --set STR=18,PER=20,DEX=20 --train heavy-weapons=60",
        "gear add 'minigun, minigun ammo'",
        "gear setup",
    )
    once(shell(*map(asid, gunner), between="|"), stdout="gunner.yaml")
    once(asid("chargen --template brute"), stdout="brute.yaml")
    Path("hurt.yaml").write_text(Path("mara.yaml").read_text() + "wounds: 2\n")
    for job, line in (
        ("a Minigun's burst of 20 at a Brute", "attack gunner.yaml brute.yaml --shots 20 --odds"),
        ("30 days of rest", "heal hurt.yaml --days 30 --odds"),
    ):
        yield within(f"the odds of {job}", side_by_side(asid(line), rounds=3)[0], seconds=1)
