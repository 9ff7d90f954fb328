"""The names that a line can hold, and how far each may be cut short."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from asid_cli import api
from asid_cli.api.choosing import fight_under_way, is_foe, names_a_file
from asid_cli.cli.parsing import spell
from asid_cli.cli.prompt.games import lore_of
from asid_cli.core.character import Character
from asid_cli.core.errors import UsageError
from asid_cli.core.lists import split_count
from asid_cli.core.names import Names, fold
from asid_cli.core.phrases import Option
from asid_cli.fight.fighter import Fighter, Side

_SHOWN = 8


class Ambiguous(UsageError):
    def __init__(self, typed: str, names: Sequence[str]) -> None:
        more = ", ..." if len(names) > _SHOWN else ""
        super().__init__(f"'{typed}' could be {', '.join(names[:_SHOWN])}{more}", "type more of it")


def starting(typed: str, names: Iterable[str]) -> list[str]:
    """The name that was typed, or else those that it begins. Hound 2 also begins with h2."""
    wanted, by_fold = fold(typed), {fold(name): name for name in names}
    if wanted in by_fold or not wanted:
        return [by_fold[wanted]] if wanted else []
    if numbered := re.fullmatch(r"(\D*)(\d+)", wanted):
        pattern = re.compile(rf"{re.escape(numbered[1])}\D*{numbered[2]}")
        if found := [name for key, name in by_fold.items() if pattern.fullmatch(key)]:
            return found
        if numbered[1]:
            return []  # Hound 1 is not short for Hound 12.
    return [name for key, name in by_fold.items() if key.startswith(wanted)]


def only(typed: str, *tiers: Iterable[str]) -> str | None:
    """The one name that is meant: an exact match in any tier, or else the first tier's match."""
    found = [starting(typed, names) for names in tiers]
    whole = [names for names in found if names and fold(names[0]) == fold(typed)]
    names = next(filter(None, whole or found), [])
    if len(names) > 1:
        raise Ambiguous(typed, names)
    return names[0] if names else None


def thing(typed: str, tiers: Sequence[Iterable[str]]) -> str | None:
    """As `only`, but 'rev' is a Revolver although there is Revolver ammo too."""
    if any(isinstance(names, Names) and typed in names for names in tiers):
        return typed  # The rules may know it by another name, as they know Strength for STR.
    found = [sorted(starting(typed, names), key=len) for names in tiers]
    roots = (
        names[:1] if names and all(name.startswith(f"{names[0]} ") for name in names[1:]) else names
        for names in found
    )
    return only(typed, *roots)


class Lexicon:
    """The names of one cast, at one moment."""

    def __init__(self, cast: api.Cast, last_foes: Sequence[Character] = ()) -> None:
        self.cast = cast
        self.everyone = list(dict.fromkeys([*cast, *last_foes]))
        self.games = list(dict.fromkeys(one.game for one in cast))
        self.fight = fight_under_way(cast)
        self.turn = self.fight.turn if self.fight else None

    @cached_property
    def people(self) -> list[str]:
        return [one.name for one in self.everyone]

    @property
    def has_idle_foes(self) -> bool:
        """Whether the party shares the cast with foes while nobody has the turn."""
        return self.turn is None and len(set(map(is_foe, self.cast.regulars))) > 1

    def named(self, name: str | None) -> Character | None:
        return next((one for one in self.everyone if one.name == name), None)

    def enemies(self, actor: Character | None) -> list[str]:
        if not (self.fight and isinstance(actor, Fighter)):
            return []
        return [one.name for one in self.fight.enemies(actor)]

    def person(self, typed: str, first: Iterable[str] = ()) -> str | None:
        """Someone of the cast, or a side. Those who are `first` need fewer letters."""
        return only(typed, first, self.people, map(str, Side))

    def things(self, place: str, actor: Character | None) -> list[Iterable[str]]:
        """What a verb or an option can name: on the sheet, and then in the rules."""
        sheets = [actor] if actor else self.cast.regulars
        own = [name for one in sheets for name in lore_of(one.game).own_names(one).get(place, ())]
        return [own, *self._listed(place)]

    def _listed(self, place: str) -> Iterator[Iterable[str]]:
        for key in self.games:
            game, rules = self.cast.rulebook[key]
            for where, names in game.vocabulary(rules).items():
                if place == (spell(where) if isinstance(where, Option) else where.words):
                    yield names


def list_in_full(typed: str, tiers: Sequence[Iterable[str]]) -> str:
    """A list such as `2 kn, lant`, with each name in full."""
    entries = []
    for entry in typed.split(","):
        count, name = split_count(entry)
        whole = thing(name, tiers) if name[:1].isalpha() else None
        entries.append(" ".join(filter(None, (count, whole))) if whole else entry.strip())
    return ", ".join(entries) if any(map(list, tiers)) else typed


def foes_in_full(typed: str, lexicon: Lexicon) -> str:
    """Templates in full, or else the file that has that name."""
    if names_a_file(typed):
        return typed
    templates = lexicon.things("--template", None)
    is_template = any(fold(typed) in map(fold, names) for names in templates)
    return (not is_template and file_named(typed)) or list_in_full(typed, templates)


def file_named(stem: str) -> str | None:
    return next(filter(os.path.isfile, (f"{stem}.yaml", f"{stem.lower()}.yaml")), None)
