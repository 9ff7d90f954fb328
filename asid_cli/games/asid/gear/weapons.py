"""Handling a weapon: choosing it, holding it, loading it and firing it."""

from asid_cli.core.errors import Refusal
from asid_cli.core.names import fold
from asid_cli.core.phrases import Option, Verb
from asid_cli.core.records import replace
from asid_cli.core.scene import Scene
from asid_cli.games.asid.checks import roll_d100
from asid_cli.games.asid.formulas import Skill
from asid_cli.games.asid.gear import events
from asid_cli.games.asid.gear.carried import Carried
from asid_cli.games.asid.gear.items import UNARMED, Item, Special, Weapon
from asid_cli.games.asid.sheet.character import Character

ANOTHER_WEAPON = ("choose another ", Option("weapon"))


def choose(character: Character, name: str | None) -> Weapon:
    """The weapon of that name, or the one in hand."""
    if name is None:
        return character.in_hand()
    if weapon := character.weapon_named(name.strip()):
        return weapon
    if fold(name) in ("fist", "fists", "none", "unarmedcombat"):
        return UNARMED
    name = character.items.name(name)
    weapon = character.weapon_named(name)
    if weapon is None:
        have = ", ".join(own.name for own in character.weapons())
        raise Refusal(f"{character.name} has no {name} to fight with", f"choose from {have}")
    return weapon


def slot_of(character: Character, item: Item) -> int | None:
    """Where an item is in the inventory. Of several alike, the first that is loaded."""
    first = None
    for slot, carried in enumerate(character.inventory):
        if carried.item is item:
            if carried.loaded:
                return slot
            if first is None or (carried.ammo and not character.inventory[first].ammo):
                first = slot
    return first


def put(character: Character, slot: int, carried: Carried | None) -> None:
    """Replace an entry of the inventory, or remove it and let go of it."""
    inventory = list(character.inventory)
    if carried is not None:
        inventory[slot] = carried
        character.inventory = tuple(inventory)
        return
    gone = inventory.pop(slot).item
    character.inventory = tuple(inventory)
    if slot_of(character, gone) is None:
        if character.wielding == gone.name:
            character.wielding = None
        if character.off_hand == gone.name:
            character.off_hand = None
        plan = character.fight_plan  # It can't name a weapon that neither file nor table has.
        if fold(plan.weapon or "") == fold(gone.name) and gone.name not in character.items:
            character.fight_plan = replace(plan, weapon=None)


def reload_actions(character: Character, weapon: Weapon) -> int:
    """The Reload number, less one for a skilled user with a quiver or harness."""
    rules = character.rules
    if weapon.has(Special.SINGLE_USE):
        return 0  # The next tube is another weapon, and drawing is free.
    harness = rules.starting_harness if character.harness is None else character.harness
    skilled = character.stats[weapon.skill] >= rules.fast_reload_skill
    return max(0, weapon.reload - 1) if harness and skilled else weapon.reload


def loose_rounds(character: Character, carried: Carried) -> int:
    """The rounds for a gun that are listed on their own."""
    ammo = carried.item.ammo if isinstance(carried.item, Weapon) else None
    return sum(one.ammo for one in character.inventory if one.item is ammo)


def spare_rounds(character: Character, carried: Carried) -> int:
    if carried.item.has(Special.FREE_AMMO):
        return 1
    return carried.ammo + loose_rounds(character, carried)


def refill(character: Character, slot: int, gun: Weapon) -> Carried:
    """Load a gun from its own spare rounds, and then from loose ones."""
    carried = filled(character.inventory[slot], gun)
    for place, other in enumerate(character.inventory):
        if other.item is gun.ammo and (taken := min(other.ammo, gun.magazine - carried.loaded)):
            put(character, place, replace(other, ammo=other.ammo - taken))
            carried = replace(carried, loaded=carried.loaded + taken)
    put(character, slot, carried)
    return carried


def filled(carried: Carried, weapon: Weapon) -> Carried:
    if weapon.has(Special.FREE_AMMO):
        return replace(carried, loaded=weapon.magazine, reloading=0)
    rounds = min(weapon.magazine - carried.loaded, carried.ammo)
    return replace(carried, loaded=carried.loaded + rounds, ammo=carried.ammo - rounds, reloading=0)


def holder_of(character: Character, gun: Weapon) -> tuple[int, Carried]:
    slot = slot_of(character, gun) or 0
    return slot, character.inventory[slot]


def rounds_ready(character: Character, gun: Weapon) -> int:
    """What can be fired this turn, after any free reload."""
    _, carried = holder_of(character, gun)
    if reload_actions(character, gun):
        return carried.loaded
    return min(gun.magazine, carried.loaded + spare_rounds(character, carried))


