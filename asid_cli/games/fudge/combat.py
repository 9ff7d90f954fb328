"""The Fudge game's attacks, Fate Points and fights."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from asid_cli.core import character as core
from asid_cli.core import health
from asid_cli.core.actions import Each, require_counts
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.events import Attacks, DamageRolled, Event, PassedOver, Tone
from asid_cli.core.highlights import Highlight, Kind
from asid_cli.core.phrases import Option, Phrase, Verb
from asid_cli.core.results import UNCHANGED, Outcome, Result
from asid_cli.core.scene import Amount, Scene, dice_of
from asid_cli.core.sheet import Cell
from asid_cli.core.working import Change, Modifiers, Working, change, total_of, working
from asid_cli.dice.terms import Expression
from asid_cli.fight import strikes
from asid_cli.fight.combat import Choice, Combat
from asid_cli.fight.policy import Plan, Policy
from asid_cli.games.fudge.character import Character, Rules
from asid_cli.games.fudge.checks import modifiers_of, require_luck, roll_total, spend_luck


class CheatedDeath(Event):
    kind = "cheats death"
    tone = Tone.GOOD

    hit_points: int
    luck: Change
    left: int

    def sentence(self) -> Phrase:
        return (
            f"  {self.name} spends a Fate Point and lives, at {self.hit_points} hit point;"
            f" Luck {change(self.luck)}, Fate Points left {self.left}."
        )

    def highlights(self) -> Sequence[Highlight]:
        return [Highlight(Kind.REVIVAL, self.name)]


class CouldCheatDeath(Event):
    kind = "could cheat death"

    points: int

    def sentence(self) -> Phrase:
        return [f"  Fate Points left: {self.points}. ", Verb("fudge fate"), " spends one to live."]


class Blow(strikes.Blow[Character]):
    fate: bool = False
    """Whether the victim spends a Fate Point rather than die."""

    def land(self, scene: Scene, victim: Character, cause: str) -> int:
        health.hurt(scene, victim, self.amount)
        if victim.is_dead and victim.fate_points:
            if self.fate:
                CheatDeath().play(scene, victim)
            else:
                scene.tell(CouldCheatDeath(victim, victim.fate_points))
        return self.amount


def _result(victim: Character, dealt: int | Fraction | None) -> Result:
    if dealt is None:
        return Result(Outcome.MISS, True, amounts={"damage": 0})
    return Result(Outcome.DEAD if victim.is_dead else Outcome.HURT, amounts={"damage": dealt})


class Guard(NamedTuple):
    armor_class: int
    conditions: Working

    @classmethod
    def of(cls, target: Character) -> "Guard":
        return cls(target.armor_class, target.defense_modifiers())

    @property
    def total(self) -> int:
        return self.armor_class + total_of(self.conditions)

    def __str__(self) -> str:
        text = f"Armor Class {self.armor_class}"
        return f"{text}{working(self.conditions)} = {self.total}" if self.conditions else text


class Shot(strikes.Shot[Character]):
    rules: Rules
    guard: Guard
    to_hit: Modifiers
    damage: Expression
    bonuses: Modifiers
    fate: bool

    def roll(self, scene: Scene, attacker: core.Character, target: core.Character) -> Blow | None:
        scene.tell(Attacks(attacker, target, str(self.guard)))
        needed = self.guard.total + (0 if self.rules.ties_hit else 1)
        total = roll_total(scene, self.rules, attacker, self.to_hit, needed)
        scene.facts["total"] = total
        if total < needed:
            return None
        roll = scene.dice.total(self.damage, attacker.name, "damage")
        dealt = max(0, roll.total + total_of(self.bonuses))
        scene.tell(DamageRolled(attacker, self.damage, roll.faces, self.bonuses, dealt))
        return Blow(dealt, self.fate)


def _require_dice_for_weapon(fighter: Character) -> None:
    """Someone whose sheet names a weapon must not fight bare-handed unawares."""
    if named := fighter.weapon_without_dice:
        reason = f"{fighter.name}'s weapon has no damage"
        raise Refusal(reason, f"write its dice too, as in 'weapon: {named} (1d8)'")


class Attack(strikes.Strike[Character, Guard]):
    """Melee or Ballistics against Armor Class. Strength adds to melee damage (house)."""

    damage: Amount | None = None
    """By default, that of the sheet's weapon or, in a fight, of bare hands."""
    ranged: bool = False
    mod: int = 0
    luck: int = 0
    luck_damage: int = 0
    fate: bool = False

    def check(self, actor: Character) -> None:
        if not actor.is_dead:
            actor.require_fighting("attack")
        require_counts(luck=self.luck, luck_damage=self.luck_damage)
        require_luck(actor, self.luck + self.luck_damage)

    def guard(self, target: Character) -> Guard:
        return Guard.of(target)

    def declare(self, scene: Scene, attacker: Character, guard: Guard) -> strikes.Volley[Character]:
        weapon = attacker.weapon if self.damage is None else None
        damage = weapon.damage if weapon else self._dice(attacker)
        ranged = self.ranged or bool(weapon and weapon.ranged)
        spend_luck(scene, attacker, self.luck + self.luck_damage)
        to_hit = modifiers_of(attacker, "ballistics" if ranged else "melee", self.luck, self.mod)
        bonuses = (
            ("strength", 0 if ranged else attacker.modifier("strength")),
            ("Luck", self.luck_damage),
        )
        shot = Shot(attacker.rules, guard, to_hit, damage, bonuses, self.fate)
        return strikes.Volley(weapon.name if weapon else "bare hands", (shot,), is_melee=not ranged)

    def _dice(self, attacker: Character) -> Expression:
        if self.damage is not None:
            return dice_of(self.damage)
        _require_dice_for_weapon(attacker)
        if not attacker.in_fight:
            example = Option("damage", "1d8")
            raise UsageError("the Fudge game lists no weapons", "give the dice, as in ", example)
        return attacker.rules.unarmed_damage

    def outcome(self, scene: Scene, exchange: strikes.Exchange[Character]) -> Result:
        return _result(exchange.target, exchange.dealt)


