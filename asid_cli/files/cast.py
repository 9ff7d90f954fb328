"""The characters that a command works on, each tied to the text that it came from."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from asid_cli.core.character import MAX_CAST, Character
from asid_cli.core.errors import Invalid, Refusal
from asid_cli.core.records import plain
from asid_cli.files.documents import Document, Lines, YamlDocument, documents
from asid_cli.files.limits import MAX_FAULTS, TOO_MANY, Fault, Faults, Unreadable
from asid_cli.files.patch import REPORT_KEYS, patched
from asid_cli.files.sources import BOM, Source
from asid_cli.files.yaml_write import block

ReadCharacter = Callable[[Any], Character]
Watch = Callable[[Iterable[Document]], Iterable[Document]]


class EmptyInput(Faults):
    """A source with no character in it."""


class _Part(NamedTuple):
    """A document with its characters. New characters have no source and no document."""

    source: Source | None
    document: Document | None
    characters: list[Character]


class Cast:
    """Without `keeps_text` it can't be written as YAML or saved, and needs far less memory."""

    def __init__(self, read_character: ReadCharacter, keeps_text: bool = False) -> None:
        self.characters: list[Character] = []
        self._read_character, self._keeps_text = read_character, keeps_text
        self._parts: list[_Part] = []
        self._before: dict[Character, dict[str, Any]] = {}
        self._by_source: dict[object, list[Character]] = {}

    def add_new(self, characters: list[Character]) -> None:
        self.characters += characters
        self._parts.append(_Part(None, None, characters))

    def of(self, source: Source) -> list[Character] | None:
        """The characters from a source, if it has been read."""
        return self._by_source.get(source.identity)

    def read(self, source: Source, watch: Watch = iter) -> None:
        """Add a source's characters, or raise all of its faults. `watch` sees each document."""
        text = source.text().replace(f"\n{BOM}", "\n")  # Files joined with cat keep theirs.
        unreadable: list[Unreadable] = []
        count, line = len(self.characters), 1
        try:
            for document in watch(documents(text, unreadable)):
                self._take(source, document, line, unreadable)
                line += document.text.count("\n")
        except Unreadable as error:
            unreadable.append(error)
        if unreadable:
            unreadable.sort(key=lambda one: one.line)
            raise Faults([Fault(source.name, one.line, one.message) for one in unreadable])
        if len(self.characters) == count:
            raise EmptyInput([Fault(source.name, 0, _why_empty(source))])
        self._by_source[source.identity] = self.characters[count:]

    def _take(
        self, source: Source, document: Document, line: int, faults: list[Unreadable]
    ) -> None:
        data, characters, lines = document.data, [], None
        entries = data if type(data) is list else [] if data is None else [data]
        if len(self.characters) + len(entries) > MAX_CAST:
            raise Unreadable(0, TOO_MANY)
        for index, entry in enumerate(entries):
            try:
                character = self._read_character(_without_reports(entry))
            except Invalid as error:
                lines, above = lines or Lines(document, line), (index,) * (entries is data)
                faults += (Unreadable(lines.of(above + p.path), str(p)) for p in error.problems)
                if len(faults) > MAX_FAULTS:
                    raise Unreadable(faults[-1].line, "too many problems; stopped here") from None
            else:
                characters.append(character)
                self._before[character] = character.state()
        self.characters += characters
        if self._keeps_text:
            self._parts.append(_Part(source, document, characters))

    def settle(self) -> None:
        """Take what the rules changed into the text."""
        if not self._keeps_text:
            for character, before in self._before.items():
                _changes(character, before)
        for _, document, characters in self._parts:
            if document is None:
                continue
            is_list = type(document.data) is list
            entries, updated = document.data if is_list else [document.data], None
            for index, character in enumerate(characters):
                before = self._before[character]
                if changes := _changes(character, before):
                    updated = updated or list(entries)
                    written = _without_reports(entries[index])
                    updated[index] = patched(written, character, before, changes)
                    before.update(vars(character))
            if updated:
                document.update(updated if is_list else updated[0])

    def yaml(self) -> Iterator[str]:
        for _, document, characters in self._parts:
            if isinstance(document, YamlDocument):
                yield document.piped()
            else:
                for character in characters:
                    data = character.write()
                    unset = [key for key in character.FIELDS if data.get(key) in ([], {})]
                    for key in unset:
                        del data[key]
                    yield f"---\n{block(data)}"

    def files(self) -> Iterator[tuple[Source, bytes]]:
        """Each source, with the content that it should have now."""
        texts: dict[Source, list[str]] = {}
        for source, document, _ in self._parts:
            if source and document:
                texts.setdefault(source, [source.bom]).append(document.text)
        for source, pieces in texts.items():
            yield source, "".join(pieces).encode(errors="backslashreplace")


def _without_reports(entry: Any) -> Any:
    if isinstance(entry, dict) and not entry.keys().isdisjoint(REPORT_KEYS):
        reports = [key for key in REPORT_KEYS if isinstance(entry.get(key), dict)]
        return {key: value for key, value in entry.items() if key not in reports}
    return entry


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
