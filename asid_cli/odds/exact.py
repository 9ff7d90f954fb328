"""Exact odds of a rule: play it once for each path of answers that its dice could give."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Any, Generic, NamedTuple, TypeVar

from asid_cli.core.actions import Act
from asid_cli.core.errors import Refusal
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.core.sheet import Odds
from asid_cli.dice.exact import totals
from asid_cli.dice.limits import MAX_WORK, Budget
from asid_cli.dice.rolling import Roll
from asid_cli.dice.sources import Changing, Dice, RandomDice, State
from asid_cli.dice.terms import Die, Expression, Number

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)
_COST_OF_A_PLAY = 120
"""In the budget's units. The other costs here are as rough, and grow with a weight's length."""


class _Question(NamedTuple, Generic[T]):
    """The answers that a die could give, each with its weight out of `total`."""

    answers: Sequence[tuple[T, int]]
    total: int


class _Move(NamedTuple):
    """What one step can do from one state, summed over the paths that lead to the same end."""

    end: int
    has_amount: bool
    """Whether the step returned a number, as a hit does."""
    weight: int
    weighted_amount: int


class Explorer(Dice):
    """Dice that give each answer in turn. `path` holds the questions so far, and the choices."""

    def __init__(self, unlimited: bool = False) -> None:
        self.budget = Budget(math.inf if unlimited else 1.5 * MAX_WORK)
        self.scene = Scene(self, RandomDice(""), listening=False)
        self.path: list[tuple[_Question[Any], int]] = []
        self.depth = 0
        self.rolls: dict[Expression, _Question[Roll]] = {}

    def paths(self, play: Callable[[], T]) -> Iterator[tuple[T, int, int]]:
        """Each path's result, and its chance as a weight and a total."""
        outer = self.path, self.depth
        path = self.path = []
        while True:
            self.budget.spend(_COST_OF_A_PLAY)
            self.depth = 0
            result, weight, total = play(), 1, 1
            for question, choice in path:
                weight *= question.answers[choice][1]
                total *= question.total
            yield result, weight, total
            while path and path[-1][1] == len(path[-1][0].answers) - 1:
                path.pop()
            if not path:
                break
            path[-1] = path[-1][0], path[-1][1] + 1
        self.path, self.depth = outer

    def chances(self, play: Callable[[Scene], H]) -> dict[H, float]:
        """The chance of each thing that `play` can give."""
        found: dict[H, float] = defaultdict(float)
        for result, weight, total in self.paths(lambda: play(self.scene)):
            found[result] += weight / total
        return found

    def answer(self, ask: Callable[[], _Question[T]]) -> T:
        if self.depth == len(self.path):
            question = ask()
            self.budget.spend(0, 2 * len(question.answers))
            self.path.append((question, 0))
        question, choice = self.path[self.depth]
        self.depth += 1
        answer: T = question.answers[choice][0]
        return answer

    def face(self, die: Die, who: str, why: str, edges: Sequence[int] = ()) -> int:
        return self.answer(lambda: _faces(die, tuple(edges)))

    def total(self, expression: Expression, who: str, why: str) -> Roll:
        if expression not in self.rolls:
            weights, total = totals(
                expression,
                Budget(min(self.budget.left, MAX_WORK))
                if math.isinf(self.budget.left)
                else self.budget,
            )
            self.rolls[expression] = _Question([(Roll(v), w) for v, w in weights.items()], total)
        return self.answer(lambda: self.rolls[expression])

    def repeat(
        self, step: Callable[[T], Number | None], subject: Changing, turns: Iterable[T]
    ) -> Number | None:
        """All the steps are one question: in which state do they end? The sum is its mean."""
        changes, amount = self.answer(lambda: _Chain(self, step, subject).ends(list(turns)))
        vars(subject).update(changes)
        return amount


@lru_cache(maxsize=1024)
def _faces(die: Die, edges: tuple[int, ...]) -> _Question[int]:
    """One face for each stretch between the edges, or else every face."""
    inside = {one for one in edges or range(die.low, die.high + 1) if die.low < one <= die.high}
    bounds = sorted({die.low, *inside, die.high + 1})
    return _Question([(low, high - low) for low, high in pairwise(bounds)], die.sides)


