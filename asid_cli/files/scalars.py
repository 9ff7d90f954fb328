"""What a YAML value with no quotes stands for: a number, true, false, null or text."""

import math
import re
from functools import lru_cache

from asid_cli.core.data import Data

_WORDS = {
    spelling: value
    for word, value in {"true": True, "false": False, "null": None, "~": None, "": None}.items()
    for spelling in (word, word.title(), word.upper())
}
# YAML 1.2's numbers, but for those with a leading zero: 007 is more often a code than a seven.
_WHOLE = r"[+-]?(0|[1-9][0-9]{0,99})|0x[0-9a-fA-F]{1,80}|0o[0-7]{1,100}"
_DECIMAL = r"[+-]?(\.[0-9]+|(0|[1-9][0-9]{0,15})(\.[0-9]*)?)([eE][+-]?[0-9]+)?"


class SpelledInt(int):
    """A number that is written back as the user typed it, such as +2 or 0x1F."""

    spelling: str

    def __str__(self) -> str:
        return self.spelling


class SpelledFloat(float):
    """A number that is written back as the user typed it, such as .5 or 1.10."""

    spelling: str

    def __str__(self) -> str:
        # The rules read numbers from their text, and must know 10.00 and 2.5e-1 too.
        return repr(self) if self.is_integer() or "e" in self.spelling else self.spelling


@lru_cache(maxsize=4096)
def unquoted(text: str) -> Data:
    if text in _WORDS:
        return _WORDS[text]
    if text[0] not in "0123456789+-.":
        return text
    number: SpelledInt | SpelledFloat
    if re.fullmatch(_WHOLE, text):
        if str(whole := int(text, 0)) == text:
            return whole
        number = SpelledInt(whole)
    elif re.fullmatch(_DECIMAL, text) and not text.lstrip("+-").isdecimal():
        if not math.isfinite(decimal := float(text)):
            return text  # JSON has no infinity.
        if str(decimal) == text:
            return decimal
        number = SpelledFloat(decimal)
    else:
        return text
    number.spelling = text
    return number
