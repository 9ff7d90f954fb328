"""What a save tells the journal."""

import re
from itertools import islice, takewhile

from asid_cli.api.playing import Played
from asid_cli.core.events import Event, Shown
from asid_cli.files.journal_lines import Story

MAX_LINES = 10_000
"""Of one action. The highlights are always whole, so a recap still counts everyone."""


def story_of(played: Played) -> Story:
    """What happened, for `save`. Tables and advice on what to do next are left out."""
    told = (one for one in played.events if not (one.is_advice or isinstance(one, Shown)))
    sentences = filter(None, map(_without_advice, told))
    lines = list(islice(sentences, MAX_LINES))
    if left_out := sum(1 for _ in sentences):
        lines.append(f"The journal leaves out {left_out:,} more lines.")
    opening = [line.lstrip() for line in takewhile(lambda line: line.startswith(" "), lines)]
    lines[: len(opening)] = opening  # No line comes before these, for them to stand under.
    return Story(lines, [one for event in played.events for one in event.highlights()])


def _without_advice(event: Event) -> str:
    """A sentence, up to the clause that names an option or a verb."""
    sentence = event.sentence()
    if isinstance(sentence, str):
        return sentence
    opening = "".join(map(str, takewhile(lambda part: isinstance(part, str), sentence)))
    clauses = re.match(r"(?s)(.*)(\. |; | \()", opening)
    return f"{clauses[1]}." if clauses and opening != str(event) else str(event)
