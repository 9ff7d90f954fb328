"""Attacks with a weapon or an item, and aimed blows."""

from collections.abc import Sequence
from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from asid_cli.core import character as core
from asid_cli.core import health
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.events import Attacks, DamageRolled, Event, Rolled
from asid_cli.core.phrases import Option, Part, Phrase, Verb, options_listed
from asid_cli.core.records import replace
from asid_cli.core.results import Outcome, Result, Takes
from asid_cli.core.scene import Amount, Scene, dice_of
from asid_cli.core.working import Modifiers, Working, figure, hit_or_miss, total_of, working
from asid_cli.dice.terms import Die, Expression
from asid_cli.fight import line, strikes
from asid_cli.games.aoa import standing
from asid_cli.games.aoa.character import ARMS, HEAD, KINDS, PARTS, Character, Kind, Stance, Weapon
from asid_cli.games.aoa.checks import (
    Impairments,
    check,
    impaired,
    impairments,
    losses,
    require_limbs,
    roll_between,
)

Score = tuple[str, int, Impairments]
_MISS = Result(Outcome.MISS, True, amounts={"damage": 0})


class Effect(StrEnum):
    KILLS = "kills outright"
    DAZES = auto()
    BRUISES = auto()
    PIERCES = auto()
    DISABLES = auto()


def _including(conditions: Modifiers) -> str:
    listed = ", ".join(f"{name} {amount:+}" for name, amount in conditions)
    return f" (with target {listed})" if listed else ""


class AttackRolled(Rolled):
    kind = "one roll"

    at: core.Character
    aim: str | None
    parts: Sequence[Score]
    modifiers: Modifiers
    target: Fraction
    defence: Fraction
    roll: int
    success: bool
    defence_modifiers: Modifiers
    """The target's conditions, which `defence` includes."""

    def sentence(self) -> Phrase:
        included = _including(self.defence_modifiers)
        scores = " + ".join(f"{name} {score}{losses(own)}" for name, score, own in self.parts)
        aim = f" in the {self.aim}" if self.aim else ""
        return (
            f"{self.name} attacks {self.at.name}{aim}: {scores}{working(self.modifiers)} = under"
            f" {figure(self.target)}, and at least defence {figure(self.defence)}{included}."
            f" Rolled {self.roll}: {hit_or_miss(self.success)}."
        )


class Noticed(Rolled):
    kind = "noticed"

    needed: Fraction
    roll: int
    success: bool
    defence_modifiers: Modifiers

    def sentence(self) -> Phrase:
        rolled = f"Rolled {self.roll}: {hit_or_miss(self.success)}"
        needed = f"{figure(self.needed)} or more{_including(self.defence_modifiers)}"
        return f"  Noticed, so it needs {needed}. {rolled}."


class AimedBlow(Event):
    kind = "aimed blow"

    part: str
    effect: Effect
    damage: int
    drops: bool

    def sentence(self) -> Phrase:
        told = {
            Effect.KILLS: "The blow to the head kills outright",
            Effect.DAZES: f"The blow to the head does {self.damage} damage, and dazes",
            Effect.BRUISES: f"The blow bruises the {self.part}",
            Effect.PIERCES: f"The arrow in the {self.part} does {self.damage} damage",
            Effect.DISABLES: (
                f"The cut does {self.damage} damage, and leaves the {self.part} useless"
            ),
        }
        return f"  {told[self.effect]}{'; the weapon drops' if self.drops else ''}."


class Guard(NamedTuple):
    defence: Fraction
    ac: int
    conditions: Working
    """Those that `defence` includes."""


def defence(character: Character) -> Fraction:
    """Defence, as the character's stance leaves it."""
    rules = character.rules
    if character.stance is Stance.BRUTAL:
        return Fraction(0)
    stances = {Stance.CAST: rules.cast_defence, Stance.DEFEND: rules.defend_defence}
    change = character.condition_defense
    if character.stance:
        change += stances.get(character.stance, 0)
    return max(Fraction(0), impaired(character.defence, impairments(character, True)) + change)


def guard_of(target: Character) -> Guard:
    conditions = () if target.stance is Stance.BRUTAL else target.defense_modifiers()
    return Guard(defence(target), target.ac, conditions)


