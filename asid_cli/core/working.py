"""The working behind a roll: its modifiers, and the words for them and for its dice."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor, log10
from typing import TypeAlias

from asid_cli.dice.terms import Expression

Modifiers: TypeAlias = Sequence[tuple[str, int]]
"""Named bonuses and penalties, so that a report can show its working."""
Working: TypeAlias = tuple[tuple[str, int], ...]
"""Modifiers that can be hashed, as all parts of a shot must be."""
Change: TypeAlias = tuple[int | Fraction, int | Fraction]
"""A number before and after."""


def figure(number: int | Fraction) -> str:
    """A number to read: 47.07, and not 33893/720. A small one keeps two digits, as 0.025 does."""
    if number.denominator == 1:
        return str(number)
    places = max(2, 1 - floor(log10(abs(float(number)))))
    return f"{float(number):.{places}f}".rstrip("0").rstrip(".")


def change(values: Change) -> str:
    before, after = values
    return figure(after) if before == after else f"{figure(before)} -> {figure(after)}"


def total_of(modifiers: Modifiers) -> int:
    return sum([amount for _, amount in modifiers])


def against_target(defenses: Modifiers) -> Working:
    """What adds to a target's defense, as it takes from the attacker's roll."""
    return tuple([(f"target {label}", -amount) for label, amount in defenses])


def working(modifiers: Modifiers) -> str:
    return "".join([f", {label} {amount:+}" for label, amount in modifiers if amount])


def thrown(dice: Expression | str | None, faces: Sequence[int], times: int = 1) -> str:
    """Dice with their faces: 2d6 (3, 4)."""
    if not faces:
        return str(dice or 0)
    rolled = f"{dice} ({', '.join(map(str, faces))})"
    return f"{times} x {rolled}" if times > 1 else rolled


def roll_under(test: str, base: int, working_out: str, target: int | Fraction, roll: int) -> str:
    """The sum behind a target to roll under, and the roll."""
    sum_shown = f" {base}{working_out} =" if working_out else ","
    return f"{test}{sum_shown} under {figure(target)}. Rolled {roll}"


def verdict(success: bool) -> str:
    return "success" if success else "failure"


def hit_or_miss(success: bool) -> str:
    return "hit" if success else "miss"


def damage_line(dice: str, modifiers: Modifiers, total: int) -> str:
    terms = dice + working(modifiers)
    return f"  Damage {terms}." if terms == str(total) else f"  Damage {terms} = {total}."


def so_many(count: int, name: str) -> str:
    return f"{count} x {name}" if count > 1 else name
