"""Sharing out what the beaten carried (house)."""

from bisect import insort
from collections.abc import Iterator, Sequence
from functools import partial

from asid_cli.core.actions import Act, Action, Roles, is_allowed
from asid_cli.core.character import find
from asid_cli.core.dealing import Dealing
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.events import PassedOver
from asid_cli.core.phrases import Option, Verb
from asid_cli.core.records import replace
from asid_cli.core.results import UNCHANGED, Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.fight.fighter import Left
from asid_cli.games.asid.gear import events, holding
from asid_cli.games.asid.gear.carried import Carried, Lot
from asid_cli.games.asid.gear.items import Item
from asid_cli.games.asid.sheet.character import Character

Haul = dict[Item, Lot]


class Loot(Dealing, Action[Character]):
    """Take all that some characters carry. The living split the coins, the first any odd ones."""

    verb = "gear loot"

    source: str = "foes"
    """A name, a side or a file."""
    to: str | None = None
    """Who gets the things. By default each goes to whoever has the most room left."""

    @property
    def other_party(self) -> str:
        return self.source

    def check(self, actor: Character) -> None:
        actor.require_fighting("loot")
        actor.require_free("loot")

    def acts(self, roles: Roles[Character]) -> Iterator[Act]:
        named = dict.fromkeys(one for one in roles.vs if isinstance(one, Character))
        living = [one for one in roles.chosen if one not in named and not one.dead]
        sharers = [one for one in living if one.in_party] or living
        if not sharers:
            raise Refusal("nobody is left to take the loot", "name the party's file too")
        carriers = [one for one in sharers if is_allowed(self, one)] or sharers[:1]
        if self.to is not None:
            receiver = find(roles.cast, self.to)
            if receiver in named or not isinstance(receiver, Character):
                reason = f"{receiver.name} can't take this loot"
                raise UsageError(reason, "choose another with ", Option("to"))
            carriers = [receiver]
        self.check(carriers[0])
        if all(map(_keeps_hold, named)):
            first = next(iter(named))
            reason = f"{first.name} is {_keeps_hold(first)}, and can't be looted"
            if first.left:
                raise Refusal(reason)
            raise Refusal(reason, "a prisoner can: see ", Verb("fight leave"))
        first, *others = dict.fromkeys([*carriers, *sharers, *named])
        yield Act(first, partial(_share_out, list(named), sharers, carriers), others)


def _keeps_hold(character: Character) -> str | None:
    """Why someone can't be looted, if so."""
    if character.left is Left.FLED:
        return "gone"
    return "still fighting" if character.has_started and character.is_fighting else None


def _share_out(
    named: Sequence[Character],
    sharers: Sequence[Character],
    carriers: Sequence[Character],
    scene: Scene,
) -> Result:
    queue = _Queue(carriers)
    hauls: dict[Character, Haul] = {one: {} for one in (*sharers, *carriers)}
    coins = 0
    for body in named:
        if why := _keeps_hold(body):
            scene.tell(PassedOver(body, why))
            continue
        coins += body.coins
        body.coins = 0
        for carried in _strip(body):
            try:
                taker = queue.hand_out(carried)
            except Refusal as refusal:
                body.inventory += (carried,)
                scene.tell(events.LeftBehind(body, holding.lot_of(carried), str(refusal.reason)))
            else:
                _add(hauls[taker], holding.lot_of(carried))
    if not (coins or any(hauls.values())):
        scene.tell(events.NothingToLoot(None))
        return UNCHANGED
    each, odd = divmod(coins, len(sharers))
    shares = {one: each + (place < odd) for place, one in enumerate(sharers)}
    for taker, haul in hauls.items():
        share = shares.get(taker, 0)
        taker.coins += share
        if haul or share:
            scene.tell(events.Loots(taker, list(haul.values()), share))
        if haul:
            holding.tell_load(scene, taker)
    return Result(Outcome.GIVEN, facts={"coins": coins})


def _strip(body: Character) -> list[Carried]:
    """Take every entry, from the last, so that the slots of the others stay as they are."""
    taken = [holding.lose_entry(body, slot) for slot in reversed(range(len(body.inventory)))]
    return [carried for carried in reversed(taken) if carried]


class _Queue:
    """Carriers, the one with the most room first."""

    def __init__(self, carriers: Sequence[Character]) -> None:
        self.waiting = sorted(
            (one.load - one.stats.carrying_limit, place, one) for place, one in enumerate(carriers)
        )

    def hand_out(self, carried: Carried) -> Character:
        """To the first who can take it: a pack, say, does not go over a flamethrower."""
        refusals = []
        for number, (excess, place, carrier) in enumerate(self.waiting):
            try:
                holding.gain(carrier, carried)
            except Refusal as refusal:
                refusals.append(refusal)
                continue
            del self.waiting[number]
            insort(self.waiting, (excess + carried.item.weight * carried.quantity, place, carrier))
            return carrier
        raise refusals[0]


def _add(haul: Haul, lot: Lot) -> None:
    if had := haul.get(lot.item):
        lot = replace(lot, count=had.count + lot.count, rounds=had.rounds + lot.rounds)
    haul[lot.item] = lot
