"""What to write instead of dice that can't be read. Each spelling is tried before it is offered."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from asid_cli.dice.limits import MAX_NUMBER, DiceError, NotationError, Suggestion, Unreadable
from asid_cli.dice.scanner import Scanner
from asid_cli.dice.terms import Expression

_MOST_TRIES = 16
_MOST_SUGGESTIONS = 4

# Each row is a pattern for the text where reading stopped, the cause to give, and the spellings
# that may stand in its place, with what each means.
_HABITS: list[tuple[str, str, dict[str, str]]] = [
    (r",(\d{3})(?![\dd])", "a number takes no comma", {r"\1": ""}),
    (r"(?<=\d),(\d+)(?![\dd])", "a comma is no decimal point", {r".\1": ""}),
    (r"ra(?![a-z])", "asid has no ra", {"!o": "to add one die for each that matches"}),
    (r"h(\d*)(?![a-z])", "tools disagree on h", {r"kh\1": "to keep", r"dh\1": "to drop"}),
    (r"l(\d*)(?![a-z])", "tools disagree on l", {r"kl\1": "to keep", r"dl\1": "to drop"}),
    (r"b(\d+)", "asid has no b", {r"kh\1": "to keep the best"}),
    (r"w(\d+)", "asid has no w", {r"kl\1": "to keep the worst"}),
    (r"[sp](\d+)", "tools disagree on this letter", {r"dl\1": "to drop the lowest"}),
    (r"t(\d+)", "asid has no t", {r"cs>=\1": "to count successes"}),
    (
        r"(?:(?<=^\d)|(?<=^\d\d))k(\d+)",  # 5k3: Polish for 5d3, and also roll-and-keep.
        "k can mean a die, or keep",
        {r"d\1": "for dice of that size", r"d10!!kh\1": "to roll and keep d10s"},
    ),
    (
        r"vs\.?\s*(?=\d)",
        "vs doesn't say which way wins",
        {">=": "to reach it", "<=": "to roll under it"},
    ),
    (r"(?<=/)/", "asid has no //; division is exact, and floor(...) rounds down", {}),
    (r"(?<=\*)\*|\^", "asid has no powers", {}),
    (r"%", "asid has no remainders or percentages", {}),
    (r"(?:ms|sf|df|mt?|even|odd)(?![a-z])", "asid has no such modifier", {}),
    (r"(?:adv|dis)$", "adv and dis go straight after their die, as in 1d20adv+5", {}),
    (
        r"re-?roll\s*(\d+)'?s?",
        "a reroll needs to say how often",
        {r"ro\1": "to reroll once", r"rr\1": "until clear"},
    ),
    (r"explod(?:es?|ing)$", "asid explodes dice with !", {"!": ""}),
    (
        r"(?:[kd][hl]|k|r[or]|cs|m(?:in?|ax?))[\d<>=]|!",
        "a modifier goes straight after its dice",
        {},
    ),
    (r"[@$?]", "asid has no variables; write the number itself", {}),
]


def with_hints(fault: NotationError, read: Callable[[str], Expression]) -> NotationError:
    """The fault, with only such suggestions as `read` accepts."""
    fault = _diagnosed(fault)
    trial = _Trial(read)
    accepted = list(islice(trial.accepted(fault), _MOST_SUGGESTIONS))
    cause = fault.cause
    if not accepted and trial.other_cause and trial.other_cause != cause:
        cause = f"{cause.rstrip('?')}; and {trial.other_cause}"
    return NotationError(cause, fault.text, fault.position, accepted)


class _Trial:
    """Tries suggestions, and mends in turn those that have a further fault."""

    def __init__(self, read: Callable[[str], Expression]) -> None:
        self.read = read
        self.tries = 0
        self.other_cause = ""

    def accepted(
        self, fault: NotationError, chosen: tuple[str, ...] = (), count: int | None = None
    ) -> Iterator[Suggestion]:
        """`chosen` holds the meanings given to earlier faults. A like fault gets the same one."""
        same = [one for one in fault.suggestions if one.meaning in chosen]
        for one in same or fault.suggestions:
            self.tries += 1
            if self.tries > _MOST_TRIES:
                return
            meanings = chosen if same or not one.meaning else (*chosen, one.meaning)
            try:
                spelling = self.read(one.spelling).text
            except NotationError as raw:
                further = _diagnosed(raw)
                if not further.suggestions:
                    self.other_cause = self.other_cause or further.cause
                yield from self.accepted(further, meanings, one.count or count)
            except DiceError as error:
                self.other_cause = self.other_cause or str(error)
            else:
                yield Suggestion(spelling, ", ".join(meanings), one.count or count)


def _diagnosed(fault: NotationError) -> NotationError:
    """Where the parser only says that it is lost, look for what the user was trying to write."""
    if not isinstance(fault, Unreadable):
        return fault
    scan = Scanner(fault.text)
    scan.at = fault.position
    return _repeats(scan) or _habit(scan) or _side_by_side(scan) or _label(scan) or fault


def _repeats(scan: Scanner) -> NotationError | None:
    """6x4d6, 6#4d6 and 6 4d6."""
    found = re.fullmatch(r"([0-9]+)(\s*[x#]\s*|\s+(?=[0-9]))(.*d.+)", scan.text, re.IGNORECASE)
    if not found or not 1 <= int(found[1]) <= MAX_NUMBER or scan.at > found.start(3):
        return None
    count, sign, dice = found.groups()
    repeat = Suggestion(dice, f"for {count} rolls", int(count))
    if sign.strip().lower() != "x":
        return scan.fault("an expression is one roll", None, repeat)
    factor = f"({dice})" if re.search(r"[-+]", dice) else dice
    multiply = Suggestion(f"{count}*{factor}", "to multiply")
    return scan.fault("x can mean repeat, or times", None, repeat, multiply)