def has_hands(character: Character, weapon: Weapon) -> bool:
    """Without an arm only 1-Handed weapons serve, and without both only the body's own (house)."""
    if not character.lost_arms or weapon in (UNARMED, character.natural_weapon):
        return True
    return character.lost_arms == 1 and weapon.has(Special.ONE_HANDED)


def require_hands(character: Character, weapon: Weapon) -> None:
    if not has_hands(character, weapon):
        raise Refusal(f"{character.name} lacks the arms for {weapon.name}", *ANOTHER_WEAPON)


def require_ready(character: Character, weapon: Weapon, shots: int) -> None:
    require_hands(character, weapon)
    if not weapon.magazine:
        return
    slot, carried = holder_of(character, weapon)
    if weapon.has(Special.MOUNTED) and not carried.set_up:
        raise Refusal(f"{weapon.name} is Mounted and fires only when set up", Verb("gear setup"))
    if weapon.has(Special.BACKPACK):
        require_free_back(character, weapon, slot)
    ready = rounds_ready(character, weapon)
    whose = f"{character.name}'s {weapon.name}"
    if 0 < ready < shots:
        raise Refusal(f"{whose} holds only {ready}", "lower ", Option("shots"))
    if not ready:
        has_spares = spare_rounds(character, carried)
        mend = Verb("gear reload" if has_spares else f'shop buy "{weapon.name} ammo"')
        raise Refusal(f"{whose} is empty", mend, ", or ", *ANOTHER_WEAPON)


def require_free_back(character: Character, item: Item, own_slot: int | None = None) -> None:
    """A Backpack weapon shares the back with no pack and no other such weapon."""
    for slot, other in enumerate(one.item for one in character.inventory):
        clashes = other.has(Special.BACKPACK) or (
            other.has(Special.PACK) and item.has(Special.BACKPACK)
        )
        if clashes and slot != own_slot:
            reason = f"{character.name} can't wear both {item.name} and {other.name}"
            raise Refusal(reason, "drop or sell one")


def bring_to_bear(scene: Scene, character: Character, weapon: Weapon, shots: int) -> None:
    """Draw a weapon, which is free, and make any free reload (house)."""
    draw(character, weapon)
    free_hands(scene, character, weapon)
    if weapon.magazine:
        slot, carried = holder_of(character, weapon)
        if carried.loaded < shots:
            refill(character, slot, weapon)


def draw(character: Character, weapon: Weapon) -> None:
    """In a fight, the weapon last used is the one in hand (house)."""
    if character.in_fight and (held := character.in_hand()) is not weapon:
        character.put_aside = character.put_aside or held.name
        character.wielding = weapon.name


def free_hands(scene: Scene, character: Character, weapon: Weapon) -> None:
    if character.off_hand and not weapon.has(Special.ONE_HANDED):
        scene.tell(events.PutAway(character, character.off_hand, weapon))
        character.off_hand = None


def discharge(scene: Scene, character: Character, weapon: Weapon, shots: int) -> None:
    """Spend the rounds that were fired, and see whether the weapon survives."""
    slot, carried = holder_of(character, weapon)
    findable = weapon.skill == Skill.ARCHAIC_WEAPONS and not weapon.has(Special.FREE_AMMO)
    to_recover = carried.to_recover + shots if findable else carried.to_recover
    after = replace(carried, loaded=carried.loaded - shots, to_recover=to_recover)
    if weapon.has(Special.SINGLE_USE):
        after = filled(after, weapon)
        put(character, slot, after if after.loaded else None)
        scene.tell(events.TubeSpent(character, weapon, after.quantity))
        return
    # In a fight, only the first burst of a round heats the weapon.
    if weapon.has(Special.OVERHEATS) and not (character.in_fight and after.burst_this_round):
        after = replace(after, heat=after.heat + 1 if shots > 1 else 0, burst_this_round=shots > 1)
        if _burns_out(scene, character, weapon, after.heat):
            put(character, slot, None)
            if weapon.ammo and after.ammo:  # The spare rounds survive.
                character.inventory += (Carried(item=weapon.ammo, ammo=after.ammo),)
            return
    put(character, slot, after)
    if scene.listening:
        spare = after.ammo + loose_rounds(character, after)
        scene.tell(events.RoundsLeft(character, weapon, after.loaded, spare))


def _burns_out(scene: Scene, character: Character, weapon: Weapon, heat: int) -> bool:
    risk = character.rules.overheat_chance * (heat - 1)
    if risk <= 0:
        return False
    roll = roll_d100(scene, character, "overheating", risk + 1)
    scene.tell(events.Overheating(character, weapon, roll, risk, roll <= risk))
    return roll <= risk
