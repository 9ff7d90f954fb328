"""Reads the modifiers of one pool, and refuses those that are unclear or can never apply."""

import re
from collections.abc import Sequence

from asid_cli.dice.limits import MAX_MODIFIERS, NotationError, Suggestion
from asid_cli.dice.modifiers import (
    ENDLESS,
    Again,
    AgainStyle,
    Clamp,
    CountSuccesses,
    Keep,
    Marker,
    Modifier,
    Span,
)
from asid_cli.dice.scanner import Scanner
from asid_cli.dice.terms import Die

# In each table, a spelling comes before any shorter one that it starts with.
_KEEPS = ("kh", "kl", "k")
_DROPS = ("dh", "dl", "d", "ph", "pl")
_OF_THE_HIGHEST = ("kh", "k", "dh", "ph")
_AGAIN = {
    "!!": AgainStyle.COMPOUND,
    "!p": AgainStyle.PENETRATE,
    "!o": AgainStyle.EXPLODE_ONCE,
    "xo": AgainStyle.EXPLODE_ONCE,
    "!": AgainStyle.EXPLODE,
    "e": AgainStyle.EXPLODE,
    "x": AgainStyle.EXPLODE,
    "ro": AgainStyle.REROLL_ONCE,
    "rr": AgainStyle.REROLL,
}
_FAILURES = ("cf", "df", "f")
NAMES = ("adv", "dis", *_KEEPS, *_DROPS, *_AGAIN, "min", "mi", "max", "ma", "cs", "cf", "r")
_ANY_VALUE = range(-ENDLESS, ENDLESS + 1)


