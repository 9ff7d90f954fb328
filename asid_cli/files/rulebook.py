"""The rule tables that ship with asid, and a house-rules file laid over them."""

import os
from collections.abc import Iterator, Mapping, Sequence

import rules_data
from asid_cli.core.character import Character
from asid_cli.core.data import Data, Keys, Path, with_value
from asid_cli.core.errors import Invalid, Problem, UsageError
from asid_cli.core.names import Names, fold, is_slip, singular
from asid_cli.core.readers import shown, text
from asid_cli.core.records import Rules
from asid_cli.core.spelling import read_as_written
from asid_cli.files.limits import Fault, Faults, Unreadable
from asid_cli.files.sources import Source
from asid_cli.files.yaml_load import load_one
from asid_cli.games import GAMES, MAIN_GAME
from asid_cli.games.game import SomeGame, load_game

HOUSE_FILE = "asid-rules.yaml"


def shipped(*path: str) -> Data:
    with open(os.path.join(rules_data.__path__[0], *path), encoding="utf-8") as file:
        data: Data = load_one(file.read()).data
        return data


class Rulebook:
    """Loads each game's rules when they are first needed, or at once if the house changes them.

    Each of `files` is laid over the last, and `settings` over them all. A setting is for one
    command only, so the figures that a character's file repeats are not held to it.
    """

    def __init__(self, files: Sequence[str] = (), settings: Mapping[str, Data] = {}) -> None:
        self.files = list(files) or ([HOUSE_FILE] if os.path.exists(HOUSE_FILE) else [])
        self.settings = dict(settings)
        self._loaded: dict[str, tuple[SomeGame, Rules]] = {}
        self._data: dict[str, Data] = {}
        self.changes: dict[str, Keys] = {}
        """What the house says, for each game."""
        sources = [Source(name) for name in self.files]
        self._identities = {source.identity for source in sources}
        for source in sources:
            self._read_house(source)
        self._lasting = Rulebook(self.files) if settings else None
        for key, value in settings.items():
            self._set(key, value)

    def __str__(self) -> str:
        """The house rules in force, or nothing."""
        settings = (f"{key}={value}" for key, value in self.settings.items())
        return ", ".join([*self.files, *settings])

    def __getitem__(self, name: str) -> tuple[SomeGame, Rules]:
        """A game and its rules."""
        if name not in self._loaded:
            game = load_game(name)
            if game.key not in self._loaded:
                house = self.changes.get(game.key, {})
                self._loaded[game.key] = game, game.read_rules(self._data_of(game.key), house)
            self._loaded[name] = self._loaded[game.key]
        return self._loaded[name]

    def _data_of(self, game: str) -> Data:
        if game not in self._data:
            self._data[game] = shipped(game, "rules.yaml")
        return self._data[game]

    def is_house(self, source: Source) -> bool:
        """So that *.yaml may take in the house-rules file with the characters."""
        return source.identity in self._identities

    def read_character(self, data: Data) -> Character:
        if not isinstance(data, dict):
            raise Invalid(f"expected a character with a name and attributes, not {shown(data)}")
        key = "game" if "game" in data else next((k for k in data if fold(k) == "game"), "")
        name = data.get(key) or MAIN_GAME
        try:
            game, rules = self[name if type(name) is str else text(name)]
        except (UsageError, Invalid) as error:
            raise Invalid(Problem((key,), str(error))) from None
        if self._lasting:
            try:
                return self._lasting.read_character(data).under(rules)
            except Invalid:
                pass  # Such as an item that only a setting makes.
        character: Character = read_as_written(game.character, data, rules)
        character.game = game.key
        return character

    def _lay_over(self, game: str, changes: Data) -> None:
        if not isinstance(changes, dict):
            raise Invalid(f"write a mapping, not {shown(changes)}")
        self._data[game] = _overlay(self._data_of(game), changes)
        self.changes[game] = _joined(self.changes.get(game, {}), changes)
        self._loaded = {key: pair for key, pair in self._loaded.items() if pair[0].key != game}
        self[game]

    def _set(self, key: str, value: Data) -> None:
        """Dots go down into tables. Some names hold a dot, as .22 Rifle does."""
        first, _, rest = key.partition(".")
        game, key = (GAMES.name(first), rest) if rest and first in GAMES else (MAIN_GAME, key)
        path = tuple(_steps(key.strip(), self._data_of(game)))
        try:
            changes = with_value({}, path, "" if value is None else value)
            self._lay_over(game, {key: None} if value is None and len(path) == 1 else changes)
        except Invalid as error:
            homes = [one for one in GAMES if fold(path[0]) in _rule_names(one)]
            if homes and game not in homes:
                raise UsageError(
                    f"{key} is a rule of {homes[0]}", f"write {homes[0]}.{key}"
                ) from None
            raise UsageError(f"the house rule {error}") from None

    def _read_house(self, source: Source) -> None:
        content = source.text()
        try:
            data = load_one(content).data or {}
        except Unreadable as error:
            raise Faults([Fault(source.name, error.line, error.message)]) from None
        if not isinstance(data, dict):
            raise Faults([Fault(source.name, 1, "write a mapping, such as starting_coins: 300")])
        # The main game's keys may stand at the top, or under its name like any other game's.
        sections: dict[str, tuple[Path, Data]] = {}
        if top := {key: value for key, value in data.items() if key not in GAMES}:
            sections[MAIN_GAME] = (), top
        problems = []
        for key in data.keys() - top.keys():
            if sections.setdefault(GAMES.name(key), ((key,), data[key] or {}))[0] != (key,):
                problems.append(Problem((key,), "keep all of a game's rules in one place"))
        for game, (above, changes) in sections.items():
            try:
                self._lay_over(game, changes)
            except Invalid as error:
                problems += [Problem(above + path, message) for path, message in error.problems]
        if problems:
            from asid_cli.files.yaml_outline import Outline

            lines = Outline(content).line_of
            raise Faults(sorted(Fault(source.name, lines(one.path), str(one)) for one in problems))


