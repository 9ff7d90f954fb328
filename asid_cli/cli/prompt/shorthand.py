"""A short line, such as `a h2 knife +10`, spelled out as a script would have it."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from typer.core import TyperArgument, TyperOption

from asid_cli.api.choosing import is_foe, names_a_file
from asid_cli.cli.arguments import is_option, options_of
from asid_cli.cli.commands import Command, typer_command
from asid_cli.cli.options import Takes
from asid_cli.cli.prompt.games import usual_attack
from asid_cli.cli.prompt.names import Ambiguous, Lexicon, only, starting, thing
from asid_cli.core.character import Character
from asid_cli.core.errors import UsageError
from asid_cli.core.lists import split_count
from asid_cli.core.names import fold, unknown
from asid_cli.dice.notation import is_name
from asid_cli.fight.fighter import Fighter

PEOPLE = ("--who", "--target", "--to", "--from", "--cleave", "--medic", "--by", "--haggler")
"""The options whose value is someone of the cast."""
MEANS = ("--weapon", "--skill", "--pool", "--take")
"""The options whose value says by itself which option it is for."""
_FIGURES = ("--damage", "--points", "--days")
"""The options that a bare number, or dice, is for."""
_SECOND_PARTY = {Takes.TARGET: "--target", Takes.RECEIVER: "--to", Takes.CHASER: "--from"}
_TAKE_FOES = ("fight start", "fight join", "fight auto")
_FIND_THEIR_ACTOR = (
    *("fight next", "fight turn", "fight join", "fight cleave"),
    *("gear loot", "stress take", "fudge fate"),
)
_PHRASES = ("WHAT", "NAME", "COINS", "FOES")
"""The arguments that may run to several words."""
_NOT_BARE = ("--in-place", "--output", "--force", "--yaml", "--rules", "--house", "--help")


class Form(NamedTuple):
    """What a command can be given."""

    verb: str
    takes: Takes
    options: dict[str, TyperOption]
    arguments: list[str]
    """Those that it needs, as its help names them."""

    @property
    def second_party(self) -> str | None:
        return next((flag for takes, flag in _SECOND_PARTY.items() if takes in self.takes), None)

    @property
    def usable(self) -> list[str]:
        return [flag for flag in self.options if flag[1] == "-" and flag not in _NOT_BARE]

    @property
    def subject(self) -> str:
        """Where the names that its last argument can take are listed."""
        return "--template" if self.verb in _TAKE_FOES else self.verb


@cache
def form_of(verb: str, command: Command) -> Form:
    made = typer_command(command, verb)
    options = {flag: option for option in options_of(made) for flag in option.opts}
    needed = (one for one in made.params if isinstance(one, TyperArgument) and one.required)
    arguments = ["FOES"] if verb in _TAKE_FOES else [one.metavar or "" for one in needed]
    return Form(verb, command.takes, options, arguments)


class _Draft:
    """The people and the options that have been read so far."""

    def __init__(self, form: Form, lexicon: Lexicon, given: Sequence[tuple[str, str | None]]):
        self.form, self.lexicon, self.given = form, lexicon, list(given)
        self.names: list[str] = []

    def has(self, *flags: str | None) -> bool:
        return any(flag in flags for flag, _ in self.given)

    @property
    def actor(self) -> Character | None:
        named = [
            self.lexicon.person(value) for flag, value in self.given if flag == "--who" and value
        ]
        if not self.form.second_party or self.has(self.form.second_party) or self.names[1:]:
            named += self.names
        return self.lexicon.named(named[0]) if named else self.lexicon.turn

    def read(self, words: Sequence[str]) -> "_Draft":
        rest = list(words)
        while rest:
            if rest[1:] and self._read_pair(rest[0], rest[1]):
                del rest[:2]
            else:
                self._read_word(rest.pop(0))
        return self

    def _read_pair(self, first: str, second: str) -> bool:
        """Two words that go together: `hound 2`, `auto pistol`, `shots 3` or `7 days`."""
        both = f"{first} {second}"
        if first[:1].isalpha() and second[:1].isalnum():
            if len(people := starting(both, self.lexicon.people)) == 1:
                self.names += people
                return True
            if self._read_means(both):
                return True
        for name, value in ((first, second), (second, first))[: 1 + first.isdecimal()]:
            flag = self._flag(name)
            if flag and not self.form.options[flag].is_flag:
                self.given.append((flag, value))
                return True
        return False

    def _read_word(self, word: str) -> None:
        form, lexicon = self.form, self.lexicon
        aims = form.second_party == "--target" and not (self.names or self.has("--target"))
        enemies = lexicon.enemies(self.actor) if aims else []
        figure = next((flag for flag in _FIGURES if flag in form.options), None)
        if re.fullmatch(r"[+-]\d+", word) and "--mod" in form.options:
            self.given.append(("--mod", word))
        elif starting(word, enemies) or fold(word) in map(fold, lexicon.people):
            self.names.append(lexicon.person(word, enemies) or word)
        elif figure and re.match(r"\d|d\d", word):
            self.given.append((figure, word))
        elif (flag := self._flag(word)) and form.options[flag].is_flag:
            self.given.append((flag, None))
        elif not self._read_means(word):
            may_be_name = Takes.WHO in form.takes and not (enemies and word.isdecimal())
            name = lexicon.person(word) if may_be_name else None
            if name is None:
                known = [*lexicon.people, *(one for _, names in self._means() for one in names)]
                raise UsageError(unknown("name", word, known))
            self.names.append(name)

    def _flag(self, word: str) -> str | None:
        """The option that a word names without its dashes. Fewer letters are left to names."""
        flags = starting(word, self.form.usable) if word[:1].isalpha() else []
        is_whole = any(fold(flag) == fold(word) for flag in flags)
        is_free = len(word) > 2 and not starting(word, self.lexicon.people)
        return flags[0] if len(flags) == 1 and (is_whole or is_free) else None

    def _means(self) -> Iterator[tuple[str, list[str]]]:
        for flag in MEANS:
            if flag in self.form.options and not self.has(flag):
                own, *listed = map(list, self.lexicon.things(flag, self.actor))
                yield flag, own or [name for names in listed for name in names]

    def _read_means(self, typed: str) -> bool:
        flags = {name: flag for flag, names in self._means() for name in names}
        if name := only(typed, flags):
            self.given.append((flags[name], name))
        return name is not None

    def proper(self, flag: str, value: str) -> str:
        """An option's value in full. What is not known here is left for the verb to judge."""
        if flag == "--vs":
            return _foes(value, self.lexicon)
        if flag == "--trader":
            return _file_named(value) or self.lexicon.person(value) or value
        if flag in PEOPLE and not value.isdecimal():
            enemies = self.lexicon.enemies(self.actor) if flag in ("--target", "--cleave") else []
            return self.lexicon.person(value, enemies) or value
        return thing(value, self.lexicon.things(flag, self.actor)) or value

    def cast_parts(self) -> None:
        """Give the names their options, and fill in what goes without saying."""
        form, lexicon, names = self.form, self.lexicon, list(self.names)
        actor, turn = self.actor, lexicon.turn
        if form.second_party and names and not self.has(form.second_party):
            self.given.append((form.second_party, names.pop()))
        if form.verb == "gear loot":
            foes = ["foes", *(one.name for one in lexicon.everyone if is_foe(one))]
            self.given += [("--from" if name in foes else "--to", name) for name in names]
        else:
            self.given += [("--who", name) for name in names]
        if Takes.WHO | Takes.IN_PLACE not in form.takes or form.verb in _FIND_THEIR_ACTOR:
            return
        if turn and self.has("--first-aid") and not self.has("--medic"):
            self.given.append(("--medic", turn.name))
        elif turn and not self.has("--who"):
            self.given.append(("--who", turn.name))
        elif lexicon.has_idle_foes and not (form.second_party or self.has("--who")):
            self.given.append(("--who", "party"))
        if "--fully" in form.options and not (lexicon.fight or self.has("--fully")):
            self.given.append(("--fully", None))  # Only a fight counts actions.
        is_bare = form.verb == "attack" and not self.has("--damage", "--skill", "--value")
        if is_bare and lexicon.fight and isinstance(actor, Fighter):
            self.given += usual_attack(actor, lexicon.fight).items()


