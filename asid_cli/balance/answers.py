"""What every search gives back."""

from collections.abc import Iterator, Sequence
from typing import Protocol, TypeVar, overload

from asid_cli.core.data import Keys
from asid_cli.core.frozen import Frozen
from asid_cli.core.sheet import Table
from asid_cli.odds.figures import Figures


class Row(Protocol):
    @property
    def label(self) -> str: ...

    @property
    def figures(self) -> Figures: ...

    def own_keys(self) -> Keys:
        """What its JSON holds beside the figures."""


R = TypeVar("R", bound=Row)


class Answer(Frozen, Sequence[R]):
    """A list of rows. The seed gives them again."""

    rows: Sequence[R]
    seed: str

    @overload
    def __getitem__(self, key: int) -> R: ...
    @overload
    def __getitem__(self, key: slice) -> Sequence[R]: ...
    def __getitem__(self, key: int | slice) -> R | Sequence[R]:
        return self.rows[key]

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[R]:
        return iter(self.rows)

    def __repr__(self) -> str:
        rows = [[r.label, f"{r.figures.win:.1%}", f"{r.figures.any_death:.1%}"] for r in self.rows]
        return repr(Table("", ["", "Wins", "A death"], rows)) if rows else "<No rows>"
