"""Text that is safe to print, and colour for it."""

import os
import re
from typing import Literal, TextIO

Markup = Literal["markdown", "html", "latex", "csv", "tsv"]

_MARKUPS: dict[str | None, Markup] = {
    "markdown": "markdown",
    "github": "markdown",
    "pipe": "markdown",
    "html": "html",
    "latex": "latex",
    "csv": "csv",
    "tsv": "tsv",
}
DELIMITERS = {"csv": ",", "tsv": "\t"}
"""The formats for a spreadsheet, which hold one tidy table and nothing else."""

_COLOURS = {"good": "32", "bad": "33", "grave": "1;31", "heading": "1", "quiet": "2"}
# The joiners and the wide space are part of ordinary writing in many scripts.
_HARMLESS = "\u200c\u200d\u3000\xa0"
_NARROWEST_PAGE = 20

_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}
_ESCAPES = {
    "html": str.maketrans(_ENTITIES | {'"': "&quot;", "'": "&#x27;"}),
    "markdown": str.maketrans(_ENTITIES | {c: f"\\{c}" for c in "\\`*_[]|~#$"}),
    "latex": str.maketrans(
        {c: f"\\{c}" for c in "&%$#_{}"}
        # The \\ that ends a row would take a [ or a * at the start of the next as its own.
        | {c: f"{{{c}}}" for c in "[]*"}
        | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
        | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
        | {"`": r"\textasciigrave{}"}
    ),
}
# The place for a backslash in a line that would start a list or underline a heading.
_MARKDOWN_BLOCK = r"^(\d+(?=[.)](?: |$))|(?=[-+=:]))"


def escaped(text: str) -> str:
    """Control characters as their escapes, so that a user's text can't drive a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in _HARMLESS else ascii(c)[1:-1] for c in text)


def literal(text: str, markup: Markup | None) -> str:
    """Text that reads as itself in a markup language."""
    text = escaped(text)
    return text.translate(_ESCAPES[markup]) if markup in _ESCAPES else text


def wrapped(text: str, width: int, margin: str = "", cell: bool = False) -> list[str]:
    """Lines that fit a width, all but the first after a margin.

    A table's cell breaks at spaces and hyphens. Prose keeps --options whole, and may break
    between ideographs.
    """
    if text.isascii():
        import textwrap

        return textwrap.wrap(text, width, subsequent_indent=margin, break_on_hyphens=cell)
    import wcwidth  # A slow import, which ASCII does not need.

    return wcwidth.wrap(
        text,
        width,
        subsequent_indent=margin,
        break_on_hyphens=cell,
        line_break="ascii" if cell else "unicode",
    )


def terminal_width(stream: TextIO) -> int | None:
    """The columns of the terminal that a stream goes to, or None if it goes elsewhere."""
    if not stream.isatty():
        return None
    try:
        return os.get_terminal_size(stream.fileno()).columns or 80
    except (OSError, ValueError):  # On Windows, NUL claims to be a terminal.
        return None


def _width_asked_for() -> int | None:
    columns = os.environ.get("COLUMNS", "")
    return max(int(columns), _NARROWEST_PAGE) if re.fullmatch(r"[1-9]\d{0,5}", columns) else None


def _wants_colour(terminal: bool) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    if forced := os.environ.get("FORCE_COLOR"):
        return forced != "0"
    return terminal and os.environ.get("TERM") != "dumb"


class Style:
    """How to print on one stream. A `width` of None leaves tables as wide as they come."""

    def __init__(self, stream: TextIO, table: str | None = None) -> None:
        columns = terminal_width(stream)
        self.terminal = columns is not None
        self.table = table
        self.markup = _MARKUPS.get(table)
        self.colour = not self.markup and _wants_colour(self.terminal)
        self.width = None if self.markup else _width_asked_for() or columns
        # In a pipe a sentence stays one line, for grep and its kind.
        self.prose_width = self.width if self.terminal else None

    def paint(self, text: str, tone: str | None) -> str:
        return f"\x1b[{_COLOURS[tone]}m{text}\x1b[0m" if tone and self.colour else text

    def line(self, text: str, tone: str | None = None) -> str:
        """A line of prose that may hold users' text."""
        text = literal(text, self.markup)
        if self.markup == "html":
            return f"<p>{text}</p>"
        if self.markup == "latex":
            return rf"{text.strip()}\par"
        if self.markup == "markdown":
            return re.sub(_MARKDOWN_BLOCK, r"\1\\", text.strip()) + "  "
        indent = len(text) - len(text.lstrip())
        return self.paint(self._fitted(text, indent + 4), tone)

    def bullet(self, text: str) -> str:
        """A line of a list."""
        if self.markup == "markdown":
            return f"- {self.line(text)}"
        return self.line(f"- {text}") if self.markup else self._fitted(f"- {escaped(text)}", 2)

    def _fitted(self, text: str, margin: int) -> str:
        width = self.prose_width
        if width is None or (len(text) <= width and text.isascii()):
            return text
        return "\n".join(wrapped(text, width, " " * min(margin, width // 2)))
