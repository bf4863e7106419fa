"""What hands, word processors and web pages put into YAML, and what to tell the file's author."""

import re
from collections.abc import Iterable, Iterator

import yaml

EXPONENTIAL = r"-?(0|[1-9][0-9]*)(\.[0-9]+)?[eE][-+][0-9]{1,2}"
"""A number as programs write it. Without the sign, as in `12E4`, it is likelier a code."""

_BLANKS = "[\u00a0\u2007\u200b\u202f\u3000\ufeff]"
_COLON = "replace the full-width colon with a plain one and a space"
_SPACES = "replace the no-break spaces, or other unusual ones, with plain ones"
# YAML takes these for a part of the text, so a check would compare with the wrong words.
_MISREAD = {
    rf"^-?{_BLANKS}|:{_BLANKS}|{_BLANKS}$": _SPACES,
    "^[a-z][A-Za-z]+\uff1a": _COLON,
    "^([\u201c\u201d\u201e][^\u201c\u201d]*[\u201c\u201d]?|\u2018[^\u2018\u2019]*\u2019?)$": (
        "replace the curly quotes with straight ones"
    ),
}
_UNPARSABLE = {
    r"^ *\t": "indent with spaces, not tabs",
    _BLANKS: _SPACES,
    r"^[\s-]*\w+\uff1a": _COLON,
    "[\u2018\u201c]": "replace curly quotes with straight ones, and check the indentation",
    "^```": "remove the lines of backticks",
    r'"[A-Za-z]:\\': "put a Windows path in single quotes",
}
_NUMBER_SIGN = re.compile(r"(?<=[^\W\d]) #[0-9]")


def needs_quotes(text: str) -> bool:
    """Whether a program that writes YAML must quote this, although YAML does not ask for that."""
    return bool(_misread(text) or re.fullmatch(EXPONENTIAL, text))


def refusing(events: Iterable[yaml.Event], text: str) -> Iterator[yaml.Event]:
    """The events of `text`. Raises `yaml.YAMLError` at valid YAML that can hardly be meant."""
    signs = {
        (number, sign.start())
        for number, line in enumerate(text.splitlines() if _NUMBER_SIGN.search(text) else ())
        for sign in _NUMBER_SIGN.finditer(line)
    }
    for event in events:
        if isinstance(event, yaml.ScalarEvent) and not event.style and (end := event.end_mark):
            if (end.line, end.column) in signs:
                problem = "is cut off at the #; put quotes around the text, or a space after the #"
            elif problem := _misread(event.value):
                problem = f"is unquoted text; {problem}, or put straight quotes around it"
            if problem:
                raise yaml.YAMLError(f"line {end.line + 1}: {event.value[:60]!r} {problem}")
        yield event


def advice(lines: list[str]) -> str:
    """For the line at which the parser gave up, and the one before it."""
    for pattern, remedy in _UNPARSABLE.items():
        if any(re.search(pattern, line) for line in lines):
            return remedy
    return "check the indentation, and put quotes around text that has { } [ ] , # or a colon"


def _misread(plain: str) -> str:
    if plain.isascii():
        return ""
    return next((remedy for pattern, remedy in _MISREAD.items() if re.search(pattern, plain)), "")
