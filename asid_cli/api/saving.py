"""Saving a cast, and taking saves back."""

import os
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from asid_cli.api.cast import Cast, Part
from asid_cli.api.choosing import fight_under_way, is_foe
from asid_cli.api.loading import Name, load, locked, paths_of
from asid_cli.core.character import Character
from asid_cli.core.errors import FileError, UsageError
from asid_cli.core.names import fold
from asid_cli.core.phrases import Option, Verb
from asid_cli.fight.fighter import Side
from asid_cli.files import output, saves
from asid_cli.files.sources import Source

if TYPE_CHECKING:  # Commands that save nothing do without the history.
    from asid_cli.api.playing import Played
    from asid_cli.files.history import Restored, Save
    from asid_cli.files.journal import Story


def save(
    cast: "Cast | Played",
    to: Name | None = None,
    *,
    force: bool = False,
    command: str = "api.save",
    story: "Callable[[], Story] | None" = None,
) -> list[str]:
    """Save each character to its own file, or all of them `to` one, as one step to undo.

    It gives the names of the files that changed. `force` lets `to` replace other characters.
    `command` and `story` are what the history and the journal say of the save. Given what
    `play` gave, the story is that of its events.
    """
    if not isinstance(cast, Cast):
        from asid_cli.api.story import story_of

        story = story or partial(story_of, cast)
        cast = cast.cast
    cast.settle()
    sources = [part.source for part in cast.parts if part.source]
    if to is None:
        require_own_files(sources)
    with locked(*sources) if to is None else locked(require_target(to)):
        changes = _in_place(cast) if to is None else _replacing(cast, os.fspath(to), force)
        saves.save(list(changes.values()), command, story)
    saved = {change.path: change.new for change in changes.values()}
    for source in sources:  # So that the cast, and any played from it, can be saved again.
        if (path := Path(source.path or "")) in saved:
            source.content, source.identity = saved[path], Source(os.fspath(path)).identity
    return [name for name, change in changes.items() if change.old != change.new]


def require_own_files(sources: Sequence[Source]) -> None:
    if not (sources and all(source.path for source in sources)):
        name = next((one.name for one in sources if not one.path), "a file: there is none")
        raise UsageError(
            [Option("in_place"), f" can't save back to {name}"], "use ", Option("output", "FILE")
        )


def require_target(name: Name) -> Name:
    target = os.path.realpath(name)
    if not os.path.isdir(os.path.dirname(target)):
        raise FileError(f"{name}: its folder does not exist", "make it first")
    if os.path.exists(target) and not os.path.isfile(target):
        raise FileError(f"{name} is not a plain file", "name one, or redirect with >")
    return name


def foes_file(first: Name) -> str:
    """Where foes that came by name are kept: party.foes.yaml, beside party.yaml."""
    return f"{os.path.splitext(first)[0]}.foes.yaml"


def _in_place(cast: Cast) -> dict[str, saves.Change]:
    changes, recruits = {}, list[Character]()
    for characters, source, text in cast.parts:
        if text and not text.keeps_text:
            raise UsageError(
                "this cast was loaded without its text", "load it with ", Option("keep_text")
            )
        if source and text:
            changes[source.name] = saves.Change(
                Path(source.path or ""), source.read(), text.content()
            )
        else:
            recruits += characters
    if not recruits:
        return changes
    newcomers = Cast(cast.rulebook, [Part(recruits)])
    for source in _homes_of_foes(cast):
        own = changes[source.name]
        if content := output.appended(source, own.new or b"", newcomers.characters):
            return changes | {source.name: own._replace(new=content)}
    name = foes_file(next(iter(changes)))
    _require_only_old_foes(name, cast)
    return changes | _replacing(newcomers, name, force=True)


def _homes_of_foes(cast: Cast) -> list[Source]:
    """Where new foes may go: files that hold only foes, then any with a foe of this fight."""
    files = [(part.source, part.characters) for part in reversed(cast.parts) if part.source]
    fight = fight_under_way(cast)
    fighting = set(fight.side(Side.FOES) if fight else ())
    return [
        *(source for source, characters in files if all(map(is_foe, characters))),
        *(source for source, characters in files if not fighting.isdisjoint(characters)),
    ]


def _require_only_old_foes(name: str, cast: Cast) -> None:
    if not (os.path.isfile(name) and os.path.getsize(name)):
        return
    fight = fight_under_way(cast)
    if cast.part_from(Source(name)) or (fight and not fight.is_whole):
        raise FileError(
            f"{name} holds others of this fight",
            "name it with the party, or save with ",
            Option("output"),
        )
    there = load(name, rules=cast.rulebook, keep_text=False)
    if not all(is_foe(one) or getattr(one, "template", None) for one in there):
        raise FileError(f"{name} holds more than foes", "rename it, so that new foes can go there")


def _replacing(cast: Cast, name: str, force: bool) -> dict[str, saves.Change]:
    path = Path(os.path.realpath(name))
    old = saves.content_of(path)
    own = cast.part_from(Source(name)) if old is not None else None
    if own and own.source and own.text and own.text.keeps_text and len(own.characters) == len(cast):
        return {name: saves.Change(path, own.source.read(), own.text.content())}
    if old and not force:
        output.require_only_characters(Source(name))
        if not own:
            _require_no_loss(Source(name), cast)
    return {name: saves.Change(path, old, output.content_for(name, cast.characters, cast.yaml))}


def _require_no_loss(source: Source, cast: Cast) -> None:
    """Refuse to replace a file that holds anything but earlier states of these characters."""
    is_new = not any(part.source for part in cast.parts)

    def identity(one: Character) -> Hashable:  # A newly made Mara is another Mara.
        return one.game, fold(one.name), is_new and getattr(one, "attributes", None)

    try:
        there = load(source, rules=cast.rulebook, keep_text=False)
    except FileError:
        if not source.read().strip():
            return
        held = "something other than sound characters"
    else:
        others = Counter(map(identity, there)) - Counter(map(identity, cast))
        names = [one.name for one in there if identity(one) in others]
        if not names:
            return
        held = f"other characters ({names[0]}{', ...' if len(names) > 1 else ''})"
    raise FileError(
        f"{source.name} holds {held}", "save elsewhere, or add ", Option("force"), " to replace it"
    )


def undo(*files: Name | Cast) -> "Restored":
    """Take back the last save that named any of these files, with all that it saved."""
    from asid_cli.files import history

    return history.undo(_require_some(files, "undo"))


def redo(*files: Name | Cast) -> "Restored":
    """Make again the save of these files that was undone last."""
    from asid_cli.files import history

    return history.redo(_require_some(files, "redo"))


def history(*files: Name | Cast, undone: bool = False) -> "list[Save]":
    """The saves of these files, or with none of the current folder, the next to undo first."""
    from asid_cli.files import history

    return history.history(paths_of(*files), undone)


def _require_some(files: Sequence[Name | Cast], verb: str) -> list[str]:
    if not (paths := paths_of(*files)):
        raise UsageError(
            f"name a file whose save to {verb}", Verb(verb, Option("list")), " shows them"
        )
    return paths
