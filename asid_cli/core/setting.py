"""Setting a character's keys by hand."""

from asid_cli.core.actions import Each
from asid_cli.core.character import Character
from asid_cli.core.data import Data, Keys, Path, value_at, with_value
from asid_cli.core.errors import Invalid, Refusal, UsageError
from asid_cli.core.events import Event
from asid_cli.core.lists import pairs
from asid_cli.core.names import fold, unknown
from asid_cli.core.phrases import Phrase
from asid_cli.core.records import plain
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene

_FIXED = ("format", "game")


class KeySet(Event):
    kind = "set"

    key: str
    values: tuple[Data, Data]

    def sentence(self) -> Phrase:
        before, after = (
            "none" if one is None else str(one).lower() if isinstance(one, bool) else one
            for one in self.values
        )
        return f"{self.name}: {self.key} {before} -> {after}."


class Set(Each[Character]):
    """Set keys, as in "stamina=10, STR=12, training.Stealth=5". The result is checked as a file is."""

    verb = "set"
    for_the_dead = True

    what: str

    def play(self, scene: Scene, character: Character) -> Result:
        before = {name: plain(getattr(character, name)) for name in character.FIELDS}
        data, paths = {k: v for k, v in character.write().items() if k in character.FIELDS}, []
        for key, value in pairs(self.what, "set").items():
            paths.append(path := _path(character, key, data))
            data = with_value(data, path, None if fold(value) in ("none", "null", "~") else value)
        changed = _read(character, data, paths)
        changed.extra, changed.spelling = character.extra, character.spelling
        character.become(changed)
        after = {name: plain(getattr(character, name)) for name in character.FIELDS}
        for path in paths:
            values = value_at(before, path), value_at(after, path)
            scene.tell(KeySet(character, ".".join(map(str, path)), values))
        return Result(Outcome.CHANGED)


def _path(character: Character, key: str, data: Keys) -> Path:
    rules, (first, _, inner) = character.rules, key.partition(".")
    word = rules.words.keys.get(fold(first), "")
    if field := character.field_named(first):
        path = [field]
    elif score := next(
        ([own, name] for own, names in rules.scores().items() if (name := names.spelling(first))),
        None,
    ):
        path = score
    elif word.partition(".")[0] in character.FIELDS:
        path = word.split(".")
    elif figure := rules.figure_named(key):
        raise UsageError(f"the rules work {figure} out", f"add to it with bonuses.{figure}=N")
    else:
        scores = (name for names in rules.scores().values() for name in names)
        raise UsageError(unknown("key", first, [*character.FIELDS, *scores]))
    if path[0] in _FIXED:
        raise UsageError(f"a character's {path[0]} can't be set", "make a new character")
    if not inner:
        return tuple(path)
    own = data.get(path[0])
    known = own if isinstance(own, dict) else {}
    names = rules.scores().get(path[0])
    inner = (names and names.spelling(inner)) or rules.figure_named(inner) or inner
    return path[0], next((name for name in known if fold(name) == fold(inner)), inner)


def _read(character: Character, data: Keys, paths: list[Path]) -> Character:
    """What was full stays full when its maximum falls."""
    full = [
        name
        for name, most in character.COUNTS.items()
        if most and (name,) not in paths and getattr(character, name) == character.figure(most)
    ]
    problem = Invalid()
    for attempt in (data, {key: value for key, value in data.items() if key not in full}):
        try:
            changed = type(character).read(attempt, character.rules)
        except Invalid as error:
            problem = error
        else:
            for key in changed.extra:  # A file would keep it as a note, which nobody means here.
                raise Refusal(f"{character.name}: that is no value for {key}")
            return changed
    raise Refusal(f"{character.name}: {problem}")
