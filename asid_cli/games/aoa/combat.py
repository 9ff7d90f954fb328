"""The six choices of a fight, and aimed blows."""

from fractions import Fraction

from asid_cli.core import health
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.records import replace
from asid_cli.core.scene import Modifiers, Result, Scene
from asid_cli.dice.terms import Die, Expression
from asid_cli.games.aoa import standing
from asid_cli.games.aoa.character import ARMS, KINDS, LEGS, PARTS, Character, Weapon
from asid_cli.games.aoa.checks import (
    Impairments,
    check,
    impaired,
    impairments,
    require_limbs,
    roll_between,
)

# The game's own die has 101 faces, and so no even chance.
_PERCENTILE = Die(0, 99)
_MISS = Result("miss", True, amounts={"damage": 0})


def defence(character: Character) -> Fraction:
    """Defence, as the character's last action left it."""
    rules = character.rules
    if character.stance == "brutal":
        return Fraction(0)
    change = {"cast": rules.cast_defence, "defend": rules.defend_defence}.get(
        character.stance or "", 0
    )
    return max(Fraction(0), impaired(character.defence, impairments(character, True)) + change)


def _weapon(
    character: Character,
    damage: Expression | None = None,
    kind: str | None = None,
    skill: str | None = None,
    limb: str | None = None,
) -> Weapon:
    """The sheet's weapon, with whatever the user says instead."""
    own = None if character.weapon_dropped else character.weapon
    if own is None and damage is None:
        mend = "'asid aoa cure weapon' picks it up, or " * character.weapon_dropped
        error = Refusal if character.weapon_dropped else UsageError
        raise error(f"{character.name} holds no weapon; {mend}give --damage, or set 'weapon:'")
    stated = {
        "damage": damage,
        "kind": kind and KINDS.name(kind),
        "skill": skill,
        "arm": limb and PARTS.name(limb),
    }
    return replace(own or Weapon(), **{key: value for key, value in stated.items() if value})


def attack(
    scene: Scene,
    attacker: Character,
    target: Character,
    *,
    damage: Expression | None = None,
    kind: str | None = None,
    skill: str | None = None,
    limb: str | None = None,
    ranged: bool = False,
    aim: str | None = None,
    brutal: bool = False,
    item: str | None = None,
    mod: int = 0,
) -> Result:
    """One roll hits when it is at or over the target's defence, and under the attack."""
    if item is not None:
        if aim or brutal or ranged or kind or skill:
            raise UsageError("an --item attack takes only --damage, --limb and --mod")
        arm = next((one for one in ARMS if one not in attacker.useless_limbs), ARMS[0])
        cuts = impairments(attacker, False, PARTS.name(limb or arm), strenuous=True)
        return _attack_with_item(scene, attacker, target, item, damage, mod, cuts)
    rules, weapon = attacker.rules, _weapon(attacker, damage, kind, skill, limb)
    aim, ranged = aim and PARTS.name(aim), ranged or weapon.kind == "arrow"
    test = "perception" if ranged else "dexterity"
    cuts = impairments(attacker, False, weapon.arm, strenuous=not ranged)
    parts = [(test, attacker.attributes[test], cuts)]
    if weapon.skill:
        name = attacker.skill(weapon.skill)
        parts.append(
            (name, attacker.skills[name], impairments(attacker, True, weapon.arm, not ranged))
        )
    modifiers = [
        ("brutal", rules.brutal_attack * brutal),
        ("aimed", rules.aimed_penalty * bool(aim)),
    ]
    modifiers.append(("modifier", mod))
    under = sum(impaired(score, own) for _, score, own in parts) + sum(n for _, n in modifiers)
    floor = defence(target)
    attacker.stance = "brutal" if brutal else None
    hit, roll = roll_between(scene, attacker, "attack", floor, under)
    facts = {"parts": parts, "modifiers": modifiers, "target": under, "defence": floor}
    scene.tell(attacker, "one roll", at=target, aim=aim, **facts, roll=roll, success=hit)
    if not hit:
        return _MISS
    extra = [("brutal", rules.brutal_damage * brutal)]
    return _land(scene, attacker, target, weapon, ranged, extra, aim)


