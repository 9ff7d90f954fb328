"""Every verb, and where its command is. Only the module of the verb that was typed is loaded."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

from asid_cli.cli.commands import Command, Commands
from asid_cli.games import MAIN_GAME, TITLES

MAIN_VERBS = {
    "roll": "Roll dice, or a skill or attribute check.",
    "chargen": "Make new characters.",
    "fear": "Make a Fear check.",
    "attack": "Make one attack.",
    "heal": "Give first aid, and rest.",
    "shop": "List, buy and sell weapons and gear.",
}
SECTIONS = {
    "At the table": {
        "play": "A prompt for an evening.",
        "show": "A sheet, or the party.",
        "fight": "Run or simulate a fight.",
        "damage": "Deal a blow.",
        "condition": "Add or remove a condition.",
        "gear": "Loot, give, wield, reload.",
        "award": "Coins, Spirit or training.",
        "feat": "Spend Spirit on a feat.",
        "set": "Set a character's keys.",
        "rules": "Explain a rule.",
        "note": "Add to the journal.",
        "log": "The journal, or a recap.",
    },
    "Files and preparation": {
        "undo": "Take the last save back.",
        "redo": "Make that save again.",
        "validate": "List a file's problems.",
        "balance": "Compare, fit encounters.",
        "run": "Run a script of verbs.",
        "completion": "Completions for a shell.",
    },
}
"""Help sets these in two columns, so each has at most 26 characters."""
OTHER_GAMES = {key: f"{title}." for key, title in TITLES.items() if key != MAIN_GAME}
VERBS = {
    verb: about
    for section in (MAIN_VERBS, *SECTIONS.values(), OTHER_GAMES)
    for verb, about in section.items()
}
_MODULES = {
    "balance": "balance",
    "completion": "completion",
    "condition": "sheet",
    "fight": "fight",
    "log": "journal",
    "note": "journal",
    "play": "play",
    "redo": "undo",
    "roll": "roll",
    "rules": "rules",
    "run": "run",
    "set": "sheet",
    "show": "show",
    "undo": "undo",
    "validate": "validate",
}
"""In `cli.verbs`, for the commands that are the same in every game. The rest are in `cli.games`."""


def common(verb: str) -> Commands:
    if verb not in _MODULES:
        return Commands()
    commands: Commands = import_module(f"asid_cli.cli.verbs.{_MODULES[verb]}").COMMANDS
    return commands


def of_game(game: str) -> Commands:
    commands: Commands = import_module(f"asid_cli.cli.games.{game}").COMMANDS
    return commands


def for_game(words: str, game: str) -> Command | None:
    """One game's form of a command: its own, or the common one with that game's terms."""
    own, shared = of_game(game), common(words.split()[0]).get(words)
    if words in own:
        return own[words]
    if shared is None or shared.terms_at is None:
        return None
    return shared._replace(build_terms=own.terms_builders.get(shared.terms_at))


def forms(words: str) -> Iterator[Command]:
    """Each form of a command, the likeliest first. Only its files can tell the game."""
    first = words.split()[0]
    shared = common(first).get(words)
    if shared and not shared.terms_at:
        yield shared
        if shared.has_help:
            return
    for game in [first] if first in TITLES else TITLES:
        if command := for_game(words, game):
            yield command


@cache
def members(verb: str) -> Mapping[str, Command]:
    """A family's own verbs, by what follows its name. A game's family has all its commands."""
    if verb in TITLES:
        return {words.removeprefix(f"{verb} "): one for words, one in of_game(verb).items()}
    if verb in common(verb):
        return {}
    known = (words.partition(" ") for words in (*common(verb), *of_game(MAIN_GAME)))
    return {
        rest: next(forms(f"{verb} {rest}")) for first, _, rest in known if first == verb and rest
    }
