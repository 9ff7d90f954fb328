"""What `compare` can vary, and how people write it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum, auto
from itertools import islice
from math import prod
from typing import NamedTuple, TypeAlias

from asid_cli.balance.cases import MAX_OF_A_KIND, Case
from asid_cli.balance.changes import with_key
from asid_cli.core.data import Data
from asid_cli.core.errors import Invalid, UsageError
from asid_cli.core.frozen import replace
from asid_cli.core.names import fold, singular, unknown, words
from asid_cli.core.phrases import Option
from asid_cli.core.readers import one_of, whole
from asid_cli.fight.fighter import MAX_FEET, Fighter, Side, Targets
from asid_cli.files.limits import Unreadable
from asid_cli.files.rulebook import Rulebook
from asid_cli.files.yaml_load import load_one
from asid_cli.games import GAMES, MAIN_GAME

MAX_CASES = 500
Vary: TypeAlias = str | Sequence[str] | Mapping[str, Iterable[Data] | str]
"""Such as "hound=2..5", several of those, or {"hound": range(2, 6)}."""
_TOO_MANY = f"a comparison has at most {MAX_CASES} cases"
_RANGE = re.compile(r"([+-]?\d{1,15})\s*\.\.\s*([+-]?\d{1,15})(?:\s*:\s*0*([1-9]\d{0,14}))?")
_COMMA = re.compile(r",(?![^(\[{]*[)\]}])")
_SETTINGS = words("axis", ("distance", "party_targets", "foe_targets"))
_targets = one_of("way of targeting", Targets)


class Varies(IntEnum):
    """In the order in which they apply, since new rules make a template's foes anew."""

    RULE = auto()
    SETTING = auto()
    NUMBER = auto()
    KEY = auto()


class Axis(NamedTuple):
    name: str
    values: Sequence[Data]

    @property
    def varies(self) -> Varies:
        first, dot, _ = self.name.partition(".")
        if dot:
            return Varies.RULE if fold(first) == "rules" else Varies.KEY
        return Varies.SETTING if first in _SETTINGS else Varies.NUMBER

    def applied(self, case: Case, value: Data) -> Case:
        match self.varies:
            case Varies.RULE:
                return _with_rule(case, self.name.partition(".")[2], value)
            case Varies.SETTING:
                return _with_setting(case, _SETTINGS[self.name], value)
            case Varies.NUMBER:
                return _with_number(case, self.name, value)
            case Varies.KEY:
                return _with_key(case, self.name, value)


def count_cases(axes: Iterable[Axis]) -> int:
    return prod(len(axis.values) for axis in axes)


def value_text(value: Data) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(value_text, value))}]"
    if value is None:
        return "none"
    return str(value).lower() if isinstance(value, bool) else str(value)


def read_axes(vary: Vary) -> list[Axis]:
    if isinstance(vary, Mapping):
        axes = [_axis(name, values) for name, values in vary.items()]
    else:
        axes = [_typed_axis(one) for one in ([vary] if isinstance(vary, str) else vary)]
    if not axes:
        raise UsageError("say what to compare", "add ", Option("vary", "hound=2..5"))
    names = [fold(axis.name) for axis in axes]
    for axis in axes:
        if names.count(fold(axis.name)) > 1:
            raise UsageError(f"{axis.name} is varied twice", "list all of its values at once")
    if (cases := count_cases(axes)) > MAX_CASES:
        raise UsageError(f"{_TOO_MANY}, and that is {cases:,}", "take fewer values")
    return axes


def _typed_axis(typed: str) -> Axis:
    name, equals, values = typed.partition("=")
    if not (name.strip() and equals):
        raise UsageError([Option("vary"), f" {typed}: write AXIS=VALUES, as in hound=2..5"])
    return _axis(name.strip(), values)


def _axis(name: str, given: Iterable[Data] | str) -> Axis:
    try:
        listed = _values(given) if isinstance(given, str) else given
        values = list(islice(listed, MAX_CASES + 1))
        if not values:
            raise Invalid("give it some values, such as 2..5 or 0,60")
        if len(values) > MAX_CASES:
            raise Invalid(f"{_TOO_MANY}; take fewer values, or steps as in 0..120:20")
    except Invalid as error:
        raise UsageError([Option("vary"), f" {name}: {error}"]) from None
    return Axis(name, values)


