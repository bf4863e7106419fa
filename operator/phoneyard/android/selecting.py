"""A program that runs one select on a database file, and is killed if that takes too long.

SQLite cannot interrupt a function such as `printf` or `instr`, which can take minutes. So this has
a process of its own, which imports nothing of Phoneyard's and starts in a few milliseconds.
"""

import marshal
import signal
import sqlite3
import sys
from typing import Any

MAX_RESULT_BYTES = 4 << 20
_ROW_BYTES = 64


def _select(file: str, query: str, values: dict[str, Any]) -> list[tuple[Any, ...]]:
    connection = sqlite3.connect(file)
    # A lease's holder wrote the query, and could have written the file.
    for pragma in ("query_only = on", "trusted_schema = off", "cell_size_check = on"):
        connection.execute(f"pragma {pragma}")
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_RESULT_BYTES)
    connection.setlimit(sqlite3.SQLITE_LIMIT_LIKE_PATTERN_LENGTH, 256)
    # Only a select parses in this place, so it cannot be a pragma, or attach the host's files.
    select = f"select * from (\n{query.rstrip().rstrip(';')}\n)"
    rows, size = [], 0
    for row in connection.execute(select, values):
        size += _ROW_BYTES + sum(len(cell) for cell in row if isinstance(cell, str | bytes))
        if size > MAX_RESULT_BYTES:
            raise ValueError(f"its result is larger than {MAX_RESULT_BYTES >> 20} MiB")
        rows.append(row)
    return rows


if __name__ == "__main__":
    seconds, *arguments = marshal.load(sys.stdin.buffer)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        marshal.dump(_select(*arguments), sys.stdout.buffer)
    except (sqlite3.Error, OverflowError, ValueError) as error:
        sys.exit(str(error))
