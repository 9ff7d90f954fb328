"""What a game offers the rest of the program, and the three shapes of its verbs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from asid_cli.core.character import Character
from asid_cli.core.errors import Refusal
from asid_cli.core.scene import DEAD, Act, Result, Scene
from asid_cli.core.sheet import Catalogue, Sheet


class Verb:
    """A rule behind a command. The rule's keyword-only parameters are the options that it takes."""

    def __init__(self, rule: Callable[..., Any]) -> None:
        self.rule = rule

    @property
    def options(self) -> Mapping[str, Any]:
        return self.rule.__kwdefaults__ or {}

    def acts(
        self, chosen: Sequence[Any], cast: Sequence[Any], what: Sequence[Any], options: Any
    ) -> Iterator[Act]:
        """For a rule(chosen, cast, ...) that plans its own acts."""
        yield from self.rule(chosen, cast, *what, **options)


class Each(Verb):
    """For a rule(scene, character, ...), played for each character who is alive."""

    def __init__(self, rule: Callable[..., Result], dead_too: bool = False) -> None:
        super().__init__(rule)
        self.dead_too = dead_too

    def acts(
        self, chosen: Sequence[Any], cast: Sequence[Any], what: Sequence[Any], options: Any
    ) -> Iterator[Act]:
        def play(character: Character, scene: Scene) -> Result:
            if character.is_dead and not self.dead_too:
                return pass_dead(scene, character)
            result: Result = self.rule(scene, character, *what, **options)
            return result

        return (Act(character, partial(play, character)) for character in chosen)


class Pair(Verb):
    """For a rule(scene, actor, target, ...) between two living characters."""

    def acts(
        self, chosen: Sequence[Any], cast: Sequence[Any], what: Sequence[Any], options: Any
    ) -> Iterator[Act]:
        actor, target = chosen
        if actor.is_dead:
            raise Refusal(f"{actor.name} is dead and can't act; choose another with --who")
        if target.is_dead:
            raise Refusal(f"{target.name} is already dead; choose another with --target")
        yield Act(actor, lambda scene: self.rule(scene, actor, target, *what, **options), [target])


def pass_dead(scene: Scene, character: Character) -> Result:
    scene.tell(character, "passed over", status="dead")
    return DEAD


class Game(NamedTuple):
    key: str
    title: str
    read_rules: Callable[[Any, Any], Any]
    character: type[Character]
    create: Verb
    """A rule(scene, rules, name, ...) that gives one new character."""
    derived: Callable[[Any], dict[str, Any]]
    sheet: Callable[[Any], Sheet]
    summary: Callable[[Any], dict[str, Any]]
    """A character's row in a party table."""
    verbs: Mapping[str, Verb]
    lacks: Mapping[str, str] = {}
    """Why the game has no such verb, where there is more to say than that."""
    catalogue: Callable[..., Catalogue] | None = None

    def verb(self, name: str) -> Verb:
        if name not in self.verbs:
            raise self.refusal(name)
        return self.verbs[name]

    def refusal(self, verb: str) -> Refusal:
        reason = self.lacks.get(verb, f"it has only show, {', '.join(self.verbs)}")
        return Refusal(f"{self.title} has no '{verb}': {reason}")
