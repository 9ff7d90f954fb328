"""Respells dice as asid writes them, where another tool's or a book's spelling has one meaning."""

import re
import unicodedata
from collections.abc import Callable

from asid_cli.dice.modifier_grammar import NAMES

_SIGNS = {
    "-": "\u2212\u2010\u2011\u2012\u2013\u2014\u2015\u02d7\u2796",  # Minus signs and dashes.
    "+": "\u2795",
    "*": "\u00d7\u2715\u2716\u2a2f\u2217\u22c5\u00b7\u2219",  # Crosses and dots.
    "/": "\u00f7\u2215\u2044\u2797",
    ">=": "\u2265\u2a7e\u2267",
    "<=": "\u2264\u2a7d\u2266",
    " != ": "\u2260",  # With spaces, so that it is never an explosion.
    "..": "\u2026",
    "": "\u200b\u200e\u200f\u2060\ufeff\ufe0f",  # Invisible marks that come with pasted text.
}
_PLAIN = {sign: plain for plain, signs in _SIGNS.items() for sign in signs}

_DIE = r"d(?:\d+|%|f|\{[^{}]*\})"
_DICE = rf"(?<!\d)\d*{_DIE}"
_AFTER_DICE = r"(?:(?<=[\d%!})])|(?<=df|-[lh])|(?<=[kd][hl])|(?<=r[or])|(?<=adv|dis))"
_END_OF_WORD = r"(?![^\W\d])"
_NAME = "|".join(name for name in NAMES if name.isalpha() and name not in ("d", "x"))
_HIGH_OR_LOW = r"(?:the\s+)?(?:(\d+)\s+)?(high|low|best|worst)(?:est)?\b(?:\s+(\d+))?"


def _plain_character(found: re.Match[str]) -> str:
    character = found[0]
    if character.isdecimal():
        return str(int(character))
    if unicodedata.east_asian_width(character) == "F":  # Full-width, as East Asian keyboards type.
        return unicodedata.normalize("NFKC", character)
    return _PLAIN.get(character, character)


def _keep_in_words(found: re.Match[str]) -> str:
    verb, before, end, after = found.groups()
    which = "h" if end.lower() in ("high", "best") else "l"
    return f"{verb[0].lower()}{which}{before or after or 1}"


def _drop_by_letter(found: re.Match[str]) -> str:
    before, end, after = found.groups()
    return f"d{end.lower()}{before or after or 1}"


