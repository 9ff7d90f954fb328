"""Reading casts and house rules."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from asid_cli.api.cast import Cast, Part
from asid_cli.api.dice import Watch, unwatched
from asid_cli.core.data import Data
from asid_cli.core.errors import UsageError
from asid_cli.core.phrases import Option
from asid_cli.files import saves
from asid_cli.files.cast import CastText
from asid_cli.files.limits import Unreadable
from asid_cli.files.rulebook import Rulebook
from asid_cli.files.sources import Source, open_sources
from asid_cli.files.yaml_load import load_one

Name: TypeAlias = str | os.PathLike[str]
File: TypeAlias = Name | Source
HouseFiles: TypeAlias = Name | Sequence[Name] | Rulebook | None


def rulebook_for(rules: HouseFiles = None, house: Mapping[str, Data] | None = None) -> Rulebook:
    """With no file named, ASID_RULES or the current folder's asid-rules.yaml is in force."""
    if isinstance(rules, Rulebook):
        return Rulebook(rules.files, rules.settings | dict(house)) if house else rules
    names = [rules] if isinstance(rules, str | os.PathLike) else rules or []
    usual = [name] if (name := os.environ.get("ASID_RULES")) else []
    return Rulebook([os.fspath(name) for name in names] or usual, house or {})


def house_settings(typed: Iterable[str]) -> dict[str, Data]:
    """Rules written as KEY=VALUE, with the value in YAML. Of two for one key, the later wins."""
    settings: dict[str, Data] = {}
    for setting in typed:
        key, equals, value = (part.strip() for part in setting.partition("="))
        try:
            if not (key and equals):
                raise Unreadable(0, "write it as KEY=VALUE, such as wound_penalty=-5")
            settings.pop(key, None)
            settings[key] = load_one(value).data
        except Unreadable as error:
            raise UsageError([Option("house"), f" {setting}: {error.message}"]) from None
    return settings


def open_files(files: Iterable[File]) -> list[Source]:
    """Streams are read at once, since a command upstream may need a lock that is taken next."""
    files = list(files)
    for file in files:
        if not isinstance(file, str | os.PathLike | Source):
            raise UsageError(
                f"{file!r:.60} is no file", "give each name by itself, or unpack a list"
            )
    opened = iter(open_sources(os.fspath(one) for one in files if not isinstance(one, Source)))
    return [one if isinstance(one, Source) else next(opened) for one in files]


def paths_of(*files: Name | Cast) -> list[str]:
    """The files themselves, and those that the casts came from."""
    sources = [part.source for one in files if isinstance(one, Cast) for part in one.parts]
    names = [os.fspath(one) for one in files if not isinstance(one, Cast)]
    return names + [source.name for source in sources if source and source.path]


@contextmanager
def locked(*files: File, saving: bool = True) -> Iterator[None]:
    """Make other saves in these files' folders wait, as from a load until its save."""
    paths = (one.path if isinstance(one, Source) else os.path.realpath(one) for one in files)
    with saves.guarded({Path(path).parent for path in paths if path}, saving):
        yield


def load(
    *files: File,
    rules: HouseFiles = None,
    house: Mapping[str, Data] | None = None,
    keep_text: bool = True,
    watch: Watch = unwatched,
) -> Cast:
    """Every character in these files, in order. "-" is standard input.

    `rules` names house-rules files, and `house` sets single rules, as in {"wound_penalty": -5}.
    Without `keep_text` the cast can't be saved in place, and needs far less memory.
    """
    sources, parts = open_files(files), []
    rulebook = rulebook_for(rules, house)
    with locked(*sources, saving=False):
        for source in sources:
            if len(sources) == 1 or not rulebook.is_house(source):
                parts.append(_read(source, rulebook, keep_text, watch))
    return Cast(rulebook, parts)


def _read(source: Source, rulebook: Rulebook, keep_text: bool, watch: Watch) -> Part:
    text, doing, size = (
        CastText(source, rulebook.read_character, keep_text),
        f"Reading {source.name}",
        len(source.read()),
    )
    characters = text.read(lambda parts: watch(doing, parts, size, lambda one: len(one.text)))
    return Part(characters, source, text)
