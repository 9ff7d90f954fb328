"""The pieces that a file's text is cut into, so that a change to one character touches one."""

import marshal
from contextlib import suppress

from asid_cli.core.data import Data, Keys, Path
from asid_cli.files.yaml_load import load_one


class Piece:
    """Some text, and the data that it holds: as a rule, one character."""

    __slots__ = ("_data", "text")
    is_json = False

    def __init__(self, text: str, data: Data) -> None:
        self.text = text
        self._data: Data | bytes = data

    @property
    def data(self) -> Data:
        if isinstance(self._data, bytes):
            unpacked: Data = marshal.loads(self._data) if self._data else self._read_again()
            self._data = unpacked
        return self._data

    @data.setter
    def data(self, data: Data) -> None:
        self._data = data

    def pack(self) -> None:
        """Hold the data as bytes, in a fraction of the memory, until it is next used."""
        if not isinstance(self._data, bytes):
            with suppress(ValueError):  # A number with a spelling of its own can't be packed.
                self._data = marshal.dumps(self._data)

    def forget(self) -> None:
        """Hold no data at all. Its next use then takes as long as its first."""
        self._data = b""

    def _read_again(self) -> Data:
        return load_one(self.text).data

    @property
    def is_stale(self) -> bool:
        """Whether an edit elsewhere has changed what its text means, so that it needs `update`."""
        return False

    def entries(self) -> dict[Path, Data]:
        """All in it that should be a character, each under its path in the text."""
        return {(): self.data}

    def update(self, changed: dict[Path, Keys]) -> None:
        """Make the text hold these in place of some of its entries."""
        raise NotImplementedError

    def piped(self) -> list[str] | None:
        """Its text for a pipe: YAML documents, or bare comments. None if it has no YAML."""
        return None

    def lines_of(self, paths: list[Path]) -> list[int]:
        """The line, from 1, of the value at each path."""
        from asid_cli.files.yaml_outline import JsonOutline, Outline  # Only a fault needs these.

        outline = JsonOutline(self.text) if self.is_json else Outline(self.text)
        return [outline.line_of(path) for path in paths]


class Frame(Piece):
    """The text around a list's characters, such as brackets, or a roster's title and `party:`."""

    __slots__ = ("comments", "opens", "own_keys")

    def __init__(self, text: str, own_keys: Keys, comments: str, opens: str | None = None) -> None:
        super().__init__(text, None)
        self.own_keys, self.comments = own_keys, comments
        self.opens = opens
        """The key of the roster's list that follows it."""

    def entries(self) -> dict[Path, Data]:
        return {}

    def piped(self) -> list[str]:
        return [self.comments]


class Prose(Frame):
    """A Markdown note, from the end of its front matter on. It stays out of a pipe."""

    __slots__ = ()

    def __init__(self, text: str) -> None:
        super().__init__(text, {}, "")


def as_comments(text: str) -> str:
    """A pipe carries only characters, so a roster's own keys go along as comments."""
    lines = (line for line in text.splitlines() if line.strip() not in ("", "---", "..."))
    return "".join(f"{line}\n" if line.startswith("#") else f"# {line}\n" for line in lines)
