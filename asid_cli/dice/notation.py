"""Reads dice notation into an Expression, and refuses what can't be rolled."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from asid_cli.dice import limits
from asid_cli.dice.limits import Budget, DiceError, NotationError, TooLarge
from asid_cli.dice.terms import (
    Again,
    Clamp,
    Constant,
    CountSuccesses,
    Expression,
    Keep,
    Modifier,
    Number,
    Operation,
    Pool,
    Span,
    Term,
    divide,
    refuse_too_many,
)

_FAR = limits.MAX_TOTAL
_DIGITS = "0123456789"
_COMPARISONS = (">=", "<=", "==", ">", "<", "=")
_FUNCTIONS = ("abs", "floor", "ceil", "min", "max")
# Longer spellings come first. Each is (highest, drop).
_KEEPS = {
    "kh": (True, False),
    "kl": (False, False),
    "k": (True, False),
    "dh": (True, True),
    "dl": (False, True),
    "d": (False, True),
    "ph": (True, True),
    "pl": (False, True),
}
_AGAIN = {
    "!!": "compound",
    "!p": "penetrate",
    "!": "explode",
    "e": "explode",
    "x": "explode",
    "ro": "once",
    "rr": "until clear",
}
_ASCII_LOWER = {code: code + 32 for code in range(ord("A"), ord("Z") + 1)}


@lru_cache(maxsize=256)
def parse(text: str) -> Expression:
    if len(text) > limits.MAX_LENGTH:
        raise DiceError(f"an expression has at most {limits.MAX_LENGTH:,} characters")
    return _Parser(text.strip()).expression()


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lower = text.translate(_ASCII_LOWER)
        self.at = 0
        self.depth = 0
        self.dice = 0.0
        self.may_fail = False
        self.last_pool: Pool | None = None
        """The pool that the text so far ends with, outside any brackets."""

    def expression(self) -> Expression:
        term, check = self.sum(), None
        start = self.at
        if comparison := self.take(*_COMPARISONS):
            self.refuse_sum_or_count(start)
            check = (comparison, self.sum())
        if self.at < len(self.text):
            raise self.fault("can't read the rest; a label goes in square brackets: 2d6[fire]")
        expression = Expression(self.text, term, check)
        expression.may_fail = self.may_fail
        return expression

    def sum(self) -> Term:
        terms = [self.product()]
        while sign := self.take("+", "-"):
            terms.append(self.product() if sign == "+" else Operation("negate", self.product()))
        return _fold("+", terms)

    def product(self) -> Term:
        terms = [self.signed()]
        while sign := self.take("*", "/"):
            start, term = self.at, self.signed()
            if sign == "/":
                term = Operation("/", Constant(1), term)
                with self.blaming(start):
                    self.extremes(term)
            terms.append(term)
        return _fold("*", terms)

    def signed(self) -> Term:
        negative = False
        self.skip_spaces()
        while sign := self.take("+", "-"):
            negative ^= sign == "-"
            self.skip_spaces()
        term = self.atom()
        self.skip_spaces()
        while self.take("["):
            end = self.text.find("]", self.at)
            if end < 0:
                raise self.fault("this label has no closing ]", self.at - 1)
            self.at = end + 1
            self.skip_spaces()
        return Operation("negate", term) if negative else term

    def atom(self) -> Term:
        start = self.at
        term: Term
        if name := self.take(*_FUNCTIONS):
            term = self.call(name)
        elif self.sees("("):
            term = self.bracketed()[0]
        elif self.sees(*_DIGITS):
            term = Constant(self.decimal())
        elif self.sees("d"):
            term = Constant(1)
        else:
            raise self.fault("expected a number or dice, such as 2d6")
        self.last_pool = None
        return self.pool(term, start) if self.take("d") else term

    def call(self, name: str) -> Term:
        self.skip_spaces()
        if name in ("min", "max"):
            return _fold(name, self.bracketed(several=True))
        return Operation(name, *self.bracketed())

    def bracketed(self, several: bool = False) -> list[Term]:
        if not self.take("("):
            raise self.fault("expected (")
        self.depth += 1
        if self.depth > limits.MAX_NESTING:
            raise self.fault(f"brackets nest at most {limits.MAX_NESTING} deep")
        terms = [self.sum()]
        while several and self.take(","):
            terms.append(self.sum())
        if not self.take(")"):
            raise self.fault("expected )")
        self.depth -= 1
        return terms

    def pool(self, count: Term, start: int) -> Pool:
        sides: Term | None
        if self.take("f"):
            sides = None
        elif self.take("%"):
            sides = Constant(100)
        elif self.sees("("):
            sides = self.bracketed()[0]
        else:
            sides = Constant(self.whole("the number of sides, as in d6, d% or dF"))
        pool = self.last_pool = Pool(count, sides, self.modifiers(), start, self.at)
        with self.blaming(start):
            self.vet(pool)
        return pool

    def vet(self, pool: Pool) -> None:
        """Refuse now what some roll of a computed count or size would refuse later."""
        counts = [math.floor(count) for count in self.extremes(pool.count) or [0]]
        sizes = [None] if pool.sides is None else self.extremes(pool.sides)
        dice = [pool.expected_dice(count, pool.die(size)) for count in counts for size in sizes]
        self.dice += max(dice, default=0)
        refuse_too_many(self.dice)

    def extremes(self, term: Term) -> list[Number]:
        """The least and the most that a term can come to, unless that is slow to tell."""
        if isinstance(term, Constant):
            return [term.value]
        from asid_cli.dice.exact import term_distribution  # Plain rolls start sooner without it.

        try:
            values = term_distribution(term, Budget(20_000)).weights
        except TooLarge:
            self.may_fail = True
            return []
        return [min(values), max(values)]

    def modifiers(self) -> list[Modifier]:
        found: list[Modifier] = []
        while True:
            start, modifier = self.at, self.modifier()
            if modifier is None:
                return found
            last = found[-1] if found else None
            if isinstance(last, CountSuccesses):
                raise self.fault("cs ends a roll's modifiers; put this one before it", start)
            if (
                isinstance(last, Again)
                and isinstance(modifier, Again)
                and last.style == modifier.style != "once"
            ):
                last.spans += modifier.spans  # rr1rr2 must not end on a 1.
            else:
                found.append(modifier)
            if len(found) > limits.MAX_MODIFIERS:
                raise self.fault(f"dice take at most {limits.MAX_MODIFIERS} modifiers", start)

    def modifier(self) -> Modifier | None:
        start = self.at
        if name := self.take(*_KEEPS):
            return Keep(self.whole("a number") if self.sees(*_DIGITS) else 1, *_KEEPS[name])
        if name := self.take(*_AGAIN):
            return Again(_AGAIN[name], [self.condition()])
        if self.take("min", "mi"):
            return Clamp(self.integer(), _FAR)
        if self.take("max", "ma"):
            return Clamp(-_FAR, self.integer())
        if self.take("cs"):
            span = self.condition()
            if span is None:
                raise self.fault("say what counts as a success, as in cs>=8")
            return CountSuccesses(*span)
        if self.take("r"):
            once, until = (self.text[:start] + r + self.text[self.at :] for r in ("ro", "rr"))
            message = f"tools disagree on r: write {once} to reroll once, or {until} until clear"
            raise self.fault(message, start)
        return None

    def condition(self) -> Span | None:
        comparison = self.take(*_COMPARISONS)
        if not comparison and not self.sees(*_DIGITS):
            return None
        value = self.integer()
        spans = {
            ">=": (value, _FAR),
            ">": (value + 1, _FAR),
            "<=": (-_FAR, value),
            "<": (-_FAR, value - 1),
        }
        return spans.get(comparison, (value, value))

    def refuse_sum_or_count(self, position: int) -> None:
        pool = self.last_pool
        if pool is None or _is_one_die(pool):
            return
        rest = self.text[position:].replace(" ", "")
        total, count = f"({self.text[:position].strip()}){rest}", f"{self.text[: pool.end]}cs{rest}"
        raise self.fault(
            f"a sum, or a count? Write {total} to check the total, or {count} to count successes",
            position,
        )

    def decimal(self) -> Number:
        start = self.at
        whole = self.whole("a number")
        if not self.take("."):
            return whole
        point = self.at
        part = self.whole("digits after the point")
        if self.sees("d"):
            raise self.fault("the number of dice must be whole", start)
        return whole + divide(part, 10 ** (self.at - point))

    def integer(self) -> int:
        return -self.whole("a number") if self.take("-") else self.whole("a number")

    def whole(self, wanted: str) -> int:
        start = self.at
        while self.sees(*_DIGITS):
            self.at += 1
        if start == self.at:
            raise self.fault(f"expected {wanted}")
        value = int(self.text[start : self.at])
        if value > limits.MAX_NUMBER:
            raise self.fault(f"numbers go up to {limits.MAX_NUMBER:,}", start)
        return value

    def sees(self, *words: str) -> bool:
        return self.lower.startswith(words, self.at)

    def take(self, *words: str) -> str:
        for word in words:
            if self.lower.startswith(word, self.at):
                self.at += len(word)
                return word
        return ""

    def skip_spaces(self) -> None:
        while self.text[self.at : self.at + 1].isspace():
            self.at += 1

    def fault(self, message: str, position: int | None = None) -> NotationError:
        return NotationError(message, self.text, self.at if position is None else position)

    @contextmanager
    def blaming(self, position: int) -> Iterator[None]:
        try:
            yield
        except DiceError as error:
            raise self.fault(str(error), position) from None


def is_name(text: str) -> bool:
    """Whether the text is a word, such as a skill, and not a try at dice."""
    wordy = re.match(r"\s*[^\W\d_]{2}[\w\s'-]*$", text) is not None
    return wordy and not re.match(r"(?i)\s*df(\b|[kdpexr]|m[ia]|cs)", text)


def _fold(name: str, terms: list[Term]) -> Term:
    """Join terms as a balanced tree, which stays shallow however long the expression is."""
    if len(terms) == 1:
        return terms[0]
    half = (len(terms) + 1) // 2
    return Operation(name, _fold(name, terms[:half]), _fold(name, terms[half:]))


def _is_one_die(pool: Pool) -> bool:
    """Whether one die decides, so that a sum and a count agree."""
    one = isinstance(pool.count, Constant) and pool.count.value == 1
    for modifier in pool.modifiers:
        if isinstance(modifier, CountSuccesses):
            return True
        if isinstance(modifier, Keep) and not modifier.drop and modifier.amount == 1:
            one = True
        elif isinstance(modifier, Again) and modifier.style in ("explode", "penetrate"):
            one = False
    return one
