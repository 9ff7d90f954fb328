"""What follows from a character's attributes, training and bonuses alone."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from asid_cli.games.asid.formulas import Attribute, Test
from asid_cli.games.asid.rules import Rules

_fraction = lru_cache(maxsize=1024)(Fraction)


class Stats:
    """Each figure is worked out when it is asked for, which keeps a large cast small."""

    __slots__ = ("_attributes", "_bonuses", "_rules", "_training", "max_stamina", "max_wounds")

    def __init__(
        self,
        rules: Rules,
        attributes: Mapping[str, int],
        training: Mapping[str, int],
        bonuses: Mapping[str, int],
    ) -> None:
        self._rules, self._attributes = rules, attributes
        self._training, self._bonuses = training, bonuses
        self.max_stamina = self._whole("max_stamina")
        self.max_wounds = self._whole("max_wounds")

    def score(self, attribute: Attribute) -> int:
        return self._attributes[attribute]

    def __getitem__(self, test: Test) -> int:
        """What a check of a skill or an attribute rolls under."""
        if test in self._attributes:
            return self._rules.attribute_check.scale(self._attributes[test])
        return self._whole(test) + self._training.get(test, 0)

    def _whole(self, name: str) -> int:
        return self._rules.formulas[name].value(self._attributes) + self._bonuses.get(name, 0)

    def exact(self, name: str) -> Fraction:
        """Any derived stat of the tables, with its fraction."""
        above, below = self._rules.formulas[name].ratio(self._attributes)
        return _fraction(above + below * self._bonuses.get(name, 0), below)

    @property
    def wound_threshold(self) -> Fraction:
        return self.exact("wound_threshold")

    @property
    def sequence(self) -> Fraction:
        return self.exact("sequence")

    @property
    def healing_rate(self) -> int:
        return self._whole("healing_rate")

    @property
    def carrying_limit(self) -> int:
        return self._whole("carrying_limit")

    @property
    def dead_lift(self) -> int:
        return self._whole("dead_lift")

    @property
    def defense(self) -> int:
        return self._whole("defense")

    @property
    def movement(self) -> int:
        return self._whole("movement")

    @property
    def melee_damage(self) -> int:
        return self._whole("melee_damage")

    def wounds_from(self, damage: int) -> int:
        """A Wound for each full Wound Threshold in one blow."""
        threshold = self.wound_threshold
        return damage * threshold.denominator // threshold.numerator
