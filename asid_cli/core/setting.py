"""Setting a character's keys by hand."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from asid_cli.core.actions import Each
from asid_cli.core.character import Character
from asid_cli.core.data import Data, Keys, Path, with_value
from asid_cli.core.errors import Invalid, Refusal, UsageError
from asid_cli.core.events import Died, Event, Tone
from asid_cli.core.highlights import Highlight, Kind
from asid_cli.core.lists import entries
from asid_cli.core.names import fold, unknown
from asid_cli.core.phrases import Phrase, Verb
from asid_cli.core.readers import NUMBER_FIRST, exact, flag
from asid_cli.core.records import given, plain
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene

MAX_LENGTH = 10_000
_FIXED = ("format", "game")
# A comma ends an entry, but not within a quoted value, a [list] or 1,000.
_ENTRY = re.compile(r"""(?:[=:] *(?:"[^"]*"|'[^']*'|\[[^\[\]]*\])|\d,(?=\d{3}\b)|[^,])+""")
_SIGN = re.compile(r"[+-]?=|:|(?<=\S)\s+(?=\d+$)")


class KeySet(Event):
    kind = "set"

    key: str
    values: tuple[Data, Data]

    def sentence(self) -> Phrase:
        before, after = map(_shown, self.values)
        change = f"stays {after}" if before == after else f"{before} -> {after}"
        return f"{self.name}: {self.key} {change}."


def _shown(value: Data) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_shown(one)}" for key, one in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


class Setting(NamedTuple):
    key: str
    sign: str
    """`+=` and `-=` change a number. Any other sets the key."""
    text: str


def settings_in(typed: str) -> Iterator[Setting]:
    if len(typed) > MAX_LENGTH:
        raise UsageError(f"set reads at most {MAX_LENGTH:,} characters", "edit the file instead")
    for entry in [one.strip() for one in _ENTRY.findall(typed) if one.strip()] or [typed]:
        sign = _SIGN.search(entry)
        if not sign or not sign.start() or sign.end() == len(entry):
            raise UsageError(
                f"write '{entry}' as KEY=VALUE", "to change a number, KEY+=5 or KEY-=5"
            )
        yield Setting(entry[: sign.start()].strip(), sign[0], entry[sign.end() :].strip())


class Revived(Event):
    kind = "revived"
    tone = Tone.GOOD

    def sentence(self) -> Phrase:
        return f"  {self.name} is alive again."

    def highlights(self) -> Sequence[Highlight]:
        return [Highlight(Kind.REVIVAL, self.name)]


class Set(Each[Character]):
    """Set keys, as in "stamina=10, STR+=1, training.Stealth=5", and check them as a file's are."""

    verb = "set"
    for_the_dead = True

    what: str

    def play(self, scene: Scene, character: Character) -> Result:
        before = _fields(character)
        wanted: dict[Path, Data] = {}
        for setting in settings_in(self.what):
            for path, value in _meaning(character, setting, before):
                if _dotted(path).casefold() in (_dotted(one).casefold() for one in wanted):
                    raise UsageError(f"{_dotted(path)} is given twice", "keep one")
                wanted[path] = value
        changed = _read(character, wanted)
        changed.extra, changed.spelling = character.extra, character.spelling
        was_dead = character.is_dead
        character.become(changed)
        if was_dead and not character.is_dead:
            character.on_revival()
        after = _fields(character)
        named = {path[0] for path in wanted}
        knock_ons = [(key,) for key in after if key not in named and after[key] != before[key]]
        for path in [*wanted, *knock_ons]:
            values = _value_at(before, path), _value_at(after, path)
            scene.tell(KeySet(character, _dotted(path), values))
        if character.is_dead != was_dead:
            scene.tell(Revived(character) if was_dead else Died(character, None))
        return Result(Outcome.CHANGED)


def _fields(character: Character) -> Keys:
    return {name: plain(getattr(character, name)) for name in character.FIELDS}


def _dotted(path: Path) -> str:
    return ".".join(map(str, path))


def _spelling(data: Data, key: str) -> str:
    """A key as a mapping has it, or as typed if it is new."""
    if not isinstance(data, dict):
        return key
    return next((own for own in data if fold(own) == fold(key)), key)


def _value_at(data: Data, path: Path) -> Data:
    for step in path:
        data = data.get(_spelling(data, str(step))) if isinstance(data, dict) else None
    return data


def _meaning(character: Character, setting: Setting, now: Keys) -> list[tuple[Path, Data]]:
    """The values that one setting comes to. A status, such as dead, is other keys."""
    words = character.rules.words
    if fold(setting.key) == "status":
        implied = character.STATES.get(words.states.get(fold(setting.text), ""))
        if implied is None:
            keys = dict.fromkeys(key for one in character.STATES.values() for key in one)
            raise UsageError(
                "the rules work that status out", f"set {', '.join(keys) or 'its cause'}"
            )
        return [((key,), value) for key, value in implied.items()]
    path = _path(character, setting.key, now)
    return [(path, _value(character, setting, path, _value_at(now, path)))]


