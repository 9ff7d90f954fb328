"""A fight's start, someone joining it, and its end."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TypeVar

from asid_cli.core.actions import require_counts
from asid_cli.core.character import Character
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.namer import Namer
from asid_cli.core.names import fold
from asid_cli.core.phrases import Option, Verb
from asid_cli.core.records import replace
from asid_cli.core.scene import Scene
from asid_cli.fight import line, steps
from asid_cli.fight.combat import Combat
from asid_cli.fight.events import Joined, Renamed, Toll
from asid_cli.fight.fight import Fight
from asid_cli.fight.fighter import Fighter, Footing, Left, Side

F = TypeVar("F", bound=Fighter)


def number_apart(scene: Scene, cast: Sequence[Character]) -> None:
    """No two fighters share a name. The first keeps it."""
    namer = Namer(one.name for one in cast)
    seen = set()
    for character in cast:
        was = character.name
        if fold(was) in seen:
            character.name = namer.numbered(was)
            scene.tell(Renamed(character, was))
        seen.add(fold(character.name))


def take_sides(cast: Sequence[F], vs: Sequence[Character]) -> list[F]:
    """Who will fight. The foes are those named now, or else those whose files say so."""
    against = set(vs)
    # Foes who lost an earlier fight stay out of this one. But if that would leave nobody to fight
    # those in `vs`, the user means them to be the party.
    old_foes = (one for one in cast if not one.in_party)
    beaten = {one for one in old_foes if one.left or (vs and not one.is_standing)}
    if vs and beaten | against >= set(cast):
        beaten = set()
    fighters = [one for one in cast if one in against or one not in beaten]
    for fighter in fighters:
        is_foe = fighter in against if vs else not fighter.in_party
        fighter.side = Side.FOES if is_foe else Side.PARTY
        fighter.left = None
    for side in Side:
        group = [one for one in fighters if one.side is side]
        if not group:
            raise UsageError(
                f"a fight needs {side}", "name the party, and the foes with ", Option("vs")
            )
        if not any(one.is_standing for one in group):
            raise Refusal(f"none of the {side} is standing", "heal them, or name others")
    return fighters


def muster(combat: Combat[F], fighters: Sequence[F], distance: int | None) -> Fight[F]:
    """Put those who have taken sides in their places. No die is rolled."""
    require_counts(distance=distance)
    for place, fighter in enumerate(fighters, 1):
        position = distance
        if distance is not None and fighter.in_party:
            position = 0
        fighter.fight_round = 0
        fighter.footing = Footing(place=place, among=len(fighters), position=position)
        combat.enlist(fighter, None)
    return Fight(combat, fighters)


def open_fight(scene: Scene, fight: Fight[F], as_listed: Sequence[F]) -> None:
    """The checks of a first meeting, in the order `as_listed`, and then each side's attempts."""
    party, foes = fight.side(Side.PARTY), fight.side(Side.FOES)
    _meet(scene, fight.combat, as_listed, party, foes)
    openings = fight.combat.opening(foes), fight.combat.opening(party)
    for stage in zip_longest(*openings, fillvalue=()):
        for side, attempts in zip((party, foes), stage, strict=True):
            for step in attempts:
                steps.lead(scene, step, side)


def _meet(
    scene: Scene, combat: Combat[F], fighters: Sequence[F], party: Sequence[F], foes: Sequence[F]
) -> None:
    """Each of `fighters` sees those of `party` or `foes` who are their enemies."""
    meetings = {True: combat.on_meeting(foes), False: combat.on_meeting(party)}
    for fighter in fighters:
        if (step := meetings[fighter.in_party]) and not fighter.left:
            step.play(scene, fighter)


def join(scene: Scene, fight: Fight[F], newcomers: Sequence[F], distance: int | None) -> Fight[F]:
    """Newcomers make the checks of a first meeting, and then cause them."""
    fight = place_newcomers(scene, fight, newcomers, distance)
    new = set(newcomers)
    party, foes = ([one for one in fight.side(side) if one.left is not Left.FLED] for side in Side)
    _meet(scene, fight.combat, newcomers, party, foes)
    arrived = ([one for one in group if one in new] for group in (party, foes))
    _meet(scene, fight.combat, [one for one in fight.fighters if one not in new], *arrived)
    return fight


def place_newcomers(
    scene: Scene, fight: Fight[F], newcomers: Sequence[F], distance: int | None
) -> Fight[F]:
    """Newcomers stand at their side's rear, and act when their place in the order next comes."""
    turn = fight.turn
    initiative = fight.combat.initiative
    last_place = max((one.footing.place for one in fight.fighters if one.footing), default=0)
    present_before = len(fight.fighters)
    among = max((one.footing.among for one in fight.fighters if one.footing), default=0)
    rears = {side: _rear(fight, side, distance) for side in Side}
    allies = {side: next(iter(fight.side(side)), None) for side in Side}
    for place, fighter in enumerate(newcomers, last_place + 1):
        side = fighter.side or Side.PARTY
        is_too_late = bool(fight.round) and (not turn or initiative(fighter) > initiative(turn))
        own_place = fighter.footing.place if fighter.footing else place
        fighter.side, fighter.fight_round, fighter.left = side, fight.round, None
        fighter.footing = Footing(place=own_place, position=rears[side], done=is_too_late)
        fight.combat.enlist(fighter, allies[side])
        scene.tell(Joined(fighter, side))
    fight = Fight(fight.combat, fight.cast)
    absent = max(0, among - present_before)  # In the fight, but in files that were not named.
    among = len(fight.fighters) + absent
    for fighter in fight.fighters:
        fighter.footing = fighter.footing and replace(fighter.footing, among=among)
    return fight


def _rear(fight: Fight[F], side: Side, distance: int | None) -> int | None:
    """Where newcomers appear: `distance` beyond the other side, or else with their own."""
    require_counts(distance=distance)
    if not fight.has_distances:
        if distance is not None:
            raise Refusal("this fight has no distances", "drop ", Option("distance"))
        return None
    group = fight.side(side if distance is None else side.other) or fight.fighters
    standing = [one for one in group if one.is_fighting] or group
    positions = [line.position(one) or 0 for one in standing]
    beyond = distance or 0
    return min(positions) - beyond if side is Side.PARTY else max(positions) + beyond


def close_fight(scene: Scene, fight: Fight[F], spare: bool) -> None:
    """Each side sees to its own. Prisoners, and with `spare` all the fallen, get anyone's help."""
    present = [one for one in fight.fighters if one.in_party or one.left is not Left.FLED]
    sides = [[one for one in present if one.in_party == own] for own in (True, False)]
    pitied = {one for one in present if one.left is Left.YIELDED or (spare and not one.in_party)}
    for step in fight.combat.closing():
        if isinstance(step, steps.Alone):
            for fighter in present:
                step.play(scene, fighter)
            continue
        for side in sides:
            steps.aid(scene, step, [one for one in side if one not in pitied], side)
            steps.aid(scene, step, [one for one in side if one in pitied], present)
    for fighter in fight.fighters:
        fighter.end_fight()
    dead = [(one.name, fight.combat.cause_of_death(one)) for one in fight.fighters if one.is_dead]
    scene.tell(Toll(None, dead))


def require_not_started(cast: Sequence[Fighter]) -> None:
    for fighter in cast:
        if fighter.has_started:
            raise Refusal(
                f"{fighter.name} is already in a fight",
                "go on with ",
                Verb("fight next"),
                ", add to it with ",
                Verb("fight join"),
                ", or close it with ",
                Verb("fight end"),
            )
