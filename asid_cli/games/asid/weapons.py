"""Handling a weapon: choosing it, holding it, loading it, setting it up and firing it."""

from asid_cli.core.errors import Refusal
from asid_cli.core.names import fold
from asid_cli.core.records import replace
from asid_cli.core.scene import UNCHANGED, Result, Scene
from asid_cli.games.asid.carried import Carried
from asid_cli.games.asid.character import Character
from asid_cli.games.asid.checks import chance
from asid_cli.games.asid.formulas import Skill
from asid_cli.games.asid.items import UNARMED, Item, Special, Weapon


def choose(character: Character, name: str | None) -> Weapon:
    """The weapon of that name, or the one in hand."""
    if name is None:
        return character.in_hand()
    if fold(name) in ("fist", "fists", "none", "unarmedcombat"):
        return UNARMED
    weapon = character.weapon_named(name.strip())
    weapon = weapon or character.weapon_named(name := character.items.name(name))
    if weapon is None:
        have = ", ".join(own.name for own in character.weapons())
        raise Refusal(f"{character.name} has no {name} to fight with; choose from {have}")
    return weapon


def slot_of(character: Character, item: Item) -> int | None:
    """Where an item is in the inventory. Of several alike, the first that is loaded."""
    first, slot = None, -1
    for carried in character.inventory:  # Counting by hand is faster, and fights live here.
        slot += 1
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


def reload_actions(character: Character, weapon: Weapon) -> int:
    """The Reload number, less one for a skilled user with a quiver or harness."""
    rules = character.rules
    if weapon.has(Special.SINGLE_USE):
        return 0  # The next tube is another weapon, and drawing is free.
    harness = rules.starting_harness if character.harness is None else character.harness
    skilled = character.stats[weapon.skill] >= rules.fast_reload_skill
    return max(0, weapon.reload - (harness and skilled))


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


def ready(character: Character, weapon: Weapon, shots: int) -> tuple[int, Carried]:
    """A ranged weapon's slot and its state as it fires, after any free reload."""
    slot = slot_of(character, weapon)
    assert slot is not None
    carried = character.inventory[slot]
    if weapon.has(Special.MOUNTED) and not carried.set_up:
        raise Refusal(f"{weapon.name} is Mounted and fires only when set up; 'asid gear setup'")
    if weapon.has(Special.BACKPACK):
        require_free_back(character, weapon, slot)
    if carried.loaded < shots and not reload_actions(character, weapon):
        carried = refill(character, slot, weapon)
    if carried.loaded < shots:
        whose = f"{character.name}'s {weapon.name}"
        if carried.loaded:
            raise Refusal(f"{whose} holds only {carried.loaded}; lower --shots")
        mend = (
            "asid gear reload"
            if spare_rounds(character, carried)
            else f'asid shop buy "{weapon.name} ammo"'
        )
        raise Refusal(f"{whose} is empty; '{mend}', or choose another --weapon")
    return slot, carried


def back_clash(character: Character, item: Item, own_slot: int | None = None) -> Item | None:
    """A Backpack weapon shares the back with no pack and no other such weapon."""
    clashes = ("Backpack", "Pack") if item.has(Special.BACKPACK) else ("Backpack",)
    for slot, carried in enumerate(character.inventory):
        if slot != own_slot and any(special in carried.item.special for special in clashes):
            return carried.item
    return None


def require_free_back(character: Character, item: Item, own_slot: int | None = None) -> None:
    if other := back_clash(character, item, own_slot):
        raise Refusal(
            f"{character.name} can't wear both {item.name} and {other.name}; drop or sell one"
        )


def discharge(
    scene: Scene, character: Character, weapon: Weapon, slot: int, carried: Carried, shots: int
) -> None:
    """Spend the rounds that were fired, and see whether the weapon survives."""
    after = replace(carried, loaded=carried.loaded - shots)
    special = weapon.special
    if weapon.skill == Skill.ARCHAIC_WEAPONS and "Free Ammo" not in special:
        after.to_recover += shots
    if "Single Use" in special:
        after = filled(after, weapon)
        put(character, slot, after if after.loaded else None)
        scene.tell(character, "tube spent", weapon=weapon, left=after.quantity)
        return
    if "Overheats" in special:
        after.heat, after.burst_this_round = (carried.heat + 1, True) if shots > 1 else (0, False)
        risk = character.rules.overheat_chance * (after.heat - 1)
        if risk > 0:
            destroyed, roll = chance(scene, character, risk, "overheating")
            facts = {"roll": roll, "chance": risk, "destroyed": destroyed}
            scene.tell(character, "overheating", weapon=weapon, **facts)
            if destroyed:
                put(character, slot, None)
                return
    put(character, slot, after)
    if scene.listening:
        scene.tell(
            character,
            "rounds left",
            weapon=weapon,
            loaded=after.loaded,
            spare=after.ammo + loose_rounds(character, after),
        )


