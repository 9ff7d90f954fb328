"""What many simulated fights came to."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from asid_cli.core.data import Keys

Z_95 = 1.959964


class Interval(NamedTuple):
    low: float
    high: float


def interval(count: int, runs: int) -> Interval:
    """Wilson's 95% interval for a share, which stays honest near 0 and 1."""
    share, spread = count / runs, Z_95**2 / runs
    middle, half = share + spread / 2, (spread * share * (1 - share) + spread**2 / 4) ** 0.5
    return Interval(
        0.0 if count == 0 else (middle - half) / (1 + spread),
        1.0 if count == runs else (middle + half) / (1 + spread),
    )


class Assumes(NamedTuple):
    seed: str
    """It gives these figures again."""
    party_targets: str
    foe_targets: str
    distance: int | None
    """None for a fight that is under way, and has its own."""
    house_rules: str
    from_round: int = 0
    then: Sequence[str] = ()

    def record(self) -> Keys:
        return {
            "seed": self.seed,
            "targeting": {"party": self.party_targets, "foes": self.foe_targets},
            "distance": self.distance,
            "house_rules": self.house_rules or None,
            "from_round": self.from_round,
            "then": list(self.then),
        }


class Fate(NamedTuple):
    """One fighter's figures. A share is of all the runs."""

    name: str
    side: str
    starts: str
    down: float
    """Dead or fallen when the fighting stopped, or dead afterwards. It includes `died`."""
    fled: float
    died: float
    wounded: float
    ammunition: float
    """Rounds spent in a run, on average."""
    fights_with: Sequence[str]
    """The weapons used, the most used first."""
    attacks_with: Mapping[str, float]
    """Attack actions in a run, on average."""
    causes: Mapping[str, float]
    """The shares that add up to `died`."""
    remarks: Sequence[str]
    """Why they do not fight as a reader would expect, such as an empty gun."""

    def record(self) -> Keys:
        return {
            "name": self.name,
            "side": self.side,
            "starts": self.starts,
            "down": self.down,
            "fled": self.fled,
            "died": self.died,
            "wounded": self.wounded,
            "ammunition": self.ammunition,
            "fights_with": ", ".join(self.fights_with) or None,
            "attacks_with": dict(self.attacks_with),
            "causes": dict(self.causes),
            "remarks": list(self.remarks),
        }


class Figures(NamedTuple):
    runs: int
    wins: Mapping[str, int]
    """How many runs went to "party", to "foes", and were a "draw"."""
    deadly_runs: int
    """Those in which someone in the party died."""
    lost_runs: int
    """Those in which the whole party did."""
    attacks: int
    """Rolls to hit, in all the runs."""
    rounds: Mapping[int, int]
    """How many runs took each number of rounds."""
    characters: Sequence[Fate]
    assumes: Assumes

    @property
    def win(self) -> float:
        return self.wins["party"] / self.runs

    @property
    def any_death(self) -> float:
        return self.deadly_runs / self.runs

    @property
    def party_lost(self) -> float:
        return self.lost_runs / self.runs

    @property
    def mean_rounds(self) -> float:
        return sum(length * runs for length, runs in self.rounds.items()) / self.runs

    @property
    def intervals(self) -> dict[str, Interval]:
        counts = {**self.wins, "any_death": self.deadly_runs, "party_lost": self.lost_runs}
        return {name: interval(count, self.runs) for name, count in counts.items()}

    def record(self) -> Keys:
        return {
            "runs": self.runs,
            "wins": dict(self.wins),
            "any_death": self.any_death,
            "party_lost": self.party_lost,
            "intervals": {name: [low, high] for name, (low, high) in self.intervals.items()},
            "attacks": self.attacks,
            "mean_rounds": self.mean_rounds,
            "rounds": {str(length): runs for length, runs in self.rounds.items()},
            "characters": [one.record() for one in self.characters],
            "assumes": self.assumes.record(),
        }

    def __repr__(self) -> str:
        return (
            f"<Figures of {self.runs:,} fights: the party wins {self.win:.1%},"
            f" and someone in it dies in {self.any_death:.1%}>"
        )


class Duel(NamedTuple):
    party: str
    foe: str
    outcomes: Mapping[str, float]
    """The chances of "party", "foes" and "draw"."""
    cut_off: float
    """The chance of the courses that were too unlikely to follow. No outcome is off by more."""
    assumes: Assumes

    def record(self) -> Keys:
        return {
            "party": self.party,
            "foe": self.foe,
            "outcomes": dict(self.outcomes),
            "cut_off": self.cut_off,
            "assumes": {key: one for key, one in self.assumes.record().items() if key != "seed"},
        }

    def __repr__(self) -> str:
        party, foes = self.outcomes["party"], self.outcomes["foes"]
        return f"<Duel: {self.party} wins {party:.4%}, and {self.foe} {foes:.4%}>"
