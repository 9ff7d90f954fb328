"""The first words of a line: which verb they stand for."""

from collections.abc import Sequence
from typing import NamedTuple

from asid_cli.cli import registry
from asid_cli.cli.commands import Command
from asid_cli.cli.prompt.names import Ambiguous, only
from asid_cli.cli.scripts import NOT_IN_SCRIPTS
from asid_cli.games import MAIN_GAME, TITLES

OWN = ("help", "odds", "quit", "undo", "redo")
"""The verbs that the prompt answers itself."""
_SHORTCUTS = {"a": "attack", "n": "fight next", "?": "help", "exit": "quit"}
_PHRASES = {
    "yield": "fight leave --yield",
    "surrender": "fight leave --yield",
    "rest": "heal",
    "recap": "log --recap",
}
_GAME_PHRASES = {
    "asid": {"hide": "fear hide", "aid": "heal --first-aid"},
    "aoa": {"brutal": "attack --brutal", "item": "attack --item"},
    "arcade": {"act": "fight next"},
}
_FAMILIES = ("fight", "gear", "shop", "condition")
"""Whose own verbs may stand alone, as `buy` does for `shop buy`."""


class Opening(NamedTuple):
    verb: str
    """Spelled out, such as "shop buy"."""
    rest: list[str]


class Verbs:
    """Those that make sense for a cast of some games."""

    def __init__(self, games: Sequence[str]) -> None:
        self.games = games
        self.alone: dict[str, list[str]] = {}
        """The words that are no verb of the shell's, each with what it could stand for."""
        for family in (*_FAMILIES, *(game for game in games if game != MAIN_GAME)):
            for member in self.members(family):
                meanings = self.alone.setdefault(member, [])
                if not (meanings and family in TITLES):  # `end` is `fight end` in every game.
                    meanings.append(f"{family} {member}")
        for phrases in (_PHRASES, *(_GAME_PHRASES.get(game, {}) for game in games)):
            self.alone |= {word: [phrase] for word, phrase in phrases.items()}
        unusable = {*NOT_IN_SCRIPTS, *(TITLES.keys() - games)}
        usable = (
            verb
            for verb in registry.VERBS
            if verb not in unusable and (self.command(verb) or self.members(verb))
        )
        self.main = [*usable, *OWN]
        self.families = [verb for verb in self.main if verb not in OWN and self.members(verb)]

    def command(self, words: str) -> Command | None:
        """As the cast's game has it."""
        own = (registry.for_game(words, game) for game in self.games)
        return next(filter(None, own), None) or registry.common(words.split()[0]).get(words)

    def members(self, family: str) -> list[str]:
        return [one for one in registry.members(family) if self.command(f"{family} {one}")]

    def is_whole(self, word: str) -> bool:
        return word.lower() in (*_SHORTCUTS, *registry.VERBS, *OWN, *self.alone)

    def opening(self, words: Sequence[str]) -> Opening | None:
        """None if the first word is no verb."""
        first, rest = words[0].lower(), list(words[1:])
        if first in _SHORTCUTS:
            return Opening(_SHORTCUTS[first], rest)
        if not first[:1].isalpha():
            return None
        if first in registry.VERBS and first not in self.alone:
            verb: str | None = first
        else:
            verb = only(first, self.main, self.alone)
        if verb is None:
            return None
        if verb in self.alone and verb not in self.main:
            return self._standing_alone(verb, rest)
        member = only(rest[0], self.members(verb)) if rest and rest[0][:1].isalpha() else None
        return Opening(f"{verb} {member}", rest[1:]) if member else Opening(verb, rest)

    def _standing_alone(self, word: str, rest: list[str]) -> Opening:
        meaning, *others = self.alone[word]
        if others:
            raise Ambiguous(word, self.alone[word])
        parts = meaning.split()
        size = 2 if parts[0] in (*_FAMILIES, *TITLES) else 1
        return Opening(" ".join(parts[:size]), [*parts[size:], *rest])
