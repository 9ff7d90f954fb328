"""The counts of some simulated fights. Fighters are known by number."""

from collections import Counter
from enum import Enum, auto


class Count(Enum):
    DOWN = auto()
    FLED = auto()
    DIED = auto()
    WOUNDED = auto()
    AMMUNITION = auto()


class Tally:
    def __init__(self, runs: int = 0) -> None:
        self.runs = runs
        self.deadly_runs = self.lost_runs = self.rolls_to_hit = 0
        self.wins = Counter[str]()
        self.lengths = Counter[int]()
        self.counts = Counter[tuple[int, Count]]()
        self.causes = Counter[tuple[int, str]]()
        self.attacks = Counter[tuple[int, str]]()
        """By fighter and weapon."""

    def add(self, other: "Tally") -> None:
        self.runs += other.runs
        self.deadly_runs += other.deadly_runs
        self.lost_runs += other.lost_runs
        self.rolls_to_hit += other.rolls_to_hit
        self.wins.update(other.wins)
        self.lengths.update(other.lengths)
        self.counts.update(other.counts)
        self.causes.update(other.causes)
        self.attacks.update(other.attacks)
