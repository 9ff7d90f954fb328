"""A character of A Song in the Dark: what its file holds, and what follows from that."""

from collections.abc import Iterator
from enum import StrEnum
from fractions import Fraction

from asid_cli.core import records
from asid_cli.core.character import Figure
from asid_cli.core.data import Data, Keys
from asid_cli.core.errors import Problem, Refusal
from asid_cli.core.events import PassedOver
from asid_cli.core.namer import stem_of
from asid_cli.core.names import Names, fold, unknown
from asid_cli.core.phrases import Verb
from asid_cli.core.readers import (
    Scores,
    every_score,
    flag,
    list_of,
    mapping_of,
    name_in,
    named,
    one_of,
    text,
    whole,
)
from asid_cli.core.records import Value, field, optional, replace
from asid_cli.core.results import UNCHANGED, Result
from asid_cli.core.scene import Scene
from asid_cli.fight.fighter import Fighter
from asid_cli.games.asid.formulas import Tested
from asid_cli.games.asid.gear import lists
from asid_cli.games.asid.gear.carried import Carried
from asid_cli.games.asid.gear.items import UNARMED, Armor, Item, Special, Weapon, natural_weapon
from asid_cli.games.asid.rules import Rules
from asid_cli.games.asid.sheet.stats import Stats

MAX_SCORE = 1000
MAX_FEAR_FACTOR = 1000
_score = whole(1, MAX_SCORE)


class Response(StrEnum):
    """To fear, from the mildest to the worst."""

    FIGHT = "fight"
    FREEZE = "freeze"
    FLIGHT = "flight"


_AFRAID = {
    Response.FIGHT: "in the Fight response",
    Response.FREEZE: "frozen with fear",
    Response.FLIGHT: "fleeing in terror",
}


_response = one_of("response", Response)


def _attributes(value: Data, rules: Rules) -> Scores[int]:
    return every_score(rules.attributes, _score, value)


def _skill(value: Data, rules: Rules) -> str:
    return name_in(rules.skills, value)


class PersonalFear(Value):
    of: str = field(text)
    factor: int = field(whole(0, MAX_FEAR_FACTOR))


def _personal_fear(value: Data, rules: Rules) -> PersonalFear:
    if isinstance(value, str):
        value = {"of": value, "factor": rules.personal_fear_factor}
    return PersonalFear.read(value, rules)


