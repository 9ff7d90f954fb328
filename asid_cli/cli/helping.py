"""The help that lists verbs."""

from collections.abc import Mapping
from itertools import zip_longest
from textwrap import fill

from asid_cli.cli import registry
from asid_cli.core.names import unknown
from asid_cli.games import TITLES


def overview() -> str:
    """It fits a screen of 24 lines, with the shell's next prompt."""
    lines = ["Usage: asid VERB [WHAT] [FILE...] [options]", "Main verbs:"]
    lines += _entries(registry.MAIN_VERBS)
    for title, section in registry.SECTIONS.items():
        entries = _entries(section)
        pairs = zip_longest(entries[::2], entries[1::2], fillvalue="")
        lines += [f"{title}:", *(f"{left:40}{right}".rstrip() for left, right in pairs)]
    return "\n".join(
        [
            *lines,
            f"Other games, each a verb and a chargen --game: {', '.join(registry.OTHER_GAMES)}.",
            "",
            "Try 'asid VERB --help', 'asid --version', or:",
            '  asid chargen --name Mara | asid shop buy "revolver, revolver ammo" | asid show',
        ]
    )


def _entries(verbs: Mapping[str, str]) -> list[str]:
    return [f"  {verb:11}{about}" for verb, about in verbs.items()]


def family_help(verb: str) -> str:
    members = registry.members(verb)
    about = registry.common(verb).about or registry.VERBS[verb]
    if verb in TITLES:
        about += (
            f" Its forms of the shared verbs work without '{verb}' too, since a file says its game."
        )
    width = max(map(len, members)) + 2
    listed = (
        fill(
            f"{name:{width}}{one.summary}",
            79,
            initial_indent="  ",
            subsequent_indent=" " * (width + 2),
        )
        for name, one in members.items()
    )
    examples = (f"  {one.example}" for one in members.values() if 0 < len(one.example) < 78)
    intro = fill(about, 79, initial_indent="  ", subsequent_indent="  ")
    usage = f"Usage: asid {verb} VERB [WHAT] [FILE...] [options]"
    return "\n".join([usage, "", intro, "", "Verbs:", *listed, "", "  Examples:", *examples])


def not_a_verb(word: str) -> str:
    if word.startswith("-"):
        return "options go after the verb (see 'asid --help')"
    homes = [f"'asid {verb} {word}'" for verb in registry.VERBS if word in registry.members(verb)]
    return f"did you mean {' or '.join(homes)}?" if homes else unknown("verb", word, registry.VERBS)


def not_a_member(verb: str, word: str) -> str:
    if verb in TITLES and word in registry.VERBS:
        return f"use plain 'asid {word}'; a character's file says which game it is in"
    return f"{verb}: {unknown('verb', word, registry.members(verb))}"
