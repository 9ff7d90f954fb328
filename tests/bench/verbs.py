"""Each verb of the main game through every door, for a small cast and a large one."""

from tests.bench.casts import cast
from tests.bench.doors import LARGE, SMALL, Job, rows_for
from tests.bench.programs import EMPTY_TYPER, asid
from tests.bench.timing import as_long, once, side_by_side

BY_DEFAULT = False
PAIR = "--who 1 --target 2"
IN_A_FIGHT = ("fight start --vs bandit --seed bench",)
AT_A_DISTANCE = ("fight start --vs bandit --distance 90 --seed bench",)
_FIGHT = "fight.actions"
JOBS = [
    Job("set coins+=5", action="core.setting Set('coins+=5')"),
    Job("condition add blinded --rounds 2", action="fight.conditions AddCondition('blinded')"),
    Job("fight next", IN_A_FIGHT, f"{_FIGHT} Next()"),
    Job("fight join --vs hound", IN_A_FIGHT, f"{_FIGHT} Join(), vs='hound'"),
    Job("fight move 10 --who 1", AT_A_DISTANCE, f"{_FIGHT} Move(10), who='1'"),
    Job("fight turn", (*IN_A_FIGHT, "fight next")),
    Job("gear loot --from foes --who 1", (*IN_A_FIGHT, "fight leave --who foes --yield")),
    Job("fight start --vs hound"),
    *(Job(f"fight {verb}", IN_A_FIGHT) for verb in ("round", "status", "end")),
    *map(Job, ("show", "validate", "roll stealth", "fear 10", f"attack {PAIR}", "damage 3")),
    *map(Job, ("heal", "award --coins 1", "shop buy rope", "shop sell knife", "gear add rope")),
    *map(Job, ("gear give knife --who 1 --to 2", "gear wield knife", "gear reload")),
    Job("gear drop knife", form="comments"),
]


def measure():
    for job in JOBS:
        yield from rows_for(job)
    yield from others()


def others():
    """The verbs that take no cast from a pipe."""
    for name, timed in (
        ("`note`", _note),
        ("`log --recap`", _log),
        ("`redo`", _redo),
        ("`chargen --from`", _enrol),
    ):
        ours, empty = side_by_side(lambda timed=timed: timed(SMALL), EMPTY_TYPER)
        yield as_long(f"{name} on {SMALL}", ours, "an empty Typer app", empty, 1.8)
        more, usual = timed(10 * LARGE), timed(LARGE)
        yield as_long(f"{name} on {10 * LARGE:,}", more, f"on {LARGE:,}", usual, 10)


def _note(size):
    return once(asid(f"note 'At the mill.' {cast(size)}"))


def _save(size):
    once(asid(f"damage 1 {cast(size)} -i"))


def _log(size):
    _note(size)
    _save(size)
    return once(asid(f"log {cast(size)} --recap"))


def _redo(size):
    _save(size)
    once(asid(f"undo {cast(size)}"))
    return once(asid(f"redo {cast(size)}"))


def _enrol(size):
    with open("many.csv", "w") as file:
        file.write("Name,STR,AGI,CON,DEX,PER,WIL,INT,CHA,Coins,Inventory\n")
        for number in range(size):
            scores = ",".join(str(3 + number // step % 16) for step in range(1, 9))
            file.write(f'Ada {number},{scores},{number},"Revolver (6 rounds), Knife"\n')
    return once(asid("chargen --from many.csv"))
