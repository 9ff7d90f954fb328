"""Explanations of rules, filled in with the numbers in force."""

import re
from collections.abc import Callable
from typing import NamedTuple

from asid_cli.core.data import Data, Keys
from asid_cli.core.errors import UsageError
from asid_cli.core.names import Names, fold, unknown
from asid_cli.core.readers import list_of, table_of, text
from asid_cli.core.records import Named, Record, field, plain
from asid_cli.core.sheet import Cell, Table

_SETTING = re.compile(r"\{(\w+)(:\+)?\}")


class Topic(Named):
    """`{name}` in its text stands for that setting of the rules."""

    about: str = field(text)
    rule: tuple[str, ...] = field(list_of(text), ())
    house: tuple[str, ...] = field(list_of(text), ())
    tables: tuple[str, ...] = field(list_of(text), ())
    """Tables of the rules to print. Each of their entries is a topic too."""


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


def topics_of(data: Data) -> Names[Topic]:
    return table_of("topic", Topic.read)(data, None)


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
            [key.title(), ""],
            [[n, describe(key, n, e)] for n, e in getattr(rules, key).items()],
        )
        for key in topic.tables
    ]
    return Explanation(
        topics.name(wanted),
        list(map(fill, topic.rule)),
        list(map(fill, topic.house)),
        settings,
        [key for key in (*settings, *topic.tables) if fold(key) in changed],
        tables,
    )


def _explain_entry(
    wanted: str,
    topics: Names[Topic],
    rules: Record,
    changed: Keys,
    describe: Callable[[str, str, Data], Cell],
) -> Explanation:
    tables = {key: getattr(rules, key) for topic in topics.values() for key in topic.tables}
    named = {key: table for key, table in tables.items() if isinstance(table, Names)}
    for key, table in named.items():
        if name := table.spelling(wanted):
            topic = next(own for own, one in topics.items() if key in one.tables)
            line = f"{describe(key, name, table[name])}. See 'asid rules {topic}'."
            entries = changed.get(fold(key))
            is_changed = isinstance(entries, dict) and name in map(table.spelling, entries)
            return Explanation(name, [line], [], {}, [name] if is_changed else [], [])
    raise UsageError(unknown("topic", wanted, [*topics, *(n for t in named.values() for n in t)]))


def _describe(value: Record | Data) -> Cell:
    """A setting or an entry of a table, in words."""
    if isinstance(value, Record):
        if type(value).__str__ is not object.__str__:
            return str(value)
        value = {key: one for key, one in value.write().items() if one or type(one) is not int}
    value = plain(value)
    if isinstance(value, dict):
        pairs = ((key, one) for key, one in value.items() if one not in ([], {}, None))
        return ", ".join(
            f"{key.replace('_', ' ')} {f'({_describe(one)})' if isinstance(one, dict | list) else _describe(one)}"
            for key, one in pairs
        )
    if isinstance(value, list):
        return ", ".join(
            f"({_describe(one)})" if isinstance(one, dict) else str(_describe(one)) for one in value
        )
    if value is None or isinstance(value, bool):
        return "no limit" if value is None else "on" if value else "off"
    return value