def _values(typed: str) -> Iterable[Data]:
    """Values in YAML with commas between, and ranges such as 2..5 or, in steps, 0..60:20."""
    for entry in filter(None, map(str.strip, _COMMA.split(typed))):
        if match := _RANGE.fullmatch(entry):
            first, last, step = int(match[1]), int(match[2]), int(match[3] or 1)
            way = 1 if first <= last else -1
            yield from range(first, last + way, step * way)
        elif re.fullmatch(r"[+-]?\d+\s*(\.\..*|(\u2026|\u2013|-|to)\s*\d+)", entry):
            raise Invalid(f"'{entry}' is no range; write 2..5, or with a step 0..60:20")
        elif "=" in entry and not re.search("[<>]=", entry):
            raise Invalid(f"'{entry}' starts another axis; give each one separately")
        else:
            try:
                yield load_one(entry).data
            except Unreadable as error:
                raise Invalid(f"can't read '{entry}': {error.message}") from None


def _with_rule(case: Case, key: str, value: Data) -> Case:
    game, old = case.game.key, case.rulebook
    first, dot, _ = key.partition(".")
    if dot and first in GAMES and GAMES.name(first) != game:
        raise Invalid(f"the cast plays {game}, so that would change nothing")
    if game != MAIN_GAME and not (dot and first in GAMES):
        key = f"{game}.{key}"
    others = {name: own for name, own in old.settings.items() if name != key}
    case = replace(case, rulebook=Rulebook(old.files, others | {key: value}))
    rules = case.rulebook[game][1]
    kinds = [
        case.template_kind(kind.name, kind.number)
        if kind.is_template
        else kind._replace(models=[one.under(rules) for one in kind.models])
        for kind in case.kinds
    ]
    return replace(case, party=[one.under(rules) for one in case.party], kinds=kinds)


def _with_setting(case: Case, name: str, value: Data) -> Case:
    if name == "distance":
        fight = replace(case.fight, distance=whole(0, MAX_FEET)(value))
    elif name == "party_targets":
        fight = replace(case.fight, party_targets=_targets(value))
    else:
        fight = replace(case.fight, foe_targets=_targets(value))
    return replace(case, fight=fight)


def _with_number(case: Case, name: str, value: Data) -> Case:
    """A template that is not among the foes joins them."""
    known = words("foe", (kind.name for kind in case.kinds))
    if singular(name, known) is None:
        try:
            case = replace(case, kinds=[*case.kinds, case.template_kind(name, 0)])
        except UsageError:
            raise Invalid(_no_such_axis(case, name)) from None
    name = singular(name, known) or case.kinds[-1].name
    number = whole(0, MAX_OF_A_KIND)(value)
    return case.with_numbers([number if one.name == name else one.number for one in case.kinds])


def _no_such_axis(case: Case, name: str) -> str:
    first = case.party[0]
    known = [
        *(kind.name for kind in case.kinds),
        *case.game.vocabulary(first.rules).get(Option("template"), ()),
        *_SETTINGS,
        *(f"rules.{key}" for key in first.rules.FIELDS),
        *(f"{first.name}.{key}" for names in first.rules.scores().values() for key in names),
    ]
    message = unknown("axis", name, known, listing=False)
    return f"{message} (an axis is a foe, distance, rules.KEY or NAME.KEY)"


def _with_key(case: Case, path: str, value: Data) -> Case:
    """The name is a character's, a kind of foe's or a side's. It may hold dots of its own."""
    foes = [one.name for kind in case.kinds for one in kind.models]
    names = words(
        "name", [*(one.name for one in case.party), *(one.name for one in case.kinds), *foes, *Side]
    )
    splits = [(path[:place], path[place + 1 :]) for place, mark in enumerate(path) if mark == "."]
    name, key = next((split for split in splits if singular(split[0], names)), splits[0])
    name = singular(name, names) or names.name(name)
    if isinstance(value, dict | list):
        raise Invalid(f"vary one part of it, as in {path}.PART=1,2")

    def changed(character: Fighter, *groups: str) -> Fighter:
        is_meant = fold(name) in map(fold, (character.name, *groups))
        return with_key(character, key, value_text(value)) if is_meant else character

    kinds = [
        kind._replace(models=[changed(one, kind.name, Side.FOES) for one in kind.models])
        for kind in case.kinds
    ]
    return replace(case, party=[changed(one, Side.PARTY) for one in case.party], kinds=kinds)
