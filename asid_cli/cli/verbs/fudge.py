"""`asid fudge`."""

from asid_cli.cli.game_help import game_family
from asid_cli.cli.job import Flags, Job
from asid_cli.cli.options import CHANGE
from asid_cli.cli.play import play

fudge = game_family("fudge", "What only the Fudge game has.")


@fudge.command("refill", CHANGE)
def refill(flags: Flags) -> Job:
    """Refill the Luck pool, for a new evening of play.

    Examples:
      asid fudge refill tam.yaml -i
    """
    return play(flags, "fudge refill")


@fudge.command("fate", CHANGE)
def fate(flags: Flags) -> Job:
    """The dead spend a Fate Point, and 1 Luck, to live.

    Examples:
      asid damage 20 tam.yaml | asid fudge fate
    """
    return play(flags, "fudge fate")
