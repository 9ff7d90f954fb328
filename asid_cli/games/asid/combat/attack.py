"""One attack: the number to roll under, each shot, and what follows a kill."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from asid_cli.core import character as core
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.frozen import replace
from asid_cli.core.lists import entries
from asid_cli.core.names import fold
from asid_cli.core.phrases import Option
from asid_cli.core.results import Outcome, Result, Takes
from asid_cli.core.scene import Scene
from asid_cli.core.working import Working, against_target, total_of
from asid_cli.fight.strikes import Aimed, Exchange, Shot, Strike, Volley
from asid_cli.games.asid.checks import require_spirit, roll_d100, spend_spirit
from asid_cli.games.asid.combat import fear
from asid_cli.games.asid.combat.damage import Blow, outcome_of
from asid_cli.games.asid.combat.events import (
    AttackRolled,
    CouldCleave,
    DamageRolled,
    InTheBlast,
    MayCleave,
    Motion,
)
from asid_cli.games.asid.formulas import Attribute
from asid_cli.games.asid.gear import weapons
from asid_cli.games.asid.gear.items import UNARMED, Special, Weapon
from asid_cli.games.asid.sheet.character import Character


class Guard(NamedTuple):
    """All that an attacker needs to know of a target."""

    defense: int
    """Without conditions, which the report lists apart."""
    conditions: Working
    kind: str
    has_spirit: bool


def defense(character: Character) -> int:
    """AGI + PER and armor, with Reach and Fear as the weapon in hand decides."""
    total = character.defense_at_rest + character.condition_defense
    if character.fear_response and character.is_standing:
        total += fear.defense_modifier(character, character.in_hand())
    return total


def guard_of(target: Character) -> Guard:
    own = defense(target) - target.condition_defense
    return Guard(own, target.defense_modifiers(), target.kind, target.spirit > 0)


def damage_bonus(character: Character, weapon: Weapon) -> int:
    """Melee Damage where it applies, and a skilled fist's extra."""
    stats, rules = character.stats, character.rules
    if weapon.magazine:
        strong = weapon.has(Special.STR_BONUS) and stats.score(Attribute.STR) > weapon.strength
        return stats.melee_damage if strong else 0
    if weapon is UNARMED:
        above = max(0, stats[weapon.skill] - rules.unarmed_bonus_above)
        return stats.melee_damage + above // rules.unarmed_bonus_every
    return stats.melee_damage


def knows_weak_point(character: Character, kind: str) -> bool:
    return fold(kind) in map(fold, character.weak_points)


def is_too_weak(character: Character, weapon: Weapon) -> bool:
    return character.stats.score(Attribute.STR) < weapon.strength


class Harm(Shot[Character]):
    """A weapon's damage."""

    weapon: Weapon
    bonuses: Working
    barrels: int = 1
    target_spirit: bool = False

    def roll(self, scene: Scene, attacker: core.Character, target: core.Character) -> Blow:
        dice = self.weapon.damage
        faces: list[int] = []
        amount = total_of(self.bonuses)
        if dice:
            for _ in range(self.barrels):
                roll = scene.dice.total(dice, attacker.name, "damage")
                amount += roll.total
                faces += roll.faces
        amount = max(0, amount)
        if scene.listening:
            scene.tell(DamageRolled(attacker, dice, self.barrels, faces, self.bonuses, amount))
        return Blow.of(amount, self.weapon.special, self.target_spirit)


class Blast(Harm):
    """For a bystander. It needs no roll to hit (house)."""

    def roll(self, scene: Scene, attacker: core.Character, target: core.Character) -> Blow:
        scene.tell(InTheBlast(target))
        return super().roll(scene, attacker, target)


class Bullet(Aimed[Character]):
    """One roll to hit: a bullet, a thrust or a bite."""

    harm: Harm
    shots: int
    skill: int
    modifiers: Working
    ties_succeed: bool

    def hits(self, scene: Scene, attacker: core.Character, target: core.Character) -> bool:
        under = self.skill + total_of(self.modifiers)
        limit = under + 1 if self.ties_succeed else under
        roll = roll_d100(scene, attacker, "attack", limit)
        if scene.listening:
            weapon = self.harm.weapon
            scene.tell(
                AttackRolled(
                    attacker,
                    target,
                    weapon,
                    self.shots,
                    _motion(weapon),
                    weapon.skill,
                    self.skill,
                    self.modifiers,
                    under,
                    roll,
                    roll < limit,
                )
            )
        return roll < limit


