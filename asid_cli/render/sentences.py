"""The words for events that every game tells, and the pieces that all sentences are made of.

A sentence is a format string or a function. Either gets the event's facts and `who`.
"""

from collections.abc import Callable
from typing import Any

Facts = dict[str, Any]
Sentence = str | Callable[[Facts], str]


def working(modifiers: list[list[Any]]) -> str:
    return "".join([f", {label} {amount:+}" for label, amount in modifiers if amount])


def cuts(percentages: list[list[Any]]) -> str:
    return "".join([f", {label} -{percent}%" for label, percent in percentages])


def change(values: list[Any]) -> str:
    before, after = values
    return f"{before} -> {after}" if before != after else f"{after}"


def items(basket: list[list[Any]]) -> str:
    return ", ".join(_lot(*lot) for lot in basket) or "nothing"


def _lot(count: int, name: str, rounds: int = 0) -> str:
    text = name if count <= 1 else f"{count} x {name}"
    return f"{text} ({rounds} round{'' if rounds == 1 else 's'})" if rounds else text


def dice(f: Facts) -> str:
    if not f["faces"]:
        return str(f["dice"] or 0)
    times = f"{f['times']} x " if f.get("times", 1) > 1 else ""
    return f"{times}{f['dice']} ({', '.join(map(str, f['faces']))})"


def verdict(f: Facts, yes: str = "success", no: str = "failure") -> str:
    return yes if f["success"] else no


def under(f: Facts) -> str:
    """The sum behind a roll-under target."""
    parts = cuts(f.get("cuts", [])) + working(f["modifiers"])
    working_out = f" {f['base']}{parts} =" if parts else ","
    return f"{f['test']}{working_out} under {f['target']}. Rolled {f['roll']}"


def _check(f: Facts) -> str:
    purpose = f.get("purpose")
    if purpose == "Fear":  # The response that follows is the verdict.
        return f"{f['who']} checks Fear: {under(f)}."
    if purpose in ("Wound", "survival"):
        aim = "stay conscious" if purpose == "Wound" else "survive"
        return f"  {f['who']} checks to {aim}: {under(f)}: {verdict(f)}."
    return f"{f['who']}{f', {purpose}' if purpose else ''}: {under(f)}: {verdict(f)}."


def _total_check(f: Facts) -> str:
    text = f"{f['who']} rolls {f['test']}: {dice(f)}{working(f['modifiers'])} = {f['total']}"
    text += f" ({f['rank']})" if "rank" in f else ""
    return f"{text}, needing {f['needed']}: {verdict(f)}." if "needed" in f else f"{text}."


def _damage(f: Facts) -> str:
    terms = dice(f) + working(f["modifiers"])
    return f"  Damage {terms}." if terms == str(f["total"]) else f"  Damage {terms} = {f['total']}."


def _awarded(f: Facts) -> str:
    gains = ", ".join(f"{what} {gain:+} (now {now})" for what, gain, now in f["gains"])
    return f"{f['who']}: {gains or 'no change'}."


def _created(f: Facts) -> str:
    scores = ", ".join(f"{name} {score}" for name, score in f["attributes"].items())
    text = f"{f['who']}: {scores}."
    if "rolls" in f:
        text += f" Rolled {' '.join(map(str, f['rolls']))}."
    if "unspent" in f:
        text += f" {f['unspent']} points unspent."
    return text + " From a house template." * (f.get("method") == "template")


SENTENCES: dict[str, Sentence] = {
    "amount": lambda f: f"{f['who']}, {f['what']}: {dice(f)} = {f['total']}.",
    "attacks": "{who} attacks {at} ({against}).",
    "awarded": _awarded,
    "changed": lambda f: f"{f['who']}: {f['what']} {change(f['values'])}.",
    "check": _check,
    "created": _created,
    "damage": _damage,
    "dead": lambda f: (
        f"  {f['who']} is dead" + (f", killed by {f['cause']}." if f["cause"] else ".")
    ),
    "gains": lambda f: f"{f['who']} gains {items(f['items'])}.",
    "hurt": lambda f: f"  {f['who']} takes {f['damage']}: hit points {change(f['hit_points'])}.",
    "passed over": "{who} is {status}, and is passed over.",
    "total check": _total_check,
}
