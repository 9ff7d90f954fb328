"""Parsing is half of a large cast's time, so two cores share its documents."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise

from asid_cli.core.errors import FileError
from asid_cli.files.limits import Unreadable
from asid_cli.files.pieces import Piece

_STRETCH = 2**18
"""About how much text a core parses at a time."""
_TIES = r"(?m)^%|\*(?<![^\s\[{,]\*)[^\s*]"
"""A directive, or an alias. The limit on aliases is for a whole file."""


def parsed_apart(
    text: str, parse: Callable[[str, list[Unreadable]], Iterator[Piece]]
) -> Iterator[Piece]:
    """The first pieces of a text: all of them, those before a fault, or for a small text none."""
    if len(text) < 2 * _STRETCH:
        return
    from asid_cli.core.workers import spare_cores, spread

    def sound_pieces(stretch: slice) -> list[Piece]:
        duplicates: list[Unreadable] = []
        with suppress(Unreadable):
            pieces = list(parse(text[stretch], duplicates))
            return [] if duplicates else pieces
        return []

    stretches = _stretches(text)
    if len(stretches) < 2 or spare_cores() < 2:
        return
    with suppress(FileError, OSError):  # A worker died, or none could start.
        for pieces in spread(sound_pieces, stretches, jobs=2):
            if not pieces:
                return
            yield from pieces


def _stretches(text: str) -> list[slice]:
    """Runs of whole documents."""
    if ("%" in text or "*" in text) and re.search(_TIES, text):
        return []
    cuts, marker = [0], re.compile(r"\n---\s")
    while found := marker.search(text, cuts[-1] + _STRETCH):
        cuts.append(found.start() + 1)
    return [slice(*ends) for ends in pairwise([*cuts, len(text)])]
