"""A fight: its order, its round, and whose turn it is.

All of its state is kept in the fighters' own keys, so a fight pipes and saves with its cast.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from asid_cli.core.actions import is_allowed
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.frozen import Frozen
from asid_cli.core.phrases import Option, Verb
from asid_cli.core.records import plain, replace
from asid_cli.core.results import Takes
from asid_cli.core.scene import Scene
from asid_cli.core.sheet import Cell, Table
from asid_cli.fight import line
from asid_cli.fight.combat import Choice, Combat
from asid_cli.fight.events import ConditionEnded, Flees, Leaves, Passes, RoundBegan
from asid_cli.fight.fighter import Fighter, Footing, Left, Side

F = TypeVar("F", bound=Fighter)


class Taken(NamedTuple):
    """One action of an automatic fight. Played again with these, it comes out the same."""

    action: Frozen
    who: str | None
    target: str | None
    dice: tuple[int, ...]


class Fight(Generic[F]):
    def __init__(self, combat: Combat[F], cast: Sequence[F]) -> None:
        self.combat, self.cast = combat, cast
        self.is_under_way = any(one.has_started for one in cast)
        present = [one for one in cast if one.has_started or not self.is_under_way]
        self.fighters = sorted(present, key=lambda one: one.footing.place if one.footing else 0)
        """In the order given at the start."""
        self.taken: list[Taken] = []
        self.round = max((one.fight_round for one in present), default=0)

    @cached_property
    def order(self) -> list[F]:
        """By initiative, and then as given at the start."""
        initiative = self.combat.initiative  # Floats compare far sooner than fractions.
        return sorted(self.fighters, key=lambda one: [*map(float, initiative(one))], reverse=True)

    def side(self, side: Side) -> list[F]:
        return [one for one in self.fighters if one.in_party == (side is Side.PARTY)]

    def living_foes(self) -> list[F]:
        return [one for one in self.side(Side.FOES) if not one.is_dead]

    def enemies(self, fighter: F) -> list[F]:
        """Those of the other side who are standing and in the fight."""
        return [
            one for one in self.fighters if one.in_party != fighter.in_party and one.is_fighting
        ]

    def usual_target(self, fighter: F) -> F | None:
        """Whom they last attacked, if still in the fight, or else the nearest enemy."""
        enemies = self.enemies(fighter)
        last = fighter.footing.target if fighter.footing else None
        return next((one for one in enemies if one.name == last), line.nearest(fighter, enemies))

    def beaten(self) -> list[Side]:
        """The sides that are here with nobody left fighting."""
        sides = ((side, self.side(side)) for side in Side)
        return [side for side, own in sides if own and not any(one.is_fighting for one in own)]

    @property
    def is_whole(self) -> bool:
        """Whether every fighter's file is here."""
        return all(one.footing and one.footing.among <= len(self.fighters) for one in self.fighters)

    @property
    def has_distances(self) -> bool:
        return any(line.position(one) is not None for one in self.fighters)

    def require_no_newcomers(self) -> None:
        """Someone who is standing and has no part in the fight must first be given one."""
        if self.is_under_way:
            outside = (one for one in self.cast if not one.has_started and one.is_fighting)
        else:
            has_sides = {one.side for one in self.cast} >= set(Side)
            outside = (one for one in self.cast if has_sides and one.side is None)
        if newcomer := next(outside, None):
            raise not_in_the_fight(newcomer)

    def require_both_sides(self) -> None:
        for side in Side:
            if not self.side(side):
                raise Refusal(f"none of the {side} is here", "name every file of the fight")

    def legal_actions(self, fighter: F) -> list[Choice[F]]:
        """What a fighter may do now, whoever has the turn, apart from moving."""
        return self._legal_at(fighter, self._gap_to_enemy(fighter))

    def _gap_to_enemy(self, fighter: F) -> int | None:
        return line.Front(self.enemies(fighter)).gap_to(fighter)

    def _legal_at(self, fighter: F, gap: int | None) -> list[Choice[F]]:
        if not fighter.is_fighting:
            return []
        choices = (one for one in self.combat.choices(fighter) if one.reaches(fighter, gap))
        return [one for one in choices if is_allowed(one.action, fighter)]

    def check_move(self, fighter: F, away: bool) -> None:
        fighter.require_fighting("move")
        self.combat.check_move(fighter, away)

    def _may_move(self, fighter: F, away: bool) -> bool:
        has_steps = fighter.is_fighting and line.steps_left(fighter) > 0
        return has_steps and self.combat.may_move(fighter, away)

    def may(self, fighter: F) -> list[str]:
        """The words for all that is legal, moving included."""
        return self._may_at(fighter, self._gap_to_enemy(fighter))

    def what_each_may(self) -> dict[F, list[str]]:
        """`may` for everyone, at the cost of one look at the line."""
        standing = {side: [one for one in self.side(side) if one.is_fighting] for side in Side}
        fronts = {side: line.Front(standing[side.other]) for side in Side}
        return {
            one: self._may_at(one, fronts[side].gap_to(one))
            for side in Side
            for one in self.side(side)
        }

    def _may_at(self, fighter: F, gap: int | None) -> list[str]:
        """`gap` is to the nearest enemy, if the fight has distances."""
        labels = [choice.label for choice in self._legal_at(fighter, gap)]
        if fighter.is_fighting and fighter.is_fleeing:
            labels.append("flee")
        elif gap is not None:
            may_close = gap > 0 and self._may_move(fighter, away=False)
            if may_close or self._may_move(fighter, away=True):
                labels.append("move")
        return list(dict.fromkeys(labels))

    def waiting(self) -> Iterator[F]:
        """Those whose turn is still to come this round."""
        return (one for one in self.order if one.footing and not one.footing.done)

    @property
    def turn(self) -> F | None:
        """The first in the order who can act and has not. Having nobody in reach loses no turn."""
        if not self.round:
            return None
        return next((one for one in self.waiting() if self._may_at(one, None)), None)

    def require_turn(self) -> F:
        if (turn := self.turn) is None:
            mend = "name someone with ", Option("who"), ", or go on with ", Verb("fight next")
            raise UsageError("it is nobody's turn", *mend)
        return turn

    def spend(self, scene: Scene, fighter: F, takes: Takes) -> None:
        """Count an action against a fighter's turn."""
        if fighter.footing is None or takes is Takes.NOTHING or not self.round:
            return
        attacks = fighter.footing.attacks + 1
        if takes is Takes.AN_ATTACK and attacks < fighter.attacks_per_round:
            fighter.footing = replace(fighter.footing, attacks=attacks)
        else:
            self.end_turn(scene, fighter, acted=True)

    def end_turn(self, scene: Scene, fighter: F, acted: bool) -> None:
        if self.round and fighter.footing and not fighter.footing.done:
            acted = acted or bool(fighter.footing.attacks)
            fighter.footing = replace(fighter.footing, done=True)
            after_turn(scene, self.combat, fighter, acted)

    def fronts(self) -> line.Fronts[F]:
        return line.Fronts(self.enemies)

    def pass_turns(self, scene: Scene, fighters: Iterable[F]) -> None:
        """Fighters let their turns go by. The fleeing run."""
        fronts = self.fronts()
        for fighter in fighters:
            footing = fighter.footing
            has_done_something = footing and (footing.moved or footing.attacks)
            if fighter.is_fleeing and fighter.is_fighting:
                self.flee(scene, fighter, fronts)
            elif fighter.is_fighting and not has_done_something:
                scene.tell(Passes(fighter))
            self.end_turn(scene, fighter, acted=False)

    def flee(self, scene: Scene, fighter: F, fronts: line.Fronts[F]) -> None:
        """Run as far as can be. Far enough from every standing enemy is out of the fight."""
        if (pursuer := fronts.nearest_enemy_of_mover(fighter)) is None:
            scene.tell(Flees(fighter))
            return
        line.move(scene, fighter, pursuer, line.steps_left(fighter), away=True)
        nearest = fronts.nearest_enemy_of_mover(fighter) or pursuer
        if line.gap(fighter, nearest) >= fighter.rules.fled_at:
            self.leave(scene, fighter, Left.FLED)

    def leave(self, scene: Scene, fighter: F, how: Left) -> None:
        fighter.left = how
        scene.tell(Leaves(fighter, how))

    def begin_round(self, scene: Scene) -> None:
        if self.round:
            self._pass_untaken_turns(scene)
        self._make_delayed_moves(scene)
        self.round += 1
        scene.tell(RoundBegan(None, self.round))
        self._renew_turns()
        for fighter in self.order:
            if not (fighter.is_dead or fighter.left is Left.FLED):
                self.combat.new_round(scene, fighter)
            if fighter.footing is None:  # Outside a fight there are no turns, only rounds.
                after_turn(scene, self.combat, fighter, acted=False)

    def _pass_untaken_turns(self, scene: Scene) -> None:
        has_distances, fronts = self.has_distances, self.fronts()
        for fighter in self.waiting():
            if fighter.is_fighting and fighter.is_fleeing and has_distances:
                self.flee(scene, fighter, fronts)
            self.end_turn(scene, fighter, acted=False)

    def _make_delayed_moves(self, scene: Scene) -> None:
        fronts = self.fronts()
        for fighter in self.order:
            away = self.combat.delayed_move(fighter) if fighter.is_fighting else None
            if away is None:
                continue
            if enemy := fronts.nearest_enemy_of_mover(fighter):
                feet = line.steps_left(fighter)
                if not away:
                    feet = min(feet, line.gap(fighter, enemy))
                line.move(scene, fighter, enemy, feet, away)

    def _renew_turns(self) -> None:
        """Foes keep their side after a fight, so a side alone must not give anyone a turn."""
        is_fight = any(one.in_fight for one in self.fighters)
        for place, fighter in enumerate(self.fighters, 1):
            if is_fight and fighter.side:
                footing = fighter.footing or Footing(place=place, among=len(self.fighters))
                fighter.footing = replace(footing, done=False, attacks=0, moved=0)
            if is_fight or not fighter.side:
                fighter.fight_round = self.round

    def rows(self) -> Iterator[tuple[F, dict[str, Cell]]]:
        """The order, for a table."""
        numbers = {one: number for number, one in enumerate(self.cast, 1)}
        has_distances = self.has_distances
        may = self.what_each_may()
        for one in self.order:
            initiative = plain(self.combat.initiative(one)[0])
            row: dict[str, Cell] = {"#": numbers[one]}
            row["Seq"] = initiative if isinstance(initiative, int | float) else str(initiative)
            row |= {"Name": one.name, "Side": one.side or ""} | self.combat.columns(one)
            row["Move"] = one.pace if one.is_standing else 0
            if has_distances:
                row["At"] = line.position(one) or 0
            row["State"] = "dead" if one.is_dead else self.combat.state(one)
            yield one, row | {"May": ", ".join(may[one]) or "nothing"}

    def table(self, title: str = "") -> Table:
        headers, rows = list[str](), []
        for _, row in self.rows():
            headers = headers or list(row)
            rows.append(list(row.values()))
        return Table(title, headers, rows)


def not_in_the_fight(fighter: Fighter) -> Refusal:
    return Refusal(f"{fighter.name} is not in this fight", Verb("fight join"), " brings them in")


def after_turn(scene: Scene, combat: Combat[F], fighter: F, acted: bool) -> None:
    """A condition's rounds run down at the end of its bearer's turn (house)."""
    combat.end_turn(fighter, acted)
    if not fighter.conditions:
        return
    lasting = []
    for condition in fighter.conditions:
        if condition.rounds == 1:
            scene.tell(ConditionEnded(fighter, condition.name))
        else:
            lasting.append(replace(condition, rounds=condition.rounds and condition.rounds - 1))
    fighter.conditions = tuple(lasting)
