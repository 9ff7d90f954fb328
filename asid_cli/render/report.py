"""Events as the lines of a report, and results as JSON."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from asid_cli.core.character import Character
from asid_cli.core.records import plain
from asid_cli.core.scene import UNCHANGED, Event, Result
from asid_cli.render import sentences, sentences_asid, sentences_others
from asid_cli.render.tables import table
from asid_cli.render.text import Style

SENTENCES = sentences.SENTENCES | sentences_asid.SENTENCES | sentences_others.SENTENCES
_TONES = {
    **dict.fromkeys(["dead", "collapsed", "unconscious", "on fire", "worsens", "injury"], "grave"),
    **dict.fromkeys(["blow", "hurt", "stress", "hit at zero"], "bad"),
    **dict.fromkeys(["stable", "wakes", "fear broken", "cheats death"], "good"),
    **dict.fromkeys(["round", "decided", "toll"], "heading"),
    **dict.fromkeys(["rounds left", "passed over", "could cleave"], "quiet"),
}


def report(events: Sequence[Event], style: Style) -> Iterator[str]:
    headed = False
    for who, kind, facts in events:
        if kind == "table":
            yield "\n" * bool(style.markup) + table(facts["table"], style)
            continue
        words, sentence = plain(facts), SENTENCES[kind]
        words["who"] = who and who.name
        text = sentence.format_map(words) if isinstance(sentence, str) else sentence(words)
        headed |= text[0] != " "
        text = text if headed else text.lstrip()  # Nothing stands above to be indented under.
        tone = _TONES.get(kind)
        if facts.get("holds") or facts.get("over"):
            tone = "bad"
        elif facts.get("success") and facts.get("purpose") != "Fear":
            tone = "good"
        yield style.line(text, tone)


def with_results(
    characters: Sequence[Character],
    results: Mapping[Character, Result],
    events: Sequence[Event],
    house: str | None,
) -> Iterator[dict[str, Any]]:
    """Each character's keys, with `result`: its outcome, its figures and its own events."""
    own: dict[Character | None, list[Event]] = {}
    for event in events:
        own.setdefault(event.who, []).append(event)
    for character in characters:
        outcome, _, facts, _, amounts = results.get(character, UNCHANGED)
        data = character.write()
        data["result"] = result = {"outcome": outcome, **plain({**facts, **amounts})}
        if events:
            result["events"] = [{"event": e.kind, **plain(e.facts)} for e in own.get(character, ())]
        if house:
            result["house_rules"] = house
        yield data
