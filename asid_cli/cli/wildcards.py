"""Patterns such as *.yaml, which the shells of Windows leave for the program to expand."""

import re
from collections.abc import Collection, Iterator, Sequence
from glob import glob

# Dice can hold a * too, but never end in a file's suffix or in a separator and a *.
_FILE_PATTERN = re.compile(r".*[*?].*\.[A-Za-z*?]+|.*\.[A-Za-z]*[*?][A-Za-z*?]*|.*[\\/]\*")


def expanded(words: Sequence[str], valued: Collection[str]) -> Iterator[str]:
    """A pattern becomes its files, each with its own --vs. Other options keep their values."""
    for before, word in zip(["", *words], words, strict=False):
        files = []
        if _FILE_PATTERN.fullmatch(word) and (before == "--vs" or before not in valued):
            files = sorted(glob(word.replace("[", "[[]")))  # Windows has no [abc] patterns.
        first, *others = files or [word]
        yield first
        for file in others:
            yield from ("--vs", file) if before == "--vs" else (file,)
