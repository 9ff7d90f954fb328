"""The Fudge game at the prompt."""

from collections.abc import Mapping

from asid_cli.cli.prompt.games import Lore, Offer
from asid_cli.fight.fight import Fight
from asid_cli.fight.fighter import Fighter
from asid_cli.games.fudge import Character
from asid_cli.games.fudge.combat import CouldCheatDeath


class _FudgeLore(Lore[Character]):
    asked_instead = (CouldCheatDeath,)

    def usual_attack(self, fighter: Character, fight: Fight[Fighter]) -> Mapping[str, str]:
        return {} if fighter.weapon else {"--damage": str(fighter.rules.unarmed_damage)}

    def offer(
        self, before: Character, now: Character, fight: Fight[Fighter] | None
    ) -> Offer | None:
        if before.is_dead or not (now.is_dead and now.fate_points):
            return None
        question = f"{now.name} may spend a Fate Point to live ({now.fate_points} left): y."
        return Offer("Fate", question, {"yes": ["fudge", "fate", "--who", now.name]})


LORE = _FudgeLore()
