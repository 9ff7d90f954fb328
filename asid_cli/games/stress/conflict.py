"""Skill rolls, attacks, stress, injuries and recovery."""

from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.names import fold, unknown
from asid_cli.core.readers import signed
from asid_cli.core.records import given, replace
from asid_cli.core.scene import Result, Scene
from asid_cli.dice.terms import Expression
from asid_cli.games.stress.character import Character, Injury


def known_skill(character: Character, typed: str, pool: str | None) -> tuple[str, str]:
    """A skill's spelling and its kind. One that nobody has listed takes its kind from --pool."""
    rules = character.rules
    skill = rules.skills.spelling(typed) or character.skills.spelling(typed)
    kind = character.pool_of(skill) or (pool and rules.pools.name(pool))
    if not kind:
        hint = f"say what kind of skill it is with --pool {'|'.join(rules.pools)}"
        if skill in character.skills:
            raise UsageError(f"{skill} is not a listed skill; {hint}")
        known = unknown("skill", typed, [*rules.skills, *character.skills])
        raise UsageError(f"{known} For a new one, {hint}")
    return skill, kind


def _skill_roll(
    scene: Scene, character: Character, skill: str, kind: str, mod: int, needed: int | None = None
) -> int:
    die, mastery, rank = character.die(skill)
    face = scene.dice.face(die, character.name, f"{skill} roll")
    modifiers = [
        (character.rules.pools[kind].offense, character.skill_bonus(kind)),
        ("mastery", mastery),
        ("injuries", character.penalty(kind)),
        ("modifier", mod),
    ]
    total = face + sum(amount for _, amount in modifiers)
    facts = {"dice": f"1{die}", "faces": [face], "modifiers": modifiers, "total": total}
    grade = {} if needed is None else {"needed": needed, "success": total >= needed}
    scene.tell(character, "total check", test=f"{skill} ({rank})", **facts, **grade)
    return total


def roll(
    scene: Scene,
    character: Character,
    what: str,
    *,
    mod: int = 0,
    difficulty: str | None = None,
    pool: str | None = None,
) -> Result:
    """The skill's die plus bonuses, against a difficulty if the user names one."""
    skill, kind = known_skill(character, what, pool)
    if difficulty is None:
        total = _skill_roll(scene, character, skill, kind, mod)
        return Result("rolled", facts={"total": total}, tally=total)
    needed = given(signed, difficulty, None, "--difficulty") + (not character.rules.ties_succeed)
    total = _skill_roll(scene, character, skill, kind, mod, needed)
    return Result("success" if total >= needed else "failure", total < needed, {"total": total})


def attack(
    scene: Scene,
    attacker: Character,
    target: Character,
    *,
    skill: str | None = None,
    value: int | None = None,
    mod: int = 0,
    pool: str | None = None,
    take: str | None = None,
    injury: str | None = None,
) -> Result:
    """An attack's value is a skill roll or a stated number."""
    if attacker.out_of_fight:
        raise Refusal(f"{attacker.name} is out of this fight; 'asid stress end' ends it")
    if (skill is None) == (value is None):
        raise UsageError("give either --skill to roll the attack, or --value to state it")
    rules, kind = attacker.rules, "physical"
    if skill is not None:
        skill, kind = known_skill(attacker, skill, pool)
    harms = rules.skills[skill].harms if skill and skill in rules.skills else None
    pool = rules.pools.name(pool or harms or kind)
    _require_choice(target, pool, take)
    scene.tell(attacker, "attacks", at=target, against=f"{pool} stress")
    total = _skill_roll(scene, attacker, skill, kind, mod) if skill else (value or 0) + mod
    if total <= 0:
        scene.tell(target, "unharmed")
        return Result("miss", True, {"total": total}, amounts={"damage": 0})
    return _take_hit(scene, target, total, pool, take, injury)._replace(facts={"total": total})


def damage(
    scene: Scene,
    victim: Character,
    amount: Expression,
    *,
    pool: str | None = None,
    take: str | None = None,
    injury: str | None = None,
) -> Result:
    pool = victim.rules.pools.name(pool or "physical")
    _require_choice(victim, pool, take)
    return _take_hit(scene, victim, scene.amount(victim, amount, "damage"), pool, take, injury)


