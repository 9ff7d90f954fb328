"""What the dice layer refuses, and the errors that it refuses with."""

from collections.abc import Sequence

MAX_LENGTH = 1_000
MAX_NESTING = 50
MAX_MODIFIERS = 20
MAX_LISTED_FACES = 1_000
MAX_DICE = 1_000_000
MAX_NUMBER = 1_000_000_000
MAX_TOTAL = 10**30
MAX_OUTCOMES = 250_000
# One unit of work is about one dictionary update, so this is about three seconds.
MAX_WORK = 20_000_000


class DiceError(Exception):
    """A roll that can't be read or made."""


class Suggestion:
    """An expression to write instead. With a `count`, it is to be rolled that many times."""

    def __init__(self, spelling: str, meaning: str = "", count: int | None = None) -> None:
        self.spelling, self.meaning, self.count = spelling, meaning, count

    def __str__(self) -> str:
        option = f" --count {self.count}" if self.count else ""
        return f"{self.spelling}{option} {self.meaning}".rstrip()


class NotationError(DiceError):
    """A fault at one place in an expression, with a spelling for each thing it may have meant."""

    def __init__(
        self, cause: str, text: str, position: int, suggestions: Sequence[Suggestion] = ()
    ) -> None:
        super().__init__(cause)
        self.cause, self.text, self.position = cause, text, position
        self.suggestions = suggestions

    def __str__(self) -> str:
        if not self.suggestions:
            return self.cause
        lead = " Write" if self.cause.endswith("?") else ": write"
        between = ", or " if len(self.suggestions) <= 2 else "; or "
        return f"{self.cause}{lead} {between.join(map(str, self.suggestions))}"


class Unreadable(NotationError):
    """A place where the text stops being notation, with no known cause."""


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
