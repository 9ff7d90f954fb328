"""A character of A Song in the Dark: what its file holds, and what follows from that."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from asid_cli.core import character
from asid_cli.core.errors import Problem, Refusal
from asid_cli.core.readers import (
    Scores,
    flag,
    list_of,
    mapping_of,
    name_in,
    one_of,
    text,
    whole,
)
from asid_cli.core.records import Value, field, optional
from asid_cli.games.asid.items import (
    UNARMED,
    Armor,
    Carried,
    Weapon,
    inventory_entry,
    natural_weapon,
)
from asid_cli.games.asid.rules import Rules, attribute_name
from asid_cli.games.asid.stats import Stats

MAX_SCORE = 1000
MAX_FEAR_FACTOR = 1000
SIDES = ("party", "foes")
FEAR_RESPONSES = ("fight", "freeze", "flight")
"""From the mildest to the worst."""
_NUMBERING = re.compile(r"[ #_-]\d+$")


class PersonalFear(Value):
    of: str = field(text)
    factor: int = field(whole(0, MAX_FEAR_FACTOR))


def _personal_fear(value: Any, rules: Rules) -> PersonalFear:
    if isinstance(value, str):
        value = {"of": value, "factor": rules.personal_fear_factor}
    return PersonalFear.read(value, rules)


class Character(character.Character):
    species: str = field(text, "human", always=True)
    template: str | None = optional(text)
    attributes: Scores[int] = field(
        mapping_of(attribute_name, whole(1, MAX_SCORE), every=lambda rules: rules.attributes)
    )
    training: Scores[int] = field(
        mapping_of(name_in(lambda rules: rules.skills), whole(-MAX_SCORE, MAX_SCORE)),
        Scores(),
        always=True,
    )
    personal_fear: PersonalFear | None = optional(_personal_fear)
    natural_weapon: Weapon | None = optional(natural_weapon)
    fear_factor: int = field(whole(0, MAX_FEAR_FACTOR), 0)
    taming: int = field(whole(-MAX_SCORE, MAX_SCORE), 0)
    stamina: int = field(whole(), 0, always=True)
    wounds: int = field(whole(), 0, always=True)
    spirit: int = field(whole(), 0, always=True)
    coins: int = field(whole(), 0, always=True)
    inventory: tuple[Carried, ...] = field(list_of(inventory_entry), (), always=True)
    wielding: str | None = optional(text)
    off_hand: str | None = optional(name_in(lambda rules: rules.items))
    harness: bool | None = optional(flag)

    dead: bool = field(flag, False)
    died_of: str | None = optional(text)
    unconscious: bool = field(flag, False)
    first_aid_due: bool = field(flag, False)
    burning: bool = field(flag, False)
    lost_limbs: int = field(whole(), 0)
    wound_clock: int = field(whole(), 0)
    """Days of rest since the last check to heal a Wound."""
    laser_wounds: int = field(whole(), 0)
    plasma_burned: bool = field(flag, False)
    plasma_clock: int = field(whole(), 0)
    """Days of rest since Stamina last came back."""

    side: str | None = optional(one_of("side", SIDES))
    fight_round: int = field(whole(), 0)
    fear_response: str | None = optional(one_of("response", FEAR_RESPONSES))
    fear_rounds: int = field(whole(), 0)
    in_cover: bool = field(flag, False)
    horrors_faced: tuple[str, ...] = field(list_of(text), ())
    tactics_bonus: bool = field(flag, False)
    weak_points: tuple[str, ...] = field(list_of(text), ())

    rules: Rules
    stats: Stats

    def complete(self, rules: Rules) -> None:
        self.rules = rules
        self.stats = Stats(rules, self.attributes, self.training)
        given = self.__dict__
        given.setdefault("stamina", self.stats["max_stamina"])
        given.setdefault("spirit", rules.starting_spirit if self.is_human else 0)
        if self.wounds == self.stats["max_wounds"]:
            self.dead = True
        if self.laser_wounds > self.wounds:  # Someone healed Wounds by hand.
            self.laser_wounds = self.wounds
        if self.wielding:
            self.wielding = rules.items.spelling(self.wielding) or self.wielding

    def problems(self) -> Iterator[Problem]:
        stats = self.stats
        if self.stamina > stats["max_stamina"]:
            yield Problem(("stamina",), f"{self.name} has at most {stats['max_stamina']}; lower it")
        if self.wounds > stats["max_wounds"]:
            yield Problem(("wounds",), f"{self.name} can take {stats['max_wounds']}; lower it")
        if self.spirit and not self.is_human:
            yield Problem(("spirit",), "only humans have Spirit; write 0")
        if self.wielding and self.inventory and self.weapon_named(self.wielding) is None:
            yield Problem(
                ("wielding",), f"{self.name} has no weapon '{self.wielding}'; remove this"
            )

    @property
    def is_dead(self) -> bool:
        return self.dead

    @property
    def is_human(self) -> bool:
        return self.species.casefold() == "human"

    @property
    def in_party(self) -> bool:
        """Anyone with no side is with the party."""
        return self.side != "foes"

    @property
    def status(self) -> str:
        if self.dead:
            return "dead"
        if not self.stamina:
            return "collapsed"
        return "unconscious" if self.unconscious else "ok"

    @property
    def is_standing(self) -> bool:
        return self.stamina > 0 and not (self.dead or self.unconscious)

    @property
    def can_act(self) -> bool:
        return self.fear_response in (None, "fight") and self.is_standing

    @property
    def kind(self) -> str:
        """What this is one of: Hound 1 and Hound 2 are one horror, and share a weak point."""
        return self.template or _NUMBERING.sub("", self.name)

    @property
    def load(self) -> Fraction:
        return sum((one.item.weight * one.quantity for one in self.inventory), Fraction(0))

    @property
    def is_overloaded(self) -> bool:
        return self.load > self.stats["carrying_limit"]

    @property
    def armor(self) -> int:
        """Armor does not stack: the best that is carried is worn (house)."""
        best = 0
        for carried in self.inventory:
            if type(item := carried.item) is Armor and item.defense > best:
                best = item.defense
        return best

    def in_hand(self) -> Weapon:
        if self.wielding:
            return self.weapon_named(self.wielding) or UNARMED
        for carried in self.inventory:
            if type(item := carried.item) is Weapon:
                return item
        return self.natural_weapon or UNARMED

    def weapons(self) -> list[Weapon]:
        """All that the character can attack with, each once."""
        carried = [one.item for one in self.inventory if isinstance(one.item, Weapon)]
        return list(dict.fromkeys([*carried, self.natural_weapon or UNARMED, UNARMED]))

    def weapon_named(self, name: str) -> Weapon | None:
        for carried in self.inventory:
            if (item := carried.item).name == name and type(item) is Weapon:
                return item
        own = (weapon for weapon in (self.natural_weapon, UNARMED) if weapon)
        return next((weapon for weapon in own if weapon.name.casefold() == name.casefold()), None)

    def require_action(self, doing: str) -> None:
        """Refuse an action by someone who can take none."""
        if not self.is_standing:
            mend = "" if self.dead else "; see 'asid heal --help'"
            raise Refusal(f"{self.name} is {self.status} and can't {doing}{mend}")
        if self.fear_response in ("freeze", "flight"):
            state = "frozen with fear" if self.fear_response == "freeze" else "fleeing in terror"
            raise Refusal(
                f"{self.name} is {state} and can't {doing}; fear wears off with"
                " 'asid fight round', and ends with 'asid fight end'"
            )
