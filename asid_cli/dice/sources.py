"""Where faces come from. A rule asks a Dice for what it needs and never knows which kind it has."""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Protocol, TypeAlias, TypeVar

from asid_cli.dice.limits import DiceError
from asid_cli.dice.rolling import Roll, roll
from asid_cli.dice.terms import FUDGE_DIE, Die, Expression, Number

T = TypeVar("T")


State: TypeAlias = dict[str, Any]
"""A character's fields by name, each with a value of its own type."""


class Changing(Protocol):
    """What a repeated step works on."""

    def state(self) -> State: ...
    def restore(self, state: State) -> None: ...
    def changes(self, state: State) -> State: ...


class Dice:
    """`who` and `why` name a die to someone who rolls it by hand."""

    def face(self, die: Die, who: str, why: str, edges: Sequence[int] = ()) -> int:
        """One face. With `edges`, the caller will only ask which of them the face is under."""
        raise NotImplementedError

    def total(self, expression: Expression, who: str, why: str) -> Roll:
        """A roll of which the caller will only use the total."""
        if expression.bare_dice is None:
            return self.roll(expression, who, why)
        faces = [self.face(die, who, why) for die in expression.bare_dice]
        return Roll(sum(faces), faces)

    def roll(self, expression: Expression, who: str, why: str) -> Roll:
        """A roll with all that happened to each die."""
        return roll(expression, lambda die: self.face(die, who, why))

    def repeat(
        self, step: Callable[[T], Number | None], subject: Changing, turns: Iterable[T]
    ) -> Number | None:
        """Take a step for each turn, and add up the answers; None if no step gave one.

        A step may change `subject` and nothing else, so that exact odds can merge equal states.
        """
        total = None
        for turn in turns:
            amount = step(turn)
            if amount is not None:
                total = amount + (total or 0)
        return total

    def missed(self) -> None:
        """Called when a blow misses, and so rolls no damage."""

    def finish(self) -> None:
        """Called when a command has rolled all that it will."""


class RandomDice(Dice):
    """Built on random() alone, the one method that Python keeps the same in every version."""

    def __init__(self, seed: str | None = None) -> None:
        self.random = random.Random(seed and seed.encode(errors="replace")).random

    def face(self, die: Die, who: str, why: str, edges: Sequence[int] = ()) -> int:
        low, high, listed = die
        if listed:
            return self.pick(listed)
        return low + int(self.random() * (high - low + 1))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.random() * len(choices))]


class TypedDice(Dice):
    """Faces rolled at the table, in the order that things happen."""

    def __init__(self, faces: str, name: str = "`dice`") -> None:
        """`name` is what the user gave them as."""
        self.faces, self.name = faces.replace(",", " ").split(), name
        self.used = 0

    def face(self, die: Die, who: str, why: str, edges: Sequence[int] = ()) -> int:
        self.used += 1
        purpose = _purpose(die, who, why)
        if self.used > len(self.faces):
            raise DiceError(f"{self.name} is short: add face {self.used}, {purpose}")
        typed = self.faces[self.used - 1]
        face = _read_face(typed, die)
        if face is None:
            raise DiceError(
                f"{self.name} face {self.used} is '{typed}', but {purpose} shows {_faces(die)}"
            )
        return face

    def finish(self) -> None:
        if left := self.faces[self.used :]:
            raise DiceError(
                f"{self.name} has faces left over: remove '{','.join(left)}' from the end"
            )


class ThrownDice(TypedDice):
    """Typed faces, among them perhaps the damage of a last blow that then misses."""

    missed_at: int | None = None

    def missed(self) -> None:
        self.missed_at = self.used

    def finish(self) -> None:
        if self.missed_at != self.used:
            super().finish()


