"""What a blow does: Stamina, Wounds, unconsciousness, collapse, death, and fire."""

from collections.abc import Sequence

from asid_cli.core.errors import Refusal
from asid_cli.core.scene import Result, Scene
from asid_cli.dice.terms import Expression
from asid_cli.games.asid.character import Character
from asid_cli.games.asid.checks import chance, check, require_spirit
from asid_cli.games.asid.formulas import Attribute


def take_blow(
    scene: Scene,
    victim: Character,
    amount: int,
    cause: str,
    special: Sequence[str] = (),
    spirit: bool = False,
) -> None:
    """Apply the whole blow, then the checks that it forces. `spirit` is spent while it lasts."""
    stats, had, stamina = victim.stats, victim.wounds, victim.stamina
    wounds = min(stats.max_wounds, had + stats.wounds_from(amount))
    victim.stamina, victim.wounds = max(0, stamina - amount), wounds
    scene.tell(
        victim, "blow", damage=amount, stamina=(stamina, victim.stamina), wounds=(had, wounds)
    )
    if wounds == stats.max_wounds:
        die(scene, victim, f"{cause}, which liquefied the body" if "Plasma" in special else cause)
        return
    if wounds > had or (amount and not victim.stamina):
        victim.first_aid_due = True
    if stamina and not victim.stamina:
        scene.tell(victim, "collapsed")
    for wound in range(had + 1, wounds + 1):
        if not victim.is_standing:
            break
        victim.wounds = wound  # Each check has the penalty reached with its own Wound.
        if not check(
            scene, victim, Attribute.CON, (), "Wound", spirit and victim.spirit > 0
        ).success:
            victim.unconscious = True
            scene.tell(victim, "unconscious")
    victim.wounds = wounds
    if "Laser" in special:
        victim.laser_wounds += wounds - had
    if "Plasma" in special:
        victim.plasma_burned = True
        lost, roll = chance(scene, victim, victim.rules.limb_loss_chance, "plasma limb loss")
        victim.lost_limbs += lost
        scene.tell(victim, "plasma", roll=roll, chance=victim.rules.limb_loss_chance, lost=lost)
    if "Flame" in special and not victim.burning:
        victim.burning = True
        scene.tell(victim, "on fire")


def die(scene: Scene, victim: Character, cause: str) -> None:
    victim.dead, victim.died_of = True, cause
    victim.first_aid_due = victim.unconscious = victim.burning = False
    scene.tell(victim, "dead", cause=cause)


def outcome(victim: Character, wounds_before: int) -> str:
    """The word for a blow that landed."""
    if not victim.is_standing:
        return victim.status
    return "wounded" if victim.wounds > wounds_before else "hurt"


def damage(
    scene: Scene,
    victim: Character,
    amount: Expression,
    *,
    plasma: bool = False,
    laser: bool = False,
    flame: bool = False,
    spirit: bool = False,
) -> Result:
    """One blow from the game master."""
    if spirit:
        require_spirit(victim)
    special = ["Plasma"] * plasma + ["Laser"] * laser + ["Flame"] * flame
    had, dealt = victim.wounds, scene.amount(victim, amount, "damage")
    take_blow(scene, victim, dealt, "a plasma blast" if plasma else "a blow", special, spirit)
    return Result(outcome(victim, had), amounts={"damage": dealt, "wounds": victim.wounds - had})


def burn(scene: Scene, victim: Character, spirit: bool = False) -> None:
    amount = scene.amount(victim, victim.rules.fire_damage, "fire")
    take_blow(scene, victim, amount, "fire", spirit=spirit)


def beat_out_fire(
    scene: Scene, helper: Character, victim: Character, mod: int = 0, spirit: bool = False
) -> bool:
    """An action and a check put a fire out (house)."""
    if not victim.burning:
        raise Refusal(f"{victim.name} is not on fire; choose who is with --who")
    test = helper.rules.extinguish_attribute
    if check(scene, helper, test, [("modifier", mod)], "putting out fire", spirit).success:
        victim.burning = False
    scene.tell(victim, "fire fought", out=not victim.burning)
    return not victim.burning
