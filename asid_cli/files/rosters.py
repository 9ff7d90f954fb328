"""Where a document's characters are: it is one, or a list of them, or a roster.

A roster is a mapping with lists of characters under keys such as `party`, beside the user's own.
"""

from asid_cli.core.data import Data, Keys, Path
from asid_cli.core.names import fold

_LIST_KEYS = {"party", "characters", "cast", "foes"}
_FOE_KEYS = {"foes", "enemies", "monsters"}
_SCORE_KEYS = {"attributes", "stats", "scores", "abilities", "abilityscores", "str", "strength"}


def has_scores(data: Data) -> bool:
    return isinstance(data, dict) and (
        "attributes" in data or not _SCORE_KEYS.isdisjoint(map(fold, data))
    )


def looks_like_character(data: Data) -> bool:
    """Whether it has a name, and scores or a game. It may still be unsound."""
    if not isinstance(data, dict):
        return False
    if "name" in data and "attributes" in data:
        return True
    keys = set(map(fold, data))
    return "name" in keys and ("game" in keys or has_scores(data))


def lists_in(data: Keys) -> dict[str, list[Data]]:
    """A roster's lists of characters. A character has none, whatever its notes are called."""
    if "attributes" in data or (has_scores(data) and looks_like_character(data)):
        return {}
    lists = {
        key: value
        for key, value in data.items()
        if isinstance(value, list) and any(_is_member(key, one) for one in value)
    }
    # Some games need no scores, and there `name`, `game` and a note on the party are a character.
    if looks_like_character(data):
        members = (one for value in lists.values() for one in value)
        return lists if any(map(looks_like_character, members)) else {}
    return lists


def _is_member(key: str, item: Data) -> bool:
    return isinstance(item, dict) and (fold(key) in _LIST_KEYS or looks_like_character(item))


def unlisted(data: Data) -> str | None:
    """How to mend a file that has characters under their names, or under a key with no list."""
    if not isinstance(data, dict) or has_scores(data) or looks_like_character(data):
        return None
    for key, value in data.items():
        if has_scores(value) or (isinstance(value, dict) and any(map(has_scores, value.values()))):
            home = key if is_for_characters(key) else "party"
            return f"{key}: write characters as a list, such as '{home}: [{{name: Kit, ...}}]'"
    return None


def is_for_characters(key: str) -> bool:
    return fold(key) in _LIST_KEYS or holds_foes(key)


def holds_foes(key: str | int) -> bool:
    return isinstance(key, str) and fold(key) in _FOE_KEYS


def entries_of(data: Data) -> dict[Path, Data]:
    """All that should be a character, each under the path that leads to it."""
    if type(data) is dict and "attributes" in data:  # The common case, first for speed.
        return {(): data}
    if isinstance(data, list):
        return {(index,): one for index, one in enumerate(data)}
    if isinstance(data, dict) and (lists := lists_in(data)):
        return {(key, n): one for key, members in lists.items() for n, one in enumerate(members)}
    return {} if data is None else {(): data}


def with_entries(data: Data, changed: dict[Path, Keys]) -> Data:
    """A copy of the data, with other characters at some of the paths of `entries_of`."""
    if () in changed:
        return changed[()]
    if isinstance(data, list):
        return [changed.get((index,), one) for index, one in enumerate(data)]
    assert isinstance(data, dict)
    return data | {
        key: [changed.get((key, index), one) for index, one in enumerate(members)]
        for key, members in lists_in(data).items()
    }


def own_keys(data: Data) -> Keys:
    """What a roster holds besides characters, such as a title."""
    if isinstance(data, dict) and (lists := lists_in(data)):
        return {key: value for key, value in data.items() if key not in lists}
    return {}
