"""The journal: notes, the log, and an evening summed up."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from asid_cli.api.cast import Cast
from asid_cli.api.loading import Name, paths_of
from asid_cli.core.errors import UsageError
from asid_cli.core.highlights import Highlight, Kind
from asid_cli.core.namer import stem_of
from asid_cli.core.working import so_many
from asid_cli.files import journal, journal_lines
from asid_cli.files.journal_lines import Entry, Story

BREAK = timedelta(hours=6)
"""So long without an entry ends an evening, which may well run past midnight."""
_DAYS_AGO = {"today": 0, "yesterday": 1}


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


def log(*files: Name | Cast, since: date | str | None = None) -> list[Entry]:
    """The notes and the saves that stand, oldest first, of these files' folders or the current.

    `since` may be written as "2031-05-17", "2031-05-17 19:30", "today" or "yesterday".
    """
    return journal.read(paths_of(*files), _moment(since) if isinstance(since, str) else since)


def _moment(typed: str) -> date:
    word = typed.strip()
    if word.lower() in _DAYS_AGO:
        return date.today() - timedelta(_DAYS_AGO[word.lower()])
    try:
        return datetime.fromisoformat(word).astimezone()
    except (ValueError, OverflowError, OSError):
        raise UsageError(f"'{typed}' is no date", "write it as 2031-05-17, or today") from None


class Recap(NamedTuple):
    """One evening. Each count is by the character's name."""

    start: datetime
    end: datetime
    fights: Sequence[Sequence[str]]
    """The foes of each."""
    wounds: dict[str, int]
    damage: dict[str, int]
    """Hit points lost, in the games that have them."""
    deaths: Sequence[Highlight]
    loot: dict[str, dict[str, int]]
    coins: dict[str, int]
    """Gained, less spent. A currency follows the name, where a game has several."""
    notes: Sequence[str]

    @property
    def title(self) -> str:
        return f"{self.start:%Y-%m-%d, %H:%M} to {self.end:%H:%M}"

    def lines(self) -> Iterator[str]:
        for number, foes in enumerate(self.fights, 1):
            yield f"Fight {number}, against {_by_kind(foes)}."
        if not self.fights:
            yield "Fights: none."
        deaths = [
            f"{one.who}, killed by {one.text}" if one.text else one.who for one in self.deaths
        ]
        if self.wounds or not self.damage:
            yield _listed("Wounds", (f"{who} took {n}" for who, n in self.wounds.items()))
        if self.damage:
            yield _listed("Hit points", (f"{who} lost {n}" for who, n in self.damage.items()))
        yield _listed("Deaths", deaths)
        yield _listed("Loot", (f"{who} got {_counted(own)}" for who, own in self.loot.items()))
        yield _listed("Coins", (f"{who} {total:+}" for who, total in self.coins.items()))
        yield from (f"Note: {text}" for text in self.notes)

    def __repr__(self) -> str:
        return "\n".join([self.title, *(f"- {line}" for line in self.lines())])


def _listed(label: str, parts: Iterable[str]) -> str:
    return f"{label}: {'; '.join(parts) or 'none'}."


def _counted(things: dict[str, int]) -> str:
    return ", ".join(so_many(count, name) for name, count in things.items())


def _by_kind(names: Sequence[str]) -> str:
    """Hound 1 and Hound 2 are 2 x Hound."""
    return _counted(Counter(map(stem_of, names)))


def recap(entries: Iterable[Entry]) -> list[Recap]:
    """Each evening of a `log`, summed up."""
    evenings: list[list[Entry]] = []
    for entry in entries:
        if not evenings or entry.time - evenings[-1][-1].time >= BREAK:
            evenings.append([])
        evenings[-1].append(entry)
    return list(map(_summed_up, evenings))


def _summed_up(evening: Sequence[Entry]) -> Recap:
    told = [one for entry in evening for one in entry.story.highlights]
    fights = _fights(told)
    highlights = list(_told_apart(told, fights))
    loot: dict[str, Counter[str]] = {}
    for one in highlights:
        if one.kind is Kind.LOOT:
            loot.setdefault(one.who, Counter())[one.text] += one.amount
    return Recap(
        start=evening[0].time,
        end=evening[-1].time,
        fights=fights,
        wounds=_totals(highlights, Kind.WOUND),
        damage=_totals(highlights, Kind.DAMAGE),
        deaths=_deaths(highlights),
        loot={who: dict(things) for who, things in loot.items()},
        coins=_totals(highlights, Kind.COINS),
        notes=[" ".join(entry.story.lines) for entry in evening if entry.command is None],
    )


def _numbered(highlights: Iterable[Highlight]) -> Iterator[tuple[int, Highlight]]:
    """Each with the number of the latest fight. A foe may join one begun on another evening."""
    number = 0
    for one in highlights:
        if one.kind is Kind.FIGHT or (one.kind is Kind.FOE and not number):
            number += 1
        yield number, one


def _fights(highlights: Iterable[Highlight]) -> list[list[str]]:
    fights: dict[int, dict[str, None]] = {}  # A foe who comes back is still one foe.
    for number, one in _numbered(highlights):
        if one.kind is Kind.FOE:
            fights.setdefault(number, {})[one.who] = None
    return list(map(list, fights.values()))


def _told_apart(highlights: Iterable[Highlight], fights: list[list[str]]) -> Iterator[Highlight]:
    """A name that foes bore in several fights becomes, say, "Hound 1 (fight 2)"."""
    times = Counter(name for foes in fights for name in foes)
    labels: dict[str, str] = {}
    for number, one in _numbered(highlights):
        if one.kind is Kind.FOE and times[one.who] > 1:
            labels[one.who] = f"{one.who} (fight {number})"
        yield one._replace(who=labels.get(one.who, one.who))


def _deaths(highlights: Sequence[Highlight]) -> list[Highlight]:
    """A revival, as by a Fate Point, takes back the last death of that name."""
    deaths, revived = [], Counter[str]()
    for one in reversed(highlights):
        if one.kind is Kind.REVIVAL:
            revived[one.who] += 1
        elif one.kind is Kind.DEATH and revived[one.who]:
            revived[one.who] -= 1
        elif one.kind is Kind.DEATH:
            deaths.append(one)
    return deaths[::-1]


def _totals(highlights: Iterable[Highlight], kind: Kind) -> dict[str, int]:
    totals = Counter[str]()
    for one in highlights:
        if one.kind is kind:
            has_currency = kind is Kind.COINS and one.text
            totals[f"{one.who} ({one.text})" if has_currency else one.who] += one.amount
    return {who: total for who, total in totals.items() if total}
