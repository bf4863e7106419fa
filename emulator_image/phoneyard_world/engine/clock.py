"""The phone's clock, which stands still, and SQLite's date functions under it."""

import re
import sqlite3
import threading
from datetime import datetime
from functools import lru_cache, partial

from phoneyard_world.render.view import Value

NOW = "2026-03-09 09:30:00"

# Spelled out, since Python's own names follow the machine's locale.
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_ZONES = ("localtime", "utc")
_sqlite = sqlite3.connect(":memory:", check_same_thread=False)
_lock = threading.Lock()


def _call(name: str, *arguments: Value) -> Value:
    time, *modifiers = arguments or ("now",)
    if str(time).lower() in ("now", "subsec", "subsecond"):
        time = NOW
    return _built_in(name, time, *(m for m in modifiers if str(m).lower() not in _ZONES))


@lru_cache(maxsize=4096, typed=True)
def _built_in(name: str, *arguments: Value) -> Value:
    with _lock:
        marks = ", ".join("?" * len(arguments))
        value: Value = _sqlite.execute(f"select {name}({marks})", arguments).fetchone()[0]
        return value


def _strftime(pattern: Value, *arguments: Value) -> Value:
    if pattern is None or (text := _call("datetime", *arguments)) is None:
        return None
    time = datetime.fromisoformat(str(text))
    day, month = _DAYS[time.weekday()], _MONTHS[time.month - 1]
    more = {
        "%a": day[:3],
        "%A": day,
        "%b": month[:3],
        "%B": month,
        "%-d": time.day,
        "%-m": time.month,
        "%-H": time.hour,
        "%-M": time.minute,
        "%-S": time.second,
        "%-I": time.hour % 12 or 12,
        "%I": f"{time.hour % 12 or 12:02}",
        "%y": f"{time.year % 100:02}",
        "%p": "AM" if time.hour < 12 else "PM",
    }
    plain = re.sub("%-?.", lambda code: str(more.get(code[0], code[0])), str(pattern))
    return _built_in("strftime", plain, text)


_FUNCTIONS = {
    **{name: partial(_call, name) for name in ("date", "time", "datetime")},
    **{name: partial(_call, name) for name in ("julianday", "unixepoch")},
    "current_date": partial(_call, "date"),
    "current_time": partial(_call, "time"),
    "current_timestamp": partial(_call, "datetime"),
    "strftime": partial(_strftime),
}


def stop_the_clock(db: sqlite3.Connection) -> None:
    """Make `'now'` the phone's time, and leave the machine's time zone out."""
    for name, function in _FUNCTIONS.items():
        db.create_function(name, -1, function, deterministic=True)
