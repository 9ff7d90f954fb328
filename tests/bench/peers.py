"""The ratios that asid is held to."""

import json
import shlex
import shutil
from pathlib import Path
from statistics import geometric_mean

from tests.bench.casts import cast
from tests.bench.timing import ASID, BIN, EMPTY_TYPER, heading, once, python, row, side_by_side

# Each of ours with the same roll in icepool, to the depth that leaves under 1e-12.
ODDS = {
    "200d20": "200 @ d(20)",
    "100d100": "100 @ d(100)",
    "50d20kh25": "d(20).pool(50).highest(25).sum()",
    "60d20kl40": "d(20).pool(60).lowest(40).sum()",
    "200d6dl1": "d(6).pool(200).highest(199).sum()",
    "300d6dl1": "d(6).pool(300).highest(299).sum()",
    "30d8!": "30 @ d(8).explode(depth=15)",
    "150d12ro<3": "150 @ d(12).reroll([1, 2], depth=1)",
    "120d20rr1": "120 @ d(20).reroll([1], depth='inf')",
    "900d10cs>=8": "900 @ (d(10) >= 8)",
    "25d20*25d12": "(25 @ d(20)) * (25 @ d(12))",
}


def asid(line):
    return [ASID, *shlex.split(line)]


def start():
    heading("start-up", "empty Typer app")
    lines = {
        "roll 2d6": 1.25,
        "roll 4d6kh3": 1.25,
        "attack mara.yaml hound.yaml": 2.2,
        "attack mara.yaml hound.yaml --odds": 2.2,
        "show mara.yaml": 2.2,
        "fight start party.yaml --vs hounds.yaml": 2.2,
        "attack sigrid.yaml blacksmith.yaml": 2.2,
    }
    for line, target in lines.items():
        ours, empty = side_by_side(asid(line), EMPTY_TYPER, rounds=15)
        figure = f"{ours.seconds / empty.seconds:.2f}x the time"
        row(f"`{line}`", ours.seconds, empty.seconds, figure, f"{target}x at most")
    heading("one roll", "peer")
    for name, command in (
        ("dice", [str(BIN / "dice"), "4d6h3"]),
        ("rolldice", ["rolldice", "4d6s1"]),
    ):
        if shutil.which(command[0]):
            ours, theirs = side_by_side(asid("roll 4d6kh3"), command, rounds=15)
            row(f"`roll 4d6kh3` and `{name}`", ours.seconds, theirs.seconds, _faster(ours, theirs))


def _faster(ours, theirs):
    ratio = theirs.seconds / ours.seconds
    return f"{ratio:.{1 if ratio > 0.5 else 2}f}x as fast"


def odds():
    heading("exact odds", "icepool")
    ratios = []
    for notation, code in ODDS.items():
        peer = python(f"from icepool import d\nprint(({code}).probabilities()[0])")
        ours, theirs = side_by_side([ASID, "roll", notation, "--odds"], peer, rounds=3)
        ratios.append(theirs.seconds / ours.seconds)
        target = "20x" if notation.endswith("dl1") else "2x"
        row(f"`{notation}`", ours.seconds, theirs.seconds, _faster(ours, theirs), target)
    row("geometric mean", 0, 0, f"{geometric_mean(ratios):.1f}x as fast", "8x")
    peer = python("from icepool import d\nprint(d(6).pool(4).highest(3).sum())")
    ours, theirs = side_by_side(asid("roll 4d6kh3 --odds"), peer)
    row("`4d6kh3`, which is all start-up", ours.seconds, theirs.seconds, _faster(ours, theirs))
    arm = "chargen --set STR=18,PER=20,DEX=20 --train heavy-weapons=60 -q"
    once(asid(arm), stdout="unarmed.yaml")
    once(asid("gear add 'minigun, minigun ammo' unarmed.yaml -q"), stdout="armed.yaml")
    once(asid("gear setup armed.yaml -q"), stdout="gunner.yaml")
    once(asid("chargen --template brute -q"), stdout="brute.yaml")
    Path("hurt.yaml").write_text(Path("mara.yaml").read_text() + "wounds: 2\n")
    for what, line in (
        ("20-round Minigun burst at a Brute", "attack gunner.yaml brute.yaml --shots 20 --odds"),
        ("30 days of rest", "heal hurt.yaml --days 30 --odds"),
    ):
        row(what, side_by_side(asid(line), rounds=3)[0].seconds, 0, "", "1 s at most")