# Applied in this order, in any letter case, and never inside a label.
_RESPELLINGS: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"[^\x00-\x7f]", _plain_character),
    # What chat commands and AnyDice put around a roll: /r 2d6, [[2d6]], 2d6 # fire, output 2d6.
    (r"^(?:[/!.](?:gm|blind|self|public|[gbsp])?r(?:oll)?|roll|output)\s+", ""),
    (r"^\[\[([^\[\]]*)\]\]$", r"\1"),
    (r"\[\[([^\[\]]*)\]\]", r"(\1)"),
    (r'\snamed\s+"([^"\[\]]*)"$', r"[\1]"),
    (r"(?<=[^\s#])\s*#\s*(?![\s\d(]|d[\d%f])([^\[\]#]+)$", r"[\1]"),
    # The letter for a die in German, Swedish and Russian: 3W20, 3T6.
    (r"(?<![^\W\d])(?<!d)(?<![dwt]\d)(?<![dwt]\d\d)[wt\u0434\u043a](?=[\d%])", "d"),
    (r"(?<![^\W\d])d\s+(?=[\d%])", "d"),
    (r"(^|[-+*/(,]\s*)(\d+)\s+(?=d[\d%f{])", r"\1\2"),
    (r"(?<![^\W\d])d00(?!\d)", "d%"),
    (r"(?<![^\W\d])d\[([-\d\s,.]+)\]", r"d{\1}"),
    (r"(?<![^\W\d])(?<!\s)dc(?!\w)", "d{0,1}"),  # Foundry's coin.
    (r"=([<>])", r"\1="),
    (r"(?<=[\d)%])\s*(?:vs\.?\s*dc|dc)\s*(?=\d)", ">="),
    # Keeping and dropping: 4d6-L, 4d6 drop lowest, and AnyDice's [highest 3 of 4d6] and 1@2d20.
    (rf"{_AFTER_DICE}\s*-\s*(\d*)([lh])(?:owest|ighest)?(\d*){_END_OF_WORD}", _drop_by_letter),
    (rf"{_AFTER_DICE},?\s*(keep|drop)\s+{_HIGH_OR_LOW}", _keep_in_words),
    (rf"{_AFTER_DICE},?\s*(k)eep\s*(?=\d)", r"\1h"),
    (rf"{_AFTER_DICE},?\s*(d)rop\s*(?=\d)", r"\1l"),
    (rf"\[(h|l)(?:ighest|owest)\s+(\d+)\s+of\s+({_DICE})\]", r"\3k\1\2"),
    (rf"^(h|l)(?:ighest|owest)\s+(\d+)\s+of\s+({_DICE})", r"\3k\1\2"),
    (rf"\[highest\s+of\s+({_DICE}|\d+)\s+and\s+({_DICE}|\d+)\]", r"max(\1,\2)"),
    (rf"\[lowest\s+of\s+({_DICE}|\d+)\s+and\s+({_DICE}|\d+)\]", r"min(\1,\2)"),
    (rf"(?:(?<!\d)1|\{{1\}})@({_DICE})", r"\1kh1"),
    (rf"\{{1\.\.(\d+)\}}@({_DICE})", r"\2kh\1"),
    (rf"\[explode\s+(1?{_DIE})\]", r"\1!!"),
    (rf"^explode\s+(1?{_DIE})", r"\1!!"),
    (r"(?<![\w)])\(([^()]*,[^()]*)\)(?=\s*[kp][hl])", r"{\1}"),  # Avrae's (2d6, 1d12)kh1.
    # Advantage. At the end, as in Avrae's 1d20+5 adv, it belongs to the d20 at the start.
    (r"(?<![^\W\d])(?:with\s+)?(adv|dis)(?:adv)?(?:antage)?(?!\w)", r"\1"),
    (r"^(1?d20)(\s*[-+](?:(?!d20).)*\S)\s+(adv|dis)$", r"\1\3\2"),
    # Spaces in and before modifiers: 4d6 kh 3, 5d10 cs >= 8. A d8 after a space is a die.
    (r"(?<![^\W\d])(cs|cf|(?<=\s)r[or]?)\s*([<>]=?|=)\s*(?=\d)", r"\1\2"),
    (rf"(?<![^\W\d])({_NAME})\s+(?=\d+(?![\d.]|d\d))", r"\1"),
    (rf"{_AFTER_DICE}\s+(?=(?:{_NAME}){_END_OF_WORD}(?!\s*\()|!(?!=)|d1(?!\d))", ""),
    (rf"{_AFTER_DICE}\s+(?=x(?:$|[\d<>=(]|d\d|o{_END_OF_WORD}))", ""),
    # Roll20's sorting changes no total.
    (rf"({_DIE}[!\d]*(?:[kd][hl]?\d+)?)s[ad]?(?!\w)", r"\1"),
]


def respell(text: str) -> str:
    for pattern, replacement in _RESPELLINGS:
        text = _outside_labels(pattern, replacement, text).strip()
    return text


def _outside_labels(
    pattern: str, replacement: str | Callable[[re.Match[str]], str], text: str
) -> str:
    labels = [label.span() for label in re.finditer(r"\[[^\[\]]*\]", text)]

    def replace(found: re.Match[str]) -> str:
        if any(start < found.start() < end for start, end in labels):
            return found[0]
        return found.expand(replacement) if isinstance(replacement, str) else replacement(found)

    return re.sub(pattern, replace, text, flags=re.IGNORECASE)
