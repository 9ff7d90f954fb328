"""One automatic fight, played through the same actions as a fight by hand."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from asid_cli.core.actions import Action, Roles
from asid_cli.core.character import Character
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.events import Event, Tone
from asid_cli.core.names import words
from asid_cli.core.phrases import Option, Phrase, Verb
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.dice.rolling import Roll
from asid_cli.dice.sources import Dice
from asid_cli.dice.terms import Die, Expression
from asid_cli.fight import actions, line, phases
from asid_cli.fight.actions import FightAction, Named, Terms
from asid_cli.fight.events import Decided, Ordered
from asid_cli.fight.fight import Fight, Taken
from asid_cli.fight.fighter import Fighter, Side, Targets
from asid_cli.fight.policy import Policy
from asid_cli.fight.strikes import SomeStrike, Strike
from asid_cli.odds.judge import Decision, Judge, Situation

F = TypeVar("F", bound=Fighter)
_TARGETS = words("way of targeting", Targets)


class Outmatched(Event):
    kind = "outmatched"
    tone = Tone.QUIET

    def sentence(self) -> Phrase:
        return f"{self.name} has no way to hurt anyone in reach, and holds."


class Remark(Event):
    kind = "remark"

    text: str

    def sentence(self) -> Phrase:
        return f"{self.name}: {self.text}."


class Auto(FightAction):
    """Play a fight to its end, from its start or from where it stands."""

    verb = "fight auto"
    takes_vs = True

    distance: int | None = None
    """In feet. By default 0, or as the fight stands."""
    party_targets: Targets | str = Targets.SPREAD
    foe_targets: Targets | str = Targets.SPREAD
    spare: bool = False
    terms: Terms | None = None

    def targeting(self) -> tuple[Targets, Targets]:
        """The party's, and the foes'."""
        return _TARGETS[self.party_targets], _TARGETS[self.foe_targets]

    def targets_of(self, fighter: Fighter) -> Targets:
        party, foes = self.targeting()
        return fighter.fight_plan.targets or (party if fighter.in_party else foes)

    def policy_for(self, fight: Fight[F]) -> Policy[F]:
        policy = fight.combat.policy()
        if policy is None:
            raise Refusal("this game has no automatic fights", "it has no way to resolve an attack")
        return policy

    def require_as_it_stands(self, fight: Fight[F]) -> None:
        """For a fight that is under way."""
        fight.require_no_newcomers()
        fight.require_both_sides()
        if self.distance is not None and fight.has_distances:
            raise UsageError("this fight already has its distances", "drop ", Option("distance"))

    def play(self, scene: Scene, fight: Fight[F], named: Named[F]) -> Result:
        player = _Player(self, scene, fight, named.vs)
        winner = player.fight_it_out()
        return Result(winner, winner is not Outcome.PARTY, {"rounds": player.fight.round})


class AutoTurn(FightAction):
    """Take one turn as an automatic fighter would: the next, or that of whoever is named."""

    verb = "fight turn"

    terms: Terms | None = None

    def play(self, scene: Scene, fight: Fight[F], named: Named[F]) -> Result:
        fighter = actions.actor_in(fight, named)
        fighter.require_fighting("act")
        if fighter not in fight.waiting() or not fight.round:
            raise Refusal(f"{fighter.name} has no turn to take", "go on with ", Verb("fight next"))
        _StandIn(Auto(terms=self.terms), scene, fight, ()).play_turn(fighter)
        actions.tell_next(scene, fight)
        return Result(Outcome.PASSED, facts={"round": fight.round})


class _Recorder(Dice):
    """Keeps each face, so that the fight can be played again."""

    def __init__(self, dice: Dice) -> None:
        self.dice, self.faces = dice, list[int]()

    def face(self, die: Die, who: str, why: str, edges: Sequence[int] = ()) -> int:
        self.faces.append(self.dice.face(die, who, why, edges))
        return self.faces[-1]

    def total(self, expression: Expression, who: str, why: str) -> Roll:
        roll = self.dice.total(expression, who, why)
        self.faces += roll.faces
        return roll

    def missed(self) -> None:
        self.dice.missed()


class _Player(Generic[F]):
    """Takes every turn. `batch` does the same for many fights, and is tested against it."""

    def __init__(self, auto: Auto, scene: Scene, fight: Fight[F], vs: Sequence[Character]) -> None:
        self.auto, self.policy = auto, auto.policy_for(fight)
        self.taken = fight.taken
        self.recorder = _Recorder(scene.dice)
        self.scene = Scene(self.recorder, scene.lots, scene.listening)
        self.scene.events = scene.events
        if fight.is_under_way:
            self._take_over(fight, vs)
        else:
            self._start(fight, vs)
        self.by_lot = (
            self._shuffled(self.fight.fighters) if fight.is_under_way else self.fight.fighters
        )
        self.kinds = self.judge.kinds
        self.sides = {
            own: [one for one in self.by_lot if one.in_party == own] for own in (True, False)
        }
        by_name = {one.name: one for one in self.by_lot}
        self.targets = {
            one: by_name.get((one.footing and one.footing.target) or "") for one in self.by_lot
        }

    def _shuffled(self, fighters: Sequence[F]) -> list[F]:
        """By lot, and by name before that, so that the order of files changes nothing."""
        by_name = sorted(fighters, key=lambda one: one.name)
        return sorted(by_name, key=lambda _: self.scene.lots.random())

    def _start(self, fight: Fight[F], vs: Sequence[Character]) -> None:
        fighters = phases.take_sides(fight.cast, vs)
        phases.number_apart(self.scene, fight.cast)
        by_lot = self._shuffled(fighters)
        phases.muster(fight.combat, by_lot, self.auto.distance or 0)
        self.fight = Fight(fight.combat, fight.cast)
        self.judge = Judge(fight.combat, self.policy, self.fight.fighters, has_opened=False)
        for fighter in fighters:
            for remark in self.policy.remarks(fighter):
                self.scene.tell(Remark(fighter, remark))
        phases.open_fight(self.scene, self.fight, fighters)
        names = tuple(one.name for one in by_lot)
        self._note(actions.Start(self.auto.distance or 0, names, self.auto.terms))
        for fighter in fighters:
            if action := self.policy.get_ready(fighter):
                self._do(action, fighter)
        order = [one.name for one in self.fight.order if one.is_fighting]
        self.scene.tell(Ordered(None, order, self.fight.living_foes()))

    def _take_over(self, fight: Fight[F], vs: Sequence[Character]) -> None:
        if any(not one.has_started for one in fight.cast if one in vs):
            join = actions.Join(terms=self.auto.terms)
            fight = join.bring_in(self.scene, fight, Named(vs=vs))
            self._note(join)
        self.fight = fight
        self.auto.require_as_it_stands(fight)
        if not fight.has_distances:
            self._do(actions.Place(self.auto.distance or 0))
        self.judge = Judge(fight.combat, self.policy, fight.fighters, has_opened=True)

    def _note(
        self, action: Action[F] | FightAction, who: F | None = None, target: F | None = None
    ) -> None:
        faces, self.recorder.faces = self.recorder.faces, []
        self.taken.append(
            Taken(action, who.name if who else None, target.name if target else None, tuple(faces))
        )

    def _do(
        self, action: Action[F] | FightAction, who: F | None = None, target: F | None = None
    ) -> None:
        if isinstance(action, FightAction):
            action.play(self.scene, self.fight, Named([who] if who else [], target))
        else:
            chosen = [one for one in (who, target) if one]
            for act in action.acts(Roles(chosen, self.fight.cast)):
                self.fight.spend(self.scene, chosen[0], act.play(self.scene).takes)
        self._note(action, who, target)

    def fight_it_out(self) -> Outcome:
        fight, terms = self.fight, self.auto.terms
        last_round = fight.round + fight.fighters[0].rules.draw_after_rounds
        # Nobody can be hurt once everyone has idled long enough to try each enemy.
        idle_rounds, patience = 0, max(map(len, self.sides.values()))
        if fight.round:
            self._play_round()
        while not fight.beaten() and fight.round < last_round and idle_rounds < patience:
            fight.begin_round(self.scene)
            self._note(actions.Round(terms))
            idle_rounds = 0 if self._play_round() else idle_rounds + 1
        standing = [side for side in Side if side not in fight.beaten()]
        winner = Outcome(standing[0]) if len(standing) == 1 else Outcome.DRAW
        self.scene.tell(Decided(None, winner, fight.round))
        self._do(actions.End(self.auto.spare, terms))
        return winner

    def _play_round(self) -> bool:
        """Whether anyone did anything, or could come to."""
        is_lively = False
        for fighter in self.fight.waiting():
            if self.fight.beaten():
                break
            if fighter.is_fighting:
                is_lively |= self.policy.will_change(fighter)
                is_lively |= self._take_turn(fighter)
            if fighter.footing and not fighter.footing.done:
                self.fight.end_turn(self.scene, fighter, acted=False)
                self._note(actions.Next(self.auto.terms), fighter)
        return is_lively

    def _take_turn(self, fighter: F) -> bool:
        if self.judge.wants_to_flee(fighter):
            self.fight.flee(self.scene, fighter, self.fight.fronts())
            self.fight.end_turn(self.scene, fighter, acted=False)
            self._note(actions.Flee(), fighter)
            return True
        is_lively = False
        while fighter.footing and not fighter.footing.done:
            enemies = [one for one in self.sides[not fighter.in_party] if one.is_fighting]
            if not enemies:
                break
            attacks, decision = fighter.footing.attacks, self._act(fighter, enemies)
            is_lively |= decision.advances or decision.deed is not None
            if fighter.footing.attacks == attacks:
                break
        return is_lively

    def _act(self, fighter: F, enemies: list[F]) -> Decision[F]:
        allies = (
            one for one in self.sides[fighter.in_party] if one is not fighter and not one.left
        )
        ally = next(filter(self.policy.needs_help, allies), None)
        target = self._target_for(fighter, enemies)
        decision = self._decide(fighter, target, ally)
        if decision.advances:
            nearest = line.nearest(fighter, enemies) or target
            if line.gap(fighter, nearest) < line.gap(fighter, target):
                target, decision = nearest, self._decide(fighter, nearest, ally)
        self.targets[fighter] = target
        self._step(fighter, target, decision)
        if decision.is_outmatched:  # The next enemy may be easier.
            self.scene.tell(Outmatched(fighter))
            self.targets[fighter] = enemies[(enemies.index(target) + 1) % len(enemies)]
        elif isinstance(deed := decision.deed, Strike):
            self._strike(
                deed, decision, fighter, ally if ally and decision.is_for_ally else target, enemies
            )
        elif deed:
            self._do(deed, fighter)
        return decision

    def _step(self, fighter: F, target: F, decision: Decision[F]) -> None:
        gap, feet = line.gap(fighter, target), 0
        if decision.advances:
            feet = gap - fighter.rules.melee_reach
        elif decision.steps_back:
            feet = fighter.rules.blast_radius + 1 - gap
        feet = min(feet, line.steps_left(fighter))
        if feet > 0 and self.fight.has_distances:
            self._do(actions.Move(feet, away=not decision.advances), fighter, target)

    def _strike(
        self, strike: SomeStrike[F], decision: Decision[F], fighter: F, target: F, enemies: list[F]
    ) -> None:
        rules, others = fighter.rules, [one for one in enemies if one is not target]
        if decision.is_blast:
            caught = [one.name for one in others if line.gap(target, one) <= rules.blast_radius]
            strike = strike.catching(caught[: rules.blast_catches]) if caught else strike
        self._do(strike, fighter, target)
        if decision.after_kill and target.is_dead:
            beside = (one for one in others if line.gap(fighter, one) <= rules.melee_reach)
            if second := next((one for one in beside if one.is_fighting), None):
                self._do(decision.after_kill, fighter, second)

    def _decide(self, fighter: F, target: F, ally: F | None) -> Decision[F]:
        guard, in_reach = self.policy.guard(target), line.can_reach(fighter, target)
        situation = Situation(self.kinds[target], guard, in_reach, ally is not None)
        return self.judge.decide(fighter, self.kinds[fighter], situation)

    def _target_for(self, fighter: F, enemies: list[F]) -> F:
        """`enemies` are in the order of their lots, which settles ties."""
        way, held = self.auto.targets_of(fighter), self.targets[fighter]
        if way is Targets.RANDOM:
            return self.scene.lots.pick(enemies)
        if way is not Targets.SPREAD:
            return (min if way is Targets.WEAKEST else max)(enemies, key=lambda one: one.vigor)
        if held and held.is_fighting and held.in_party != fighter.in_party:
            return held
        return enemies[self.sides[fighter.in_party].index(fighter) % len(enemies)]


class _StandIn(_Player[F]):
    """Takes one turn of a fight by hand, and leaves the rest of that fight as it is."""

    def _take_over(self, fight: Fight[F], vs: Sequence[Character]) -> None:
        fight.require_no_newcomers()
        fight.require_both_sides()
        self.fight = fight
        self.judge = Judge(fight.combat, self.policy, fight.fighters, has_opened=True)

    def _shuffled(self, fighters: Sequence[F]) -> list[F]:
        """New lots at each turn would scatter the targets, and not spread them."""
        return list(fighters)

    def play_turn(self, fighter: F) -> None:
        self._take_turn(fighter)
        if fighter in self.fight.waiting():
            self.fight.pass_turns(self.scene, [fighter])
