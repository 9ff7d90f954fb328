"""`best` for attributes: the best spread of points, and the worth of one more.

The search measures each attribute a step up and a step down from the best spread so far. It adds
those effects up to predict better spreads, tries them, and goes on with shorter steps. Such a
climb would never get from a marksman to a brawler, so it begins by trying the extremes too.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from heapq import nlargest
from itertools import combinations, islice, pairwise
from math import log
from typing import NamedTuple, TypeAlias

from asid_cli.balance.cases import Case
from asid_cli.balance.changes import with_keys
from asid_cli.balance.contest import Best, Choice, Contest, Goal
from asid_cli.balance.evidence import Difference
from asid_cli.balance.lab import Lab
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.phrases import Option
from asid_cli.fight.fighter import Fighter, Side
from asid_cli.games import asid, stress

Spread: TypeAlias = tuple[int, ...]
"""A score for each attribute, in the order of the rules."""
Gains: TypeAlias = Mapping[int, float]
"""What each score of one attribute is predicted to add."""
MAX_ATTRIBUTES = 20
MAX_RANGE = 100
WORTH_RUNS = 100_000
_SHORTER = 3
"""A step is divided by this when the climb stalls."""
_GUESSES = 2
"""The predicted spreads that each pass tries."""
_EXTREMES = 15
_REAL_GAIN = 0.005
"""After a smaller gain the steps get shorter."""
_HOPELESS = 0.03
"""Below this chance, an attribute that matters may seem not to."""
_HARM = 0.01
"""The weight of harm done to the foes, beside the chance of the goal."""
_PERFECT = 0.995
"""A chance that is not worth bettering."""
_MOST_PASSES = 12


class Allowance(NamedTuple):
    """The points to spend, and the scores that each attribute may have."""

    total: int
    ranges: Sequence[range]

    def even(self) -> Spread:
        scores = [allowed[0] for allowed in self.ranges]
        for _ in range(self.total - sum(scores)):
            room = (n for n, allowed in enumerate(self.ranges) if scores[n] < allowed[-1])
            scores[min(room, key=scores.__getitem__)] += 1
        return tuple(scores)


def _scores_of(character: Fighter) -> dict[str, int]:
    scores = character.write()["attributes"]
    assert isinstance(scores, dict)
    return {name: score for name, score in scores.items() if isinstance(score, int)}


def _listed(scores: Mapping[str, int]) -> str:
    return ",".join(f"{name}={score}" for name, score in scores.items())


def _allowance(who: Fighter, title: str) -> Allowance:
    """The stress game sets no budget, so a character's own points are spread anew."""
    scores = _scores_of(who)
    if isinstance(who, asid.Character):
        total, low, high = who.rules.point_buy, who.rules.lowest_score, who.rules.highest_score
    elif isinstance(who, stress.Character):
        total, low, high = sum(scores.values()), 0, sum(scores.values())
    else:
        reason = f"in {title}, attributes are not bought with points"
        raise Refusal(reason, "without ", Option("points"), " you get the worth of each")
    if len(scores) > MAX_ATTRIBUTES or high - low > MAX_RANGE:
        raise UsageError(
            f"the search takes at most {MAX_ATTRIBUTES} attributes, with a range of {MAX_RANGE}"
        )
    ranges = [range(_least(who, name, range(low, high + 1)), high + 1) for name in scores]
    if not all(ranges) or sum(allowed[0] for allowed in ranges) > total:
        raise Refusal(f"no spread of {total} points lets {who.name} move", "drop some gear")
    return Allowance(min(total, high * len(scores)), ranges)


def _least(who: Fighter, name: str, allowed: range) -> int:
    """The lowest score at which they can still move under their gear."""
    for score in allowed:
        with suppress(Refusal):
            if with_keys(who, {name: score}).pace or not who.pace:
                return score
    return allowed.stop


def best_spread(lab: Lab, base: Case, who: Fighter, goal: Goal, runs: int, top: int) -> Best:
    names, allowance = list(_scores_of(who)), _allowance(who, base.game.title)

    def scores(spread: Spread) -> dict[str, int]:
        return dict(zip(names, spread, strict=True))

    contest = Contest[Spread](lab, base, who, goal, runs, lambda one: with_keys(who, scores(one)))
    as_is, final = contest.final(_Climb(contest, allowance).leaders()[:top])
    rows = [
        Choice(figures, Difference.between(figures, as_is), set=_listed(scores(spread)))
        for spread, figures in final.items()
    ]
    question = f"The best spread of {allowance.total} points"
    return Best(rows, lab.seed, who.name, question, goal, as_is, len(contest.heats))


