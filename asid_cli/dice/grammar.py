"""Reads asid's own dice notation into an Expression, and refuses what can't be rolled.

What plain dice such as 2d6 don't need is imported where it is used, so that they start sooner.
"""

import math
import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from asid_cli.dice import limits
from asid_cli.dice.limits import Budget, DiceError, TooLarge
from asid_cli.dice.scanner import Scanner
from asid_cli.dice.terms import (
    FUDGE_DIE,
    Binary,
    Check,
    Constant,
    Die,
    Expression,
    Group,
    Number,
    Pool,
    Term,
    Unary,
    divide,
    magnitude,
    negate,
    numbered_die,
    refuse_too_many,
    round_half_up,
)

# A sign comes before any shorter one that it starts with.
_COMPARISONS: dict[str, Callable[[Number, Number], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
_FUNCTIONS: dict[str, Callable[[Number], Number]] = {
    "abs": magnitude,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": round_half_up,
}
_TABLE_DICE = (44, 66, 88, 444, 666, 888, 6666)
"""Sizes that random tables use for small dice read as digits."""
# Reading must stay quick, so only this much work goes into foreseeing what terms can come to.
_WORK_FOR_A_TERM = 20_000
_WORK_FOR_ALL_TERMS = 100_000


class Parser:
    """Recursive descent, with a method for each level of precedence from `expression` down."""

    def __init__(self, text: str) -> None:
        self.scan = Scanner(text)
        self.depth = 0
        self.expected_dice = 0.0
        self.may_fail = False
        self.work_left: float = _WORK_FOR_ALL_TERMS
        self.notes: list[str] = []
        self.last_pool: Pool | Group | None = None
        """The pool that the text so far ends with, outside any brackets."""

    def expression(self) -> Expression:
        scan = self.scan
        term, check = self.sum(), None
        may_explode = self.last_pool and scan.sees("!=") and scan.ahead(r"(?<=\s)!=[0-9]")
        if scan.sees(*_COMPARISONS) and not may_explode:
            if self.last_pool and not scan.sees("!="):
                from asid_cli.dice.ambiguities import refuse_sum_or_count

                refuse_sum_or_count(scan, self.last_pool)
            check = Check(_COMPARISONS[scan.take(*_COMPARISONS)], self.sum())
        if scan.at < len(scan.text):
            raise scan.unreadable("can't read the rest")
        notes = list(dict.fromkeys(self.notes))
        return Expression(scan.text, term, check, may_fail=self.may_fail, notes=notes)

    def sum(self) -> Term:
        terms = [self.product()]
        while sign := self.scan.take("+", "-"):
            terms.append(self.product() if sign == "+" else Unary(negate, self.product()))
        return _fold(operator.add, terms)

    def product(self) -> Term:
        terms = [self.signed()]
        while sign := self.scan.take("*", "/") or self.take_x():
            start, term = self.scan.at, self.signed()
            if sign == "/":
                term = Binary(divide, Constant(1), term)
                with self.blaming(start):
                    self.extremes(term)  # Refuses a divisor that can be 0.
            terms.append(term)
        return _fold(operator.mul, terms)

    def take_x(self) -> str:
        """Take an x for "times", unless it may repeat a roll (6x4d6) or explode one (4d6 x6)."""
        scan = self.scan
        if not scan.sees("x"):
            return ""
        repeats = scan.text[: scan.at].strip().isdecimal() and scan.ahead(r".*d[0-9%f({]")
        explodes = self.last_pool and scan.ahead(r"(?<=\s)x\S")
        return "" if repeats or explodes else scan.take("x")

    def signed(self) -> Term:
        scan, negative = self.scan, False
        scan.skip_spaces()
        while sign := scan.take("+", "-"):
            negative ^= sign == "-"
            scan.skip_spaces()
        term = self.atom()
        scan.skip_spaces()
        while scan.take("["):
            end = scan.text.find("]", scan.at)
            if end < 0:
                raise scan.fault("this label has no closing ]", scan.at - 1)
            scan.at = end + 1
            scan.skip_spaces()
        return Unary(negate, term) if negative else term

    def atom(self) -> Term:
        scan, start = self.scan, self.scan.at
        term: Term
        if scan.sees("{"):
            return self.group()
        if name := scan.take(*_FUNCTIONS):
            term = Unary(_FUNCTIONS[name], self.bracketed()[0])
        elif name := scan.take("min", "max"):
            term = _fold(min if name == "min" else max, self.bracketed(several=True))
        elif scan.sees("("):
            term = self.bracketed()[0]
        elif scan.sees_digit():
            term = Constant(self.decimal())
        elif scan.sees("d"):
            term = Constant(1)
        else:
            raise scan.unreadable("expected a number or dice, such as 2d6")
        self.last_pool = None
        return self.pool(term, start) if scan.take("d") else term

    def decimal(self) -> Number:
        scan, start = self.scan, self.scan.at
        whole = scan.whole()
        if not scan.take("."):
            return whole
        point = scan.at
        part = scan.whole("digits after the point")
        if scan.sees("d"):
            raise scan.fault("the number of dice must be whole", start)
        return whole + divide(part, 10 ** (scan.at - point))

    def bracketed(self, brackets: str = "()", several: bool = False) -> list[Term]:
        scan = self.scan
        scan.skip_spaces()
        scan.expect(brackets[0])
        self.depth += 1
        if self.depth > limits.MAX_NESTING:
            raise scan.fault(f"brackets nest at most {limits.MAX_NESTING} deep")
        terms = [self.sum()]
        while several and scan.take(","):
            terms.append(self.sum())
        scan.expect(brackets[1])
        self.depth -= 1
        return terms

    def group(self) -> Group:
        from asid_cli.dice.modifier_grammar import ModifierReader

        scan, start = self.scan, self.scan.at
        rolls = self.bracketed("{}", several=True)
        reader = ModifierReader(scan, start, len(rolls), None)
        modifiers = reader.read_for_group()
        self.notes += reader.notes
        self.last_pool = Group(rolls, modifiers, slice(start, scan.at))
        return self.last_pool

    def pool(self, count: Term, start: int) -> Pool:
        die = self.die(start)
        with self.blaming(start):
            counts = [math.floor(value) for value in self.extremes(count)]
            dice = [die] if isinstance(die, Die) else list(map(numbered_die, self.extremes(die)))
        modifiers = []
        if self.scan.letters() or self.scan.sees("!"):
            from asid_cli.dice.modifier_grammar import ModifierReader

            most, largest = max(counts, default=None), max(dice, default=None)
            reader = ModifierReader(self.scan, start, most, largest)
            modifiers = reader.read()
            self.notes += reader.notes
            if reader.has_advantage:
                count, counts = Binary(operator.mul, Constant(2), count), [2 * n for n in counts]
        pool = self.last_pool = Pool(count, die, modifiers, slice(start, self.scan.at))
        # Refuse now what some roll of a rolled count or size would refuse later.
        with self.blaming(start):
            needed = [pool.expected_dice(n, one) for n in counts or [0] for one in dice]
            self.expected_dice += max(needed, default=0)
            refuse_too_many(self.expected_dice)
        return pool

    def die(self, start: int) -> Die | Term:
        """What follows the d of the pool at `start`: a die, or a term for its rolled size."""
        scan, at = self.scan, self.scan.at
        if scan.take("f"):
            return FUDGE_DIE
        if scan.take("%"):
            return Die(1, 100)
        if scan.take("{"):
            return self.listed_die()
        if scan.sees("("):
            size = self.bracketed()[0]
        else:
            sides = scan.whole("the number of sides, as in d6, d% or dF")
            if sides in _TABLE_DICE:
                from asid_cli.dice.ambiguities import table_die

                raise table_die(scan, start, at)
            size = Constant(sides)
        with self.blaming(start):
            return numbered_die(size.value) if isinstance(size, Constant) else size

    def listed_die(self) -> Die:
        """The faces in d{1,1,2,3}. There 1..4 is a run of faces, and 0:3 is three zeros."""
        scan = self.scan
        faces: list[int] = []
        while not faces or scan.take(","):
            scan.skip_spaces()
            start = scan.at
            first = last = scan.integer("a whole number for a face, as in d{1,1,2,3}")
            if scan.take(".."):
                last = scan.integer()
            times = scan.whole() if scan.take(":") else 1
            if last < first or not times:
                raise scan.fault(f"{scan.since(start)} gives no face", start)
            if len(faces) + (last - first + 1) * times > limits.MAX_LISTED_FACES:
                raise scan.fault(f"a die lists at most {limits.MAX_LISTED_FACES:,} faces", start)
            faces += list(range(first, last + 1)) * times
            scan.skip_spaces()
        scan.expect("}")
        return Die(min(faces), max(faces), tuple(faces))

    def extremes(self, term: Term) -> list[Number]:
        """The least and the most that a term can come to; nothing where that is slow to tell."""
        if isinstance(term, Constant):
            return [term.value]
        from asid_cli.dice.exact import term_distribution

        allowed = min(self.work_left, _WORK_FOR_A_TERM)
        budget = Budget(allowed)
        try:
            values = term_distribution(term, budget).weights
        except TooLarge:
            self.may_fail = True
            return []
        finally:
            self.work_left -= allowed - max(budget.left, 0)
        return [min(values), max(values)]

    @contextmanager
    def blaming(self, position: int) -> Iterator[None]:
        """Give a place in the text to any error of the dice."""
        try:
            yield
        except DiceError as error:
            raise self.scan.fault(str(error), position) from None


def _fold(join: Callable[[Number, Number], Number], terms: list[Term]) -> Term:
    """Join terms as a balanced tree, which stays shallow however long the expression is."""
    if len(terms) == 1:
        return terms[0]
    half = (len(terms) + 1) // 2
    return Binary(join, _fold(join, terms[:half]), _fold(join, terms[half:]))
