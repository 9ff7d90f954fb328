"""How far `fit` and `best` fall short of trying everything. It takes some minutes."""

from functools import partial
from itertools import combinations, permutations, product
from pathlib import Path

from asid_cli import api
from asid_cli.core.workers import spread
from asid_cli.games import asid
from tests.bench.timing import Row

BY_DEFAULT = False
ATTRIBUTES = ("STR", "AGI", "CON", "DEX", "PER", "WIL", "INT", "CHA")


def measure():
    yield _fit("mara.yaml", ("Villager", "Hound"), min_win=0.4)
    yield _fit("party.yaml", ("Hound", "Bandit"), min_win=0.8)
    yield _purchase("bandit", 100)
    yield _small_spread("Sword", "bandit")
    yield _full_spread("Knife", "2 stalker")
    yield _full_spread("Bow (20 rounds)", "4 bandit")
    yield _full_spread("Revolver (12 rounds)", "2 stalker")


def _win(runs, seed, fight):
    return api.simulate(*fight, runs=runs, seed=seed, jobs=1).win


def _wins(fights, runs, seed):
    return list(spread(partial(_win, runs, seed), fights, None))


def _row(job, found, rivals, tried, sign=1):
    """A first look picks the leading rivals. They and what was found are then measured afresh."""
    first_look = zip(_wins(rivals, 4000, 1), rivals, strict=True)
    leaders = [one for _, one in sorted(first_look, key=lambda pair: -sign * pair[0])[:5]]
    ours, *theirs = (sign * win for win in _wins([found, *leaders], 60_000, 2))
    short = max(0, max(theirs) - ours)
    beside = f"the best of {tried}, {abs(max(theirs)):.1%}"
    return Row(
        job, f"{abs(ours):.1%}", beside, f"{100 * short:.1f} short", "1 point", short <= 0.01
    )


def _fit(file, kinds, min_win):
    cast = api.load(file)
    found = api.fit(cast, ", ".join(kinds), min_win=min_win, seed=1)
    numbers = [(a, b) for a, b in product(range(7), repeat=2) if 0 < a + b <= 6]
    mixes = [(cast, f"{a} {kinds[0]}, {b} {kinds[1]}") for a, b in numbers]
    wins = _wins(mixes, 10_000, 3)
    fitting = [mix for mix, win in zip(mixes, wins, strict=True) if win >= min_win]
    return _row(f"fit, {file}", (cast, found[0].foes), fitting, f"{len(mixes)} mixes", sign=-1)


def _hero(scores, *gear, **house):
    listed = ", ".join(f"{name}: {n}" for name, n in zip(ATTRIBUTES, scores, strict=True))
    text = f"{{name: Ann, attributes: {{{listed}}}, inventory: [{', '.join(gear)}]}}"
    Path("ann.yaml").write_text(text, encoding="utf-8")
    return api.load("ann.yaml", house=house)


def _purchase(vs, budget):
    """Up to two weapons and an armor, with the rest of the money in ammunition."""
    cast = _hero((11,) * 8)
    rules, baskets = cast[0].rules, set()
    weapons = [*combinations(rules.weapons.values(), 1), *combinations(rules.weapons.values(), 2)]
    for held, worn in product([(), *weapons], [(), *combinations(rules.armor.values(), 1)]):
        items = [*held, *worn]
        left = budget - sum(one.value for one in items)
        if items and left >= 0:
            names = [one.name for one in items]
            refills = [one.ammo or one for one in held if one.ammo or one.is_own_ammo]
            extras = [[f"{left // one.value} {one.name}"] for one in refills if left >= one.value]
            baskets |= {", ".join(names + extra) for extra in extras or [[]]}

    def fight(basket):
        return api.play(cast, asid.Add(basket)).cast, vs

    found = api.best(cast, vs, budget=budget, seed=1)
    rivals = [fight(basket) for basket in sorted(baskets)]
    return _row(f"best --budget {budget}", fight(found[0].buy), rivals, f"{len(rivals)} baskets")


def _best_scores(weapon, vs, **house):
    found = api.best(_hero((11,) * 8, weapon, **house), vs, points=True, seed=1)
    return [int(one.partition("=")[2]) for one in found[0].set.split(",")]


def _small_spread(weapon, vs):
    house = {"point_buy": 83, "lowest_score": 10, "highest_score": 12}
    every = [one for one in product(range(10, 13), repeat=8) if sum(one) == 83]
    found = _hero(_best_scores(weapon, vs, **house), weapon), vs
    rivals = [(_hero(one, weapon), vs) for one in every]
    return _row("best --points, 83 from 10 to 12", found, rivals, f"{len(every)} spreads")


def _full_spread(weapon, vs):
    """There are too many spreads of 90 points, so try the extremes, and those one transfer away."""
    scores, near = _best_scores(weapon, vs), set()
    for (giver, taker), points in product(permutations(range(8), 2), (1, 3, 18)):
        moved = list(scores)
        points = min(points, moved[giver] - 2, 20 - moved[taker])
        moved[giver], moved[taker] = moved[giver] - points, moved[taker] + points
        near.add(tuple(moved))
    for highest in combinations(range(6), 4):
        extreme = [20 if n in highest else 2 for n in range(8)]
        extreme[extreme.index(2)] += 2
        near.add(tuple(extreme))
    rivals = [(_hero(one, weapon), vs) for one in sorted(near)]
    job = f"best --points, {weapon} against {vs}"
    return _row(job, (_hero(scores, weapon), vs), rivals, f"{len(near)} others")