def weapon_of(character: Character, damage: Amount | None, kind: str | None) -> Weapon:
    """The sheet's weapon, with whatever the user says instead."""
    own = None if character.weapon_dropped else character.weapon
    if own is None and damage is None:
        reason = f"{character.name} holds no weapon"
        mend: list[Part] = ["give ", Option("damage"), ", or set 'weapon:'"]
        if character.weapon_dropped:
            raise Refusal(reason, Verb("aoa cure weapon"), " picks it up, or ", *mend)
        raise UsageError(reason, *mend)
    weapon = own or replace(Weapon(), name="bare hands")
    if damage is not None:
        weapon = replace(weapon, damage=dice_of(damage))
    return replace(weapon, kind=KINDS[kind]) if kind else weapon


def _name_of(weapon: Weapon) -> str:
    """One that its sheet does not name goes by its kind."""
    return weapon.kind.value if weapon.name == Weapon.name else weapon.name


class Blow(strikes.Blow[Character]):
    kind: Kind = Kind.BLADE
    aim: str | None = None

    def land(self, scene: Scene, victim: Character, cause: str) -> int:
        amount = self.amount if self.aim is None else self._aimed(scene, victim, self.aim)
        health.hurt(scene, victim, amount)
        return amount

    def _aimed(self, scene: Scene, victim: Character, aim: str) -> int:
        rules, amount, drops = victim.rules, self.amount, False
        if aim == HEAD and self.kind is not Kind.BLUNT:
            amount, effect = max(amount, victim.hit_points), Effect.KILLS
        elif aim == HEAD:
            amount, effect = amount * rules.head_multiple, Effect.DAZES
            victim.head_blows += 1
        elif self.kind is Kind.BLUNT:
            effect = Effect.BRUISES
            victim.bruises = victim.bruises.having(aim, victim.bruises.get(aim, 0) + 1)
            drops = bool(victim.weapon and victim.weapon.arm == aim and not victim.weapon_dropped)
            victim.weapon_dropped |= drops
        elif self.kind is Kind.BLADE:
            amount, effect = amount // rules.limb_divisor, Effect.DISABLES
            victim.useless_limbs = tuple(dict.fromkeys((*victim.useless_limbs, aim)))
        else:
            amount, effect = amount // rules.limb_divisor, Effect.PIERCES
        scene.tell(AimedBlow(victim, aim, effect, amount, drops))
        return amount


def damage_modifiers(
    attacker: Character, ranged: bool, extra: tuple[str, int], ac: int
) -> Modifiers:
    bonuses = attacker.damage_bonuses
    own = (
        (f"{name} bonus", bonuses.get(name, 0))
        for name in ("ranged" if ranged else "melee", "skill")
    )
    return *own, extra, ("AC", -ac)


def roll_damage(
    scene: Scene, attacker: core.Character, dice: Expression | None, modifiers: Modifiers
) -> int:
    roll = scene.dice.total(dice, attacker.name, "damage") if dice else None
    amount = max(0, (roll.total if roll else 0) + total_of(modifiers))
    scene.tell(DamageRolled(attacker, dice, roll.faces if roll else (), modifiers, amount))
    return amount


def after_blow(
    scene: Scene, attacker: Character, target: Character, dealt: int | Fraction
) -> Result:
    if target.is_dead:
        standing.credit_kill(scene, attacker, target)
    return Result(Outcome.DEAD if target.is_dead else Outcome.HURT, amounts={"damage": dealt})


class Shot(strikes.Shot[Character]):
    """One roll hits when it is at or over the target's defence, and under the attack (house)."""

    die: Die
    scores: tuple[Score, ...]
    modifiers: Modifiers
    guard: Guard
    weapon: Weapon
    bonuses: Modifiers
    aim: str | None

    def roll(self, scene: Scene, attacker: core.Character, target: core.Character) -> Blow | None:
        under = Fraction(total_of(self.modifiers))
        under += sum(impaired(score, by) for _, score, by in self.scores)
        floor = self.guard.defence
        hit, roll = roll_between(scene, self.die, attacker, "attack", floor, under)
        chance = self.scores, self.modifiers, under, floor
        scene.tell(
            AttackRolled(attacker, target, self.aim, *chance, roll, hit, self.guard.conditions)
        )
        if not hit:
            return None
        amount = roll_damage(scene, attacker, self.weapon.damage, self.bonuses)
        return Blow(amount, self.weapon.kind, self.aim)


