"""SQLite's `printf`, without the one way in which it can run for seconds and not be interrupted."""

import re
import sqlite3
import threading

from phoneyard_world.render.view import Value

MAX_VALUE_BYTES = 1 << 16

_CONVERSION = re.compile(r"%[-+ #!0,]*(\*|[0-9]*)(?:\.(\*|[0-9]*))?l*(.?)", re.DOTALL)
_sqlite = sqlite3.connect(":memory:", check_same_thread=False)
_sqlite.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
_lock = threading.Lock()


def bound_printf(db: sqlite3.Connection) -> None:
    for name in ("printf", "format"):
        db.create_function(name, -1, _printf, deterministic=True)


def _printf(pattern: Value, *arguments: Value) -> Value:
    # SQLite writes `%.Nc` one character at a time, and goes on after the text has become too long.
    text = pattern.decode(errors="replace") if isinstance(pattern, bytes) else str(pattern)
    if "c" in text and _repeats(text, arguments) > MAX_VALUE_BYTES:
        raise OverflowError  # SQLite reports this as "string or blob too big".
    return _built_in(f"printf(?{', ?' * len(arguments)})", pattern, *arguments)


def _repeats(pattern: str, arguments: tuple[Value, ...]) -> float:
    """How many characters the pattern's `%c` conversions ask for."""
    unused, total = iter(arguments), 0.0
    for width, precision, kind in _CONVERSION.findall(pattern):
        if width == "*":
            next(unused, None)
        if precision == "*":
            precision = _built_in("cast(? as integer)", next(unused, None))
        if kind not in "%n":
            next(unused, None)
        if kind == "c":
            total += abs(float(precision or 0))
    return total


def _built_in(expression: str, *arguments: Value) -> Value:
    with _lock:
        value: Value = _sqlite.execute(f"select {expression}", arguments).fetchone()[0]
        return value
