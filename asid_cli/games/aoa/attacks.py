"""Attacks with a weapon or an item, and aimed blows."""

from collections.abc import Sequence
from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from asid_cli.core import character as core
from asid_cli.core import health
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.events import (
    Attacks,
    DamageRolled,
    Event,
    Modifiers,
    Rolled,
    figure,
    hit_or_miss,
    working,
)
from asid_cli.core.phrases import Option, Part, Phrase, Verb
from asid_cli.core.records import replace
from asid_cli.core.results import Outcome, Result, Takes
from asid_cli.core.scene import Amount, Scene, dice_of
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

    def sentence(self) -> Phrase:
        scores = " + ".join(f"{name} {score}{losses(own)}" for name, score, own in self.parts)
        aim = f" in the {self.aim}" if self.aim else ""
        return (
            f"{self.name} attacks {self.at.name}{aim}: {scores}{working(self.modifiers)} = under"
            f" {figure(self.target)}, and at least defence {figure(self.defence)}."
            f" Rolled {self.roll}: {hit_or_miss(self.success)}."
        )


class Noticed(Rolled):
    kind = "noticed"

    needed: Fraction
    roll: int
    success: bool

    def sentence(self) -> Phrase:
        rolled = f"Rolled {self.roll}: {hit_or_miss(self.success)}"
        return f"  Noticed, so it needs {figure(self.needed)} or more. {rolled}."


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


def defence(character: Character) -> Fraction:
    """Defence, as the character's stance leaves it."""
    rules = character.rules
    if character.stance is Stance.BRUTAL:
        return Fraction(0)
    stances = {Stance.CAST: rules.cast_defence, Stance.DEFEND: rules.defend_defence}
    change = character.condition_defense + (
        stances.get(character.stance, 0) if character.stance else 0
    )
    return max(Fraction(0), impaired(character.defence, impairments(character, True)) + change)


def guard_of(target: Character) -> Guard:
    return Guard(defence(target), target.ac)


def weapon_of(character: Character, damage: Amount | None, kind: str | None) -> Weapon:
    """The sheet's weapon, with whatever the user says instead."""
    own = None if character.weapon_dropped else character.weapon
    if own is None and damage is None:
        reason = f"{character.name} holds no weapon"
        mend: list[Part] = ["give ", Option("damage"), ", or set 'weapon:'"]
        if character.weapon_dropped:
            raise Refusal(reason, Verb("aoa cure weapon"), " picks it up, or ", *mend)
        raise UsageError(reason, *mend)
    weapon = own or Weapon()
    if damage is not None:
        weapon = replace(weapon, damage=dice_of(damage))
    return replace(weapon, kind=KINDS[kind]) if kind else weapon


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
    amount = max(0, (roll.total if roll else 0) + sum(n for _, n in modifiers))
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
    defence: Fraction
    weapon: Weapon
    bonuses: Modifiers
    aim: str | None

    def roll(self, scene: Scene, attacker: core.Character, target: core.Character) -> Blow | None:
        under = Fraction(sum(amount for _, amount in self.modifiers))
        under += sum(impaired(score, by) for _, score, by in self.scores)
        hit, roll = roll_between(scene, self.die, attacker, "attack", self.defence, under)
        told = self.aim, self.scores, self.modifiers, under, self.defence, roll, hit
        scene.tell(AttackRolled(attacker, target, *told))
        if not hit:
            return None
        return Blow(
            roll_damage(scene, attacker, self.weapon.damage, self.bonuses),
            self.weapon.kind,
            self.aim,
        )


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
        if self.item is not None and (
            self.aim or self.brutal or self.ranged or self.kind or self.skill
        ):
            raise UsageError(
                [
                    "an ",
                    Option("item"),
                    " attack takes only ",
                    Option("damage"),
                    ", ",
                    Option("limb"),
                    " and ",
                    Option("mod"),
                ]
            )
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
        rules, weapon, arm = (
            attacker.rules,
            weapon_of(attacker, self.damage, self.kind),
            self._arm(attacker),
        )
        aim, ranged = self.aim and PARTS.name(self.aim), self.ranged or weapon.kind is Kind.ARROW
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
        shot = Shot(rules.die, tuple(scores), modifiers, guard.defence, weapon, bonuses, aim)
        return strikes.Volley(weapon.name, (shot,), is_melee=not ranged)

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
        rules, attacker.stance = attacker.rules, None
        scene.tell(Attacks(attacker, target, f"with {self.item}, if it goes unnoticed"))
        observation = target.skills.spelling("observation")
        test = observation if observation in target.skills else "perception"
        if not check(scene, target, test, impairments(target, test != "perception"), []).failed:
            mod = self.mod + sum(amount for _, amount in attacker.condition_modifiers())
            faces, floor = rules.die.high + 1, defence(target) + rules.item_penalty - mod
            share = impaired(1, impairments(attacker, False, self._arm(attacker), strenuous=True))
            floor = faces - (faces - floor) * share  # Impairment shrinks the chance.
            hit, roll = roll_between(scene, rules.die, attacker, "item attack", floor, faces)
            scene.tell(Noticed(attacker, floor, roll, hit))
            if not hit:
                return _MISS
        dice = None if self.damage is None else dice_of(self.damage)
        bonus = [] if dice else [("item bonus", attacker.damage_bonuses.get("item", 0))]
        dealt = Blow(roll_damage(scene, attacker, dice, bonus)).land(scene, target, "")
        return after_blow(scene, attacker, target, dealt)
