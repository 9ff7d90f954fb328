"""What the prompt knows of each game: the names on a sheet, and the choices that can't wait."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from asid_cli.core.character import Character
from asid_cli.fight import line
from asid_cli.fight.fight import Fight
from asid_cli.fight.fighter import Fighter
from asid_cli.games import aoa, asid, fudge, stress
from asid_cli.games.aoa.character import PARTS, Kind
from asid_cli.games.asid.combat.events import MayCleave
from asid_cli.games.fudge.combat import CouldCheatDeath

ASKED_INSTEAD = (MayCleave, CouldCheatDeath)
"""The events that tell a one-shot command's user of a choice."""
OF_OWN_THINGS = ("gear drop", "gear give", "gear wield", "shop sell")
"""The verbs whose argument is something that a character carries."""


class Offer(NamedTuple):
    """A question that the last line has raised."""

    name: str
    """For the prompt."""
    question: str
    answers: Mapping[str, Sequence[str]]
    """Each with the words of the line that it stands for."""
    described_by: str | None = None
    """The option for any words after the answer, as in `minor a long cut`."""


def own_names(character: Character) -> Mapping[str, Iterable[str]]:
    """What an option or a verb can name on this sheet."""
    match character:
        case asid.Character():
            weapons = [weapon.name for weapon in character.weapons()]
            carried = [one.item.name for one in character.inventory]
            own = dict.fromkeys(OF_OWN_THINGS, carried)
            return own | {"--weapon": weapons, "gear wield": [*weapons, *carried]}
        case stress.Character():
            skills = [*character.skills, *character.rules.skills]
            return {"--skill": skills, "roll": skills}
        case aoa.Character():
            return {"--skill": character.skills, "roll": character.skills, "--aim": PARTS}
    return {}


def usual_attack(fighter: Fighter, fight: Fight[Fighter]) -> Mapping[str, str]:
    """The options that a bare attack needs, where a game has no default of its own."""
    match fighter:
        case fudge.Character(weapon=None):
            return {"--damage": str(fighter.rules.unarmed_damage)}
        case aoa.Character(weapon=None):
            return {"--damage": str(fighter.rules.unarmed_damage), "--kind": Kind.BLUNT}
        case stress.Character():
            choices = fight.legal_actions(fighter) or fight.combat.choices(fighter)
            attacks = (one.action for one in choices if isinstance(one.action, stress.Attack))
            skills, points = [one.skill for one in attacks if one.skill], fighter.skills
            best = max(skills, key=lambda skill: points.get(points.spelling(skill), 0), default="")
            return {"--skill": skill} if (skill := fighter.fight_plan.weapon or best) else {}
    return {}


def offer(before: Character, now: Character, fight: Fight[Fighter] | None) -> Offer | None:
    """The choice that a line has just given someone."""
    match before, now:
        case asid.Character(may_cleave=False), asid.Character(may_cleave=True) as killer if fight:
            return _cleave(killer, fight)
        case stress.Character(last_hit=last), stress.Character(last_hit=hit) as victim:
            return _injury(victim) if hit and hit != last else None
        case fudge.Character(is_dead=False), fudge.Character(is_dead=True) as victim:
            return _fate(victim) if victim.fate_points else None
    return None


def _injury(victim: stress.Character) -> Offer:
    grades = victim.rules.injuries.items()
    listed = ", ".join(f"{name} {grade.absorbs}" for name, grade in grades)
    answers = {name: ["stress", "take", name, "--who", victim.name] for name, _ in grades}
    question = f"An injury for {victim.name}? It absorbs: {listed}."
    return Offer("Injury", question, answers, "--injury")


def _fate(victim: fudge.Character) -> Offer:
    question = f"{victim.name} may spend a Fate Point to live ({victim.fate_points} left): y."
    return Offer("Fate", question, {"yes": ["fudge", "fate", "--who", victim.name]})


def _cleave(fighter: Fighter, fight: Fight[Fighter]) -> Offer | None:
    enemies = (one for one in fight.enemies(fighter) if line.is_beside(fighter, one))
    names = [one.name for one in sorted(enemies, key=lambda one: line.gap(fighter, one))]
    if not names:
        return None
    answers = {name: ["fight", "cleave", "--who", fighter.name, "--target", name] for name in names}
    question = f"{fighter.name} may Cleave: y for {names[0]}{', or a name' if names[1:] else ''}."
    return Offer("Cleave", question, {"yes": answers[names[0]], **answers})


def marks_of(fighter: Fighter) -> list[str]:
    """What the table must not forget about someone, in a word each."""
    marks = [condition.name for condition in fighter.conditions]
    match fighter:
        case asid.Character():
            fear = [fighter.fear_response.title()] if fighter.fear_response else []
            wounds = [f"{fighter.wounds}W"] if fighter.wounds else []
            return [*wounds, *fear, *(["on fire"] if fighter.burning else []), *marks]
        case stress.Character():
            return [*(injury.severity for injury in fighter.injuries), *marks]
        case aoa.Character():
            return aoa.sheet.conditions(fighter)
    return marks
