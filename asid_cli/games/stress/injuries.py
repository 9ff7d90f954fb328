"""Stress, injuries and recovery."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal

from asid_cli.core.actions import Act, Each, Roles
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.events import Changed, Event, Tone
from asid_cli.core.highlights import Highlight, Kind
from asid_cli.core.names import fold
from asid_cli.core.phrases import Option, Phrase, Verb, options_listed
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Amount, Scene
from asid_cli.core.working import Change, change
from asid_cli.fight import strikes
from asid_cli.games.stress.character import PHYSICAL, Character, Hit, Injury


class Stressed(Event):
    kind = "stress"
    tone = Tone.BAD

    damage: int
    pool: str
    left: Change

    def sentence(self) -> Phrase:
        return f"  {self.name} takes {self.damage}: {self.pool} stress {change(self.left)}."


class HitAtZero(Event):
    kind = "hit at zero"
    tone = Tone.BAD

    damage: int
    pool: str
    total: int

    def sentence(self) -> Phrase:
        hit = f"takes {self.damage} with no {self.pool} stress left"
        return f"  {self.name} {hit}: {self.total} in all."


class Unharmed(Event):
    kind = "unharmed"

    def sentence(self) -> Phrase:
        return f"  {self.name} is unharmed."


class Injured(Event):
    kind = "injury"
    tone = Tone.GRAVE

    severity: str
    pool: str
    description: str | None
    how: Literal["chosen", "forced"]
    absorbs: int
    penalty: int
    out: bool

    def sentence(self) -> Phrase:
        injury = f"a {self.severity} {self.pool} injury"
        if self.description:
            injury += f" ({self.description})"
        deed = (
            f"accepts {injury} to absorb {self.absorbs}"
            if self.how == "chosen"
            else f"suffers {injury}"
        )
        out = ", and is out of the fight" if self.out else ""
        return f"  {self.name} {deed}: {self.pool} skills at {self.penalty}{out}."

    def highlights(self) -> Sequence[Highlight]:
        return [Highlight(Kind.WOUND, self.name, self.description or "")]


class Mended(Event):
    kind = "mended"

    severity: str
    pool: str

    def sentence(self) -> Phrase:
        return f"{self.name} recovers from a {self.severity} {self.pool} injury."


def require_choice(victim: Character, pool: str, take: str | None) -> None:
    if take is None:
        return
    victim.rules.injuries.name(take)  # It refuses an unknown severity.
    if not victim.stress[pool]:
        reason = f"{victim.name} has no {pool} stress left, so the injury is forced"
        raise Refusal(reason, "drop ", Option("take"))


class Blow(strikes.Blow[Character]):
    pool: str
    take: str | None = None
    """The severity of an injury that the victim accepts."""
    description: str | None = None

    def land(self, scene: Scene, victim: Character, cause: str) -> int:
        """Stress soaks a hit. At 0, each hit injures by all the damage taken at 0."""
        rules, pool, damage = victim.rules, self.pool, self.amount
        left = victim.stress[pool]
        require_choice(victim, pool, self.take)
        if self.take is not None:
            self._injure(scene, victim, rules.injuries.name(self.take), "chosen")
            damage = max(0, damage - rules.injuries[self.take].absorbs)
        if left:
            victim.stress = victim.stress.having(pool, max(0, left - damage))
            victim.damage_at_zero = victim.damage_at_zero.having(pool, None)
            scene.tell(Stressed(victim, damage, pool, (left, victim.stress[pool])))
            damage = max(0, damage - left) if rules.damage_spills_over else 0
        if damage:
            total = victim.damage_at_zero.get(pool, 0) + damage
            victim.damage_at_zero = victim.damage_at_zero.having(pool, total)
            scene.tell(HitAtZero(victim, damage, pool, total))
            grades = [(one.forced_from, name) for name, one in rules.injuries.items()]
            if reached := [grade for grade in grades if grade[0] <= total]:
                self._injure(scene, victim, max(reached)[1], "forced")
        elif not left:
            scene.tell(Unharmed(victim))
        return self.amount

    def _injure(
        self, scene: Scene, victim: Character, severity: str, how: Literal["chosen", "forced"]
    ) -> None:
        grade, pool = victim.rules.injuries[severity], self.pool
        victim.injuries += (Injury(severity=severity, pool=pool, description=self.description),)
        effects = grade.absorbs, victim.penalty(pool), grade.takes_out
        scene.tell(Injured(victim, severity, pool, self.description, how, *effects))


def after_hit(victim: Character, before: Character, pool: str, dealt: int | Fraction) -> Result:
    """In a fight, a hit that stress alone soaked can still be traded for an injury."""
    new = victim.injuries[len(before.injuries) :]
    is_open = victim.in_fight and not new and before.stress[pool] > 0
    hit = Hit(pool=pool, damage=int(dealt), stress=before.stress[pool]) if is_open else None
    victim.last_hit = hit
    outcome = Outcome.INJURED if new else Outcome.HURT
    if any(map(victim.keeps_out, new)):
        outcome = Outcome.OUT
    return Result(outcome, amounts={"damage": dealt})


class Damage(Each[Character]):
    verb = "damage"

    amount: Amount
    pool: str | None = None
    take: str | None = None
    injury: str | None = None

    def play(self, scene: Scene, character: Character) -> Result:
        pool = character.rules.pools.name(self.pool or character.conflict)
        before = character.copy()
        require_choice(character, pool, self.take)
        blow = Blow(scene.amount(character, self.amount, "damage"), pool, self.take, self.injury)
        return after_hit(character, before, pool, blow.land(scene, character, ""))


class TakeInjury(Each[Character]):
    """In a fight, accept an injury to soak the last hit, now that its damage is known."""

    verb = "stress take"

    severity: str
    injury: str | None = None

    def check(self, actor: Character) -> None:
        if actor.last_hit is None:
            reason = f"{actor.name} has no fresh hit in a fight that an injury could soak"
            raise Refusal(
                reason,
                "narrow it with ",
                Option("who"),
                ", or give ",
                Option("take"),
                " with the hit",
            )

    def acts(self, roles: Roles[Character]) -> Iterator[Act]:
        hit = [one for one in roles.chosen if one.last_hit]
        if len(hit) > 1:
            raise UsageError("several have a fresh hit", "choose with ", Option("who"))
        return super().acts(roles._replace(chosen=hit or roles.chosen))

    def play(self, scene: Scene, character: Character) -> Result:
        hit, before = character.last_hit, character.copy()
        assert hit is not None
        character.stress = character.stress.having(hit.pool, hit.stress)
        blow = Blow(hit.damage, hit.pool, self.severity, self.injury)
        return after_hit(character, before, hit.pool, blow.land(scene, character, ""))


class Heal(Each[Character]):
    """The user says what comes back: some stress, all of it, or an injury (house)."""

    verb = "heal"

    points: Amount | None = None
    refill: bool = False
    pool: str | None = None
    injury: str | None = None
    """A severity, a description, or "all"."""

    def play(self, scene: Scene, character: Character) -> Result:
        if self.points is None and not self.refill and self.injury is None:
            ways = options_listed("or", "points", "refill", "injury")
            raise UsageError("this game leaves recovery to you", "give ", *ways)
        pool = self.pool and character.rules.pools.name(self.pool)
        character.last_hit = None
        if self.injury is not None:
            _mend(scene, character, self.injury, pool)
        if self.points is not None or self.refill:
            amount = 0 if self.points is None else scene.amount(character, self.points, "recovery")
            every_pool = self.refill and not pool
            for name in character.rules.pools if every_pool else [pool or PHYSICAL]:
                had, full = character.stress[name], character.full(name)
                now = full if self.refill else min(full, had + amount)
                character.stress = character.stress.having(name, now)
                if now:
                    character.damage_at_zero = character.damage_at_zero.having(name, None)
                scene.tell(Changed(character, f"{name} stress", (had, now)))
        return Result(Outcome.HEALED, tally=character.stress[pool or PHYSICAL])


def _mend(scene: Scene, character: Character, wanted: str, pool: str | None) -> None:
    """Remove the oldest injury with that severity or description, or all."""
    injuries = character.injuries
    places = [n for n, one in enumerate(injuries) if pool in (None, one.pool)]
    if fold(wanted) != "all":
        severity = character.rules.injuries.spelling(wanted)
        places = [
            n
            for n in places
            if injuries[n].severity == severity
            or fold(injuries[n].description or "") == fold(wanted)
        ][:1]
        if not places:
            raise Refusal(f"{character.name} has no injury '{wanted}'", Verb("show"), " lists them")
    for n in places:
        scene.tell(Mended(character, injuries[n].severity, injuries[n].pool))
    character.injuries = tuple(one for n, one in enumerate(injuries) if n not in places)
