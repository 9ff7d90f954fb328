"""What a recap counts. Events give their own, so a recap needs to know no game."""

from enum import StrEnum, auto
from typing import NamedTuple


class Kind(StrEnum):
    FIGHT = auto()
    """One begins."""
    FOE = auto()
    """`who` is against the party in the latest fight."""
    WOUND = auto()
    DAMAGE = auto()
    """Hit points lost, in a game that has those in place of Wounds."""
    DEATH = auto()
    """`text` is the cause."""
    REVIVAL = auto()
    LOOT = auto()
    """`text` is the item."""
    COINS = auto()
    """`text` is the currency, where a game has several."""


class Highlight(NamedTuple):
    """Such as two Wounds to Mara."""

    kind: Kind
    who: str = ""
    text: str = ""
    amount: int = 1


def fight_against(foes: list[str]) -> list[Highlight]:
    """With no foes named, no fight begins: the order may be told again for one under way."""
    return [Highlight(Kind.FIGHT), *(Highlight(Kind.FOE, name) for name in foes)] if foes else []
