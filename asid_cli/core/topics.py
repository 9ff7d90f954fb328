"""Explanations of rules, filled in with the numbers in force."""

import re
from types import NoneType
from typing import Any, NamedTuple

from asid_cli.core.errors import UsageError
from asid_cli.core.names import Names, fold, unknown
from asid_cli.core.readers import list_of, table_of, text
from asid_cli.core.records import Named, Record, field, plain
from asid_cli.core.sheet import Table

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
    settings: dict[str, Any]
    changed: list[str]
    """The settings and tables that a house-rules file has changed."""
    tables: list[Table]

    def record(self) -> dict[str, Any]:
        return self._asdict() | {"tables": {one.title: dict(one.rows) for one in self.tables}}  # type: ignore[arg-type]


def topics_of(data: Any) -> Names[Topic]:
    return table_of("topic", Topic.read)(data, None)


def entries_of(topics: Names[Topic], rules: Record) -> dict[str, Any]:
    """The tables that topics print, by their keys in the rules."""
    return {key: getattr(rules, key) for topic in topics.values() for key in topic.tables}


def explain(wanted: str, topics: Names[Topic], rules: Record, changes: Any) -> Explanation:
    changed = {fold(key): value for key, value in changes.items()}
    if wanted not in topics:
        return _explain_entry(wanted, topics, rules, changed)
    topic = topics[wanted]
    keys = [match[1] for line in (*topic.rule, *topic.house) for match in _SETTING.finditer(line)]
    settings = {key: _describe(getattr(rules, key)) for key in keys}

    def fill(line: str) -> str:
        return _SETTING.sub(lambda m: format(settings[m[1]], "+" if m[2] else ""), line)

    tables = [
        Table(key, [key.title(), ""], [[n, _describe(e)] for n, e in getattr(rules, key).items()])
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
    wanted: str, topics: Names[Topic], rules: Record, changed: dict[str, Any]
) -> Explanation:
    named = {k: table for k, table in entries_of(topics, rules).items() if isinstance(table, Names)}
    for key, table in named.items():
        if name := table.spelling(wanted):
            topic = next(own for own, one in topics.items() if key in one.tables)
            line = f"{_describe(table[name])}. See 'asid rules {topic}'."
            is_changed = fold(name) in map(fold, changed.get(fold(key)) or ())
            return Explanation(name, [line], [], {}, [name] * is_changed, [])
    raise UsageError(unknown("topic", wanted, [*topics, *(n for t in named.values() for n in t)]))


def _describe(value: Any) -> Any:
    if isinstance(value, Record):
        if type(value).__str__ is not object.__str__:
            return str(value)
        value = {key: one for key, one in value.write().items() if one or type(one) is not int}
    value = plain(value)
    if isinstance(value, dict):
        pairs = ((key, one) for key, one in value.items() if one not in ([], {}, None))
        return ", ".join(
            f"{key} ({_describe(one)})"
            if isinstance(one, dict | list)
            else f"{key} {_describe(one)}"
            for key, one in pairs
        )
    if isinstance(value, list):
        parts = (
            f"({_describe(one)})" if isinstance(one, dict) else _describe(one) for one in value
        )
        return ", ".join(map(str, parts))
    return (
        {None: "no limit", True: "on", False: "off"}[value]
        if type(value) in (bool, NoneType)
        else value
    )
