"""What a character of any game holds for a fight, and the numbers that every game's fights need."""

from enum import StrEnum, auto

from asid_cli.core.character import Character
from asid_cli.core.data import Data
from asid_cli.core.errors import Invalid, Misshapen, Refusal
from asid_cli.core.names import fold, is_slip, words
from asid_cli.core.phrases import Option, Verb
from asid_cli.core.readers import AnyRules, flag, list_of, one_of, signed, text, whole
from asid_cli.core.records import Rules, Value, field, optional
from asid_cli.core.working import Modifiers, Working

MAX_FEET = 1_000_000
MAX_ATTACKS = 100
_modifier = whole(-10_000, 10_000)


class Side(StrEnum):
    PARTY = auto()
    FOES = auto()

    @property
    def other(self) -> "Side":
        return Side.FOES if self is Side.PARTY else Side.PARTY


class Left(StrEnum):
    """How someone came to be out of a fight on their feet."""

    FLED = auto()
    YIELDED = auto()


class Targets(StrEnum):
    """Whom an automatic fighter goes for."""

    SPREAD = auto()
    WEAKEST = auto()
    STRONGEST = auto()
    RANDOM = auto()


class FightRules(Rules):
    melee_reach: int = field(whole())
    fled_at: int = field(whole(1))
    blast_radius: int = field(whole(), 0)
    blast_catches: int = field(whole(0, 100), 0)
    draw_after_rounds: int = field(whole(1, 100_000))


class Footing(Value):
    """Where a fighter stands in the fight under way: in the order, on the line, in their turn."""

    IS_SHARED = False

    place: int = field(whole(1))
    """In the order given at the start, which settles ties."""
    among: int = field(whole(), 0)
    """How many are in the fight, to tell if some of their files are missing."""
    position: int | None = optional(signed)
    """In feet along the line. None if the fight has no distances."""
    done: bool = field(flag, False)
    """Whether this round's turn is over."""
    attacks: int = field(whole(), 0)
    """Made so far this turn."""
    moved: int = field(whole(), 0)
    """Feet so far this turn."""
    target: str | None = optional(text)
    """Whom they last attacked."""


class Condition(Value):
    OPEN = True

    name: str = field(text)
    mod: int = field(_modifier, 0)
    defense: int = field(_modifier, 0)
    rounds: int | None = optional(whole(1))

    def short_form(self) -> Data:
        data = self.write()
        return data if len(data) > 1 else self.name

    def __str__(self) -> str:
        details = [f"{self.mod:+}"] if self.mod else []
        if self.defense:
            details.append(f"Defense {self.defense:+}")
        if self.rounds:
            details.append(f"{self.rounds} more")
        return f"{self.name} ({', '.join(details)})" if details else self.name


class FightPlan(Value):
    """What an automatic fighter must do, where the user does not leave it to them."""

    weapon: str | None = optional(text)
    shots: int | None = optional(whole(1, 1000))
    targets: Targets | None = optional(one_of("way of targeting", Targets))
    mod: int = field(_modifier, 0)
    flees_at_wounds: int | None = optional(whole())


_SIDES = words("side", Side, {"foe": "foes", "enemy": "foes", "enemies": "foes"})


def _side(value: Data, rules: AnyRules) -> Side:
    word = text(value)
    if word in _SIDES:
        return _SIDES[word]
    error = Invalid if any(is_slip(fold(word), side) for side in Side) else Misshapen
    raise error(f"write party or foes, not '{word}'")


def _left(value: Data, rules: AnyRules) -> Left:
    if fold(text(value)) not in tuple(Left):
        raise Misshapen("write fled or yielded")
    return Left(fold(text(value)))


def _footing(value: Data, rules: AnyRules) -> Footing:
    if not isinstance(value, dict) or "place" not in value:
        raise Misshapen("asid keeps this key itself")
    return Footing.read(value)


def _condition(value: Data, rules: Rules) -> Condition:
    condition = Condition.read(value if isinstance(value, dict) else {"name": value}, rules)
    if rules.words.states.get(fold(condition.name)) not in (None, "ok", "alive"):
        raise Invalid(f"the rules have their own '{condition.name}'; write it under status")
    return condition


