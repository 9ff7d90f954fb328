"""What a rule works with and gives back: dice, events and results."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from asid_cli.core.character import Character
from asid_cli.dice.sources import Dice, RandomDice
from asid_cli.dice.terms import Expression

Modifiers = list[tuple[str, int]]
"""Named bonuses and penalties, so that a report can show its working."""


class Event(NamedTuple):
    who: Character | None
    kind: str
    facts: dict[str, Any]


class Scene:
    """The dice that rules roll, and the events that they tell.

    `whim` makes the choices that nobody rolls at a table, such as a name.
    """

    def __init__(self, dice: Dice, whim: RandomDice, listening: bool = True) -> None:
        self.dice = dice
        self.whim = whim
        self.listening = listening
        self.events: list[Event] = []
        self.attack_rolls = 0

    def tell(self, who: Character | None, kind: str, /, **facts: Any) -> None:
        if self.listening:
            self.events.append(Event(who, kind, facts))

    def amount(self, who: Character, expression: Expression, why: str) -> int:
        """Roll an amount that the user supplied, such as damage. It is never below 0."""
        roll = self.dice.total(expression, who.name, why)
        if roll.faces:
            self.tell(who, "amount", what=why, dice=expression, faces=roll.faces, total=roll.total)
        return max(0, roll.total)


class Result(NamedTuple):
    outcome: str
    failed: bool = False
    facts: Mapping[str, Any] = {}
    tally: int | None = None
    """What odds count instead of the outcome word, such as a price."""
    amounts: Mapping[str, Any] = {}
    """Numbers whose mean the odds give, such as damage."""

    def then(self, later: "Result") -> "Result":
        """Two acts of one character as one result: the first names it, and the last counts."""
        facts, amounts = {**self.facts, **later.facts}, {**self.amounts, **later.amounts}
        return Result(self.outcome, self.failed or later.failed, facts, later.tally, amounts)


UNCHANGED = Result("unchanged")
DEAD = Result("dead")


class Act(NamedTuple):
    """One character's part of a command, ready to be played or to have its odds worked out.

    A rule changes the characters that it is handed, and refuses before it changes any.
    """

    subject: Character
    play: Callable[[Scene], Result]
    targets: Sequence[Character] = ()
    """Those who share the result."""
    helpers: Sequence[Character] = ()
    """Any others whom it may change."""
