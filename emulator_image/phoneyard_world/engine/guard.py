"""What an app's SQL may do, and how much time and memory it may take."""

import sqlite3
import time
from collections.abc import Container

from phoneyard.errors import StateError

MAX_CPU_SECONDS = 1.0
"""Of one statement."""
MAX_READ_BYTES = 32 << 20
"""Of the rows of one statement, or of all those of a `Ration`."""
_RATION_SECONDS = 3.0

_READS = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE}
_WRITES = {sqlite3.SQLITE_INSERT, sqlite3.SQLITE_UPDATE, sqlite3.SQLITE_DELETE}
_CREATES = {
    sqlite3.SQLITE_CREATE_INDEX,
    sqlite3.SQLITE_CREATE_TABLE,
    sqlite3.SQLITE_CREATE_TRIGGER,
    sqlite3.SQLITE_CREATE_VIEW,
    sqlite3.SQLITE_REINDEX,
}
# These reach outside the database, or would make the same seed give different frames.
_BARRED_FUNCTIONS = {"load_extension", "fts3_tokenizer", "random", "randomblob", "timediff"}


class Ration:
    """For all the statements of a page, a touch or a seed, however many there are."""

    def __init__(self) -> None:
        self.bytes = MAX_READ_BYTES
        self._deadline = time.thread_time() + _RATION_SECONDS
        self._earliest = time.monotonic() + _RATION_SECONDS

    def require_time(self) -> None:
        # The thread's clock is slow to read, and never runs ahead of the other.
        if time.monotonic() > self._earliest and time.thread_time() > self._deadline:
            raise StateError(f"it took more than {_RATION_SECONDS:g} s in all")


class Guard:
    """SQLite's authorizer and progress handler."""

    def __init__(self, tables: Container[str] | None) -> None:
        """`tables` may be written. With None, any may, and may be created."""
        self.tables = tables
        self.start()

    def start(self, share: float = 1) -> None:
        """Time a statement, which has this share of the limit."""
        self._seconds = share * MAX_CPU_SECONDS
        self._deadline: float | None = None
        """Set when a statement first runs long enough to ask, since the clock is slow to read."""

    def overdue(self) -> bool:
        # The thread's own CPU time, so that a busy machine interrupts nothing.
        now = time.thread_time()
        self._deadline = self._deadline or now + self._seconds
        return now > self._deadline

    def authorize(self, action: int, first: str | None, second: str | None, *_: object) -> int:
        if action == sqlite3.SQLITE_FUNCTION:
            allowed = second not in _BARRED_FUNCTIONS
        elif self.tables is None:
            allowed = action in _READS | _WRITES | _CREATES
        else:
            allowed = action in _READS or (action in _WRITES and first in self.tables)
        return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY
