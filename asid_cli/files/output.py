"""What `-o FILE` writes. The file's name gives the format."""

import os
from collections.abc import Callable, Iterable

from asid_cli.core.data import Keys
from asid_cli.core.errors import FileError, UsageError
from asid_cli.files import markdown
from asid_cli.files.cast import Cast
from asid_cli.files.documents import besides_characters, require_readable
from asid_cli.files.sources import Source

_JSON = (".json", ".jsonl", ".ndjson")
_OTHER_FORMATS = (
    ".csv .tsv .xls .xlsx .ods .numbers .html .htm .xml .pdf .doc .docx .odt .rtf .pages .tex .rst"
    " .toml .ini .png .jpg .jpeg .gif .svg .webp .zip .gz .tar .db .sqlite .parquet .py .js .sh"
)


def content_for(
    name: str, cast: Cast, json_lines: Callable[[Iterable[Keys]], Iterable[str]], force: bool
) -> bytes:
    """The cast as the file of this name should hold it."""
    suffix = os.path.splitext(name)[1].lower()
    if os.path.isfile(name):
        there = Source(name)
        if (content := cast.saved_as_only(there)) is not None:
            return content
        if not force:
            _require_only_characters(there)
    if suffix in _OTHER_FORMATS.split():
        raise UsageError(
            f"-o writes YAML or JSON, not {suffix}; end the name in .yaml or .jsonl. For a table,"
            " see 'asid show --table'"
        )
    if suffix in _JSON:
        cast.require_fit_for_json()
        pieces = [f"{line}\n" for line in json_lines(one.write() for one in cast.characters)]
    elif suffix in markdown.SUFFIXES:
        if len(cast.characters) != 1:
            raise UsageError(f"{name} is a note, which holds one character; end the name in .yaml")
        pieces = [*cast.yaml(), "---\n"]
    else:
        pieces = list(cast.yaml())
    content = "".join(pieces).encode(errors="backslashreplace")
    require_readable(name, content, max(map(len, pieces), default=0))
    return content


def _require_only_characters(source: Source) -> None:
    """Refuse to replace a note's prose, or a roster's own keys."""
    if found := besides_characters(source):
        raise FileError(
            f"{source.name} holds {found} besides characters; save to it with -i, save elsewhere,"
            " or add --force to replace it"
        )
