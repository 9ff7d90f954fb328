"""A Song in the Dark at the prompt."""

from collections.abc import Iterable, Mapping

from asid_cli.cli.prompt.games import OF_OWN_THINGS, Lore, Offer
from asid_cli.fight import line
from asid_cli.fight.fight import Fight
from asid_cli.fight.fighter import Fighter
from asid_cli.games.asid import Character
from asid_cli.games.asid.combat.events import MayCleave


class _AsidLore(Lore[Character]):
    asked_instead = (MayCleave,)

    def own_names(self, character: Character) -> Mapping[str, Iterable[str]]:
        weapons = [weapon.name for weapon in character.weapons()]
        carried = [one.item.name for one in character.inventory]
        own = dict.fromkeys(OF_OWN_THINGS, carried)
        return own | {"--weapon": weapons, "gear wield": [*weapons, *carried]}

    def offer(
        self, before: Character, now: Character, fight: Fight[Fighter] | None
    ) -> Offer | None:
        if before.may_cleave or not (now.may_cleave and fight):
            return None
        enemies = (one for one in fight.enemies(now) if line.is_beside(now, one))
        names = [one.name for one in sorted(enemies, key=lambda one: line.gap(now, one))]
        if not names:
            return None
        answers = {name: ["fight", "cleave", "--who", now.name, "--target", name] for name in names}
        question = f"{now.name} may Cleave: y for {names[0]}{', or a name' if names[1:] else ''}."
        return Offer("Cleave", question, {"yes": answers[names[0]], **answers})

    def marks(self, fighter: Character) -> list[str]:
        fear = [fighter.fear_response.title()] if fighter.fear_response else []
        wounds = [f"{fighter.wounds}W"] if fighter.wounds else []
        return [*wounds, *fear, *(["on fire"] if fighter.burning else []), *super().marks(fighter)]


LORE = _AsidLore()
