"""What `help` prints at the prompt."""

from collections.abc import Iterator, Mapping, Sequence

from asid_cli.cli.commands import Command
from asid_cli.cli.prompt.form import form_of
from asid_cli.cli.prompt.verbs import OWN, Verbs
from asid_cli.core.errors import UsageError
from asid_cli.render.text import Style, wrapped

_SELDOM = ("--seed", "--exit-status", "--quiet", "--json", "--table", "--chart")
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
    "NAME": "A sheet. Before a verb, it says who acts, even out of turn.",
    "2d6+3": "Roll dice.",
    "odds LINE": "Its chances. 'odds' alone: this fight's, from here.",
    "note TEXT": "Add to the journal. 'recap' sums the evening up.",
    "undo, redo": "Take a line back, or play it again.",
    "help VERB": "Its options. They need no dashes here: 'mod 10' is '--mod 10'.",
    "quit": "Or Ctrl-D. Ctrl-C drops only the line.",
}


def help_on(words: Sequence[str], verbs: Verbs, style: Style) -> Iterator[str]:
    start = verbs.opening(words) if words else None
    if words and start is None:
        raise UsageError(f"'{words[0]}' is no verb", f"for a rule, try 'rules {words[0]}'")
    if start is None or start.verb in OWN:
        yield from _overview(verbs, style)
    elif command := verbs.command(start.verb):
        yield from _on_command(start.verb, command, style)
    else:
        members = {one: verbs.command(f"{start.verb} {one}") for one in verbs.members(start.verb)}
        if not members:
            raise UsageError(f"'{start.verb}' has no use for this cast")
        yield from _listed({name: one.summary for name, one in members.items() if one}, style)


def _overview(verbs: Verbs, style: Style) -> Iterator[str]:
    yield from _listed(_IN_A_FIGHT.get(verbs.games[0], _IN_A_FIGHT["other"]) | _ALWAYS, style)
    yield ""
    yield style.line(f"Verbs: {', '.join(sorted({*verbs.main, *verbs.alone} - set(OWN)))}.")
    yield style.line("Any start of a verb or a name will do, and Tab completes it.")


def _on_command(verb: str, command: Command, style: Style) -> Iterator[str]:
    """Without the options that only a shell has use for."""
    form = form_of(verb, command)
    options = {
        f"{flag[2:]} {'' if one.is_flag else one.metavar}".rstrip(): one.help or ""
        for flag, one in form.options.items()
        if flag in form.usable and flag not in _SELDOM
    }
    yield style.line(f"{' '.join([verb, *form.arguments])}: {command.summary}")
    yield from _listed(options, style)


def _listed(entries: Mapping[str, str], style: Style) -> Iterator[str]:
    width = max(map(len, entries), default=0) + 2
    for name, about in entries.items():
        yield from wrapped(f"  {name:{width}}{about}", style.width or 80, " " * (width + 2))
