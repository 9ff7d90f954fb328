"""Markdown notes that hold a character as their front matter."""

import re

SUFFIXES = (".md", ".markdown", ".mdx", ".qmd")

_FRONT_MATTER = r"(?ms)\s*^---[ \t]*\r?\n\s*+\S.*?^(?=(---|\.\.\.)[ \t]*\r?$)"
_FIRST_CONTENT = r"(?m)^(?!---\s*$|\.\.\.\s*$|%)[ \t]*[^\s#].*"
_STARTS_AS_YAML = r"""[-\s\[\ufeff]*([{&!]|["']?[\w <]+["']?:(\s|$)|$)"""
_KEY = r"""(?im)(^[- ]*|[{,] *)["']?(%s)["']? *:"""
_SHEET_KEYS = "attributes|stats|str|game|<<"


def prose_start(text: str, is_note: bool) -> int | None:
    """Where the line that closes the front matter starts, if what follows it is prose.

    Several YAML documents start the same way. A file named as a note holds those only if a whole
    character comes next. Any other text is a note only if nothing in it could be a character.
    """
    if not re.match(r"\s*---", text):
        return None
    text = re.sub(r"\r(?!\n)", "\n", text)  # A lone carriage return ends a line too.
    front = re.match(_FRONT_MATTER, text)
    if front is None:
        return None
    first = re.compile(_FIRST_CONTENT).search(text, front.end())
    if first is None:
        return front.end() if is_note else None
    as_yaml = bool(re.match(_STARTS_AS_YAML, first[0]))
    if is_note:
        following = re.split(r"(?m)^(?:---|```)", text[first.start() :], maxsplit=1)[0]
        is_yaml = as_yaml and all(re.search(_KEY % key, following) for key in ("name", _SHEET_KEYS))
    else:
        is_sentence = first[0][0].isupper()  # Such as "She said: run."
        is_yaml = (as_yaml and not is_sentence) or bool(
            re.search(_KEY % f"name|{_SHEET_KEYS}", text[first.start() :])
        )
    return None if is_yaml else front.end()