def _motion(weapon: Weapon) -> Motion:
    if not weapon.magazine:
        return Motion.STRIKES
    return Motion.THROWS if weapon.has(Special.THROWN) else Motion.FIRES


def _modifiers(
    attacker: Character, weapon: Weapon, guard: Guard, shots: int, called: bool, mod: int
) -> Working:
    rules = attacker.rules
    modifiers = [
        *against_target(guard.conditions),
        ("Wounds", attacker.wound_penalty),
        ("low STR", rules.weak_penalty if is_too_weak(attacker, weapon) else 0),
        ("recoil", weapon.recoil if shots > 1 else 0),
        ("Fight response", fear.attack_modifier(attacker, weapon)),
        ("Tactics", rules.tactics_bonus if attacker.tactics_bonus else 0),
        ("called shot", rules.called_shot_penalty if called else 0),
        *attacker.condition_modifiers(),
        ("modifier", mod),
    ]
    return ("Defense", -guard.defense), *[one for one in modifiers if one[1]]


def _bonuses(attacker: Character, weapon: Weapon, weak_point: bool = False) -> Working:
    extra = attacker.rules.weak_point_damage if weak_point else 0
    return ("Melee Damage", damage_bonus(attacker, weapon)), ("weak point", extra)


class _WeaponStrike(Strike[Character, Guard]):
    """What an attack and a Cleave share."""

    def guard(self, target: Character) -> Guard:
        return guard_of(target)

    def outcome(self, scene: Scene, exchange: Exchange[Character]) -> Result:
        _, _, target, before, dealt = exchange
        outcome = Outcome.MISS if dealt is None else outcome_of(target, before.wounds)
        amounts = {"damage": dealt or 0, "wounds": target.wounds - before.wounds}
        return Result(outcome, dealt is None, amounts=amounts)


