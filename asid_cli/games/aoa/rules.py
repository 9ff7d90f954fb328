"""The tables and numbers of Ashes of Asgard."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from asid_cli.core.errors import Problem
from asid_cli.core.names import Names, words
from asid_cli.core.readers import (
    AnyRules,
    Scores,
    dice,
    entry_of,
    exact,
    folded,
    list_of,
    mapping_of,
    signed,
    table_of,
    whole,
)
from asid_cli.core.records import Named, Record, field
from asid_cli.dice.terms import Die, Expression
from asid_cli.fight.fighter import FightRules

_percent = whole(0, 100)
_skills = list_of(folded)
DEFAULTED = ("charisma", "speed", "max_stamina", "max_mana", "defence", "ac")


class CharismaBand(Record):
    lowest: int = field(whole())
    factor: int = field(signed)

    def problems(self) -> Iterator[Problem]:
        if not self.factor:
            yield Problem(("factor",), "a factor can't be 0; write 1 for no effect")


class Country(Named):
    rate: Fraction = field(exact)

    def problems(self) -> Iterator[Problem]:
        if not self.rate:
            yield Problem(("rate",), "write a rate above 0")


class Rules(FightRules):
    die_low: int = field(whole(0, 1))
    die_high: int = field(whole(2, 1000))
    creation_dice: Expression = field(dice)
    starting_pennies: int = field(whole())

    npc_karma: int = field(whole(1))
    feet_per_speed: int = field(whole())
    unarmed_damage: int = field(whole())

    item_penalty: int = field(signed)
    cast_defence: int = field(signed)
    defend_defence: int = field(signed)
    brutal_attack: int = field(signed)
    brutal_damage: int = field(signed)
    escape_percent: int = field(_percent)
    free_hit_damage: int = field(signed)
    aimed_penalty: int = field(signed)
    head_multiple: int = field(whole(1))
    limb_divisor: int = field(whole(1))
    blunt_percent: int = field(_percent)

    running_cost: Fraction = field(exact)
    fighting_cost: Fraction = field(exact)
    other_cost: Fraction = field(exact)
    exhausted_percent: int = field(_percent)
    fatigue_percent: int = field(_percent)
    fatigue_minutes: int = field(whole(1))
    worst_burn: int = field(_percent)
    worth_divisor: int = field(whole(1))

    forbidden_skills: tuple[str, ...] = field(_skills)
    strenuous_skills: tuple[str, ...] = field(_skills)
    defaults: Scores[int] = field(
        mapping_of(entry_of(words("field", DEFAULTED)), whole(0, 100_000))
    )
    attributes: Names[Named] = field(table_of("attribute", Named.read))
    charisma: Names[CharismaBand] = field(table_of("band", CharismaBand.read))
    coins: Names[int] = field(table_of("coin", whole(1)))
    countries: Names[Country] = field(table_of("country", Country.read))

    def complete(self, rules: AnyRules) -> None:
        self.die = Die(self.die_low, self.die_high)
        plurals = {name.replace("penny", "pennie") + "s": name for name in self.coins}
        by_worth = dict(sorted(self.coins.items(), key=lambda coin: -coin[1]))
        self.coins = Names("coin", by_worth, plurals)

    def problems(self) -> Iterator[Problem]:
        if self.defaults["charisma"] > 100:
            yield Problem(("defaults", "charisma"), "Charisma stops at 100; lower it")
        if 1 not in self.coins.values():
            yield Problem(("coins",), "one coin must be worth 1, or change can't be made")

    def scores(self) -> Mapping[str, Names[Named]]:
        return {"attributes": self.attributes}

    def bonus_names(self) -> list[str]:
        return ["max_hit_points", "worth"]

    def charisma_band(self, charisma: int) -> tuple[str, int]:
        """What people call that Charisma, and its factor."""
        bands = sorted(self.charisma.items(), key=lambda band: band[1].lowest)
        name, band = ([one for one in bands if one[1].lowest <= charisma] or bands[:1])[-1]
        return name, band.factor

    def country(self, name: str | None) -> str:
        return self.countries.name(name or next(iter(self.countries)))
