"""Text that is safe to print, and colour for it."""

import os
from importlib import import_module
from typing import TextIO

_COLOURS = {"good": "32", "bad": "33", "grave": "1;31", "heading": "1", "quiet": "2"}
# The joiners and the wide space are part of ordinary writing in many scripts.
_HARMLESS = "\u200c\u200d\u3000\xa0"


def escaped(text: str) -> str:
    """Control characters as their escapes, so that a user's text can't drive a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in _HARMLESS else ascii(c)[1:-1] for c in text)


class Style:
    """How to print on one stream. A `width` of None leaves tables as wide as they come."""

    def __init__(self, stream: TextIO, table: str | None = None) -> None:
        self.terminal = stream.isatty()
        self.table = table
        plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        self.colour = self.terminal and not plain and not self.markup
        self.width = None
        if self.terminal and not self.markup:
            self.width = os.get_terminal_size(stream.fileno()).columns or 80

    @property
    def markup(self) -> str | None:
        """The language that the output is in, if it is not plain text."""
        if self.table in ("markdown", "github", "pipe"):
            return "markdown"
        return self.table if self.table in ("html", "latex", "tsv") else None

    def paint(self, text: str, tone: str | None) -> str:
        return f"\x1b[{_COLOURS[tone]}m{text}\x1b[0m" if tone and self.colour else text

    def line(self, text: str, tone: str | None = None) -> str:
        """A line of prose that may hold users' text."""
        text = escaped(text)
        if self.markup == "html":
            import html

            return f"<p>{html.escape(text)}</p>"
        if self.markup == "markdown":
            return markdown_text(text.strip()) + "  "
        if self.width and (len(text) > self.width or not text.isascii()):
            wrap = import_module("textwrap" if text.isascii() else "wcwidth").wrap
            margin = " " * (len(text) - len(text.lstrip()) + (2 if text[:2] == "- " else 4))
            text = "\n".join(
                wrap(text, self.width, subsequent_indent=margin, break_on_hyphens=False)
            )
        return self.paint(text, tone)


_MARKDOWN = {ord(c): f"\\{c}" for c in "\\`*_[]|~#"} | {60: "&lt;", 62: "&gt;", 38: "&amp;"}


def markdown_text(text: str) -> str:
    return text.translate(_MARKDOWN)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