def cool(character: Character, fully: bool = False) -> None:
    """A new round: a weapon that fired no burst in the last one is cold again."""
    for carried in character.inventory:
        if carried.heat:
            slot = [one is carried for one in character.inventory].index(True)
            heat = carried.heat if carried.burst_this_round and not fully else 0
            put(character, slot, replace(carried, heat=heat, burst_this_round=False))


def reload(
    scene: Scene, character: Character, *, weapon: str | None = None, fully: bool = False
) -> Result:
    """Spend one action on a reload, or all that it takes."""
    character.require_action("reload")
    gun = choose(character, weapon)
    if not gun.magazine or gun.has(Special.SINGLE_USE):
        raise Refusal(f"{character.name}'s {gun.name} can't be reloaded; choose another --weapon")
    own = [(slot, one) for slot, one in enumerate(character.inventory) if one.item is gun]
    short = [(slot, one) for slot, one in own if one.loaded < gun.magazine]
    if not short:
        scene.tell(character, "already loaded", weapon=gun)
        return UNCHANGED
    slot, carried = short[0]
    for other_slot, other in own if not carried.ammo else ():  # Two of a kind share their spares.
        taken = min(other.ammo, gun.magazine - carried.loaded - carried.ammo)
        put(character, other_slot, replace(other, ammo=other.ammo - taken))
        carried = replace(carried, ammo=carried.ammo + taken)
    if not spare_rounds(character, carried):
        raise Refusal(f"{character.name} has no spare rounds; 'asid shop buy \"{gun.name} ammo\"'")
    put(character, slot, carried)
    return Result("reloaded" if work_on_reload(scene, character, gun, slot, fully) else "reloading")


def work_on_reload(
    scene: Scene, character: Character, gun: Weapon, slot: int, fully: bool = False
) -> bool:
    """One action on a gun that has room and spares. Says whether it is loaded now."""
    carried = character.inventory[slot]
    needed, done = reload_actions(character, gun), carried.reloading + 1
    if done < needed and not fully:
        put(character, slot, replace(carried, reloading=done))
        scene.tell(character, "reloading", weapon=gun, done=done, needed=needed)
        return False
    carried = refill(character, slot, gun)
    facts = {
        "loaded": carried.loaded,
        "spare": carried.ammo + loose_rounds(character, carried),
        "free": not needed,
    }
    scene.tell(character, "reloaded", weapon=gun, **facts)
    return True


def set_up(scene: Scene, character: Character, *, weapon: str | None = None) -> Result:
    """Spend an action to put a Mounted weapon on its stand."""
    character.require_action("set up a weapon")
    gun = choose(character, weapon)
    slot = slot_of(character, gun)
    if slot is None or not gun.has(Special.MOUNTED):
        raise Refusal(f"{character.name}'s {gun.name} is not Mounted; choose another --weapon")
    put(character, slot, replace(character.inventory[slot], set_up=True))
    scene.tell(character, "set up", weapon=gun)
    return Result("set up")


def wield(scene: Scene, character: Character, what: str) -> Result:
    """Take a weapon in hand, or anything else in the off hand. Drawing is free (house)."""
    items = character.items
    if what in items and items[what].kind != "weapon":
        item, weapon = items[what], character.in_hand()
        if not any(one.item.name == item.name for one in character.inventory):
            raise Refusal(f"{character.name} has no {item.name}; buy it, or 'asid gear add' it")
        if not weapon.has(Special.ONE_HANDED):
            raise Refusal(
                f"{character.name}'s {weapon.name} takes both hands, leaving none for {item.name};"
                " wield a 1-Handed weapon first"
            )
        character.off_hand = item.name
        scene.tell(character, "off hand", item=item)
    else:
        weapon = choose(character, what)
        character.wielding = weapon.name
        scene.tell(character, "wields", weapon=weapon.name)
        free_hands(scene, character, weapon)
    return Result("wielded")


def free_hands(scene: Scene, character: Character, weapon: Weapon) -> None:
    if character.off_hand and not weapon.has(Special.ONE_HANDED):
        scene.tell(character, "put away", item=character.off_hand, weapon=weapon)
        character.off_hand = None