class Character(Fighter):
    COUNTS = {"stamina": "max_stamina", "wounds": "max_wounds", "coins": None, "spirit": None}
    GATHERED = ("inventory",)
    STATES = {
        "dead": {"dead": True},
        "unconscious": {"unconscious": True},
        "collapsed": {"stamina": 0},
        "burning": {"burning": True},
    }

    game: str = field(text, "asid", always=True)
    species: str = field(text, "human", always=True)
    template: str | None = optional(text)
    attributes: Scores[int] = field(_attributes)
    training: Scores[int] = field(
        mapping_of(_skill, whole(-MAX_SCORE, MAX_SCORE)),
        Scores(),
        always=True,
    )
    personal_fear: PersonalFear | None = optional(_personal_fear)
    natural_weapon: Weapon | None = optional(natural_weapon)
    fear_factor: int = field(whole(0, MAX_FEAR_FACTOR), 0)
    taming: int = field(whole(-MAX_SCORE, MAX_SCORE), 0)
    stamina: int = field(whole(), 0, always=True)
    wounds: int = field(whole(), 0, always=True)
    spirit: int = field(whole(), 0, always=True)
    coins: int = field(whole(), 0, always=True)
    inventory: tuple[Carried, ...] = field(lists.read_inventory, (), always=True)
    wielding: str | None = optional(text)
    off_hand: str | None = optional(text)
    harness: bool | None = optional(flag)

    dead: bool = field(flag, False)
    died_of: str | None = optional(text)
    unconscious: bool = field(flag, False)
    first_aid_due: bool = field(flag, False)
    burning: bool = field(flag, False)
    lost_limbs: int = field(whole(), 0)
    lost_arms: int = field(whole(0, 2), 0, may_be_note=True)
    lost_legs: int = field(whole(0, 2), 0, may_be_note=True)
    wound_clock: int = field(whole(), 0)
    """Days of rest since the last check to heal a Wound."""
    laser_wounds: int = field(whole(), 0)
    laser_clock: int = field(whole(), 0, may_be_note=True)
    """A laser Wound's days, set aside while ordinary Wounds heal."""
    plasma_burned: bool = field(flag, False)
    plasma_clock: int = field(whole(), 0)
    """Days of rest since Stamina last came back."""

    fear_response: Response | None = optional(_response)
    fear_rounds: int = field(whole(), 0)
    milder_fears: Scores[int] = field(mapping_of(_response, whole()), Scores(), may_be_note=True)
    """The rounds left of each response that a worse one hides."""
    in_cover: bool = field(flag, False)
    horrors_faced: tuple[str, ...] = field(list_of(text), ())
    tactics_bonus: bool = field(flag, False)
    weak_points: tuple[str, ...] = field(list_of(text), ())
    put_aside: str | None = optional(text, may_be_note=True)
    """What was in hand before an attack in this fight drew something else."""
    may_cleave: bool = field(flag, False, may_be_note=True)

    rules: Rules
    stats: Stats

    def complete(self, rules: Rules) -> None:
        self.rules = rules
        self.stats = Stats(rules, self.attributes, self.training, self.bonuses)
        given = self.__dict__
        given.setdefault("stamina", self.stats.max_stamina)
        given.setdefault("spirit", rules.starting_spirit if self.is_human else 0)
        if self.wounds == self.stats.max_wounds:
            self.dead = True
        if self.laser_wounds > self.wounds:  # Someone healed Wounds by hand.
            self.laser_wounds = self.wounds
        if self.wielding:
            self.wielding = rules.items.spelling(self.wielding) or self.wielding
        if self.off_hand:
            self.off_hand = self.items.spelling(self.off_hand) or self.off_hand

    def problems(self) -> Iterator[Problem]:
        stats = self.stats
        if self.stamina > stats.max_stamina:
            yield Problem(("stamina",), f"{self.name} has at most {stats.max_stamina}; lower it")
        if self.wounds > stats.max_wounds:
            yield Problem(("wounds",), f"{self.name} can take {stats.max_wounds}; lower it")
        if self.bonuses and min(stats.max_stamina, stats.max_wounds, stats.healing_rate) <= 0:
            yield Problem(("bonuses",), "Stamina, Wounds and their figures stay above 0; raise it")
        if self.bonuses and stats.wound_threshold <= 0:
            yield Problem(("bonuses",), "the Wound Threshold stays above 0; raise it")
        pinned = self.fight_plan.weapon
        if (
            pinned
            and self.weapon_named(self.items.spelling(pinned) or pinned) is None
            and pinned not in self.items
        ):
            yield Problem(
                ("fight_plan", "weapon"),
                unknown("weapon", pinned, (one.name for one in self.weapons())),
            )
        if self.off_hand and self.off_hand not in self.items:
            yield Problem(("off_hand",), f"{self.name} has no '{self.off_hand}'; remove this")
        if self.spirit and not self.is_human:
            yield Problem(("spirit",), "only humans have Spirit; write 0")
        if self.wielding and self.inventory and self.weapon_named(self.wielding) is None:
            yield Problem(
                ("wielding",), f"{self.name} has no weapon '{self.wielding}'; remove this"
            )

    @property
    def is_dead(self) -> bool:
        return self.dead

    @property
    def is_human(self) -> bool:
        return self.species == "human" or fold(self.species) == "human"

    @property
    def status(self) -> str:
        if self.dead:
            return "dead"
        if not self.stamina:
            return "collapsed"
        return "unconscious" if self.unconscious else "ok"

    @property
    def status_key(self) -> str:
        if self.dead:
            return "wounds" if self.wounds == self.stats.max_wounds else "dead"
        return "unconscious" if self.stamina else "stamina"

    def is_in(self, state: str) -> bool:
        if state == "burning":
            return self.burning
        return super().is_in(state) or (state == "unconscious" and self.status == "collapsed")

    def on_revival(self) -> None:
        self.died_of = None

    def figure(self, name: str) -> Figure:
        if name in self.rules.skills.things:
            return self.stats[Tested(name)]
        return self.defense_at_rest if name == "defense" else self.stats.exact(name)

    def key_to_make(self, name: str, wanted: Figure) -> str:
        if name in self.rules.skills.things:
            return f"training: {{{name}: {self.gap(name, wanted) + self.training.get(name, 0)}}}"
        return super().key_to_make(name, wanted)

    @classmethod
    def gather(cls, written: Keys, rules: records.Rules) -> Keys:
        assert isinstance(rules, Rules)
        return lists.gathered(written, rules)

    def rewrite(self, written: Keys, name: str) -> Keys | None:
        if name != "inventory":
            return None
        return lists.rewritten(written, self.inventory, self.rules)

    @property
    def items(self) -> Names[Item]:
        """The rules' items, and the character's own that they do not list."""
        listed = self.rules.items
        own = [one.item for one in self.inventory if one.item.own]
        own += [item.ammo for item in own if isinstance(item, Weapon) and item.ammo]
        if not own:
            return listed
        return named("item", {item.name: item for item in own} | listed.things)

    @property
    def defense_at_rest(self) -> int:
        """AGI + PER, armor, and Reach in hand."""
        reach = self.rules.reach_defense if self.in_hand().has(Special.REACH) else 0
        return self.stats.defense + self.armor + reach

    @property
    def is_standing(self) -> bool:
        return self.stamina > 0 and not (self.dead or self.unconscious)

    @property
    def can_act(self) -> bool:
        return self.fear_response in (None, Response.FIGHT) and self.is_standing

    @property
    def is_fleeing(self) -> bool:
        return self.fear_response is Response.FLIGHT

    @property
    def pace(self) -> int:
        """Movement is halved for each lost leg (house). The frozen and the overloaded have none."""
        if self.fear_response is Response.FREEZE or self.is_overloaded:
            return 0
        divisor: int = self.rules.lost_leg_divisor**self.lost_legs
        return max(0, self.stats.movement) // divisor

    @property
    def vigor(self) -> int:
        return self.stamina

    @property
    def wounds_taken(self) -> int:
        return self.wounds

    @property
    def wound_penalty(self) -> int:
        return self.wounds * self.rules.wound_penalty

    @property
    def kind(self) -> str:
        """What this is one of: Hound 1 and Hound 2 are one horror, and share a weak point."""
        return self.template or stem_of(self.name)

    @property
    def load(self) -> Fraction:
        above, below = 0, 1  # Adding fractions one by one takes several times as long.
        for one in self.inventory:
            own, per = one.item.weight.as_integer_ratio()
            above, below = above * per + own * one.quantity * below, below * per
        return Fraction(above, below)

    @property
    def is_overloaded(self) -> bool:
        return self.load > self.stats.carrying_limit

    @property
    def armor(self) -> int:
        """Armor does not stack: the best that is carried is worn (house)."""
        best = 0
        for carried in self.inventory:
            if type(item := carried.item) is Armor and item.defense > best:
                best = item.defense
        return best

    def in_hand(self) -> Weapon:
        if self.wielding:
            return self.weapon_named(self.wielding) or UNARMED
        first = None
        for carried in self.inventory:
            if type(item := carried.item) is Weapon:
                if carried.extra and carried.is_equipped(self.rules):
                    return item
                first = first or item
        return first or self.natural_weapon or UNARMED

    def weapons(self) -> list[Weapon]:
        """All that the character can attack with, each once."""
        carried = [one.item for one in self.inventory if isinstance(one.item, Weapon)]
        return list(dict.fromkeys([*carried, self.natural_weapon or UNARMED, UNARMED]))

    def weapon_named(self, name: str) -> Weapon | None:
        for carried in self.inventory:
            if (item := carried.item).name == name and type(item) is Weapon:
                return item
        own = (weapon for weapon in (self.natural_weapon, UNARMED) if weapon)
        return next((weapon for weapon in own if weapon.name.casefold() == name.casefold()), None)

    def require_able_to_attack(self) -> None:
        self.require_fighting("attack")
        if self.fear_response is not Response.FIGHT:
            self._require_calm("attack")

    def require_action(self, doing: str) -> None:
        """For work that takes a turn. Only outside a fight does the Fight response allow it."""
        self.require_fighting(doing)
        if self.in_fight or not self.can_act:
            self._require_calm(doing)

    def require_free(self, doing: str) -> None:
        """For anything else that a character does. Fear forbids it in a fight only."""
        self.require_standing(doing)
        if self.in_fight:
            self._require_calm(doing)

    def _require_calm(self, doing: str) -> None:
        if self.fear_response:
            raise Refusal(
                f"{self.name} is {_AFRAID[self.fear_response]} and can't {doing}",
                "fear wears off with ",
                Verb("fight round"),
                ", and ends with ",
                Verb("fight end"),
            )

    def sit_out(self, scene: Scene) -> Result:
        """Be passed over for being afraid, or for not being so."""
        state = _AFRAID[self.fear_response] if self.fear_response else "not frozen"
        scene.tell(PassedOver(self, "in cover" if self.in_cover else state))
        return UNCHANGED

    def calm(self) -> None:
        self.fear_response, self.fear_rounds, self.in_cover = None, 0, False
        self.milder_fears = Scores()

    def cool_weapons(self, fully: bool) -> None:
        """At a new round, a weapon that fired no burst in the last one is cold again."""
        if any(one.heat for one in self.inventory):
            self.inventory = tuple(
                replace(
                    one,
                    heat=one.heat if one.burst_this_round and not fully else 0,
                    burst_this_round=False,
                )
                for one in self.inventory
            )

    def set_off(self) -> None:
        """A Mounted weapon must be set up again after a move (house)."""
        if any(one.set_up for one in self.inventory):
            self.inventory = tuple(replace(one, set_up=False) for one in self.inventory)

    def stand_down(self) -> None:
        super().stand_down()
        self.calm()
        self.cool_weapons(fully=True)
        self.tactics_bonus = self.may_cleave = False
        self.horrors_faced = self.weak_points = ()
        if self.put_aside:
            self.wielding = None
            if self.weapon_named(self.put_aside) not in (None, self.in_hand()):
                self.wielding = self.put_aside
            self.put_aside = None