def _conditions(value: Data, rules: Rules) -> tuple[Condition, ...]:
    for entry in value if isinstance(value, list) else ():
        if isinstance(entry, list) or (isinstance(entry, dict) and "name" not in map(fold, entry)):
            raise Misshapen("give each condition a name")
    return list_of(_condition)(value, rules)


def _plan(value: Data, rules: AnyRules) -> FightPlan:
    keys = [fold(key) for key in value] if isinstance(value, dict) else []
    if keys and not any(is_slip(key, fold(name)) for key in keys for name in FightPlan.FIELDS):
        raise Misshapen(f"write some of {', '.join(FightPlan.FIELDS)}")
    return FightPlan.read(value)


class Fighter(Character):
    attacks_per_round: int = field(whole(1, MAX_ATTACKS), 1, may_be_note=True)
    conditions: tuple[Condition, ...] = field(_conditions, (), may_be_note=True)
    fight_plan: FightPlan = field(_plan, FightPlan(), may_be_note=True)
    side: Side | None = optional(_side, may_be_note=True)
    fight_round: int = field(whole(), 0, may_be_note=True)
    footing: Footing | None = optional(_footing, may_be_note=True)
    left: Left | None = optional(_left, may_be_note=True)

    rules: FightRules

    @property
    def is_standing(self) -> bool:
        """Neither dead nor down."""
        return not self.is_dead

    @property
    def is_fleeing(self) -> bool:
        """Whether the rules make them run."""
        return False

    @property
    def pace(self) -> int:
        """The feet that they can move in a turn."""
        raise NotImplementedError

    @property
    def vigor(self) -> int:
        """What is left of whatever blows take from."""
        raise NotImplementedError

    @property
    def wounds_taken(self) -> int:
        """Lasting harm, as the game counts it."""
        raise NotImplementedError

    @property
    def in_party(self) -> bool:
        """Anyone with no side is with the party."""
        return self.side is not Side.FOES

    @property
    def has_started(self) -> bool:
        """Whether they are part of a fight that is under way."""
        return self.footing is not None or bool(self.side and self.fight_round)

    @property
    def in_fight(self) -> bool:
        return self.has_started or self.side is Side.PARTY

    @property
    def is_fighting(self) -> bool:
        return self.is_standing and not self.left

    def condition_modifiers(self) -> Modifiers:
        """What conditions do to every roll."""
        return [(one.name, one.mod) for one in self.conditions if one.mod]

    def defense_modifiers(self) -> Working:
        """What conditions do to Defense."""
        return tuple([(one.name, one.defense) for one in self.conditions if one.defense])

    @property
    def condition_defense(self) -> int:
        return sum(one.defense for one in self.conditions)

    def circumstances(self) -> list[str]:
        """For a sheet or a table."""
        return [*([self.left] if self.left else []), *map(str, self.conditions)]

    def states(self) -> list[str]:
        """The status, unless it is ok, and the circumstances."""
        return [*([] if self.is_standing else [self.status]), *self.circumstances()]

    def require_standing(self, doing: str) -> None:
        if not self.is_standing:
            reason = f"{self.name} is {self.status} and can't {doing}"
            if self.is_dead:
                raise Refusal(reason)
            raise Refusal(reason, "see ", Verb("heal", Option("help")))

    def require_fighting(self, doing: str) -> None:
        self.require_standing(doing)
        if self.left and self.in_fight:
            reason = f"{self.name} has {self.left} and can't {doing}"
            raise Refusal(reason, Verb("fight join"), " brings them back")

    def set_off(self) -> None:
        """Called when they move, to undo whatever needs them to keep still."""

    def stand_down(self) -> None:
        """Clear what lasts only for a fight."""
        self.side, self.fight_round, self.footing, self.left = None, 0, None, None
        self.conditions = tuple(one for one in self.conditions if not one.rounds)

    def end_fight(self) -> None:
        """Foes keep their side, so that they can be looted or questioned."""
        side, left = self.side, self.left
        self.stand_down()
        if side is Side.FOES:
            self.side, self.left = side, left
