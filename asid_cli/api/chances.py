"""Exact odds of dice, or of an action."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from asid_cli.api.dice import Watch, dice_errors, unwatched
from asid_cli.core.errors import UsageError
from asid_cli.core.phrases import Option
from asid_cli.core.sheet import Odds
from asid_cli.dice.exact import outcomes
from asid_cli.dice.notation import parse
from asid_cli.dice.report import outcome, title

if TYPE_CHECKING:  # The odds of dice need no games and no YAML.
    from asid_cli.api.cast import Cast
    from asid_cli.api.choosing import Foes, Who
    from asid_cli.api.playing import SomeAction


class Chances(Mapping[int | str, Fraction]):
    """Each outcome's exact chance. One that can't happen has 0."""

    def __init__(self, title: str, heading: str, odds: Odds, name: str) -> None:
        self.title, self.odds = title, odds
        self.heading = heading if odds.numbers else "Outcome"
        """What the outcomes are, such as "Wounds left"."""
        self.name = name
        """Of the character, or of the dice."""

    @property
    def expected(self) -> Mapping[str, Fraction]:
        """The mean of amounts such as damage."""
        return self.odds.expected

    def __getitem__(self, key: int | str) -> Fraction:
        if isinstance(key, str) and key not in self.odds.weights:
            from asid_cli.core.results import Outcome

            if key not in tuple(Outcome):
                raise KeyError(key)
        return Fraction(self.odds.weights.get(key, 0), self.odds.total)

    def __contains__(self, key: object) -> bool:
        return key in self.odds.weights

    def __iter__(self) -> Iterator[int | str]:
        return iter(self.odds.weights)

    def __len__(self) -> int:
        return len(self.odds.weights)

    def __repr__(self) -> str:
        keys = sorted(self.odds.numbers) if self.odds.numeric else self
        return "\n".join([self.title, *(f"{key:>12}  {float(self[key]):7.2%}" for key in keys)])


def odds(
    subject: "Cast | str",
    action: "SomeAction | None" = None,
    *,
    who: "Who" = None,
    target: str | int | None = None,
    vs: "Foes" = None,
) -> Chances:
    """For dice such as "2d6", or for one character's action."""
    if isinstance(subject, str):
        with dice_errors():
            expression = parse(subject)
            found = outcomes(expression)
        weights: dict[int | str, int] = {
            outcome(bool(total)) if expression.check else total: weight
            for total, weight in found.weights.items()
        }
        return Chances(title(expression), "Total", Odds(weights, found.total), expression.text)
    if action is None:
        raise UsageError("say which action to give the odds of")
    first, *others = odds_of_each(subject, action, who=who, target=target, vs=vs)
    if others:
        raise UsageError(
            "several characters would roll",
            "choose one with ",
            Option("who"),
            ", or use odds_of_each",
        )
    return first


def odds_of_each(
    cast: "Cast",
    action: "SomeAction | Sequence[SomeAction]",
    *,
    who: "Who" = None,
    target: str | int | None = None,
    vs: "Foes" = None,
    watch: Watch = unwatched,
) -> list[Chances]:
    """For each character whom an action is about."""
    from asid_cli.api.choosing import with_foes
    from asid_cli.api.playing import acts_of
    from asid_cli.core.actions import Act
    from asid_cli.core.character import Character
    from asid_cli.core.results import Outcome
    from asid_cli.odds.exact import odds_of

    actions = action if isinstance(action, Sequence) else [action]
    cast, positions = with_foes(cast, vs)
    cast = cast.copy()
    own: dict[Character, list[Act]] = {}
    found = []
    with dice_errors():
        for act in acts_of(cast, actions, who, target, [cast[position] for position in positions]):
            own.setdefault(act.subject, []).append(act)
        for subject, acts in watch("Working out odds", own.items(), len(own)):
            used = next(filter(cast.game_of(subject).has, actions))
            against = "".join(f" against {other.name}" for other in acts[0].targets)
            found.append(
                Chances(
                    f"{subject.name}: {used.title}{against}",
                    used.counts,
                    odds_of(acts),
                    subject.name,
                )
            )
    return [one for one in found if list(one) != [Outcome.UNCHANGED]] or found
