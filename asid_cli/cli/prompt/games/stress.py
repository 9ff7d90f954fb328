"""The stress-pool game at the prompt."""

from collections.abc import Iterable, Mapping

from asid_cli.cli.prompt.games import Lore, Offer
from asid_cli.fight.fight import Fight
from asid_cli.fight.fighter import Fighter
from asid_cli.games.stress import Attack, Character


class _StressLore(Lore[Character]):
    def own_names(self, character: Character) -> Mapping[str, Iterable[str]]:
        skills = [*character.skills, *character.rules.skills]
        return {"--skill": skills, "roll": skills}

    def usual_attack(self, fighter: Character, fight: Fight[Fighter]) -> Mapping[str, str]:
        choices = fight.legal_actions(fighter) or fight.combat.choices(fighter)
        attacks = (one.action for one in choices if isinstance(one.action, Attack))
        skills, points = [one.skill for one in attacks if one.skill], fighter.skills
        best = max(skills, key=lambda skill: points.get(points.spelling(skill), 0), default="")
        return {"--skill": skill} if (skill := fighter.fight_plan.weapon or best) else {}

    def offer(
        self, before: Character, now: Character, fight: Fight[Fighter] | None
    ) -> Offer | None:
        if not now.last_hit or now.last_hit == before.last_hit:
            return None
        grades = now.rules.injuries.items()
        listed = ", ".join(f"{name} {grade.absorbs}" for name, grade in grades)
        answers = {name: ["stress", "take", name, "--who", now.name] for name, _ in grades}
        question = f"An injury for {now.name}? It absorbs: {listed}."
        return Offer("Injury", question, answers, "--injury")

    def marks(self, fighter: Character) -> list[str]:
        return [*(injury.severity for injury in fighter.injuries), *super().marks(fighter)]


LORE = _StressLore()
