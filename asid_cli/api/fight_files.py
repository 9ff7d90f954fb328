"""Finds the files that hold the rest of a cast's fight, or the foes of its last one."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress

from asid_cli.api import saving
from asid_cli.api.cast import Cast
from asid_cli.api.choosing import is_foe
from asid_cli.api.loading import load, paths_of
from asid_cli.core.character import MAX_CAST
from asid_cli.core.errors import FileError
from asid_cli.fight.fighter import Fighter
from asid_cli.files.parts import relative
from asid_cli.files.sources import Source


def with_its_fight(cast: Cast, likely: Sequence[str]) -> Cast:
    """The cast, and the files that hold the rest of its fight."""
    fault = None
    names = _places_to_look(cast, likely)
    while _missing(cast) and (name := next(names, None)):
        if not os.path.isfile(name) or cast.part_from(Source(name)):
            continue
        try:
            there = load(name, rules=cast.rulebook)
        except FileError as error:
            fault = fault or error
            continue
        if (places := _places(there)) and places <= _missing(cast):
            cast += there
    if fault and _missing(cast):
        raise fault
    return cast


def _places(cast: Cast) -> set[tuple[int, int]]:
    """Each fighter's place in their fight, with how many are in it."""
    footings = (one.footing for one in cast if isinstance(one, Fighter))
    return {(footing.place, footing.among) for footing in footings if footing}


def _missing(cast: Cast) -> set[tuple[int, int]]:
    taken = _places(cast)
    among = max((among for _, among in taken), default=0)
    return {(place, among) for place in range(1, min(among, MAX_CAST) + 1)} - taken


def _places_to_look(cast: Cast, likely: Sequence[str]) -> Iterator[str]:
    """The history knows which files were saved together, but a copied folder may lack it."""
    yield from likely
    paths = paths_of(cast)
    saves = saving.history(*paths) if paths else []
    yield from dict.fromkeys(relative(path) for save in saves for path in save.files)
    yield from map(saving.foes_file, paths)


def with_last_foes_of(cast: Cast, likely: Sequence[str]) -> Cast:
    """The cast, and the foes of its last fight, if they can still be read."""
    for names in (likely, map(saving.foes_file, paths_of(cast)[:1])):
        whole = cast
        for name in names:
            with suppress(FileError):
                there = load(name, rules=cast.rulebook)
                if all(map(is_foe, there)):
                    whole += there
        if len(whole) > len(cast):
            return whole
    return cast