def _habit(scan: Scanner) -> NotationError | None:
    start = scan.at
    for pattern, cause, mends in _HABITS:
        if found := scan.ahead(pattern):
            scan.at = found.end()
            meanings = [scan.instead(start, found.expand(new), why) for new, why in mends.items()]
            return scan.fault(cause, start, *meanings)
    return None


def _side_by_side(scan: Scanner) -> NotationError | None:
    """Two terms with no sign between them: 3d6 2d10, 2(1d6), or a stat block's 7 (2d6)."""
    before, position = scan.text[: scan.at].rstrip(), scan.at
    found = scan.ahead(r"(?:[,;&]|and\b|plus\b)?\s*(?=[0-9(]|d[0-9%f{(])")
    if not found or not re.search(r"[\w%!)\]}]$", before):
        return None
    scan.at = found.end()
    meanings = [scan.instead(len(before), "+", "to add them")]
    if scan.sees("("):
        meanings = [scan.instead(len(before), "*", "to multiply")]
        if before.isdecimal() and len(before) < position:
            meanings.append(scan.instead(0, "", f"if the {before} is only their average"))
    cause = "a sign is missing here"
    if scan.ahead(r"[0-9]*d"):
        cause = "two rolls need a command each, or a sign between them"
    if scan.ahead(r"d[0-9]"):
        scan.take("d")
        meanings.append(scan.instead(len(before), "dl", "to drop the lowest"))
    return scan.fault(cause, position, *meanings)


def _label(scan: Scanner) -> NotationError | None:
    before, position = scan.text[: scan.at].rstrip(), scan.at
    words = scan.ahead(r"[^\W\d_]{2,}(?:[ '-][^\W\d_]+)*(?=\s*($|[-+*/,)}<>=]))")
    if not words or not re.search(r"[0-9%!)\]}f]$", before, re.IGNORECASE):
        return None
    scan.at = words.end()
    label = scan.instead(len(before), f"[{scan.since(position)}]")
    return scan.fault("a label goes in square brackets", position, label)
