"""asid as a library: load, play, odds, simulate, roll, save and undo. See docs/python.md.

Each name is imported when it is first used, so that rolling dice never waits for YAML or numpy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from asid_cli.core.errors import AsidError, FileError, Refusal, UsageError

if TYPE_CHECKING:
    from asid_cli.api.balancing import best, check, compare, fit
    from asid_cli.api.cast import Cast
    from asid_cli.api.chances import Chances, odds, odds_of_each
    from asid_cli.api.enrolling import enrol
    from asid_cli.api.journal import log, note, recap
    from asid_cli.api.loading import load, locked, open_files
    from asid_cli.api.looking import derived, explain, price_list, sheet, status, summary, topics
    from asid_cli.api.playing import Played, create, play
    from asid_cli.api.rolling import Rolled, roll, rolls, totals
    from asid_cli.api.saving import history, redo, save, undo
    from asid_cli.api.simulating import duel, simulate, simulation
    from asid_cli.api.story import story_of
    from asid_cli.api.validating import validate
    from asid_cli.core.results import Outcome

# fmt: off
__all__ = [
    "AsidError", "Cast", "Chances", "FileError", "Outcome", "Played", "Refusal", "Rolled",
    "UsageError", "best", "check", "compare", "create", "derived", "duel", "enrol", "explain",
    "fit", "history", "load", "locked", "log", "note", "odds", "odds_of_each", "open_files", "play",
    "price_list", "recap", "redo", "roll", "rolls", "save", "sheet", "simulate", "simulation",
    "status",
    "story_of", "summary", "topics", "totals", "undo", "validate",
]
# fmt: on

if not TYPE_CHECKING:
    _HOMES = {
        "api.balancing": "best check compare fit",
        "api.cast": "Cast",
        "api.chances": "Chances odds odds_of_each",
        "api.enrolling": "enrol",
        "api.journal": "log note recap",
        "api.story": "story_of",
        "api.loading": "load locked open_files",
        "api.validating": "validate",
        "api.looking": "derived explain price_list sheet status summary topics",
        "api.playing": "Played create play",
        "api.rolling": "Rolled roll rolls totals",
        "api.saving": "history redo save undo",
        "api.simulating": "duel simulate simulation",
        "core.results": "Outcome",
    }

    def __getattr__(name):
        for home, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(f"asid_cli.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return __all__
