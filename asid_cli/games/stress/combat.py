"""Attacks, and conflicts of each kind."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial

from asid_cli.core import character as core
from asid_cli.core.actions import Each
from asid_cli.core.errors import UsageError
from asid_cli.core.events import Attacks, Event
from asid_cli.core.frozen import replace
from asid_cli.core.phrases import Option, Phrase
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.core.sheet import Cell
from asid_cli.core.working import Working, against_target, total_of, working
from asid_cli.fight import actions, strikes
from asid_cli.fight.combat import Choice, Combat, Upkeep
from asid_cli.fight.policy import Plan, Policy
from asid_cli.games.stress.character import PHYSICAL, Character, Range
from asid_cli.games.stress.injuries import Blow, Unharmed, after_hit
from asid_cli.games.stress.skills import SkillRoll, known_skill


class Shot(strikes.Shot[Character]):
    roll_or_value: SkillRoll | int
    pool: str
    take: str | None
    description: str | None
    hindrances: Working
    """From the target's conditions."""

    def roll(self, scene: Scene, attacker: core.Character, target: core.Character) -> Blow | None:
        attack, against = self.roll_or_value, f"{self.pool} stress"
        if isinstance(attack, int):
            scene.tell(Attacks(attacker, target, against + working(self.hindrances)))
            total = attack + total_of(self.hindrances)
        else:
            scene.tell(Attacks(attacker, target, against))
            hindered = attack._replace(modifiers=(*attack.modifiers, *self.hindrances))
            total = hindered.total(scene, attacker)
        scene.facts["total"] = total
        if total <= 0:
            scene.tell(Unharmed(target))
            return None
        return Blow(total, self.pool, self.take, self.description)


class Attack(strikes.Strike[Character, Working]):
    """An attack's value is a skill roll or a stated number, less any defense from conditions."""

    skill: str | None = None
    """In a fight, by default the best for its kind."""
    value: int | None = None
    mod: int = 0
    pool: str | None = None
    take: str | None = None
    """The severity of an injury that the target accepts."""
    injury: str | None = None

    def check(self, actor: Character) -> None:
        actor.require_fighting("attack")
        if (self._skill(actor) is None) == (self.value is None):
            skill, value = Option("skill"), Option("value")
            raise UsageError(
                ["give either ", skill, " to roll the attack, or ", value, " to state it"]
            )

    def guard(self, target: Character) -> Working:
        return target.defense_modifiers()

    def _skill(self, attacker: Character) -> str | None:
        if self.skill is None and self.value is None and attacker.in_fight and not self.pool:
            return max(_attack_skills(attacker), key=partial(_mean_roll, attacker), default=None)
        return self.skill

    def _pool(self, attacker: Character) -> str:
        if self.skill is None or self.pool:
            return attacker.rules.pools.name(self.pool or attacker.conflict)
        return harmed_by(attacker, self.skill)

    def declare(
        self, scene: Scene, attacker: Character, guard: Working
    ) -> strikes.Volley[Character]:
        pool = self._pool(attacker)
        hindrances = against_target(guard)
        typed = self._skill(attacker)
        if typed is None:
            shot = Shot((self.value or 0) + self.mod, pool, self.take, self.injury, hindrances)
            return strikes.Volley("a stated value", (shot,), is_melee=False)
        skill, kind = known_skill(attacker, typed, self.pool)
        roll = SkillRoll.of(attacker, skill, kind, self.mod)
        shot = Shot(roll, pool, self.take, self.injury, hindrances)
        return strikes.Volley(skill, (shot,), _is_melee(attacker, skill))

    def outcome(self, scene: Scene, exchange: strikes.Exchange[Character]) -> Result:
        attacker, _, target, before, dealt = exchange
        if dealt is None:
            return Result(Outcome.MISS, True, amounts={"damage": 0})
        return after_hit(target, before, self._pool(attacker), dealt)


def harmed_by(character: Character, typed: str) -> str:
    """The pool that an attack with a skill drains."""
    skill, kind = known_skill(character, typed, None)
    listed = character.rules.skills
    return (listed[skill].harms if skill in listed else None) or kind


def _attack_skills(fighter: Character) -> list[str]:
    """Those that drain the pool of the conflict under way."""
    listed = (name for name, skill in fighter.rules.skills.items() if skill.attack)
    return [name for name in listed if harmed_by(fighter, name) == fighter.conflict]


def _is_melee(fighter: Character, skill: str) -> bool:
    listed = fighter.rules.skills
    return skill in listed and listed[skill].attack is Range.MELEE


def _mean_roll(fighter: Character, skill: str) -> float:
    roll = SkillRoll.of(fighter, *known_skill(fighter, skill, None), mod=0)
    return (roll.die.low + roll.die.high) / 2 + total_of(roll.modifiers)


class StressPolicy(Policy[Character]):
    """Automatic fighters attack with their best skill, and accept no injury by choice (house)."""

    def guard(self, fighter: Character) -> Working:
        return fighter.defense_modifiers()

    def outlook(self, fighter: Character, guard: Working) -> Hashable:
        return tuple(map(fighter.penalty, fighter.rules.pools)), fighter.conditions

    def with_outlook(self, model: Character, fighter: Character) -> Character:
        return replace(model, injuries=fighter.injuries, conditions=fighter.conditions)

    def plans(self, fighter: Character, guard: Working) -> Iterable[Plan[Character]]:
        pins = fighter.fight_plan
        if pins.weapon:
            return [Plan(Attack(pins.weapon, mod=pins.mod), is_pinned=True)]
        return [Plan(Attack(skill, mod=pins.mod)) for skill in _attack_skills(fighter)]


def _settle_last_hit(scene: Scene, fighter: Character) -> None:
    """It can no longer be traded for an injury."""
    if fighter.last_hit:
        fighter.last_hit = None


class StressCombat(Combat[Character]):
    def __init__(self, pool: str | None) -> None:
        self.pool = pool

    def initiative(self, fighter: Character) -> tuple[int, ...]:
        return (fighter.attributes[fighter.rules.pools[fighter.conflict].offense],)

    def choices(self, fighter: Character) -> Iterable[Choice[Character]]:
        return [
            Choice("attack", Attack(skill), _is_melee(fighter, skill))
            for skill in _attack_skills(fighter)
        ]

    def columns(self, fighter: Character) -> dict[str, Cell]:
        stress = f"{fighter.vigor}/{fighter.full(fighter.conflict)}"
        return {"Stress": stress, "Injuries": ", ".join(one.severity for one in fighter.injuries)}

    def enlist(self, fighter: Character, ally: Character | None) -> None:
        pool = fighter.rules.pools.name(ally.conflict if ally else self.pool or PHYSICAL)
        fighter.conflict_pool = None if pool == PHYSICAL else pool

    def upkeep(self) -> Sequence[Upkeep[Character]]:
        return [_settle_last_hit]

    def policy(self) -> StressPolicy:
        return StressPolicy()


class Terms(actions.Terms):
    """The kind of a conflict, physical by default."""

    game = "stress"

    pool: str | None = None

    def combat(self) -> StressCombat:
        return StressCombat(self.pool)


class FightOver(Event):
    kind = "fight over"

    was_out: bool

    def sentence(self) -> Phrase:
        again = ", who may fight again" if self.was_out else ""
        return f"The fight is over for {self.name}{again}."


class EndFight(Each[Character]):
    """End the fight for each chosen character, as `fight end` does for all."""

    verb = "stress end"

    def play(self, scene: Scene, character: Character) -> Result:
        scene.tell(FightOver(character, character.out_of_fight))
        character.end_fight()
        return Result(Outcome.ENDED)
