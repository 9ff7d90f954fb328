"""Who of a cast acts, on whom, and against which foes."""

import os
from collections.abc import Sequence
from typing import TypeAlias

from asid_cli.api.cast import Cast, Guest, Part
from asid_cli.api.loading import load
from asid_cli.core.character import MAX_CAST, Character, find
from asid_cli.core.dealing import Dealing
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.frozen import Frozen
from asid_cli.core.lists import entries, quantity, split_count
from asid_cli.core.namer import Namer
from asid_cli.core.names import fold
from asid_cli.core.phrases import Option
from asid_cli.fight.fight import Fight
from asid_cli.fight.fighter import Fighter
from asid_cli.files.sources import STANDARD_INPUT, Source
from asid_cli.games import MAIN_GAME

One: TypeAlias = Character | str | int
"""A character in any state, their name, or their position from 1."""
Who: TypeAlias = One | Sequence[One] | None
"""A name may also be that of a side, or of one of the cast's files."""
Foes: TypeAlias = Cast | str | Sequence[Cast | str] | None
"""A cast, a file, or templates such as "3 hound, stalker"."""
MAX_FOES = 10_000
_FILE_ENDINGS = (".yaml", ".yml", ".json", ".jsonl", ".md")


def names_in(who: Who) -> list[str]:
    return list(map(name_of, [who] if isinstance(who, One) else who or ()))


def name_of(one: One) -> str:
    return one.name if isinstance(one, Character) else str(one)


def narrowed(cast: Cast, who: Who) -> Sequence[Character]:
    """The whole cast, or those who are named."""
    if not names_in(who):
        return cast.regulars
    named = {one for name in names_in(who) for one in _named(cast, name)}
    return [character for character in cast if character in named]


def _named(cast: Cast, name: str) -> Sequence[Character]:
    """One character or, failing that, a whole side or a whole file of the cast."""
    try:
        return [find(cast.characters, name)]
    except UsageError:
        if fold(name) in ("party", "foes"):
            side = [one for one in cast.regulars if is_foe(one) == (fold(name) == "foes")]
            if not side:
                raise UsageError(f"nobody here is of the {name}", "name their file too") from None
            return side
        if os.path.isfile(name) and (part := cast.part_from(Source(name))):
            return part.characters
        raise


def is_foe(character: Character) -> bool:
    return isinstance(character, Fighter) and not character.in_party


def pair(
    cast: Cast,
    who: Who,
    target: One | None,
    out_of_turn: Sequence[Character] = (),
    is_hostile: bool = True,
) -> list[Character]:
    """One who acts and one acted on.

    In a fight it is by default whoever has the turn, and what `is_hostile` goes to their last
    target or the nearest. Otherwise, of two characters the first acts. Those in `out_of_turn`
    have a free action to take, and come before either default.
    """
    names = names_in(who)
    if len(names) > 1:
        raise UsageError("only one character acts here", "give ", Option("who"), " once")
    actor = cast[names[0]] if names else next(iter(out_of_turn), None)
    other = None if target is None else cast[name_of(target)]
    present = cast.regulars
    if len(present) == 2:
        if not (actor or other):
            actor = _turn_in_a_duel(cast)
        rest = [one for one in present if one not in (actor, other)]
        actor = actor or rest.pop(0)
        other = other or rest.pop(0)
    elif not (actor and other) and (fight := fight_under_way(cast)):
        actor = actor or fight.require_turn()
        if is_hostile and isinstance(actor, Fighter):
            other = other or fight.usual_target(actor)
        if other is None:
            reason = "no foe is standing" if is_hostile else "this takes a second character"
            raise UsageError(reason, "name one with ", Option("target"))
    if actor is None or other is None:
        reason = f"this takes two characters, and the cast has {len(present)}"
        if len(present) == 1:
            raise UsageError(reason, "add a second file")
        if actor or other:
            raise UsageError(reason, "choose with ", Option("target" if actor else "who"))
        raise UsageError(reason, "choose with ", Option("who"), " and ", Option("target"))
    if actor is other:
        raise UsageError(
            [f"{actor.name} is both ", Option("who"), " and ", Option("target")],
            "name two characters",
        )
    require_one_game([actor, other])
    return [actor, other]


def _turn_in_a_duel(cast: Cast) -> Character | None:
    """None for two files, since the order in which they were named says who acts."""
    fight = fight_under_way(cast) if len(cast.parts) == 1 else None
    return fight.turn if fight else None


