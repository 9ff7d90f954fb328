"""The words that people use for a game's keys, from the `words` table of its rules."""

from functools import cached_property

from asid_cli.core.data import Data
from asid_cli.core.errors import Invalid
from asid_cli.core.names import fold


class Words:
    """Each section maps a proper name to its other words. Clean files never consult it."""

    def __init__(self, table: Data) -> None:
        self._sections: dict[str, dict[str, list[Data]]] = {}
        for section, entries in table.items() if isinstance(table, dict) else ():
            if not isinstance(entries, dict):
                raise Invalid(f"write {section} as a mapping, such as {{coins: [gold]}}")
            self._sections[section] = {
                name: words if isinstance(words, list) else [words]
                for name, words in entries.items()
            }

    def _proper(self, section: str) -> dict[str, str]:
        entries = self._sections.get(section, {})
        return {fold(str(word)): name for name, words in entries.items() for word in words}

    def _own_and_other(self, section: str) -> dict[str, str]:
        own = {fold(name): name for name in self._sections.get(section, {})}
        return own | self._proper(section)

    @cached_property
    def keys(self) -> dict[str, str]:
        """For a character's keys. A dot reaches into one, as in `stress.physical`."""
        return self._proper("keys")

    @cached_property
    def parts(self) -> dict[str, str]:
        """For the keys of an item, a weapon or an injury."""
        return self._proper("parts")

    @cached_property
    def figures(self) -> dict[str, str]:
        """For what the rules work out, such as Defense."""
        return self._own_and_other("figures")

    @cached_property
    def states(self) -> dict[str, str]:
        """For the values of `status`."""
        return self._own_and_other("states")

    @cached_property
    def lists(self) -> dict[str, str]:
        """Keys that hold other keys (`group`) or that list what is carried (`gear`, `held`)."""
        return self._proper("lists")

    @cached_property
    def unclear(self) -> dict[str, str]:
        """Keys with more than one meaning, each with what to write instead."""
        return self._proper("unclear")
