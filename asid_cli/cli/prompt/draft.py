"""The words of a short line that are not its argument: people, weapons and options."""

import re
from collections.abc import Iterator, Sequence

from asid_cli.api.choosing import is_foe
from asid_cli.cli.options import Shared
from asid_cli.cli.prompt.form import Form
from asid_cli.cli.prompt.games import OF_OWN_THINGS, lore_of
from asid_cli.cli.prompt.names import Lexicon, file_named, foes_in_full, only, starting, thing
from asid_cli.core.character import Character
from asid_cli.core.errors import UsageError
from asid_cli.core.lists import split_count
from asid_cli.core.names import fold, unknown
from asid_cli.fight.fighter import Fighter, Side

PEOPLE = ("--who", "--target", "--to", "--from", "--cleave", "--medic", "--by", "--haggler")
"""The options whose value is someone of the cast."""
MEANS = ("--weapon", "--skill", "--pool", "--take", "--aim")
"""The options whose value may stand alone, as `knife` does for `--weapon Knife`."""
_FIGURES = ("--damage", "--points", "--days", "--money", "--coins")
"""The options that a bare number, or dice, is for."""
_WORDY = ("--price", "--money", "--spell", "--item")
"""The options whose value may run on without quotes, as in `price 3 silver pennies`."""
_FIND_THEIR_ACTOR = (
    *("fight next", "fight turn", "fight join", "fight cleave"),
    *("gear loot", "stress take", "fudge fate"),
)
"""These verbs get no --who by default."""


class Draft:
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

    def read(self, words: Sequence[str]) -> "Draft":
        rest = list(words)
        while rest:
            count = len(self.given)
            if rest[1:] and rest[0] == "with":
                del rest[0]
            elif rest[1:] and self._read_pair(rest[0], rest[1]):
                del rest[:2]
            else:
                self._read_word(rest.pop(0))
            if self.given[count:] and self.given[-1][0] in _WORDY:
                self._run_on(rest)
        return self

    def _run_on(self, rest: list[str]) -> None:
        """Add to the last value the words up to the next number, name or option."""
        flag, value = self.given.pop()
        names = [*self._known(), *map(str, Side)]
        while rest and rest[0].isalpha() and not (self._flag(rest[0]) or starting(rest[0], names)):
            value = f"{value} {rest.pop(0)}"
        self.given.append((flag, value))

    def _read_pair(self, first: str, second: str) -> bool:
        """Two words that go together: `hound 2`, `auto pistol`, `shots 3` or `7 days`."""
        both = f"{first} {second}"
        if first[:1].isalpha() and second[:1].isalnum():
            if len(people := starting(both, self.lexicon.people)) == 1:
                self.names += people
                return True
            if self._read_means(both):
                return True
        name, value = (second, first) if first.isdecimal() else (first, second)
        flag = self._flag(name)
        if flag is None or self.form.options[flag].is_flag:
            return False
        self.given.append((flag, value))
        return True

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
            may_be_name = Shared.WHO in form.takes and not (enemies and word.isdecimal())
            name = lexicon.person(word) if may_be_name else None
            if name:
                self.names.append(name)
            elif "--spell" in form.options and not self.has("--spell"):
                self.given.append(("--spell", word))
            else:
                raise UsageError(unknown("name", word, self._known()))

    def _flag(self, word: str) -> str | None:
        """The option that a word names without its dashes, unless it also begins a name."""
        if (self.form.verb, word) in (("shop buy", "from"), ("shop sell", "to")):
            word = "trader"
        flags = starting(word, self.form.usable) if word[:1].isalpha() else []
        is_whole = any(fold(flag) == fold(word) for flag in flags)
        is_free = len(word) > 2 and not starting(word, self._known())
        return flags[0] if len(flags) == 1 and (is_whole or is_free) else None

    def _known(self) -> list[str]:
        return [*self.lexicon.people, *(name for _, names in self._means() for name in names)]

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

    def _proper(self, flag: str, value: str) -> str:
        """An option's value in full. What is not known here is left for the verb to judge."""
        if flag == "--vs":
            return foes_in_full(value, self.lexicon)
        if flag == "--trader":
            return file_named(value) or self.lexicon.person(value) or value
        if flag in PEOPLE and not value.isdecimal():
            enemies = self.lexicon.enemies(self.actor) if flag in ("--target", "--cleave") else []
            return self.lexicon.person(value, enemies) or value
        return thing(value, self.lexicon.things(flag, self.actor)) or value

    def options(self, things: str = "") -> list[str]:
        """All in full, with what goes without saying. `things` is the line's argument."""
        actor = self.actor
        self.given = [(flag, value and self._proper(flag, value)) for flag, value in self.given]
        self._place_names()
        if not (self.has("--who") or self.lexicon.turn) and (owner := self._owner(things)):
            self.given.append(("--who", owner))
        if (
            Shared.WHO | Shared.IN_PLACE in self.form.takes
            and self.form.verb not in _FIND_THEIR_ACTOR
        ):
            self._add_defaults(actor)
        return [word for pair in self.given for word in pair if word is not None]

    def _owner(self, things: str) -> str | None:
        """For `sell axe`, the one character who has an axe."""
        if self.form.verb not in OF_OWN_THINGS:
            return None
        name = fold(split_count(things.partition(",")[0])[1])
        cast = [one for one in self.lexicon.cast.regulars if ("--to", one.name) not in self.given]
        owners = [
            one.name
            for one in cast
            if name in map(fold, lore_of(one.game).own_names(one).get(self.form.verb, ()))
        ]
        if owners[1:] and any(one.name not in owners and not is_foe(one) for one in cast):
            raise UsageError(f"{owners[0]} has that, and so has {owners[1]}", "say whose")
        return owners[0] if len(owners) == 1 else None

    def _place_names(self) -> None:
        form, lexicon, names = self.form, self.lexicon, list(self.names)
        if form.second_party and names and not self.has(form.second_party):
            self.given.append((form.second_party, names.pop()))
        if form.verb == "gear loot":
            foes = ["foes", *(one.name for one in lexicon.everyone if is_foe(one))]
            self.given += [("--from" if name in foes else "--to", name) for name in names]
        else:
            self.given += [("--who", name) for name in names]

    def _add_defaults(self, actor: Character | None) -> None:
        form, lexicon, turn = self.form, self.lexicon, self.lexicon.turn
        if turn and self.has("--first-aid") and not self.has("--medic"):
            self.given.append(("--medic", turn.name))
        elif turn and not self.has("--who"):
            self.given.append(("--who", turn.name))
        elif lexicon.has_idle_foes and not (form.second_party or self.has("--who")):
            self.given.append(("--who", "party"))
        if "--fully" in form.options and not (lexicon.fight or self.has("--fully")):
            self.given.append(("--fully", None))  # Only a fight counts actions.
        is_bare = form.verb == "attack" and not self.has(
            "--damage", "--skill", "--value", "--item", "--kind"
        )
        if is_bare and lexicon.fight and isinstance(actor, Fighter):
            self.given += lore_of(actor.game).usual_attack(actor, lexicon.fight).items()
