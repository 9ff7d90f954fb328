"""`result` and `derived`: the keys that --json adds to a character, and that reading drops.

A user may have a key of either name too, so ours are told by their shape.
"""

from collections.abc import Iterable

from asid_cli.core.character import Character
from asid_cli.core.data import Data, Keys
from asid_cli.core.errors import FileError
from asid_cli.core.results import Outcome

REPORT_KEYS = ("result", "derived")
_OUTCOMES = frozenset(Outcome)


def is_report(entry: Keys, key: str, in_json: bool) -> bool:
    value = entry.get(key)
    if not isinstance(value, dict):
        return False
    if key == "derived":
        has_shape = "status" in value and any(name.startswith("max_") for name in value)
    else:
        # With -q there are no events, and only the line around it shows that asid wrote it.
        our_line = in_json and "format" in entry
        our_word = str(value.get("outcome")) in _OUTCOMES
        has_shape = our_word and (our_line or isinstance(value.get("events"), list))
    return has_shape or (in_json and not value)


def without_reports(entry: Data, in_json: bool) -> Data:
    if isinstance(entry, dict) and ("result" in entry or "derived" in entry):
        reports = [key for key in REPORT_KEYS if is_report(entry, key, in_json)]
        return {key: value for key, value in entry.items() if key not in reports}
    return entry


def require_fit_for_json(characters: Iterable[Character], adding: str | None = None) -> None:
    """Refuse if JSON would lose a key of the user's: to the one it adds, or when read back."""
    for character in characters:
        for key in REPORT_KEYS if character.extra else ():
            if key in character.extra and (
                key == adding or is_report(character.write(), key, in_json=True)
            ):
                raise FileError(
                    f"{character.name} has a key '{key}', and asid's JSON uses that name",
                    f"rename it, such as to 'my {key}'",
                )