class Damage(Each[Character]):
    verb = "damage"

    amount: Amount
    fate: bool = False

    def play(self, scene: Scene, character: Character) -> Result:
        blow = Blow(scene.amount(character, self.amount, "damage"), self.fate)
        return _result(character, blow.land(scene, character, ""))


class CheatDeath(Each[Character]):
    """A Fate Point keeps the character alive, and drains Luck for good."""

    verb = "fudge fate"
    for_the_dead = True

    def check(self, actor: Character) -> None:
        if actor.is_dead and not actor.fate_points:
            raise Refusal(f"{actor.name} has no Fate Points left, and stays dead")

    def play(self, scene: Scene, character: Character) -> Result:
        if not character.is_dead:
            scene.tell(PassedOver(character, "alive"))
            return UNCHANGED
        rules, luck = character.rules, character.attributes["luck"]
        drained = max(0, luck - rules.fate_luck_drain)
        character.fate_points -= 1
        character.attributes = character.attributes.having("luck", drained)
        character.luck_pool = min(character.luck_pool, character.full_luck_pool)
        character.hit_points = min(rules.fate_hit_points, character.max_hit_points)
        scene.tell(
            CheatedDeath(character, character.hit_points, (luck, drained), character.fate_points)
        )
        return Result(Outcome.SAVED)


class FudgePolicy(Policy[Character]):
    """Automatic fighters spend no Luck, and always spend a Fate Point rather than die (house)."""

    has_exact_duels = True

    def guard(self, fighter: Character) -> Guard:
        return Guard.of(fighter)

    def plans(self, fighter: Character, guard: Guard) -> Iterable[Plan[Character]]:
        bare = None if fighter.weapon else str(fighter.rules.unarmed_damage)
        return [Plan(Attack(bare, mod=fighter.fight_plan.mod, fate=True))]

    def remarks(self, fighter: Character) -> Iterable[str]:
        return [] if fighter.weapon else ["the sheet has no weapon"]


class FudgeCombat(Combat[Character]):
    def initiative(self, fighter: Character) -> tuple[int, ...]:
        return (fighter.attributes["dexterity"],)

    def choices(self, fighter: Character) -> Iterable[Choice[Character]]:
        return [Choice("attack", Attack(), not (fighter.weapon and fighter.weapon.ranged))]

    def columns(self, fighter: Character) -> dict[str, Cell]:
        weapon = fighter.weapon.name if fighter.weapon else ""
        hit_points = f"{fighter.hit_points}/{fighter.max_hit_points}"
        return {"HP": hit_points, "AC": Guard.of(fighter).total, "In hand": weapon}

    def enlist(self, fighter: Character, ally: Character | None) -> None:
        _require_dice_for_weapon(fighter)

    def policy(self) -> FudgePolicy:
        return FudgePolicy()