def _steps(key: str, table: Data) -> Iterator[str]:
    """A dotted key's steps. The shortest start that names an entry of the table is one."""
    known = _proper_keys(table) if isinstance(table, dict) else {}
    ends = [place for place, mark in enumerate(key) if mark == "." and place]
    end = next((end for end in [*ends, len(key)] if fold(key[:end]) in known), None)
    end = (ends[0] if ends else len(key)) if end is None else end
    yield key[:end]
    if end < len(key):
        inner = table.get(known.get(fold(key[:end]), "")) if isinstance(table, dict) else None
        yield from _steps(key[end + 1 :], inner)


def _joined(earlier: Keys, later: Keys) -> Keys:
    """All that two layers of house rules change."""
    joined, keys = dict(earlier), {fold(key): key for key in earlier}
    for typed, value in later.items():
        own = joined.get(key := keys.get(fold(typed), typed))
        joined[key] = (
            _joined(own, value) if isinstance(own, dict) and isinstance(value, dict) else value
        )
    return joined


def holds_house_rules(source: Source) -> bool:
    """Whether a file is meant as rules: it has keys of theirs, and not a character's."""
    keys, known = _top_keys(source), {*map(fold, GAMES), *_rule_names(MAIN_GAME)}
    return "name" not in keys and bool((keys - {"attributes"}) & known)


def holds_encounters(source: Source) -> bool:
    """Whether a file is meant for `balance check`."""
    keys = _top_keys(source)
    return "encounters" in keys and "attributes" not in keys


def _top_keys(source: Source) -> set[str]:
    try:
        return _folded_keys(load_one(source.text()).data)
    except Unreadable:
        return set()


def _rule_names(game: str) -> set[str]:
    return _folded_keys(shipped(game, "rules.yaml"))


def _folded_keys(data: Data) -> set[str]:
    return set(map(fold, data)) if isinstance(data, dict) else set()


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
        if isinstance(aliases, list):
            keys |= {fold(str(alias)): key for alias in aliases if alias}
    return keys | {fold(key): key for key in table}


def _new_entry(name: str, entry: Data, known: dict[str, str]) -> Data:
    """A known name's plural, or a slip from it, may be meant as a change, so it must say."""
    if isinstance(entry, dict) and entry.get("new") is True:
        return {key: value for key, value in entry.items() if key != "new"}
    near = (key for word, key in known.items() if word.isalpha() and is_slip(fold(name), word))
    of_plural = singular(name, Names("entry", dict.fromkeys(known.values())))
    if meant := of_plural or next(near, None):
        mend = "add 'new: true' to it" if isinstance(entry, dict) else "name it less like that"
        raise Invalid(f"did you mean {meant}? If it is a new entry, {mend}")
    return entry
