"""What time does to a body: stamina, exhaustion, poison, burns, and their cures."""

from fractions import Fraction
from typing import Any

from asid_cli.core import health
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.lists import entries
from asid_cli.core.names import words
from asid_cli.core.readers import Scores, exact
from asid_cli.core.records import given, replace
from asid_cli.core.scene import Result, Scene
from asid_cli.dice.terms import Expression
from asid_cli.games.aoa.character import LEGS, PARTS, Character, Poison
from asid_cli.games.aoa.checks import require_limbs

_CURES: dict[str, dict[str, Any]] = {
    "poison": {"poisons": ()},
    "burns": {"burns": Scores()},
    "daze": {"head_blows": 0},
    "limbs": {"bruises": Scores(), "useless_limbs": ()},
    "weapon": {"weapon_dropped": False},
}
_AILMENTS = words("ailment", [*_CURES, "all"], {"burn": "burns", "limb": "limbs", "head": "daze"})
_ACTIVITIES = words("activity", ["run", "fight"], {"running": "run", "fighting": "fight"})


def _duration(minutes: str | None, seconds: str | None) -> Fraction:
    """In minutes."""
    if minutes is None and seconds is None:
        raise UsageError("say how long, with --minutes or --seconds")
    whole_minutes = given(exact, minutes or 0, None, "--minutes")
    return whole_minutes + given(exact, seconds or 0, None, "--seconds") / 60


def exert(
    scene: Scene,
    character: Character,
    what: str,
    *,
    minutes: str | None = None,
    seconds: str | None = None,
    skill: str | None = None,
    push: bool = False,
    health_lost: int = 0,
) -> Result:
    """Stamina costs a rate times the time. A runner stops at 0 unless pushed on."""
    rules, time, activity = character.rules, _duration(minutes, seconds), _ACTIVITIES.spelling(what)
    if activity == "run":
        require_limbs(character, *LEGS)
        cost, divisor, lacking = 60 * rules.running_cost, character.speed, "speed"
    elif activity == "fight":
        skill = skill or (character.weapon.skill if character.weapon else None)
        divisor = character.attributes["strength"]
        divisor += character.skills[character.skill(skill)] if skill else 0
        cost, lacking = rules.fighting_cost, "strength or weapon skill"
    else:
        activity = lacking = character.skill(what)
        cost, divisor = rules.other_cost, character.skills[activity]
    if not divisor:
        raise Refusal(f"{character.name} has no {lacking}, and can't keep that up at all")
    had, rate = character.stamina, cost / divisor
    beyond = max(Fraction(0), time - had / rate) if rate else Fraction(0)
    stops = bool(beyond) and activity == "run" and not push
    if stops:
        time, beyond = time - beyond, Fraction(0)
    character.stamina = max(Fraction(0), had - rate * time)
    character.exhausted_minutes = beyond + (0 if had else character.exhausted_minutes)
    facts = {"activity": activity, "minutes": time, "rate": rate, "stops": stops, "beyond": beyond}
    scene.tell(character, "exerts", **facts, stamina=(had, character.stamina))
    if beyond and health_lost:
        health.hurt(scene, character, health_lost)
    _poison_works(scene, character, time)
    return Result("dead" if character.is_dead else "exerted" if character.stamina else "exhausted")


def wait(
    scene: Scene, character: Character, *, minutes: str | None = None, seconds: str | None = None
) -> Result:
    time = _duration(minutes, seconds)
    if not character.stamina:
        character.exhausted_minutes += time
    scene.tell(character, "waits", minutes=time)
    _poison_works(scene, character, time)
    return Result("dead" if character.is_dead else "waited")


def _poison_works(scene: Scene, character: Character, minutes: Fraction) -> None:
    later = []
    for poison in character.poisons:
        doses, elapsed = divmod(poison.elapsed + minutes, poison.every)
        later.append(replace(poison, elapsed=elapsed))
        if doses and not character.is_dead:
            scene.tell(character, "poison works", name=poison.name, doses=doses, each=poison.damage)
            health.hurt(scene, character, doses * poison.damage)
    character.poisons = tuple(later)


def poison(
    scene: Scene, character: Character, amount: int, *, every: str = "1", name: str = "poison"
) -> Result:
    data = {"name": name, "damage": amount, "every": every}
    dose = given(Poison.read, data, character.rules, "the poison")
    character.poisons += (dose,)
    scene.tell(character, "poisoned", name=dose.name, damage=amount, every=dose.every)
    return Result("poisoned")


def burn(scene: Scene, character: Character, part: str, percent: int) -> Result:
    """A burn does no damage; it impairs the part. Of two burns the worse holds (house)."""
    part, worst = PARTS.name(part), character.rules.worst_burn
    if not 1 <= percent <= worst:
        raise Refusal(f"a burn impairs by 1% to {worst}%, not {percent}%")
    character.burns = character.burns.having(part, max(percent, character.burns.get(part, 0)))
    scene.tell(character, "burned", part=part, percent=character.burns[part])
    return Result("burned")


def cure(scene: Scene, character: Character, what: str, *, limb: str | None = None) -> Result:
    """An antidote, a salve, a spell, or only time."""
    ailments = [_AILMENTS.name(entry) for entry in entries(what)]
    part = limb and PARTS.name(limb)
    for ailment in _CURES if "all" in ailments else ailments:
        for name, healthy in _CURES[ailment].items():
            now = getattr(character, name)
            if part and isinstance(now, Scores):
                healthy = now.having(part, None)
            elif part and name == "useless_limbs":
                healthy = tuple(one for one in now if one != part)
            setattr(character, name, healthy)
    scene.tell(character, "cured", of=ailments, part=part)
    return Result("cured")


def heal(
    scene: Scene,
    character: Character,
    *,
    points: Expression | None = None,
    stamina: int = 0,
    mana: int = 0,
) -> Result:
    """The user says what comes back (house). Any stamina ends exhaustion."""
    if stamina:
        had, character.exhausted_minutes = character.stamina, Fraction(0)
        character.stamina = min(Fraction(character.max_stamina), had + stamina)
        scene.tell(character, "changed", what="stamina", values=(had, character.stamina))
    if mana:
        before, character.mana = character.mana, min(character.max_mana, character.mana + mana)
        scene.tell(character, "changed", what="mana", values=(before, character.mana))
    if points is None and (stamina or mana):
        return Result("healed", tally=character.hit_points)
    return health.heal(scene, character, points=points)