def _path(character: Character, key: str, now: Keys) -> Path:
    rules = character.rules
    first, *inner = key.split(".")
    word = rules.words.keys.get(fold(first), "")
    scores = ((own, names.spelling(first)) for own, names in rules.scores().items())
    if field := character.field_named(first):
        path = [field]
    elif score := next(([own, name] for own, name in scores if name), None):
        path = score
    elif word.partition(".")[0] in character.FIELDS:
        path = word.split(".")
    else:
        raise _no_such_key(character, first)
    if path[0] in _FIXED:
        raise UsageError(f"a character's {path[0]} can't be set", "make a new character")
    if len(inner) > 2 or (inner and isinstance(now[path[0]], list)):
        raise UsageError(f"set can't reach into {path[0]}", "give all of it, or edit the file")
    for part in inner:
        names = rules.scores().get(path[0])
        proper = (names and names.spelling(part)) or rules.figure_named(part) or part
        path.append(_spelling(_value_at(now, tuple(path)), proper))
    return tuple(path)


def _no_such_key(character: Character, key: str) -> UsageError:
    rules = character.rules
    if figure := rules.figure_named(key):
        return UsageError(f"the rules work {figure} out", f"add to it with bonuses.{figure}=N")
    if rules.words.lists.get(fold(key)) in ("gear", "held"):
        return UsageError(f"{key} is gear", "use ", Verb("gear add"), " or ", Verb("gear wield"))
    if _spelling(character.extra, key) in character.extra:
        return UsageError(f"{key} is a note of your own", "edit the file to change it")
    scores = (name for names in rules.scores().values() for name in names)
    return UsageError(unknown("key", key, [*character.FIELDS, *scores]))


def _value(character: Character, setting: Setting, path: Path, old: Data) -> Data:
    key, sign, text = setting
    if re.fullmatch(r"\d{1,3}(,\d{3})+", text):
        text = text.replace(",", "")
    if sign in ("+=", "-="):
        if not NUMBER_FIRST.match(str(0 if old is None else old)):
            raise UsageError(f"{key} is no number", f"write {key}=VALUE")
        step = given(exact, text, None, key)
        return plain(given(_fraction, old, None, key) + (step if sign == "+=" else -step))
    if text[0] == "+" and path[0] in character.COUNTS:
        number = text[1:].strip()
        raise UsageError(
            f"{key}={text} can be read two ways", f"write {key}+={number} or {key}={number}"
        )
    if text[0] in "\"'" and text[0] == text[-1]:
        return text[1:-1]
    if text[0] == "{":
        raise UsageError("set takes one key at a time", f"write {key}.KEY=VALUE for each")
    if text.casefold() in ("none", "null", "~"):
        return None
    if text[0] + text[-1] == "[]":
        return [*entries(text[1:-1])] if text.strip("[], ") else []
    return [text] if isinstance(old, list) else text


def _fraction(value: Data, rules: None) -> Fraction:
    """A number of either sign. A key that is not there counts as 0."""
    text = str(value or 0)
    return -exact(text[1:]) if text.startswith("-") else exact(text)


def full_pools(character: Character) -> list[str]:
    """The fields, such as Stamina, that are at their maximum."""
    return [
        name
        for name, most in character.COUNTS.items()
        if most and getattr(character, name) == character.figure(most)
    ]


def _read(character: Character, wanted: dict[Path, Data]) -> Character:
    """What was full stays full when its maximum falls."""
    data = {key: value for key, value in character.write().items() if key in character.FIELDS}
    for path, value in wanted.items():
        data = with_value(data, path, value)
    full = [name for name in full_pools(character) if (name,) not in wanted]
    try:
        try:
            changed = type(character).read(data, character.rules)
        except Invalid:
            refilled = {key: value for key, value in data.items() if key not in full}
            changed = type(character).read(refilled, character.rules)
        _require_no_notes(changed)
    except Invalid as error:
        raise Refusal(f"{character.name}: {error}") from None
    if changed.is_dead and ("dead",) in wanted and not flag(wanted["dead",] or False):
        raise Refusal(f"{character.name}'s {changed.status_key} still say dead", "set them too")
    return changed


def _require_no_notes(character: Character) -> None:
    """A file would keep a value of the wrong shape as a note, which nobody means here."""
    for key, value in character.extra.items():
        try:
            character.FIELDS[key].read(value, character.rules)
        except Invalid as error:
            raise Invalid(*error.under(key)) from None
