"""A cursor over the text of a dice expression."""

import re

from asid_cli.dice.limits import MAX_NUMBER, NotationError, Suggestion, Unreadable

_DIGITS = tuple("0123456789")
# str.lower() can change the length of other letters, and so every position after them.
_ASCII_LOWER = {code: code + 32 for code in range(ord("A"), ord("Z") + 1)}


class Scanner:
    """Reads from left to right, in any letter case. `at` is the position of what comes next."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lower = text.translate(_ASCII_LOWER)
        self.at = 0

    def sees(self, *words: str) -> bool:
        return self.lower.startswith(words, self.at)

    def sees_digit(self) -> bool:
        return self.sees(*_DIGITS)

    def ahead(self, pattern: str) -> re.Match[str] | None:
        """Match what comes next, without moving."""
        return re.compile(pattern).match(self.lower, self.at)

    def letters(self) -> str:
        """The run of letters that comes next, without moving."""
        end = self.at
        while self.lower[end : end + 1].isalpha():
            end += 1
        return self.lower[self.at : end]

    def take(self, *words: str) -> str:
        """Move past the first of the words that comes next. Gives that word, or "" for none."""
        for word in words:
            if self.lower.startswith(word, self.at):
                self.at += len(word)
                return word
        return ""

    def expect(self, word: str) -> None:
        if not self.take(word):
            raise self.unreadable(f"expected {word}")

    def skip_spaces(self) -> None:
        while self.text[self.at : self.at + 1].isspace():
            self.at += 1

    def whole(self, wanted: str = "a number") -> int:
        start = self.at
        while self.sees_digit():
            self.at += 1
        if start == self.at:
            raise self.unreadable(f"expected {wanted}")
        value = int(self.text[start : self.at])
        if value > MAX_NUMBER:
            raise self.fault(f"numbers go up to {MAX_NUMBER:,}", start)
        return value

    def integer(self, wanted: str = "a number") -> int:
        return -self.whole(wanted) if self.take("-") else self.whole(wanted)

    def since(self, start: int) -> str:
        return self.text[start : self.at]

    def instead(self, start: int, spelling: str, meaning: str = "") -> Suggestion:
        """Suggest the whole text, with a spelling in place of what was read since `start`."""
        return Suggestion(self.text[:start] + spelling + self.text[self.at :], meaning)

    def unreadable(self, cause: str) -> Unreadable:
        return Unreadable(cause, self.text, self.at)

    def fault(
        self, cause: str, position: int | None = None, *suggestions: Suggestion
    ) -> NotationError:
        position = self.at if position is None else position
        return NotationError(cause, self.text, position, suggestions)
