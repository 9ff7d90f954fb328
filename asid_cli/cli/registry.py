"""Every verb, and where its command is. Only the module of the verb that was typed is loaded."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

from asid_cli.cli.commands import Command, Commands
from asid_cli.games import MAIN_GAME, TITLES

SECTIONS = {
    "Main verbs": {
        "roll": "Roll dice, or a skill or attribute check.",
        "chargen": "Make new characters.",
        "fear": "Make a Fear check.",
        "attack": "Make one attack.",
        "heal": "Give first aid, and rest.",
        "shop": "List, buy and sell weapons and gear.",
    },
    "At the table": {
        "play": "Open a prompt for a whole evening.",
        "show": "Print a sheet, or a party table.",
        "fight": "Run a fight by hand, or play it out.",
        "damage": "Deal a blow.",
        "condition": "Add or remove a condition, such as blinded.",
        "award": "Give coins, Spirit or training.",
        "feat": "Spend Spirit on a feat.",
        "gear": "Add, drop, give, wield, reload and set up.",
        "set": "Set a character's keys.",
        "note": "Add a note to the journal.",
        "log": "Print the journal, or sum an evening up.",
        "rules": "Explain a rule.",
        "balance": "Compare, fit and check encounters.",
    },
    "Files and scripts": {
        "validate": "List all the problems in files.",
        "undo": "Take the last save back.",
        "redo": "Make an undone save again.",
        "run": "Run a script of verbs on one cast.",
        "completion": "Print completions for a shell.",
    },
    "Other games (start with chargen --game)": {
        key: f"{title}." for key, title in TITLES.items() if key != MAIN_GAME
    },
}
VERBS = {verb: about for section in SECTIONS.values() for verb, about in section.items()}
_MODULES = {
    **{
        verb: verb
        for verb in ("roll", "show", "fight", "rules", "validate", "undo", "run", "completion")
    },
    "play": "play",
    "balance": "balance",
    "redo": "undo",
    "condition": "sheet",
    "set": "sheet",
    "note": "journal",
    "log": "journal",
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
    if shared is None or shared.stage is None:
        return None
    return shared._replace(terms=own.terms.get(shared.stage))


def forms(words: str) -> Iterator[Command]:
    """Each form of a command, the likeliest first. Only its files can tell the game."""
    first = words.split()[0]
    shared = common(first).get(words)
    if shared and not shared.stage:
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
