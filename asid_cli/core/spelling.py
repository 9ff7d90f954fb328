"""A character as people write it: other words for keys, grouped keys, and worked-out figures.

`Spelling` reads such a mapping as the proper keys, and carries changes back to where they stood.
"""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Generic, TypeVar

from asid_cli.core.character import Character, Figure
from asid_cli.core.data import Data, Keys, Path, value_at, with_value
from asid_cli.core.errors import Invalid, Problem
from asid_cli.core.names import fold, is_slip
from asid_cli.core.readers import NUMBER_FIRST, shown
from asid_cli.core.records import Rules, is_note, plain
from asid_cli.core.words import MOST, NOW

C = TypeVar("C", bound=Character)
_OUT_OF = re.compile(r"\s*(\d+)\s*(?:/|of|out of)\s*(\d+)\s*")
_AMOUNT = re.compile(r"\s*[$£€]?(\d{1,3}(?:,\d{3})+|\d+)\s*(?:coins?|gold|gp|hp|points?)?\s*", re.I)
_NAME_AND_NUMBER = re.compile(r"([A-Za-z][A-Za-z ]{0,30})\W{0,4}(?:[a-z]{1,9}': )?(\d+)")
"""As in `Stealth 70`, `{'Stealth': 70}` and `{'name': 'Stealth', 'value': 70}`."""
_STATUS = "status"


