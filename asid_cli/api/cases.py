"""From a cast and its foes, or a file of encounters, to the cases that searches take."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from asid_cli.api.cast import Cast
from asid_cli.api.choosing import Foes, each_of, fighters_of, names_a_file, recruits, with_foes
from asid_cli.api.loading import File, HouseFiles, load, open_files, rulebook_for
from asid_cli.balance.cases import Case, kinds_of
from asid_cli.balance.checking import Gate
from asid_cli.balance.encounters import EncounterFile, Listed
from asid_cli.balance.evidence import Bounds
from asid_cli.core.data import Data
from asid_cli.core.errors import AsidError, Refusal, UsageError
from asid_cli.core.phrases import Option, Verb
from asid_cli.fight.actions import Terms
from asid_cli.fight.fighter import Fighter
from asid_cli.files.limits import AllFaults, Faults
from asid_cli.files.rulebook import Rulebook
from asid_cli.odds.auto import Auto


def case_of(cast: Cast, vs: Foes, then: Sequence[str], fight: Auto) -> Case:
    """The foes are those named now, or else those whose files say so."""
    whole, positions = with_foes(cast, vs)
    fighters = fighters_of(whole)
    if any(one.has_started for one in fighters):
        raise Refusal(
            "this cast is in a fight",
            "finish it with ",
            Verb("fight end"),
            ", or get its chances from ",
            Verb("fight auto", Option("runs", 10000)),
        )
    sided = [one for one in fighters if not (one.in_party or one.left)]
    foes: list[Fighter] = [fighters[position] for position in positions] if vs else sided
    against = set(foes)
    party = [one for one in fighters if one.in_party and one not in against]
    if not party:
        raise UsageError("a fight needs a party", "name its file before ", Option("vs"))
    then = [then] if isinstance(then, str) else then
    for later in then:  # Refuse bad foes now, and not in the middle of a search.
        fighters_of(with_foes(cast, later)[0])
    lists = [one for one in each_of(vs) if isinstance(one, str)]
    templates = [foe for one in lists if not names_a_file(one) for foe in recruits(cast, one)]
    kinds = kinds_of(foes, templates)
    return Case(cast.rulebook, party, kinds, tuple(then), fight)


def gates_of(
    file: File, rules: HouseFiles, house: Mapping[str, Data] | None, terms: Terms | None
) -> list[Gate]:
    """Every encounter of a file, or all of its faults."""
    source = open_files([file])[0]
    folder = os.path.dirname(source.name) if source.path else ""
    reader = _Reader(EncounterFile(source), folder, rulebook_for(rules, house), terms)
    gates = [reader.gate(listed) for listed in reader.file.listed]
    if faults := set(reader.file.faults):
        raise AllFaults(sorted(faults, key=lambda one: (one.file != source.name, one)))
    return [gate for gate in gates if gate]


class _Reader:
    def __init__(
        self, file: EncounterFile, folder: str, rulebook: Rulebook, terms: Terms | None
    ) -> None:
        self.file, self.folder, self.rulebook, self.terms = file, folder, rulebook, terms
        self._rulebooks: dict[str, Rulebook] = {}

    def gate(self, listed: Listed) -> Gate | None:
        """None if it has a fault. Each key is tried, whatever is wrong with the others."""
        entry = listed.entry
        rulebook = self._rules(listed)
        cast = Cast(rulebook)
        known_faults = len(self.file.faults)
        with self._blaming(listed, "party"):
            if not entry.party and "party" not in listed.unsound:
                raise UsageError("name the party's file, here or at the top")
            cast = load(*map(self._path, entry.party), rules=rulebook, keep_text=False)
        vs, then = [self._foes(one) for one in entry.vs], [self._foes(one) for one in entry.then]
        for key, many in (("vs", vs), ("then", then)):
            for foes in many:
                with self._blaming(listed, key):
                    fighters_of(with_foes(cast, foes)[0])
        if len(self.file.faults) > known_faults or not listed.unsound.isdisjoint(("party", "vs")):
            return None
        terms = self.terms if self.terms and self.terms.game == cast[0].game else None
        fight = Auto(entry.distance, entry.party_targets, entry.foe_targets, terms=terms)
        with self._blaming(listed, "vs"):
            case = case_of(cast, vs, then, fight)
            case.require_fightable()
            name = entry.name or ", then ".join([case.listed_foes, *entry.then])
            return Gate(name, case, Bounds(entry.min_win, entry.max_death))
        return None

    def _rules(self, listed: Listed) -> Rulebook:
        """The caller's house rules are laid over the file's."""
        entry, given = listed.entry, self.rulebook
        if not (entry.rules or entry.house):
            return given
        if (key := repr((entry.rules, entry.house))) not in self._rulebooks:
            files = [*map(self._path, entry.rules), *given.files]
            with self._blaming(listed, "rules"):
                Rulebook(files)  # Alone first, to tell a fault of the files from one of `house`.
                with self._blaming(listed, "house"):
                    self._rulebooks[key] = Rulebook(files, entry.house | given.settings)
        return self._rulebooks.get(key, given)

    def _path(self, name: str) -> str:
        return os.path.join(self.folder or (os.curdir if name == "-" else ""), name)

    def _foes(self, value: str) -> str:
        is_file = names_a_file(value) or os.path.isfile(self._path(value))
        return self._path(value) if is_file else value

    @contextmanager
    def _blaming(self, listed: Listed, key: str) -> Iterator[None]:
        """A fault inside another file keeps its own place."""
        try:
            yield
        except Faults as error:
            for fault in error.faults:
                if fault.line:
                    self.file.faults.append(fault)
                else:
                    self.file.blame(listed, key, str(fault))
        except AsidError as error:
            self.file.blame(listed, key, str(error))
