"""What the dice layer refuses, and the errors that it refuses with."""

MAX_LENGTH = 1_000
MAX_NESTING = 50
MAX_MODIFIERS = 20
MAX_DICE = 1_000_000
MAX_NUMBER = 1_000_000_000
MAX_TOTAL = 10**30
MAX_OUTCOMES = 250_000
# In units of one dictionary update, so about three seconds.
MAX_WORK = 20_000_000


class DiceError(Exception):
    """A roll that can't be read or made."""


class NotationError(DiceError):
    """A fault at one place in an expression."""

    def __init__(self, message: str, text: str, position: int) -> None:
        super().__init__(message)
        self.text = text
        self.position = position


class TooLarge(DiceError):
    """Exact odds that would take too long or too much memory."""

    def __init__(self) -> None:
        super().__init__("these odds are too large to compute exactly")


class Budget:
    """Counts work before it is done, so that a hopeless job is refused and never started."""

    def __init__(self, work: float = MAX_WORK) -> None:
        self.left = work

    def spend(self, work: float, outcomes: int = 0) -> None:
        self.left -= work
        if self.left < 0 or outcomes > MAX_OUTCOMES:
            raise TooLarge

    def require(self, work: float) -> None:
        """Refuse now if work that is sure to come would not fit."""
        if work > self.left:
            raise TooLarge