class Spelling(Generic[C]):
    def __init__(self, kind: type[C], written: Keys, rules: Rules) -> None:
        self.kind, self.written, self.rules = kind, written, rules
        self.proper = written
        """The same character under the game's own keys."""
        self.places: dict[Path, list[Path]] = {}
        """Where each value of `proper` that was moved stands in `written`."""
        self.figures: list[tuple[Path, str]] = []
        """Where the file repeats a figure that the rules work out, and its name."""
        self.states: list[Path] = []
        self.problems: list[Problem] = []
        try:
            self.proper = kind.gather(written, rules)
        except Invalid as error:
            self.problems += error.problems
        for path, value in self._entries():
            try:
                self._take(path, value)
            except Invalid as error:
                self.problems += [Problem(path + p.path, p.message) for p in error.problems]

    def _entries(self) -> Iterator[tuple[Path, Data]]:
        """Grouped keys come first, so that `health` under `stats` is the score."""
        groups = {
            key: value
            for key, value in self.proper.items()
            if isinstance(value, dict)
            and self.rules.words.lists.get(fold(key)) == "group"
            and not self.kind.field_named(key)
        }
        others = [((key,), value) for key, value in self.proper.items() if key not in groups]
        for group, entries in groups.items():
            yield from (((group, key), value) for key, value in entries.items())
        yield from others

    def _take(self, path: Path, value: Data) -> None:
        key, words = str(path[-1]), self.rules.words
        field = self.kind.field_named(key)
        is_plain = field not in self.kind.COUNTS or type(value) is int
        if value is None or (field and len(path) == 1 and is_plain):
            return
        target = (field,) if field else self._target(key, value, grouped=len(path) > 1)
        if target == (_STATUS,):
            self._take_state(path, value)
        elif target:
            self._move(path, target, value)
        elif figure := self.rules.figure_named(key):
            if isinstance(value, int | float | str) and not isinstance(value, bool):
                self.figures.append((path, figure))
        elif (mend := words.unclear.get(fold(key))) and value and not _is_prose(value):
            raise Invalid(f"that can be read in more than one way; write {mend}")
        elif words.list_kind(key) == "group" and (figure := self._figure_among(value)):
            raise Invalid(f"write these as a mapping, such as {{{figure}}}")
        elif len(path) > 1 and _is_number(value):
            known = (name for table in self.rules.scores().values() for name in table)
            if meant := next((name for name in known if is_slip(fold(key), fold(name))), None):
                raise Invalid(f"did you mean '{meant}'? If it is your own, rename it 'my {key}'")

    def _take_state(self, path: Path, value: Data) -> None:
        if self._state_at(self.written, path):
            self.states.append(path)
        for word in value if isinstance(value, list) else ():
            if self.rules.words.states.get(fold(str(word))) in self.kind.STATES:
                raise Invalid(f"write the one word '{path[-1]}: {word}', and the rest under notes")

    def _figure_among(self, value: Data) -> str | None:
        """The first figure with a number in a list or in prose, such as `[Stealth 70]`."""
        for name, number in _NAME_AND_NUMBER.findall(str(value)):
            if figure := self.rules.figure_named(name):
                return f"{figure}: {number}"
        return None

    def _target(self, key: str, value: Data, grouped: bool) -> Path | None:
        """The proper place of a key. A score that is already given yields to another meaning."""
        synonym = self.rules.words.keys.get(fold(key))
        for field, names in self.rules.scores().items():
            name = names.spelling(key)
            if name and _is_number(value) and not (synonym and self._given((field, name))):
                return field, name
        return tuple(synonym.split(".")) if synonym else None

    def _given(self, target: Path) -> Path | None:
        """Where `proper` has that value already, in whatever letter case."""
        field = next((k for k in self.proper if self.kind.field_named(k) == target[0]), None)
        if field is None or self.proper[field] is None:
            return None
        if len(target) == 1:
            return (field,)
        entries, names = self.proper[field], self.rules.scores()[str(target[0])]
        keys = entries if isinstance(entries, dict) else ()
        return next(((field, key) for key in keys if names.spelling(key) == target[1]), None)

    def _move(self, path: Path, target: Path, value: Data) -> None:
        field, source = str(target[0]), path
        most = self.kind.COUNTS.get(field) or self.rules.words.pools.get(".".join(map(str, target)))
        if field in self.kind.COUNTS or (most and len(target) > 1):
            source, value = self._count(path, value, most)
        if len(target) > 1 and not _is_number(value):
            return
        is_proper = len(path) == 1 and self.kind.field_named(str(path[0])) is not None
        if len(target) == 1 and not is_proper and self._is_note(field, value):
            return
        if field == "name" and self._given(target):  # As in a `full name` beside it.
            return
        self.proper = with_value(self.proper, path, None)
        if given := self._given(target):
            _, other = self._count(given, value_at(self.proper, given), None)
            if fold(str(other)) != fold(str(value)):
                first = ".".join(map(str, self.places.get(target, [given])[0]))
                raise Invalid(f"{shown(value)} disagrees with {first}, {shown(other)}; keep one")
            self.places.setdefault(target, [given])
        else:
            home = self._given(target[:1]) or target[:1]
            self.proper = with_value(self.proper, home + target[1:], value)
        self.places.setdefault(target, []).append(source)

    def _is_note(self, field: str, value: Data) -> bool:
        try:
            self.kind.FIELDS[field].read(value, self.rules)
        except Invalid as error:
            return is_note(value, error) and not (field in self.kind.COUNTS and _has_counts(value))
        return not self.rules.word_applies(field, value)

    def _count(self, path: Path, value: Data, most: str | None) -> tuple[Path, Data]:
        """The number in `12/19`, `{current: 12, max: 19}` or `40 coins`, and where it is."""
        if isinstance(value, dict):
            for key in value:
                if most and fold(key) in MOST:
                    self._take_maximum((*path, key), most, value[key])
            now = next((key for key in value if fold(key) in NOW), None)
            if len(value) == 1 and self.rules.words.keys.get(fold(min(value))) == "coins":
                [now] = value  # As in `money: {gold: 40}`.
            return ((*path, now), value[now]) if now else (path, value)
        if isinstance(value, str) and (match := _OUT_OF.fullmatch(value)):
            if most:
                self._take_maximum(path, most, int(match[2]))
            return path, int(match[1])
        if isinstance(value, str) and (match := _AMOUNT.fullmatch(value)):
            return path, int(match[1].replace(",", ""))
        return path, value

    def _take_maximum(self, path: Path, most: str, value: Data) -> None:
        """One that the rules work out is checked. One that is a key of its own is filled in."""
        if most not in self.kind.FIELDS:
            self.figures.append((path, most))
        elif not any(self.rules.words.keys.get(fold(key)) == most for key in self.written):
            self.proper = with_value(self.proper, (most,), value)

    def _state_at(self, data: Keys, path: Path) -> str | None:
        """`status: dead` and `alive: false` both name a state."""
        value, states = value_at(data, path), self.rules.words.states
        if own := states.get(fold(str(path[-1]))):
            yes = {"true": True, "yes": True, "false": False, "no": False}.get(fold(str(value)))
            return None if yes is None else own if yes else "alive" if own == "dead" else "dead"
        said = re.split(r"[,;(]| - ", value)[0] if isinstance(value, str) else ""
        return states.get(fold(said))

    def read(self) -> C:
        """The character, or every problem at the place where the user wrote it."""
        problems = list(self.problems)
        try:
            character = self.kind.read(self.proper, self.rules)
        except Invalid as error:
            problems += [Problem(self._as_written(p.path), p.message) for p in error.problems]
        else:
            problems += self._apply_states(character)
            problems += self._check_figures(character)
        if problems:
            raise Invalid(*problems)
        return character

    def _as_written(self, path: Path) -> Path:
        for length in (2, 1):
            if path[:length] in self.places:
                return self.places[path[:length]][-1] + path[length:]
        return path

    def _apply_states(self, character: C) -> Iterator[Problem]:
        for path in self.states:
            state = self._state_at(self.written, path) or ""
            if character.is_in(state):
                continue
            implied = self.kind.STATES.get(state, {})
            clash = next((field for field in implied if self._given((field,))), None)
            if not clash:
                for field, value in implied.items():
                    setattr(character, field, value)
            if not character.is_in(state):
                cause = self._as_written((clash or character.status_key,))[0]
                yield Problem(
                    path, f"that disagrees with {cause}, which says {character.status}; change one"
                )

    def _check_figures(self, character: C) -> Iterator[Problem]:
        for path, name in self.figures:
            figure = character.figure(name)
            stated = _stated(value_at(self.written, path), figure)
            if stated is not None and stated != figure:
                yield Problem(
                    path,
                    f"the file says {plain(stated)}, and the rules give {plain(figure)}. Correct"
                    f" it, or to make it so write '{character.key_to_make(name, stated)}'",
                )

    def places_of(self, field: str, part: str) -> list[Path]:
        """Where one score stands, or where it goes if the file does not have it yet."""
        home = self._given((field, part)) or (*(self._given((field,)) or (field,)), part)
        return self.places.get((field, part), [home])

    def kept_true(self, data: Keys, character: Character) -> Keys:
        """`data` with the figures and the status that it repeats brought up to date."""
        if self.figures and character.rules is not self.rules:  # Rules for one command don't count.
            character = character.under(self.rules)
        for path, name in self.figures:
            figure, old = character.figure(name), value_at(data, path)
            if _stated(old, figure) in (None, figure):
                continue
            new = plain(figure)
            if isinstance(old, str) and not isinstance(figure, str):
                new = re.sub(r"[\d.]+(?=\D*$)", str(new), old)
            data = with_value(data, path, new)
        for path in self.states:
            if (state := self._state_at(data, path)) and not character.is_in(state):
                own = self.rules.words.states.get(fold(str(path[-1])))
                data = with_value(data, path, character.is_in(own) if own else character.status)
        return data


