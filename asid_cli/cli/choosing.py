"""Which of the cast a verb applies to."""

import os
from collections.abc import Callable, Sequence

from asid_cli.cli.job import Flags
from asid_cli.cli.stage import Stage
from asid_cli.core.character import Character, find
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.names import fold

Choose = Callable[[Stage, Flags], Sequence[Character]]


def narrowed(stage: Stage, flags: Flags) -> Sequence[Character]:
    """The whole cast, or those whom --who names."""
    if not flags.who:
        return stage.characters
    named = {one for name in flags.who for one in _named(stage, name)}
    return [character for character in stage.characters if character in named]


def _named(stage: Stage, name: str) -> Sequence[Character]:
    """One character or, failing that, a whole side of a fight or a whole file of the cast."""
    try:
        return [find(stage.characters, name)]
    except UsageError:
        side = [one for one in stage.characters if getattr(one, "side", None) == fold(name)]
        if group := side or (os.path.isfile(name) and stage.named_by([name])):
            return group
        raise


def pair(other: str | None, option: str) -> Choose:
    """One who acts and one acted on. Of two characters, the first acts unless told otherwise."""

    def choose(stage: Stage, flags: Flags) -> Sequence[Character]:
        cast = stage.characters
        if len(flags.who) > 1:
            raise UsageError("only one character acts here; give --who once")
        named = [find(cast, name) if name else None for name in (*(flags.who or [""]), other)]
        if len(cast) == 2:
            rest = [one for one in cast if one not in named]
            named = [one or rest.pop(0) for one in named]
        actor, target = named
        if actor is None or target is None:
            missing = " and ".join(["--who"] * (actor is None) + [option] * (target is None))
            mend = "add a second file" if len(cast) == 1 else f"choose with {missing}"
            raise UsageError(f"this takes two characters, and the cast has {len(cast)}; {mend}")
        if actor is target:
            raise UsageError(f"{actor.name} is both --who and {option}; name two characters")
        return one_game(stage, [actor, target])

    return choose


def one_game(stage: Stage, characters: Sequence[Character]) -> Sequence[Character]:
    first = characters[0]
    for other in characters:
        if other.game != first.game:
            raise Refusal(
                f"{first.name} plays {first.game} and {other.name} plays {other.game};"
                " no rules join two games"
            )
    return characters
