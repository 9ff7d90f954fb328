"""The actions that run a fight of any game."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from asid_cli.core.character import Character, find
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.events import Shown
from asid_cli.core.frozen import Frozen, replace
from asid_cli.core.phrases import Option, Verb
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.fight import line, phases
from asid_cli.fight.combat import Combat
from asid_cli.fight.events import Beaten, OneSideOnly, SomeMissing, Started, UpNext
from asid_cli.fight.fight import Fight, not_in_the_fight
from asid_cli.fight.fighter import Fighter, Footing, Left, Side

F = TypeVar("F", bound=Fighter)


class Named(NamedTuple, Generic[F]):
    """Whom the caller has named."""

    who: Sequence[F] = ()
    target: F | None = None
    vs: Sequence[Character] = ()


class Terms(Frozen):
    """The options that only one game's fights have, such as where Spirit is spent.

    They choose the `Combat` that the fight is played with.
    """

    game: ClassVar[str]

    def combat(self) -> Combat[Any]:
        raise NotImplementedError


class FightAction(Frozen):
    """Done to a whole fight. Its result is everyone's."""

    verb: ClassVar[str]
    takes_vs: ClassVar[bool] = False

    def own_terms(self) -> Terms | None:
        """The `terms` field, for those actions that have one."""
        terms: Terms | None = vars(self).get("terms")
        return terms

    def play(self, scene: Scene, fight: Fight[F], named: Named[F]) -> Result:
        raise NotImplementedError


def show_order(scene: Scene, fight: Fight[F]) -> None:
    if scene.listening:
        scene.tell(Shown(None, fight.table()))


def tell_next(scene: Scene, fight: Fight[F]) -> None:
    """Say who is next, if both sides are here to tell."""
    if not (scene.listening and fight.round and fight.is_whole and all(map(fight.side, Side))):
        return
    if beaten := fight.beaten():
        scene.tell(Beaten(None, beaten[0]))
    else:
        scene.tell(UpNext(fight.turn))


def _require_under_way(fight: Fight[F]) -> None:
    if not any(one.in_fight for one in fight.cast):
        raise Refusal("no fight is under way", "begin one with ", Verb("fight start"))


def actor_in(fight: Fight[F], named: Named[F]) -> F:
    _require_under_way(fight)
    if len(named.who) > 1:
        raise UsageError("one fighter acts here", "name only one with ", Option("who"))
    return named.who[0] if named.who else fight.require_turn()


def _actors_in(fight: Fight[F], named: Named[F]) -> Sequence[F]:
    """Of several who are named, those who are out of the fight are passed over."""
    _require_under_way(fight)
    return [one for one in named.who if one.is_fighting] or named.who or [actor_in(fight, named)]


def _require_part_in(fight: Fight[F], fighter: F) -> None:
    if fight.is_under_way and not fighter.has_started:
        raise not_in_the_fight(fighter)


class Start(FightAction):
    """Take sides, and make the checks of a fight's start.

    Without a `distance` in feet, the fight has no distances. `order` names fighters in the order
    that settles ties, where that is not the cast's.
    """

    verb = "fight start"
    takes_vs = True

    distance: int | None = None
    order: tuple[str, ...] = ()
    terms: Terms | None = None

    def begin(self, scene: Scene, fight: Fight[F], vs: Sequence[Character]) -> Fight[F]:
        phases.require_not_started(fight.cast)
        fighters = phases.take_sides(fight.cast, vs)
        phases.number_apart(scene, fight.cast)
        by_name = {one.name: one for one in fighters}
        first = [by_name.get(name) or find(fighters, name) for name in self.order]
        phases.muster(fight.combat, list(dict.fromkeys([*first, *fighters])), self.distance)
        fight = Fight(fight.combat, fight.cast)
        phases.open_fight(scene, fight, fighters)
        return fight

    def play(self, scene: Scene, fight: Fight[F], named: Named[F]) -> Result:
        fight = self.begin(scene, fight, named.vs)
        show_order(scene, fight)
        scene.tell(Started(None, fight.living_foes()))
        return Result(Outcome.STARTED)


class Round(FightAction):
    """Begin the next round."""

    verb = "fight round"

    terms: Terms | None = None

    def play(self, scene: Scene, fight: Fight[F], named: Named[F]) -> Result:
        fight.require_no_newcomers()
        fight.begin_round(scene)
        show_order(scene, fight)
        if not all(map(fight.side, Side)):
            scene.tell(OneSideOnly(None))
        elif fight.is_under_way and not fight.is_whole:
            scene.tell(SomeMissing(None))
        return Result(Outcome.ROUND, facts={"round": fight.round})


class Next(FightAction):
    """Pass the turn and, after the last, begin a round."""

    verb = "fight next"

    terms: Terms | None = None

    def play(self, scene: Scene, fight: Fight[F], named: Named[F]) -> Result:
        _require_under_way(fight)
        fight.require_no_newcomers()
        if not named.who:
            fight.require_both_sides()
        passing = named.who or ([fight.turn] if fight.turn else [])
        fight.pass_turns(scene, passing)
        # Passing for someone by name, or in a fight that is decided, begins no round.
        is_decided = passing and fight.beaten()
        begins = fight.turn is None and not (named.who or is_decided)
        if begins:
            fight.begin_round(scene)
        if not (named.who or fight.is_whole):
            scene.tell(SomeMissing(None))
        tell_next(scene, fight)
        return Result(Outcome.ROUND if begins else Outcome.PASSED, facts={"round": fight.round})


