"""Label selectors, with the syntax and meaning that Kubernetes gives them."""

import re
from dataclasses import dataclass, field
from typing import Self

from phoneyard.errors import InvalidRequest

_NAME = r"[A-Za-z0-9](?:[\w.-]*[A-Za-z0-9])?"
_KEY = rf"(?P<key>(?:{_NAME}/)?{_NAME})"
_VALUE = rf"\s*+(?:{_NAME}\s*)?"
"""A label's value may be empty."""
_EXISTS = re.compile(rf"(?P<operator>!?)\s*{_KEY}", re.ASCII)
_EQUALS = re.compile(rf"{_KEY}\s*(?P<operator>==?|!=)\s*(?P<value>(?:{_NAME})?)", re.ASCII)
_AMONG = re.compile(
    rf"{_KEY}\s+(?P<operator>in|notin)\s*\((?P<values>{_VALUE}(?:,{_VALUE})*)\)", re.ASCII
)
_COMMA_OUTSIDE_BRACKETS = re.compile(r",(?![^(]*\))")


@dataclass(frozen=True, slots=True)
class Requirement:
    key: str
    values: frozenset[str] | None
    """None accepts any value."""
    negated: bool


@dataclass(frozen=True, slots=True)
class Selector:
    text: str
    requirements: tuple[Requirement, ...] = field(compare=False)

    @classmethod
    def parse(cls, text: str) -> Self:
        terms = _COMMA_OUTSIDE_BRACKETS.split(text) if text.strip() else []
        return cls(text, tuple(_parse_term(term.strip()) for term in terms))


def _parse_term(term: str) -> Requirement:
    if match := _EXISTS.fullmatch(term):
        values = None
    elif match := _EQUALS.fullmatch(term):
        values = frozenset([match["value"]])
    elif match := _AMONG.fullmatch(term):
        values = frozenset(value.strip() for value in match["values"].split(","))
    else:
        raise InvalidRequest(
            f"{term!r} in the selector is none of"
            " key=value, key!=value, key in (a,b), key notin (a,b), key, !key"
        )
    return Requirement(match["key"], values, negated=match["operator"] in ("!", "!=", "notin"))
