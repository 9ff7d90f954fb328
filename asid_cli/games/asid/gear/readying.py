"""The actions that get a weapon ready: reloading it, setting it up and taking it in hand."""

from collections.abc import Iterator
from functools import partial

from asid_cli.core.actions import Act, Chooses, Each, Roles, is_allowed
from asid_cli.core.character import Character as AnyCharacter
from asid_cli.core.errors import Refusal
from asid_cli.core.phrases import Verb
from asid_cli.core.records import replace
from asid_cli.core.results import UNCHANGED, Outcome, Result, Takes
from asid_cli.core.scene import Scene
from asid_cli.games.asid.gear import events
from asid_cli.games.asid.gear.items import Item, Special, Weapon
from asid_cli.games.asid.gear.weapons import (
    ANOTHER_WEAPON,
    choose,
    draw,
    free_hands,
    holder_of,
    loose_rounds,
    put,
    refill,
    reload_actions,
    require_hands,
    spare_rounds,
)
from asid_cli.games.asid.sheet.character import Character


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
            raise Refusal(f"{actor.name}'s {gun.name} can't be reloaded", *ANOTHER_WEAPON)
        own = [one for one in actor.inventory if one.item is gun]
        if all(one.loaded == gun.magazine for one in own):
            if actor.in_fight:
                raise Refusal(f"{actor.name}'s {gun.name} is already full", *ANOTHER_WEAPON)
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
            raise Refusal(f"{actor.name}'s {gun.name} is not Mounted", *ANOTHER_WEAPON)
        if actor.in_fight and holder_of(actor, gun)[1].set_up:
            raise Refusal(f"{actor.name}'s {gun.name} is set up already", *ANOTHER_WEAPON)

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
            free_hands(scene, character, weapon)
        return Result(Outcome.WIELDED)