def put(data: Keys, path: Path, value: Data) -> Keys:
    """Write a value in the form that the place had, such as `12/19` or `40 coins`."""
    old = value_at(data, path)
    if type(value) is int and isinstance(old, str) and (_is_number(old) or _AMOUNT.fullmatch(old)):
        return with_value(data, path, re.sub(r"[\d,]+", str(value), old, count=1))
    return with_value(data, path, value)


def _stated(value: Data, figure: Figure) -> Figure | None:
    """What a file says a figure is: the 19 of `12/19`, the 48 of `48%`. None for a note."""
    if isinstance(figure, str):
        return figure if fold(str(value)) == fold(figure) else str(value)
    if match := _OUT_OF.fullmatch(str(value)):
        return Fraction(match[2])
    match = re.fullmatch(r"\s*([+-]?\d{1,15}(\.\d{1,15})?)\s*(%|ft|feet|lbs?)?\.?\s*", str(value))
    return Fraction(match[1]) if match else None


def _is_number(value: Data) -> bool:
    return not isinstance(value, dict | list) and NUMBER_FIRST.match(str(value)) is not None


def _has_counts(value: Data) -> bool:
    """As `[3, 25]` and `{gold: 3, silver: 5}` have. A maximum alone is a figure."""
    if isinstance(value, dict):
        return any(type(one) is int and fold(key) not in MOST for key, one in value.items())
    return isinstance(value, list) and any(type(one) is int for one in value)


def _is_prose(value: Data) -> bool:
    return isinstance(value, str) and not _is_number(value)


def read_as_written(kind: type[C], written: Keys, rules: Rules) -> C:
    """A character from a file. Clean data skips all the care above."""
    if _is_clean(kind, written, rules):
        return kind.read(written, rules)
    spelling = Spelling(kind, written, rules)
    character = spelling.read()
    character.spelling = spelling
    return character


def _is_clean(kind: type[Character], written: Keys, rules: Rules) -> bool:
    for name in kind.COUNTS:
        if type(written.get(name, 0)) is not int:
            return False
    for name in kind.GATHERED:
        if isinstance(written.get(name), dict):
            return False
    if written.keys() <= kind.FIELDS.keys():
        return True
    notes = written.keys() - kind.FIELDS.keys()
    return not any(_has_meaning(key, tuple(kind.COUNTS), rules) for key in notes)


@lru_cache(maxsize=1024)
def _has_meaning(key: str, counts: tuple[str, ...], rules: Rules) -> bool:
    words = rules.words
    return (
        fold(key) in map(fold, counts)
        or any(fold(key) in table for table in (words.keys, words.unclear))
        or words.list_kind(key) is not None
        or any(key in names for names in rules.scores().values())
        or rules.figure_named(key) is not None
    )