class _Climb:
    def __init__(self, contest: Contest[Spread], allowance: Allowance) -> None:
        self.contest, self.allowance = contest, allowance
        self.idle: set[int] = set()
        """The attributes that changed nothing over their whole range, and are measured no more."""

    def leaders(self) -> list[Spread]:
        contest, centre = self.contest, self.allowance.even()
        contest.try_out([centre], 0)
        step = whole_range = max(map(len, self.allowance.ranges))
        for _ in range(_MOST_PASSES):
            before, to_beat = centre, contest.score(centre).value
            lines = [self._line(centre, n, step) for n in range(len(centre))]
            contest.probe((one for line in lines for one in line.values()), to_beat)
            is_telling = to_beat > _HOPELESS
            if step == whole_range and is_telling:
                self.idle = {n for n, line in enumerate(lines) if self._is_flat(line)}
            gains = [self._gains(n, line) for n, line in enumerate(lines)]
            contest.try_out(_best_sums(gains, self.allowance.total, _GUESSES), to_beat)
            if step == whole_range:
                best_yet = contest.score(self._legal()[0]).value
                contest.try_out(islice(self._extremes(gains), _EXTREMES), best_yet)
            centre = max(self._legal(), key=self._log_odds)
            score = contest.score(centre).value
            is_stuck = score - to_beat < _REAL_GAIN if is_telling else centre == before
            if score > _PERFECT or (is_stuck and step == 1):
                break
            if is_stuck or (step == whole_range and is_telling):
                step = max(1, step // _SHORTER)
        return self._legal()

    def _legal(self) -> list[Spread]:
        total = self.allowance.total
        return self.contest.ranked(one for one in self.contest.heats if sum(one) == total)

    def _extremes(self, gains: Sequence[Gains]) -> Iterator[Spread]:
        """Spreads with as many as possible of the weightiest attributes at their highest."""
        total, ranges = self.allowance
        widest = max(len(allowed) - 1 for allowed in ranges)
        full = (total - sum(allowed[0] for allowed in ranges)) // max(1, widest)
        live = [n for n in range(len(ranges)) if n not in self.idle]
        live.sort(key=lambda n: gains[n][ranges[n][0]] - gains[n][ranges[n][-1]])
        for highest in combinations(live[: full + 2], full):
            held = [{ranges[n][-1]: 0.0} if n in highest else own for n, own in enumerate(gains)]
            yield from _best_sums(held, total, 1)

    def _line(self, centre: Spread, n: int, step: int) -> dict[int, Spread]:
        """The centre with one attribute a step lower, the same, and a step higher."""
        allowed = self.allowance.ranges[n]
        scores = max(allowed[0], centre[n] - step), centre[n], min(allowed[-1], centre[n] + step)
        measured = () if n in self.idle else scores
        return {score: (*centre[:n], score, *centre[n + 1 :]) for score in measured}

    def _is_flat(self, line: Mapping[int, Spread]) -> bool:
        lowest, *others = map(self.contest.score, line.values())
        return all(one.minus(lowest).allows(0) for one in others)

    def _gains(self, n: int, line: Mapping[int, Spread]) -> Gains:
        """Straight lines between what was measured."""
        if n in self.idle:
            return dict.fromkeys(self.allowance.ranges[n], 0.0)
        gains = {score: self._log_odds(spread) for score, spread in line.items()}
        for (low, below), (high, above) in pairwise(list(gains.items())):
            slope = (above - below) / (high - low)
            gains |= {score: below + slope * (score - low) for score in range(low + 1, high)}
        return gains

    def _log_odds(self, spread: Spread) -> float:
        """On this scale effects roughly add up. In a hopeless fight, harm done shows the way."""
        foes = [one for one in self.contest.heats[spread].characters if one.side == Side.FOES]
        harm = sum(max(one.down, one.wounded / 10) for one in foes) / max(1, len(foes))
        _, low, high = self.contest.score(spread)  # Their middle is never 0 or 1.
        chance = (1 - _HARM) * (low + high) / 2 + _HARM * harm
        return log(chance / (1 - chance))


def _best_sums(gains: Sequence[Gains], total: int, how_many: int) -> list[Spread]:
    """The spreads of exactly `total` points whose gains add up to the most."""
    best: dict[int, list[tuple[float, Spread]]] = {0: [(0.0, ())]}
    for own in gains:
        longer: dict[int, list[tuple[float, Spread]]] = {}
        for spent, starts in best.items():
            for score, gain in own.items():
                ways = longer.setdefault(spent + score, [])
                ways += [(so_far + gain, (*start, score)) for so_far, start in starts]
        best = {spent: nlargest(how_many, ways) for spent, ways in longer.items() if spent <= total}
    return [spread for _, spread in best[total]]


def worth(lab: Lab, base: Case, who: Fighter, goal: Goal, runs: int) -> Best:
    raised: dict[str, Fighter] = {}
    remarks = []
    for name, score in _scores_of(who).items():
        try:
            raised[_listed({name: score + 1})] = with_keys(who, {name: score + 1})
        except Refusal:
            remarks.append(f"{name} can go no higher.")
    as_is, final = Contest(lab, base, who, goal, runs, raised.__getitem__).final(list(raised))
    rows = [
        Choice(figures, Difference.between(figures, as_is), set=setting)
        for setting, figures in final.items()
    ]
    question = "The worth of one more point"
    return Best(rows, lab.seed, who.name, question, goal, as_is, len(rows), remarks)
