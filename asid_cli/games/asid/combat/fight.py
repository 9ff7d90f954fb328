"""This game's side of the fight engine, and the options of its fights."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from asid_cli.core.actions import Act, Action, Chooses, Roles
from asid_cli.core.errors import Refusal
from asid_cli.core.results import Result, Takes
from asid_cli.core.scene import Scene
from asid_cli.core.sheet import Cell
from asid_cli.fight import actions
from asid_cli.fight.combat import Choice, Combat, Upkeep
from asid_cli.fight.policy import Policy
from asid_cli.fight.steps import Alone, Led, Step
from asid_cli.games.asid.checks import require_spirit
from asid_cli.games.asid.combat import phases
from asid_cli.games.asid.combat.attack import Attack, Cleave
from asid_cli.games.asid.combat.damage import Extinguish, burn
from asid_cli.games.asid.combat.fear import Hide, wear_off
from asid_cli.games.asid.combat.phases import Spirit, Use
from asid_cli.games.asid.combat.policy import AsidPolicy
from asid_cli.games.asid.formulas import Attribute
from asid_cli.games.asid.gear.items import Special
from asid_cli.games.asid.gear.readying import Reload, SetUp
from asid_cli.games.asid.sheet import display
from asid_cli.games.asid.sheet.character import Character, Response


class AsidCombat(Combat[Character]):
    def __init__(self, spirit: Spirit, every_personal_fear: bool) -> None:
        self.spirit, self.every_personal_fear = spirit, every_personal_fear

    def initiative(self, fighter: Character) -> tuple[int | Fraction, ...]:
        return fighter.stats.sequence, fighter.stats.score(Attribute.AGI)

    def choices(self, fighter: Character) -> Iterable[Choice[Character]]:
        yield Choice("cleave", Cleave(), is_melee=True)
        yield Choice("extinguish", Extinguish())
        yield Choice("hide", Hide())
        carried = fighter.weapons()
        yield from (
            Choice("attack", Attack(weapon.name), not weapon.magazine) for weapon in carried
        )
        yield from (Choice("reload", Reload(gun.name)) for gun in carried if gun.magazine)
        yield from (
            Choice("set up", SetUp(gun.name)) for gun in carried if gun.has(Special.MOUNTED)
        )

    def check_move(self, fighter: Character, away: bool) -> None:
        if fighter.fear_response is not (Response.FLIGHT if away else Response.FIGHT):
            fighter.require_free("move away" if away else "move closer")
        if fighter.is_overloaded and not fighter.is_fleeing:
            raise Refusal(
                f"{fighter.name} is over the Carrying Limit and can't move", "drop something"
            )

    def columns(self, fighter: Character) -> dict[str, Cell]:
        stamina, wounds = display.pools(fighter).values()
        return {"Stam": stamina, "Wnd": wounds, "In hand": display.in_hand(fighter)}

    def state(self, fighter: Character) -> str:
        return display.state(fighter)

    def on_meeting(self, enemies: Sequence[Character]) -> Alone[Character]:
        return phases.FaceHorrors(enemies, self.every_personal_fear, self.spirit)

    def opening(self, enemies: Sequence[Character]) -> Sequence[Sequence[Led[Character]]]:
        beasts = [kind for kind, one in phases.kinds_among(enemies).items() if phases.is_beast(one)]
        lore = [phases.BeastLore(kind, self.spirit) for kind in beasts]
        return [phases.Tactics(self.spirit)], lore

    def enlist(self, fighter: Character, ally: Character | None) -> None:
        fighter.cool_weapons(fully=True)
        fighter.tactics_bonus = bool(ally and ally.tactics_bonus)
        if ally:
            fighter.weak_points = ally.weak_points

    def upkeep(self) -> Sequence[Upkeep[Character]]:
        return self._fire_burns, self._fear_runs_down, _weapons_rest

    def _fire_burns(self, scene: Scene, fighter: Character) -> None:
        if fighter.burning:
            burn(scene, fighter, self.spirit.spends(fighter, Use.SURVIVAL))

    def _fear_runs_down(self, scene: Scene, fighter: Character) -> None:
        if fighter.fear_response:
            wear_off(scene, fighter, self.spirit.spends(fighter, Use.FEAR))

    def closing(self) -> Sequence[Step[Character]]:
        fires, gathering = phases.PutOutFires(self.spirit), phases.GatherWeapons(self.spirit)
        return fires, gathering, phases.ReopenWounds(), phases.FirstAid(self.spirit)

    def cause_of_death(self, fighter: Character) -> str | None:
        return fighter.died_of

    def policy(self) -> Policy[Character]:
        return AsidPolicy(self.spirit)


def _weapons_rest(scene: Scene, fighter: Character) -> None:
    """A hot weapon cools, and the moment for a Cleave has passed."""
    fighter.cool_weapons(fully=False)
    if fighter.may_cleave:
        fighter.may_cleave = False


class Terms(actions.Terms):
    """The options of this game's fights.

    `spirit_on` and `foe_spirit_on` list the rolls on which each side spends Spirit, such as
    "fear, attack". With `personal_fears`, every one is checked, whoever the foes are.
    """

    game = "asid"

    spirit_on: str | None = None
    foe_spirit_on: str | None = None
    personal_fears: bool = False

    def combat(self) -> AsidCombat:
        return AsidCombat(Spirit.on(self.spirit_on, self.foe_spirit_on), self.personal_fears)


class Study(Action[Character]):
    """Spend a turn on Beast Lore, to find the target's weak point for one's whole side."""

    verb = "fight study"
    chooses = Chooses.TWO

    mod: int = 0
    spirit: bool = False

    def check(self, actor: Character) -> None:
        actor.require_action("study a beast")
        require_spirit(actor, self.spirit)

    def acts(self, roles: Roles[Character]) -> Iterator[Act]:
        scholar, beast = roles.chosen
        self.check(scholar)
        if not phases.is_beast(beast):
            raise Refusal(f"{beast.name} is {beast.species}, and no beast", "choose another target")
        present = (one for one in roles.cast if isinstance(one, Character) and one is not beast)
        allies = [one for one in present if one.in_party == scholar.in_party]
        uses = frozenset([Use.ALL] if self.spirit else [])
        lore = phases.BeastLore(beast.kind, Spirit(uses, uses), self.mod)

        def play(scene: Scene) -> Result:
            success = lore.attempt(scene, scholar)
            for ally in allies if success else ():
                lore.benefit(ally)
            return Result.of_check(success)._replace(takes=Takes.THE_TURN)

        yield Act(scholar, play, others=allies)
