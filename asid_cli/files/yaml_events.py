"""The events of a YAML 1.2 text, from the fastest parser that accepts it.

ruamel.yaml's C parser knows only YAML 1.1, and so refuses `[Who did it?]` and `{at: 12:30}`. Its
Python parser knows more, and is some fifty times as slow. So a text that the C parser refuses is
given to it again with stand-ins for the characters that it trips on. A stand-in takes the place
of one character, so positions in the text still hold.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from ruamel.yaml import YAML, events
from ruamel.yaml.cyaml import CParser  # type: ignore[attr-defined]
from ruamel.yaml.error import MarkedYAMLError

from asid_cli.files.limits import MAX_CHARACTER_SIZE, Unreadable

Event: TypeAlias = Any
"""ruamel.yaml declares no types for what its events hold."""
NextEvent: TypeAlias = Callable[[], Event]

# Unicode keeps the code points from FDD0 on for a program's own use.
_STAND_INS = {real: chr(0xFDD0 + n) for n, real in enumerate("?:\\\x85\u2028\u2029")}
_REAL = {ord(stand_in): real for real, stand_in in _STAND_INS.items() if real != "\\"}
_TRIPS = r"""(?mx)
    (?P<kept> ^%.* | !<\S*> | \\\\ )             # directives and tags, and an escaped backslash
  | (?P<tabs> ^[ \t]*\t[ \t]*(?=\r?$) | ^\t[ \t]*(?=\#) )  # on a blank line, or before a comment
  | \?(?=\S) | (?<=[^\s\[{,])\?                  # a question mark in a word
  | (?<=\w[ ])\?(?=\s)                           # or after one, as in French
  | (?<!["'\]}]):(?=[^\s,\[\]{}])                # a colon in a word
  | \\(?=u[dD][89a-fA-F][0-9a-fA-F]{2})          # half of an emoji, as JSON escapes it
  | [\x85\u2028\u2029]                           # line ends in YAML 1.1 only
"""
_COMMON_SLIPS = {
    r"[ -]*\t\s*\S": "this line is indented with a tab; use spaces",
    r"([^:]*:|[\s-]*)\xa0": "this line has a no-break space; retype it as a plain one",
    r"\s*(//|/\*)": "remove this comment: JSON has none, and YAML's start with #",
    r"```": "remove the ``` lines, which are Markdown",
    r"[\s-]*\w+:[^\s/]": "put a space after the colon",
    r"(<{7}|={7}|>{7})": "resolve this merge conflict",
}


def parsers(text: str) -> Iterator[NextEvent]:
    """Each way to parse a text, fastest first. Where one raises, start again with the next."""
    yield CParser(text).get_event
    if re.search("[\ufdd0-\ufddf]", text):
        return
    disguised = re.sub(_TRIPS, _stand_in, text)
    if disguised != text:
        yield _restored(iter(CParser(disguised).get_event, None)).__next__
    if len(text) <= MAX_CHARACTER_SIZE // 4:  # Past this, an error would be slow to come.
        yield _restored(YAML(typ="safe", pure=True).parse(disguised)).__next__


def _stand_in(match: re.Match[str]) -> str:
    if match["tabs"]:
        return " " * len(match[0])
    return match["kept"] or _STAND_INS[match[0]]


def _restored(stream: Iterator[Event]) -> Iterator[Event]:
    """The events, with the real characters back in place of their stand-ins."""
    backslash = _STAND_INS["\\"]
    for event in stream:
        if type(event) is events.ScalarEvent and not event.value.isascii():
            value = event.value.translate(_REAL)
            if event.style == '"' and backslash in value:
                halves = re.sub(f"{backslash}u(....)", lambda code: chr(int(code[1], 16)), value)
                value = halves.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
            event.value = value.replace(backslash, "\\")
        yield event


def explain(text: str, errors: list[MarkedYAMLError]) -> Unreadable:
    """Why no parser took a text. The one that read furthest has met the real fault."""
    error = max(errors, key=lambda one: one.problem_mark.line)
    line = error.problem_mark.line
    lines = text.split("\n", line + 1)[: line + 1]
    for number in range(len(lines), max(0, len(lines) - 3), -1):
        for pattern, mend in _COMMON_SLIPS.items():
            if re.match(pattern, lines[number - 1]):
                return Unreadable(number, mend)
    message = f"not valid YAML: {error.problem}"
    if error.context and error.context_mark and error.context_mark.line != line:
        message += f" {error.context} from line {error.context_mark.line + 1}"
    return Unreadable(line + 1, f"{message}; check indents, brackets and quotes")
