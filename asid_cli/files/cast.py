"""The characters that a command works on, each tied to the text that it came from."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from asid_cli.core.character import MAX_CAST, Character
from asid_cli.core.errors import Invalid, Refusal
from asid_cli.core.records import plain
from asid_cli.files.documents import TOO_MANY, Document, Lines, Text, YamlDocument
from asid_cli.files.limits import Fault, Faults, Unreadable
from asid_cli.files.patch import REPORT_KEYS, patched
from asid_cli.files.sources import BOM, Source
from asid_cli.files.yaml_write import block

ReadCharacter = Callable[[Any], Character]


class EmptyInput(Faults):
    """A source with no character in it."""


class _Part(NamedTuple):
    """A document with its characters. New characters have no source and no document."""

    source: Source | None
    document: Document | None
    characters: list[Character]


class Cast:
    def __init__(self) -> None:
        self.characters: list[Character] = []
        self._parts: list[_Part] = []
        self._before: dict[Character, dict[str, Any]] = {}
        self._by_source: dict[object, list[Character]] = {}

    def add_new(self, characters: list[Character]) -> None:
        self.characters += characters
        self._parts.append(_Part(None, None, characters))

    def of(self, source: Source) -> list[Character] | None:
        """The characters from a source, if it has been read."""
        return self._by_source.get(source.identity)

    def read(
        self, source: Source, read_character: ReadCharacter, progress: Callable[[int], Any] = int
    ) -> None:
        # Files joined with cat bring their byte-order marks along.
        text = Text(source.text().replace(f"\n{BOM}", "\n"), progress)
        try:
            documents, stopped = text.documents(), []
        except Unreadable as error:
            documents, stopped = [], [error]
        faults = [Fault(source.name, one.line, one.message) for one in text.duplicates + stopped]
        count, line = len(self.characters), 1
        for document in documents:
            data, characters, lines = document.data, [], None
            entries = data if type(data) is list else [] if data is None else [data]
            if len(self.characters) + len(entries) > MAX_CAST:
                raise Faults([Fault(source.name, 0, TOO_MANY)])
            for index, entry in enumerate(entries):
                try:
                    character = read_character(_without_reports(entry))
                except Invalid as error:
                    lines = lines or Lines(document, line)
                    above = (index,) if entries is data else ()
                    for one in error.problems:
                        faults.append(Fault(source.name, lines.of(above + one.path), str(one)))
                else:
                    characters.append(character)
                    self._before[character] = character.state()
            self.characters += characters
            self._parts.append(_Part(source, document, characters))
            line += document.text.count("\n")
        if faults:
            raise Faults(sorted(faults, key=lambda fault: fault.line))
        if len(self.characters) == count:
            raise EmptyInput([Fault(source.name, 0, _why_empty(source))])
        self._by_source[source.identity] = self.characters[count:]

    def settle(self, keep_text: bool = True) -> None:
        """Take in what the rules changed. The text may lag if nothing is going to write it."""
        for source, document, characters in self._parts:
            if source is None or document is None:
                continue
            is_list = type(document.data) is list
            entries = document.data if is_list else [document.data]
            updated = None
            for index, character in enumerate(characters):
                before = self._before[character]
                if vars(character) == before or not (changes := character.changes(before)):
                    continue
                _require_readable(character, changes)
                if keep_text:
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
        return {key: value for key, value in entry.items() if key not in REPORT_KEYS}
    return entry


def _require_readable(character: Character, changes: dict[str, Any]) -> None:
    """Never hand on a value, such as one past its limit, that the next command would refuse."""
    for name, value in changes.items():
        try:
            if value and not isinstance(value, bool | str):
                character.FIELDS[name].read(plain(value), character.rules)
        except Invalid as error:
            raise Refusal(f"that would spoil {character.name}'s {name}: {error}") from None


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
