"""The tables and numbers of A Song in the Dark, checked and ready for use."""

from collections.abc import Iterator, Mapping
from typing import Any

from asid_cli.core.errors import Problem
from asid_cli.core.names import Names, fold
from asid_cli.core.readers import (
    anything,
    dice,
    flag,
    list_of,
    name_in,
    named,
    one_of,
    signed,
    table_of,
    text,
    whole,
)
from asid_cli.core.records import Named, Record, field, optional
from asid_cli.dice.terms import Expression
from asid_cli.games.asid.items import Ammo, Armor, Carried, Item, Weapon

attribute_name = name_in(lambda rules: rules.attributes)
_percent = whole(0, 100)


class Formula(Named):
    of: tuple[str, ...] = field(list_of(attribute_name), ())
    times: int = field(whole(1, 1000), 1)
    over: int = field(whole(1, 1000), 1)
    plus: int = field(signed, 0)
    round: str = field(one_of("rounding", ["down", "up", "never"]), "down")

    def value(self, attributes: Mapping[str, int]) -> int:
        total = 0
        for name in self.of:
            total += attributes[name]
        return self.scale(total)

    def scale(self, total: int) -> int:
        if self.round == "up":
            return -(-total * self.times // self.over) + self.plus
        return total * self.times // self.over + self.plus

    def ratio(self, attributes: Mapping[str, int]) -> tuple[int, int]:
        """The value as a fraction, which is whole unless the formula is never rounded."""
        if self.round != "never":
            return self.value(attributes), 1
        total = sum(map(attributes.__getitem__, self.of))
        return total * self.times + self.plus * self.over, self.over

    def __str__(self) -> str:
        terms = " + ".join(self.of) or "score"
        if len(self.of) > 1 and (self.times, self.over) != (1, 1):
            terms = f"({terms})"
        terms += f" x {self.times}" * (self.times != 1) + f" / {self.over}" * (self.over != 1)
        terms += f" {'+' if self.plus > 0 else '-'} {abs(self.plus)}" * bool(self.plus)
        return terms + f", rounded {self.round}" * (self.over != 1 and self.round != "never")


class Rules(Record):
    ORDERED = True

    ties_succeed: bool = field(flag)
    attribute_check: Formula = field(Formula.read)
    wound_penalty: int = field(signed)
    spirit_bonus: int = field(signed)

    creation_dice: Expression = field(dice)
    creation_rolls: int = field(whole(8, 100))
    point_buy: int = field(whole())
    lowest_score: int = field(whole(1))
    highest_score: int = field(whole(1, 1000))
    starting_spirit: int = field(whole())
    starting_coins: int = field(whole())
    starting_harness: bool = field(flag)
    training_budget: int | None = optional(whole())
    personal_fear_factor: int = field(whole())

    fear_per_round: int = field(whole(1))
    wild_fire_attack: int = field(signed)
    wild_fire_defense: int = field(signed)
    charge_attack: int = field(signed)
    charge_defense: int = field(signed)
    flight_defense: int = field(signed)
    automatic_rate_of_fire: int = field(whole(1))

    weak_penalty: int = field(signed)
    cumulative_recoil: bool = field(flag)
    reach_defense: int = field(signed)
    cleave_penalty: int = field(signed)
    called_shot_penalty: int = field(signed)
    weak_point_damage: int = field(signed)
    tactics_bonus: int = field(signed)
    unarmed_bonus_above: int = field(whole())
    unarmed_bonus_every: int = field(whole(1))
    fast_reload_skill: int = field(whole())
    overheat_chance: int = field(_percent)
    limb_loss_chance: int = field(_percent)
    fire_damage: Expression = field(dice)
    extinguish_attribute: str = field(text)
    ammo_lost_percent: int = field(_percent)

    first_aid_per_wound: int = field(signed)
    slow_healing: int = field(whole(1))
    waking_stamina: int = field(whole(1))

    stealth_per_observer: int = field(signed)
    tech_lore_bonus: int = field(signed)
    tech_lore_maintenance: int = field(whole())
    barter_margin_per_percent: int = field(whole(1))
    sell_percent: int = field(whole(0, 1000))

    people: tuple[str, ...] = field(list_of(lambda value, rules: fold(text(value, rules))))
    draw_after_rounds: int = field(whole(1, 100_000))

    attributes: Names[Named] = field(table_of("attribute", Named.read))
    derived: Names[Formula] = field(table_of("derived stat", Formula.read))
    skills: Names[Formula] = field(table_of("skill", Formula.read))
    weapons: Names[Weapon] = field(table_of("weapon", Weapon.read))
    armor: Names[Armor] = field(table_of("armor", Armor.read))
    gear: Names[Item] = field(table_of("gear", Item.read))
    templates: Names[Any] = field(table_of("template", anything))

    items: Names[Item]
    checks: Names[Named]

    def complete(self, rules: Any) -> None:
        items: dict[str, Item] = {**self.weapons.things, **self.armor.things, **self.gear.things}
        for name, item in items.items():
            item.name = name
        for weapon in self.weapons.values():
            spellings = tuple(f"{name} ammo" for name in (weapon.name, *weapon.aliases))
            if weapon.takes_ammo:
                weapon.ammo = items[spellings[0]] = Ammo().but(
                    name=spellings[0], aliases=spellings[1:], value=weapon.ammo_value, weapon=weapon
                )
            elif weapon.is_own_ammo:
                weapon.aliases += spellings
        self.formulas = {**self.skills.things, **self.derived.things}
        self.entries: dict[Any, Carried] = {}
        """The inventory entries read so far. A large cast has few different ones."""
        self.items = named("item", items)
        self.checks = named("skill or attribute", {**self.skills.things, **self.attributes.things})
        self.extinguish_attribute = (
            self.attributes.spelling(self.extinguish_attribute) or self.extinguish_attribute
        )

    def problems(self) -> Iterator[Problem]:
        if self.extinguish_attribute not in self.attributes:
            yield Problem(("extinguish_attribute",), f"write one of {', '.join(self.attributes)}")
        if self.creation_rolls < len(self.attributes.things):
            yield Problem(("attributes",), "raise creation_rolls to one for each attribute")
        for table in ("armor", "gear"):
            for name in getattr(self, table):
                if name in self.weapons or (table == "gear" and name in self.armor):
                    yield Problem((table, name), "another table has that name; change it there")
        lowest = dict.fromkeys(self.attributes, 1)
        for name in ("max_stamina", "max_wounds", "wound_threshold", "healing_rate"):
            formula = self.derived[name]
            if (
                formula.ratio(lowest)[0] if name == "wound_threshold" else formula.value(lowest)
            ) <= 0:
                yield Problem(("derived", name), "it must stay above 0 with scores of 1")
