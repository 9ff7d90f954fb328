"""The way in to dice notation: text to an Expression, or to one error that says what to write."""

import re
from functools import lru_cache

from asid_cli.dice.grammar import Parser
from asid_cli.dice.limits import MAX_LENGTH, DiceError, NotationError
from asid_cli.dice.terms import Expression


@lru_cache(maxsize=256)
def parse(text: str) -> Expression:
    """Read dice. Another tool's spelling comes back with asid's own as its `text`."""
    try:
        return _read(text)
    except NotationError as fault:
        from asid_cli.dice.hints import with_hints

        raise with_hints(fault, _read) from None


def _read(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise DiceError(f"an expression has at most {MAX_LENGTH:,} characters")
    text = text.strip()
    try:
        return Parser(text).expression()
    except NotationError:
        from asid_cli.dice.dialects import respell  # Its patterns are slow to compile.

        respelled = respell(text)
        if respelled == text:
            raise
    return Parser(respelled).expression()


def is_name(text: str) -> bool:
    """Whether the text is a word, such as a skill, and not a try at dice."""
    text = text.strip().lower()
    if len(text) < 2 or not text[:2].isalpha() or not re.fullmatch(r"[\w\s'-]+", text):
        return False
    # Only two kinds of dice start with two letters: dF, as in dFkh1, and those like "output 3d6".
    fudge_die = r"(df|\uff44\uff46)(\b|[kdpexr]|m[ia]|c[sf]|adv)"
    dice_in_words = r"(roll|output|highest|lowest|explode)\s[\d\s]*(of\s[\d\s]*)?[dw](\d|f\b)"
    return not re.match(f"{fudge_die}|{dice_in_words}", text)
