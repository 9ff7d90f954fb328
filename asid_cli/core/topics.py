"""Explanations of rules, filled in with the numbers in force."""

import re
from collections.abc import Callable
from typing import NamedTuple

from asid_cli.core.data import Data, Keys
from asid_cli.core.errors import UsageError
from asid_cli.core.names import Names, fold, unknown
from asid_cli.core.readers import list_of, named, table_of, text
from asid_cli.core.records import Named, Record, field, plain
from asid_cli.core.sheet import Cell, Table

_SETTING = re.compile(r"\{(\w+)(:\+)?\}")


class Topic(Named):
    """`{name}` in its text stands for that setting of the rules."""

    about: str = field(text, "")
    rule: tuple[str, ...] = field(list_of(text), ())
    house: tuple[str, ...] = field(list_of(text), ())
    tables: tuple[str, ...] = field(list_of(text), ())
    """Tables of the rules to print. Each of their entries is a topic too."""
    house_tables: tuple[str, ...] = field(list_of(text), ())
    """The same, for tables that are not the game's own."""

    @property
    def every_table(self) -> tuple[str, ...]:
        return (*self.tables, *self.house_tables)


class Explanation(NamedTuple):
    topic: str
    rule: list[str]
    house: list[str]
    settings: dict[str, Cell]
    changed: list[str]
    """The settings and tables that a house-rules file has changed."""
    tables: list[Table]

    def record(self) -> Keys:
        tables: Keys = {
            one.title: {str(name): about for name, about in one.rows} for one in self.tables
        }
        lines: Keys = {"topic": self.topic, "rule": [*self.rule], "house": [*self.house]}
        return lines | {
            "settings": dict(self.settings),
            "changed": [*self.changed],
            "tables": tables,
        }

    def __repr__(self) -> str:
        lines = [*(f"- {one}" for one in self.rule), *(f"- (house) {one}" for one in self.house)]
        return "\n".join([self.topic, *lines, *(repr(t._replace(title="")) for t in self.tables)])


def topics_of(own: Data, common: Data) -> Names[Topic]:
    """A game's topics, and then those of every game. See rules_data/topics.yaml."""
    found, shared = (table_of("topic", Topic.read)(one, None).things for one in (own, common))
    for name, topic in shared.items():
        if name in found:
            found[name].house += topic.house
        elif topic.about:
            found[name] = topic
    return named("topic", found)


def explain(
    wanted: str, topics: Names[Topic], rules: Record, changes: Keys, template: Callable[[str], str]
) -> Explanation:
    """`template` describes one of the game's ready-made characters."""

    def describe(table: str, name: str, entry: Record | Data) -> Cell:
        return template(name) if table == "templates" else _describe(entry)

    changed = {fold(key): value for key, value in changes.items()}
    if wanted not in topics:
        return _explain_entry(wanted, topics, rules, changed, describe)
    topic = topics[wanted]
    keys = [match[1] for line in (*topic.rule, *topic.house) for match in _SETTING.finditer(line)]
    settings = {key: _describe(getattr(rules, key)) for key in keys}

    def fill(line: str) -> str:
        return _SETTING.sub(lambda m: format(settings[m[1]], "+" if m[2] else ""), line)

    tables = [
        Table(
            key,
            [f"{key.title()} (house)" if key in topic.house_tables else key.title(), ""],
            [[n, describe(key, n, e)] for n, e in getattr(rules, key).items()],
        )
        for key in topic.every_table
    ]
    return Explanation(
        topics.name(wanted),
        list(map(fill, topic.rule)),
        list(map(fill, topic.house)),
        settings,
        [key for key in (*settings, *topic.every_table) if fold(key) in changed],
        tables,
    )


def _explain_entry(
    wanted: str,
    topics: Names[Topic],
    rules: Record,
    changed: Keys,
    describe: Callable[[str, str, Data], Cell],
) -> Explanation:
    homes = {key: name for name, topic in topics.items() for key in topic.every_table}
    tables = {key: table for key in homes if isinstance(table := getattr(rules, key), Names)}
    for key, table in tables.items():
        if name := table.spelling(wanted):
            said = str(describe(key, name, table[name])).rstrip(".")
            lines = [f"{said}. See 'asid rules {homes[key]}'."]
            rule, house = ([], lines) if key in topics[homes[key]].house_tables else (lines, [])
            entries = changed.get(fold(key))
            is_changed = isinstance(entries, dict) and name in map(table.spelling, entries)
            return Explanation(name, rule, house, {}, [name] if is_changed else [], [])
    raise UsageError(unknown("topic", wanted, [*topics, *(n for t in tables.values() for n in t)]))


def _describe(value: Record | Data) -> Cell:
    """A setting or an entry of a table, in words."""
    if isinstance(value, Record):
        describes_itself = type(value).__str__ is not object.__str__
        return str(value) if describes_itself else _describe_entry(value)
    value = plain(value)
    if isinstance(value, dict):
        return ", ".join(_pair(key, one) for key, one in value.items() if one not in ([], {}, None))
    if isinstance(value, list):
        return ", ".join(
            f"({_describe(one)})" if isinstance(one, dict) else str(_describe(one)) for one in value
        )
    if value is None or isinstance(value, bool):
        return {None: "no limit", True: "on", False: "off"}[value]
    return value


def _describe_entry(entry: Record) -> str:
    """The figures that are not the usual ones, and then its other names."""
    usual = {key for key in entry.FIELDS if getattr(type(entry), key, ...) == getattr(entry, key)}
    keys = entry.write()
    aliases = keys.pop("aliases", None)
    figures = str(_describe({key: one for key, one in keys.items() if key not in usual}))
    return "; ".join(filter(None, [figures, f"also {_describe(aliases)}" if aliases else ""]))


def _pair(key: str, value: Data) -> str:
    name = key.replace("_", " ")
    if value is True:
        return name
    has_commas = isinstance(value, dict | list) and len(value) > 1
    return f"{name} ({_describe(value)})" if has_commas else f"{name} {_describe(value)}"
