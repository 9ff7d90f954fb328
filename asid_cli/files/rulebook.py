"""The rule tables that ship with asid, and a house-rules file laid over them."""

import os
from collections.abc import Callable
from typing import Any

import rules_data
from asid_cli.core.character import MAIN_GAME as MAIN_GAME
from asid_cli.core.data import Data, Keys
from asid_cli.core.errors import Invalid, Path, Problem, UsageError
from asid_cli.core.game import Game
from asid_cli.core.names import Names, fold, is_slip
from asid_cli.core.readers import shown, text
from asid_cli.core.spelling import read_as_written
from asid_cli.files.limits import Fault, Faults, Unreadable
from asid_cli.files.sources import Source
from asid_cli.files.yaml_load import load_one

HOUSE_FILE = "asid-rules.yaml"


def shipped(*path: str) -> Any:
    with open(os.path.join(rules_data.__path__[0], *path), encoding="utf-8") as file:
        return load_one(file.read()).data


class Rulebook:
    """Loads each game's rules when they are first needed, or at once if the house changes them."""

    def __init__(self, house: str | None, games: Names[str], load: Callable[[str], Game]) -> None:
        self._games, self._load = games, load
        self._loaded: dict[str, tuple[Game, Any]] = {}
        self.house = house or (HOUSE_FILE if os.path.exists(HOUSE_FILE) else None)
        self._house_identity = Source(self.house).identity if self.house else None
        self.changes: dict[str, Any] = {}
        """What the house file says, for each game."""
        if self.house:
            self._read_house(Source(self.house))

    def __getitem__(self, name: str) -> tuple[Game, Any]:
        """A game and its rules."""
        if name not in self._loaded:
            game = self._load(name)
            if game.key not in self._loaded:
                house = self.changes.get(game.key, {})
                rules = game.read_rules(_overlay(shipped(game.key, "rules.yaml"), house), house)
                self._loaded[game.key] = game, rules
            self._loaded[name] = self._loaded[game.key]
        return self._loaded[name]

    def is_house(self, source: Source) -> bool:
        """So that *.yaml may take in the house-rules file with the characters."""
        return source.identity == self._house_identity

    def read_character(self, data: Any) -> Any:
        if not isinstance(data, dict):
            raise Invalid(f"expected a character with a name and attributes, not {shown(data)}")
        key = "game" if "game" in data else next((k for k in data if fold(k) == "game"), "")
        name = data.get(key) or MAIN_GAME
        try:
            game, rules = self[name if type(name) is str else text(name, None)]
        except (UsageError, Invalid) as error:
            raise Invalid(Problem((key,), str(error))) from None
        character = read_as_written(game.character, data, rules)
        character.game = game.key
        return character

    def _read_house(self, source: Source) -> None:
        content = source.text()
        try:
            data = load_one(content).data or {}
        except Unreadable as error:
            raise Faults([Fault(source.name, error.line, error.message)]) from None
        if not isinstance(data, dict):
            raise Faults([Fault(source.name, 1, "write a mapping, such as starting_coins: 300")])
        # The main game's keys may stand at the top, or under its name like any other game's.
        sections: dict[str, tuple[Path, Any]] = {}
        if top := {key: value for key, value in data.items() if key not in self._games}:
            sections[MAIN_GAME] = (), top
        problems = []
        for key in data.keys() - top.keys():
            if sections.setdefault(self._games.name(key), ((key,), data[key] or {}))[0] != (key,):
                problems.append(Problem((key,), "keep all of a game's rules in one place"))
        for game, (above, changes) in sections.items():
            self.changes[game] = changes
            try:
                self[game]
            except Invalid as error:
                problems += [Problem(above + path, message) for path, message in error.problems]
        if problems:
            from asid_cli.files.yaml_outline import Outline

            lines = Outline(content).line_of
            raise Faults(sorted(Fault(source.name, lines(one.path), str(one)) for one in problems))


def holds_house_rules(source: Source, games: Names[str]) -> bool:
    """Whether a file is meant as rules: it has keys of theirs, and not a character's."""
    try:
        data = load_one(source.text()).data
    except Unreadable:
        return False
    keys = set(map(fold, data)) if isinstance(data, dict) else set()
    return "name" not in keys and bool(
        (keys - {"attributes"}) & set(map(fold, [*games, *shipped(MAIN_GAME, "rules.yaml")]))
    )


def _overlay(base: Data, house: Data, depth: int = 0) -> Data:
    """Mappings merge key by key, so that one price can change alone. Anything else replaces."""
    if not (isinstance(base, dict) and isinstance(house, dict)):
        return house
    merged, keys = dict(base), _proper_keys(base)
    seen = set()
    for typed, value in house.items():
        try:
            if depth == 1 and fold(typed) not in keys:
                value = _new_entry(typed, value, keys)
            key = keys.get(fold(typed), typed)
            if fold(key) in seen:
                raise Invalid(f"{key} is given twice; keep one")
            seen.add(fold(key))
            merged[key] = _overlay(base.get(key), value, depth + 1)
        except Invalid as error:
            raise Invalid(*error.under(typed)) from None
    return merged


def _proper_keys(table: Keys) -> dict[str, str]:
    """Each key of a table, by its folded name and by those of its aliases."""
    keys: dict[str, str] = {}
    for key, entry in table.items():
        aliases = entry.get("aliases") if isinstance(entry, dict) else None
        keys |= (
            {fold(str(alias)): key for alias in aliases if alias}
            if isinstance(aliases, list)
            else {}
        )
    return keys | {fold(key): key for key in table}


def _new_entry(name: str, entry: Data, known: dict[str, str]) -> Data:
    """A name that is one slip from a known one may be meant as a change, so it must say."""
    if isinstance(entry, dict) and entry.get("new") is True:
        return {key: value for key, value in entry.items() if key != "new"}
    near = (key for word, key in known.items() if word.isalpha() and is_slip(fold(name), word))
    if meant := next(near, None):
        mend = "add 'new: true' to it" if isinstance(entry, dict) else "name it less like that"
        raise Invalid(f"did you mean {meant}? If it is a new entry, {mend}")
    return entry
