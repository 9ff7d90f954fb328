"""What `help` prints at the prompt."""

from collections.abc import Iterator, Sequence
from textwrap import fill

from asid_cli.cli import registry
from asid_cli.cli.parsing import Help, parse
from asid_cli.cli.prompt.verbs import OWN, Verbs
from asid_cli.core.errors import UsageError
from asid_cli.games import MAIN_GAME

_IN_A_FIGHT = {
    "asid": {
        "fight 4 hound": "Begin a fight. 'fight 2 bandit distance 60', 'fight foes.yaml'.",
        "a h2": "Attack Hound 2. 'a' alone: the last target. 'a h2 knife +10'.",
    },
    "other": {
        "fight orc.yaml": "Begin a fight with those in a file.",
        "a orc +1": "Attack. 'a' alone: the last target.",
    },
    "arcade": {
        "fight drone.yaml": "Begin a fight with those in a file.",
        "damage 2 drone": "Apply your ruling.",
    },
}
_ALWAYS = {
    "Enter": "A foe takes its turn. Once a side is beaten, end the fight.",
    "n": "Pass the turn.",
    "wren": "A sheet. Before a verb, who acts: 'wren roll stealth'.",
    "2d6+3": "Roll dice.",
    "odds LINE": "Its chances. 'odds' alone: this fight's, from here.",
    "note TEXT": "Add to the journal. 'recap' sums the evening up.",
    "undo, redo": "Take a line back, or play it again.",
    "help VERB": "Its options. They need no dashes here: 'a shots 3 spirit'.",
    "quit": "Or Ctrl-D. Ctrl-C drops only the line.",
}


def help_on(words: Sequence[str], verbs: Verbs) -> Iterator[str]:
    start = verbs.opening(words) if words else None
    if words and start is None:
        raise UsageError(f"'{words[0]}' is no verb", f"for a rule, try 'rules {words[0]}'")
    if start is None or start.verb in OWN:
        yield from _overview(verbs)
        return
    game = verbs.games[0]
    is_own = game != MAIN_GAME and start.verb in registry.members(game)
    try:
        parse([*([game] if is_own else []), *start.verb.split(), "--help"])
    except Help as help:
        yield str(help)


def _overview(verbs: Verbs) -> Iterator[str]:
    lines = _IN_A_FIGHT.get(verbs.games[0], _IN_A_FIGHT["other"]) | _ALWAYS
    width = max(map(len, lines)) + 2
    yield from (f"{typed:{width}}{does}" for typed, does in lines.items())
    known = sorted({*verbs.main, *verbs.alone} - set(OWN))
    yield ""
    yield fill(f"Verbs: {', '.join(known)}.", 79)
    yield "Any start of a verb or a name will do, and Tab completes it."