class Attack(strikes.Strike[Character, Guard]):
    """With the sheet's weapon, with one that the options describe, or with an `item`."""

    damage: Amount | None = None
    kind: str | None = None
    skill: str | None = None
    limb: str | None = None
    ranged: bool = False
    aim: str | None = None
    brutal: bool = False
    item: str | None = None
    mod: int = 0

    def check(self, actor: Character) -> None:
        if actor.is_dead:
            return
        actor.require_fighting("attack")
        is_for_a_weapon = self.aim or self.brutal or self.ranged or self.kind or self.skill
        if self.item is not None and is_for_a_weapon:
            allowed = options_listed("and", "damage", "limb", "mod")
            raise UsageError(["an ", Option("item"), " attack takes only ", *allowed])
        require_limbs(actor, self._arm(actor))

    def _arm(self, attacker: Character) -> str:
        if self.limb:
            return PARTS.name(self.limb)
        if self.item is None:
            return weapon_of(attacker, self.damage, self.kind).arm
        return next((arm for arm in ARMS if arm not in attacker.useless_limbs), ARMS[0])

    def guard(self, target: Character) -> Guard:
        return guard_of(target)

    def declare(self, scene: Scene, attacker: Character, guard: Guard) -> strikes.Volley[Character]:
        rules = attacker.rules
        weapon = weapon_of(attacker, self.damage, self.kind)
        arm = self._arm(attacker)
        aim = self.aim and PARTS.name(self.aim)
        ranged = self.ranged or weapon.kind is Kind.ARROW
        test = "perception" if ranged else "dexterity"
        scores = [(test, attacker.attributes[test], impairments(attacker, False, arm, not ranged))]
        if skill := self.skill or weapon.skill:
            name = attacker.skill(skill)
            scores.append(
                (name, attacker.skills[name], impairments(attacker, True, arm, not ranged))
            )
        modifiers = (
            ("brutal", rules.brutal_attack if self.brutal else 0),
            ("aimed", rules.aimed_penalty if aim else 0),
            ("modifier", self.mod),
            *attacker.condition_modifiers(),
        )
        extra = "brutal", rules.brutal_damage if self.brutal else 0
        bonuses = damage_modifiers(attacker, ranged, extra, guard.ac)
        attacker.stance = Stance.BRUTAL if self.brutal else None
        shot = Shot(rules.die, tuple(scores), modifiers, guard, weapon, bonuses, aim)
        return strikes.Volley(_name_of(weapon), (shot,), is_melee=not ranged)

    def outcome(self, scene: Scene, exchange: strikes.Exchange[Character]) -> Result:
        attacker, _, target, _, dealt = exchange
        return _MISS if dealt is None else after_blow(scene, attacker, target, dealt)

    def play(
        self, scene: Scene, attacker: Character, target: Character, others: Sequence[Character] = ()
    ) -> Result:
        if self.item is None:
            return super().play(scene, attacker, target)
        line.close(scene, attacker, target)
        return self._with_item(scene, attacker, target)._replace(takes=Takes.AN_ATTACK)

    def _with_item(self, scene: Scene, attacker: Character, target: Character) -> Result:
        """Unnoticed, it hits. It deals the attribute bonus, unless the item has its own damage."""
        rules = attacker.rules
        attacker.stance = None
        scene.tell(Attacks(attacker, target, f"with {self.item}, if it goes unnoticed"))
        observation = target.skills.spelling("observation")
        test = observation if observation in target.skills else "perception"
        if not check(scene, target, test, impairments(target, test != "perception"), []).failed:
            mod = self.mod + total_of(attacker.condition_modifiers())
            faces = rules.die.high + 1
            floor = defence(target) + rules.item_penalty - mod
            share = impaired(1, impairments(attacker, False, self._arm(attacker), strenuous=True))
            floor = faces - (faces - floor) * share  # Impairment shrinks the chance.
            hit, roll = roll_between(scene, rules.die, attacker, "item attack", floor, faces)
            scene.tell(Noticed(attacker, floor, roll, hit, guard_of(target).conditions))
            if not hit:
                return _MISS
        dice = None if self.damage is None else dice_of(self.damage)
        bonus = [] if dice else [("item bonus", attacker.damage_bonuses.get("item", 0))]
        dealt = Blow(roll_damage(scene, attacker, dice, bonus)).land(scene, target, "")
        return after_blow(scene, attacker, target, dealt)
