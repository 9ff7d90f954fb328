"""The type of what YAML and JSON hold."""

from typing import TypeAlias

Data: TypeAlias = "bool | int | float | str | list[Data] | dict[str, Data] | None"
Keys: TypeAlias = "dict[str, Data]"
"""A mapping, such as one character."""
