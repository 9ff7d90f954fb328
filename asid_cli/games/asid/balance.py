"""How deadly a fight is: what to tally in each of many runs, and the figures that follow."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from asid_cli.core.records import replace
from asid_cli.core.scene import Scene
from asid_cli.games.asid.auto import AutoFight
from asid_cli.games.asid.character import SIDES
from asid_cli.games.asid.fight_verbs import take_sides

_Z_95 = 1.959964


class Trials:
    """Fights with copies of the cast, which each run puts back as they were."""

    def __init__(self, cast: Sequence[Any], foes: Sequence[Any], options: dict[str, Any]) -> None:
        copies = {character: replace(character) for character in cast}
        self.cast = list(copies.values())
        take_sides(self.cast, [copies[foe] for foe in foes])
        self.fight = AutoFight(self.cast, **options)
        self.before = [(one, one.state(), one.dead, one.wounds, one.in_party) for one in self.cast]

    def run(self, scene: Scene, tally: Counter[Any]) -> None:
        winner, rounds = self.fight.play(scene)
        tally["wins", winner] += 1
        tally["rounds", rounds] += 1
        any_death = any_alive = False
        for position, (fighter, state, was_dead, wounds, in_party) in enumerate(self.before):
            if fighter.dead and not was_dead:
                tally["died", position] += 1
                any_death |= in_party
            any_alive |= in_party and not fighter.dead
            if fighter.wounds > wounds:
                tally["wounded", position] += 1
            if spent := self.fight.spent[fighter]:
                tally["ammunition", position] += spent
            fighter.restore(state)
        tally["any_death"] += any_death
        tally["party_lost"] += not any_alive

    def figures(self, tally: Counter[Any]) -> dict[str, Any]:
        runs = tally["runs"]
        wins = {side: tally["wins", side] for side in (*SIDES, "draw")}
        losses = {name: tally[name] for name in ("any_death", "party_lost")}
        rounds = dict(sorted((key[1], n) for key, n in tally.items() if key[0] == "rounds"))
        characters = [
            {"name": one.name, "side": one.side or SIDES[0], "starts": one.status}
            | {name: tally[name, position] / runs for name in ("died", "wounded", "ammunition")}
            for position, one in enumerate(self.cast)
        ]
        return {
            "runs": runs,
            "wins": wins,
            **{name: count / runs for name, count in losses.items()},
            "intervals": {name: interval(count, runs) for name, count in (wins | losses).items()},
            "attacks": tally["attacks"],
            "mean_rounds": sum(length * count for length, count in rounds.items()) / runs,
            "rounds": rounds,
            "characters": characters,
        }


def interval(count: int, runs: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share, which stays honest near 0 and 1."""
    share, spread = count / runs, _Z_95**2 / runs
    middle, half = share + spread / 2, (spread * share * (1 - share) + spread**2 / 4) ** 0.5
    return max(0.0, (middle - half) / (1 + spread)), min(1.0, (middle + half) / (1 + spread))
