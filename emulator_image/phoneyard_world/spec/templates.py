"""Text with slots: `{name}`, `{price:.2f}`, or any SQL expression, as in `{:count + 1}`."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

_SLOT = re.compile(r"\{([^{}]+?)(?::(\+?,?\.\df|\+?,|\+d?|0\dd))?\}")
_QUOTED_OR_BOUND = re.compile(r"'[^']*'|:\w+")
_PURE_WORDS = {
    *("and", "or", "not", "is", "null", "in", "like", "between", "true", "false"),
    *("case", "when", "then", "else", "end", "cast", "as", "text", "integer", "real"),
    *("iif", "coalesce", "ifnull", "nullif", "abs", "min", "max", "round", "printf", "char"),
    *("length", "lower", "upper", "trim", "substr", "instr", "replace"),
}


class Slot(NamedTuple):
    before: str
    name: str
    """The value, if it names one and nothing more."""
    sql: str
    format: str


@lru_cache(maxsize=16384)
def split(template: str) -> tuple[tuple[Slot, ...], str]:
    """The slots, and the text after the last."""
    found, end = [], 0
    for match in _SLOT.finditer(template):
        inner = match[1].strip()
        name, sql = (inner, "") if inner.isidentifier() else ("", inner)
        found.append(Slot(template[end : match.start()], name, sql, match[2] or ""))
        end = match.end()
    return tuple(found), template[end:]


def slots(template: str) -> tuple[Slot, ...]:
    return split(template)[0]


@lru_cache(maxsize=16384)
def is_pure(expression: str) -> bool:
    """Whether it surely reads nothing but the values that it binds."""
    words = re.findall(r"[^\W\d]\w*", _QUOTED_OR_BOUND.sub(" ", expression).lower())
    return _PURE_WORDS.issuperset(words)


def as_sql(text: str) -> str:
    """For use inside a slot, where it can have no slots of its own."""
    found, end = split(text)
    return "".join(f"{s.before}({s.sql or ':' + s.name})" for s in found) + end


def as_query(rows: Any) -> Any:
    """A list, or a count, as the query that gives its rows."""
    if type(rows) is int and 0 < rows <= 1000:
        rows = list(range(1, rows + 1))
    if not isinstance(rows, list):
        return rows
    if not rows or not all(isinstance(row, str | int | float) for row in rows):
        raise ValueError("give a query, a number, or a list of texts or numbers")
    literals = ("'" + row.replace("'", "''") + "'" if isinstance(row, str) else row for row in rows)
    return f"select column1 as value from (values {', '.join(f'({one})' for one in literals)})"
