"""Arcade's fights, which keep turns only: the ruleset has no way to resolve an action."""

from collections.abc import Iterable

from asid_cli.core.actions import Each
from asid_cli.core.results import Outcome, Result, Takes
from asid_cli.core.scene import Scene
from asid_cli.core.sheet import Cell
from asid_cli.fight.combat import Choice, Combat
from asid_cli.games.arcade.character import Character


class TakeTurn(Each[Character]):
    """Do whatever the game master rules."""

    verb = "fight next"

    def check(self, actor: Character) -> None:
        actor.require_fighting("act")

    def play(self, scene: Scene, character: Character) -> Result:
        return Result(Outcome.PASSED, takes=Takes.THE_TURN)


class ArcadeCombat(Combat[Character]):
    def initiative(self, fighter: Character) -> tuple[int, ...]:
        return (fighter.attributes["INI"],)

    def choices(self, fighter: Character) -> Iterable[Choice[Character]]:
        return [Choice("act", TakeTurn())]

    def columns(self, fighter: Character) -> dict[str, Cell]:
        return {"HP": f"{fighter.hit_points}/{fighter.max_hit_points}"}
