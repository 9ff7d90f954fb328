"""The characters that a command works on, each tied to the text that it came from."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from asid_cli.core.character import MAX_CAST, Character
from asid_cli.core.data import Data, Keys
from asid_cli.core.errors import FileError, Invalid, Path, Problem, Refusal
from asid_cli.core.records import plain
from asid_cli.files.documents import pieces_of, require_readable, too_much_to_save
from asid_cli.files.limits import MAX_FAULTS, TOO_MANY, Fault, Faults, Unreadable
from asid_cli.files.patch import patched
from asid_cli.files.pieces import Piece
from asid_cli.files.report_keys import REPORT_KEYS, is_report, without_reports
from asid_cli.files.sources import Source
from asid_cli.files.yaml_pieces import with_comments
from asid_cli.files.yaml_write import block

ReadCharacter = Callable[[Data], Character]
Watch = Callable[[Iterable[Piece]], Iterable[Piece]]

_LARGE_CAST = 20_000
"""Past this many characters, memory matters more than the time that packing their data takes."""


class EmptyInput(Faults):
    """A source with no character in it."""


class _Part(NamedTuple):
    """A piece of text with its characters. New characters have no source and no piece."""

    source: Source | None
    piece: Piece | None
    characters: list[Character]


class Cast:
    """Without `keeps_text` it can't be written as YAML or saved, and needs far less memory."""

    def __init__(self, read_character: ReadCharacter, keeps_text: bool = False) -> None:
        self.characters: list[Character] = []
        self._read_character, self._keeps_text = read_character, keeps_text
        self._parts: list[_Part] = []
        self._before: dict[Character, dict[str, Any]] = {}
        """Each character's fields, as its text has them."""
        self._by_source: dict[object, list[Character]] = {}

    def add_new(self, characters: list[Character]) -> None:
        self.characters += characters
        self._parts.append(_Part(None, None, characters))

    def of(self, source: Source) -> list[Character] | None:
        """The characters from a source, if it has been read."""
        return self._by_source.get(source.identity)

    def read(self, source: Source, watch: Watch = iter) -> None:
        """Add a source's characters, or raise all of its faults. `watch` sees each piece."""
        unreadable: list[Unreadable] = []
        count, line = len(self.characters), 1
        try:
            for piece in watch(pieces_of(source.name, source.text(), unreadable)):
                if problems := self._take(source, piece):
                    lines = piece.lines_of([path for path, _ in problems])
                    for own_line, (_, message) in zip(lines, problems, strict=True):
                        unreadable.append(Unreadable(line + own_line - 1, message))
                    if len(unreadable) > MAX_FAULTS:
                        raise Unreadable(unreadable[-1].line, "too many problems; stopped here")
                line += piece.text.count("\n")
        except Unreadable as error:
            unreadable.append(error)
        if unreadable:
            unreadable.sort(key=lambda one: one.line)
            raise Faults([Fault(source.name, one.line, one.message) for one in unreadable])
        if len(self.characters) == count:
            raise EmptyInput([Fault(source.name, 0, _why_empty(source))])
        self._by_source[source.identity] = self.characters[count:]

    def _take(self, source: Source, piece: Piece) -> list[Problem]:
        """Add a piece's characters, and give back the problems of those that are unsound."""
        entries, characters = piece.entries(), []
        problems: list[Problem] = []
        if len(self.characters) + len(entries) > MAX_CAST:
            raise Unreadable(0, TOO_MANY)
        for path, entry in entries.items():
            try:
                character = self._read_character(without_reports(entry, piece.is_json))
            except Invalid as error:
                problems += (Problem(path + one.path, str(one)) for one in error.problems)
                if len(problems) > MAX_FAULTS:
                    break
            else:
                characters.append(character)
                self._before[character] = character.state()
        self.characters += characters
        if self._keeps_text:
            self._parts.append(_Part(source, piece, characters))
            self._put_away(piece)
        return problems

    def _put_away(self, piece: Piece) -> None:
        if len(self.characters) > _LARGE_CAST:
            piece.pack()

    def settle(self) -> None:
        """Take what the rules changed into the text."""
        if not self._keeps_text:
            for character, before in self._before.items():
                _changes(character, before)
        for source, piece, characters in self._parts:
            if source and piece:
                try:
                    if changed := self._changed_entries(piece, characters):
                        piece.update(changed)
                except Unreadable as error:
                    raise too_much_to_save(source.name, error.message) from None
                self._put_away(piece)

    def _changed_entries(self, piece: Piece, characters: list[Character]) -> dict[Path, Keys]:
        changed = {}
        for (path, entry), character in zip(piece.entries().items(), characters, strict=True):
            before = self._before[character]
            if changes := _changes(character, before):
                written = without_reports(entry, piece.is_json)
                assert isinstance(written, dict)
                changed[path] = patched(written, character, before, changes)
                before.update(vars(character))
        return changed

    def require_fit_for_json(self, adding: str | None = None) -> None:
        """Refuse if JSON would lose a key of the user's: to the one it adds, or when read back."""
        for character in self.characters:
            for key in REPORT_KEYS:
                if key in character.extra and (
                    key == adding or is_report(character.write(), key, in_json=True)
                ):
                    raise FileError(
                        f"{character.name} has a key '{key}', and asid's JSON uses that name;"
                        f" rename it, such as to 'my {key}'"
                    )

    def yaml(self) -> Iterator[str]:
        """The cast for a pipe: a document for each character, with its own lines and comments."""
        comments, is_open = "", False
        for text in self._piped():
            if text[:1] in ("", "#") and "\n---" not in text:
                comments += text
                continue
            if text.startswith("%") and is_open:
                yield "...\n"  # A directive may follow only a document that has been closed.
            yield with_comments(text, comments)
            comments, is_open = "", "\n..." not in text
        yield comments

    def _piped(self) -> Iterator[str]:
        for _, piece, characters in self._parts:
            if piece and (texts := piece.piped()) is not None:
                self._put_away(piece)
                yield from texts
                continue
            for character in characters:
                data = character.write()
                for key in [key for key in character.FIELDS if data.get(key) in ([], {})]:
                    del data[key]
                yield f"---\n{block(data)}"

    def files(self) -> Iterator[tuple[Source, bytes]]:
        """Each source, with the content that it should have now."""
        texts: dict[Source, list[str]] = {}
        for source, piece, _ in self._parts:
            if source and piece:
                texts.setdefault(source, []).append(piece.text)
        for source, own in texts.items():
            content = source.encode(own)
            require_readable(source.name, content, max(map(len, own)))
            yield source, content

    def saved_as_only(self, source: Source) -> bytes | None:
        """If the whole cast came from this source, the content that it should have now."""
        if len(self.of(source) or ()) != len(self.characters):
            return None
        return next((content for _, content in self.files()), None)


def _changes(character: Character, before: dict[str, Any]) -> dict[str, Any]:
    """What changed. A value that the next command would refuse is refused now."""
    changes = {} if vars(character) == before else character.changes(before)
    for name, value in changes.items():
        try:
            if value and type(value) not in (bool, str):
                character.FIELDS[name].read(plain(value), character.rules)
        except Invalid as error:
            raise Refusal(f"that would spoil {character.name}'s {name}: {error}") from None
    return changes


def _why_empty(source: Source) -> str:
    if source.path is None:
        return "no characters came in; did an earlier command of the pipe fail?"
    if source.read():
        return "no character here; add one with a name and attributes"
    name = source.name
    return (
        f"the file is empty. 'asid ... {name} > {name}' empties a file before it is read: save"
        " with -i instead. 'asid undo' brings it back if asid saved it before"
    )
