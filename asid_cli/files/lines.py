"""Finding and ending the lines of a text."""


def line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def column(text: str, at: int) -> int:
    return at - line_start(text, at)


def newline_of(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def with_plain_line_ends(text: str) -> str:
    text = text.replace("\r\n", "\n")
    return text if text.endswith("\n") else f"{text}\n"
