"""YAML text to plain data."""

from collections.abc import Iterator, Sequence

from asid_cli.files.limits import Unreadable
from asid_cli.files.yaml_loaded import Anchor, Loaded
from asid_cli.files.yaml_plain import NotPlain, plain_documents


def load_all(
    text: str, duplicates: list[Unreadable], known: Sequence[Anchor] = ()
) -> Iterator[Loaded]:
    """Duplicate keys are gathered in `duplicates`. Any other fault ends the reading."""
    done = 0
    try:
        for loaded in plain_documents(text):
            done += 1
            yield loaded
    except NotPlain:
        from asid_cli.files.yaml_builder import built_documents  # ruamel.yaml is slow to import.

        yield from built_documents(text, duplicates, known, done)


def load_one(text: str, known: Sequence[Anchor] = ()) -> Loaded:
    """`known` holds anchors from above the text, if that is part of a document."""
    duplicates: list[Unreadable] = []
    found = [one for one in load_all(text, duplicates, known) if one.data is not None]
    if duplicates:
        raise duplicates[0]
    if len(found) > 1:
        raise Unreadable(
            text.count("\n", 0, found[1].start) + 1, "remove this ---: one document only"
        )
    return found[0] if found else Loaded(None)
