"""What a blow does: Stamina, Wounds, unconsciousness, collapse, death, and fire."""

from collections.abc import Iterable, Iterator
from functools import partial

from asid_cli.core import character as core
from asid_cli.core.actions import Act, Each, Roles
from asid_cli.core.errors import Refusal
from asid_cli.core.events import Died
from asid_cli.core.phrases import Option
from asid_cli.core.results import Outcome, Result, Takes
from asid_cli.core.scene import Amount, Scene
from asid_cli.fight import strikes
from asid_cli.games.asid.checks import check, require_spirit, roll_d100
from asid_cli.games.asid.combat import events
from asid_cli.games.asid.formulas import Attribute
from asid_cli.games.asid.gear.items import Special
from asid_cli.games.asid.sheet.character import Character


class Blow(strikes.Blow[Character]):
    plasma: bool = False
    laser: bool = False
    flame: bool = False
    spirit: bool = False
    """Whether the victim spends Spirit to stay conscious, while it lasts."""

    @classmethod
    def of(cls, amount: int, special: tuple[Special, ...], spirit: bool) -> "Blow":
        kinds = Special.PLASMA in special, Special.LASER in special, Special.FLAME in special
        return cls(amount, *kinds, spirit)

    def land(self, scene: Scene, victim: Character, cause: str) -> int:
        """Apply the whole blow, and then the checks that it forces."""
        amount = self.amount
        stats = victim.stats
        had, stamina = victim.wounds, victim.stamina
        wounds = min(stats.max_wounds, had + stats.wounds_from(amount))
        victim.stamina, victim.wounds = max(0, stamina - amount), wounds
        if scene.listening:
            scene.tell(events.Struck(victim, amount, (stamina, victim.stamina), (had, wounds)))
        if wounds == stats.max_wounds:
            die(scene, victim, f"{cause}, which liquefied the body" if self.plasma else cause)
            return amount
        if wounds > had or (amount and not victim.stamina):
            victim.first_aid_due = True
        if stamina and not victim.stamina:
            scene.tell(events.Collapsed(victim))
        self._stay_conscious(scene, victim, range(had + 1, wounds + 1))
        if self.laser:
            victim.laser_wounds += wounds - had
        elif wounds > had and had == victim.laser_wounds:
            # The new Wound heals first and starts its own count of days, so set the old one aside.
            victim.laser_clock = victim.wound_clock if had else 0
            victim.wound_clock = 0
        if self.plasma:
            victim.plasma_burned = True
            _risk_a_limb(scene, victim)
        if self.flame and not victim.burning:
            victim.burning = True
            scene.tell(events.CaughtFire(victim))
        return amount

    def _stay_conscious(self, scene: Scene, victim: Character, new_wounds: Iterable[int]) -> None:
        for wound in new_wounds:
            victim.wounds = wound  # Each check has the penalty reached with its own Wound.
            if victim.stamina and not victim.unconscious:
                spirit = self.spirit and victim.spirit > 0
                if not check(scene, victim, Attribute.CON, (), "Wound", spirit).success:
                    victim.unconscious = True
                    scene.tell(events.FellUnconscious(victim))


