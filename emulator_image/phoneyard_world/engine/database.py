"""An app's SQLite database, in memory, where SQL cannot reach files or run for ever."""

import hashlib
import re
import sqlite3
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from operator import length_hint

from phoneyard.errors import StateError
from phoneyard_world.engine.clock import stop_the_clock
from phoneyard_world.engine.differences import Difference, Tracked
from phoneyard_world.engine.guard import MAX_READ_BYTES, Guard, Ration
from phoneyard_world.engine.printf import MAX_VALUE_BYTES, bound_printf
from phoneyard_world.engine.settings import Settings
from phoneyard_world.render.view import Value, Values
from phoneyard_world.spec.app import Table

MAX_ROWS = 1000
MAX_DATABASE_BYTES = 16 << 20
_PAGE_BYTES = 1024
_SHARE_IN_MEMORY = 0.1
"""Of a statement's time. In a whole second, a sort can fill a gigabyte."""

# The line ends, so that a comment does not swallow the bracket.
CONDITION = "select 1 where ({}\n)"
EXPRESSION = "select ({}\n)"
_UNBOUND = re.compile(r"You did not supply a value for binding parameter (:\w+)\.")


@dataclass(frozen=True, slots=True)
class Blank:
    """An app's database before it is seeded. Every phone starts from a copy."""

    image: bytes
    tables: Mapping[str, Tracked]
    """Those that SQL may change."""
    columns: dict[str, list[str]] = field(default_factory=dict)
    """Of each query, as it was validated. Run alone, SQLite names some otherwise, as `rowid`."""


