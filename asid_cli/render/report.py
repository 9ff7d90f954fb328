"""Events as the lines of a report, and results as JSON."""

from collections.abc import Iterator, Sequence

from asid_cli.api.playing import Played
from asid_cli.core.character import Character
from asid_cli.core.data import Data, Keys
from asid_cli.core.events import Event, Shown
from asid_cli.core.phrases import Speller, spelled
from asid_cli.core.records import plain
from asid_cli.core.results import UNCHANGED
from asid_cli.render.tables import table
from asid_cli.render.text import Style


def report(events: Sequence[Event], style: Style, speller: Speller = str) -> Iterator[str]:
    is_under_nothing = True
    for event in events:
        if isinstance(event, Shown):
            drawn = table(event.table, style)
            yield f"\n{drawn}" if style.markup else drawn
            continue
        text = spelled(event.sentence(), speller)
        # An indented sentence goes under the one before, so those that open a report lose theirs.
        is_under_nothing = is_under_nothing and text.startswith(" ")
        yield style.line(text.lstrip() if is_under_nothing else text, event.mood())


def with_results(played: Played) -> Iterator[Keys]:
    """Each character's keys, with `result`: its outcome, its figures and its own events."""
    own: dict[Character | None, list[Event]] = {}
    for event in played.events:
        own.setdefault(event.who, []).append(event)
    house = str(played.cast.rulebook)
    for character in played.cast:
        result = played.results.get(character, UNCHANGED)
        record: Keys = {"outcome": str(result.outcome), **result.facts}
        for name, amount in result.amounts.items():
            record[name] = plain(amount)
        if played.events:
            events: list[Data] = [event.record() for event in own.get(character, ())]
            record["events"] = events
        if house:
            record["house_rules"] = house
        data = character.write()
        data["result"] = record
        yield data
