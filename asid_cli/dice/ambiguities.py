"""Two spellings that are good notation, but mean different things at different tables."""

import re
from itertools import product

from asid_cli.dice.limits import NotationError, Suggestion
from asid_cli.dice.modifiers import Again, CountSuccesses, Keep
from asid_cli.dice.scanner import Scanner
from asid_cli.dice.terms import Constant, Group, Pool


def refuse_sum_or_count(scan: Scanner, pool: Pool | Group) -> None:
    """Refuse 5d10>=8, which checks the total in some tools and counts in others."""
    if _sum_and_count_agree(pool):
        return
    before, test = scan.text[: scan.at].strip(), scan.text[scan.at :].replace(" ", "")
    dice = scan.text[: pool.place.stop]
    meanings = [
        Suggestion(f"({before}){test}", "to check the total"),
        Suggestion(f"{dice}cs{test}", "to count successes"),
    ]
    if re.match(r"[<>][0-9]", test):  # Roll20's > and < include the number.
        inclusive = f"{dice}cs{test[0]}={test[1:]}"
        meanings.append(Suggestion(inclusive, "to count as Roll20 does"))
    if re.search(r"[0-9]f", test, re.IGNORECASE):  # Only a count has failures to take away.
        raise scan.fault("a count of successes needs cs", None, *meanings[1:])
    raise scan.fault("a sum, or a count?", None, *meanings)


def _sum_and_count_agree(pool: Pool | Group) -> bool:
    """Whether the pool comes down to one die, or is a count already."""
    if isinstance(pool, Group):
        is_one = len(pool.rolls) == 1
    else:
        is_one = isinstance(pool.count, Constant) and pool.count.value == 1
    for modifier in pool.modifiers:
        match modifier:
            case CountSuccesses():
                return True
            case Keep(drop=False, amount=1):
                is_one = True
            case Again(adds_dice=True):
                is_one = False
    return is_one


def table_die(scan: Scanner, start: int, start_of_size: int) -> NotationError:
    """The fault of a d66, which is one large die or two d6 read as tens and units."""
    size, count = scan.since(start_of_size), scan.text[start : start_of_size - 1]
    small, meaning = size[0], f"for {len(size)} d{size[0]} read as digits"
    if scan.letters() or scan.sees("!") or not (count.isdecimal() or not count):
        # Modifiers and a rolled count need the whole as one die.
        leads = map("".join, product("12345678"[: int(small)], repeat=len(size) - 1))
        faces = ",".join(f"{lead}1..{lead}{small}" for lead in leads)
        digits = scan.instead(start_of_size, f"{{{faces}}}", meaning)
    else:
        places = [f"{count}d{small}*{10**place}" for place in range(len(size) - 1, 0, -1)]
        total = "+".join([*places, f"{count}d{small}"])
        is_alone = scan.since(start) == scan.text
        digits = scan.instead(start, total if is_alone else f"({total})", meaning)
    plain = scan.instead(start_of_size, f"({size})", f"for a die of {size} sides")
    return scan.fault(f"d{size} has two meanings", start, digits, plain)
