"""Dealings with someone who need not be in the cast, such as a trader."""

from asid_cli.core.frozen import Frozen


class Dealing(Frozen):
    """An action or a question that names its other party in a field of its own.

    The library finds them, loading their file if need be, and hands them over as `Roles.vs`.
    """

    @property
    def other_party(self) -> str | None:
        """A name, a position, a side or a file."""
        raise NotImplementedError
