"""Any text gives a roll or one clear error. `python -m tests.dice.test_fuzz SECONDS` tries more."""

import random
import sys
import time

from asid_cli.dice.exact import totals
from asid_cli.dice.limits import Budget, DiceError, NotationError, TooLarge
from asid_cli.dice.notation import is_name, parse
from asid_cli.dice.report import roll_line
from asid_cli.dice.sources import RandomDice

COUNTS = ["", "0", "1", "2", "3", "3", "4", "5", "5", "40", "(1d3)", "(1d2!)", "(1d4-2)"]
SIZES = ["1", "2", "4", "6", "6", "20", "F", "%", "66", "(1d4+1)", "{1,1,2}", "{-9,0:2,900}", "{0}"]
MODIFIERS = [
    *["kh2", "kl1", "k", "dl1", "dh1", "d2", "adv", "dis", "!", "!!", "!p", "!o", "!>2", "!!1"],
    *["x", "x6", "x10", "ro1", "rr<3", "rr>3", "r1", "mi2", "ma3", "cs>1", "cs>=3cf1", "-L"],
]
NOISE = [
    *'d0169kh!prxcsf<>=()+-*/[]{}%#@,.:" \n\0W',
    *["\u2212", "\u00d7", "\u2260", "\uff16", "\u00b2", "\u0130", "\u0663", "\ud800", "\u200b"],
    *["..", "999999999", "1000000001", " fire", " adv", " vs ", "output ", " drop lowest", "[["],
]


def well_formed(chance, depth=3):
    def inner():
        return well_formed(chance, depth - 1)

    def modifiers():
        return "".join(chance.choices(MODIFIERS, k=chance.choice([0, 0, 0, 1, 1, 2])))

    match chance.randrange(10 if depth else 5):
        case 0:
            return chance.choice(["0", "1", "7", "2.5"])
        case 5 | 6:
            return inner() + chance.choice("++-*/") + inner()
        case 7:
            return f"{chance.choice(['', '-', 'abs', 'floor', 'round', 'd', '2d'])}({inner()})"
        case 8:
            return f"max({inner()}, {inner()})"
        case 9:
            return f"{{{inner()},{inner()}}}{modifiers()}"
    return f"{chance.choice(COUNTS)}d{chance.choice(SIZES)}{modifiers()}"


def any_text(chance):
    """Dice with up to three slips, and now and then a part repeated to the length limit."""
    text = well_formed(chance) + chance.choice(["", "", "", ">=3", "<d6"])
    for _ in range(chance.choice([0, 0, 0, 1, 1, 3])):
        at = chance.randint(0, len(text))
        text = text[:at] + chance.choice(NOISE) + text[at + chance.randint(0, 1) :]
    if chance.random() < 0.02:
        start = chance.randrange(len(text))
        part = chance.choice([text + "+", text[start : start + chance.randint(1, 6)]])
        text = text[:start] + part * ((1000 - len(text)) // len(part)) + text[start:]
    return text


def check(text):
    """Whether the text could be rolled. Fails on anything but a possible total or our own error."""
    is_name(text)
    try:
        expression = parse(text)
    except NotationError as fault:
        assert 0 <= fault.position <= len(fault.text)
        for one in fault.suggestions:
            assert parse(one.spelling).text == one.spelling
        return False
    except DiceError:
        return False
    try:
        roll = RandomDice(text).roll(expression, "", "")
        assert str(roll.total) in roll_line(expression, roll)
        assert roll.total in totals(expression, Budget(50_000)).weights
    except TooLarge:
        pass
    except DiceError as error:
        assert expression.may_fail or "past the limit" in str(error)
    return True


def test_any_text_gives_a_possible_total_or_our_own_error():
    chance = random.Random(1)
    rolled = [check(any_text(chance)) for _ in range(1500)]
    assert 300 < sum(rolled) < 1200  # Plenty of texts go each way.


if __name__ == "__main__":
    chance, end = random.Random(), time.monotonic() + float(sys.argv[1])
    tried, slowest = 0, (0.0, "")
    while (start := time.monotonic()) < end:
        text = any_text(chance)
        try:
            check(text)
        except Exception as error:
            print(f"{error!r} from {text!r}")
        tried, slowest = tried + 1, max(slowest, (time.monotonic() - start, text))
    print(f"{tried:,} texts; the slowest took {slowest[0]:.2f} s: {slowest[1]!r}")