def spelled_out(form: Form, words: Sequence[str], lexicon: Lexicon) -> list[str]:
    """The whole line for a verb and the words after it."""
    as_typed = [*form.verb.split(), *words]
    given, loose = _options_apart(form, words)
    if any(flag not in form.options for flag, _ in given) or _names_a_file(loose):
        return as_typed  # The parser knows what to say of it.
    if form.verb == "roll" and loose and not is_name(loose[0]) and not loose[0].isalpha():
        return as_typed
    arguments, draft = _arguments_apart(form, loose, _Draft(form, lexicon, given))
    if arguments and form.verb in _TAKE_FOES:
        draft.given.insert(0, ("--vs", arguments.pop()))
    elif arguments and not draft.has("--weight", "--value"):  # Those make an item of one's own.
        arguments[-1] = _listed(arguments[-1], lexicon.things(form.subject, draft.actor))
    draft.given = [(flag, value and draft.proper(flag, value)) for flag, value in draft.given]
    draft.cast_parts()
    options = [word for pair in draft.given for word in pair if word is not None]
    if any(map(is_option, arguments)):
        return [*form.verb.split(), *options, "--", *arguments]
    return [*form.verb.split(), *arguments, *options]


def _names_a_file(loose: Sequence[str]) -> bool:
    """As a command in a shell does, and not as a value."""
    after_others = (
        word for before, word in pairwise(loose) if before not in ("vs", "trader", "from")
    )
    return any(word == "-" or word.endswith((".yaml", ".yml", ".json")) for word in after_others)


