"""The journal and its recaps, to read and as JSON."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from asid_cli.api.journal import Recap
from asid_cli.core.data import Keys
from asid_cli.files.journal_lines import Entry
from asid_cli.render.text import Style


def _heading(text: str, style: Style) -> Iterator[str]:
    if style.markup == "markdown":
        yield from (f"## {text}", "")
    elif style.markup == "html":
        yield f"<h2>{text}</h2>"
    else:
        yield style.line(text, "heading")


def log_lines(entries: Sequence[Entry], style: Style) -> Iterator[str]:
    """A heading for each day, and under it each note, and each command with its story."""
    for number, (day, own) in enumerate(groupby(entries, lambda entry: entry.time.date())):
        if number:
            yield ""
        yield from _heading(str(day), style)
        for entry in own:
            title, *lines = entry.told
            yield style.bullet(title)
            for line in lines:
                yield f"  {style.line(line)}" if style.markup else style.line(f"    {line}")


def entry_record(entry: Entry) -> Keys:
    return {
        "time": entry.time.isoformat(timespec="seconds"),
        "type": "note" if entry.command is None else "save",
        "command": entry.command,
        "files": [path.name for path in entry.files],
        "lines": [*entry.story.lines],
        "highlights": [one._asdict() for one in entry.story.highlights],
    }


def recap_lines(recaps: Sequence[Recap], style: Style) -> Iterator[str]:
    for number, recap in enumerate(recaps):
        if number:
            yield ""
        yield from _heading(recap.title, style)
        yield from map(style.bullet, recap.lines())


def recap_record(recap: Recap) -> Keys:
    return {
        "start": recap.start.isoformat(timespec="seconds"),
        "end": recap.end.isoformat(timespec="seconds"),
        "fights": [{"foes": [*foes]} for foes in recap.fights],
        "wounds": {**recap.wounds},
        "damage": {**recap.damage},
        "deaths": [{"name": one.who, "killed_by": one.text or None} for one in recap.deaths],
        "loot": {who: {**things} for who, things in recap.loot.items()},
        "coins": {**recap.coins},
        "notes": [*recap.notes],
    }
