"""A file's text as pieces, each with the data that it holds. End to end, they are the file."""

from collections.abc import Iterator

from asid_cli.core.character import MAX_CAST
from asid_cli.core.errors import FileError
from asid_cli.files import limits, markdown, rosters
from asid_cli.files.json_pieces import is_json, json_pieces
from asid_cli.files.limits import Unreadable
from asid_cli.files.pieces import Frame, Piece, Prose
from asid_cli.files.sources import BOM, Source, decode
from asid_cli.files.yaml_pieces import yaml_pieces


def pieces_of(name: str, text: str, duplicates: list[Unreadable]) -> Iterator[Piece]:
    """Duplicate keys are added to a list; other faults end the reading."""
    prose = None
    if not name.lower().endswith((".yaml", ".yml")):
        start = markdown.prose_start(text, name.lower().endswith(markdown.SUFFIXES))
        if start is not None:
            text, prose = text[:start], Prose(text[start:])
    text = text.replace(f"\n{BOM}", "\n")  # Files joined with cat keep theirs.
    if max(text.count("\n---"), text.count("}\n{")) > MAX_CAST:
        raise Unreadable(0, limits.TOO_MANY)
    yield from json_pieces(text) if is_json(text) else yaml_pieces(text, duplicates)
    if prose:
        yield prose


def besides_characters(source: Source) -> str | None:
    """What a file holds that a pipe would not write back: prose, or a roster's own keys."""
    try:
        for piece in pieces_of(source.name, source.text(), []):
            if isinstance(piece, Prose) and piece.text.strip("-.\r\n\t "):
                return "prose"
            own = piece.own_keys if isinstance(piece, Frame) else rosters.own_keys(piece.data)
            if own:
                return f"'{next(iter(own))}'"
    except (Unreadable, FileError):
        pass  # It holds no characters, which is a reason of its own not to replace it.
    return None


def require_readable(name: str, content: bytes, longest_piece: int) -> None:
    """Refuse to save what could not be opened again."""
    if len(content) > limits.MAX_FILE_BYTES:
        raise too_much_to_save(name, limits.FILE_TOO_LARGE)
    if longest_piece > limits.MAX_CHARACTER_SIZE // 4:  # Only then is reading it back worthwhile.
        try:
            for _ in pieces_of(name, decode(name, content), []):
                pass
        except Unreadable as error:
            raise too_much_to_save(name, error.message) from None


def too_much_to_save(name: str, limit: str) -> FileError:
    return FileError(f"{name} could not be read again after this, so nothing changed: {limit}")