def _options_apart(
    form: Form, words: Sequence[str]
) -> tuple[list[tuple[str, str | None]], list[str]]:
    """The options that have their dashes, with their values, and the other words."""
    given: list[tuple[str, str | None]] = []
    loose, rest = list[str](), iter(words)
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
                given.append((flag, value if equals else next(rest, None)))
            else:
                given.append((word if equals else flag, None))
    return given, loose


def _arguments_apart(form: Form, loose: list[str], start: _Draft) -> tuple[list[str], _Draft]:
    """The last argument ends where the words after it all read as names and options.

    Of several such places, the last that leaves a known name wins, and else the first.
    """
    lexicon, count = start.lexicon, len(form.arguments)
    if count and loose[count:] and fold(loose[0]) in map(fold, lexicon.people):
        loose = (
            loose if form.verb in _TAKE_FOES else [*loose[1:], loose[0]]
        )  # As in `roll Wren AGI`.
    if not (count and loose[count - 1 :] and form.arguments[-1] in _PHRASES):
        return loose[:count], start.read(loose[count:])
    readings, doubt = [], None
    for end in range(0 if form.verb in _TAKE_FOES else count, len(loose) + 1):
        try:
            draft = _Draft(form, lexicon, start.given).read(loose[end:])
        except UsageError as error:
            doubt = error if isinstance(error, Ambiguous) else doubt
        else:
            if not (draft.names and form.verb in _TAKE_FOES):
                phrase = [" ".join(loose[count - 1 : end])] if end else []
                readings.append(([*loose[: count - 1], *phrase], draft))
    for arguments, draft in reversed(readings):
        last = split_count(arguments[-1].rpartition(",")[2])[1] if arguments else ""
        if any(starting(last, names) for names in lexicon.things(form.subject, draft.actor)):
            return arguments, draft
    if doubt:
        raise doubt
    return readings[0]


def _listed(typed: str, tiers: Sequence[Iterable[str]]) -> str:
    """A list such as `2 kn, lant`, with each name in full."""
    entries = []
    for entry in typed.split(","):
        count, name = split_count(entry)
        whole = thing(name, tiers) if name[:1].isalpha() else None
        entries.append(" ".join(filter(None, (count, whole))) if whole else entry.strip())
    return ", ".join(entries) if any(map(list, tiers)) else typed


def _foes(typed: str, lexicon: Lexicon) -> str:
    """Templates in full, or else the file that has that name."""
    if names_a_file(typed):
        return typed
    templates = lexicon.things("--template", None)
    is_template = any(fold(typed) in map(fold, names) for names in templates)
    return (not is_template and _file_named(typed)) or _listed(typed, templates)


def _file_named(stem: str) -> str | None:
    return next(filter(os.path.isfile, (f"{stem}.yaml", f"{stem.lower()}.yaml")), None)
