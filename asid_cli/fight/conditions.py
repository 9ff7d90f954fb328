"""Giving a character a condition, and taking one away."""

from collections.abc import Iterator
from functools import partial

from asid_cli.core.actions import Act, Action, Each, Roles
from asid_cli.core.data import Keys
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.names import fold, unknown
from asid_cli.core.records import given
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.fight.events import ConditionAdded, ConditionEnded
from asid_cli.fight.fighter import Fighter

_ALL = "all"


class AddCondition(Each[Fighter]):
    """`mod` applies to all of the bearer's rolls. One of the same name is replaced."""

    verb = "condition add"

    name: str
    mod: int = 0
    defense: int = 0
    rounds: int | None = None

    def play(self, scene: Scene, character: Fighter) -> Result:
        if fold(self.name) == _ALL:
            raise UsageError(f"'{_ALL}' stands for every condition", "give this one another name")
        data: Keys = {name: getattr(self, name) for name in self.FIELDS}
        [new] = given(Fighter.FIELDS["conditions"].read, [data], character.rules, "the condition")
        others = (one for one in character.conditions if fold(one.name) != fold(new.name))
        character.conditions = (*others, new)
        scene.tell(ConditionAdded(character, new))
        return Result(Outcome.ADDED)


class RemoveCondition(Action[Fighter]):
    """From each chosen character who has it. `all` removes every one."""

    verb = "condition remove"

    name: str

    def acts(self, roles: Roles[Fighter]) -> Iterator[Act]:
        bearers = [one for one in roles.chosen if any(self._is(c.name) for c in one.conditions)]
        if not bearers:
            held = [one.name for fighter in roles.chosen for one in fighter.conditions]
            raise Refusal(
                unknown("condition", self.name, held) if held else "nobody here has a condition"
            )
        return (Act(one, partial(self._remove, one)) for one in bearers)

    def _is(self, name: str) -> bool:
        return fold(self.name) in (fold(name), _ALL)

    def _remove(self, bearer: Fighter, scene: Scene) -> Result:
        for condition in bearer.conditions:
            if self._is(condition.name):
                scene.tell(ConditionEnded(bearer, condition.name))
        bearer.conditions = tuple(one for one in bearer.conditions if not self._is(one.name))
        return Result(Outcome.CURED)
