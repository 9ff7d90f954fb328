"""A fight as it stands before the first die is rolled, which every run of it starts from."""

from collections import Counter
from collections.abc import Sequence
from typing import Generic, TypeVar

from asid_cli.core.character import Character
from asid_cli.core.namer import stem_of
from asid_cli.core.scene import Scene
from asid_cli.dice.sources import Dice, RandomDice
from asid_cli.fight import actions, phases
from asid_cli.fight.fight import Fight
from asid_cli.fight.fighter import Fighter, Footing, Side
from asid_cli.odds.auto import Auto

F = TypeVar("F", bound=Fighter)


class Encounter(Generic[F]):
    """It changes the characters of the fight that it is given."""

    def __init__(self, auto: Auto, fight: Fight[F], vs: Sequence[Character]) -> None:
        self.auto, self.combat, self.policy = auto, fight.combat, auto.policy_for(fight)
        self.is_resumed = fight.is_under_way
        self.distance = None if fight.has_distances else auto.distance or 0
        """None if the fight has its own."""
        scene = _without_dice()
        if self.is_resumed:
            fight = self._take_over(scene, fight, vs)
        else:
            self.newcomers = phases.take_sides(fight.cast, vs)
            phases.number_apart(scene, fight.cast)
            fight = phases.muster(fight.combat, self.newcomers, auto.distance or 0)
            for fighter in fight.fighters:
                self._get_ready(fighter)
        self.round, self.listed = fight.round, fight.fighters
        self.party, self.foes = (sorted(fight.side(side), key=_name) for side in Side)
        """By name, so that the order of files changes nothing."""
        self.fighters = [*self.party, *self.foes]
        self.rules = self.fighters[0].rules

    def _take_over(self, scene: Scene, fight: Fight[F], vs: Sequence[Character]) -> Fight[F]:
        self.newcomers = []
        if any(not one.has_started for one in fight.cast if one in vs):
            self.newcomers = actions.Join().newcomers(scene, fight, actions.Named(vs=vs))
            fight = Fight(fight.combat, fight.cast)
            fight = phases.place_newcomers(scene, fight, self.newcomers, None)
        self.auto.require_as_it_stands(fight)
        if not fight.has_distances:
            actions.Place(self.auto.distance or 0).play(scene, fight, actions.Named())
        return fight

    def followed_by(self, foes: Sequence[F]) -> "Encounter[F]":
        """The same party's next fight."""
        party = [one.copy() for one in self.party]
        for fighter in party:
            fighter.end_fight()
        cast = [*party, *foes]
        phases.number_apart(_without_dice(), cast)
        return Encounter(self.auto, Fight(self.combat, cast), foes)

    def foes_listed(self) -> str:
        counts = Counter(stem_of(one.name) for one in self.foes)
        return ", ".join(f"{count} {name}" if count > 1 else name for name, count in counts.items())

    def enlist(self, fighter: F) -> None:
        """Bring one of the party here from the end of the fight before."""
        fighter.end_fight()
        fighter.side, fighter.footing = Side.PARTY, Footing(place=1)
        self.combat.enlist(fighter, None)
        self._get_ready(fighter)

    def _get_ready(self, fighter: F) -> None:
        if action := self.policy.get_ready(fighter):
            action.play(_without_dice(), fighter)


def _without_dice() -> Scene:
    return Scene(Dice(), RandomDice(""), listening=False)


def _name(fighter: Fighter) -> str:
    return fighter.name