def _land(
    scene: Scene,
    attacker: Character,
    target: Character,
    weapon: Weapon,
    ranged: bool,
    extra: Modifiers,
    aim: str | None = None,
) -> Result:
    rules, bonuses, style = attacker.rules, attacker.damage_bonuses, "ranged" if ranged else "melee"
    modifiers = [(f"{name} bonus", bonuses.get(name, 0)) for name in (style, "skill")]
    amount = _damage(scene, attacker, weapon.damage, [*modifiers, *extra, ("AC", -target.ac)])
    if aim == "head" and weapon.kind != "blunt":
        amount, effect = max(amount, target.hit_points), "kills outright"
    elif aim == "head":
        amount, effect = amount * rules.head_multiple, "dazes"
        target.head_blows += 1
    elif aim and weapon.kind == "blunt":
        effect = "bruises"
        target.bruises = target.bruises.having(aim, target.bruises.get(aim, 0) + 1)
    elif aim:
        amount, effect = amount // rules.limb_divisor, "pierces"
        if weapon.kind == "blade":
            effect = "disables"
            target.useless_limbs = tuple(dict.fromkeys((*target.useless_limbs, aim)))
    if aim:
        held = target.weapon is not None and target.weapon.arm == aim and not target.weapon_dropped
        drops = effect == "bruises" and aim in ARMS and held
        target.weapon_dropped |= drops
        scene.tell(target, "aimed blow", part=aim, effect=effect, damage=amount, drops=drops)
    return _wound(scene, attacker, target, amount)


def _damage(
    scene: Scene, attacker: Character, dice: Expression | None, modifiers: Modifiers
) -> int:
    roll = scene.dice.total(dice, attacker.name, "damage") if dice else None
    amount = max(0, (roll.total if roll else 0) + sum(n for _, n in modifiers))
    faces = roll.faces if roll else ()
    scene.tell(attacker, "damage", dice=dice, faces=faces, modifiers=modifiers, total=amount)
    return amount


def _wound(scene: Scene, attacker: Character, target: Character, amount: int) -> Result:
    result = health.hurt(scene, target, amount)
    if target.is_dead:
        standing.credit_kill(scene, attacker, target)
    return result


def _attack_with_item(
    scene: Scene,
    attacker: Character,
    target: Character,
    item: str,
    damage: Expression | None,
    mod: int,
    cuts: Impairments,
) -> Result:
    """Unnoticed, it hits. It deals the attribute bonus, unless the item has its own damage."""
    attacker.stance = None
    scene.tell(attacker, "attacks", at=target, against=f"with {item}, if it goes unnoticed")
    observation = target.skills.spelling("observation")
    test = observation if observation in target.skills else "perception"
    if check(scene, target, test, impairments(target, test != "perception"), [])[0]:
        floor = defence(target) + attacker.rules.item_penalty - mod
        faces = attacker.rules.die.high + 1
        floor = faces - (faces - floor) * impaired(1, cuts)  # Impairment shrinks the chance.
        hit, roll = roll_between(scene, attacker, "item attack", floor, faces)
        scene.tell(attacker, "noticed", needed=floor, roll=roll, success=hit)
        if not hit:
            return _MISS
    bonus = [] if damage else [("item bonus", attacker.damage_bonuses.get("item", 0))]
    return _wound(scene, attacker, target, _damage(scene, attacker, damage, bonus))


def cast(scene: Scene, caster: Character, *, spell: str | None = None, mana: int = 0) -> Result:
    """The user supplies the spell's cost and its effects."""
    if mana > caster.mana:
        mend = "heal --mana N" if mana <= caster.max_mana else "award --train mana=N"
        raise Refusal(f"{caster.name} has {caster.mana} mana of {caster.max_mana}; 'asid {mend}'")
    caster.mana, caster.stance = caster.mana - mana, "cast"
    scene.tell(caster, "casts", spell=spell, mana=caster.mana, defence=defence(caster))
    return Result("cast")


def defend(scene: Scene, character: Character) -> Result:
    character.stance = "defend"
    scene.tell(character, "defends", defence=defence(character))
    return Result("defending")


def run_away(
    scene: Scene,
    runner: Character,
    chaser: Character,
    *,
    damage: Expression | None = None,
    kind: str | None = None,
) -> Result:
    """More speed and stamina escapes, less of both fails, and anything else is an even chance."""
    require_limbs(runner, *LEGS)
    rules, roll = runner.rules, None
    if runner.speed > chaser.speed and runner.stamina > chaser.stamina:
        escapes = True
    elif runner.speed < chaser.speed and runner.stamina < chaser.stamina:
        escapes = False
    else:
        roll = scene.dice.face(_PERCENTILE, runner.name, "escape", (rules.escape_percent,))
        escapes = roll < rules.escape_percent
    runner.stance = None
    facts = {"roll": roll, "chance": rules.escape_percent, "success": escapes}
    scene.tell(runner, "runs", away_from=chaser, **facts)
    if escapes:
        return Result("escaped", amounts={"damage": 0})
    own = None if chaser.weapon_dropped else chaser.weapon
    armed = damage or (own and own.arm not in chaser.useless_limbs)
    weapon = _weapon(chaser, damage, kind) if armed else Weapon()
    extra = [("free hit", rules.free_hit_damage)]
    result = _land(scene, chaser, runner, weapon, weapon.kind == "arrow", extra)
    return result._replace(outcome="dead" if runner.is_dead else "caught", failed=True)