def bulk():
    heading("bulk rolls", "d20")
    peer = python("import d20\nfor _ in range(100_000): print(d20.roll('4d6kh3').total)")
    rolls = [asid(f"roll 4d6kh3 -q --count {count}") for count in (10**6, 10**7)]
    ours, more, theirs = side_by_side(*rolls, peer, rounds=3)
    figure = f"{10 * theirs.seconds / ours.seconds:.0f}x the rate"
    row("1,000,000 x `4d6kh3` (d20: 100,000)", ours.seconds, theirs.seconds, figure, "50x")
    figure = f"{more.megabytes:.0f} MB against {ours.megabytes:.0f} MB"
    row("ten times as many", more.seconds, 0, figure, "no more memory")


def fights():
    heading("fights", "d20")
    for size, runs in ((4, 10_000), (1, 40_000), (40, 1_000), (4, 100_000)):
        for side, template in (("heroes", "scavenger"), ("foes", "bandit")):
            once(asid(f"chargen --template {template} --count {size} -q"), stdout=f"{side}.yaml")
        _fight(
            f"Scavengers and Bandits, {size} a side", "heroes.yaml --vs foes.yaml", runs, size == 4
        )
    once(asid("chargen --template hound --count 4 -q"), stdout="foes.yaml")
    _fight("the sample party, 4 Hounds", "party.yaml --vs foes.yaml", 10_000, True)
    once(asid("chargen --count 4 --set DEX=16,PER=16,AGI=9 -q"), stdout="unarmed.yaml")
    for side in ("heroes", "foes"):
        once(
            asid("gear add 'hunting rifle, 3 hunting rifle ammo' unarmed.yaml"),
            stdout=f"{side}.yaml",
        )
    _fight("4 against 4 with slow rifles", "heroes.yaml --vs foes.yaml", 10_000, True)


def _fight(what, files, runs, has_target):
    command = asid(f"fight auto {files} --runs {runs} --seed bench --json")
    once(command, stdout="figures.json")
    attacks = json.loads(Path("figures.json").read_text())["attacks"]
    peer = python(f"import d20\nfor _ in range({attacks}): d20.roll('1d100'); d20.roll('2d6')")
    if runs > 50_000:
        ours = once(command)
        row(f"{what}, {runs:,} runs", ours.seconds, 0, f"{ours.megabytes:.0f} MB")
        return
    ours, theirs = side_by_side(command, peer)
    figure = f"{_faster(ours, theirs)}; {ours.seconds / attacks * 1e6:.1f} µs an attack"
    figure += f"; {ours.megabytes:.0f} MB"
    row(f"{what}, {runs:,} runs", ours.seconds, theirs.seconds, figure, "2x" * has_target)


def scripts():
    heading("scripts", "200 commands")
    lines = ["award --coins 5", "roll stealth", "shop buy torch --who Wren", "fear 5", "heal"] * 40
    Path("long.asid").write_text("\n".join(lines))
    Path("long.sh").write_text("\n".join(f"{ASID} {line} apart.yaml -i" for line in lines))
    for name in ("together.yaml", "apart.yaml"):
        shutil.copy("party.yaml", name)
    together = asid("run long.asid together.yaml -i")
    ours, theirs = side_by_side(together, ["sh", "-e", "long.sh"], rounds=1)
    row("200 lines on four characters", ours.seconds, theirs.seconds, _faster(ours, theirs), "30x")


def large():
    heading("10,000 characters through `fear 10 -q`", "peer")
    yaml, jsonl = cast("asid", 10_000), cast("asid", 10_000, "jsonl")
    as_yaml, as_json = asid(f"fear 10 -q {yaml}"), asid(f"fear 10 -q --json {jsonl}")
    round_trip = python(
        "import sys\nfrom ruamel.yaml import YAML\ny = YAML()\n"
        f"y.dump_all(list(y.load_all(open({yaml!r}))), sys.stdout)"
    )
    ours, theirs = side_by_side(as_yaml, round_trip, rounds=1)
    row(
        "YAML, and ruamel.yaml's round trip",
        ours.seconds,
        theirs.seconds,
        _faster(ours, theirs),
        "12x",
    )
    if shutil.which("yq"):
        ours, yq = side_by_side(as_yaml, ["yq", ".stamina = 3", yaml])
        row(
            "YAML, and yq changing a field",
            ours.seconds,
            yq.seconds,
            _faster(ours, yq),
            "aim for 1x",
        )
        lines, yq = side_by_side(as_json, ["yq", ".stamina = 3", yaml])
        row("JSON Lines, and yq on the YAML", lines.seconds, yq.seconds, _faster(lines, yq), "2x")
    for form, flag in (("yaml", ""), ("jsonl", "--json")):
        sizes = [asid(f"fear 10 -q {flag} {cast('asid', n, form)}") for n in (10_000, 100_000)]
        small, big = side_by_side(*sizes, rounds=3)
        figure = f"{big.seconds / small.seconds:.1f}x the time; {big.megabytes:.0f} MB"
        row(f"100,000 as {form}", big.seconds, 0, figure, "11x and 500 MB at most")
