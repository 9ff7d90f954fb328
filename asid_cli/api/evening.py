"""A cast that stays open for an evening, while other programs may change its files."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from asid_cli.api import saving
from asid_cli.api.cast import Cast, Guest, Part
from asid_cli.api.choosing import fight_under_way, fighters_of, is_foe
from asid_cli.api.fight_files import with_its_fight, with_last_foes_of
from asid_cli.api.loading import Name, load, paths_of
from asid_cli.core.errors import FileError, Refusal, UsageError
from asid_cli.core.phrases import Option
from asid_cli.fight.fight import Fight
from asid_cli.fight.fighter import Fighter
from asid_cli.files import journal, typed_lines
from asid_cli.files.journal_lines import Story
from asid_cli.files.rulebook import Rulebook
from asid_cli.files.sources import Source


class Evening:
    """Saves each step as it is played, and holds no lock between steps."""

    saves = True
    steps = 0
    """How many have been kept so far."""
    own: Cast
    """Those of the files that were named."""
    others: Cast
    """The rest of the fight under way, or else the foes of the last one."""

    def __init__(self, files: Sequence[Name], rulebook: Rulebook) -> None:
        self.files = [os.fspath(name) for name in files]
        self._folder = Path(os.path.realpath(self.files[0])).parent
        self._read(rulebook, [])

    def cast(self, with_last_foes: bool = False) -> Cast:
        """Foes stay in the cast only until their fight ends."""
        return self.own + self.others if with_last_foes or fight_under_way(self.own) else self.own

    def start_journal(self) -> None:
        for _, source, _ in self.own.parts:
            if source and not source.path:
                raise UsageError(f"can't save back to {source.name}", "add ", Option("dry_run"))
        journal.start(paths_of(self.own))

    def refresh(self) -> list[str]:
        """Read again if another program has changed a file, and give the names of those."""
        parts = [*self.own.parts, *self.others.parts]
        sources = [*self._house, *(part.source for part in parts if part.source)]
        changed = [source.name for source in sources if _has_changed(source)]
        if changed:
            rulebook = self.own.rulebook
            self._read(Rulebook(rulebook.files, rulebook.settings), paths_of(self.others))
        return changed

    def keep(self, cast: Cast, command: str, story: Callable[[], Story] | None = None) -> None:
        """Go on from a cast that was played from this one, as one step to undo."""
        try:
            saved = saving.save(cast, command=command, story=story)
        except FileError:
            with suppress(FileError):  # The text in memory now holds changes that were not saved.
                self._read_again()
            raise
        self._adopt(cast)
        if all(part.source for part in cast.parts):
            return
        # New foes have a file only now. If that is a new one, the party's text is still true.
        if all(cast.part_from(Source(name)) for name in saved):
            self._read_again(saved)
        else:
            self._find_others(self.own, [*saved, *paths_of(self.others)])

    def note(self, text: str) -> None:
        journal.note(text, paths_of(self.own))

    def commands(self) -> list[str]:
        """Of the saves that stand, the latest first."""
        return [save.command for save in saving.history(*self.files)]

    def typed_lines(self) -> list[str]:
        """What this user has typed in earlier sittings here, oldest first."""
        return typed_lines.read(self._folder)

    def keep_typed_lines(self, lines: Sequence[str]) -> None:
        if self.saves:
            typed_lines.write(self._folder, lines)

    def undo(self) -> str:
        """Take a step back, and give its command."""
        restored = saving.undo(*self.files)
        self._read_again()
        return restored.save.command

    def redo(self) -> str:
        restored = saving.redo(*self.files)
        self._read_again()
        return restored.save.command

    def _adopt(self, cast: Cast) -> None:
        count = len(self.own.parts)
        self.steps += 1
        self.own = Cast(cast.rulebook, cast.parts[:count])
        if others := [part for part in cast.parts[count:] if _has_fought(part)]:
            self.others = Cast(cast.rulebook, others)

    def _read_again(self, likely: Sequence[str] = ()) -> None:
        self._read(self.own.rulebook, [*likely, *paths_of(self.others)])

    def _read(self, rulebook: Rulebook, likely: Sequence[str]) -> None:
        """`likely` are the files in which to look first for the others."""
        house = [Source(name) for name in rulebook.files if os.path.isfile(name)]
        for source in house:
            source.read()
        self._find_others(load(*self.files, rules=rulebook), likely)
        self._house = house

    def _find_others(self, own: Cast, likely: Sequence[str]) -> None:
        if fight_under_way(own):
            whole = with_its_fight(own, likely)
        else:
            whole = with_last_foes_of(own, likely)
        self.own, self.others = own, Cast(own.rulebook, whole.parts[len(own.parts) :])


class _Step(NamedTuple):
    command: str
    own: Cast
    others: Cast
    guests: Cast


class Rehearsal(Evening):
    """An evening that reads its files once, and writes nothing."""

    saves = False

    def __init__(self, files: Sequence[Name], rulebook: Rulebook) -> None:
        super().__init__(files, rulebook)
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._guests = Cast(rulebook)
        """Traders as they now are, which their files will never say."""

    def cast(self, with_last_foes: bool = False) -> Cast:
        return super().cast(with_last_foes) + self._guests

    def commands(self) -> list[str]:
        return [*(step.command for step in reversed(self._done)), *super().commands()]

    def start_journal(self) -> None:
        pass

    def note(self, text: str) -> None:
        pass

    def refresh(self) -> list[str]:
        return []

    def keep(self, cast: Cast, command: str, story: Callable[[], Story] | None = None) -> None:
        cast.settle()
        self._done.append(self._as_step(command))
        self._undone.clear()
        self._guests = Cast(cast.rulebook, [part for part in cast.parts if type(part) is Guest])
        self._adopt(cast)

    def undo(self) -> str:
        return self._move("undo", self._done, self._undone)

    def redo(self) -> str:
        return self._move("redo", self._undone, self._done)

    def _move(self, verb: str, source: list[_Step], goal: list[_Step]) -> str:
        if not source:
            raise FileError(f"this dry run has nothing to {verb}")
        goal.append(self._as_step(source[-1].command))
        command, self.own, self.others, self._guests = source.pop()
        return command

    def _as_step(self, command: str) -> _Step:
        return _Step(command, self.own, self.others, self._guests)


def is_round_due(cast: Cast) -> bool:
    """Whether a fight that goes on has nobody left to act in this round."""
    fight = fight_under_way(cast)
    if fight is None or fight.turn or fight.beaten() or not fight.is_whole:
        return False
    try:
        Fight(fight.combat, fighters_of(cast)).require_no_newcomers()
    except Refusal:
        return False
    return True


def _has_changed(source: Source) -> bool:
    try:
        now = Source(source.name)
        return now.identity != source.identity or now.read() != source.read()
    except FileError:
        return True


def _has_fought(part: Part) -> bool:
    fighters = (one for one in part.characters if isinstance(one, Fighter))
    return type(part) is not Guest and any(one.has_started or is_foe(one) for one in fighters)
