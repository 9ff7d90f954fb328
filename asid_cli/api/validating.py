"""Checking files, without playing on them."""

from collections.abc import Mapping
from typing import NamedTuple

from asid_cli.api.loading import File, HouseFiles, load, open_files, rulebook_for
from asid_cli.core.data import Data
from asid_cli.core.phrases import count
from asid_cli.files.cast import EmptyInput
from asid_cli.files.limits import Fault, Faults
from asid_cli.files.rulebook import Rulebook, holds_encounters, holds_house_rules
from asid_cli.files.sources import Source


class Verdict(NamedTuple):
    faults: list[Fault]
    characters: int
    """How many were sound."""

    def __repr__(self) -> str:
        return "\n".join(map(str, self.faults)) or f"<{count(self.characters, 'sound character')}>"


def validate(
    *files: File, rules: HouseFiles = None, house: Mapping[str, Data] | None = None
) -> Verdict:
    """Every problem in files of characters, house rules or encounters."""
    try:
        rulebook = rulebook_for(rules, house)
    except Faults as error:
        return Verdict(error.faults, 0)
    faults, characters = [], 0
    for name in files:
        try:
            characters += _count_sound(open_files([name])[0], rulebook)
        except Faults as error:
            faults += error.faults
    return Verdict(faults, characters)


def _count_sound(source: Source, rulebook: Rulebook) -> int:
    try:
        return len(load(source, rules=rulebook, keep_text=False))
    except Faults as error:
        if holds_encounters(source):
            from asid_cli.api.cases import gates_of  # Other files need no simulator.

            gates_of(source, rulebook, None, None)
            return 0
        is_rules = source.path and (rulebook.is_house(source) or holds_house_rules(source))
        if not is_rules or (isinstance(error, EmptyInput) and not rulebook.is_house(source)):
            raise
    Rulebook([source.name])
    return 0
