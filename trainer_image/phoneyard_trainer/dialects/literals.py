"""Reads values and calls in the mixture of JSON and Python that models write.

Nothing here reaches Python's compiler. Libraries that repair JSON also complete a reply that was
cut off, which would tap at half a coordinate, so a value that does not end is an error.
"""

import re
from collections.abc import Iterator
from typing import Any

from phoneyard.errors import InvalidAction

MAX_DEPTH = 8

_SPACE = re.compile(r"\s*")
_NUMBER = re.compile(r"-?[0-9]{1,30}((?:\.[0-9]*)?(?:[eE][-+]?[0-9]{1,3})?)")
_WORD = re.compile(r"[A-Za-z_]\w*")
_KEYWORD = re.compile(r"([A-Za-z_]\w*)\s*=")
_WORDS = {"true": True, "false": False, "null": None, "none": None}
_CLOSERS = {"[": "]", "(": ")"}
# A quote ends a string only where a value can end, which lets 'it's' through.
_STRINGS = {
    opening: re.compile(rf"{opening}((?:\\.|[^\\])*?)[{closing}](?=\s*[,:)\]}}])", re.DOTALL)
    for opening, closing in {'"': '"', "'": "'", "\u201c": '\u201d"', "\u2018": "\u2019'"}.items()
}
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|[nrtbf\\/'\"])")
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "b": "\b", "f": "\f"}


class Reader:
    """Reads from a place in a text, and ignores whatever follows what it has read."""

    def __init__(self, text: str, start: int = 0) -> None:
        self._text = text
        self._at = start

    def value(self, depth: int = 0) -> Any:
        first = self._peek()
        if depth > MAX_DEPTH:
            raise InvalidAction(f"values are nested more than {MAX_DEPTH} deep")
        if first in _CLOSERS:
            return [self.value(depth + 1) for _ in self._items(first, _CLOSERS[first])]
        if first == "{":
            return dict(self._pair(depth + 1) for _ in self._items("{", "}"))
        if first in _STRINGS and (string := self._take(_STRINGS[first])):
            return _unescape(string[1])
        if number := self._take(_NUMBER):
            return float(number[0]) if number[1] else int(number[0])
        word = _WORD.match(self._text, self._at)
        if word and word[0].lower() in _WORDS:
            self._at = word.end()
            return _WORDS[word[0].lower()]
        raise self._expected("a whole string, number, list or object")

    def arguments(self, names: tuple[str, ...]) -> dict[str, Any]:
        """Reads `(1, b=2)`. `names` are those of the positional arguments."""
        found = {}
        for position in self._items("(", ")"):
            if keyword := self._take(_KEYWORD):
                found[keyword[1]] = self.value()
            elif position < len(names):
                found[names[position]] = self.value()
            else:
                raise self._expected("no more arguments")
        return found

    def _pair(self, depth: int) -> tuple[str, Any]:
        key = self.value(depth)
        if not isinstance(key, str):
            raise self._expected("a string as the key")
        self._skip(":")
        return key, self.value(depth)

    def _items(self, opening: str, closing: str) -> Iterator[int]:
        """Stops at the start of each item, for the caller to read it."""
        self._skip(opening)
        position = 0
        while self._peek() != closing:
            yield position
            position += 1
            if self._peek() != closing:
                self._skip(",")
        self._skip(closing)

    def _skip(self, mark: str) -> None:
        if self._peek() != mark:
            raise self._expected(repr(mark))
        self._at += 1

    def _peek(self) -> str:
        self._take(_SPACE)
        return self._text[self._at : self._at + 1]

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self._text, self._at):
            self._at = match.end()
        return match

    def _expected(self, what: str) -> InvalidAction:
        rest = self._text[self._at : self._at + 20]
        return InvalidAction(f"expected {what} at {repr(rest) if rest else 'the end of the reply'}")


def _unescape(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        code = match[1]
        return chr(int(code[1:], 16)) if code[0] == "u" else _ESCAPED.get(code, code)

    # JSON spells an emoji as two halves. One half alone could be neither sent nor stored.
    halves = _ESCAPE.sub(character, text).encode("utf-16", "surrogatepass")
    return halves.decode("utf-16", "replace")
