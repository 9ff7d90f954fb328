"""A character's own YAML as a document for a pipe, with its comments."""

import re

from asid_cli.core.data import Data
from asid_cli.files import rosters
from asid_cli.files.lines import column
from asid_cli.files.pieces import as_comments
from asid_cli.files.yaml_write import block, rewritten


def opened(text: str) -> str:
    """A whole document, starting with its --- line. Of the directives, it needs only %TAG."""
    if text.startswith("---"):
        return text
    marker = re.search(r"(?m)^---(?=\s)", text)
    if marker is None:
        return f"---\n{text}"
    above = re.sub(r"(?m)^%.*\n", "", text[: marker.start()])
    return _tag_lines(text) + with_comments(text[marker.start() :], above)


def with_comments(document: str, comments: str) -> str:
    """A document with comments put in at its top, below its --- line if that stands alone."""
    marker = re.search(r"(?m)^---( +#.*| *)\n", document) if comments else None
    at = marker.end() if marker else 0
    return document[:at] + comments + document[at:]


def without_aliases(text: str, character: Data) -> str:
    """For an item of a list whose aliases would lead nowhere, once it stands alone."""
    if "#" not in text:
        return f"---\n{block(character)}"
    from asid_cli.files.yaml_outline import Outline

    return f"---\n{rewritten(Outline(text).comments(0, len(text)), character)}"


def cut_apart(text: str, data: Data) -> list[str]:
    """A document for each character of a list, with its own lines unless it holds an alias."""
    from asid_cli.files.yaml_outline import Outline

    outline, entries, marker = Outline(text), rosters.entries_of(data), _tag_lines(text) + "---\n"
    documents, start = [as_comments(block(rosters.own_keys(data)))], 0
    for path, character in entries.items():
        node = outline.node_at(path)
        if node is None:  # Its whole list is an alias.
            documents.append(marker + block(character))
            continue
        end = text.find("\n", node.end) + 1 if node.style == "block" else node.end
        if node.has_alias or "\r" in text:
            document = rewritten(outline.comments(start, end), character)
        else:
            first = node.children[0].start if node.style == "block" else node.start
            document = "".join(f"{comment}\n" for comment in outline.comments(start, first))
            own = text[first:end]
            if node.style == "block":
                document += dedented(own, column(text, first))
            elif comment := re.compile(r"[ ,]*( #.*)").match(text, end):
                document, end = f"{document}{own}{comment[1]}\n", comment.end()
            else:
                document += f"{own}\n"
        documents.append(marker + document)
        start = end
    return [*documents, "".join(f"{comment}\n" for comment in outline.comments(start, len(text)))]


def comments_of(text: str) -> str:
    """The comments of some text that holds no value, each on a line."""
    return "".join(f"{one}\n" for one in re.findall(r"#[^\r\n]*", text)) if "#" in text else ""


def dedented(text: str, margin: int) -> str:
    return re.sub(rf"\n {{1,{margin}}}", "\n", text) if margin else text


def _tag_lines(text: str) -> str:
    """The %TAG lines, without which a document's tags mean nothing."""
    above_marker = text.partition("\n---")[0] + "\n"
    return "".join(re.findall(r"(?m)^%TAG\s.*\n", above_marker))
