"""What Tab offers."""

import shlex
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from glob import glob

from asid_cli.api.loading import paths_of
from asid_cli.cli.prompt.draft import MEANS, PEOPLE
from asid_cli.cli.prompt.form import form_of
from asid_cli.cli.prompt.glance import as_verb
from asid_cli.cli.prompt.names import Lexicon
from asid_cli.cli.prompt.verbs import Verbs
from asid_cli.core.errors import UsageError


def completions(
    verbs: Verbs, lexicon: Lexicon, answers: Iterable[str], text: str
) -> Iterator[tuple[str, int]]:
    """Each name that could go on from the text, with the number of characters that it replaces."""
    words = text.split(" ")
    for size in (3, 2, 1):  # A name may have several words.
        start = " ".join(words[-size:])
        if size > 1 and (len(words) <= size or not words[-size]):
            continue
        before = [word for word in words[:-size] if word]
        with suppress(UsageError):
            usual = () if answers and not text else _following(before, start, verbs, lexicon)
            names = dict.fromkeys([*(() if before else answers), *usual])
            if found := [name for name in names if name.lower().startswith(start.lower())]:
                is_value = bool(before) and before[-1].startswith("--")
                yield from ((shlex.quote(one) if is_value else one, len(start)) for one in found)
                return


def _following(before: Sequence[str], start: str, verbs: Verbs, lexicon: Lexicon) -> Iterable[str]:
    turn, fight = lexicon.turn, lexicon.fight
    if not before:
        legal = [*map(as_verb, fight.may(turn)), "next"] if fight and turn else []
        return legal if legal and not start else [*legal, *verbs.main, *verbs.alone]
    opening = verbs.opening(before)
    if opening is None or opening.verb in ("odds", "help"):
        return _following(before[1:], start, verbs, lexicon)
    command = verbs.command(opening.verb)
    if command is None:
        foes = _foes(lexicon) if opening.verb == "fight" and not fight else []
        return [*foes, *verbs.members(opening.verb)]
    form = form_of(opening.verb, command)
    if start.startswith("-"):
        return form.usable
    if before[-1] in PEOPLE:
        return lexicon.people
    if before[-1].lstrip("-") == "trader":
        return _files(lexicon)
    if before[-1] == "--vs" or form.takes_foes:
        return _foes(lexicon)
    if before[-1] in form.options and not form.options[before[-1]].is_flag:
        return _things(lexicon, before[-1])
    if form.arguments and (not opening.rest or before[-1][-1] in ",0123456789"):
        return _things(lexicon, form.subject) or lexicon.people
    means = [name for flag in MEANS if flag in form.options for name in _things(lexicon, flag)]
    enemies = lexicon.enemies(turn) if form.second_party == "--target" else []
    aimed = [*enemies, *means]
    return aimed if enemies and not start else [*aimed, *lexicon.people]


def _things(lexicon: Lexicon, place: str) -> list[str]:
    """Those on the sheet, if it has any."""
    own, *listed = lexicon.things(place, lexicon.turn)
    shown = [own] if own and place != "roll" else [own, *listed]
    return [name for names in shown for name in names]


def _foes(lexicon: Lexicon) -> list[str]:
    return [*_things(lexicon, "--template"), *_files(lexicon)]


def _files(lexicon: Lexicon) -> list[str]:
    """Not the party's own, which come first in the cast."""
    return sorted(set(glob("*.yaml")) - set(paths_of(lexicon.cast)[:1]))
