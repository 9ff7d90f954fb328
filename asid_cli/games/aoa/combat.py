"""The choices of a fight other than an attack, and this game's side of the fight engine."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import ClassVar

from asid_cli.core.actions import Chooses, Each, Pair, is_allowed, require_counts
from asid_cli.core.errors import Refusal
from asid_cli.core.events import Event, Rolled
from asid_cli.core.frozen import replace
from asid_cli.core.phrases import Option, Phrase, Verb
from asid_cli.core.results import Outcome, Result, Takes
from asid_cli.core.scene import Amount, Scene
from asid_cli.core.sheet import Cell
from asid_cli.core.working import figure
from asid_cli.dice.terms import Die
from asid_cli.fight.combat import Choice, Combat, Upkeep
from asid_cli.fight.events import Leaves
from asid_cli.fight.fighter import Left
from asid_cli.fight.policy import Plan, Policy
from asid_cli.games.aoa import attacks, sheet
from asid_cli.games.aoa.attacks import Attack, Blow, Guard, defence
from asid_cli.games.aoa.character import HEAD, LEGS, Character, Kind, Stance, Weapon
from asid_cli.games.aoa.checks import require_limbs

# The game's own die has 101 faces, and so no even chance.
_PERCENTILE = Die(0, 99)


class Casts(Event):
    kind = "casts"

    spell: str | None
    mana: int
    defence: Fraction

    def sentence(self) -> Phrase:
        return (
            f"{self.name} casts {self.spell or 'a spell'}: mana {self.mana} left,"
            f" defence {figure(self.defence)} until the next action."
        )


class Defends(Event):
    kind = "defends"

    defence: Fraction

    def sentence(self) -> Phrase:
        return f"{self.name} defends: defence {figure(self.defence)} until the next action."


class Shifts(Event):
    kind = "shifts"

    stance: Stance

    def sentence(self) -> Phrase:
        return f"{self.name} will {self.stance} once the enemy has attacked."


class Runs(Rolled):
    kind = "runs"

    away_from: Character
    roll: int | None
    chance: int
    success: bool

    def sentence(self) -> Phrase:
        how = "Speed and stamina decide"
        if self.roll is not None:
            how = f"An even match, under {self.chance}. Rolled {self.roll}"
        result = "escapes" if self.success else "caught"
        return f"{self.name} runs from {self.away_from.name}. {how}: {result}."


class Cast(Each[Character]):
    """The user supplies the spell's cost and its effects."""

    verb = "aoa cast"
    chooses = Chooses.ACTOR

    spell: str | None = None
    mana: int = 0

    def check(self, actor: Character) -> None:
        require_counts(mana=self.mana)
        actor.require_fighting("cast")
        if self.mana > actor.mana:
            mend = Verb("heal", Option("mana", "N"))
            if self.mana > actor.max_mana:
                mend = Verb("award", Option("train", "mana=N"))
            raise Refusal(f"{actor.name} has {actor.mana} mana of {actor.max_mana}", mend)

    def play(self, scene: Scene, character: Character) -> Result:
        character.mana -= self.mana
        character.stance = Stance.CAST
        scene.tell(Casts(character, self.spell, character.mana, defence(character)))
        return Result(Outcome.CAST, takes=Takes.THE_TURN)


class Defend(Each[Character]):
    verb = "aoa defend"
    chooses = Chooses.ACTOR

    def check(self, actor: Character) -> None:
        actor.require_fighting("defend")

    def play(self, scene: Scene, character: Character) -> Result:
        character.stance = Stance.DEFEND
        scene.tell(Defends(character, defence(character)))
        return Result(Outcome.DEFENDING, takes=Takes.THE_TURN)


class Advance(Each[Character]):
    """Spend the turn to close in. It needs no roll, and happens as the round ends."""

    verb = "aoa advance"
    stance: ClassVar[Stance] = Stance.ADVANCE
    chooses = Chooses.ACTOR

    def check(self, actor: Character) -> None:
        actor.require_fighting("move")
        require_limbs(actor, *LEGS)

    def play(self, scene: Scene, character: Character) -> Result:
        character.stance = self.stance
        scene.tell(Shifts(character, self.stance))
        return Result(Outcome.MOVED, takes=Takes.THE_TURN)


class Retreat(Advance):
    """As `Advance`, but away."""

    verb = "aoa retreat"
    stance = Stance.RETREAT


