"""The registry of games. Each is loaded only when one of its characters is met."""

from asid_cli.core.names import words

MAIN_GAME = "asid"
TITLES = {
    "asid": "A Song in the Dark",
    "fudge": "The Fudge game",
    "aoa": "Ashes of Asgard",
    "arcade": "Arcade",
    "stress": "The stress-pool game",
}
GAMES = words("game", TITLES, {"asgard": "aoa"})
