"""What a rule works with: dice to roll, and someone to tell what happened."""

from typing import TypeAlias

from asid_cli.core.character import Character
from asid_cli.core.data import Keys
from asid_cli.core.errors import UsageError
from asid_cli.core.events import AmountRolled, Event
from asid_cli.dice.notation import parse
from asid_cli.dice.sources import Dice, RandomDice
from asid_cli.dice.terms import Expression

Amount: TypeAlias = int | str
"""A number, or dice such as "2d6"."""


def dice_of(amount: Amount) -> Expression:
    typed = str(amount).strip()
    expression = parse(typed)
    if expression.check or (typed.startswith("-") and typed[1:].isdecimal()):
        raise UsageError(f"'{typed}' is no amount", "write a number of 0 or more, or dice")
    return expression


class Scene:
    """Every rule takes one. Play, typed dice and exact odds differ only in its `dice`.

    `lots` makes the choices that nobody rolls at a table, such as a new character's name. Unless
    someone is `listening`, a rule may skip making its events.
    """

    def __init__(self, dice: Dice, lots: RandomDice, listening: bool = True) -> None:
        self.dice = dice
        self.lots = lots
        self.listening = listening
        self.events: list[Event] = []
        self.facts: Keys = {}
        """Figures of the attack in hand that its result should give, such as a total."""

    def tell(self, event: Event) -> None:
        if self.listening:
            self.events.append(event)

    def amount(self, who: Character, amount: Amount | Expression, why: str) -> int:
        """Roll an amount that the user supplied, such as damage. It is never below 0."""
        dice = amount if isinstance(amount, Expression) else dice_of(amount)
        roll = self.dice.total(dice, who.name, why)
        if roll.faces:
            self.tell(AmountRolled(who, why, dice, roll.faces, roll.total))
        return max(0, roll.total)
