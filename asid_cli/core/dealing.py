"""Dealings with someone who need not be in the cast, such as a trader."""

from collections.abc import Sequence

from asid_cli.core.character import Character
from asid_cli.core.frozen import Frozen
from asid_cli.core.sheet import Catalogue


class Dealing(Frozen):
    """An action or a question that names its other party in a field of its own.

    The library finds them, loading their file if need be, and hands them over as `Roles.vs`.
    """

    @property
    def other_party(self) -> str | None:
        """A name, a position, a side or a file."""
        raise NotImplementedError


class Stocktaking(Dealing):
    """A question that can be put to a trader, in place of the game's shop."""

    def stock(self, traders: Sequence[Character], shoppers: Sequence[Character]) -> Catalogue:
        raise NotImplementedError
