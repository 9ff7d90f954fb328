"""Arcade's tables, and its heroes and monsters."""

from collections.abc import Iterator, Mapping

from asid_cli.core.character import Figure
from asid_cli.core.data import Data
from asid_cli.core.errors import Invalid, Problem
from asid_cli.core.health import Mortal
from asid_cli.core.names import Names
from asid_cli.core.readers import (
    AnyRules,
    Scores,
    flag,
    list_of,
    mapping_of,
    name_in,
    shown,
    table_of,
    text,
    whole,
)
from asid_cli.core.records import Named, Record, field, optional
from asid_cli.fight.fighter import Fighter, FightRules

_FRACTIONS = {"0.25": "1/4", ".25": "1/4", "¼": "1/4", "0.5": "1/2", ".5": "1/2", "½": "1/2"}
_score = whole(0, 10_000)


def _stat_name(value: Data, rules: "Rules") -> str:
    return name_in(rules.stats, value)


def _setting_name(value: Data, rules: "Rules") -> str:
    return name_in(rules.settings, value)


def level_name(value: Data, rules: "Rules") -> int | str:
    """A level of the chart: a number, or 1/4 or 1/2."""
    typed = str(value).replace(" ", "")
    name = _FRACTIONS.get(typed, typed.lstrip("0"))
    if name not in rules.chart:
        raise Invalid(f"{shown(value)} is not a level; choose from {', '.join(rules.chart)}")
    return int(name) if name.isdecimal() else name


class Stat(Named):
    cost: int = field(whole(1))
    only: str | None = optional(text)
    """The one setting that has it."""


class Setting(Record):
    levels: tuple[int | str, ...] = field(list_of(level_name))
    template: Scores[int] = field(mapping_of(_stat_name, _score))
    powers: bool = field(flag, False)
    speciality_cost: int = field(whole(), 0)
    """0 where the setting has no specialities."""

    def problems(self) -> Iterator[Problem]:
        if not self.levels:
            yield Problem(("levels",), "list at least one level")


class Rules(FightRules):
    first_chart: bool = field(flag)
    top_level_points: int = field(whole(0, 100_000))
    feet_per_move: int = field(whole())
    power_lowest_cost: int = field(whole(1))
    power_highest_cost: int = field(whole(1))
    chart: Scores[int] = field(mapping_of(text, whole(0, 100_000)))
    stats: Names[Stat] = field(table_of("stat", Stat.read))
    settings: Names[Setting] = field(table_of("setting", Setting.read))

    def complete(self, rules: AnyRules) -> None:
        points = list(self.chart.values())
        shifted = points if self.first_chart else [*points[1:], self.top_level_points]
        self.budgets = dict(zip(self.chart, shifted, strict=True))
        self.templates = {
            name: {
                stat: setting.template.get(stat, 0)
                for stat, entry in self.stats.items()
                if entry.only is None or self.settings.spelling(entry.only) == name
            }
            for name, setting in self.settings.items()
        }
        """Each setting's stats at level 0."""

    def scores(self) -> Mapping[str, Names[Stat]]:
        return {"attributes": self.stats}

    def bonus_names(self) -> list[str]:
        return ["max_hit_points"]


class Character(Mortal, Fighter):
    setting: str = field(_setting_name)
    level: int | str = field(level_name)
    monster: bool = field(flag, False)
    attributes: Scores[int] = field(mapping_of(_stat_name, _score), Scores(), always=True)
    powers: Scores[int] = field(mapping_of(text, whole()), Scores())
    """Each class power, with its cost."""
    specialities: Scores[int] = field(mapping_of(text, _score), Scores())

    rules: Rules

    def complete(self, rules: Rules) -> None:
        self.rules = rules
        self.attributes = self.attributes.filled(self.template)
        vars(self).setdefault("hit_points", self.max_hit_points)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        rules, template, setting = self.rules, self.template, self.rules.settings[self.setting]
        if not self.monster and self.level not in setting.levels:
            levels = ", ".join(map(str, setting.levels))
            yield Problem(
                ("level",), f"{self.setting} heroes have levels {levels}; a monster may have any"
            )
        for stat, score in self.attributes.items():
            if stat not in template:
                yield Problem(("attributes", stat), f"{self.setting} has no such stat; remove it")
            elif score < template[stat]:
                yield Problem(
                    ("attributes", stat), f"level 0 already has {template[stat]}; raise it"
                )
        if self.powers and not setting.powers:
            yield Problem(("powers",), f"{self.setting} has no class powers; remove them")
        if self.specialities and not setting.speciality_cost:
            yield Problem(("specialities",), f"{self.setting} has no specialities; remove them")
        low, high = rules.power_lowest_cost, rules.power_highest_cost
        for power, cost in self.powers.items():
            if not low <= cost <= high:
                yield Problem(("powers", power), f"a power costs {low} to {high}, not {cost}")

    @property
    def template(self) -> dict[str, int]:
        return self.rules.templates[self.setting]

    @property
    def max_hit_points(self) -> int:
        return self.attributes["HP"] + self.bonus("max_hit_points")

    def figure(self, name: str) -> Figure:
        return {"budget": self.budget, "unspent": self.unspent}.get(name, self.max_hit_points)

    def key_to_make(self, name: str, wanted: Figure) -> str:
        return super().key_to_make(name, wanted) if name == "max_hit_points" else "another level"

    @property
    def pace(self) -> int:
        return self.attributes["MOV"] * self.rules.feet_per_move

    @property
    def budget(self) -> int:
        return self.rules.budgets[str(self.level)]

    def purchases(self) -> Iterator[tuple[str, int, int]]:
        """What was bought beyond level 0: its name, how many, and the cost of each."""
        stats, template = self.rules.stats.things, self.template
        for stat, score in self.attributes.items():
            if score > template[stat]:
                yield stat, score - template[stat], stats[stat].cost
        for power, cost in self.powers.items():
            yield power, 1, cost
        for speciality, score in self.specialities.items():
            yield speciality, score, self.rules.settings[self.setting].speciality_cost

    @property
    def unspent(self) -> int:
        return self.budget - sum(count * cost for _, count, cost in self.purchases())
