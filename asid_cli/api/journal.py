"""The journal: the story of each save, notes, and an evening summed up."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from asid_cli.api.cast import Cast
from asid_cli.api.loading import Name
from asid_cli.api.playing import Played
from asid_cli.api.saving import paths_of
from asid_cli.core.events import Shown
from asid_cli.core.highlights import Highlight, Kind
from asid_cli.files import journal, journal_lines
from asid_cli.files.journal_lines import Entry, Story

BREAK = timedelta(hours=6)
"""So long without an entry ends an evening, which may well run past midnight."""


def story_of(played: Played) -> Story:
    """What happened, for `save`. Tables and advice on what to do next are left out."""
    events = [*played.events]
    lines = [str(event) for event in events if not (event.is_advice or isinstance(event, Shown))]
    return Story(lines, [one for event in events for one in event.highlights()])


def joined(stories: Sequence[Story]) -> Story:
    """The stories of several actions that are saved together."""
    return Story(
        [line for story in stories for line in story.lines],
        [one for story in stories for one in story.highlights],
    )


def is_kept(*files: Name | Cast) -> bool:
    """Whether a save of these files would add to a journal."""
    folders = {Path(os.path.realpath(name)).parent for name in paths_of(*files)}
    return any(map(journal_lines.is_kept, folders))


def note(text: str, *files: Name | Cast) -> Entry:
    """Add to the journal beside these files, or in the current folder. It starts one."""
    return journal.note(text, paths_of(*files))


def log(*files: Name | Cast, since: date | None = None) -> list[Entry]:
    """The notes and the saves that stand, oldest first, of these files' folders or the current."""
    return journal.read(paths_of(*files), since)


class Recap(NamedTuple):
    """One evening. Each count is by the character's name."""

    start: datetime
    end: datetime
    fights: Sequence[str]
    """The foes of each."""
    wounds: dict[str, int]
    deaths: Sequence[Highlight]
    loot: dict[str, dict[str, int]]
    coins: dict[str, int]
    """Gained, less spent."""
    notes: Sequence[str]


def recap(entries: Iterable[Entry]) -> list[Recap]:
    """Each evening of a `log`, summed up."""
    evenings: list[list[Entry]] = []
    for entry in entries:
        if not evenings or entry.time - evenings[-1][-1].time >= BREAK:
            evenings.append([])
        evenings[-1].append(entry)
    return list(map(_summed_up, evenings))


def _summed_up(evening: Sequence[Entry]) -> Recap:
    found: dict[Kind, list[Highlight]] = {kind: [] for kind in Kind}
    for entry in evening:
        for one in entry.story.highlights:
            found[one.kind].append(one)
    loot: dict[str, Counter[str]] = {}
    for one in found[Kind.LOOT]:
        loot.setdefault(one.who, Counter())[one.text] += one.amount
    return Recap(
        start=evening[0].time,
        end=evening[-1].time,
        fights=[one.text for one in found[Kind.FIGHT]],
        wounds=_totals(found[Kind.WOUND]),
        deaths=found[Kind.DEATH],
        loot={who: dict(things) for who, things in loot.items()},
        coins=_totals(found[Kind.COINS]),
        notes=[" ".join(entry.story.lines) for entry in evening if entry.command is None],
    )


def _totals(highlights: Iterable[Highlight]) -> dict[str, int]:
    totals = Counter[str]()
    for one in highlights:
        totals[one.who] += one.amount
    return {who: total for who, total in totals.items() if total}
