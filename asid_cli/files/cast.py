"""The characters that a command works on, each tied to the text that it came from."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from asid_cli.core.character import MAX_CAST, Character
from asid_cli.core.data import Data, Keys, Path
from asid_cli.core.errors import Invalid, Problem, Refusal
from asid_cli.core.records import plain
from asid_cli.dice.sources import State
from asid_cli.fight.fighter import Fighter, Side
from asid_cli.files.documents import pieces_of, require_readable, too_much_to_save
from asid_cli.files.limits import MAX_FAULTS, TOO_MANY, Fault, Faults, Unreadable
from asid_cli.files.patch import patched
from asid_cli.files.pieces import Frame, Piece
from asid_cli.files.report_keys import without_reports
from asid_cli.files.rosters import holds_foes, is_for_characters, unlisted
from asid_cli.files.sources import Source
from asid_cli.files.states import States
from asid_cli.files.yaml_piping import with_comments
from asid_cli.files.yaml_write import block

ReadCharacter = Callable[[Data], Character]
Watch = Callable[[Iterable[Piece]], Iterable[Piece]]

_LARGE_FILE = 8 * 2**20
"""A larger file's data is held packed, and dropped at the first change: slower, but far smaller."""


class EmptyInput(Faults):
    """A source with no character in it."""


class CastText:
    """One source's text. Without `keeps_text` it can't be saved, and needs far less memory."""

    def __init__(self, source: Source, read_character: ReadCharacter, keeps_text: bool) -> None:
        self.source, self._read_character, self.keeps_text = source, read_character, keeps_text
        self._is_large = len(source.read()) > _LARGE_FILE
        self._pieces: list[Piece] = []
        self._counts: list[int] = []
        """How many characters each piece holds."""
        self._written = States(is_packed=self._is_large)
        """Each character's fields, as the text has them."""
        self._listed_foes: list[int] = []
        """The places of those who are foes only by the roster's list that they stand in."""

    def read(self, watch: Watch = iter) -> list[Character]:
        """The characters, or else all of their faults at once. `watch` sees each piece."""
        unreadable: list[Unreadable] = []
        source, characters, line, list_key = self.source, list[Character](), 1, None
        try:
            for piece in watch(pieces_of(source.name, source.text(), unreadable)):
                if isinstance(piece, Frame):
                    list_key = piece.opens
                    _require_none_left_out(piece)
                if problems := self._take(piece, characters, list_key):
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
        if not characters:
            raise EmptyInput([Fault(source.name, 0, _why_empty(source))])
        return characters

    def _take(
        self, piece: Piece, characters: list[Character], list_key: str | None
    ) -> list[Problem]:
        """Add a piece's characters, and give back the problems of those that are unsound."""
        entries = piece.entries()
        problems: list[Problem] = []
        if len(characters) + len(entries) > MAX_CAST:
            raise Unreadable(0, TOO_MANY)
        for path, entry in entries.items():
            try:
                character = self._read_character(without_reports(entry, piece.is_json))
            except Invalid as error:
                found = [Problem((), mend)] if (mend := unlisted(entry)) else error.problems
                problems += (Problem(path + one.path, str(one)) for one in found)
                if len(problems) > MAX_FAULTS:
                    break
            else:
                is_foe = (list_key or path) and holds_foes(list_key or path[0])
                if is_foe and isinstance(character, Fighter) and character.side is None:
                    character.side = Side.FOES
                    self._listed_foes.append(len(characters))
                characters.append(character)
                self._written.append(character.state())
        if self.keeps_text:
            self._pieces.append(piece)
            self._counts.append(len(entries))
            if self._is_large:
                piece.pack()
        return problems

    def settle(self, characters: Sequence[Character]) -> None:
        """Bring the text up to date with its characters as they are now."""
        differing = set(self._written.differing(characters))
        if not self.keeps_text:
            for place in sorted(differing):
                _changes(characters[place], self._written[place])
        if not (differing or any(piece.is_stale for piece in self._pieces)):
            return
        for piece, places in self._with_places():
            if piece.is_stale or not differing.isdisjoint(places):
                self._update(piece, places, characters)
            if self._is_large:
                piece.forget()

    def _with_places(self) -> Iterator[tuple[Piece, range]]:
        start = 0
        for piece, count in zip(self._pieces, self._counts, strict=True):
            yield piece, range(start, start := start + count)

    def _update(self, piece: Piece, places: range, characters: Sequence[Character]) -> None:
        changed: dict[Path, Keys] = {}
        for place, (path, entry) in zip(places, piece.entries().items(), strict=True):
            character, before = characters[place], self._written[place]
            if changes := _changes(character, before):
                written = without_reports(entry, piece.is_json)
                assert isinstance(written, dict)
                changed[path] = patched(written, character, before, changes)
        try:
            if changed or piece.is_stale:
                piece.update(changed)
        except Unreadable as error:
            raise too_much_to_save(self.source.name, error.message) from None
        for place in places:
            self._written[place] = characters[place].state()

    def piped(self, characters: Sequence[Character]) -> Iterator[str]:
        """A document for each character, with its own lines and comments where it has any."""
        if not self.keeps_text:
            yield from map(document, characters)
        elif self._listed_foes:  # A pipe has no lists, so each must say its side.
            for place in self._listed_foes:
                state = self._written[place]
                self._written[place] = {name: state[name] for name in state if name != "side"}
            self.settle(characters)
        for piece, places in self._with_places():
            texts = piece.piped()
            yield from (document(characters[n]) for n in places) if texts is None else texts
            if self._is_large:
                piece.pack()

    def content(self) -> bytes:
        """What the source should hold now."""
        texts = [piece.text for piece in self._pieces]
        content = self.source.encode(texts)
        require_readable(self.source.name, content, max(map(len, texts)))
        return content


def _require_none_left_out(frame: Frame) -> None:
    """Foes that stand in no list would pass for a note beside the party."""
    if mend := unlisted(
        {key: one for key, one in frame.own_keys.items() if is_for_characters(key)}
    ):
        raise Unreadable(0, mend)


def document(character: Character) -> str:
    data = character.write()
    for key in [key for key in character.FIELDS if data.get(key) in ([], {})]:
        del data[key]
    return f"---\n{block(data)}"


def stream(texts: Iterable[str]) -> Iterator[str]:
    """Documents for a pipe. Comments that stand alone go with the next."""
    comments, last = "", ""
    for text in texts:
        if text[:1] in ("", "#") and "\n---" not in text:
            comments += text
            continue
        if text.startswith("%") and last and not re.search(r"(?m)^\.\.\.\s", last):
            yield "...\n"  # A directive may follow only a document that has been closed.
        yield with_comments(text, comments)
        comments, last = "", text
    yield comments


def _changes(character: Character, before: State) -> State:
    """What changed. A value that the next command would refuse is refused now."""
    changes = character.changes(before)
    for name, value in changes.items():
        try:
            if value and not isinstance(value, (bool, str)):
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