def require_one_game(characters: Sequence[Character]) -> None:
    first = characters[0]
    for other in characters:
        if other.game != first.game:
            reason = f"{first.name} plays {first.game} and {other.name} plays {other.game}"
            raise Refusal(reason, "no rules join two games")


def fighters_of(cast: Cast) -> list[Fighter]:
    if not cast:
        raise UsageError("the cast is empty", "load some characters")
    fighters = [one for one in cast.regulars if isinstance(one, Fighter)]
    require_one_game(fighters)
    return fighters


def fight_under_way(cast: Cast) -> Fight[Fighter] | None:
    started = [one for one in cast if isinstance(one, Fighter) and one.footing]
    if not started:
        return None
    return Fight(
        cast.game_of(started[0]).combat, [one for one in started if one.game == started[0].game]
    )


def names_a_file(value: str) -> bool:
    """Whether a value for `vs` is a file, be it there or not, and no list of templates."""
    if value == STANDARD_INPUT or "/" in value or os.sep in value:
        return True
    if value.lower().endswith(_FILE_ENDINGS):
        return True
    return os.path.exists(value) and not os.path.isdir(value)


def each_of(vs: Foes) -> Sequence[Cast | str]:
    return [vs] if isinstance(vs, Cast | str) else vs or ()


def with_foes(cast: Cast, vs: Foes) -> tuple[Cast, list[int]]:
    """The cast with these foes in it, and their positions."""
    if not isinstance(cast, Cast):
        raise UsageError(f"{cast!r:.60} is no cast", "load one, and narrow it with ", Option("who"))
    foes = _foes_among_the_party(cast) if vs else []
    for one in each_of(vs):
        if isinstance(one, Cast):
            parts = one.parts
        elif not names_a_file(one):
            parts = [Part(recruits(cast, one))]
        elif known := cast.part_from(Source(one)):
            parts = [known]
        else:
            parts = load(one, rules=cast.rulebook).parts
        cast += Cast(cast.rulebook, parts)
        foes += [foe for part in parts for foe in (cast.part_like(part) or part).characters]
    last = {character: position for position, character in enumerate(cast)} if foes else {}
    return cast, [last[foe] for foe in dict.fromkeys(foes)]


def _foes_among_the_party(cast: Cast) -> list[Character]:
    """Survivors of an earlier fight who share the party's file don't change sides for the next."""
    mixed = (part for part in cast.parts if not all(map(is_foe, part.characters)))
    fighters = (one for part in mixed for one in part.characters if isinstance(one, Fighter))
    return [one for one in fighters if is_foe(one) and one.is_fighting and not one.has_started]


def with_other_party(cast: Cast, action: Frozen) -> tuple[Cast, Sequence[Character]]:
    """The cast with whomever a dealing names in it, and those characters."""
    name = action.other_party if isinstance(action, Dealing) else None
    if name is None:
        return cast, ()
    if not names_a_file(name) or name in (one.name for one in cast):
        return cast, _named(cast, name)
    if known := cast.part_from(Source(name)):
        return cast, known.characters
    guests = load(name, rules=cast.rulebook)
    if twice := {one.name for one in guests} & {one.name for one in cast}:
        raise UsageError(
            f"{min(twice)} is in the cast and in {name}", "give the name in place of the file"
        )
    return cast + Cast(cast.rulebook, [Guest(*part) for part in guests.parts]), guests.characters


def recruits(cast: Cast, listed: str) -> list[Character]:
    """Foes from templates, numbered so that no two in the cast share a name."""
    game, rules = cast.rulebook[cast[0].game if cast else MAIN_GAME]
    if game.recruit is None:
        raise UsageError(
            f"'{listed}' is no file, and {game.title} has no templates", "name a file of foes"
        )
    models: list[Character] = []
    for entry in entries(listed):
        typed, name = split_count(entry)
        count = 0 if typed == "0" else quantity(typed, entry)
        if len(models) + count > min(MAX_FOES, MAX_CAST - len(cast)):
            raise UsageError(f"at most {MAX_FOES:,} foes come by name", "ask for fewer")
        try:
            models += [game.recruit(rules, name)] * count
        except UsageError as error:
            raise UsageError(f"'{listed}' is no file, and has an {error}") from None
    namer = Namer(one.name for one in cast)
    foes = [model.copy() for model in models]
    kinds = [foe.name for foe in foes]
    alone = {kind for kind in set(kinds) if kinds.count(kind) == 1 and not namer.has_kind(kind)}
    for foe in foes:
        foe.name = foe.name if foe.name in alone else namer.numbered(foe.name)
    return foes
