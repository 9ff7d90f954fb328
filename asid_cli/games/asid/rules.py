"""The tables and numbers of A Song in the Dark, checked and ready for use."""

import re
from collections.abc import Iterator, Mapping

from asid_cli.core.data import Data
from asid_cli.core.errors import Invalid, Problem
from asid_cli.core.names import Names, fold
from asid_cli.core.readers import (
    AnyRules,
    as_is,
    dice,
    flag,
    folded,
    list_of,
    named,
    signed,
    table_of,
    text,
    whole,
)
from asid_cli.core.records import Named, field, optional
from asid_cli.dice.terms import Expression
from asid_cli.fight.fighter import FightRules
from asid_cli.games.asid.formulas import Formula, Test, Tested
from asid_cli.games.asid.gear.items import Ammo, Armor, Item, Weapon

_percent = whole(0, 100)


def _tested(value: Data, rules: AnyRules) -> Test:
    return Tested(text(value))


class Rules(FightRules):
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
    lost_leg_divisor: int = field(whole(1))
    fire_damage: Expression = field(dice)
    extinguish_attribute: Test = field(_tested)
    ammo_lost_percent: int = field(_percent)

    first_aid_per_wound: int = field(signed)
    first_aid_for_old_wounds: bool = field(flag)
    slow_healing: int = field(whole(1))
    waking_stamina: int = field(whole(1))

    stealth_per_observer: int = field(signed)
    tech_lore_bonus: int = field(signed)
    tech_lore_maintenance: int = field(whole())
    barter_margin_per_percent: int = field(whole(1))
    sell_percent: int = field(whole(0, 1000))

    people: tuple[str, ...] = field(list_of(folded))
    beasts: tuple[str, ...] = field(list_of(folded))

    attributes: Names[Named] = field(table_of("attribute", Named.read))
    derived: Names[Formula] = field(table_of("derived stat", Formula.read))
    skills: Names[Formula] = field(table_of("skill", Formula.read))
    weapons: Names[Weapon] = field(table_of("weapon", Weapon.read))
    armor: Names[Armor] = field(table_of("armor", Armor.read))
    gear: Names[Item] = field(table_of("gear", Item.read))
    templates: Names[Data] = field(table_of("template", as_is))

    def complete(self, rules: AnyRules) -> None:
        items: dict[str, Item] = {**self.weapons.things, **self.armor.things, **self.gear.things}
        for name, item in items.items():
            item.name = name
        for weapon in self.weapons.values():
            if weapon.takes_ammo:
                weapon.ammo = items[f"{weapon.name} ammo"] = weapon.make_ammo()
            elif weapon.is_own_ammo:
                weapon.aliases += tuple(f"{name} ammo" for name in (weapon.name, *weapon.aliases))
        self.formulas = {**self.skills.things, **self.derived.things}
        self.items = named("item", items)
        self.own_items: dict[str, Item] = {}
        """Those that characters' files have given figures of their own."""
        self.resized: set[str] = set()
        """The weapons whose magazine a house rule has changed. What no longer fits is spare."""
        self.checks = named("skill or attribute", {**self.skills.things, **self.attributes.things})
        self.extinguish_attribute = Tested(
            self.attributes.spelling(self.extinguish_attribute) or self.extinguish_attribute
        )

    def limit_of(self, target: int) -> int:
        """The lowest roll that fails."""
        return target + self.ties_succeed

    def scores(self) -> Mapping[str, Names[Named]]:
        return {"attributes": self.attributes}

    def figure_named(self, key: str) -> str | None:
        return super().figure_named(key) or self.derived.spelling(key) or self.skills.spelling(key)

    def bonus_names(self) -> list[str]:
        return [*self.derived, *self.skills]

    def word_applies(self, field: str, value: Data) -> bool:
        """`race: mutant` is a species, and `race: Irish` a note."""
        return field != "species" or fold(str(value)) in (*self.people, *self.beasts)

    def ammo_called(self, name: str, carried: list[Weapon] | None = None) -> Ammo | None:
        """The ammunition that `arrows` or `revolver rounds` means, to one who has those weapons."""
        guns = [weapon for weapon in (*self.weapons.values(), *(carried or ())) if weapon.ammo]
        nouns = "|".join({"round", "bullet", *(fold(gun.shoots) for gun in guns if gun.shoots)})
        match = re.fullmatch(f"(?:(?:{nouns})s?(?:of|for))?(.*?)({nouns}|ammo)s?", fold(name))
        if not match or (match[2] == "ammo" and match[0].startswith(match[1])):
            return None
        named = [gun for gun in guns if match[1] in map(fold, (gun.name, *gun.aliases))]
        fitting = named or [
            gun
            for gun in guns
            if match[1] in fold(gun.name) and match[2] in ("round", fold(gun.shoots or "bullet"))
        ]
        own = [gun for gun in fitting if gun in (carried or ())]
        kinds = list(dict.fromkeys(gun.ammo for gun in own or fitting))
        if len(kinds) > 1:
            raise Invalid(f"for which weapon? Write it as '{(own or fitting)[0].name} rounds'")
        return kinds[0] if kinds else None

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