class Database:
    def __init__(self, blank: Blank | None, settings: Settings, seed: str = "") -> None:
        """Without a blank the database is empty, and statements may create tables."""
        self.tables = blank.tables if blank else {}
        self._columns = blank.columns if blank else {}
        self._ration: Ration | None = None
        self._sorts_in_memory = True
        self._writes_at_start = -1
        self._differences: tuple[int, list[Difference]] = -1, []
        self._guard = guard = Guard(blank.tables if blank else None)
        self._sqlite = db = sqlite3.connect(
            ":memory:", isolation_level=None, check_same_thread=False
        )
        db.execute(f"pragma page_size = {_PAGE_BYTES}")
        if blank:
            db.deserialize(blank.image)
        db.execute(f"pragma max_page_count = {MAX_DATABASE_BYTES // _PAGE_BYTES}")
        db.execute("pragma temp_store = memory")
        db.execute("pragma foreign_keys = on")
        db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
        db.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        db.create_function("draw", -1, lambda *keys: _draw(seed, *keys))
        db.create_function("setting", 2, lambda space, key: settings.get((space, key)))
        db.create_function("quotes", 2, _quotes)
        stop_the_clock(db)
        bound_printf(db)
        db.set_authorizer(guard.authorize)
        db.set_progress_handler(guard.overdue, 10_000)

    def run(self, statement: str, values: Mapping[str, Value]) -> list[Values]:
        names, rows = self.execute(statement, values)
        return [Values(zip(names, row, strict=True)) for row in rows]

    def execute(
        self, statement: str, values: Mapping[str, Value], form: str = "{}"
    ) -> tuple[list[str], Sequence[Sequence[Value]]]:
        """The names of the columns, and the rows. An error quotes the statement without `form`."""
        self._guard.start(_SHARE_IN_MEMORY if self._sorts_in_memory else 1)
        try:
            return self._fetch(form.format(statement), values)
        except (sqlite3.Error, StateError, ValueError, OverflowError, MemoryError) as error:
            cause = str(error).rstrip(".") or "it takes too much memory"
            if unbound := _UNBOUND.match(str(error)):
                cause = f"{unbound[1]} {not_a_value(values)}"
            elif getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_INTERRUPT:
                if self._sorts_in_memory:
                    self._sort_on_disk()
                    return self.execute(statement, values, form)
                cause = "it ran for too long"
            raise StateError(f"{cause}, in {' '.join(statement.split())!r}") from None

    def holds(self, condition: str | None, values: Mapping[str, Value]) -> bool:
        return condition is None or bool(self.execute(condition, values, CONDITION)[1])

    def compile(self, statement: str, names: Iterable[str], form: str = "{}") -> None:
        """Raise unless the statement is valid, is allowed, and binds only these names."""
        self.execute(statement, dict.fromkeys(names), f"explain query plan {form}")

    def columns(self, query: str, names: Iterable[str]) -> list[str]:
        """The names of a query's columns. Raises for a statement that writes."""
        self.compile(query, names)
        bare, form = query.rstrip().removesuffix(";"), "select * from ({}\n) limit 0"
        try:
            listed = self.execute(bare, dict.fromkeys(names), form)[0]
        except StateError:
            raise StateError(f"give one select, not {' '.join(query.split())!r}") from None
        # SQLite numbers a name that repeats, and here the last of them wins.
        self._columns[query] = [re.sub(r"(?<=.):\d+$", "", name) for name in listed]
        return self._columns[query]

    @contextmanager
    def rationed(self) -> Iterator[Ration]:
        """The statements inside share one ration."""
        outer = self._ration
        self._ration = outer or Ration()
        try:
            yield self._ration
        finally:
            self._ration = outer

    @property
    def writes(self) -> int:
        """Grows whenever a row changes."""
        return self._sqlite.total_changes

    def mark_start(self) -> None:
        """From now on, `changed_<table>` lists the rows that differ from these."""
        if self.writes == self._writes_at_start:
            return
        with self._trusted() as db:
            for table in self.tables.values():
                table.mark_start(db)
            self._writes_at_start = db.total_changes

    def differences(self, without: Container[str]) -> list[Difference]:
        """How the state tables differ from the start."""
        if self.writes == self._writes_at_start:
            return []
        if self._differences[0] != self.writes:
            with self._trusted() as db:
                rows = [row for table in self.tables.values() for row in table.differences(db)]
            self._differences = self.writes, rows
        return [row for row in self._differences[1] if row.table not in without]

    def close(self) -> None:
        self._sqlite.close()

    def _fetch(
        self, statement: str, values: Mapping[str, Value]
    ) -> tuple[list[str], Sequence[Sequence[Value]]]:
        ration, rows = self._ration, []
        if ration:
            ration.require_time()
        left = ration.bytes if ration else MAX_READ_BYTES
        with closing(self._sqlite.execute(statement, dict(values))) as cursor:
            names = self._columns.get(statement) or [name for name, *_ in cursor.description or ()]
            for row in cursor:
                rows.append(row)
                if (left := left - sum(map(length_hint, row))) < 0:
                    raise StateError(f"more than {MAX_READ_BYTES >> 20} MiB of rows")
                if len(rows) > MAX_ROWS:
                    raise StateError(f"more than {MAX_ROWS} rows")
        if ration:
            ration.bytes = left
        return names, rows

    def _sort_on_disk(self) -> None:
        """SQLite then keeps a few megabytes in memory, but small queries take longer."""
        self._sorts_in_memory = False
        with self._trusted() as db:
            db.execute("pragma temp_store = file")

    @contextmanager
    def _trusted(self) -> Iterator[sqlite3.Connection]:
        """For the engine's own statements."""
        self._guard.start()
        self._sqlite.set_authorizer(None)
        try:
            yield self._sqlite
        except (sqlite3.Error, OverflowError) as error:
            raise StateError(str(error)) from None
        finally:
            self._sqlite.set_authorizer(self._guard.authorize)

    @classmethod
    def build(cls, state: Iterable[str], tables: Mapping[str, Table]) -> Blank:
        with closing(cls(None, Settings(()))) as database:
            with database.rationed():
                for statement in state:
                    database.run(statement, {})
            listed = database.run("select name from sqlite_master where type = 'table'", {})
            names = sorted({str(row["name"]) for row in listed} - {"sqlite_sequence"})
            if taken := tables.keys() & {name.lower() for name in names}:
                raise StateError(f"{min(taken)} is the name of a table of content already")
            with database._trusted() as db:
                tracked = {name: Tracked.create(db, name) for name in names}
                for name, content in tables.items():
                    _add_content(db, name, content)
                return Blank(db.serialize(), tracked)


def not_a_value(known: Iterable[str]) -> str:
    return f"is not a value here (these are: {', '.join(sorted(known)) or 'none'})"


def _add_content(db: sqlite3.Connection, name: str, content: Table) -> None:
    columns = ", ".join(f'"{column}"' for column in content.columns)
    marks = ", ".join("?" * len(content.columns))
    try:
        db.execute(f'create table "{name}" ({columns})')
        db.executemany(f'insert into "{name}" values ({marks})', content.rows)
    except (sqlite3.Error, OverflowError) as error:
        raise StateError(f"content.{name}: {error}") from None


def _draw(*keys: Value) -> int:
    # A hash and not a generator, since SQLite promises no order in which it calls functions.
    return int.from_bytes(hashlib.blake2b(repr(keys).encode(), digest_size=7).digest())


def _quotes(text: Value, code: Value) -> bool:
    """Whether a text has this code and no other like it, so that sending them all fails."""
    form = re.sub("[0-9]", "[0-9]", re.escape(str(code)))
    return set(re.findall(f"(?<![0-9]){form}(?![0-9])", str(text))) == {str(code)}
