"""How an action came out."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from asid_cli.core.data import Data


class Outcome(StrEnum):
    """Each equals its word in JSON."""

    # Checks and Fear.
    SUCCESS = auto()
    FAILURE = auto()
    ROLLED = auto()
    COMPOSED = auto()
    FIGHT = auto()
    FREEZE = auto()
    FLIGHT = auto()

    # Blows and healing.
    MISS = auto()
    HURT = auto()
    WOUNDED = auto()
    INJURED = auto()
    OUT = auto()
    UNCONSCIOUS = auto()
    COLLAPSED = auto()
    DEAD = auto()
    STABLE = auto()
    RESTED = auto()
    HEALED = auto()
    SAVED = auto()
    POISONED = auto()
    BURNED = auto()
    CURED = auto()
    EXERTED = auto()
    EXHAUSTED = auto()
    WAITED = auto()

    # Fights.
    STARTED = auto()
    ROUND = auto()
    PASSED = auto()
    JOINED = auto()
    MOVED = auto()
    CAST = auto()
    DEFENDING = auto()
    ESCAPED = auto()
    CAUGHT = auto()
    FLED = auto()
    YIELDED = auto()
    ENDED = auto()
    PARTY = auto()
    FOES = auto()
    DRAW = auto()

    # Gear and money.
    ADDED = auto()
    DROPPED = auto()
    GIVEN = auto()
    BOUGHT = auto()
    SOLD = auto()
    EXCHANGED = auto()
    WIELDED = auto()
    RELOADING = auto()
    RELOADED = auto()
    SET_UP = "set up"

    # The sheet.
    CREATED = auto()
    AWARDED = auto()
    RAISED = auto()
    REFILLED = auto()
    CHANGED = auto()
    UNCHANGED = auto()
    REFUSED = auto()
    """In odds: a path on which the rules say no."""


class Takes(Enum):
    """How much of a turn in a fight something uses up."""

    NOTHING = auto()
    AN_ATTACK = auto()
    THE_TURN = auto()


class Result(NamedTuple):
    outcome: Outcome
    failed: bool = False
    facts: Mapping[str, Data] = {}
    """Figures for JSON, such as the roll and its target."""
    tally: int | None = None
    """What odds count instead of the outcome, such as a price."""
    amounts: Mapping[str, int | Fraction] = {}
    """Numbers whose mean the odds give, such as damage."""
    takes: Takes = Takes.NOTHING

    def then(self, later: "Result") -> "Result":
        """Two acts of one character as one result: the first names it, and the last counts."""
        facts, amounts = {**self.facts, **later.facts}, {**self.amounts, **later.amounts}
        return Result(self.outcome, self.failed or later.failed, facts, later.tally, amounts)

    @classmethod
    def of_check(cls, success: bool, facts: Mapping[str, Data] = {}) -> "Result":
        return cls(Outcome.SUCCESS if success else Outcome.FAILURE, not success, facts)


UNCHANGED = Result(Outcome.UNCHANGED)
