"""From what was typed at the prompt to the words of a script's line."""

import re
from collections.abc import Sequence
from contextlib import suppress

from asid_cli.api.choosing import is_foe
from asid_cli.cli.arguments import is_option
from asid_cli.cli.prompt.form import form_of
from asid_cli.cli.prompt.games import Offer
from asid_cli.cli.prompt.names import Lexicon, only, starting
from asid_cli.cli.prompt.shorthand import spelled_out
from asid_cli.cli.prompt.verbs import OWN, Opening, Verbs
from asid_cli.cli.scripts import words_of
from asid_cli.core.errors import UsageError
from asid_cli.core.names import unknown
from asid_cli.games import GAMES

MAX_LINE = 10_000
MAX_WORDS = 100
_RUNS = "10000"
_DICE = re.compile(r"(?i)[\d({]|d[\d%f{]")


def split(text: str, verbs: Verbs) -> list[str]:
    """As in a script, but a note needs no quotes, and nor does an apostrophe."""
    if len(text) > MAX_LINE:
        raise UsageError(f"a line has at most {MAX_LINE:,} characters", "split it")
    if "\N{REPLACEMENT CHARACTER}" in text:
        raise UsageError("this line is not UTF-8", "save the script as UTF-8")
    first, _, rest = " ".join(text.split(maxsplit=1)).partition(" ")
    if len(first) > 1 and starting(first, verbs.main) == ["note"] and rest.strip():
        with suppress(UsageError):
            words = words_of(rest)
            if rest[0] in "'\"" and all(word.startswith("-") for word in words[1:]):
                return ["note", *words]
        return ["note", "--", rest.strip()]
    is_quoted = re.search(r"""(^|[\s=])['"]""", text)
    words = words_of(text if is_quoted else re.sub(r"(?<!\\)'", r"\\'", text))
    if len(words) > MAX_WORDS:
        raise UsageError(f"a line has at most {MAX_WORDS} words", "put a long list in quotes")
    return words


def answering(offer: Offer, words: Sequence[str], verbs: Verbs) -> list[str] | None:
    """The words of the line that an answer stands for: [] for a no, None if it is no answer."""
    if words and any(words[0] == line[1] for line in offer.answers.values()):
        words = words[1:]  # As in `take minor`.
    if not words or verbs.is_whole(words[0]):
        return None
    for size in (2, 1):
        answer, rest = only(" ".join(words[:size]), ["yes", "no"], offer.answers), words[size:]
        if answer == "no":
            return []
        if answer == "yes" and answer not in offer.answers:
            raise UsageError(
                "that needs more than a yes", f"answer {', '.join(offer.answers)} or no"
            )
        if answer and offer.described_by and rest and not is_option(rest[0]):
            return [*offer.answers[answer], offer.described_by, " ".join(rest)]
        if answer:
            return [*offer.answers[answer], *rest]
    return None


def opening(words: Sequence[str], verbs: Verbs, lexicon: Lexicon) -> Opening:
    """The verb that a line comes to, and the words that go with it."""
    if _DICE.match(words[0]) and not (words[0].isdecimal() and words[1:2] and words[1].isalpha()):
        return Opening("roll", list(words))
    actor, after = _leading_name(words, verbs, lexicon)
    if actor:
        verb, rest = opening(after, verbs, lexicon) if after else Opening("show", [])
        return Opening(verb, [*rest, "--who", actor])
    if words[0] == "asid":
        raise UsageError("leave out the leading 'asid'")
    found = verbs.opening(words)
    if found is None:
        reason = unknown("verb", words[0], [*verbs.main, *verbs.alone], listing=False)
        raise UsageError(f"{reason} ('help' lists them)")
    if found.verb == "odds":
        return _odds(found.rest, verbs, lexicon)
    if found.verb == "fight" and not found.rest:
        _require_foes(lexicon, "fight 3 hound")
    if found.verb == "condition" and found.rest and not is_option(found.rest[0]):
        return Opening("condition add", found.rest)
    if found.verb == "fight" and not {"-h", "--help"} & set(found.rest):
        return Opening(
            "fight status" if lexicon.fight and not found.rest else "fight start", found.rest
        )
    if found.verb == "rules" and "--game" not in found.rest:
        names_game = bool(found.rest) and found.rest[0] in GAMES
        return found if names_game else Opening("rules", [lexicon.games[0], *found.rest])
    return found


def _require_foes(lexicon: Lexicon, example: str) -> None:
    if not any(map(is_foe, lexicon.cast)):
        raise UsageError("a fight needs foes", f"name their file, or templates as in '{example}'")


def _leading_name(
    words: Sequence[str], verbs: Verbs, lexicon: Lexicon
) -> tuple[str | None, Sequence[str]]:
    """A line may begin with whoever acts, if that is not the start of a verb."""
    if not (verbs.is_whole(words[0]) or starting(words[0], [*verbs.main, *verbs.alone])):
        for size in (2, 1):
            if name := lexicon.person(" ".join(words[:size])):
                return name, words[size:]
    return None, words


def _odds(words: Sequence[str], verbs: Verbs, lexicon: Lexicon) -> Opening:
    """A whole fight is simulated, and all else is worked out."""
    if not words:
        _require_foes(lexicon, "odds fight 3 hound")
    verb, rest = opening(words, verbs, lexicon) if words else Opening("fight auto", [])
    if verb in ("fight start", "fight status", "fight auto"):
        says_how = {"--runs", "runs", "--precision", "--odds"} & set(rest)
        return Opening("fight auto", rest if says_how else [*rest, "--runs", _RUNS])
    command = None if verb in OWN else verbs.command(verb)
    if command is None or "--odds" not in form_of(verb, command).options:
        raise UsageError(
            f"'{verb}' has no odds", "try 'odds a', 'odds 2d6' or 'odds fight 3 hound'"
        )
    return Opening(verb, [*rest, "--odds"])


def in_full(start: Opening, verbs: Verbs, lexicon: Lexicon) -> list[str]:
    command = verbs.command(start.verb)
    if command is None or start.verb in ("note", "rules"):
        return [*start.verb.split(), *start.rest]
    return spelled_out(form_of(start.verb, command), start.rest, lexicon)
