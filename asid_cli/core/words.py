"""The words that people use for a game's keys, from the `words` table of its rules."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product

from asid_cli.core.data import Data
from asid_cli.core.errors import Invalid
from asid_cli.core.names import fold

NOW = ("current", "curr", "cur", "now", "left", "remaining", "value")
MOST = ("max", "maximum", "total", "full")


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

    def _beside(self, pool: str, qualifiers: tuple[str, ...]) -> Iterator[str]:
        """Each word for a pool with a qualifier before or after it: `max hp`, `hp max`."""
        words = [pool.rpartition(".")[2], *self._sections.get("keys", {}).get(pool, ())]
        for word, qualifier in product((fold(str(word)) for word in words), qualifiers):
            yield from (qualifier + word, word + qualifier)

    def _maximums(self, section: str) -> dict[str, str]:
        """A maximum is a key in some games, and a figure in others."""
        names = self._sections.get(section, {})
        pools = ((pool, most) for pool, most in self.pools.items() if most in names)
        return {word: most for pool, most in pools for word in self._beside(pool, MOST)}

    @cached_property
    def pools(self) -> dict[str, str]:
        """The keys that say what is left of something, each with the name of its maximum."""
        pools = self._sections.get("pools", {})
        return {pool: str(most) for pool, names in pools.items() for most in names}

    @cached_property
    def keys(self) -> dict[str, str]:
        """For a character's keys. A dot reaches into one, as in `stress.physical`."""
        left = {word: pool for pool in self.pools for word in self._beside(pool, NOW)}
        return left | self._maximums("keys") | self._proper("keys")

    @cached_property
    def parts(self) -> dict[str, str]:
        """For the keys of an item, a weapon or an injury."""
        return self._proper("parts")

    @cached_property
    def figures(self) -> dict[str, str]:
        """For what the rules work out, such as Defense."""
        return self._maximums("figures") | self._own_and_other("figures")

    @cached_property
    def states(self) -> dict[str, str]:
        """For the values of `status`."""
        return self._own_and_other("states")

    @cached_property
    def lists(self) -> dict[str, str]:
        """Keys that hold others (`group`) or list what is carried (`gear`, `held`, `perhaps`)."""
        return self._proper("lists")

    def list_kind(self, key: str) -> str | None:
        """`weapon 2` is of the same kind as `weapon`."""
        return self.lists.get(fold(key).rstrip("0123456789"))

    @cached_property
    def unclear(self) -> dict[str, str]:
        """Keys with more than one meaning, each with what to write instead."""
        return self._proper("unclear")
