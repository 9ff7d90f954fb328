"""The actions that every game has. Each game's own are in its package, such as `games.asid`."""

from asid_cli.core.setting import Set
from asid_cli.fight.actions import End, Flee, Join, Leave, Move, Next, Round, Start
from asid_cli.fight.conditions import AddCondition, RemoveCondition
from asid_cli.odds.auto import Auto, AutoTurn

__all__ = [
    "AddCondition",
    "Auto",
    "AutoTurn",
    "End",
    "Flee",
    "Join",
    "Leave",
    "Move",
    "Next",
    "RemoveCondition",
    "Round",
    "Set",
    "Start",
]
