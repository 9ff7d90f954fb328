"""What a recap counts. Events give their own, so a recap needs to know no game."""

from enum import StrEnum, auto
from typing import NamedTuple


class Kind(StrEnum):
    FIGHT = auto()
    WOUND = auto()
    DEATH = auto()
    LOOT = auto()
    COINS = auto()


class Highlight(NamedTuple):
    """Such as two Wounds to Mara."""

    kind: Kind
    who: str = ""
    text: str = ""
    amount: int = 1
