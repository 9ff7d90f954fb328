"""One encounter, in a form that is easy to vary."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from asid_cli.core.character import Character
from asid_cli.core.errors import UsageError
from asid_cli.core.frozen import Frozen, replace
from asid_cli.core.namer import Namer, stem_of
from asid_cli.core.phrases import Option
from asid_cli.fight.fight import Fight
from asid_cli.fight.fighter import Fighter
from asid_cli.fight.phases import take_sides
from asid_cli.files.rulebook import Rulebook
from asid_cli.games.game import SomeGame
from asid_cli.odds.auto import Auto

MAX_OF_A_KIND = 100


class Kind(NamedTuple):
    """Foes who share a name, such as Hound 1 and Hound 2."""

    name: str
    number: int
    models: Sequence[Fighter]
    """They are copied in turn to make up the number."""
    is_template: bool

    def __str__(self) -> str:
        return f"{self.number} {self.name}"


class Case(Frozen):
    rulebook: Rulebook
    party: Sequence[Fighter]
    kinds: Sequence[Kind]
    then: Sequence[str] = ()
    fight: Auto = Auto()

    @property
    def game(self) -> SomeGame:
        return self.rulebook[self.party[0].game][0]

    @property
    def listed_foes(self) -> str:
        return ", ".join(str(kind) for kind in self.kinds if kind.number)

    def foes(self) -> list[Fighter]:
        namer = Namer(one.name for one in self.party)
        foes = []
        for kind in self.kinds:
            keeps_names = kind.number == 1 or kind.number == len(kind.models)
            keeps_names &= not namer.has_kind(kind.name)
            for model in islice(cycle(kind.models), kind.number):
                foe = model.copy()
                if not keeps_names:
                    foe.name = namer.numbered(kind.name)
                foes.append(foe)
        return foes

    def require_fightable(self) -> None:
        """Refuse now what the simulator would refuse later."""
        foes = self.foes()
        if not foes:
            raise UsageError("each case needs some foes", "name them with ", Option("vs"))
        fighters = take_sides([*(one.copy() for one in self.party), *foes], foes)
        self.fight.policy_for(Fight(self.game.combat, fighters))

    def with_numbers(self, numbers: Sequence[int]) -> "Case":
        kinds = zip(self.kinds, numbers, strict=True)
        return replace(self, kinds=[kind._replace(number=number) for kind, number in kinds])

    def with_member(self, old: Fighter, new: Fighter) -> "Case":
        return replace(self, party=[new if one is old else one for one in self.party])

    def template_kind(self, template: str, number: int) -> Kind:
        game, rules = self.rulebook[self.game.key]
        if game.recruit is None:
            raise UsageError(f"{game.title} has no templates", "name a file of foes")
        model = game.recruit(rules, template)
        return Kind(model.name, number, [model], True)


def kinds_of(foes: Iterable[Fighter], recruits: Iterable[Character]) -> list[Kind]:
    """`recruits` are the foes again who came from templates, and not from files."""
    groups: dict[str, list[Fighter]] = {}
    for foe in foes:
        groups.setdefault(stem_of(foe.name), []).append(foe)
    recruited = Counter(stem_of(one.name) for one in recruits)
    return [
        Kind(name, len(group), group, recruited[name] == len(group))
        for name, group in groups.items()
    ]
