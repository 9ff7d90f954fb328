"""A short line, such as `a h2 knife +10`, spelled out as a script would have it."""

from collections.abc import Sequence
from itertools import pairwise

from asid_cli.cli.arguments import is_option
from asid_cli.cli.prompt.draft import Draft
from asid_cli.cli.prompt.form import Form
from asid_cli.cli.prompt.names import Ambiguous, Lexicon, list_in_full, only, starting
from asid_cli.core.errors import UsageError
from asid_cli.core.lists import split_count
from asid_cli.core.names import fold
from asid_cli.dice.notation import is_name

_PHRASES = ("WHAT", "NAME", "COINS", "FOES")
"""The arguments that may run to several words."""


def spelled_out(form: Form, words: Sequence[str], lexicon: Lexicon) -> list[str]:
    """The whole line for a verb and the words after it."""
    as_typed = [*form.verb.split(), *words]
    given, loose = _options_apart(form, words)
    if any(flag not in form.options for flag, _ in given) or _names_a_file(loose):
        return as_typed  # The parser knows what to say of it.
    if form.verb == "roll" and loose and not is_name(loose[0]) and not loose[0].isalpha():
        return as_typed
    if form.verb == "set":
        loose = _with_commas(loose)
    arguments, draft = _arguments_apart(form, loose, Draft(form, lexicon, given))
    if arguments and form.takes_foes:
        draft.given.insert(0, ("--vs", arguments.pop()))
    elif arguments and not draft.has("--weight", "--value"):  # Those make an item of one's own.
        arguments[-1] = list_in_full(arguments[-1], lexicon.things(form.subject, draft.actor))
    options = draft.options(arguments[-1] if arguments else "")
    if any(map(is_option, arguments)):
        return [*form.verb.split(), *options, "--", *arguments]
    return [*form.verb.split(), *arguments, *options]


def _with_commas(words: Sequence[str]) -> list[str]:
    """`stamina=1 wounds=2` is a list."""
    return [
        f"{word.rstrip(',')}," if "=" in word and "=" in following else word
        for word, following in pairwise([*words, ""])
    ]


def _names_a_file(loose: Sequence[str]) -> bool:
    """Whether the line lists a file as a shell command would, and not after `vs` or the like."""
    after_others = (
        word for before, word in pairwise(loose) if before not in ("vs", "trader", "from")
    )
    return any(word == "-" or word.endswith((".yaml", ".yml", ".json")) for word in after_others)


def _options_apart(
    form: Form, words: Sequence[str]
) -> tuple[list[tuple[str, str | None]], list[str]]:
    """The options that have their dashes, with their values, and the other words."""
    given: list[tuple[str, str | None]] = []
    loose: list[str] = []
    rest = iter(words)
    for word in rest:
        if word == "--":
            loose += rest
        elif not is_option(word):
            loose.append(word)
        else:
            flag, equals, value = word.partition("=")
            if flag not in form.options and flag.startswith("--"):
                flag = only(flag, form.usable) or flag
            if flag in form.options and not form.options[flag].is_flag:
                typed = value if equals else next(rest, None)
                if form.takes_foes and flag == "--vs" and typed and typed.isdecimal():
                    loose.append(typed)  # As in `--vs 3 hound`, without its quotes.
                else:
                    given.append((flag, typed))
            else:
                given.append((word if equals else flag, None))
    return given, loose


def _arguments_apart(form: Form, loose: list[str], start: Draft) -> tuple[list[str], Draft]:
    """The last argument ends where the words after it all read as names and options.

    Of several such places, the last that leaves a known name wins, and else the first.
    """
    lexicon, count = start.lexicon, len(form.arguments)
    leads = count and loose[count:] and fold(loose[0]) in map(fold, lexicon.people)
    if leads and not form.takes_foes:  # As in `roll Wren AGI`.
        loose = [*loose[1:], loose[0]]
    if not (count and loose[count - 1 :] and form.arguments[-1] in _PHRASES):
        return loose[:count], start.read(loose[count:])
    readings = []
    doubt = None
    for end in range(0 if form.takes_foes else count, len(loose) + 1):
        try:
            draft = Draft(form, lexicon, start.given).read(loose[end:])
        except UsageError as error:
            if isinstance(error, Ambiguous):
                doubt = error
        else:
            if not (draft.names and form.takes_foes):
                phrase = [" ".join(loose[count - 1 : end])] if end else []
                readings.append(([*loose[: count - 1], *phrase], draft))
    for arguments, draft in reversed(readings):
        last = split_count(arguments[-1].rpartition(",")[2])[1] if arguments else ""
        if any(starting(last, names) for names in lexicon.things(form.subject, draft.actor)):
            return arguments, draft
    if doubt:
        raise doubt
    return readings[0]
