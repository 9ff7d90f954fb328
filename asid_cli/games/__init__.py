"""The games. Each is loaded only when a command meets one of its characters."""

from importlib import import_module

from asid_cli.core.game import Game
from asid_cli.core.names import words

GAMES = words("game", ["asid", "fudge", "aoa", "arcade", "stress"], {"asgard": "aoa"})


def load_game(name: str) -> Game:
    game: Game = import_module(f"{__name__}.{GAMES.name(name)}").GAME
    return game