class ModifierReader:
    """Follows how many dice there can be, and what they can show, from modifier to modifier.

    `count` and `die` are the largest that the pool can have, or None where that isn't known.
    """

    def __init__(self, scan: Scanner, start: int, count: int | None, die: Die | None) -> None:
        self.scan, self.start, self.count, self.die = scan, start, count, die
        self.values: Sequence[int] = _ANY_VALUE
        if die:
            self.values = sorted(set(die.listed)) or die.faces
        self.modifiers: list[Modifier] = []
        self.may_grow = False
        """Whether explosions can take the pool past `count`."""
        self.has_advantage = False
        self.notes: list[str] = []

    def read(self) -> list[Modifier]:
        for _ in range(MAX_MODIFIERS + 1):
            start, modifier = self.scan.at, self.modifier()
            if modifier is None:
                return self.modifiers
            match self.modifiers[-1:], modifier:
                case [CountSuccesses()], _:
                    cause = "cs ends a roll's modifiers; put this one before it"
                    raise self.scan.fault(cause, start)
                case [Again(once=False) as last], Again() if last.style is modifier.style:
                    last.spans += modifier.spans  # rr1rr2 must not end on a 1.
                case _:
                    self.modifiers.append(modifier)
        raise self.scan.fault(f"dice take at most {MAX_MODIFIERS} modifiers", start)

    def read_for_group(self) -> list[Marker]:
        scan, start = self.scan, self.scan.at
        if self.count == 1 and scan.sees("k", "d", "p"):  # Roll20 keeps single dice this way.
            cause = "braces keep among whole rolls, so put commas between them: {2d6,1d12}kh1"
            raise scan.fault(cause)
        markers = [one for one in self.read() if not isinstance(one, Again)]
        if self.has_advantage or markers != self.modifiers:
            raise scan.fault("only dice roll again; put this modifier inside the braces", start)
        return markers

    def modifier(self) -> Modifier | None:
        scan, start = self.scan, self.scan.at
        if self.sees_operator() or not _is_modifiers(scan.letters()):
            return None
        if name := scan.take("adv", "dis"):
            return self.advantage(start, highest=name == "adv")
        if name := scan.take(*_KEEPS, *_DROPS):
            return self.keep(start, name)
        if name := scan.take(*_AGAIN):
            return self.again(start, _AGAIN[name])
        if scan.take("min", "mi"):
            return self.clamp(start, Clamp(low=scan.integer()))
        if scan.take("max", "ma"):
            return self.clamp(start, Clamp(high=scan.integer()))
        if scan.sees("cs", "cf"):
            return self.successes(start)
        if scan.take("r"):
            once = scan.instead(start, "ro", "to reroll once")
            until = scan.instead(start, "rr", "until clear")
            raise scan.fault("tools disagree on r", start, once, until)
        return None

    def sees_operator(self) -> bool:
        """Whether the x or != that comes next means "times" or "is not", and no explosion."""
        scan, start = self.scan, self.scan.at
        if scan.sees("x") and self.may_multiply():
            if not self.may_explode():
                return True
            scan.take("x")
            explode = scan.instead(start, "!", "to explode")
            multiply = scan.instead(start, "*", "to multiply")
            raise scan.fault("x can mean explode, or times", start, explode, multiply)
        if scan.sees("!="):
            face = scan.ahead(r"!=\s*(-?[0-9]+)")
            if not face or int(face[1]) not in self.values:
                return True
            scan.at = face.start(1)
            spelling = "e=" if face[1].startswith("-") else "!"  # !-1 would subtract 1.
            explode = scan.instead(start, spelling, f"to explode on {face[1]}")
            total = f"({scan.text[:start]})!="
            differ = scan.instead(0, total, f"to check that the total is not {face[1]}")
            raise scan.fault('!= can mean explode, or "is not"', start, explode, differ)
        return False

    def may_multiply(self) -> bool:
        """Whether a factor follows the x. The 6kh3 of x6kh3 is none, and nobody rolls a d1."""
        dice, number = r"[0-9]*d([02-9%f{(]|1[0-9])", r"[0-9]+(?![0-9a-wyz!])"
        return self.scan.ahead(rf"x\s*(\(|{dice}|{number})") is not None

    def may_explode(self) -> bool:
        """Whether what follows the x can be a face, and any dN after it a number to drop."""
        found = self.scan.ahead(r"x(?=[0-9d])([0-9]*)(?:d([0-9]+))?(?![0-9.d]|,[0-9]{3})")
        if not found:
            return False
        face, drop = found.groups()
        is_face = not face or int(face) in self.values
        return is_face and (not drop or self.count is None or int(drop) < self.count)

    def advantage(self, start: int, highest: bool) -> Keep:
        """Of one die rolled twice, keep one. The caller rolls the second die."""
        scan, count = self.scan, self.count
        if self.has_advantage:
            raise scan.fault("a die takes one adv or dis; together they cancel", start)
        if count == 1 and not self.may_grow and not any(type(m) is Keep for m in self.modifiers):
            self.has_advantage = True
            return Keep(1, highest=highest)
        dice, keep = scan.text[self.start : start], "kh" if highest else "kl"
        twice = f"{{{dice},{dice}}}{keep}1"
        meanings = [scan.instead(self.start, twice, "to roll it all twice")]
        if count and count > 1 and dice.startswith(str(count)):
            extra = f"{count + 1}{dice.removeprefix(str(count))}{keep}{count}"
            meanings.append(scan.instead(self.start, extra, "for one spare die"))
            meanings.append(scan.instead(start, f"{keep}1", "to keep one die"))
        raise scan.fault(f"{scan.since(start)} is for a single die", start, *meanings)

    def keep(self, start: int, name: str) -> Keep:
        scan, count = self.scan, self.count
        if name == "k" and scan.sees("<", ">") and not scan.sees("<=", ">="):
            highest = scan.instead(start, "kh1", "to check the highest die")
            count_them = scan.instead(start, "cs", "to count successes")
            raise scan.fault("asid keeps dice by rank, not by face", start, highest, count_them)
        amount = scan.whole() if scan.sees_digit() else 1
        keep = Keep(amount, highest=name in _OF_THE_HIGHEST, drop=name in _DROPS)
        if not count:
            return keep
        left = count - amount if keep.drop else amount
        if left < 0 or (left == 0 and not (keep.drop and self.may_grow)):
            meanings = []
            if name == "d":  # 4d6d8 is more likely two kinds of dice.
                typed, dice = scan.since(start), scan.text[self.start : start]
                meanings.append(scan.instead(start, f"+{typed}", "to add a die"))
                meanings.append(scan.instead(self.start, f"({dice}){typed}", "for a rolled count"))
            raise scan.fault(f"{scan.since(start)} drops every die", start, *meanings)
        if amount == 0:
            raise self.never_applies(start, "it drops no die")
        if left > count and not self.may_grow:
            raise self.never_applies(start, f"it keeps {amount} of only {count}")
        self.count = left
        self.may_grow = self.may_grow and keep.drop
        return keep

    def again(self, start: int, style: AgainStyle) -> Again:
        again = Again(style, [self.condition(start)])
        self.may_grow |= again.adds_dice
        if (die := self.die) is None:
            return again
        if not self.within(again.spans_on(die)[0]):
            raise self.never_applies(start)
        # New dice bring back the faces that a clamp took away.
        low, high = min(self.values[0], die.low), max(self.values[-1], die.high)
        if style is AgainStyle.COMPOUND:
            self.values = range(low if low >= 0 else -ENDLESS, ENDLESS + 1)
        elif style is AgainStyle.PENETRATE:
            self.values = range(min(low, die.low - 1), high + 1)
        elif isinstance(self.values, list):
            self.values = sorted({*self.values, *die.listed})
        else:
            self.values = range(low, high + 1)
        return again

    def clamp(self, start: int, clamp: Clamp) -> Clamp:
        low, high = self.values[0], self.values[-1]
        if clamp.low <= low and high <= clamp.high:
            raise self.never_applies(start)
        if isinstance(self.values, list):
            self.values = sorted(set(map(clamp.score, self.values)))
        else:
            self.values = range(clamp.score(low), clamp.score(high) + 1)
        return clamp

    def successes(self, start: int) -> CountSuccesses:
        scan = self.scan
        failures = self.counted("cf")
        successes = self.counted("cs")
        if successes is None:
            plain = scan.instead(start, f"cs{scan.since(start + 2)}", "to count those dice")
            raise scan.fault("cf takes failures from the successes of a cs", start, plain)
        failures = failures or self.counted(*_FAILURES)
        if failures:
            both = max(successes[0], failures[0]), min(successes[1], failures[1])
            if faces := self.within(both):
                raise scan.fault(f"{_listing(faces)} would both succeed and fail", start)
        return CountSuccesses(successes, failures)

    def counted(self, *names: str) -> Span | None:
        start = self.scan.at
        if self.scan.letters() not in names:
            return None
        name = self.scan.take(*names)
        span = self.condition(start)
        if span is None:
            raise self.scan.fault(f"say which faces {name} counts, as in 10d10cs>=8cf1")
        return span

    def condition(self, start: int) -> Span | None:
        """The faces that the modifier begun at `start` acts on, if it names any."""
        scan, at = self.scan, self.scan.at
        sign = scan.take(">=", "<=", "==", ">", "<", "=")
        if not sign and not scan.sees_digit():
            return None
        value = scan.integer()
        spans = {
            ">=": (value, ENDLESS),
            ">": (value + 1, ENDLESS),
            "<=": (-ENDLESS, value),
            "<": (-ENDLESS, value - 1),
        }
        span = spans.get(sign, (value, value))
        faces, typed = self.within(span), scan.since(at)
        if sign in ("<", ">"):
            self.vet_strict(at, value, faces)
        if faces:
            return span
        if sign and scan.text[at - 1] == "!":  # The comparison may be meant for what is rolled.
            total = scan.instead(0, f"({scan.text[:at]}){typed}", "to check the total")
            count = scan.instead(at, f"cs{typed}", "to count successes")
            raise self.never_applies(start, None, total, count)
        raise self.never_applies(start)

    def vet_strict(self, start: int, value: int, faces: Sequence[int]) -> None:
        """Roll20's < and > include the number. Refuse one that gives that habit away."""
        scan, typed = self.scan, self.scan.since(start)
        inclusive = f"{typed[0]}={value}"
        if faces[1:]:
            self.notes.append(f"{typed} means {_listing(faces)}")
        elif faces:  # Whoever meant one face would have named it.
            face = str(faces[0]) if faces[0] >= 0 else f"={faces[0]}"
            alone = scan.instead(start, face, f"for the {faces[0]} alone")
            both = scan.instead(start, inclusive, f"for the {value} as well")
            raise scan.fault(f"tools disagree on {typed}", start, alone, both)
        elif value in self.values:
            cause = f"{typed} leaves out the {value}, so no face is left"
            raise scan.fault(cause, start, scan.instead(start, inclusive))

    def within(self, span: Span) -> Sequence[int]:
        """The values in a span that a die can show by now."""
        low, high = span
        if isinstance(self.values, range):
            return range(max(low, self.values[0]), min(high, self.values[-1]) + 1)
        return [value for value in self.values if low <= value <= high]

    def never_applies(
        self, start: int, reason: str | None = None, *meanings: Suggestion
    ) -> NotationError:
        reason = reason or f"a die here shows {_listing(self.values)}"
        cause = f"{self.scan.since(start)} can never apply, since {reason}"
        return self.scan.fault(cause, start, *meanings)


def _is_modifiers(letters: str) -> bool:
    """Whether letters are names of modifiers, and not a word such as "damage"."""
    return not letters or letters in NAMES or not re.sub("|".join(NAMES), "", letters)


def _listing(values: Sequence[int]) -> str:
    """Sorted values in words: "5 or 6", "1 to 4", "7 or more"."""
    low, high = values[0], values[-1]
    if high == ENDLESS:
        return f"{low} or more"
    if low == -ENDLESS:
        return f"{high} or less"
    if len(values) > 3 and len(values) == high - low + 1:
        return f"{low} to {high}"
    if len(values) > 10:
        return f"one of {len(values)} faces from {low} to {high}"
    return f"{', '.join(map(str, values[:-1]))} or {high}" if low < high else str(low)
