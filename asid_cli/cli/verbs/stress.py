"""`asid stress`."""

from asid_cli.cli.game_help import game_family
from asid_cli.cli.job import Flags, Job
from asid_cli.cli.options import CHANGE
from asid_cli.cli.play import play

stress = game_family("stress", "What only the stress-pool game has.")


@stress.command("end", CHANGE)
def end(flags: Flags) -> Job:
    """End the fight, so that the critically injured may join the next.

    Examples:
      asid damage 12 billy.yaml --take critical | asid stress end
    """
    return play(flags, "stress end")
