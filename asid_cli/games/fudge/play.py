"""The Fudge game's rules: checks, attacks, Luck, Fate and advancement."""

from asid_cli.core import health
from asid_cli.core.creation import build
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.lists import numbers
from asid_cli.core.readers import Scores
from asid_cli.core.records import replace
from asid_cli.core.scene import UNCHANGED, Modifiers, Result, Scene
from asid_cli.dice.terms import Expression
from asid_cli.games.fudge.character import Character, Rules


def create(
    scene: Scene, rules: Rules, name: str, *, scores: str | None = None, armor: int = 0
) -> Character:
    """Roll each attribute that was not set, in order."""
    chosen = numbers(scores, "--set", rules.attributes)
    for attribute in rules.attributes:
        if attribute not in chosen:
            chosen[attribute] = scene.dice.total(rules.creation_dice, name, attribute).total
    character = build(Character, rules, game="fudge", name=name, attributes=chosen, armor=armor)
    scene.tell(character, "created", attributes=character.attributes)
    return character


def _spend_luck(scene: Scene, character: Character, points: int) -> None:
    if points > character.luck_pool:
        raise Refusal(
            f"{character.name} has {character.luck_pool} Luck left, not {points};"
            " 'asid fudge refill' refills the pool"
        )
    if points:
        character.luck_pool -= points
        pool = (character.luck_pool + points, character.luck_pool)
        scene.tell(character, "changed", what="Luck pool", values=pool)


def _check(
    scene: Scene, character: Character, attribute: str, extra: Modifiers, needed: int
) -> tuple[bool, int]:
    rules = character.rules
    roll = scene.dice.total(rules.check_dice, character.name, f"{attribute} check")
    modifiers = [(attribute, character.modifier(attribute)), *extra]
    total = roll.total + sum(amount for _, amount in modifiers)
    facts = {"dice": rules.check_dice, "faces": roll.faces, "modifiers": modifiers, "total": total}
    grade = {"rank": rules.rung(total), "needed": needed, "success": total >= needed}
    scene.tell(character, "total check", test=attribute, **facts, **grade)
    return total >= needed, total


def roll(
    scene: Scene,
    character: Character,
    what: str,
    *,
    mod: int = 0,
    luck: int = 0,
    difficulty: str | None = None,
) -> Result:
    """4dF + the modifier must reach the difficulty."""
    rules = character.rules
    attribute, needed = rules.attributes.name(what), _difficulty(rules, difficulty)
    _spend_luck(scene, character, luck)
    success, total = _check(
        scene, character, attribute, [("Luck", luck), ("modifier", mod)], needed
    )
    facts = {"total": total, "rung": rules.rung(total), "difficulty": needed}
    return Result("success" if success else "failure", not success, facts)


def _difficulty(rules: Rules, typed: str | None) -> int:
    if typed is None:
        return rules.default_difficulty
    try:
        return int(typed)
    except ValueError:
        return rules.ladder[typed]


def attack(
    scene: Scene,
    attacker: Character,
    target: Character,
    *,
    damage: Expression | None = None,
    ranged: bool = False,
    mod: int = 0,
    luck: int = 0,
    luck_damage: int = 0,
    fate: bool = False,
) -> Result:
    """Melee or Ballistics against Armor Class. Strength adds to melee damage."""
    if damage is None:
        raise UsageError("the Fudge game lists no weapons; give the dice, as in --damage 1d8")
    _spend_luck(scene, attacker, luck + luck_damage)
    scene.tell(attacker, "attacks", at=target, against=f"Armor Class {target.armor_class}")
    needed = target.armor_class + (not attacker.rules.ties_hit)
    extra = [("Luck", luck), ("modifier", mod)]
    hit, total = _check(scene, attacker, "ballistics" if ranged else "melee", extra, needed)
    if not hit:
        return Result("miss", True, {"total": total}, amounts={"damage": 0})
    roll = scene.dice.total(damage, attacker.name, "damage")
    modifiers = [
        ("strength", 0 if ranged else attacker.modifier("strength")),
        ("Luck", luck_damage),
    ]
    dealt = max(0, roll.total + sum(amount for _, amount in modifiers))
    scene.tell(attacker, "damage", dice=damage, faces=roll.faces, modifiers=modifiers, total=dealt)
    return _hurt(scene, target, dealt, fate)._replace(facts={"total": total})


def damage(scene: Scene, victim: Character, amount: Expression, *, fate: bool = False) -> Result:
    return _hurt(scene, victim, scene.amount(victim, amount, "damage"), fate)


def _hurt(scene: Scene, victim: Character, amount: int, fate: bool) -> Result:
    result = health.hurt(scene, victim, amount)
    if victim.is_dead and fate and victim.fate_points:
        cheat_death(scene, victim)
        return result._replace(outcome="hurt")
    if victim.is_dead and victim.fate_points:
        scene.tell(victim, "could cheat death", points=victim.fate_points)
    return result


def cheat_death(scene: Scene, character: Character) -> Result:
    """A Fate Point keeps the character alive, and drains Luck for good."""
    if not character.is_dead:
        scene.tell(character, "passed over", status="alive")
        return UNCHANGED
    if not character.fate_points:
        raise Refusal(f"{character.name} has no Fate Points left, and stays dead")
    rules, luck = character.rules, character.attributes["luck"]
    character.fate_points -= 1
    character.attributes = character.attributes.having("luck", max(0, luck - rules.fate_luck_drain))
    character.luck_pool = min(character.luck_pool, character.full_luck_pool)
    character.hit_points = min(rules.fate_hit_points, character.max_hit_points)
    facts = {"luck": (luck, character.attributes["luck"]), "left": character.fate_points}
    scene.tell(character, "cheats death", hit_points=character.hit_points, **facts)
    return Result("saved")


def refill(scene: Scene, character: Character) -> Result:
    pool = (character.luck_pool, character.full_luck_pool)
    character.luck_pool = character.full_luck_pool
    scene.tell(character, "changed", what="Luck pool", values=pool)
    return Result("refilled")


def award(scene: Scene, character: Character, *, train: str | None = None) -> Result:
    """Advancement raises attributes, and only some past 18. A better Luck modifier brings Fate."""
    gains, old = numbers(train, "--train", character.rules.attributes), character.attributes
    raised = replace(character, attributes=Scores({n: old[n] + gains.get(n, 0) for n in old}))
    raised.grow(character.max_hit_points)
    raised.luck_pool = min(raised.luck_pool, raised.full_luck_pool)
    raised.fate_points += max(0, raised.full_luck_pool - character.full_luck_pool)
    raised.require_legal()
    character.restore(raised.state())
    scene.tell(character, "awarded", gains=[(n, gains[n], raised.attributes[n]) for n in gains])
    return Result("awarded")
