"""The cast and the rules of one command, from reading to saving."""

import os
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from asid_cli.cli.job import Flags, Job
from asid_cli.cli.output import json_lines, watched
from asid_cli.core.character import Character
from asid_cli.core.errors import FileError, UsageError
from asid_cli.core.game import Game
from asid_cli.core.names import fold
from asid_cli.files import saves
from asid_cli.files.cast import Cast, EmptyInput
from asid_cli.files.rulebook import Rulebook
from asid_cli.files.sources import STANDARD_INPUT, NoInput, Source, open_sources
from asid_cli.games import GAMES, load_game


def rulebook_for(flags: Flags) -> Rulebook:
    return Rulebook(flags.rules or os.environ.get("ASID_RULES"), GAMES, load_game)


class Stage:
    def __init__(self, flags: Flags, sources: Sequence[Source], changes: bool) -> None:
        self.flags, self.sources = flags, sources
        self.rulebook = rulebook_for(flags)
        keeps_text = changes and (flags.saves or not flags.json)
        self.cast = Cast(self.rulebook.read_character, keeps_text)
        self.can_save_in_place = bool(sources) and all(source.path for source in sources)
        if flags.in_place and not self.can_save_in_place:
            name = next((one.name for one in sources if not one.path), "a file: there is none")
            raise UsageError(f"-i can't save back to {name}; use -o FILE")
        for source in sources[: len(sources) - len(flags.later)]:
            if len(sources) == 1 or not self.rulebook.is_house(source):
                self._read(source)

    def _read(self, source: Source) -> None:
        doing, size = f"Reading {source.name}", len(source.read())
        self.cast.read(source, lambda parts: watched(doing, parts, size, lambda one: len(one.text)))

    def bring_in(self, files: Sequence[str]) -> None:
        """Add files that a script's line names to the cast, as that line would in a pipe."""
        wanted = {Source(name).identity for name in files}
        for source in self.sources:
            if source.identity in wanted and self.cast.of(source) is None:
                self._read(source)

    @property
    def characters(self) -> list[Character]:
        return self.cast.characters

    def game_of(self, character: Character) -> Game:
        return self.rulebook[character.game][0]

    def named_by(self, files: Sequence[str]) -> list[Character]:
        """The characters that came from some of the cast's files."""
        return [one for name in files for one in self.cast.of(Source(name)) or ()]

    def finish(self, arguments: list[str]) -> list[str]:
        """Take in the changes, save them if that was asked, and name the files that changed."""
        flags = self.flags
        self.cast.settle()
        changes = {}
        if flags.in_place:
            for source, content in self.cast.files():
                changes[source.name] = saves.Change(Path(source.path or ""), source.read(), content)
        elif flags.output is not None:
            changes[flags.output] = self._replacing(flags.output)
        saves.save(list(changes.values()), shlex.join(arguments))
        return [name for name, change in changes.items() if change.old != change.new]

    def _replacing(self, name: str) -> saves.Change:
        path = Path(os.path.realpath(name))
        old = saves.content_of(path)
        if old and not self.flags.force and self.cast.of(source := Source(name)) is None:
            _require_no_loss(source, self.rulebook, self.characters, new=not self.sources)
        pieces = self.cast.yaml()
        if path.suffix.lower() in (".json", ".jsonl"):
            pieces = (f"{line}\n" for line in json_lines(one.write() for one in self.characters))
        return saves.Change(path, old, "".join(pieces).encode(errors="backslashreplace"))


@contextmanager
def staged(job: Job) -> Iterator[Stage]:
    try:
        with _locked_stage(job) as stage:
            yield stage
    except (NoInput, EmptyInput):
        if job.without_cast:
            job.without_cast()
        raise


@contextmanager
def _locked_stage(job: Job) -> Iterator[Stage]:
    """Holds the locks of a save from before the reading until after the writing."""
    flags = job.flags
    sources = (
        open_sources([*(flags.files or [STANDARD_INPUT]), *flags.vs, *flags.later])
        if job.reads
        else []
    )
    paths = [source.path for source in sources if source.path]
    if flags.output is not None:
        target = os.path.realpath(flags.output)
        if not os.path.isdir(os.path.dirname(target)):
            raise FileError(f"{flags.output}: its folder does not exist; make it first")
        if os.path.exists(target) and not os.path.isfile(target):
            raise FileError(f"{flags.output} is not a plain file; name one, or redirect with >")
        paths.append(target)
    with saves.guarded({Path(path).parent for path in paths}, flags.saves):
        yield Stage(flags, sources, job.changes)


def _require_no_loss(
    source: Source, rulebook: Rulebook, cast: Sequence[Character], new: bool
) -> None:
    """Refuse to replace a file that holds anything but earlier states of these characters."""

    def identity(one: Any) -> tuple[object, ...]:
        return one.game, fold(one.name), new and one.attributes  # A new Mara is another one.

    there = Cast(rulebook.read_character)
    try:
        there.read(source)
        others = Counter(map(identity, there.characters)) - Counter(map(identity, cast))
        names = [one.name for one in there.characters if identity(one) in others]
        held = f"other characters ({', '.join(names[:1] + ['...'] * (len(names) > 1))})" * bool(
            names
        )
    except FileError:
        held = "something other than sound characters" * bool(source.read().strip())
    if held:
        raise FileError(f"{source.name} holds {held}; save elsewhere, or add --force to replace it")