class _Chain(Generic[T]):
    """Repeats a step on every state that a character can be in, and merges the equal ones."""

    def __init__(
        self, explorer: Explorer, step: Callable[[T], Number | None], subject: Changing
    ) -> None:
        self.explorer, self.step, self.subject = explorer, step, subject
        self.start = subject.state()
        self.states: list[State] = [{}]
        self.numbers: dict[Hashable, int] = {frozenset(): 0}
        self.known: dict[tuple[int, T], tuple[list[_Move], int]] = {}

    def moves(self, state: int, turn: T) -> tuple[list[_Move], int]:
        if (state, turn) in self.known:
            return self.known[state, turn]
        subject, before = self.subject, self.start | self.states[state]

        def play() -> tuple[int, Number | None]:
            subject.restore(before)
            amount = self.step(turn)
            changes = subject.changes(self.start)
            end = self.numbers.setdefault(frozenset(changes.items()), len(self.states))
            if end == len(self.states):
                self.states.append(changes)
            return end, amount

        paths = list(self.explorer.paths(play))
        common = math.lcm(*{total for _, _, total in paths})
        merged: dict[tuple[int, bool], list[int]] = defaultdict(lambda: [0, 0])
        for (end, amount), weight, total in paths:
            sums, weight = merged[end, amount is not None], weight * (common // total)
            sums[0] += weight
            sums[1] += weight * int(amount or 0)
        self.known[state, turn] = [_Move(*key, *sums) for key, sums in merged.items()], common
        return self.known[state, turn]

    def ends(self, turns: list[T]) -> _Question[tuple[State, Number | None]]:
        now, total = {(0, False): [1, 0]}, 1
        for done, turn in enumerate(turns):
            moves = {state: self.moves(state, turn) for state, _ in now}
            common = math.lcm(*{own for _, own in moves.values()})
            work = sum(len(moves[state][0]) for state, _ in now) * (2 + total.bit_length() / 500)
            self.explorer.budget.spend(work + 50)
            self.explorer.budget.require(work * (len(turns) - done) / 4)
            later: dict[tuple[int, bool], list[int]] = defaultdict(lambda: [0, 0])
            for (state, has_amount), (mass, amount) in now.items():
                own_moves, own_total = moves[state]
                mass, amount = mass * (common // own_total), amount * (common // own_total)
                for end, gives, weight, weighted_amount in own_moves:
                    sums = later[end, has_amount or gives]
                    sums[0] += mass * weight
                    sums[1] += amount * weight + mass * weighted_amount
            now, total = later, total * common
        self.subject.restore(self.start)
        answers = [
            ((self.states[state], Fraction(amount, mass) if has_amount else None), mass)
            for (state, has_amount), (mass, amount) in now.items()
        ]
        return _Question(answers, total)


def odds_of(acts: Sequence[Act]) -> Odds:
    """The odds of one character's acts. Everyone is left as they were."""
    involved = {one for act in acts for one in (act.subject, *act.targets, *act.others)}
    states = [(character, character.state()) for character in involved]
    explorer = Explorer()
    scene = explorer.scene
    refusals: list[Refusal] = []

    def play() -> Result:
        try:
            result = acts[0].play(scene)
            for act in acts[1:]:
                result = result.then(act.play(scene))
            return result
        except Refusal as refusal:
            refusals.append(refusal)
            return Result(Outcome.REFUSED)
        finally:
            for character, state in states:
                character.restore(state)

    chances: dict[int | str, Fraction] = defaultdict(Fraction)
    expected: dict[str, Fraction] = defaultdict(Fraction)
    counted: dict[str, Fraction] = defaultdict(Fraction)
    for result, weight, total in explorer.paths(play):
        explorer.budget.spend(100 + total.bit_length() ** 2 / 20_000)
        chance = Fraction(weight, total)
        chances[result.outcome if result.tally is None else result.tally] += chance
        for name, amount in result.amounts.items():
            expected[name] += chance * amount
            counted[name] += chance
    if list(chances) == [Outcome.REFUSED]:
        raise refusals[0]
    total = math.lcm(*(chance.denominator for chance in chances.values()))
    weights = {outcome: int(chance * total) for outcome, chance in chances.items()}
    return Odds(weights, total, {name: expected[name] / counted[name] for name in expected})