class RunAway(Pair[Character]):
    """More speed and stamina escapes, less of both fails, and anything else is an even chance."""

    verb = "aoa run"

    damage: Amount | None = None
    """The weapon of the free hit, if not the chaser's own."""

    def check(self, actor: Character) -> None:
        actor.require_fighting("run")
        require_limbs(actor, *LEGS)

    def play(self, scene: Scene, actor: Character, target: Character) -> Result:
        target.require_fighting("give chase")
        rules = actor.rules
        roll = None
        if actor.speed > target.speed and actor.stamina > target.stamina:
            escapes = True
        elif not actor.stamina or (actor.speed < target.speed and actor.stamina < target.stamina):
            escapes = False
        else:
            roll = scene.dice.face(_PERCENTILE, actor.name, "escape", (rules.escape_percent,))
            escapes = roll < rules.escape_percent
        actor.stance = None
        scene.tell(Runs(actor, target, roll, rules.escape_percent, escapes))
        result = self._escape(scene, actor) if escapes else self._free_hit(scene, actor, target)
        return result._replace(takes=Takes.THE_TURN)

    def _escape(self, scene: Scene, runner: Character) -> Result:
        if runner.in_fight:
            runner.left = Left.FLED
            scene.tell(Leaves(runner, Left.FLED))
        return Result(Outcome.ESCAPED, amounts={"damage": 0})

    def _free_hit(self, scene: Scene, runner: Character, chaser: Character) -> Result:
        own = None if chaser.weapon_dropped else chaser.weapon
        is_armed = self.damage is not None or (own and own.arm not in chaser.useless_limbs)
        weapon = attacks.weapon_of(chaser, self.damage, None) if is_armed else Weapon()
        extra = "free hit", runner.rules.free_hit_damage
        bonuses = attacks.damage_modifiers(chaser, weapon.kind is Kind.ARROW, extra, runner.ac)
        blow = Blow(attacks.roll_damage(scene, chaser, weapon.damage, bonuses))
        dealt = blow.land(scene, runner, "")
        result = attacks.after_blow(scene, chaser, runner, dealt)
        return result._replace(
            outcome=Outcome.DEAD if runner.is_dead else Outcome.CAUGHT, failed=True
        )


def _is_armed(fighter: Character) -> bool:
    return fighter.weapon is not None and is_allowed(Attack(), fighter)


class AoaPolicy(Policy[Character]):
    """Automatic fighters weigh plain, brutal and aimed attacks. They cast no spells (house)."""

    def guard(self, fighter: Character) -> Guard:
        return attacks.guard_of(fighter)

    def outlook(self, fighter: Character, guard: Guard) -> Hashable:
        return fighter.head_blows, fighter.conditions

    def with_outlook(self, model: Character, fighter: Character) -> Character:
        return replace(model, head_blows=fighter.head_blows, conditions=fighter.conditions)

    def plans(self, fighter: Character, guard: Guard) -> Iterator[Plan[Character]]:
        mod = fighter.fight_plan.mod
        if not _is_armed(fighter):
            yield Plan(Attack(fighter.rules.unarmed_damage, Kind.BLUNT, mod=mod))
            return
        for aim in (None, HEAD):
            for brutal in (False, True):
                yield Plan(Attack(aim=aim, brutal=brutal, mod=mod))

    def remarks(self, fighter: Character) -> Iterable[str]:
        return [] if _is_armed(fighter) else ["holds no weapon"]


def _stop_moving(scene: Scene, fighter: Character) -> None:
    if fighter.stance in (Stance.ADVANCE, Stance.RETREAT):
        fighter.stance = None


class AoaCombat(Combat[Character]):
    def initiative(self, fighter: Character) -> tuple[int, ...]:
        return (fighter.speed,)

    def choices(self, fighter: Character) -> Iterator[Choice[Character]]:
        if fighter.weapon:
            is_melee = fighter.weapon.kind is not Kind.ARROW
            yield Choice("attack", Attack(), is_melee)
            yield Choice("brutal", Attack(brutal=True), is_melee)
        yield Choice("item", Attack(item="an item"), is_melee=True)
        yield Choice("cast", Cast())
        yield Choice("defend", Defend())
        yield Choice("run", RunAway())
        yield Choice("advance", Advance())
        yield Choice("retreat", Retreat())

    def check_move(self, fighter: Character, away: bool) -> None:
        require_limbs(fighter, *LEGS)

    def columns(self, fighter: Character) -> dict[str, Cell]:
        brief = sheet.summary(fighter)
        return {"Health": brief["Health"], "Def": brief["Defence"]}

    def state(self, fighter: Character) -> str:
        return ", ".join(sheet.conditions(fighter))

    def delayed_move(self, fighter: Character) -> bool | None:
        if fighter.stance not in (Stance.ADVANCE, Stance.RETREAT):
            return None
        return fighter.stance is Stance.RETREAT

    def upkeep(self) -> Sequence[Upkeep[Character]]:
        return [_stop_moving]

    def end_turn(self, fighter: Character, acted: bool) -> None:
        """A stance lasts until its bearer's next turn. Each action sets its own."""
        if fighter.stance and not acted:
            fighter.stance = None

    def policy(self) -> AoaPolicy:
        return AoaPolicy()
