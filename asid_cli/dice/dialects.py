"""Respells dice as asid writes them, where another tool's or a book's spelling has one meaning."""

import re
import unicodedata
from collections.abc import Callable
from typing import TypeAlias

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

Replacement: TypeAlias = str | Callable[[re.Match[str]], str]

_WORD_START = r"(?<![^\W\d])"  # Unlike \b, these two take a digit for a break: 4d6kh3.
_WORD_END = r"(?![^\W\d])"
_DIE = r"d(?:\d+|%|f|\{[^{}]*\})"
_DICE = rf"(?<!\d)\d*{_DIE}"
_AFTER_DICE = r"(?:(?<=[\d%!})])|(?<=df|-[lh]|[kd][hl]|r[or])|(?<=adv|dis))"
_NOT_AFTER_SIDES = r"(?<![dwt]\d)(?<![dwt]\d\d)"
# A d or an x after a space may be a die or "times", so those two have patterns of their own.
_MODIFIER = "|".join(name for name in NAMES if name.isalpha() and name not in ("d", "x"))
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
_RESPELLINGS: list[tuple[str, Replacement]] = [
    (r"[^\x00-\x7f]", _plain_character),
    # What chat commands and AnyDice put around a roll.
    (r"^(?:[/!.](?:gm|blind|self|public|[gbsp])?r(?:oll)?|roll|output)\s+", ""),  # /r 2d6
    (r"^\[\[([^\[\]]*)\]\]$", r"\1"),  # [[2d6]]
    (r"\[\[([^\[\]]*)\]\]", r"(\1)"),  # [[2d6]]+1
    (r'\snamed\s+"([^"\[\]]*)"$', r"[\1]"),  # 2d6 named "fire"
    (r"(?<=[^\s#])\s*#\s*(?![\s\d(]|d[\d%f])([^\[\]#]+)$", r"[\1]"),  # 2d6 # fire
    # Other ways to write a die. W, T and the Cyrillic letters are German, Swedish and Russian.
    (rf"{_WORD_START}{_NOT_AFTER_SIDES}[wt\u0434\u043a](?=[\d%])", "d"),  # 3W20
    (rf"{_WORD_START}d\s+(?=[\d%])", "d"),  # 2d 6
    (r"(^|[-+*/(,]\s*)(\d+)\s+(?=d[\d%f{])", r"\1\2"),  # 2 d6
    (rf"{_WORD_START}d00(?!\d)", "d%"),
    (rf"{_WORD_START}d\[([-\d\s,.]+)\]", r"d{\1}"),  # d[1,1,2]
    (rf"{_WORD_START}(?<!\s)dc(?!\w)", "d{0,1}"),  # Foundry's coins: 3dc
    # Checks.
    (r"=([<>])", r"\1="),  # d20=>15
    (r"(?<=[\d)%])\s*(?:vs\.?\s*dc|dc)\s*(?=\d)", ">="),  # d20+5 DC 15
    # Keeping and dropping.
    (rf"{_AFTER_DICE}\s*-\s*(\d*)([lh])(?:owest|ighest)?(\d*){_WORD_END}", _drop_by_letter),  # -L
    (rf"{_AFTER_DICE},?\s*(keep|drop)\s+{_HIGH_OR_LOW}", _keep_in_words),  # 4d6 drop the lowest
    (rf"{_AFTER_DICE},?\s*keep\s*(?=\d)", "kh"),  # 4d6 keep 3
    (rf"{_AFTER_DICE},?\s*drop\s*(?=\d)", "dl"),  # 4d6 drop 1
    (r"(?<![\w)])\(([^()]*,[^()]*)\)(?=\s*[kp][hl])", r"{\1}"),  # Avrae's (2d6,1d12)kh1
    # AnyDice's functions.
    (r"^((?:highest|lowest|explode)\s[\w\s]*)$", r"[\1]"),  # The same, without brackets.
    (rf"\[(h|l)(?:ighest|owest)\s+(\d+)\s+of\s+({_DICE})\]", r"\3k\1\2"),  # [highest 3 of 4d6]
    (rf"\[highest\s+of\s+({_DICE}|\d+)\s+and\s+({_DICE}|\d+)\]", r"max(\1,\2)"),
    (rf"\[lowest\s+of\s+({_DICE}|\d+)\s+and\s+({_DICE}|\d+)\]", r"min(\1,\2)"),
    (rf"\[explode\s+(1?{_DIE})\]", r"\1!!"),
    (rf"(?:(?<!\d)1|\{{1\}})@({_DICE})", r"\1kh1"),  # 1@2d20
    (rf"\{{1\.\.(\d+)\}}@({_DICE})", r"\2kh\1"),  # {1..3}@4d6
    # Advantage. At the end, as Avrae has it, it belongs to the d20 at the start.
    (rf"{_WORD_START}(?:with\s+)?(adv|dis)(?:adv)?(?:antage)?(?!\w)", r"\1"),  # d20 with advantage
    (r"^(1?d20)(\s*[-+](?:(?!d20).)*\S)\s+(adv|dis)$", r"\1\3\2"),  # 1d20+5 adv
    # Spaces in and before modifiers.
    (rf"{_WORD_START}(cs|cf|(?<=\s)r[or]?)\s*([<>]=?|=)\s*(?=\d)", r"\1\2"),  # 5d10cs >= 8
    (rf"{_WORD_START}({_MODIFIER})\s+(?=\d+(?![\d.]|d\d))", r"\1"),  # 4d6kh 3
    (rf"{_AFTER_DICE}\s+(?=(?:{_MODIFIER}){_WORD_END}(?!\s*\()|!(?!=\s))", ""),  # 4d6 kh3
    (rf"{_AFTER_DICE}\s+(?=d1(?!\d))", ""),  # 4d6 d1, since nobody rolls a d1.
    (rf"{_AFTER_DICE}\s+(?=x(?:\S|$))", ""),  # 3d6 x10
    # Roll20's sorting changes no total.
    (rf"({_DIE}[!\d]*(?:[kd][hl]?\d+)?)s[ad]?(?!\w)", r"\1"),  # 8d6s
]


def respell(text: str) -> str:
    for pattern, replacement in _RESPELLINGS:
        text = _outside_labels(pattern, replacement, text).strip()
    return text


def _outside_labels(pattern: str, replacement: Replacement, text: str) -> str:
    labels = [label.span() for label in re.finditer(r"\[[^\[\]]*\]", text)]

    def replace(found: re.Match[str]) -> str:
        if any(start < found.start() < end for start, end in labels):
            return found[0]
        return found.expand(replacement) if isinstance(replacement, str) else replacement(found)

    return re.sub(pattern, replace, text, flags=re.IGNORECASE)