class Attack(_WeaponStrike):
    """One attack action, by default one shot with the weapon in hand."""

    weapon: str | None = None
    shots: int = 1
    mod: int = 0
    spirit: bool = False
    """Spend Spirit on the first roll."""
    spirit_shots: tuple[int, ...] = ()
    """The bullets of a burst, counted from 1, on which to spend Spirit."""
    target_spirit: bool = False
    called: bool = False
    weak_point: bool = False
    """A called shot, at a weak point that is known some other way than Beast Lore."""
    cleave: str | None = None
    cleave_spirit: bool = False
    blast: str | tuple[str, ...] | None = None

    def check(self, actor: Character) -> None:
        actor.require_able_to_attack()
        weapon = weapons.choose(actor, self.weapon)
        if not 1 <= self.shots <= weapon.rate_of_fire:
            reason = f"{weapon.name} has a Rate of Fire of {weapon.rate_of_fire}"
            if weapon.rate_of_fire == 1:
                raise Refusal(reason, "drop ", Option("shots"))
            raise Refusal(reason, f"give 1 to {weapon.rate_of_fire} for ", Option("shots"))
        if self.shots > 1 and is_too_weak(actor, weapon):
            raise Refusal(
                f"{actor.name} is under the STR {weapon.strength} that a burst from"
                f" {weapon.name} needs",
                "fire one shot",
            )
        if not all(1 <= number <= self._rolls(weapon) for number in self.spirit_shots):
            reason = f"this attack makes {self._rolls(weapon)} rolls"
            raise UsageError(reason, "name some of them in ", Option("spirit_shots"))
        weapons.require_ready(actor, weapon, self.shots)
        require_spirit(actor, len(self._spirited()) + self.cleave_spirit)

    def _rolls(self, weapon: Weapon) -> int:
        return 1 if weapon.has(Special.BOTH_BARRELS) else self.shots

    def _spirited(self) -> set[int]:
        """The rolls, counted from 1, on which Spirit is spent."""
        return {*self.spirit_shots, 1} if self.spirit else set(self.spirit_shots)

    def bystanders(
        self, attacker: Character, target: Character, cast: Sequence[core.Character]
    ) -> Sequence[Character]:
        if self.target_spirit:
            require_spirit(target)
        weapon = weapons.choose(attacker, self.weapon)
        names: list[str] = []
        if self.cleave is not None:
            _require_special(weapon, Special.CLEAVE, Option("cleave"))
            names = [self.cleave]
        if self.blast is not None:
            _require_special(weapon, Special.EXPLOSIVE, Option("blast"))
            names = entries(self.blast) if isinstance(self.blast, str) else list(self.blast)
        others: list[Character] = []
        for other in (core.find(cast, name) for name in names):
            if other in (attacker, target, *others):
                raise UsageError("the attacker and each target must be different characters")
            if other.is_dead or not isinstance(other, Character):
                state = "already dead" if other.is_dead else "of another game"
                raise Refusal(f"{other.name} is {state}", "choose another target")
            others.append(other)
        return others

    def catching(self, names: Sequence[str]) -> Self:
        return replace(self, blast=tuple(names))

    def declare(self, scene: Scene, attacker: Character, guard: Guard) -> Volley[Character]:
        rules, weapon = attacker.rules, weapons.choose(attacker, self.weapon)
        called = self.called or self.weak_point
        weak_point = self.weak_point or (called and knows_weak_point(attacker, guard.kind))
        barrels = self.shots if weapon.has(Special.BOTH_BARRELS) else 1
        harm = Harm(weapon, _bonuses(attacker, weapon, weak_point), barrels, self.target_spirit)
        usual = _modifiers(attacker, weapon, guard, self.shots, called, self.mod)
        plain = Bullet(harm, self.shots, attacker.stats[weapon.skill], usual, rules.ties_succeed)
        spirited = self._spirited()
        bullets = []
        for number in range(1, self._rolls(weapon) + 1):
            modifiers = usual
            if rules.cumulative_recoil and number > 1:
                modifiers += (("more recoil", weapon.recoil * (number - 1)),)
            if number in spirited:
                modifiers += (spend_spirit(scene, attacker),)
            bullets.append(plain if modifiers is usual else replace(plain, modifiers=modifiers))
        weapons.bring_to_bear(scene, attacker, weapon, self.shots)
        attacker.may_cleave = False
        explodes = weapon.has(Special.EXPLOSIVE)
        return Volley(
            weapon.name,
            tuple(bullets),
            is_melee=not weapon.magazine,
            rounds=self.shots if weapon.magazine and not weapon.has(Special.FREE_AMMO) else 0,
            splash=Blast(weapon, _bonuses(attacker, weapon)) if explodes else None,
            after_kill=self._cleave(weapon) if weapon.has(Special.CLEAVE) else None,
            cause="bare hands" if weapon is UNARMED else weapon.name,
        )

    def _cleave(self, weapon: Weapon) -> "Cleave":
        return Cleave(weapon.name, self.mod, self.cleave_spirit)

    def finish(self, scene: Scene, attacker: Character, volley: Volley[Character]) -> None:
        if not volley.is_melee:
            weapons.discharge(scene, attacker, weapons.choose(attacker, volley.weapon), self.shots)

    def outcome(self, scene: Scene, exchange: Exchange[Character]) -> Result:
        attacker = exchange.attacker
        if exchange.target.dead and exchange.volley.after_kill and self.cleave is None:
            attacker.may_cleave = attacker.in_fight
            scene.tell(MayCleave(attacker) if attacker.in_fight else CouldCleave(attacker))
        return super().outcome(scene, exchange)


def _require_special(weapon: Weapon, special: Special, option: Option) -> None:
    if not weapon.has(special):
        raise Refusal(f"{weapon.name} is not marked {special}", "drop ", option)


class Cleave(_WeaponStrike):
    """Follow a kill through to the next target. It takes no part of a turn."""

    verb = "fight cleave"
    takes = Takes.NOTHING
    closes_in = False

    weapon: str | None = None
    mod: int = 0
    spirit: bool = False

    def check(self, actor: Character) -> None:
        actor.require_able_to_attack()
        if not actor.may_cleave:
            reason = f"{actor.name} has not just killed with a weapon that Cleaves"
            raise Refusal(reason, "choose who has with ", Option("who"))
        _require_special(weapons.choose(actor, self.weapon), Special.CLEAVE, Option("weapon"))
        require_spirit(actor, self.spirit)

    def declare(self, scene: Scene, attacker: Character, guard: Guard) -> Volley[Character]:
        rules, weapon = attacker.rules, weapons.choose(attacker, self.weapon)
        modifiers = _modifiers(attacker, weapon, guard, 1, False, self.mod)
        modifiers += (("Cleave", rules.cleave_penalty),)
        if self.spirit:
            modifiers += (spend_spirit(scene, attacker),)
        attacker.may_cleave = False
        harm = Harm(weapon, _bonuses(attacker, weapon))
        bullet = Bullet(harm, 1, attacker.stats[weapon.skill], modifiers, rules.ties_succeed)
        return Volley(weapon.name, (bullet,), is_melee=True)
