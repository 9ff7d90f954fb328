"""Handling a weapon: choosing it, holding it, loading it, setting it up and firing it."""

from collections.abc import Iterator
from functools import partial

from asid_cli.core.actions import Act, Chooses, Each, Roles, is_allowed
from asid_cli.core.character import Character as AnyCharacter
from asid_cli.core.errors import Refusal
from asid_cli.core.names import fold
from asid_cli.core.phrases import Option, Verb
from asid_cli.core.records import replace
from asid_cli.core.results import UNCHANGED, Outcome, Result, Takes
from asid_cli.core.scene import Scene
from asid_cli.games.asid.checks import roll_d100
from asid_cli.games.asid.formulas import Skill
from asid_cli.games.asid.gear import events
from asid_cli.games.asid.gear.carried import Carried
from asid_cli.games.asid.gear.items import UNARMED, Item, Special, Weapon
from asid_cli.games.asid.sheet.character import Character

_ANOTHER = ("choose another ", Option("weapon"))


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
        raise Refusal(f"{character.name} lacks the arms for {weapon.name}", *_ANOTHER)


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
        raise Refusal(f"{whose} is empty", mend, ", or ", *_ANOTHER)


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
    _free_hands(scene, character, weapon)
    if weapon.magazine:
        slot, carried = holder_of(character, weapon)
        if carried.loaded < shots:
            refill(character, slot, weapon)


def draw(character: Character, weapon: Weapon) -> None:
    """In a fight, the weapon last used is the one in hand (house)."""
    if character.in_fight and (held := character.in_hand()) is not weapon:
        character.put_aside = character.put_aside or held.name
        character.wielding = weapon.name


def _free_hands(scene: Scene, character: Character, weapon: Weapon) -> None:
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


class Reload(Each[Character]):
    """Spend one action on a reload or, with `fully`, all that it takes. Progress is kept."""

    verb = "gear reload"
    chooses = Chooses.ACTOR

    weapon: str | None = None
    fully: bool = False

    def acts(self, roles: Roles[Character]) -> Iterator[Act]:
        """Of several, one who can't reload does not stop the rest."""
        able = {one for one in roles.chosen if is_allowed(self, one)} or set(roles.chosen)
        for act in super().acts(roles):
            is_able = act.subject in able
            yield act if is_able else act._replace(play=partial(_not_reloading, act.subject))

    def _gun(self, actor: Character) -> Weapon:
        """Between fights, the one that needs it, even if another weapon is in hand."""
        chosen = choose(actor, self.weapon)
        if self.weapon is not None or actor.in_fight:
            return chosen
        short = [
            one.item
            for one in actor.inventory
            if isinstance(one.item, Weapon)
            and _is_reloadable(one.item)
            and one.loaded < one.item.magazine
            and spare_rounds(actor, one)
        ]
        return short[0] if short and chosen not in short else chosen

    def check(self, actor: Character) -> None:
        actor.require_action("reload")
        gun = self._gun(actor)
        if not _is_reloadable(gun):
            raise Refusal(f"{actor.name}'s {gun.name} can't be reloaded", *_ANOTHER)
        own = [one for one in actor.inventory if one.item is gun]
        if all(one.loaded == gun.magazine for one in own):
            if actor.in_fight:
                raise Refusal(f"{actor.name}'s {gun.name} is already full", *_ANOTHER)
        elif not any(spare_rounds(actor, one) for one in own):
            raise Refusal(f"{actor.name} has no spare rounds", Verb(f'shop buy "{gun.name} ammo"'))

    def play(self, scene: Scene, character: Character) -> Result:
        gun = self._gun(character)
        own = [(slot, one) for slot, one in enumerate(character.inventory) if one.item is gun]
        short = [(slot, one) for slot, one in own if one.loaded < gun.magazine]
        if not short:
            scene.tell(events.AlreadyLoaded(character, gun))
            return UNCHANGED
        draw(character, gun)
        slot, carried = short[0]
        if not carried.ammo:  # Two of a kind share spares.
            for other_slot, other in own:
                taken = min(other.ammo, gun.magazine - carried.loaded - carried.ammo)
                put(character, other_slot, replace(other, ammo=other.ammo - taken))
                carried = replace(carried, ammo=carried.ammo + taken)
        needed = reload_actions(character, gun)
        done = carried.reloading + 1
        if done < needed and not self.fully:
            put(character, slot, replace(carried, reloading=done))
            scene.tell(events.Reloading(character, gun, done, needed))
            return Result(Outcome.RELOADING, takes=Takes.THE_TURN)
        put(character, slot, carried)
        carried = refill(character, slot, gun)
        spare = carried.ammo + loose_rounds(character, carried)
        scene.tell(events.Reloaded(character, gun, carried.loaded, spare, not needed))
        return Result(Outcome.RELOADED, takes=Takes.THE_TURN if needed else Takes.NOTHING)


def _is_reloadable(weapon: Weapon) -> bool:
    return bool(weapon.magazine) and not weapon.has(Special.SINGLE_USE)


def _not_reloading(character: AnyCharacter, scene: Scene) -> Result:
    scene.tell(events.NotReloading(character))
    return UNCHANGED


class SetUp(Each[Character]):
    """Spend an action to put a Mounted weapon on its stand."""

    verb = "gear setup"
    chooses = Chooses.ACTOR

    weapon: str | None = None

    def check(self, actor: Character) -> None:
        actor.require_action("set up a weapon")
        gun = choose(actor, self.weapon)
        if not gun.has(Special.MOUNTED):
            raise Refusal(f"{actor.name}'s {gun.name} is not Mounted", *_ANOTHER)
        if actor.in_fight and holder_of(actor, gun)[1].set_up:
            raise Refusal(f"{actor.name}'s {gun.name} is set up already", *_ANOTHER)

    def play(self, scene: Scene, character: Character) -> Result:
        gun = choose(character, self.weapon)
        slot, carried = holder_of(character, gun)
        draw(character, gun)
        put(character, slot, replace(carried, set_up=True))
        scene.tell(events.WasSetUp(character, gun))
        return Result(Outcome.SET_UP, takes=Takes.THE_TURN)


class Wield(Each[Character]):
    """Take a weapon in hand, or anything else in the off hand. Drawing is free (house)."""

    verb = "gear wield"

    what: str

    def _for_the_off_hand(self, character: Character) -> Item | None:
        items = character.items
        is_gear = self.what in items and not isinstance(items[self.what], Weapon)
        return items[self.what] if is_gear and not character.weapon_named(self.what) else None

    def check(self, actor: Character) -> None:
        actor.require_free("change what they hold")
        item, weapon = self._for_the_off_hand(actor), actor.in_hand()
        if item is None:
            require_hands(actor, choose(actor, self.what))
        elif not any(one.item.name == item.name for one in actor.inventory):
            raise Refusal(
                f"{actor.name} has no {item.name}", "buy it, or ", Verb("gear add"), " it"
            )
        elif not weapon.has(Special.ONE_HANDED):
            raise Refusal(
                f"{actor.name}'s {weapon.name} takes both hands, leaving none for {item.name}",
                "wield a 1-Handed weapon first",
            )

    def play(self, scene: Scene, character: Character) -> Result:
        if item := self._for_the_off_hand(character):
            character.off_hand = item.name
            scene.tell(events.InOffHand(character, item))
        else:
            weapon = choose(character, self.what)
            character.wielding, character.put_aside = weapon.name, None
            scene.tell(events.Wields(character, weapon.name))
            _free_hands(scene, character, weapon)
        return Result(Outcome.WIELDED)
