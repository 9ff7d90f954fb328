"""What a character of any game has."""

from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar

from asid_cli.core.errors import Invalid, Refusal, UsageError
from asid_cli.core.names import fold, unknown
from asid_cli.core.readers import text, whole
from asid_cli.core.records import Record, field

FORMAT = 1
MAX_CAST = 200_000
_format_number = whole(1)


def _format(value: Any, rules: Any) -> int:
    number = _format_number(value, rules)
    if number > FORMAT:
        raise Invalid(f"{number} is newer than this asid, which reads {FORMAT}; upgrade asid")
    return number


class Character(Record):
    """Every field holds a value that is never changed in place, so a shallow copy is a full one."""

    OPEN = True
    BASIS: ClassVar[tuple[str, ...]] = ("attributes",)
    """The fields from which other fields take their defaults."""

    format: int = field(_format, FORMAT, always=True)
    game: str = field(text, "asid", always=True)
    name: str = field(text)
    step: int = field(whole(), 0)
    rules: Any

    @property
    def is_dead(self) -> bool:
        raise NotImplementedError

    def mention(self) -> Any:
        return self.name

    def require_legal(self) -> None:
        """Refuse a change that would leave the character as no file may be."""
        for problem in self.problems():
            raise Refusal(f"{self.name}: {problem}")

    def state(self) -> dict[str, Any]:
        return self.__dict__.copy()

    def restore(self, state: dict[str, Any]) -> None:
        self.__dict__ = state.copy()

    def changes(self, state: dict[str, Any]) -> dict[str, Any]:
        """The fields that differ from an earlier state, with their values now."""
        kind, fields = type(self), self.FIELDS
        return {
            name: value
            for name, value in self.__dict__.items()
            if value is not state.get(name, ...)
            and name in fields
            and value != (state[name] if name in state else getattr(kind, name))
        }


C = TypeVar("C", bound=Character)


def find(cast: Sequence[C], wanted: str) -> C:
    """A character by name, or else by position from 1."""
    matches = [one for one in cast if one.name == wanted]
    matches = matches or [one for one in cast if fold(one.name) == fold(wanted)]
    if len(matches) == 1:
        return matches[0]
    if matches:
        positions = [str(n) for n, one in enumerate(cast, 1) if one in matches[:5]]
        raise UsageError(f"'{wanted}' names several; give a position: {' or '.join(positions)}")
    if wanted.strip().isdecimal() and len(wanted) < 20:
        if 1 <= int(wanted) <= len(cast):
            return cast[int(wanted) - 1]
        raise UsageError(f"no character at position {wanted}; positions run 1 to {len(cast)}")
    raise UsageError(unknown("character", wanted, (one.name for one in cast)))
