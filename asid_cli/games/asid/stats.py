"""What follows from a character's attributes and training alone."""

from collections.abc import Mapping
from fractions import Fraction

from asid_cli.games.asid.rules import Rules


class Stats(dict[str, int]):
    """Each derived stat and skill, and each attribute's check, worked out when first needed."""

    __slots__ = ("attributes", "rules", "training")

    def __init__(
        self, rules: Rules, attributes: Mapping[str, int], training: Mapping[str, int]
    ) -> None:
        self.rules, self.attributes, self.training = rules, attributes, training

    def __missing__(self, name: str) -> int:
        attributes = self.attributes
        if name in attributes:
            value = self.rules.attribute_check.scale(attributes[name])
        else:
            value = self.rules.formulas[name].value(attributes) + self.training.get(name, 0)
        self[name] = value
        return value

    def exact(self, name: str) -> Fraction:
        """A derived stat that may keep its fraction."""
        return Fraction(*self.rules.formulas[name].ratio(self.attributes))

    def wounds_from(self, damage: int) -> int:
        """A Wound for each full Wound Threshold in one blow."""
        numerator, denominator = self.rules.formulas["wound_threshold"].ratio(self.attributes)
        return damage * denominator // numerator