class Join(FightAction):
    """Bring in whoever has no side yet, and any who are named and have left."""

    verb = "fight join"
    takes_vs = True

    distance: int | None = None
    """How far beyond the other side they appear. By default they are with their own."""
    terms: Terms | None = None

    def play(self, scene: Scene, fight: Fight[F], named: Named[F]) -> Result:
        show_order(scene, self.bring_in(scene, fight, named))
        return Result(Outcome.JOINED)

    def bring_in(self, scene: Scene, fight: Fight[F], named: Named[F]) -> Fight[F]:
        newcomers = self.newcomers(scene, fight, named)
        return phases.join(scene, Fight(fight.combat, fight.cast), newcomers, self.distance)

    def newcomers(self, scene: Scene, fight: Fight[F], named: Named[F]) -> list[F]:
        """Pick them, give them a side and number them apart. No die is rolled."""
        _require_under_way(fight)
        against = set(named.vs)
        returning = {one for one in named.who if one.left}
        # Before round 1, a file of the first release has only its side to say that it is fighting.
        fighting = [
            one
            for one in fight.cast
            if one.has_started or (one.side and not fight.is_under_way and one not in against)
        ]
        known = set(fighting)
        outside = [one for one in fight.cast if one not in known]
        joining = returning | {one for one in outside if one in against or one.is_fighting}
        if not joining:
            raise Refusal("everyone here is in the fight already", "add a file, or ", Option("vs"))
        phases.number_apart(scene, [*fighting, *outside])
        for place, fighter in enumerate(fighting, 1):
            fighter.footing = fighter.footing or Footing(place=place)
        for fighter in joining:
            fighter.side = Side.FOES if fighter in against else fighter.side or Side.PARTY
        return [one for one in fight.cast if one in joining]


class Place(FightAction):
    """Give distances to a fight that has none."""

    verb = "fight place"

    distance: int

    def play(self, scene: Scene, fight: Fight[F], named: Named[F]) -> Result:
        _require_under_way(fight)
        for place, fighter in enumerate(fight.fighters, 1):
            footing = fighter.footing or Footing(place=place, among=len(fight.fighters))
            fighter.footing = replace(footing, position=0 if fighter.in_party else self.distance)
        return Result(Outcome.MOVED)


class Leave(FightAction):
    """Take the named out of the fight, as fled or as prisoners."""

    verb = "fight leave"

    yields: bool = False

    def play(self, scene: Scene, fight: Fight[F], named: Named[F]) -> Result:
        how = Left.YIELDED if self.yields else Left.FLED
        for fighter in _actors_in(fight, named):
            _require_part_in(fight, fighter)
            if fighter.is_dead or not self.yields:  # The fallen can be taken prisoner.
                fighter.require_fighting("leave")
            elif fighter.left is Left.YIELDED:
                raise Refusal(f"{fighter.name} has yielded already", "name someone else")
            fight.leave(scene, fighter, how)
        tell_next(scene, fight)
        return Result(Outcome(how))


class Move(FightAction):
    """Move toward the nearest foe or the target, or away. It does not end the turn."""

    verb = "fight move"

    feet: int
    away: bool = False

    def play(self, scene: Scene, fight: Fight[F], named: Named[F]) -> Result:
        movers, fronts = _actors_in(fight, named), fight.fronts()
        for fighter in movers:
            self._move(
                scene, fight, fighter, named.target or fronts.nearest_enemy_of_mover(fighter)
            )
        return Result(Outcome.MOVED, facts={"position": line.position(movers[0])})

    def _move(self, scene: Scene, fight: Fight[F], fighter: F, other: F | None) -> None:
        _require_part_in(fight, fighter)
        if self.feet < 1:
            raise UsageError("a move is 1 ft or more", "to go back, add ", Option("away"))
        if line.position(fighter) is None:
            raise Refusal("this fight has no distances", "start one with ", Option("distance"))
        if other is None or other is fighter:
            raise Refusal(
                f"{fighter.name} has nobody to move by", "name someone with ", Option("target")
            )
        _require_part_in(fight, other)
        fight.check_move(fighter, self.away)
        if self.feet > (left := line.steps_left(fighter)):
            raise Refusal(f"{fighter.name} can move {left} ft more this turn", "move less")
        feet = self.feet if self.away else min(self.feet, line.gap(fighter, other))
        if not feet:
            raise Refusal(
                f"{fighter.name} is beside {other.name} already",
                "to back off, add ",
                Option("away"),
            )
        line.move(scene, fighter, other, feet, self.away)


class Flee(FightAction):
    """Spend the turn running. Far enough from every standing enemy is out of the fight."""

    verb = "fight flee"

    def play(self, scene: Scene, fight: Fight[F], named: Named[F]) -> Result:
        runners, fronts = _actors_in(fight, named), fight.fronts()
        for fighter in runners:
            _require_part_in(fight, fighter)
            fight.check_move(fighter, away=True)
            fight.flee(scene, fighter, fronts)
            fight.end_turn(scene, fighter, acted=False)
        tell_next(scene, fight)
        return Result(Outcome.FLED if all(one.left for one in runners) else Outcome.MOVED)


class End(FightAction):
    """Close the fight. With `spare`, the fallen foes get the party's help too."""

    verb = "fight end"

    spare: bool = False
    terms: Terms | None = None

    def play(self, scene: Scene, fight: Fight[F], named: Named[F]) -> Result:
        phases.close_fight(scene, fight, self.spare)
        return Result(Outcome.ENDED)
