"""How well the automatic fighter chooses, over random casts with every kind of weapon.

Its rivals are each weapon and burst pinned by `fight_plan`, and the sheet with one weapon less.
A rival that seems ahead is played again on fresh dice, so that luck does not pick the worst cases.
"""

import random
import sys
from typing import NamedTuple

from tests.bench.timing import Row

BY_DEFAULT = False
CASTS = range(7000, 7300)
"""The fighter was tuned on casts under 6,500."""
FIRST_RUNS, LATER_RUNS = 4000, 100_000


class Loss(NamedTuple):
    points: float
    case: str


def case(number):
    from tests.simulation import casts

    dice = random.Random(number)
    hero = casts.hero(dice, "Hero", dice.choice([1, 2, 2, 3]))
    allies = [casts.hero(dice, f"Ally {n}", 1) for n in range(dice.choice([0, 0, 0, 1, 2]))]
    return hero, allies, casts.foes(dice, 3 + len(allies)), dice.choice([0, 0, 30, 90])


def pins(hero):
    from tests.simulation import casts

    for weapon in casts.cast_of(hero)[0].weapons():
        most = weapon.rate_of_fire
        for shots in sorted({1, min(3, most), (most + 1) // 2, most}):
            yield (
                f"{weapon.name} x{shots}",
                hero | {"fight_plan": {"weapon": weapon.name, "shots": shots}},
            )


def with_one_less(hero):
    for gone in hero["inventory"]:
        kept = [one for one in hero["inventory"] if one is not gone]
        yield f"no {gone['item']}", hero | {"inventory": kept}


def losses(number):
    """The default's loss to the best pin, and to the best sheet with a weapon less."""
    import gc

    from asid_cli import api
    from asid_cli.odds.auto import Auto
    from tests.simulation import casts

    hero, allies, foes, distance = case(number)

    def simulation(sheet):
        cast = casts.cast_of(sheet, *allies)
        return api.simulation(cast, foes, fight=Auto(distance), seed=number)

    def again(one):
        one.forget()
        return one.run(LATER_RUNS).win

    default = simulation(hero)
    win, is_sure, found = default.run(4 * FIRST_RUNS).win, False, []
    for rivals in (pins(hero), with_one_less(hero)):
        tried = (
            (own.run(FIRST_RUNS).win, name, own)
            for name, own in ((n, simulation(s)) for n, s in rivals)
        )
        best, name, rival = max(tried, key=lambda one: one[0])
        if best - win > 0.005:
            win, best, is_sure = win if is_sure else again(default), again(rival), True
        weapons = ", ".join(one["item"] for one in hero["inventory"])
        about = f"cast {number}, {weapons} against {foes}: {win:.1%}, and with {name} {best:.1%}"
        found.append(Loss(100 * (best - win), about))
    gc.collect()
    return found


def measure(numbers=CASTS, worst=3):
    from asid_cli.core.workers import spread

    found = list(spread(losses, numbers, None))
    for kind, (title, most) in enumerate([("a pinned weapon", 2), ("one weapon less", 1)]):
        own = sorted((one[kind] for one in found), reverse=True)
        over = sum(one.points > most for one in own)
        for points, about in own[:worst]:
            target = f"{most} at most ({over} of {len(own)} casts are over)"
            yield Row(f"behind {title}", f"{points:.1f} points", about, "", target, points <= most)


if __name__ == "__main__":
    print(*measure([int(one) for one in sys.argv[1:]], worst=len(sys.argv)), sep="\n")
