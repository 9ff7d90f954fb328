"""Small typed values, such as actions and events."""

from collections.abc import Hashable
from operator import attrgetter
from typing import TYPE_CHECKING, ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Frozen:
    """Like a frozen dataclass, and checked like one by mypy.

    A real one takes a third of a millisecond to define, and every command would wait for 150.
    """

    FIELDS: ClassVar[tuple[str, ...]] = ()
    _identity: "ClassVar[attrgetter[Hashable]]"
    """Gets a value's class and fields, in one call."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        own = cls.__annotations__
        fields = [name for name, hint in own.items() if "ClassVar" not in str(hint)[:16]]
        cls.FIELDS = tuple(dict.fromkeys([*cls.FIELDS, *fields]))
        cls._identity = attrgetter("__class__", *cls.FIELDS)

    if not TYPE_CHECKING:  # mypy derives the signature from each subclass's fields.

        def __init__(self, *given, **named):
            values, fields = self.__dict__, self.FIELDS
            if not named and len(given) == len(fields):  # As nearly every event is made.
                for place, name in enumerate(fields):
                    values[name] = given[place]
                return
            values.update(zip(fields, given, strict=False), **named)
            if len(values) != len(given) + len(named):
                raise TypeError(f"{type(self).__name__} takes {', '.join(fields)}, each once")
            for name in named:
                if name not in fields:
                    raise TypeError(f"{type(self).__name__} has no '{name}'")
            for name in fields[len(given) :]:
                if not hasattr(self, name):
                    raise TypeError(f"{type(self).__name__} needs '{name}'")

        def __setattr__(self, name, value):
            raise AttributeError(f"a {type(self).__name__} can't be changed")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._identity(self) == self._identity(other)

    def __hash__(self) -> int:
        return hash(self._identity(self))

    def __repr__(self) -> str:
        kind = type(self)
        given = (
            f"{name}={getattr(self, name)!r}"
            for name in self.FIELDS
            if not hasattr(kind, name) or getattr(self, name) != getattr(kind, name)
        )
        return f"{kind.__name__}({', '.join(given)})"


if TYPE_CHECKING:  # Under this name, mypy checks each keyword against the class's fields.
    from dataclasses import replace as replace
else:

    def replace(value, /, **changes):
        """A copy of a frozen value or a record, with some fields changed."""
        copy = object.__new__(type(value))
        copy.__dict__.update(value.__dict__, **changes)
        return copy
