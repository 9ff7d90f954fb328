"""What `-o FILE` writes. The file's name gives the format."""

import os
from collections.abc import Callable, Iterable, Sequence

from asid_cli.core.character import Character
from asid_cli.core.data import json_lines
from asid_cli.core.errors import FileError, UsageError
from asid_cli.files import markdown
from asid_cli.files.cast import document
from asid_cli.files.documents import besides_characters, require_readable
from asid_cli.files.json_pieces import is_json
from asid_cli.files.lines import newline_of
from asid_cli.files.report_keys import require_fit_for_json
from asid_cli.files.sources import Source, decode

_JSON = (".json", ".jsonl", ".ndjson")
_OTHER_FORMATS = (
    ".csv .tsv .xls .xlsx .ods .numbers .html .htm .xml .pdf .doc .docx .odt .rtf .pages .tex .rst"
    " .toml .ini .png .jpg .jpeg .gif .svg .webp .zip .gz .tar .db .sqlite .parquet .py .js .sh"
)


def content_for(
    name: str, characters: Sequence[Character], yaml: Callable[[], Iterable[str]]
) -> bytes:
    """The characters as the file of this name should hold them."""
    suffix = os.path.splitext(name)[1].lower()
    if suffix in _OTHER_FORMATS.split():
        raise UsageError(
            f"-o writes YAML or JSON, not {suffix}; end the name in .yaml or .jsonl. For a table,"
            " see 'asid show --table'"
        )
    if suffix in _JSON:
        pieces = _json(characters)
    elif suffix in markdown.SUFFIXES:
        if len(characters) != 1:
            raise UsageError(f"{name} is a note, which holds one character; end the name in .yaml")
        pieces = [*yaml(), "---\n"]
    else:
        pieces = list(yaml())
    content = "".join(pieces).encode(errors="backslashreplace")
    require_readable(name, content, max(map(len, pieces), default=0))
    return content


def appended(source: Source, content: bytes, characters: Sequence[Character]) -> bytes | None:
    """A file's content with more characters at its end. None for a form that takes no more."""
    text = decode(source.name, content)
    if os.path.splitext(source.name)[1].lower() in markdown.SUFFIXES:
        return None
    more = _json(characters) if is_json(text) else map(document, characters)
    newline = newline_of(text)
    added = (one.replace("\n", newline) for one in ("" if text.endswith("\n") else "\n", *more))
    return source.encode([text, *added])


def _json(characters: Sequence[Character]) -> list[str]:
    require_fit_for_json(characters)
    return [f"{line}\n" for line in json_lines(one.write() for one in characters)]


def require_only_characters(source: Source) -> None:
    """Refuse to replace a note's prose, or a roster's own keys."""
    if found := besides_characters(source):
        raise FileError(
            f"{source.name} holds {found} besides characters; save to it with -i, save elsewhere,"
            " or add --force to replace it"
        )