def _risk_a_limb(scene: Scene, victim: Character) -> None:
    """The lower half of the rolls that take a limb take an arm, and the rest a leg (house)."""
    risk = victim.rules.limb_loss_chance
    limb = None
    roll = roll_d100(scene, victim, "plasma limb loss", risk + 1, [risk // 2 + 1])
    if roll <= risk:
        victim.lost_limbs += 1
        if victim.lost_arms < 2 and (roll <= risk // 2 or victim.lost_legs == 2):
            victim.lost_arms += 1
            limb = "an arm"
        elif victim.lost_legs < 2:
            victim.lost_legs += 1
            limb = "a leg"
    scene.tell(events.PlasmaRolled(victim, roll, risk, roll <= risk, limb))


def die(scene: Scene, victim: Character, cause: str) -> None:
    victim.dead, victim.died_of = True, cause
    victim.first_aid_due = victim.unconscious = victim.burning = False
    scene.tell(Died(victim, cause))


def outcome_of(victim: Character, wounds_before: int) -> Outcome:
    """For a blow that landed."""
    if not victim.is_standing:
        return Outcome(victim.status)
    return Outcome.WOUNDED if victim.wounds > wounds_before else Outcome.HURT


class Damage(Each[Character]):
    """One blow from the game master."""

    verb = "damage"

    amount: Amount
    plasma: bool = False
    laser: bool = False
    flame: bool = False
    spirit: bool = False

    def play(self, scene: Scene, character: Character) -> Result:
        require_spirit(character, self.spirit)
        had = character.wounds
        dealt = scene.amount(character, self.amount, "damage")
        blow = Blow(dealt, self.plasma, self.laser, self.flame, self.spirit)
        blow.land(scene, character, "a plasma blast" if self.plasma else "a blow")
        amounts = {"damage": dealt, "wounds": character.wounds - had}
        return Result(outcome_of(character, had), amounts=amounts)


def burn(scene: Scene, victim: Character, spirit: bool) -> None:
    amount = scene.amount(victim, victim.rules.fire_damage, "fire")
    Blow(amount, spirit=spirit).land(scene, victim, "fire")


def beat_at_fire(scene: Scene, helper: Character, mod: int, spirit: bool) -> bool:
    """An action and a check put a fire out (house)."""
    test, modifiers = helper.rules.extinguish_attribute, [("modifier", mod)]
    return check(scene, helper, test, modifiers, "putting out fire", spirit).success


def douse(scene: Scene, victim: Character, success: bool) -> Result:
    victim.burning = not success
    scene.tell(events.FireFought(victim, success))
    return Result.of_check(success)._replace(takes=Takes.THE_TURN)


class Extinguish(Each[Character]):
    """Each one who burns tries to put the fire out, or the one named in `by` does."""

    verb = "fight extinguish"

    by: str | None = None
    mod: int = 0
    spirit: bool = False

    def check(self, actor: Character) -> None:
        if not actor.burning:
            raise Refusal(f"{actor.name} is not on fire", "choose who is with ", Option("who"))
        if self.by is None:
            require_able_to_smother(actor)

    def acts(self, roles: Roles[Character]) -> Iterator[Act]:
        helper = None if self.by is None else core.find(roles.cast, self.by)
        if helper is not None and not isinstance(helper, Character):
            raise Refusal(f"{helper.name} is of another game", "choose another with ", Option("by"))
        for victim in [one for one in roles.chosen if one.burning] or roles.chosen[:1]:
            self.check(victim)
            actor = helper or victim
            require_able_to_smother(actor)
            yield Act(victim, partial(self._help, actor, victim), others=[actor], actor=actor)

    def play(self, scene: Scene, character: Character) -> Result:
        return self._help(character, character, scene)

    def _help(self, helper: Character, victim: Character, scene: Scene) -> Result:
        return douse(scene, victim, beat_at_fire(scene, helper, self.mod, self.spirit))


def require_able_to_smother(helper: Character) -> None:
    try:
        helper.require_action("put out a fire")
    except Refusal as refusal:
        raise Refusal(refusal.reason, "name someone who can with ", Option("by")) from None


class _Dousing(strikes.Blow[Character]):
    success: bool

    def land(self, scene: Scene, victim: Character, cause: str) -> int:
        douse(scene, victim, self.success)
        return 0


class _Smothering(strikes.Shot[Character]):
    success: bool

    def roll(self, scene: Scene, attacker: core.Character, target: core.Character) -> _Dousing:
        return _Dousing(0, self.success)


class Smother(strikes.Strike[Character, None]):
    """`Extinguish` by one fighter on another, in the parts that an automatic fight needs."""

    verb = "fight extinguish"
    takes = Takes.THE_TURN

    spirit: bool = False

    def check(self, actor: Character) -> None:
        actor.require_action("put out a fire")

    def guard(self, target: Character) -> None:
        Extinguish(by=target.name).check(target)

    def declare(self, scene: Scene, attacker: Character, guard: None) -> strikes.Volley[Character]:
        shot = _Smothering(beat_at_fire(scene, attacker, 0, self.spirit))
        return strikes.Volley("", (shot,), is_melee=False)

    def outcome(self, scene: Scene, exchange: strikes.Exchange[Character]) -> Result:
        return Result.of_check(not exchange.target.burning)
