"""Ashes of Asgard at the prompt."""

from collections.abc import Iterable, Mapping

from asid_cli.cli.prompt.games import Lore
from asid_cli.fight.fight import Fight
from asid_cli.fight.fighter import Fighter
from asid_cli.games.aoa import sheet
from asid_cli.games.aoa.character import PARTS, Character, Kind


class _AoaLore(Lore[Character]):
    def own_names(self, character: Character) -> Mapping[str, Iterable[str]]:
        return {"--skill": character.skills, "roll": character.skills, "--aim": PARTS}

    def usual_attack(self, fighter: Character, fight: Fight[Fighter]) -> Mapping[str, str]:
        if fighter.weapon:
            return {}
        return {"--damage": str(fighter.rules.unarmed_damage), "--kind": Kind.BLUNT}

    def marks(self, fighter: Character) -> list[str]:
        return sheet.conditions(fighter)


LORE = _AoaLore()