def _require_choice(victim: Character, pool: str, take: str | None) -> None:
    if take is not None and victim.rules.injuries.name(take) and not victim.stress[pool]:
        raise Refusal(
            f"{victim.name} has no {pool} stress left, so the injury is forced; drop --take"
        )


def _take_hit(
    scene: Scene, victim: Character, amount: int, pool: str, take: str | None, words: str | None
) -> Result:
    """Stress soaks a hit. At 0, each hit injures by all the damage taken at 0."""
    rules, left, injuries, damage = victim.rules, victim.stress[pool], victim.injuries, amount
    if take is not None:
        _injure(scene, victim, rules.injuries.name(take), pool, words, "chosen")
        damage = max(0, damage - rules.injuries[take].absorbs)
    if left:
        victim.stress = victim.stress.having(pool, max(0, left - damage))
        victim.damage_at_zero = victim.damage_at_zero.having(pool, None)
        scene.tell(victim, "stress", damage=damage, pool=pool, left=(left, victim.stress[pool]))
        damage = max(0, damage - left) if rules.damage_spills_over else 0
    if damage:
        total = victim.damage_at_zero.get(pool, 0) + damage
        victim.damage_at_zero = victim.damage_at_zero.having(pool, total)
        scene.tell(victim, "hit at zero", damage=damage, pool=pool, total=total)
        grades = [(one.forced_from, name) for name, one in rules.injuries.items()]
        if reached := [grade for grade in grades if grade[0] <= total]:
            _injure(scene, victim, max(reached)[1], pool, words, "forced")
    elif not left:
        scene.tell(victim, "unharmed")
    new = victim.injuries[len(injuries) :]
    out = any(map(victim.keeps_out, new))
    return Result("out" if out else "injured" if new else "hurt", amounts={"damage": amount})


def _injure(
    scene: Scene, victim: Character, severity: str, pool: str, words: str | None, how: str
) -> None:
    grade = victim.rules.injuries[severity]
    victim.injuries += (Injury(severity=severity, pool=pool, description=words),)
    facts = {"severity": severity, "pool": pool, "description": words, "how": how}
    effects = {"absorbs": grade.absorbs, "penalty": victim.penalty(pool), "out": grade.takes_out}
    scene.tell(victim, "injury", **facts, **effects)


def heal(
    scene: Scene,
    character: Character,
    *,
    points: Expression | None = None,
    refill: bool = False,
    pool: str | None = None,
    injury: str | None = None,
) -> Result:
    """The user says what comes back: some stress, all of it, or an injury (house)."""
    if points is None and not refill and injury is None:
        raise UsageError("this game leaves recovery to you; give --points, --refill or --injury")
    rules, amount = character.rules, 0
    pool = pool and rules.pools.name(pool)
    if injury is not None:
        _mend(scene, character, injury, pool)
    if points is not None or refill:
        amount = scene.amount(character, points, "recovery") if points else 0
        for name in [pool] if pool else rules.pools if refill else ["physical"]:
            had, full = character.stress[name], character.full(name)
            now = full if refill else min(full, had + amount)
            character.stress = character.stress.having(name, now)
            if now:
                character.damage_at_zero = character.damage_at_zero.having(name, None)
            scene.tell(character, "changed", what=f"{name} stress", values=(had, now))
    return Result("healed", tally=character.stress[pool or "physical"])


def _mend(scene: Scene, character: Character, wanted: str, pool: str | None) -> None:
    """Remove the oldest injury with that severity or description, or `all`."""
    rules, injuries = character.rules, character.injuries
    places = [n for n, one in enumerate(injuries) if pool in (None, one.pool)]
    if fold(wanted) != "all":
        severity = rules.injuries.spelling(wanted)
        places = [
            n
            for n in places
            if injuries[n].severity == severity
            or fold(injuries[n].description or "") == fold(wanted)
        ][:1]
        if not places:
            raise Refusal(f"{character.name} has no injury '{wanted}'; 'asid show' lists them")
    for n in places:
        scene.tell(character, "mended", severity=injuries[n].severity, pool=injuries[n].pool)
    character.injuries = tuple(one for n, one in enumerate(injuries) if n not in places)


def end_fight(scene: Scene, character: Character) -> Result:
    """A critical injury keeps someone out for one fight only."""
    scene.tell(character, "fight over", was_out=character.out_of_fight)
    character.injuries = tuple(
        replace(one, earlier_fight=True) if character.keeps_out(one) else one
        for one in character.injuries
    )
    return Result("ended")
