"""The file of encounters that `check` reads."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from asid_cli.core.data import Data, Keys, Path
from asid_cli.core.errors import Invalid, Problem
from asid_cli.core.names import fold
from asid_cli.core.readers import AnyRules, list_of, one_of, shown, text, whole
from asid_cli.core.records import Record, field, optional
from asid_cli.fight.fighter import MAX_FEET, Targets
from asid_cli.files.limits import Fault, Unreadable
from asid_cli.files.sources import Source
from asid_cli.files.yaml_load import load_one
from asid_cli.files.yaml_outline import Outline

MAX_ENCOUNTERS = 500
_EXAMPLE = "{name: The kennel, vs: 2 hound, min_win: 0.9}"
_targets = one_of("way of targeting", Targets)


def _texts(value: Data, rules: AnyRules) -> tuple[str, ...]:
    return list_of(text)(value, rules) if isinstance(value, list) else (text(value),)


def _share(value: Data, rules: AnyRules) -> float:
    match = re.fullmatch(r"(\d{0,9}\.?\d{1,20}(?:e-\d\d?)?)\s*(%?)", str(value).strip())
    if match and (share := float(match[1]) / (100 if match[2] else 1)) <= 1:
        return round(share, 12)
    raise Invalid(f"write a share from 0 to 1, such as 0.9 or 90%, not {shown(value)}")


def _settings(value: Data, rules: AnyRules) -> Keys:
    if not isinstance(value, dict):
        raise Invalid(f"write a mapping, such as {{wound_penalty: -5}}, not {shown(value)}")
    return value


class Entry(Record):
    """One encounter's keys. Those at the top of the file hold wherever it has none of its own."""

    name: str | None = optional(text)
    party: tuple[str, ...] = field(_texts, ())
    vs: tuple[str, ...] = field(_texts, ())
    then: tuple[str, ...] = field(_texts, ())
    distance: int | None = optional(whole(0, MAX_FEET))
    min_win: float | None = optional(_share)
    max_death: float | None = optional(_share)
    party_targets: Targets = field(_targets, Targets.SPREAD)
    foe_targets: Targets = field(_targets, Targets.SPREAD)
    rules: tuple[str, ...] = field(_texts, ())
    house: Keys = field(_settings, {})


class Listed(NamedTuple):
    entry: Entry
    position: int
    own_keys: frozenset[str]
    unsound: frozenset[str]
    """The keys that could not be read, and have been reported."""


class EncounterFile:
    """Gathers every fault, those that its reader finds later too."""

    def __init__(self, source: Source) -> None:
        self.name, self._text = source.name, source.text()
        self.faults: list[Fault] = []
        self.listed: list[Listed] = []
        try:
            data = load_one(self._text).data
        except Unreadable as error:
            self.faults.append(Fault(self.name, error.line, error.message))
            return
        self._outline = Outline(self._text)
        self.listed = list(self._read(data))

    def blame(self, listed: Listed, key: str, message: str) -> None:
        """At the line of the encounter's key, or of the key at the top that stands in for it."""
        is_inherited = key not in listed.own_keys and key in vars(listed.entry)
        path: Path = (key,) if is_inherited else ("encounters", listed.position, key)
        self._note(path, f"{key}: {message}")

    def _note(self, path: Path, message: str) -> None:
        self.faults.append(Fault(self.name, self._outline.line_of(path), message))

    def _read(self, data: Data) -> Iterator[Listed]:
        top = dict(data) if isinstance(data, dict) else {}
        encounters = top.pop(next((key for key in top if fold(key) == "encounters"), ""), None)
        if not (encounters and isinstance(encounters, list)):
            self._note(("encounters",), f"list them under 'encounters', each like {_EXAMPLE}")
            return
        if len(encounters) > MAX_ENCOUNTERS:
            self._note(("encounters",), f"a file holds at most {MAX_ENCOUNTERS}; split it")
            return
        shared, unsound = self._sound_keys(top, ())
        shared.pop("name", None)  # There it is the file's title.
        self._require_values(shared, (), {})
        for position, one in enumerate(encounters):
            path: Path = ("encounters", position)
            if not isinstance(one, dict):
                self._note(path, f"write an encounter like {_EXAMPLE}, not {shown(one)}")
                continue
            own, own_unsound = self._sound_keys(one, path)
            self._require_values(own, path, shared)
            entry = Entry.read(shared | own)
            yield Listed(entry, position, frozenset(own), unsound | own_unsound)

    def _require_values(self, keys: Keys, path: Path, inherited: Keys) -> None:
        """An empty bound would let anything pass, so it may only lift one that is inherited."""
        for key in ("min_win", "max_death"):
            if keys.get(key, 0) is None and key not in inherited:
                self._note((*path, key), f"{key}: give it a value, such as 0.5, or remove it")

    def _sound_keys(self, data: Keys, path: Path) -> tuple[Keys, frozenset[str]]:
        """The keys that can be read, in their proper spelling, and those that can't."""
        problems: list[Problem] = []
        try:
            Entry.read(data)
        except Invalid as error:
            problems = error.problems
        for problem in problems:
            key = str(problem.path[0])
            is_cut_off = data[key] is None and not Entry.field_named(key)
            message = f"put quotes round a list with commas, such as the one that holds '{key}'"
            self._note((*path, *problem.path), message if is_cut_off else str(problem))
        faulty = {str(problem.path[0]) for problem in problems}
        names = {key: Entry.field_named(key) or key for key in data}
        sound = {names[key]: value for key, value in data.items() if key not in faulty}
        return sound, frozenset(names[key] for key in faulty)