class AskedDice(Dice):
    """Asks for the faces. One answer may hold several, for the dice that come next.

    "=7" gives a plain pool's total, and no answer has the dice rolled. After a wrong face, the
    question has a line before it that says so.
    """

    def __init__(self, ask: Callable[[str], str], seed: str | None = None) -> None:
        self.ask = ask
        self.rolled: Dice = RandomDice(seed)
        self.before_asking: Callable[[], None] = lambda: None
        self.ahead: list[str] = []

    def face(self, die: Die, who: str, why: str, edges: Sequence[int] = ()) -> int:
        return self.handful(1, die, who, why)[0]

    def total(self, expression: Expression, who: str, why: str) -> Roll:
        return self.roll(expression, who, why)

    def roll(self, expression: Expression, who: str, why: str) -> Roll:
        return roll(
            expression,
            lambda die: self.face(die, who, why),
            lambda count, die: self.handful(count, die, who, why),
        )

    def handful(self, count: int, die: Die, who: str, why: str) -> list[int]:
        """The faces of some like dice. A total stands in for all the faces that it covers."""
        faces: list[int] = []
        fault = ""
        while left := count - len(faces):
            if not self.ahead:
                self.before_asking()
                answer = self.ask(f"{fault}Roll {_purpose(die, who, why, left)}: ")
                self.ahead, fault = re.findall(r"=\s*[^\s,]*|[^\s,]+", answer), ""
            if not self.ahead:
                return faces + [self.rolled.face(die, who, why) for _ in range(left)]
            typed = self.ahead.pop(0)
            if die == FUDGE_DIE and re.fullmatch(r"[-+0]{2,}", typed):  # As in ++0-.
                typed, *self.ahead = *typed, *self.ahead
            if typed.startswith("="):
                if not faces and (total := _read_total(typed[1:], count, die)) is not None:
                    return [total]
                fault = f"'{typed}' won't do: {_totals(count, die, bool(faces))}.\n"
            elif (face := _read_face(typed, die)) is not None:
                faces.append(face)
                continue
            else:
                fault = f"'{typed}' won't do: a {die} shows {_faces(die)}.\n"
            self.ahead, faces = [], []  # The whole pool again, so that no face counts twice.
        return faces


class PartyDice(AskedDice):
    """Asks for the party's dice, and rolls the foes'."""

    def __init__(self, ask: Callable[[str], str], seed: str | None = None) -> None:
        super().__init__(ask, seed)
        self.is_foe: Callable[[str], bool] = lambda name: False

    def handful(self, count: int, die: Die, who: str, why: str) -> list[int]:
        if self.is_foe(who):
            return [self.rolled.face(die, who, why) for _ in range(count)]
        return super().handful(count, die, who, why)

    def missed(self) -> None:
        """Damage that was thrown with the attack must not become the next roll."""
        self.ahead = []


def _totals(count: int, die: Die, is_begun: bool) -> str:
    if is_begun or die.listed:
        return "give each face"
    return f"the total is {count * die.low} to {count * die.high}"


def _read_total(typed: str, count: int, die: Die) -> int | None:
    if count == 1:
        return _read_face(typed, die)
    if die.listed or not re.fullmatch(r"\s*[+-]?[0-9]{1,18}", typed):
        return None
    return int(typed) if count * die.low <= int(typed) <= count * die.high else None


def _faces(die: Die) -> str:
    if die.listed:
        return " or ".join(map(str, sorted(set(die.listed))))
    return "+, 0 or -" if die == FUDGE_DIE else f"{die.low} to {die.high}"


def _purpose(die: Die, who: str, why: str, count: int = 1) -> str:
    dice = f"the {die}" if count == 1 else f"{count}{die}"
    if who:
        return f"{dice} for {who}'s {why}"
    return dice if why == dice else f"{dice} for {why}"


def _read_face(typed: str, die: Die) -> int | None:
    typed = typed.strip()
    if die == FUDGE_DIE and typed in ("+", "-"):
        typed += "1"
    elif die == Die(1, 100) and typed == "00":
        typed = "100"
    try:
        face = int(typed)
    except ValueError:
        return None
    return face if face in die.faces else None
