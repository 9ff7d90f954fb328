"""A cast: some characters, the rules that they play by, and the files that they came from."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, overload

from asid_cli.core.character import MAX_CAST, Character, find
from asid_cli.core.errors import UsageError
from asid_cli.files.cast import CastText, document, stream
from asid_cli.files.limits import TOO_MANY
from asid_cli.files.report_keys import require_fit_for_json
from asid_cli.files.rulebook import Rulebook
from asid_cli.files.sources import Source
from asid_cli.games.game import SomeGame

_SHOWN = 12


class Part(NamedTuple):
    """The characters of one file or stream. Those made by a command have neither."""

    characters: Sequence[Character]
    source: Source | None = None
    text: CastText | None = None

    def settle(self) -> None:
        """Bring the text up to date, or refuse a character that no file could hold."""
        if self.text:
            self.text.settle(self.characters)

    def piped(self) -> Iterator[str]:
        return self.text.piped(self.characters) if self.text else map(document, self.characters)


class Guest(Part):
    """A file that came for one dealing, as a trader's does. It is saved, and acts only if named."""

    __slots__ = ()


class Cast(Sequence[Character]):
    """Playing never changes a cast: it gives a new one. Index it by position or by name."""

    def __init__(self, rulebook: Rulebook, parts: Sequence[Part] = ()) -> None:
        self.rulebook, self.parts = rulebook, parts
        self.characters = [one for part in parts for one in part.characters]
        if len(self.characters) > MAX_CAST:
            raise UsageError(TOO_MANY)

    @overload
    def __getitem__(self, key: int | str) -> Character: ...
    @overload
    def __getitem__(self, key: slice) -> list[Character]: ...
    def __getitem__(self, key: int | str | slice) -> Character | list[Character]:
        return find(self.characters, key) if isinstance(key, str) else self.characters[key]

    def __len__(self) -> int:
        return len(self.characters)

    def __iter__(self) -> Iterator[Character]:
        return iter(self.characters)

    def __add__(self, other: "Cast") -> "Cast":
        """Both casts, with any file that is in both taken from the first."""
        added = [part for part in other.parts if not self.part_like(part)]
        return Cast(self.rulebook, [*self.parts, *added])

    def __repr__(self) -> str:
        names = [
            one.name if one.status == "ok" else f"{one.name} ({one.status})"
            for one in self[:_SHOWN]
        ]
        more = f", and {len(self) - _SHOWN:,} more" if len(self) > _SHOWN else ""
        return f"<Cast: {', '.join(names)}{more}>"

    @property
    def regulars(self) -> list[Character]:
        """Everyone but the guests."""
        return [one for part in self.parts if type(part) is not Guest for one in part.characters]

    def copy(self) -> "Cast":
        parts = [
            part._replace(characters=[one.copy() for one in part.characters]) for part in self.parts
        ]
        return Cast(self.rulebook, parts)

    def part_from(self, source: Source) -> Part | None:
        return next(
            (
                part
                for part in self.parts
                if part.source and part.source.identity == source.identity
            ),
            None,
        )

    def part_like(self, part: Part) -> Part | None:
        return self.part_from(part.source) if part.source else None

    def game_of(self, character: Character) -> SomeGame:
        return self.rulebook[character.game][0]

    def settle(self) -> None:
        """Take the characters' changes into the text of their files."""
        for part in self.parts:
            part.settle()

    def require_fit_for_json(self, adding: str) -> None:
        require_fit_for_json(self.characters, adding)

    def yaml(self) -> Iterator[str]:
        """The cast as YAML documents, with the comments and layout of its files."""
        self.settle()
        return stream(piece for part in self.parts for piece in part.piped())
